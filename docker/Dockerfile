# The dedicated server. From the repository's root:
#   docker build -f docker/Dockerfile -t gobsmack-server .

# Keep the version equal to rust-version in Cargo.toml.
ARG BUILDER=rust:1.95-bookworm

FROM ${BUILDER} AS build
WORKDIR /src
COPY . .
# Naming a target keeps the static flag off the procedural macros, which cannot be static.
RUN RUSTFLAGS="-C target-feature=+crt-static" \
    cargo build --profile release-lto --locked --package gobsmack-server --target host-tuple
# A static glibc has these two resolvers built in, and can load no other.
# /data is open to all so that a new volume works under any --user. The key is its owner's alone.
RUN install -D target/*/release-lto/gobsmack-server /image/usr/local/bin/gobsmack-server \
    && install -D -m 644 LICENSE /image/LICENSE \
    && scripts/licenses --locked --package gobsmack-server >/image/THIRD-PARTY-LICENSES.txt \
    && cat /usr/share/doc/libc6/copyright /usr/share/common-licenses/LGPL-2.1 >/image/GLIBC-LICENSE.txt \
    && install -d /image/etc \
    && echo "hosts: files dns" >/image/etc/nsswitch.conf \
    && install -d -m 1777 /image/data

FROM scratch
COPY --from=build /image/ /
ENV PATH=/usr/local/bin GOBSMACK_DATA_DIR=/data
USER 10001:10001
VOLUME /data
EXPOSE 24625/udp
# The time-out outlasts the command's own 4.5 s, so that its reason is what gets recorded.
HEALTHCHECK --interval=30s --timeout=6s --start-period=5s CMD ["gobsmack-server", "health"]
ENTRYPOINT ["gobsmack-server"]
