"""The files that a plan calls by their names alone. An agent that knows their folders need not search for them."""

from collections.abc import Callable, Collection

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.handover.tuning import AN_ASIDE, MOST_SHORT_NAMES
from singularity.domain.text.file_kinds import PROSE, SETTINGS, kind_of
from singularity.domain.text.paths import paths_named
from singularity.domain.text.task import Task


def short_names(task: Task, paths: Collection[str], is_known: Callable[[str], bool]) -> Section:
    """Return one line with the files of code that only one path fits.

    A name such as `package.json` or `AGENTS.md` mostly stands for any file of that name. A line that says what
    is there already sends the agent nowhere.
    """
    steps = "\n".join(line for line in task.wanted.split("\n") if " already " not in line)
    odds = paths_named(steps, paths)[1] if task.is_plan else {}
    sure = (path for path in odds if odds[path] == 1 and kind_of(path) not in PROSE | SETTINGS)
    new = [path for path in sure if not is_known(path)][:MOST_SHORT_NAMES]
    parts = [Part(rendering.in_full(new), AN_ASIDE, list(map(file_key, new)), to_read=new)] if new else []
    return Section("", parts, "habit")
