# shellcheck shell=bash
# Counts the checks of a test script.

passed=0
failed=0

# Runs a function whose name states a rule. `set -e` does not reach into it: chain its steps with &&.
check() {
    if "$@"; then
        passed=$((passed + 1))
        echo "ok      ${*//_/ }"
    else
        failed=$((failed + 1))
        echo "FAILED  ${*//_/ }"
    fi
}

# same EXPECTED FOUND
same() {
    [[ $1 == "$2" ]] && return
    printf 'expected: %s\nfound:    %s\n' "$1" "$2" >&2
    return 1
}

# contains PART TEXT
contains() { [[ $2 == *"$1"* ]] || same "$1" "$2"; }

# holds FILTER Asks jq about standard input. Not --exit-status, with which jq 1.6 passes an empty one.
holds() {
    local json
    json=$(cat)
    [[ $(jq "$1" <<<"$json") == true ]] || same "$1" "$json"
}

summary() {
    echo "$passed passed, $failed failed"
    ((failed == 0))
}
