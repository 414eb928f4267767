# Put GOBSMACK_PUBLIC_ADDRESS=play.example.org in docker/.env, where every later `up` finds it. Then:
#   docker compose -f docker/compose.yaml up -d --build
name: gobsmack

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: gobsmack-server
    pull_policy: build
    container_name: gobsmack
    ports:
      - "24625:24625/udp"
    # The server takes an empty variable as one that is not set.
    environment:
      GOBSMACK_PUBLIC_ADDRESS: ${GOBSMACK_PUBLIC_ADDRESS:-}
      GOBSMACK_NAME: ${GOBSMACK_NAME:-}
      GOBSMACK_PASSWORD: ${GOBSMACK_PASSWORD:-}
    volumes:
      - data:/data
    restart: unless-stopped
    # Docker's default keeps every line until the disk is full.
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    mem_limit: 512m
    read_only: true
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

# Without IPv6 here, Docker's proxy carries it, and shows all its players as one address.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd67:6f62:736d::/64

volumes:
  data:
