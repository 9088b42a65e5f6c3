"""The files that a prompt calls by their names alone. An agent that knows their paths need not search for them."""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from itertools import compress

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.handover.tuning import AN_ASIDE, MOST_SHORT_NAMES, SHORTEST_MISTYPED, SHORTEST_TOOL
from singularity.domain.text.file_kinds import PROSE, SETTINGS, is_test, kind_of
from singularity.domain.text.path_sets import bases_of, paths_beginning
from singularity.domain.text.paths import paths_named
from singularity.domain.text.task import Task
from singularity.domain.text.words import identifiers, split, stem


def short_names(
    task: Task, paths: Collection[str], is_known: Callable[[str], bool], of_code: Container[str] = ()
) -> Section:
    """Return one line with the files that only one path fits.

    A name such as `package.json` or `AGENTS.md` mostly stands for any file of that name. A line that says what
    is there already sends the agent nowhere. A plan's author spells out the names of the files that are meant.
    The names `of_code` have been found declared, so they mean no file.
    """
    steps = "\n".join(line for line in task.wanted.split("\n") if " already " not in line)
    odds = paths_named(steps, paths)[1]
    sure = [path for path in odds if odds[path] == 1 and kind_of(path) not in PROSE | SETTINGS]
    sure += [] if task.is_plan else [*_without_endings(steps, paths, of_code), *_settings_of_tools(steps, paths)]
    new = [path for path in dict.fromkeys(sure) if path not in steps and not is_known(path)][:MOST_SHORT_NAMES]
    parts = [Part(rendering.in_full(new), AN_ASIDE, list(map(file_key, new)), to_read=new)] if new else []
    return Section("", parts, "habit")


def _without_endings(text: str, paths: Collection[str], of_code: Container[str]) -> Iterator[str]:
    """Yield the only file whose name has the words of an identifier: `AdminsSettings` is `admin-settings.vue`.

    A long name that is written with its ending may also lack a letter.
    """
    names = {name: stems for name in identifiers(text) if name not in of_code and len(stems := _stems_of(name)) > 1}
    openings = {stems[0][:3] for stems in names.values()}
    likely = compress(paths, [base[:3].lower() in openings for base in bases_of(paths)]) if openings else ()
    bases = {path: path.rpartition("/")[2].partition(".") for path in likely if not is_test(path)}
    for name, stems in names.items():
        files = [path for path, (own, _, _) in bases.items() if _stems_of(own) == stems] or [
            path
            for path, (own, _, ending) in bases.items()
            if _lacks_a_letter(name, own) and f"{name}.{ending}" in text
        ]
        yield from files if len(files) == 1 else ()


def _lacks_a_letter(typed: str, name: str) -> bool:
    is_one_short = len(name) == len(typed) + 1 > SHORTEST_MISTYPED
    return is_one_short and any(name[:at] + name[at + 1 :] == typed for at in range(len(name)) if name[at].isalpha())


def _settings_of_tools(text: str, paths: Collection[str]) -> list[str]:
    """Return the hidden files at the top that are named after a word of the text, such as `.golangci.yml`."""
    words = {f".{word}" for word in split(text) if len(word) >= SHORTEST_TOOL}
    return [path for path in paths_beginning(".", paths) if "/" not in path and path.rpartition(".")[0] in words]


def _stems_of(name: str) -> Sequence[str]:
    return list(map(stem, split(name)))
