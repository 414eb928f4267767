# shellcheck shell=bash
# Reads docker/kubernetes.yaml, for the scripts that source it after setup.sh.

readonly MANIFEST=${root:?}/docker/kubernetes.yaml
# It carries Kubernetes' schemas, and brings a YAML parser with it.
readonly VALIDATOR=kubernetes-validate==1.37.0
readonly VENV=$root/target/tools/${VALIDATOR/==/-}

need_validator() {
    need jq python3 venv
    "$VENV/bin/kubernetes-validate" --version &>/dev/null && return
    say "Installing with pip: $VALIDATOR"
    python3 -m venv --clear "$VENV"
    "$VENV/bin/pip" install --quiet --disable-pip-version-check "$VALIDATOR"
}

# manifest FILTER [JQ_OPTION...]
manifest() {
    "$VENV/bin/python" -c 'import json, sys, yaml; json.dump([*yaml.safe_load_all(sys.stdin)], sys.stdout)' \
        <"$MANIFEST" | jq --raw-output "${@:2}" '
        def servers: .[] | select(.kind == "StatefulSet").spec;
        def ordinals: servers | .ordinals.start + range(.replicas);
        def pod: servers.template.spec;
        def container: pod.containers[0];
        def routes: .[] | select(.kind == "Service" and .spec.clusterIP != "None").spec;
        '"$1"
}

# pod_variables ORDINAL [SECRET] Prints NAME=VALUE lines, filled in as a kubelet would.
pod_variables() {
    # shellcheck disable=SC2016 # These are jq's variables.
    manifest 'reduce container.env[] as $entry ({}; . as $earlier | .[$entry.name] = ($entry |
            if .value then .value | gsub("\\$\\((?<name>\\w+)\\)"; $earlier[.name] // error("unset: " + .name))
            elif .valueFrom.secretKeyRef then $secret
            elif .valueFrom.fieldRef.fieldPath == $index then $ordinal
            else error("unknown source: " + .name) end))
        | to_entries[] | select(.value != "") | "\(.key)=\(.value)"' \
        --arg ordinal "$1" --arg secret "${2:-}" --arg index "metadata.labels['apps.kubernetes.io/pod-index']"
}
