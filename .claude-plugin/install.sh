#!/bin/sh
# Installs the plugin's own copy of the program in its data folder, one at a time: `install.sh EDITION`.
# The first time, it gives setup's default to every question that the user has not answered, and starts from this repository.
set -eu
data=$CLAUDE_PLUGIN_DATA
lock=$data/installing
ABANDONED=30 # minutes, after which a lock is that of an installation that was killed

[ -z "$(find "$lock" -prune -mmin +"$ABANDONED" 2>/dev/null)" ] || rmdir -- "$lock"
mkdir -- "$lock" || exit 0
trap 'rmdir -- "$lock"' EXIT
trap 'exit 1' INT TERM
exec >"$data/install.log" 2>&1

if ! SINGULARITY_HOME=$data sh "$CLAUDE_PLUGIN_ROOT/install.sh" --source "$CLAUDE_PLUGIN_ROOT" --program-only; then
    : >"$data/failed"
    exit 1
fi
rm -f -- "$data/failed"
mkdir -p -- "$data/bin"
cat "$CLAUDE_PLUGIN_ROOT/.claude-plugin/command.sh" >"$data/bin/singularity"
chmod 755 "$data/bin/singularity"
if [ ! -f "$data/installed" ]; then
    cd -- "${CLAUDE_PROJECT_DIR:-.}"
    "$data/bin/singularity" setup --yes --no-hooks || true # `singularity status` tells why learning failed
fi
printf '%s\n' "$1" >"$data/installed"
