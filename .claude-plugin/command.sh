#!/bin/sh
# The `singularity` command of the plugin, as bin/singularity in its data folder.
venv=$(dirname -- "$0")/../program/venv
venv=$(CDPATH='' cd -- "$venv" && pwd) || exit 1
python=$venv/bin/python
[ -x "$python" ] || python=$venv/Scripts/python.exe
exec "$python" -I -c 'import sys; del sys.argv[0]; from singularity.cli.main import main; main()' singularity "$@"
