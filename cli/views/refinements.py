"""What a model did, and what it cost."""

from collections.abc import Iterator

from singularity.cli.services.refine import Refinement
from singularity.cli.services.versions import figures
from singularity.cli.views.records import dropped_line
from singularity.domain.text.quoting import counted


def refinement_lines(done: Refinement) -> Iterator[str]:
    for record, annotation in done.annotations.items():
        parts = {"step": annotation.steps, "landmark": annotation.landmarks, "lesson": annotation.lessons}
        held = ", ".join(counted(len(each), noun) for noun, each in parts.items())
        yield f"Annotated {record}: {annotation.kind or 'no kind'}; {held}."
    for edit in done.edits:
        yield f"Proposed for {edit.workflow}, {edit.what}: {': '.join(filter(None, (edit.target, edit.value)))}"
    yield from map(dropped_line, done.dropped)
    for each in done.verdicts:
        yield (
            f'{"Accepted" if each.accepted else "Rejected"} by the policy "{each.policy}". '
            f"In replay: {figures(each.candidate_figures)}, against {figures(each.current_figures)}."
        )
    if done.calls:
        yield f"{counted(done.calls, 'model call')}, ${done.dollars:.2f}."
    elif not done.failure:
        yield "There was nothing to ask a model."
