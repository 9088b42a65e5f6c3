"""An experiment: a model's finished edits in place of a hand-over's steps. They are checked, and never applied."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from singularity.domain.handover.rendering import LONGEST_PATH, path_of
from singularity.domain.handover.size_limit import Part, Section, size_of
from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.llm.port import LONGEST_TASK, Answer
from singularity.domain.llm.replies import ClaimRejected, require
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import quotable
from singularity.domain.text.spelling import BLANK, fill

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Workflow

Edit = Mapping[str, Any]

AROUND, LONGEST_EXCERPT = 12, 120  # lines
LONGEST_DRAFT = 7_000  # bytes, which leaves one hook room for the rest
CAUTION = "A model drafted the edits in fences. They are not applied and not tested: read each before you use it."


class _Step:
    """A step of the hand-over, which can be drafted if it has `files`. A path with an unfilled blank is not one."""

    def __init__(self, section: Section, part: Part, workflow: Workflow) -> None:
        self.section, self.part, self.creates = section, part, not part.locations
        creations = _creations(section, part, workflow) if self.creates else {}
        self.examples = list(filter(None, creations.values()))
        self.files = list(dict.fromkeys(location.path for location in part.locations))
        self.files += [path for path in creations if not BLANK.search(path)]


class Draft:
    def __init__(self, sections: Sequence[Section], workflows: Sequence[Workflow], tree: Tree) -> None:
        known = {workflow.id: workflow for workflow in workflows}
        self._sections, self._tree = sections, tree
        steps = (
            _Step(section, part, known[section.workflow])
            for section in sections
            for part in section.parts
            if section.workflow and part.numbered
        )
        self.steps = dict(enumerate((step for step in steps if step.files), 1))

    def material(self, task: str) -> dict[str, object]:
        workflows: dict[str, list[dict[str, object]]] = {}
        for number, step in self.steps.items():
            described = {"step": number, "says": step.part.text, "files": step.files, "create": step.creates}
            workflows.setdefault(step.section.heading, []).append(described)
        listed = [{"workflow": heading, "steps": steps} for heading, steps in workflows.items()]
        return {"task": task[:LONGEST_TASK], "workflows": listed, "excerpts": list(self._excerpts())}

    def merged(self, answer: Answer) -> tuple[list[Section], list[str]]:
        """Return the sections with the draft in them, and the refusals.

        A step is replaced only if all its edits hold.
        """
        by_step: dict[int, list[Edit]] = {}
        for edit in answer["edits"]:
            by_step.setdefault(edit["step"], []).append(edit)
        drafted: dict[int, str] = {}  # by the `id` of the part that it replaces
        texts: dict[str, str] = {}  # as the edits so far would leave them
        refusals = []
        for number, edits in sorted(by_step.items()):
            try:
                require(number in self.steps, "there is no such step")
                step = self.steps[number]
                after, words = self._tried(step, edits, texts), "\n".join(map(_worded, edits))
                size = size_of("".join([words, *drafted.values()]))
                require(size <= LONGEST_DRAFT, "the hand-over has no room for it")
                texts, drafted[id(step.part)] = after, words
            except ClaimRejected as reason:
                refusals.append(f"The draft for {plain(edits[0]['path'], LONGEST_PATH)} was refused: {reason}.")
        return [_with(drafted, section) for section in self._sections], refusals

    def _tried(self, step: _Step, edits: Sequence[Edit], texts: Mapping[str, str]) -> dict[str, str]:
        after = dict(texts)
        require({edit["path"] for edit in edits} == set(step.files), "its files are not the step's")
        for path, old, new in ((edit["path"], edit["old"], edit["new"]) for edit in edits):
            require(all(char.isprintable() or char in "\n\t" for char in old + new), "it holds control characters")
            if step.creates:
                require(not old and path not in after, "a file to create has no text to replace")
                after[path] = new
                continue
            today = self._text(path)
            require(old and old in today, "its text to replace is missing")
            require(today.find(old) == today.rfind(old), "its text to replace is ambiguous")
            require(after.setdefault(path, today).count(old) == 1, "it overlaps another edit")
            require(old != new, "it changes nothing")
            after[path] = after[path].replace(old, new)
        return after

    def _excerpts(self) -> Iterator[dict[str, object]]:
        """Yield the lines around each place, and the start of each file that a new one is to resemble."""
        wanted: dict[str, set[int]] = {}
        for step in self.steps.values():
            for location in step.part.locations:
                first = max(location.start - 1 - AROUND, 0)
                wanted.setdefault(location.path, set()).update(range(first, location.end + AROUND)[:LONGEST_EXCERPT])
            for example in step.examples:
                wanted.setdefault(example, set()).update(range(LONGEST_EXCERPT))
        for path, numbers in wanted.items():
            lines = self._text(path).split("\n")
            starts = sorted(at for at in numbers if at - 1 not in numbers)
            ends = sorted(at + 1 for at in numbers if at + 1 not in numbers)
            for start, end in zip(starts, ends, strict=True):
                if text := "\n".join(quotable(path, lines, at) for at in range(start, min(end, len(lines)))):
                    yield {"path": path, "from_line": start + 1, "text": text}

    def _text(self, path: str) -> str:
        return (self._tree.text(path) or "").replace("\r\n", "\n")


def _creations(section: Section, part: Part, workflow: Workflow) -> dict[str, str]:
    """Return the files that the part says to create, each with the latest one like it."""
    steps = (step for step in workflow.steps if step.action == "create")
    filled = ((fill(step.path, values), step.example) for step in steps for values in section.values)
    return {path: example for path, example in filled if f" {path_of(path)} " in part.text}


def _with(drafted: Mapping[int, str], section: Section) -> Section:
    if not any(id(part) in drafted for part in section.parts):
        return section
    parts = [part._replace(text=drafted.get(id(part), part.text)) for part in section.parts]
    return section._replace(heading=f"{section.heading}\n{CAUTION}", parts=parts, is_draft=True)


def _worded(edit: Edit) -> str:
    path = path_of(edit["path"])
    if not edit["old"]:
        return f"Create {path}:\n{_fenced(edit['new'])}"
    return f"In {path}, replace\n{_fenced(edit['old'])}\nwith\n{_fenced(edit['new'])}"


def _fenced(code: str) -> str:
    """Wrap code in a fence that it cannot close, so that none of it reads as our words."""
    fence = "```"
    while fence in code:
        fence += "`"
    return f"{fence}\n{code}\n{fence}"
