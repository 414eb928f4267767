# shellcheck shell=bash
# Runs the game on an X server of its own, for scripts/bench-client and scripts/capture.

programs=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/release-lto
scratch=$(mktemp -d)
game="" width=0 height=0
# shellcheck disable=SC2046 # One word for each job.
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$scratch"' EXIT

# wait_until SECONDS COMMAND...
wait_until() {
    local end=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < end)) || die "Gave up waiting for: ${*:2}"
        sleep 0.01
    done
}

title_has() { [[ $(xdotool search --name '^Gobsmack' getwindowname 2>/dev/null) == *"$1"* ]]; }

# The screen is a file, and is black but for the game. This reads a row from the middle.
window_visible() { ! cmp -s -n $((width * 4)) -i $((width * 2 * height)):0 "$scratch/Xvfb_screen0" /dev/zero; }

window_hidden() { ! window_visible; }

press() { xdotool key --delay 250 "$@"; }

# launch ARGUMENT... Starts the game fullscreen, for a new player, and waits for its window.
launch() {
    rm -rf "$scratch/player"
    mkdir -p "$scratch/player/.config/gobsmack"
    printf 'version = 1\nfullscreen = true\n' >"$scratch/player/.config/gobsmack/settings.toml"
    env -i HOME="$scratch/player" DISPLAY="$DISPLAY" GOBSMACK_NO_LAN=1 SDL_AUDIODRIVER=dummy \
        "$programs/gobsmack" "$@" &
    game=$!
    wait_until 30 window_visible
}

quit() {
    kill -KILL "$game"
    wait "$game" 2>/dev/null || true
    wait_until 30 window_hidden
}

# start_display WIDTH HEIGHT. Ends whatever ran on the last one.
start_display() {
    width=$1 height=$2
    # shellcheck disable=SC2046 # One word for each job.
    kill $(jobs -p) 2>/dev/null || true
    wait
    rm -f "$scratch/display" "$scratch/managed"
    Xvfb -displayfd 1 -screen 0 "${width}x${height}x24" -fbdir "$scratch" -nolisten tcp -noreset -nocursor \
        >"$scratch/display" 2>/dev/null &
    wait_until 30 test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
    env -i HOME="$scratch" DISPLAY="$DISPLAY" PATH="$PATH" openbox --startup "touch $scratch/managed" &>/dev/null &
    wait_until 30 test -e "$scratch/managed"
    # Clear of the menu, where it would choose a button.
    xdotool mousemove 0 0
}

# fight_for SECONDS. Runs to and fro with every weapon but the bomb, and takes any card on offer.
fight_for() {
    local end=$((SECONDS + $1)) way actions=()
    for way in d w a s; do
        actions+=(keydown "$way" keydown j key --delay 200 space h b 1 keyup j keyup "$way")
    done
    while ((SECONDS < end)); do xdotool "${actions[@]}"; done
}
