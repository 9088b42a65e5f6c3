#!/bin/sh
# Installs or upgrades Singularity in <home>/program, puts it on PATH and runs `singularity setup`.
# Nothing runs before the last line, so a download that was cut short does nothing.
set -eu

PUBLIC_SOURCE='' # the project's git URL, once it has one; install.ps1 has the same
UV_VERSION=0.12.5
UV_MIRROR=${SINGULARITY_UV_MIRROR:-https://github.com/astral-sh/uv/releases/download}
FETCHED_PYTHON='>=3.11,<3.15'
CONNECT_TIMEOUT=15 # seconds
STALL_TIMEOUT=60
PROFILE_MARK='# added by Singularity'

usage() {
    cat <<'END'
Usage: install.sh [--source SOURCE] [--no-setup | --program-only] [OPTIONS FOR `singularity setup`]

  --source SOURCE        a git URL, a folder or a wheel (default: the clone that holds this script)
  --no-setup             do not run `singularity setup`
  --program-only         also write no command, and leave PATH alone

  SINGULARITY_SOURCE     the same as --source
  SINGULARITY_HOME       where to install (default: ~/.singularity)
  SINGULARITY_UV_MIRROR  a mirror of uv's releases; uv is needed only without Python 3.11+ and its venv module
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

# Lists a change outside the home for `singularity uninstall`, before it is made. See adapters/home/installation.py.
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
    if [ -z "$source" ] && [ -f "$0" ] && grep -qs '^name = "singularity-memory"' "$(dirname -- "$0")/pyproject.toml"; then
        source=$(dirname -- "$0")
    fi
    source=${source:-$PUBLIC_SOURCE}
    [ -n "$source" ] || fail "Name a git URL, a folder or a wheel: sh -s -- --source SOURCE, or set SINGULARITY_SOURCE."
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

# The archive of uv's release for this machine, and its SHA-256. The musl builds are static, and run on any Linux.
choose_uv() {
    case $(uname -s)-$(uname -m) in
    Linux-x86_64)
        uv_archive=uv-x86_64-unknown-linux-musl.tar.gz
        uv_sum=a4742988791c9aeae68c78150d6cba762062ad2a47e53738c2779d2b596bfcdb
        ;;
    Linux-aarch64)
        uv_archive=uv-aarch64-unknown-linux-musl.tar.gz
        uv_sum=8767a0e77f2cd45436401b1b42bf7e9ed5a4a91a74a5305d6fe93249d0f6dbc5
        ;;
    Darwin-arm64)
        uv_archive=uv-aarch64-apple-darwin.tar.gz
        uv_sum=5bb0e5fe008a773c3dbcb97ff79cd89e1241464fe9d2f986d52ad8f1b037bd62
        ;;
    Darwin-x86_64)
        uv_archive=uv-x86_64-apple-darwin.tar.gz
        uv_sum=b3b2137477cf96c9686ebfb71524614cec780c673fd73e59bce099aef02e70e8
        ;;
    MINGW*-x86_64 | MSYS*-x86_64)
        uv_archive=uv-x86_64-pc-windows-msvc.zip
        uv_sum=4c4d49d8738847d9b71ba319e49a5688c93eac0fe6204b1df24e98528dddf39a
        ;;
    *) fail "There is no uv pinned for $(uname -sm). Install Python 3.11 or newer, then run this again." ;;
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
    archive=$staging/$uv_archive
    url=${UV_MIRROR%/}/$UV_VERSION/$uv_archive
    download "$url" "$archive" || fail "Could not download $url. SINGULARITY_UV_MIRROR names a mirror."
    sum=$(if has sha256sum; then sha256sum; else shasum -a 256; fi <"$archive") ||
        fail "Checking the download needs sha256sum or shasum."
    [ "${sum%% *}" = "$uv_sum" ] || fail "The download of uv has the wrong checksum, so it was not run: $url"
    mkdir -- "$staging/uv"
    if [ "$system" = windows ]; then
        quietly unzip "$archive" -d "$staging/uv" || fail "Unpacking uv needs unzip. Install it, then run this again."
    else
        quietly tar -xzof "$archive" -C "$staging/uv" --strip-components 1 ||
            fail "Unpacking uv needs tar and gzip. Install them, then run this again."
    fi
}

# All that uv stores stays inside the program's folder.
uv() {
    UV_PYTHON_INSTALL_DIR=$(native "$program/python") UV_HTTP_CONNECT_TIMEOUT=$CONNECT_TIMEOUT \
        "$staging/uv/uv" --no-config --cache-dir "$staging/cache" "$@"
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
        fi || fail "Could not get the source. It must be a git URL, a folder or a wheel."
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
        # This uv is not kept, so pip is what adds an extra later.
        quietly uv pip install --compile-bytecode --python "$new" "$package" pip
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
    setup=yes on_path=yes source=${SINGULARITY_SOURCE:-} source_follows=
    for argument; do
        shift
        if [ -n "$source_follows" ]; then source=$argument source_follows= && continue; fi
        case $argument in
        -h | --help) usage && return ;;
        --source) source_follows=yes ;;
        --source=*) source=${argument#*=} ;;
        --no-setup) setup= ;;
        --program-only) on_path= ;;
        *) set -- "$@" "$argument" ;;
        esac
    done
    [ -z "$source_follows" ] || fail "--source needs a git URL, a folder or a wheel."
    look_around
    begin
    say "Installing Singularity in $program ..."
    make_environment
    fetch_source
    keep_extras
    install_program
    [ -n "$on_path" ] || return 0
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
        say "Installed. What follows is its setup."
        exec "$commands/$command" setup "$@" </dev/null
    fi
}

main "$@"
