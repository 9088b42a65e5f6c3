"""What a task's first look-ups are told: the code that it sought, where a file went, or the file to read next."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.generated_files import GeneratedFiles
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.leads import tuning
from singularity.domain.leads.guesses import chance_of
from singularity.domain.leads.next_files import Outset, SoFar, next_file_signals, worth_naming
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.live.sought_code import code_sought, found_nothing
from singularity.domain.memory.fitted_weights import NEXT_FILE
from singularity.domain.text.path_sets import paths_called

if TYPE_CHECKING:
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.looks import Look
    from singularity.domain.live.moment import FinishedCall
    from singularity.domain.live.surroundings import Surroundings

Note = tuple[str, str]


def after_looking(look: Look, call: FinishedCall, conversation: Conversation, context: Surroundings) -> list[Note]:
    """Return the notes for a look-up, which the conversation has not recorded yet. A fact goes before a guess."""
    assert context.section_file, "the caller has checked"
    recall_file = RecallFile(context.section_file, context.tree())
    facts = list(_moved_files(look, call, recall_file, context))[: tuning.FILES_AFTER_A_LOOK]
    is_a_check = found_nothing(call.output) and any(path in conversation.edited for path in look.searched)
    if look.patterns and recall_file.lexicon and not is_a_check:  # that a name is gone from an edited file
        facts += code_sought(look, call.output, recall_file.lexicon, context)
    news = [(key, text) for key, text in facts if key not in conversation.said]
    if not news and conversation.so_far.weighs(is_a_search=False):
        news = _next_files(look, call, conversation, recall_file, context)
    return news


def signals_after(
    so_far: SoFar, edited: Sequence[str], recall_file: RecallFile, tree: Tree
) -> dict[str, dict[str, float]]:
    now = RecentWork(tree.paths, [files for _, files in tree.log(tuning.JUST_NOW)], edited)
    lexicon = recall_file.lexicon if so_far.patterns or so_far.outset.names else None
    return next_file_signals(so_far, recall_file.index, lexicon, recall_file.company_of, now)


def _next_files(
    look: Look, call: FinishedCall, conversation: Conversation, recall_file: RecallFile, context: Surroundings
) -> list[Note]:
    """Return the files that are likely to be needed, and that the agent has not met."""
    earlier, said = conversation.so_far, conversation.said
    read, patterns = [*earlier.read, *look.read], [*earlier.patterns, *look.patterns]
    so_far = SoFar(Outset(*earlier.outset), read, patterns, earlier.looks + 1)
    signals = signals_after(so_far, conversation.edited, recall_file, context.tree())
    chances = {path: chance_of(each, NEXT_FILE) for path, each in signals.items() if file_key(path) not in said}
    likely = worth_naming(chances, so_far.outset)
    new = [path for path in likely if path not in call.output and not context.has_met(path)]
    if new:  # most look-ups get no answer, and need not read the tooling
        generated = GeneratedFiles(recall_file)
        new = [path for path in new if not generated.writer_of(path)]
    return [
        (file_key(path), rendering.next_file(path, tuning.STATED_NEXT)) for path in new[: tuning.FILES_AFTER_A_LOOK]
    ]


def _moved_files(look: Look, call: FinishedCall, recall_file: RecallFile, context: Surroundings) -> Iterator[Note]:
    """Yield where each file is that the agent tried to read in vain, if it was renamed or only one has its name."""
    if call.kind == "read" and call.failed is False:
        return
    paths = context.tree().paths
    for path in (path for path in look.read if not context.exists(path)):
        namesakes = paths_called({path.rpartition("/")[2]}, paths)
        if (home := recall_file.new_path_of(path)) in paths:
            yield file_key(home), rendering.moved_file(path, home, is_renamed=True)
        elif len(namesakes) == 1 and namesakes != [path]:
            yield file_key(namesakes[0]), rendering.moved_file(path, namesakes[0], is_renamed=False)
