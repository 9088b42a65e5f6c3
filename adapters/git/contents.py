"""The files of a commit, read in bulk for the lexicon."""

from collections.abc import Iterator, Sequence

from singularity.adapters.git.process import git, lines
from singularity.domain.leads.lexicon_writer import TreeFile
from singularity.domain.text.text_files import text_of


def files_at(folder: str, commit: str) -> list[TreeFile]:
    """Return the commit's files, without links, submodules and what a partial clone lacks; [] if it is absent."""
    listing = lines(folder, "ls-tree", "-r", "-l", "-z", "--full-tree", commit) if commit else []
    rows = ((*about.split(), path) for about, _, path in (row.partition("\t") for row in listing))
    return [
        TreeFile(path, blob, int(size)) for mode, _, blob, size, path in rows if mode[:2] == "10" and size.isdigit()
    ]


def files_created_by(folder: str, commits: Sequence[str]) -> set[str]:
    """Return the files that these commits brought in. A commit that the clone lacks is passed over."""
    options = ("--no-walk", "--ignore-missing", "--stdin", "-z", "--format=", "--name-only", "--diff-filter=A")
    listed = git(folder, "log", *options, stdin="".join(f"{each}\n" for each in commits).encode()) if commits else b""
    return {path.lstrip("\n") for path in listed.decode(errors="replace").split("\0")}


def texts_of(folder: str, files: Sequence[TreeFile]) -> Iterator[str | None]:
    asked = "".join(f"{file.blob}\n" for file in files).encode()
    answers, at = git(folder, "cat-file", "--batch=", stdin=asked) if files else b"", 0
    for file in files:  # each comes between two newlines
        yield text_of(answers[at + 1 : at + 1 + file.size])
        at += file.size + 2
