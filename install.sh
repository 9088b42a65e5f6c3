#!/bin/sh
# Installs or upgrades Singularity in <home>/program, puts it on PATH and runs `singularity setup`.
# Nothing runs before the last line, so a download that was cut short does nothing.
set -eu

UV_VERSION=0.13.15
UV_MIRROR=${SINGULARITY_UV_MIRROR:-https://files.pythonhosted.org/packages}
FETCHED_PYTHON='>=3.11,<3.15'
CONNECT_TIMEOUT=15 # seconds
STALL_TIMEOUT=60
PROFILE_MARK='# added by Singularity'

usage() {
    cat <<'END'
Usage: install.sh [--no-setup] [OPTIONS FOR `singularity setup`]

  SINGULARITY_SOURCE     a git URL, a folder or a wheel (default: the clone that holds this script)
  SINGULARITY_HOME       where to install (default: ~/.singularity)
  SINGULARITY_UV_MIRROR  where to download uv, which is needed only without Python 3.11+ and its venv module
END
}

say() { printf '%s\n' "$@" >&2; }
fail() { say "install.sh: $1"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
quoted() { printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"; }

# A path as Python must be given it. Only Git Bash spells paths differently.
native() { if [ "$system" = windows ]; then cygpath -m "$1"; else printf '%s\n' "$1"; fi; }

# Runs a step, and shows its output only if it fails. Piped, our stdin is this script: no step may read it.
quietly() {
    "$@" </dev/null >"$staging/output" 2>&1 && return
    tail -n 15 "$staging/output" >&2
    return 1
}

# Lists a change outside the home for `singularity uninstall`, before it is made. See adapters/installation.py.
note() {
    entry=$(printf '%s\t%s\t%s' "$1" "$(native "$2")" "${3-}")
    grep -Fqx -- "$entry" "$manifest" || printf '%s\n' "$entry" >>"$manifest"
}

make_folder() {
    [ -d "$1" ] || { make_folder "$(dirname -- "$1")" && note folder "$1" && mkdir -- "$1"; }
}

look_around() {
    case $(uname -s) in
    Darwin) system=macos ;;
    MINGW* | MSYS*) system=windows ;;
    *) system=unix ;;
    esac
    venv_python=bin/python
    home=${SINGULARITY_HOME:-$HOME/.singularity}
    if [ "$system" = windows ]; then
        venv_python=Scripts/python.exe
        home=$(cygpath -u "$home")
    fi
    case $home in
    /*) ;;
    \~/*) home=$HOME/${home#??} ;;
    *) home=$PWD/$home ;;
    esac
    program=${home%/}/program
    manifest=$program/manifest
    commands=$HOME/.local/bin

    has git || fail "Singularity needs git. Install it, then run this again."
    source=${SINGULARITY_SOURCE:-}
    if [ -z "$source" ]; then
        source=$(dirname -- "$0")
        { [ -f "$0" ] && grep -qs '^name = "singularity-memory"' "$source/pyproject.toml"; } ||
            fail "Run this from a clone, or set SINGULARITY_SOURCE to a git URL, a folder or a wheel."
    fi
    if [ ! -f "$manifest" ] && [ -n "$(ls -A -- "$program" 2>/dev/null)" ]; then
        fail "$program holds something else. Move it, or choose another SINGULARITY_HOME."
    fi
}

begin() {
    made_home=$([ -d "$home" ] || echo yes)
    (umask 077 && mkdir -p -- "$program" && : >>"$manifest") || fail "Cannot write in $home."
    staging=$(mktemp -d "$program/staging.XXXXXX")
    trap clean_up EXIT
    trap 'exit 1' HUP INT TERM
}

clean_up() {
    if [ ! -d "$program/venv" ] && [ -d "$staging/previous" ]; then mv -- "$staging/previous" "$program/venv"; fi
    rm -rf -- "$staging"
    if [ ! -d "$program/venv" ] && [ ! -s "$manifest" ]; then
        rm -rf -- "$program"
        [ -z "$made_home" ] || rmdir -- "$home"
    fi
}

# Prints the interpreter behind any virtual environment or shim, as those come and go.
find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        "$name" -I -c 'import sys; assert sys.version_info >= (3, 11); print(sys._base_executable, end="")' \
            </dev/null 2>/dev/null && return
    done
    return 0
}

# uv's own wheel for this machine, and its SHA-256.
choose_uv() {
    machine=$(uname -m)
    if ldd --version 2>&1 | grep -q musl; then machine=$machine-musl; fi
    case $(uname -s)-$machine in
    Linux-x86_64)
        uv_platform=manylinux2014_x86_64.manylinux_2_17_x86_64
        uv_folder=3c/02/3b4eb5ec9e7fa1dc7d195a09e46dbc828ba671f728d7fe257ae6ec77c7b5
        uv_sum=58264a947daa2a6da71cd7d63542c0cb3369e70aec905fa13d936d7c67c93b28
        ;;
    Linux-x86_64-musl)
        uv_platform=musllinux_1_1_x86_64
        uv_folder=7c/d5/3eb6498bfbad205c966a9f3512d7d49581cb8f4f9e2e5fccb74ad2805266
        uv_sum=cbcd4a8fac06e9877de0351aca0dc0a5960cbf4fb56a4033cdc294ffa5e63a18
        ;;
    Linux-aarch64*)
        uv_platform=manylinux2014_aarch64.manylinux_2_17_aarch64.musllinux_1_1_aarch64
        uv_folder=eb/ef/2ebbe782b2304724c8b3db79e7913fec08700491b8b5367c8eb36055b763
        uv_sum=90cdd39dec3db716a6cfcc3b90747c380c47ec5b5996f3c68df472f58ec34e77
        ;;
    Darwin-arm64)
        uv_platform=macosx_11_0_arm64
        uv_folder=11/e6/4aa347863e6dfd61e834e529ea8b0d16e357cc798ced8af406cc13cb1f35
        uv_sum=ad07db18d9b73584fdd080232756121175c8444f09a1c2198c5652f5ff28a796
        ;;
    Darwin-x86_64)
        uv_platform=macosx_10_12_x86_64
        uv_folder=56/40/51cc69e0b10352e7904b3fa2e578449d829326d49e7ad29a1d5e0c49673e
        uv_sum=c3ca48aa0e7c8a9af3af6317f4e9c7be139df337a0bb3c6259512cc650f18680
        ;;
    MINGW*-x86_64 | MSYS*-x86_64)
        uv_platform=win_amd64
        uv_folder=c6/3b/0c1e2fe29bb0d87f6ba80b278c70f1d6b773646b548c56e8c99c5e48ac4c
        uv_sum=6183584b554ee33119f58fde4fb7b30bbabc31515a8b4f6bcc7933dc9810c97b
        ;;
    *) fail "There is no uv pinned for $(uname -s) on $machine. Install Python 3.11 or newer, then run this again." ;;
    esac
}

download() {
    if has curl; then
        quietly curl -fsSL --connect-timeout "$CONNECT_TIMEOUT" --speed-limit 1 --speed-time "$STALL_TIMEOUT" -o "$2" "$1"
    elif has wget; then
        quietly env HOME="$staging" wget -T "$CONNECT_TIMEOUT" -t 2 -O "$2" "$1" # it keeps a file of hosts in HOME
    else
        fail "Downloading uv needs curl or wget. Install one, then run this again."
    fi
}

fetch_uv() {
    choose_uv
    say "Downloading uv $UV_VERSION, as there is no Python 3.11+ that can make an environment ..."
    wheel=$staging/uv.zip
    url=$UV_MIRROR/$uv_folder/uv-$UV_VERSION-py3-none-$uv_platform.whl
    download "$url" "$wheel" || fail "Could not download $url."
    sum=$(if has sha256sum; then sha256sum; else shasum -a 256; fi <"$wheel") ||
        fail "Checking the download needs sha256sum or shasum."
    [ "${sum%% *}" = "$uv_sum" ] || fail "The download of uv has the wrong checksum, so it was not run: $url"
    if has unzip; then
        quietly unzip "$wheel" -d "$staging"
    else
        quietly "${python:-python3}" -I -m zipfile -e "$wheel" "$staging"
    fi || fail "Unpacking uv needs unzip. Install it, then run this again."
    chmod +x "$staging/uv-$UV_VERSION.data/scripts/"*
}

# All that uv stores stays inside the program's folder.
uv() {
    UV_PYTHON_INSTALL_DIR=$(native "$program/python") UV_HTTP_CONNECT_TIMEOUT=$CONNECT_TIMEOUT \
        "$staging/uv-$UV_VERSION.data/scripts/uv" --no-config --cache-dir "$staging/cache" "$@"
}

make_environment() {
    python=$(find_python)
    installer=pip
    # Debian's Python cannot make an environment until another package is installed.
    if [ -n "$python" ] && quietly "$python" -I -m venv "$staging/venv" 2>/dev/null; then return; fi
    installer=uv
    rm -rf -- "$staging/venv"
    fetch_uv
    quietly uv venv --no-project --python "${python:-$FETCHED_PYTHON}" "$staging/venv" ||
        fail "uv could not fetch a Python. Install Python 3.11 or newer, then run this again."
}

# A folder is copied, because a build leaves files in the folder that it is run in.
fetch_source() {
    package=$staging/source
    case $source in
    *.whl)
        package=$source
        ;;
    *)
        if [ -f "$source/pyproject.toml" ]; then
            quietly "$staging/venv/$venv_python" -I -c 'import shutil, sys
skipped = shutil.ignore_patterns(".*", "build", "*.egg-info", "staging.*")
shutil.copytree(sys.argv[1], sys.argv[2], ignore=skipped)' "$source" "$package"
        else
            quietly git -c http.lowSpeedLimit=1 -c http.lowSpeedTime="$STALL_TIMEOUT" \
                clone --quiet --depth 1 -- "${source#git+}" "$package"
        fi || fail "Could not get the source. SINGULARITY_SOURCE must be a git URL, a folder or a wheel."
        ;;
    esac
}

# An upgrade keeps the extras that the user has added.
keep_extras() {
    extras=$("$program/venv/$venv_python" -I -c 'from singularity.cli.extras import added; print(added(), end="")' \
        </dev/null 2>/dev/null) || extras=
    [ -n "$extras" ] || return 0
    say "Keeping the extras $extras."
    case $package in
    *://*) package="singularity-memory$extras @ $package" ;;
    *) package=$(native "$package")$extras ;;
    esac
}

# The new environment takes the old one's path only once it works, so the path that hooks name stays valid.
install_program() {
    new=$staging/venv/$venv_python
    if [ "$installer" = uv ]; then
        quietly uv pip install --compile-bytecode --python "$new" "$package"
    else
        # An older Python brings setuptools, whose start-up file would slow every hook.
        quietly "$new" -I -m pip uninstall --yes --no-cache-dir setuptools &&
            quietly "$new" -I -m pip install --no-cache-dir --no-input --timeout "$CONNECT_TIMEOUT" "$package"
    fi || fail "Could not install the program; nothing was changed."
    quietly "$new" -I -c 'import singularity.cli.hook; from singularity.cli.main import main; main()' --version ||
        fail "The new version does not start; nothing was changed."
    [ ! -d "$program/venv" ] || mv -- "$program/venv" "$staging/previous"
    mv -- "$staging/venv" "$program/venv"
}

is_ours() { grep -Fqsx -- "# $(native "$program")" "$1"; }

# A moved environment's own scripts name its old path, so the command is a script of ours.
write_command() {
    [ ! -e "$1" ] || grep -qs '^# Written by the installer of Singularity' "$1" || return 1
    note command "$1"
    cat >"$staging/command" <<END
#!/bin/sh
# Written by the installer of Singularity, which is in
# $(native "$program")
[ -n "\${SINGULARITY_HOME:-}" ] || export SINGULARITY_HOME=$(quoted "$(native "$home")")
exec $(quoted "$program/venv/$venv_python") -I \\
    -c 'import sys; del sys.argv[0]; from singularity.cli.main import main; main()' "\$0" "\$@"
END
    chmod 755 "$staging/command" && mv -f -- "$staging/command" "$1"
}

install_commands() {
    make_folder "$commands" || fail "Cannot make $commands."
    command=singularity-memory
    write_command "$commands/$command" ||
        fail "Cannot write $commands/$command. If pipx or uv put one there, uninstall that, then run this again."
    other=$(command -v singularity || true)
    if { [ -z "$other" ] || [ "$other" = "$commands/singularity" ] || is_ours "$other"; } &&
        write_command "$commands/singularity"; then
        command=singularity
    else
        say "Another \`singularity\` is at ${other:-$commands/singularity}, and stays as it is. Use \`$command\`."
    fi
}

# The folder goes last on PATH, where it can shadow nothing.
# shellcheck disable=SC2016  # the user's shell expands the line, not this one
extend_path() {
    case :$PATH: in *:"$commands":* | *:"$commands"/:*) return ;; esac
    line='export PATH="$PATH:$HOME/.local/bin"'
    case ${SHELL:-}-$system in
    */fish-*) profile=${XDG_CONFIG_HOME:-$HOME/.config}/fish/conf.d/singularity.fish line='set -gxa PATH ~/.local/bin' ;;
    */zsh-*) profile=${ZDOTDIR:-$HOME}/.zshrc ;;
    */bash-macos) profile=$HOME/.bash_profile && [ -e "$profile" ] || profile=$HOME/.profile ;;
    */bash*) profile=$HOME/.bashrc ;;
    *) profile=$HOME/.profile ;;
    esac
    if add_line "$profile" "$line $PROFILE_MARK"; then
        say "$commands is added to PATH in $profile. Open a new terminal to use \`$command\`."
    else
        say "Cannot write $profile. Add $commands to your PATH to use \`$command\`."
    fi
}

add_line() {
    ! grep -Fqsx -- "$2" "$1" || return 0
    if [ -e "$1" ]; then [ -w "$1" ]; else make_folder "$(dirname -- "$1")" && note file "$1"; fi || return 1
    if [ -s "$1" ] && [ -n "$(tail -c 1 -- "$1")" ]; then
        note break-and-line "$1" "$2" && printf '\n%s\n' "$2" >>"$1"
    else
        note line "$1" "$2" && printf '%s\n' "$2" >>"$1"
    fi
}

main() {
    setup=yes
    for argument; do
        shift
        case $argument in
        -h | --help) usage && return ;;
        --no-setup) setup= ;;
        *) set -- "$@" "$argument" ;;
        esac
    done
    look_around
    begin
    say "Installing Singularity in $program ..."
    make_environment
    fetch_source
    keep_extras
    install_program
    install_commands
    extend_path
    clean_up
    trap - EXIT HUP INT TERM
    if [ -n "${WSL_DISTRO_NAME:-}" ] || uname -r | grep -qi microsoft; then
        say "This serves agents inside WSL. Agents that run on Windows need install.ps1, in PowerShell."
    fi
    if [ -z "$setup" ]; then
        say "Installed. Next: $command setup"
    elif [ -t 0 ]; then
        exec "$commands/$command" setup "$@"
    elif (: </dev/tty) 2>/dev/null; then
        exec "$commands/$command" setup "$@" </dev/tty
    else
        exec "$commands/$command" setup "$@" </dev/null
    fi
}

main "$@"
