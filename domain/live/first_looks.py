"""What is said after one of a task's first look-ups: where something now lives, or the file to read next."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.generated_files import GeneratedFiles
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.leads import tuning
from singularity.domain.leads.definitions import definitions_in
from singularity.domain.leads.guesses import chance_of
from singularity.domain.leads.lexicon import DECLARED, Lexicon, counts_in
from singularity.domain.leads.next_files import SoFar, next_file_signals
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.memory.fitted_weights import NEXT_FILE
from singularity.domain.text.member_names import key_of
from singularity.domain.text.path_sets import paths_called
from singularity.domain.text.redaction import holds_a_secret
from singularity.domain.text.words import split, squash

if TYPE_CHECKING:
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.looks import Look
    from singularity.domain.live.moment import FinishedCall
    from singularity.domain.live.surroundings import Surroundings

Note = tuple[str, str]

_NAME_SOUGHT = re.compile(r"(?:\^|\\b|(?:class|const|def|fn|func|function|interface|struct|type) )*(\w+)(?:\\?\(|\\b)?")
_NOTHING_FOUND = ("No matches found", "No files found", "(empty)")


def after_looking(look: Look, call: FinishedCall, conversation: Conversation, context: Surroundings) -> list[Note]:
    """Return the notes for a look-up, which the conversation has not recorded yet."""
    assert context.section_file, "the caller has checked"
    tree = context.tree()
    recall_file, said = RecallFile(context.section_file, tree), conversation.said
    lost = list(_moved_files(look, recall_file, tree, context))
    if (not call.output.strip() or call.output.startswith(_NOTHING_FOUND)) and look.patterns and recall_file.lexicon:
        lost += _declarations(look.patterns, recall_file.lexicon, tree)
    if notes := [(file_key(path), text) for path, text in lost if file_key(path) not in said]:
        return notes[: tuning.FILES_AFTER_A_LOOK]
    so_far = conversation.so_far
    signals = signals_after(
        SoFar(so_far.likely, [*so_far.read, *look.read], [*so_far.patterns, *look.patterns], so_far.looks + 1),
        conversation.edited,
        recall_file,
        tree,
    )
    chances = {path: chance_of(each, NEXT_FILE) for path, each in signals.items() if file_key(path) not in said}
    likely = sorted((path for path in chances if chances[path] >= tuning.NEEDED_NEXT), key=lambda path: -chances[path])
    new = [path for path in likely if path not in call.output and not context.has_met(path)]
    if new:  # most look-ups get no answer, and need not read the tooling
        generated = GeneratedFiles(recall_file)
        new = [path for path in new if not generated.writer_of(path)]
    return [(file_key(path), rendering.next_file(path, chances[path])) for path in new[: tuning.FILES_AFTER_A_LOOK]]


def signals_after(
    so_far: SoFar, edited: Sequence[str], recall_file: RecallFile, tree: Tree
) -> dict[str, dict[str, float]]:
    now = RecentWork(tree.paths, [files for _, files in tree.log(tuning.JUST_NOW)], edited)
    lexicon = recall_file.lexicon if so_far.patterns else None
    return next_file_signals(so_far, recall_file.index, lexicon, recall_file.company_of, now)


def _moved_files(look: Look, recall_file: RecallFile, tree: Tree, context: Surroundings) -> Iterator[Note]:
    """Yield where each file is that the agent tried to read in vain, if it was renamed or only one has its name."""
    for path in (path for path in look.read if not context.exists(path)):
        namesakes = paths_called({path.rpartition("/")[2]}, tree.paths)
        if (home := recall_file.new_path_of(path)) in tree.paths:
            yield home, rendering.moved_file(path, home, is_renamed=True)
        elif len(namesakes) == 1 and namesakes != [path]:
            yield namesakes[0], rendering.moved_file(path, namesakes[0], is_renamed=False)


def _declarations(patterns: Sequence[str], lexicon: Lexicon, tree: Tree) -> Iterator[Note]:
    """Yield the line that declares a name which a search did not find, in another spelling or outside its scope."""
    sought = (_NAME_SOUGHT.fullmatch(each) for pattern in patterns for each in re.split(r"\\?\|", pattern))
    for name in [found[1] for found in sought if found and len(split(found[1])) > 1][: tuning.FILES_AFTER_A_LOOK]:
        paths = [lexicon.paths[file] for file in counts_in(lexicon.entries(DECLARED, squash(name)))]
        if len(paths) != 1 or not (path := paths[0]):
            continue
        text = tree.text(path) or ""
        declaring = (each for each in definitions_in(text, {key_of(name): 1.0}, {squash(name)}) if each.is_named)
        lines = text.split("\n")
        for definition in list(declaring)[:1]:
            if not holds_a_secret(path, lines, definition.first):
                yield path, rendering.declared_at(name, path, definition.first + 1, lines[definition.first])
