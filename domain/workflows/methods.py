"""The method that tasks of one kind share, for tasks that the user names and for kinds found by their first word."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from singularity.domain.base.errors import UsageError
from singularity.domain.handover.methods import title_words, words_after
from singularity.domain.handover.tuning import LIKELY
from singularity.domain.log.identity import digest, short
from singularity.domain.memory.workflow import Cue, Method, Workflow
from singularity.domain.records.record import Record
from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.words import STOP_WORDS, split, stem
from singularity.domain.workflows.practices import Tasks, practices_of, reads_of, tests_of
from singularity.domain.workflows.runs import records_of
from singularity.domain.workflows.tuning import FEWEST_FOR_A_KIND, FEWEST_TASKS, LATEST_TASKS, RENEWED, SELDOM, TESTED

MOST_KINDS = 3
MOST_UNLESS = 12


def method_asked_for(ids: Sequence[str], kind: str, records: Sequence[Record], subject: str) -> Workflow | None:
    """Return the method of the tasks that the user named, or None if they share no practice and nothing to read."""
    by_task: dict[str, dict[str, Record]] = defaultdict(dict)
    for record in (record for each in ids for record in records_of(each, records)):
        by_task[record.eval_task or record.id][record.id] = record
    tasks = sorted((list(own.values()) for own in by_task.values()), key=lambda task: (task[0].at, task[0].id))
    if len(tasks) < FEWEST_TASKS:
        raise UsageError("A method is what distinct tasks share. Name at least two, each with --task.")
    words = [word for word in split(kind) if word not in STOP_WORDS] if kind else _commonest_word(tasks)
    if not words:
        raise UsageError(
            'No word says what kind these tasks are. Give one that such tasks use, as in --kind "fix bug".'
        )
    return _method(words, tasks, records, subject, asked_for=True)


def methods_found(records: Sequence[Record], known: Sequence[Workflow], subject: str) -> Iterator[Workflow]:
    """Yield the methods that are new or have enough new tasks. A session's commits count as one task."""
    kinds: dict[str, dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
    wording: dict[str, str] = {}
    for record in (record for record in records if record.stretches):
        for word in _opening_words(record):
            wording[stem(word)] = min(word, wording.get(stem(word), word), key=len)
            kinds[stem(word)][record.eval_task or record.stretches[0].session].append(record)
    spoken_for = {cue.phrase for each in known if each.method and each.method.asked_for for cue in each.cues}
    learned = {each.id: each for each in known}
    for kind in sorted(kinds, key=lambda kind: (-len(kinds[kind]), kind))[:MOST_KINDS]:
        tasks = list(kinds[kind].values())[-LATEST_TASKS:]
        if kind in spoken_for or len(tasks) < FEWEST_FOR_A_KIND or _tested(tasks) < TESTED * len(tasks):
            continue
        method = _method([wording[kind]], tasks, records, subject, asked_for=False)
        if method and _says_more_than_where(method):
            before = learned[method.id].evidence if method.id in learned else ()
            if sum(task[0].id not in before for task in tasks) >= RENEWED * len(tasks):
                yield method


def with_method(workflows: Sequence[Workflow], method: Workflow) -> tuple[Workflow, ...]:
    """Return the workflows with this method added, in place of any method that shares a cue with it."""
    cues = {cue.phrase for cue in method.cues}
    return (*(w for w in workflows if not w.method or cues.isdisjoint(cue.phrase for cue in w.cues)), method)


def _method(
    words: Sequence[str], tasks: Tasks, records: Sequence[Record], subject: str, *, asked_for: bool
) -> Workflow | None:
    practices, steps = practices_of(tasks), reads_of(tasks)
    if not (practices or steps):
        return None
    stems = {stem(word): word for word in words}
    name = short(digest(subject, "method", *sorted(stems)))
    return Workflow(
        id=name,
        name=f'How "{" ".join(words)}" tasks are done here',
        blanks=(),
        steps=tuple(replace(step, id=short(digest(name, step.path))) for step in steps),
        cues=tuple(_cue(phrase, word, records) for phrase, word in stems.items()),
        words=(),
        changes=len(tasks),
        evidence=tuple(record.id for task in tasks for record in task),
        method=Method(practices=tuple(practices), unless=_unless(set(stems), tasks, records), asked_for=asked_for),
    )


def _cue(phrase: str, wording: str, records: Sequence[Record]) -> Cue:
    """Build a method's cue. A firing counts as right if the change came with a test."""
    outcomes = [bool(tests_of(r)) for r in records if any(phrase in title_words(text) for text in _texts(r))]
    right = sum(outcomes)
    return Cue(
        phrase=phrase,
        wording=wording,
        selects=True,
        right=right,
        wrong=len(outcomes) - right,
        precision=round(right / max(len(outcomes), 1), 2),
        evidence=(),
    )


def _unless(cues: set[str], tasks: Tasks, records: Sequence[Record]) -> tuple[str, ...]:
    """Return the words that cancel a cue: after them, code seldom changed with a test ("fix the lint errors")."""
    if 2 * _tested(tasks) < len(tasks):
        return ()
    turns = {(turn.task, turn.edited) for record in records for each in record.stretches for turn in each.turns}
    seen: Counter[str] = Counter()
    tested: Counter[str] = Counter()
    for text, paths in sorted([*turns, *((record.task, tuple(record.paths)) for record in records)]):
        words = words_after(cues, list(title_words(text)))
        seen.update(words)
        tested.update(words if {is_test(path) for path in paths} == {True, False} else ())
    others = [word for word in seen if seen[word] > FEWEST_TASKS and tested[word] <= SELDOM * seen[word]]
    return tuple(sorted(others, key=lambda word: (-seen[word], word))[:MOST_UNLESS])


def _says_more_than_where(method: Workflow) -> bool:
    """Return whether the method says more than where tests go, which any agent finds out alone."""
    practices = method.method.practices if method.method else ()
    shown = any(step.share >= LIKELY and step.count >= FEWEST_FOR_A_KIND - 1 for step in method.steps)
    return shown or any(each.about in ("red", "slip") for each in practices)


def _tested(tasks: Tasks) -> int:
    return sum(any(map(tests_of, task)) for task in tasks)


def _texts(record: Record) -> list[str]:
    return [record.task, *(ask.text for ask in record.asks)]


def _opening_words(record: Record) -> list[str]:
    return [word for word in split(record.task)[:1] if word not in STOP_WORDS and not word.isdigit()]


def _commonest_word(tasks: Tasks) -> list[str]:
    """Return a list of the commonest word in the tasks' titles, if most have it. A tie goes to the earliest."""
    titles = [
        {stem: word for r in task for text in _texts(r) for stem, word in title_words(text).items()} for task in tasks
    ]
    counts = Counter(word for title in titles for word in title)
    usual = [word for word, count in counts.most_common(1) if 2 * count > len(tasks)]
    return [min((title[word] for title in titles if word in title), key=len) for word in usual]
