"""The code that a prompt names outright: a file, a function, or the words of a message.

Whether it asks for a change or only a question, the agent's first call would be a search for that.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Set
from typing import TYPE_CHECKING

from singularity.domain.base.keys import definition_key, file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.short_names import short_names
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.handover.tuning import AN_ASIDE
from singularity.domain.leads import tuning
from singularity.domain.leads.code_signals import as_printed, files_quoting
from singularity.domain.text.file_kinds import PROGRAMS, is_test, kind_of
from singularity.domain.text.redaction import holds_a_secret
from singularity.domain.text.words import identifiers

if TYPE_CHECKING:
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.handover.tree_lookup import Tree
    from singularity.domain.leads.lexicon import Lexicon
    from singularity.domain.live.blocks import Block
    from singularity.domain.live.surroundings import PromptSurroundings
    from singularity.domain.text.task import Task


def named_code(
    task: Task, recall_file: RecallFile, said: Set[str], context: PromptSurroundings, *, only_files: bool = False
) -> list[Section]:
    """Return what stands in one place or two, if the agent has not been told of that file or come upon it."""
    tree, told = context.tree(), set(said)

    def is_known(path: str) -> bool:
        return file_key(path) in told or context.has_met(path)

    parts, declared = [], []
    if not only_files and (task.quotes or identifiers(task.wanted)) and (lexicon := recall_file.lexicon):
        from singularity.domain.live.declarations import declarations_named_in  # most prompts name none

        declared = declarations_named_in(task.wanted, lexicon, tree)
        parts = [*_defined(declared, is_known), *_quoted(task, lexicon, tree, is_known)]
        told.update(key for part in parts for key in part.keys)
    files = short_names(task, tree.paths, is_known, of_code={each.name for blocks in declared for each in blocks})
    return [files, Section("", parts, "habit")]


def _defined(declared: Iterable[list[Block]], is_known: Callable[[str], bool]) -> Iterator[Part]:
    """Yield the declarations of names that have few. Of a name with two, both are given or none."""
    from singularity.domain.live.blocks import size_of

    room, left = tuning.BYTES_QUOTED, tuning.DEFINITIONS_QUOTED
    for blocks in sorted(declared, key=len):
        new = [each for each in blocks if not is_known(each.outline.path)]
        if not new or len(blocks) > left:
            continue
        left -= len(blocks)
        for each in blocks:
            path, excerpt = each.outline.path, each.excerpt(room) if each in new else []
            room -= size_of(excerpt)
            text = rendering.definition(each.name, path, each.lines, excerpt)
            yield Part(text, AN_ASIDE, [file_key(path), definition_key(path, each.name)], to_read=[path])


def _quoted(task: Task, lexicon: Lexicon, tree: Tree, is_known: Callable[[str], bool]) -> Iterator[Part]:
    for quote in task.quotes[: tuning.MOST_QUOTES]:
        holders = filter(None, (lexicon.paths[file] for file in files_quoting(quote, lexicon, tree.text)))
        programs = [path for path in holders if kind_of(path) in PROGRAMS and not is_test(path)]
        if len(programs) == 1 and not is_known(path := programs[0]):
            lines = (tree.text(path) or "").split("\n")
            word = max((printed := as_printed(quote)).split(), key=len, default="")
            found = [at for at, line in enumerate(lines) if word in line and printed in as_printed(line)]
            if len(found) == 1 and not holds_a_secret(path, lines, found[0]):
                text = rendering.declared_at(quote, path, found[0] + 1, lines[found[0]])
                yield Part(text, AN_ASIDE, [file_key(path)], to_read=[path])
