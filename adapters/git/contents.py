"""The files of a commit, read in bulk for the lexicon."""

from collections.abc import Iterator, Sequence
from functools import partial

from singularity.adapters.git.process import GitError, git, lines
from singularity.domain.base.section_file import SectionFile
from singularity.domain.leads.lexicon import commit_of
from singularity.domain.leads.lexicon_writer import TreeFile, supplement_file
from singularity.domain.text.text_files import text_of


def files_at(folder: str, commit: str, seconds: float | None = None) -> list[TreeFile]:
    """Return the commit's files, without links, submodules and what a partial clone lacks; [] if it is absent."""
    listing = lines(folder, "ls-tree", "-r", "-l", "-z", "--full-tree", commit, seconds=seconds) if commit else []
    rows = ((*about.split(), path) for about, _, path in (row.partition("\t") for row in listing))
    return [
        TreeFile(path, blob, int(size)) for mode, _, blob, size, path in rows if mode[:2] == "10" and size.isdigit()
    ]


def files_created_by(folder: str, commits: Sequence[str]) -> set[str]:
    """Return the files that these commits brought in. A commit that the clone lacks is passed over."""
    options = ("--no-walk", "--ignore-missing", "--stdin", "-z", "--format=", "--name-only", "--diff-filter=A")
    listed = git(folder, "log", *options, stdin="".join(f"{each}\n" for each in commits).encode()) if commits else b""
    return {path.lstrip("\n") for path in listed.decode(errors="replace").split("\0")}


def supplement_at(folder: str, commit: str, learned: SectionFile, seconds: float | None = None) -> bytes:
    """Return the lexicon's supplement for the commit. It adds nothing if git cannot read the files in time."""
    try:
        changed = _files_changed(folder, commit_of(learned), commit, seconds)
        return supplement_file(commit, changed, partial(texts_of, folder, seconds=seconds), learned)
    except GitError:
        return supplement_file(commit, (), partial(texts_of, folder), learned)


def _files_changed(folder: str, since: str, commit: str, seconds: float | None) -> list[TreeFile]:
    """Return the new and the edited files. A renamed one is neither: the lexicon follows it.

    A shallow or partial clone may lack what git needs to compare the two. Then any file may have changed.
    """
    try:
        listed = git(folder, "diff-tree", "-r", "-z", "-M", "--diff-filter=AM", since, commit, "--", seconds=seconds)
    except GitError:
        return files_at(folder, commit, seconds)
    fields = listed.decode(errors="replace").split("\0")[:-1]
    rows = ((*about.split(), path) for about, path in zip(fields[::2], fields[1::2], strict=True))
    blobs = {path: blob for _, mode, _, blob, _, path in rows if mode[:2] == "10"}
    asked = "".join(f"{blob}\n" for blob in blobs.values()).encode()
    sizes = git(folder, "cat-file", "--batch-check=%(objectsize)", stdin=asked, seconds=seconds) if blobs else b""
    sized = zip(blobs.items(), sizes.splitlines(), strict=True)
    return [TreeFile(path, blob, int(size)) for (path, blob), size in sized if size.isdigit()]


def texts_of(folder: str, files: Sequence[TreeFile], seconds: float | None = None) -> Iterator[str | None]:
    asked = "".join(f"{file.blob}\n" for file in files).encode()
    answers, at = git(folder, "cat-file", "--batch=", stdin=asked, seconds=seconds) if files else b"", 0
    for file in files:  # each comes between two newlines
        yield text_of(answers[at + 1 : at + 1 + file.size])
        at += file.size + 2
