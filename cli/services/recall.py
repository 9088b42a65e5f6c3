"""Previewing a hand-over. It runs the code that hooks run, on the same recall file."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from singularity.adapters.cache.recall_files import machine_pitfalls, open_recall_file, subject_of
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.process import lines
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.home import Home
from singularity.adapters.hooks.instructions import instructions_in
from singularity.adapters.hooks.skills import skills_in
from singularity.cli.locating import checkout_at, refusal_of
from singularity.cli.progress import SILENT, Progress
from singularity.cli.services.lexicon import has_own_lexicon
from singularity.domain.base.errors import NOTHING_LEARNED, SingularityError, UsageError
from singularity.domain.base.section_file import SectionFile
from singularity.domain.handover.explaining import explanation, reason_for_silence
from singularity.domain.handover.size_limit import fit, generated_in, places_in
from singularity.domain.handover.trace import Trace
from singularity.domain.live.moment import Options
from singularity.domain.live.new_session import NewSession
from singularity.domain.text.task import LONGEST_TASK, Task, shortened

if TYPE_CHECKING:
    from singularity.adapters.model import CappedModel

CHECK = "Check: "


class Preview(NamedTuple):
    document: dict[str, object]  # what `recall --json` prints
    silence: str  # why its text is empty, if it is
    explanation: list[str]


def preview(
    task: str,
    home: Path | None,
    repo: Path | None,
    options: Options | None = None,
    *,
    memory_at: str | None = None,
    code_at: str | None = None,
    agent: str | None = "claude",
    progress: Progress = SILENT,
) -> Preview:
    """Return what the prompt hook of a new session in `repo` would say. An unknown `agent` has read no instructions."""
    checkout, settings, options = _checkout_for(task, repo, progress), Home(home), options or Options()
    tree = GitTree(checkout.root, commit_named(checkout, code_at) if code_at else "")
    if settings.excludes(checkout):
        return _silent(f"{checkout.root} is excluded, so agents are told nothing there.")
    if not tree.paths and (refusal := refusal_of(checkout)):
        return _silent(refusal)
    with opened_recall_file(home, checkout, memory_at, progress) as section_file:
        if section_file is None:
            return _silent(NOTHING_LEARNED)
        model, trace = _model_for(settings, checkout) if options.calls else None, Trace()
        session = NewSession(
            section_file,
            tree,
            options=options,
            instructions=instructions_in(checkout.root, agent, str(repo or Path.cwd())) if agent else "",
            skills={} if code_at else skills_in(checkout.root),
            top=checkout.top_seen_from(str(repo or Path.cwd())),
            model=model,
            of_the_machine=() if memory_at else machine_pitfalls(settings, subject_of(settings, checkout)),
        )
        reply = session.reply_to(task, trace)
        names = {workflow.id: workflow.name for workflow in section_file.as_objects("workflows")}
        kept, pages = reply.sections, list(filter(None, (reply.text, reply.second_text)))
        texts = (part.text or part.in_a_skill for section in kept for part in section.parts)
        checks = (text for text in texts if text.startswith(CHECK))
        document: dict[str, object] = {
            "text": "\n\n".join(pages),
            "workflows": [
                {"id": s.workflow, "name": names[s.workflow], "values": s.values} for s in kept if s.workflow
            ],
            "check": next(checks, "").removeprefix(CHECK).partition("   (")[0],
            "places": places_in(kept),
            "generated": generated_in(kept),
            **({"parts": pages} if options.parts > 1 else {}),
            **({"remarks": trace.remarks + _cost_of(model)} if model else {}),
        }
        return Preview(document, "" if pages else reason_for_silence(trace), list(explanation(trace, kept)))


def preview_route(
    task: str, home: Path | None, repo: Path | None, progress: Progress, *, with_model: bool
) -> dict[str, object]:
    """Return the document that `handover --json` prints. Like the hook, ask a model if the user has consented."""
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.handover.route_evidence import by_evidence
    from singularity.domain.handover.route_selection import route_for
    from singularity.domain.handover.route_text import route_sections

    checkout, settings = _checkout_for(task, repo, progress), Home(home)
    with opened_recall_file(home, checkout, None, progress) as section_file:
        if not (section_file and (kinds := section_file.as_objects("kinds"))):
            progress.tell("There are no routes here yet. Start with `singularity memory build`.")
            return {"text": "", "kind": None, "steps": [], "places": [], "remarks": []}
        model = _model_for(settings, checkout)
        remarks: list[str] = []
        tree, chooser = GitTree(checkout.root), model if with_model or settings.may_use_model else None
        match = by_evidence(Task(task), RecallFile(section_file, tree), tree, kinds)
        route = route_for(Task(task), kinds, chooser, remarks.append, match)
        text, kept = fit(route_sections(route, section_file, tree) if route else [])
    return {
        "text": text,
        "kind": {"id": route.kind.id, "name": route.kind.name} if route else None,
        "steps": [step.name for step in route.steps] if route else [],
        "places": places_in(kept),
        "remarks": remarks + _cost_of(model),
    }


def _checkout_for(task: str, repo: Path | None, progress: Progress) -> Checkout:
    if not task.strip():
        raise UsageError('The task is empty. Say what is to be done, such as "Add a parquet exporter".')
    if len(shortened(task, len(task))) > LONGEST_TASK:
        progress.tell(f"Only the first and the last {LONGEST_TASK // 2:,} characters of the task are read.")
    return checkout_at(repo)


def _cost_of(model: "CappedModel") -> list[str]:
    return [f"Asking the model cost ${model.dollars:.2f}."] if model.calls else []


def _model_for(home: Home, checkout: Checkout) -> "CappedModel":
    from singularity.adapters.model import model_for

    return model_for(home, subject_of(home, checkout) or "")


def _silent(reason: str) -> Preview:
    return Preview({"text": "", "workflows": [], "check": "", "places": [], "generated": []}, reason, [reason])


@contextmanager
def opened_recall_file(
    home: Path | None, checkout: Checkout, memory_at: str | None, progress: Progress
) -> Iterator[SectionFile | None]:
    subject = None if memory_at else subject_of(Home(home), checkout)
    section_file = open_recall_file(Home(home), subject) if subject else None
    if section_file and not (section_file.is_intact() and has_own_lexicon(section_file)):
        section_file.close()
        section_file = None
    if section_file := section_file or _from_the_log(home, checkout, memory_at, progress):
        with closing(section_file):
            yield section_file
    else:
        yield None


def _from_the_log(
    home: Path | None, checkout: Checkout, memory_at: str | None, progress: Progress
) -> SectionFile | None:
    """Build the recall file from the log, for a point in the past or because the cache is gone."""
    from singularity.cli.services.publish import publish, recall_file_at
    from singularity.cli.services.subject import clean_after_upgrade, known_subject, open_subject
    from singularity.cli.wiring import open_store

    if memory_at:
        with open_subject(home, Path(checkout.root), progress) as subject:
            return recall_file_at(subject, memory_at)
    if not Home(home).exists:
        return None
    clean_after_upgrade(Home(home), progress)
    with open_store(home, progress) as store:
        if not (known := known_subject(store, checkout)):
            return None
        publish(known)
        return open_recall_file(store.home, known.id)


def commit_named(checkout: Checkout, revision: str) -> str:
    if not (found := lines(checkout.root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")):
        raise SingularityError(f"'{revision}' is no commit of this repository.")
    return found[-1]
