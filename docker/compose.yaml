# GOBSMACK_PUBLIC_ADDRESS=play.example.org docker compose -f docker/compose.yaml up -d --build
name: gobsmack

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: gobsmack-server
    pull_policy: build
    ports:
      - "24625:24625/udp"
    environment:
      GOBSMACK_PUBLIC_ADDRESS: ${GOBSMACK_PUBLIC_ADDRESS:-}
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
