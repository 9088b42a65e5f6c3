"""The figures for redaction in docs/measuring.md. Every text counts once, however often it occurs."""

import argparse
import random
import string
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from singularity.adapters import transcripts
from singularity.adapters.transcripts.shell import split
from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.steps import steps_of
from singularity.domain.sessions.transcript import Call, Entry, Prompt
from singularity.domain.sessions.turns import LONGEST_TASK, kept
from singularity.domain.text.file_kinds import may_hold_settings
from singularity.domain.text.redaction import REDACTED, holds_a_secret, redact, redact_command

PASSWORDS = 1000  # of each length
FILES = 300  # of each repository
LONGEST_FILE = 200_000  # bytes
CHECKS = ("test", "lint", "types", "build")

Row = tuple[str, Mapping[str, bool]]  # a title, and for each text whether it lost something


def password_rows() -> Iterator[Row]:
    """Yield how random passwords fare where nothing announces them."""
    places: dict[str, Callable[[str], str]] = {
        "as an argument": lambda word: redact_command(f"./connect admin {word}"),
        "in a sentence": lambda word: redact(f"Try it with {word} and see"),
    }
    for length in (12, 16):
        dice = random.Random(length)
        words = ["".join(dice.choices(string.ascii_letters + string.digits, k=length)) for _ in range(PASSWORDS)]
        for place, stored in places.items():
            yield f"Passwords of {length} characters {place}", {word: word not in stored(word) for word in words}


def transcript_rows(folder: Path) -> Iterator[Row]:
    """Yield the commands and prompts of the folder's transcripts, as they would be stored."""
    commands: dict[str, bool] = {}
    checks: dict[str, bool] = {}
    prompts: dict[str, bool] = {}
    for entry in _entries(folder):
        if isinstance(entry, Prompt):
            text = kept(entry.text, LONGEST_TASK)
            prompts[text] = text.count(REDACTED) > entry.text[:LONGEST_TASK].count(REDACTED)
        elif isinstance(entry, Call) and entry.kind == "shell":
            for step in steps_of(entry, "", Roots([entry.cwd]), split):
                commands[step.text] = REDACTED in step.text and REDACTED not in entry.text
                if step.purpose in CHECKS:
                    checks[step.text] = commands[step.text]
    yield f"{folder.name}: commands", commands
    yield f"{folder.name}: tests, linters and builds", checks
    yield f"{folder.name}: prompts", prompts


def source_rows(repositories: list[Path]) -> Iterator[Row]:
    """Yield the lines of a seeded sample of each repository's text files."""
    settings: dict[str, bool] = {}
    others: dict[str, bool] = {}
    for repository in repositories:
        listed = subprocess.run(["git", "-C", repository, "ls-files", "-z"], capture_output=True, text=True, check=True)
        paths = listed.stdout.split("\0")[:-1]
        for path in random.Random(0).sample(paths, min(FILES, len(paths))):
            lines, found = _lines(repository / path), settings if may_hold_settings(path) else others
            for at, line in enumerate(lines):
                if text := line.strip():
                    found[text] = found.get(text) or holds_a_secret(path, lines, at)
    if repositories:
        yield "Lines of programs and prose", others
        yield "Lines of other files", settings


def _entries(folder: Path) -> Iterator[Entry]:
    for path in sorted(folder.glob("*.jsonl")):
        with suppress(SingularityError):
            yield from transcripts.read(path)


def _lines(file: Path) -> list[str]:
    with suppress(OSError, UnicodeDecodeError):
        if file.stat().st_size <= LONGEST_FILE:
            return file.read_text(encoding="utf-8").split("\n")
    return []


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/redaction", description=__doc__)
    parser.add_argument("--transcripts", type=Path, nargs="+", default=[], metavar="DIR")
    parser.add_argument("--source", type=Path, nargs="+", default=[], metavar="REPOSITORY")
    parser.add_argument("--show", action="store_true", help="also print the start of each text that lost something")
    options = parser.parse_args()
    of_sessions = (row for folder in options.transcripts for row in transcript_rows(folder))
    for title, texts in (*password_rows(), *of_sessions, *source_rows(options.source)):
        print(f"{title}: {sum(texts.values()):,} of {len(texts):,}")
        if options.show:
            print("".join(f"    {text[:200]!r}\n" for text, is_changed in texts.items() if is_changed), end="")


if __name__ == "__main__":
    main()
