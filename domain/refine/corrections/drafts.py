"""A workflow or routine as the user edits it, and the correction that their edit amounts to."""

import re
from collections.abc import Container, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import asdict, replace

from singularity.domain.habits.evidence import id_for
from singularity.domain.memory.corrections import Correction
from singularity.domain.memory.habits import Routine
from singularity.domain.memory.workflow import Workflow
from singularity.domain.notes.routines import LONGEST_COMMAND, LONGEST_NAME
from singularity.domain.refine.corrections.applying import is_the_users, written_step
from singularity.domain.refine.editing.editor import phrase_of
from singularity.domain.sessions.safety import destroys_or_bypasses, is_local
from singularity.domain.text import command_lines
from singularity.domain.text.quoting import hides_text
from singularity.domain.text.redaction import redact, redact_command
from singularity.domain.text.requests import telling_words
from singularity.domain.text.spelling import BLANK

RUN = "run "
MOST_ENTRIES = 100  # of one list
_FILE_STEP = re.compile(r"(?:edit|create|read) (?![/~\\]|[A-Za-z]:|(?:.*/)?\.\.(?:/|$))\S.*")


class Draft(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The keys of the TOML. One that is left out stays as it was."""

    name: str | None = None
    cues: tuple[str, ...] | None = None
    steps: tuple[str, ...] | None = None
    check: tuple[str, ...] | None = None


class DraftError(ValueError):
    """A draft cannot be used. `where` is the value or the key at fault, by which its line is found."""

    def __init__(self, problem: str, where: str) -> None:
        super().__init__(problem)
        self.where = where


def draft_of(item: Workflow | Routine) -> Draft:
    if isinstance(item, Routine):
        return Draft(name=item.name, cues=item.cues, steps=(*item.files, *(RUN + each for each in item.commands)))
    return Draft(
        name=item.name,
        cues=tuple(cue.wording for cue in item.cues if cue.selects),
        steps=tuple(dict.fromkeys(map(written_step, item.steps))),
        check=item.check.commands if item.check else (),
    )


def new_routine(draft: Draft, taken: Container[str]) -> Routine:
    """Return the routine that a draft describes, under an id that is not `taken`."""
    for key in ("name", "cues", "steps"):
        _require(getattr(draft, key), f"`{key}` is missing or empty", key)
    ids = (id_for("written", draft.name or "", str(attempt)) for attempt in count())
    empty = Routine(id=next(each for each in ids if each not in taken), cues=(), commands=(), sessions=0)
    return _routine(empty, _filled(draft, draft_of(empty)))


def correction_for(item: Workflow | Routine, draft: Draft, earlier: Correction) -> Correction | None:
    """Return the `earlier` correction with what the draft changes of the item in use, or None if that is nothing."""
    shown = draft_of(item)
    if (draft := _filled(draft, shown)) == shown:
        return None
    if isinstance(item, Routine):
        return Correction(routine=_routine(item, draft))
    _check_workflow(item, shown, draft)
    gone_steps, new_steps = _differences(shown.steps, draft.steps)
    gone_cues, new_cues = _differences(shown.cues, draft.cues)
    phrases = [cue.phrase for cue in item.cues if cue.wording in gone_cues]
    correction = Correction(
        name=earlier.name if draft.name == shown.name else draft.name or "",
        dropped_steps=_updated(earlier.dropped_steps, gone_steps, without=new_steps),
        added_steps=_updated(earlier.added_steps, new_steps, without=gone_steps),
        dropped_cues=_updated(earlier.dropped_cues, phrases, without=()),
        added_cues=_updated(earlier.added_cues, new_cues, without=gone_cues),
        commands=earlier.commands if draft.check == shown.check else draft.check,
    )
    return None if correction == earlier else correction


def _filled(draft: Draft, shown: Draft) -> Draft:
    """Return the draft with the keys that it leaves out, after checking the text that is new in it."""
    given = {key: value for key, value in asdict(draft).items() if value is not None}
    for key, value in given.items():
        texts, known = ([value], [shown.name]) if isinstance(value, str) else (value, getattr(shown, key) or ())
        _require(len(texts) <= MOST_ENTRIES, f"`{key}` has more than {MOST_ENTRIES} entries", key)
        longest = {"steps": LONGEST_COMMAND, "check": command_lines.LONGEST_COMMAND}.get(key, LONGEST_NAME)
        for text in (each for each in texts if each not in known):
            _require(text.strip(), f"`{key}` has an empty text", key)
            _require(len(text) <= longest, f"this is longer than {longest} characters", text)
            _require(not hides_text(text), "this has a line break or an invisible character", text)
            is_a_command = key == "check" or (key == "steps" and text.startswith(RUN))
            clean = redact_command(text) if is_a_command else redact(text)
            _require(
                clean.split() == text.split(), "this seems to hold a secret. Name a variable, such as $TOKEN", text
            )
        given[key] = value.strip() if isinstance(value, str) else tuple(dict.fromkeys(each.strip() for each in value))
    return replace(shown, **given)


def _routine(routine: Routine, draft: Draft) -> Routine:
    steps = [*(draft.steps or ()), *(RUN + each for each in draft.check or ())]
    _require(steps, "no step is left. `singularity retire` stops its use", "steps")
    files, commands = list[str](), list[str]()
    for step in steps:
        if step.startswith(RUN):
            commands.append(command := step.removeprefix(RUN).strip())
            _require(not destroys_or_bypasses(command), "this destroys or bypasses, so it is never given", command)
        else:
            _require_a_file_step(step)
            _require(not commands, "the files come before the commands", step)
            files.append(step)
    for cue in draft.cues or ():
        _require(telling_words(BLANK.sub(" ", cue)), "this cue has no word that tells a request", cue)
    begins_alike = commands[:1] == list(routine.commands[:1])
    return replace(
        routine,
        name=draft.name or "",
        cues=draft.cues or (),
        files=tuple(files),
        commands=tuple(commands),
        opening=routine.opening if begins_alike else "",
        with_edits=routine.with_edits or (bool(files) and not routine.commits),
        is_written=True,
    )


def _check_workflow(workflow: Workflow, shown: Draft, draft: Draft) -> None:
    labels = {each.label for each in workflow.blanks}
    (_, steps), (_, cues) = _differences(shown.steps, draft.steps), _differences(shown.cues, draft.cues)
    for step in steps:
        _require(not step.startswith(RUN), "a workflow's commands belong under `check`", step)
        _require_a_file_step(step)
    for cue in cues:
        words = phrase_of(BLANK.sub(" ", cue), workflow)[1]
        _require(telling_words(words), "this cue has no word that tells a task", cue)
    for text in (*steps, *cues):
        _require(labels.issuperset(label for label, _ in BLANK.findall(text)), "the workflow has no such blank", text)
    for command in _differences(shown.check, draft.check)[1]:
        _require(is_local(command), "a check may not destroy, bypass, push or publish", command)
    learned = [written_step(step) for step in workflow.steps if step.required and not is_the_users(step)]
    is_left = not learned or any(step in (draft.steps or ()) for step in learned)
    _require(is_left, "no required step that was learned is left. Retire it, and use `workflows add`", "steps")


def _require_a_file_step(step: str) -> None:
    problem = "a step is `edit`, `create` or `read` with a path inside the repository, or `run` with a command"
    _require(_FILE_STEP.fullmatch(step), problem, step)


def _differences(before: Sequence[str] | None, after: Sequence[str] | None) -> tuple[list[str], list[str]]:
    """Return what went, and what came."""
    before, after = before or (), after or ()
    return [each for each in before if each not in after], [each for each in after if each not in before]


def _updated(texts: Sequence[str], more: Sequence[str], *, without: Container[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for each in (*texts, *more) if each not in without))


def _require(condition: object, problem: str, where: str) -> None:
    if not condition:
        raise DraftError(problem, where)
