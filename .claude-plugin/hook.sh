#!/bin/sh
# The plugin's hook: `hook.sh [start|prompt]`, with the payload on stdin. It never waits for the program to be installed.
case ${SINGULARITY_HOOKS:-} in [Oo][Ff][Ff]) exit 0 ;; esac
data=${CLAUDE_PLUGIN_DATA:?}
root=${CLAUDE_PLUGIN_ROOT:?}
entry='from singularity.cli.hook import main; main()'
python=$data/program/venv/bin/python
[ -x "$python" ] || python=$data/program/venv/Scripts/python.exe

# Whether `singularity setup` has hooks here that can run. Those that a teammate committed name another machine's Python.
has_hooks_of_setup() {
    project=${CLAUDE_PROJECT_DIR:-.}/.claude
    for file in "${CLAUDE_CONFIG_DIR:-$HOME/.claude}/settings.json" "$project/settings.json" "$project/settings.local.json"; do
        if [ -f "$file" ] && grep -Fq "$entry" "$file"; then
            named=$(sed -n "s/.*\"command\": *\"'\{0,1\}\(.*[^']\)'\{0,1\} -[IEP]* -c '$entry.*/\1/p" "$file" | head -n 1)
            case $named in
            '' | *[\\\']*) return 0 ;; # escaped or for PowerShell, and so taken to work
            *) [ ! -x "$named" ] || return 0 ;;
            esac
        fi
    done
    return 1
}

install_if_due() {
    edition="$root $(cksum <"$root/.claude-plugin/plugin.json")"
    if [ -x "$python" ] && [ "$(cat "$data/installed")" = "$edition" ]; then return; fi
    mkdir -p "$data"
    news='Singularity is setting itself up in the background. It speaks once it has learned this repository.'
    [ ! -f "$data/failed" ] || news='Singularity could not set itself up, and is trying again. See install.log in its folder below plugins/data.'
    : >>"$data/install.log"
    nohup sh "$root/.claude-plugin/install.sh" "$edition" </dev/null >/dev/null 2>&1 &
    [ -x "$python" ] || printf '{"systemMessage": "%s"}\n' "$news"
}

# Puts `singularity` last on the PATH of the session's shell.
offer_command() {
    [ -z "${CLAUDE_ENV_FILE:-}" ] ||
        printf "export PATH=\"\$PATH\":'%s'\n" "$(printf '%s' "$data/bin" | sed "s/'/'\\\\''/g")" >>"$CLAUDE_ENV_FILE"
}

if has_hooks_of_setup; then
    # They may run the plugin's program, which is then still kept up to date.
    if [ "${1:-}" = start ] && [ -x "$python" ]; then install_if_due && offer_command; fi
    exit 0
fi
case ${1:-} in
start) install_if_due && offer_command ;;
prompt) [ -f "$data/install.log" ] || install_if_due ;; # the plugin was enabled during this session
esac
[ ! -x "$python" ] || exec "$python" -I -c "$entry" claude
