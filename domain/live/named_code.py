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
from singularity.domain.leads.code_signals import files_quoting
from singularity.domain.text.file_kinds import PROGRAMS, is_test, kind_of
from singularity.domain.text.redaction import holds_a_secret
from singularity.domain.text.words import identifiers

if TYPE_CHECKING:
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.handover.tree_lookup import Tree
    from singularity.domain.leads.lexicon import Lexicon
    from singularity.domain.live.declarations import Declaration
    from singularity.domain.live.surroundings import PromptSurroundings
    from singularity.domain.text.task import Task


def named_code(
    task: Task, recall_file: RecallFile, said: Set[str], context: PromptSurroundings, *, only_files: bool = False
) -> list[Section]:
    """Return what stands in one place only, if the agent has not been told of that file or come upon it."""
    tree, told = context.tree(), set(said)

    def is_known(path: str) -> bool:
        return file_key(path) in told or context.has_met(path)

    parts, declared = [], []
    if not only_files and (task.quotes or identifiers(task.wanted)) and (lexicon := recall_file.lexicon):
        from singularity.domain.live.declarations import only_declarations  # most prompts name none

        declared = only_declarations(identifiers(task.wanted), lexicon, tree)
        parts = [*_defined(declared, is_known), *_quoted(task, lexicon, tree, is_known)]
        told.update(key for part in parts for key in part.keys)
    files = short_names(task, tree.paths, is_known, of_code={each.name for each in declared})
    return [files, Section("", parts, "habit")]


def _defined(declared: Iterable[Declaration], is_known: Callable[[str], bool]) -> Iterator[Part]:
    from singularity.domain.live.declarations import size_of

    room = tuning.BYTES_QUOTED
    for each in declared:
        if not is_known(path := each.outline.path):
            room -= size_of(excerpt := each.excerpt(room))
            text = rendering.definition(each.name, path, each.lines, excerpt)
            yield Part(text, AN_ASIDE, [file_key(path), definition_key(path, each.name)], to_read=[path])


def _quoted(task: Task, lexicon: Lexicon, tree: Tree, is_known: Callable[[str], bool]) -> Iterator[Part]:
    for quote in task.quotes[: tuning.MOST_QUOTES]:
        holders = filter(None, (lexicon.paths[file] for file in files_quoting(quote, lexicon, tree.text)))
        programs = [path for path in holders if kind_of(path) in PROGRAMS and not is_test(path)]
        if len(programs) == 1 and not is_known(path := programs[0]):
            lines = (tree.text(path) or "").split("\n")
            found = [at for at, line in enumerate(lines) if quote in line]
            if len(found) == 1 and not holds_a_secret(path, lines, found[0]):
                text = rendering.declared_at(quote, path, found[0] + 1, lines[found[0]])
                yield Part(text, AN_ASIDE, [file_key(path)], to_read=[path])
