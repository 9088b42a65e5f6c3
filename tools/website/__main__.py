"""Build the landing page and the manual into one folder, and check every link and anchor.

The site asks no other host for anything. With --source it shows one-line installs, and with --address too it serves the
installers itself. --source defaults to PUBLIC_SOURCE in install.sh. To look at it, serve the folder:
python -m http.server --bind 127.0.0.1 --directory build/site
"""

import argparse
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from website import installing, landing, links, manual
from website.project import ROOT, markdown_pages


def url(text: str) -> str:
    """Accept only what can stand unquoted in a shell command, and holds no password."""
    if not re.fullmatch(r"(https?|ssh)://(git@)?[\w.-]+(:\d+)?(/[\w.~/-]*)?", text, re.ASCII):
        raise argparse.ArgumentTypeError("give a plain https, http or ssh URL, without a user's name or password")
    return text.rstrip("/")


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("tools/site", description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "build" / "site", metavar="FOLDER")
    parser.add_argument("--source", type=url, default=installing.public_source(), help="the project's git URL")
    parser.add_argument("--address", type=url, help="where the site will be served, for the one-line installers")
    options = parser.parse_args()
    if options.address and not options.source:
        parser.error("--address needs --source, from which the installers get the program")
    if options.address and not options.address.startswith("http"):
        parser.error("--address must be an https or http URL")
    if not is_replaceable(options.output):
        parser.error(f"{options.output} holds something other than this site. Name an empty or a new folder")
    return options


def is_replaceable(folder: Path) -> bool:
    is_ours = (folder / f"{manual.CONTENTS}.html").exists() and (folder / "site.js").exists()
    return is_ours or not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))


def stop_at(dead: list[str]) -> None:
    if dead:
        sys.exit("\n".join(dead))


def main() -> None:
    options = parse()
    stop_at(links.dead_in_markdown(markdown_pages(), ROOT))
    ways = installing.ways(options.source, options.address)
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        manual.build(site, ways if options.source else None)
        landing.build(site, ways, is_public=bool(options.source))
        if options.address:
            installing.copy_installers(site, options.source)
        stop_at(links.dead_in_site(site))
        if options.output.exists():
            shutil.rmtree(options.output.resolve())
        shutil.move(site, options.output.resolve())
    print(f"The site is in {options.output}, and its links and anchors hold.")


if __name__ == "__main__":
    main()
