"""The install commands that the site shows, which depend on the addresses that it is given."""

import re
from pathlib import Path
from typing import NamedTuple

from website.project import ROOT

UNIX = "Linux, macOS, WSL, Git Bash"
# The setting in each installer that names the project's git URL.
SOURCE_SETTINGS = {"install.sh": r"(?m)^(PUBLIC_SOURCE=)'(.*?)'", "install.ps1": r"(?m)^( *\$PublicSource = )'(.*?)'"}


class Way(NamedTuple):
    title: str
    remark: str
    command: str


def public_source() -> str | None:
    return re.findall(SOURCE_SETTINGS["install.sh"], _script("install.sh"))[0][1] or None


def ways(source: str | None, address: str | None) -> list[Way]:
    """Return one line for each way to install. Without a source, they are for a checkout."""
    unix, windows, package = "./install.sh", r".\install.ps1", "."
    if source:
        clone, package = f"git clone {source} singularity", f"git+{source}"
        unix, windows = f"{clone} && singularity/install.sh", rf"{clone}; .\singularity\install.ps1"
    if address:
        unix, windows = f"curl -fsSL {address}/install.sh | sh", f"irm {address}/install.ps1 | iex"
    return [
        Way(UNIX, "Tested on Debian, and not yet elsewhere.", unix),
        Way("Windows", "Tested only under PowerShell on Linux.", windows),
        Way("With uv", "Then run singularity setup.", f"uv tool install {package}"),
        Way("With pipx", "Then run singularity setup.", f"pipx install {package}"),
    ]


def copy_installers(site: Path, source: str) -> None:
    """Put both scripts into the site, set to install from `source` when they are piped into a shell."""
    for name, setting in SOURCE_SETTINGS.items():
        (site / name).write_text(re.sub(setting, rf"\1'{source}'", _script(name)), encoding="utf-8", newline="\n")


def _script(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")
