"""Previewing a hand-over. It runs the code that hooks run, on the same recall file."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.process import lines
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home import Home
from singularity.adapters.instructions import instructions_in
from singularity.adapters.recall_files import open_shelf, subject_of
from singularity.cli.jobs.lexicons import has_own_lexicon
from singularity.cli.locating import checkout_at
from singularity.cli.output import tell
from singularity.domain.errors import NOTHING_LEARNED, SingularityError, UsageError
from singularity.domain.moment import Options
from singularity.domain.notes.pitfalls import opening_notes
from singularity.domain.recall.fitting import Section, fit, notes, places_in
from singularity.domain.recall.handover import hand_over
from singularity.domain.recall.knowledge import Knowledge
from singularity.domain.recall.shelf import Shelf
from singularity.domain.recall.splitting import paginate
from singularity.domain.recall.task import LONGEST_TASK, Task

if TYPE_CHECKING:
    from singularity.adapters.model import CappedModel

CHECK = "Check: "


def preview(
    task: str,
    home: Path | None,
    repo: Path | None,
    *,
    memory_at: str | None = None,
    code_at: str | None = None,
    by: str = "cues",
    parts: int = 1,
    draft: bool = False,
) -> dict[str, object]:
    """The document that `recall --json` prints."""
    checkout = _checkout_for(task, repo)
    tree = GitTree(checkout.root, _commit(checkout, code_at) if code_at else "")
    with _shelf(home, checkout, memory_at) as shelf:
        if shelf is None:
            tell(NOTHING_LEARNED)
            return {"text": "", "workflows": [], "check": "", "places": []}
        knowledge = Knowledge(shelf)
        options = Options(by, parts, draft)
        if options.calls:
            sections, remarks = _advised(task, knowledge, tree, options, Home(home), checkout)
        else:
            sections, remarks = hand_over(task, knowledge, tree, by=by), []
        if any(part.text for section in sections for part in section.parts):
            sections.insert(
                -1, notes(opening_notes(shelf.shaped("calls").pitfalls, (), instructions_in(checkout.root)))
            )
        pages, kept = paginate(sections, parts)
        names = {workflow.id: workflow.name for workflow in knowledge.workflows}
    checks = (part.text for section in kept for part in section.parts if part.text.startswith(CHECK))
    return {
        "text": "\n\n".join(page.text for page in pages),
        "workflows": [{"id": s.workflow, "name": names[s.workflow], "values": s.values} for s in kept if s.workflow],
        "check": next(checks, "").removeprefix(CHECK).partition("   (rewrites ")[0],
        "places": places_in(kept),
        **({"parts": [page.text for page in pages if page.text]} if parts > 1 else {}),
        **({"remarks": remarks} if options.calls else {}),
    }


def preview_route(task: str, home: Path | None, repo: Path | None, *, with_model: bool) -> dict[str, object]:
    """The document that `handover --json` prints. Like the hook, it asks a model if the user has consented."""
    from singularity.adapters.model import model_for
    from singularity.domain.routes.choosing import route_for
    from singularity.domain.routes.handover import route_sections

    checkout, settings = _checkout_for(task, repo), Home(home)
    with _shelf(home, checkout, None) as shelf:
        if not (shelf and (kinds := shelf.shaped("kinds"))):
            tell("There are no routes here yet. Start with `singularity memory build`.")
            return {"text": "", "kind": None, "steps": [], "places": [], "remarks": []}
        model = model_for(settings, subject_of(settings, checkout) or "")
        remarks: list[str] = []
        route = route_for(Task(task), kinds, model if with_model or settings.may_use_model else None, remarks.append)
        text, kept = fit(route_sections(route, shelf, GitTree(checkout.root)) if route else [])
    return {
        "text": text,
        "kind": {"id": route.kind.id, "name": route.kind.name} if route else None,
        "steps": [step.name for step in route.steps] if route else [],
        "places": places_in(kept),
        "remarks": remarks + _cost_of(model),
    }


def _checkout_for(task: str, repo: Path | None) -> Checkout:
    if not task.strip():
        raise UsageError('The task is empty. Say what is to be done, such as "Add a parquet exporter".')
    if len(task) > LONGEST_TASK:
        tell(f"Only the first {LONGEST_TASK:,} characters of the task are read.")
    return checkout_at(repo)


def _cost_of(model: "CappedModel") -> list[str]:
    return [f"Asking the model cost ${model.dollars:.2f}."] if model.calls else []


def _advised(
    task: str, knowledge: Knowledge, tree: GitTree, options: Options, home: Home, checkout: Checkout
) -> tuple[list[Section], list[str]]:
    """With a model's help; and what failed, what was refused and what it cost."""
    from singularity.adapters.model import model_for
    from singularity.domain.advice.adviser import Adviser

    model = model_for(home, subject_of(home, checkout) or "")
    adviser = Adviser(model, task, knowledge.workflows, tree)
    picks = adviser.picks() if options.by == "model" else None
    sections = hand_over(task, knowledge, tree, by=options.picker, picks=picks)
    if options.draft:
        sections = adviser.drafted(sections)
    return sections, adviser.remarks + _cost_of(model)


@contextmanager
def _shelf(home: Path | None, checkout: Checkout, memory_at: str | None) -> Iterator[Shelf | None]:
    subject = None if memory_at else subject_of(Home(home), checkout)
    shelf = open_shelf(Home(home), subject) if subject else None
    if shelf and not (shelf.is_intact() and has_own_lexicon(shelf)):
        shelf.close()
        shelf = None
    if shelf := shelf or _from_the_log(home, checkout, memory_at):
        with closing(shelf):
            yield shelf
    else:
        yield None


def _from_the_log(home: Path | None, checkout: Checkout, memory_at: str | None) -> Shelf | None:
    """For the past, and for when the cache is gone."""
    from singularity.cli.jobs.publishing import publish, shelf_at
    from singularity.cli.wiring import known_subject, open_store, open_subject

    if memory_at:
        with open_subject(home, Path(checkout.root)) as subject:
            return shelf_at(subject, memory_at)
    if not Home(home).exists:
        return None
    with open_store(home) as store:
        if not (known := known_subject(store, checkout)):
            return None
        publish(known)
        return open_shelf(store.home, known.id)


def _commit(checkout: Checkout, revision: str) -> str:
    if not (found := lines(checkout.root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")):
        raise SingularityError(f"'{revision}' is no commit of this repository.")
    return found[-1]
