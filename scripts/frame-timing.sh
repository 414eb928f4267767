# shellcheck shell=bash
# The parts of scripts/bench-client that time frames and key presses.
# shellcheck disable=SC2154 # That script and xvfb.sh set the variables.

# In milliseconds: half a frame at 60 Hz, one, and two.
half_frame=8.33 frame=16.7 two_frames=33.3

# percentile N, of the numbers on standard input.
percentile() {
    sort -n | awk -v share="$1" '{ all[NR] = $1 }
        END { rank = NR * share / 100; if (NR) print all[int(rank) + (rank > int(rank))]; else exit 1 }' ||
        die "There was nothing to measure."
}

# frames CONDITION VALUE. Prints a value for each frame that meets the condition, from the first goblin on.
frames() {
    awk -F, "NR > 1 && NF == 10 {
        work = \$2; present = \$3; goblins = \$4; dying = \$5; bomb = \$6; breeds = \$7; stand_ins = \$8
        gap = \$1 - began; began = \$1
        killed = dying - before; before = dying
        if ((begun += goblins > 0) > 1 && $1) print $2 }" "$scratch/frames.csv"
}

# launch_horde MODE ARGUMENT...
launch_horde() {
    launch --frame-log "$scratch/frames.csv" solo --mode "$@" --practice 300 --bots 7 --seed 1
    wait_until 30 title_has ", score"
}

# The numbers of the breeds that were on the screen at any time.
breeds_seen() {
    frames 1 breeds | sort -u | awk '{ for (bit = 0; 2 ^ bit <= $1; bit++) if (int($1 / 2 ^ bit) % 2) print bit }'
}

measure_horde() {
    local mode=$1
    launch_horde "$mode"
    fight_for $((sample_seconds / 2))
    [[ $mode != siege ]] || press k
    fight_for $((sample_seconds / 2))
    quit
    row "${mode^}: goblins on the field, median" "$(frames 1 goblins | percentile 50)" "" "at least" 285
    info_row "${mode^}: frame, median of $(frames 1 1 | wc -l)" "$(frames 1 work | percentile 50) ms"
    row "${mode^}: frame, p99" "$(frames 1 work | percentile 99)" " ms" under $half_frame
    info_row "${mode^}: X's share of a frame, median and p99" \
        "$(frames 1 present | percentile 50) and $(frames 1 present | percentile 99) ms"
    row "${mode^}: worst frame" "$(frames 1 work | percentile 100)" " ms" under $frame
    info_row "${mode^}: longest time from one frame to the next" "$(frames 1 gap | percentile 100) ms"
    info_row "${mode^}: frames in which some sprite had a stand-in" "$(frames stand_ins 1 | wc -l)"
    [[ $mode == siege ]] || return 0
    info_row "Siege: goblins that a bomb felled in one frame" "$(frames bomb killed | percentile 100)"
    row "Siege: goblins dying at once in a bomb's blast" "$(frames bomb dying | percentile 100)" "" "at least" 300
    row "Siege: worst frame of a blast, or with 200 dying" \
        "$(frames '(bomb || dying >= 200)' work | percentile 100)" " ms" under $frame
}

# measure_boss_waves MODE WAVE... Each wave has a boss, and every kind of goblin comes in one of them.
measure_boss_waves() {
    local mode=$1 wave seen=""
    for wave in "${@:2}"; do
        launch_horde "$mode" --wave "$wave"
        xdotool key --delay 300 --repeat $((2 * wave)) 1
        fight_for $((sample_seconds / 4 + 4))
        quit
        seen+=$(breeds_seen)$'\n'
        info_row "${mode^}, wave $wave's boss and builds: frame, p99" "$(frames 1 work | percentile 99) ms"
        row "${mode^}, wave $wave's boss and builds: worst frame" "$(frames 1 work | percentile 100)" " ms" under $frame
        info_row "${mode^}, wave $wave's boss and builds: frames with a stand-in" \
            "$(frames stand_ins 1 | wc -l) of $(frames 1 1 | wc -l)"
    done
    row "${mode^}: kinds of goblin that appeared in those" "$(sort -u <<<"$seen" | grep -c .)" "" "at least" \
        "$(grep -c '^role' "assets/tuning/$mode/goblins.toml")"
}

measure_frames() {
    start_display 1280 720
    measure_horde siege
    measure_horde warren
    measure_boss_waves siege 5 10 15
    measure_boss_waves warren 5 10
}

# column N. Prints one column of the frame log, for every frame from the launch on.
column() { awk -F, "NR > 1 && NF == 10 { print \$$1 }" "$scratch/frames.csv"; }

# measure_start WHAT ARGUMENT... Times a launch and the 15 s that follow it.
measure_start() {
    local median longest
    launch --frame-log "$scratch/frames.csv" "${@:2}"
    sleep 15
    quit
    median=$(column 2 | percentile 50) longest=$(column 2 | percentile 100)
    row "$1 at ${height}p: the longest frame, $longest ms, against the median's $median" \
        "$(awk "BEGIN { printf \"%.1f\", $longest / $median }")" " times" "at most" 8
    row "$1 at ${height}p: frames with a stand-in" \
        "$(column 8 | awk '{ some += $1 > 0 } END { printf "%.1f", 100 * some / NR }')" " %" "at most" 2
}

measure_loading() {
    local size mode
    for size in "1280 720" "3840 2160"; do
        start_display "${size% *}" "${size#* }"
        measure_start "The menu"
        for mode in expedition siege skyway warren; do
            measure_start "${mode^}" solo --mode $mode --autoplay --bots 3 --seed 1
        done
    done
}

measure_large() {
    local mode
    start_display 3840 2160
    for mode in siege warren; do
        launch_horde $mode
        fight_for $((sample_seconds / 2))
        peak_memory "${mode^}'s horde at 4K" 300
        info_row "${mode^}'s horde at 4K: frame, median" "$(frames 1 work | percentile 50) ms"
        row "${mode^}'s horde at 4K: frame, p99" "$(frames 1 work | percentile 99)" " ms" under $frame
    done
}

delays() { awk '$1 == "press" { print $2 }' "$scratch/keys"; }

# measure_presses WHAT ARGUMENT...
measure_presses() {
    launch solo --practice 0 --seed 1 "${@:2}"
    wait_until 30 title_has ", score"
    # Until the hero is out of the bubble that it arrives in.
    sleep 5
    "$programs/../debug/examples/key_probe" "$scratch/Xvfb_screen0" "$presses" >"$scratch/keys"
    quit
    info_row "Key to picture, $1: median of $presses" "$(delays | percentile 50) ms"
    row "Key to picture, $1: p99" "$(delays | percentile 99)" " ms" "at most" $two_frames
    row "Key to picture, $1: worst" "$(delays | percentile 100)" " ms" "at most" $two_frames
    row "Changes seen in $presses watches with no key" "$(grep -c phantom "$scratch/keys")" "" "at most" 0
}

measure_keys() {
    cargo build --workspace --locked --example key_probe
    start_display 1280 720
    measure_presses "solo on an empty field"
    measure_presses "150 ms and 5 % loss" --lag 150 --loss 5
}
