# shellcheck shell=bash
# Builds the server's image and runs it, with Docker or podman. Source it after setup.sh.

# Everything made here carries this name, so that nothing else is ever removed.
name=gobsmack-test-$$-$RANDOM
built_image=localhost/$name
local_builder_image=localhost/$name-builder
kind="" builder="" image="" invite=""

# with_timeout SECONDS COMMAND... The command stays in the foreground, where Ctrl-C reaches it.
with_timeout() { timeout --foreground --kill-after 10 "$@"; }

# eventually COMMAND... Tries for up to 15 s.
eventually() {
    local deadline=$((SECONDS + 15))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || return
        sleep 0.2
    done
}

engine() { with_timeout "${engine_timeout:-60}" "${engine_command[@]}" "$@"; }

choose_engine() {
    if [[ -z $kind ]]; then
        if with_timeout 10 docker info >/dev/null 2>&1; then kind=docker; else kind=podman; fi
    fi
    engine_command=("$kind")
    build_options=(--force-rm)
    run_options=(--name "$name" --read-only --cap-drop ALL --security-opt no-new-privileges --env GOBSMACK_SEED=1)
    "configure_$kind"
}

configure_docker() { run_options+=(--health-interval 5s); }

# These also work inside a sandbox, where podman's default runtime, limits and bridge do not.
configure_podman() {
    need podman runc slirp4netns
    engine_command+=(--runtime runc)
    # The test runs the health check itself, and with no systemd each start would log errors.
    export DISABLE_HC_SYSTEMD=true
    # The default format has no place for a health check. Cached layers would be left behind.
    build_options+=(--format docker --layers=false)
    run_options+=(--network slirp4netns --ulimit nofile=1024:1024 --ulimit nproc=1024:1024)
}

import_local_builder() {
    say "Importing a stand-in for the Rust image"
    with_timeout 600 "${root:?}/scripts/pack-builder" |
        engine_timeout=600 engine import --change "ENV PATH=/usr/local/bin:/usr/bin" \
            --change "ENV CARGO_HOME=/.cargo" - "$builder" >/dev/null
    build_options+=(--network none)
}

build_image() {
    if [[ $builder == "$local_builder_image" ]]; then import_local_builder; fi
    local start=$SECONDS
    if [[ -n $builder ]]; then build_options+=(--build-arg "BUILDER=$builder"); fi
    image=$built_image
    engine_timeout=1800 engine build "${build_options[@]}" --tag "$image" \
        --file "$root/docker/Dockerfile" "$root" >&2
    say "Built the image in $((SECONDS - start)) s"
}

# create_server [RUN_OPTION...] Replaces the container. $mount puts something else in the volume's place.
create_server() {
    engine rm --force "$name" &>/dev/null
    engine create "${run_options[@]}" "${mount:---volume=$name:/data}" --publish 127.0.0.1::24625/udp \
        "$@" "$image" >/dev/null
}

# The engine picks a free port, which is then put into the invite.
start_server() {
    engine start "$name" >/dev/null && eventually server_command health &&
        invite=$(server_command invite 2>/dev/null) &&
        invite="gobsmack://$(engine port "$name" 24625/udp)/#${invite#*#}"
}

run_server() { create_server "$@" && start_server; }

stop_server() { engine stop "$@" "$name" >/dev/null; }

wipe_server() { engine rm --force "$name" &>/dev/null && engine volume rm --force "$name" >/dev/null; }

server_command() { engine exec "$name" gobsmack-server "$@"; }

inspect() { engine container inspect --format "$1" "$name"; }

log() { engine logs "$name" 2>&1; }

# The running server's folder in /proc.
proc_dir() { echo "/proc/$(inspect '{{.State.Pid}}')"; }

# Runs a command that may handle the files of a container's users.
as_owner() {
    if [[ $kind == podman ]] && ! is_root; then engine unshare "$@"; else as_root "$@"; fi
}

remove_all() {
    wipe_server
    engine rmi "$built_image"
    engine rmi "$local_builder_image"
}
