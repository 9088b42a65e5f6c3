"""Keeping a subject's lexicon. It comes from the repository, not from the log, so it lies beside the recall file."""

from collections.abc import Container
from contextlib import closing, nullcontext
from functools import partial

from singularity.adapters.cache.recall_files import lexicon_path, open_recall_file, open_section_file
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.contents import files_at, texts_of
from singularity.adapters.git.process import GitError
from singularity.adapters.home.files import write_atomically
from singularity.adapters.home.home import Home
from singularity.domain.base.section_file import SectionFile
from singularity.domain.handover.recall_file import last_commit_of
from singularity.domain.leads.lexicon import commit_of
from singularity.domain.leads.lexicon_writer import lexicon_file
from singularity.domain.tooling.reading import with_tooling


def publish_lexicon(home: Home, subject: str, checkout: Checkout) -> None:
    """Write the lexicon for the published recall file, unless that has an up-to-date one."""
    if section_file := open_recall_file(home, subject):
        with closing(section_file):
            if not has_own_lexicon(section_file):
                write_atomically(
                    lexicon_path(home, subject), lexicon_for(section_file, home, subject, checkout), durable=False
                )


def has_own_lexicon(section_file: SectionFile) -> bool:
    lexicon_file = section_file.lexicon_file()
    return bool(lexicon_file and lexicon_file.is_intact() and commit_of(lexicon_file) == last_commit_of(section_file))


def lexicon_for(section_file: SectionFile, home: Home, subject: str, checkout: Checkout) -> bytes:
    """Build the lexicon and tooling at the last learned commit, reusing the published one for unchanged files."""
    published = open_section_file(lexicon_path(home, subject))
    commit, read = last_commit_of(section_file), partial(texts_of, checkout.root)
    touched: Container[str] = set(section_file.plain("index")[0])
    with closing(published) if published else nullcontext():
        previous = published if published and published.is_intact() else None
        try:
            tree = files_at(checkout.root, commit)
            return with_tooling(lexicon_file(commit, tree, touched, read, previous), tree, read, previous)
        except GitError:  # leads do without it
            return lexicon_file(commit, (), touched, read, None)
