"""What an audit found."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from singularity.cli.output import table, when
from singularity.cli.services.audit import Audited, Integrity
from singularity.cli.views.damage import event_lines, loss_lines
from singularity.domain.log.events import Figures
from singularity.domain.log.identity import short
from singularity.domain.memory.revisions import MENDED, SHARED
from singularity.domain.refine.auditing import Judgement, Outcome
from singularity.domain.text.quoting import counted
from singularity.projections.audit import AuditFinding

HEADING = ("Candidate", "Judged", "From", "Policy", "Verdict", "Audit")
WORDS: dict[Outcome, tuple[str, str]] = {  # in a row, and after a count
    "holds": ("holds", "judged the same"),
    "differs": ("DIFFERS", "judged differently"),
    "erased": ("its evidence is erased or lost", "with erased evidence"),
    "decided": ("your decision, with no replay", "decided with no replay"),
    "elsewhere": ("its evidence is in another home", "with evidence in another home"),
}
DECIDED_BY_OTHERS = {SHARED: "your team's version, with no replay", MENDED: "made after damage, with no replay"}


def audit_document(audited: Sequence[Audited], integrity: Integrity) -> dict[str, object]:
    counts = _counts(audited)
    return {
        "ok": not (counts["differs"] or integrity.events or integrity.blobs),
        "damaged_events": [{"position": position, "tag": tag} for position, tag in integrity.events.items()],
        "damaged_blobs": integrity.blobs,
        "set_aside": integrity.set_aside,
        "counts": {outcome: counts[outcome] for outcome in WORDS},
        "candidates": [{"subject": each.subject} | asdict(found) for each in audited for found in each.findings],
    }


def audit_lines(audited: Sequence[Audited]) -> Iterator[str]:
    for each in (each for each in audited if each.findings):
        heading, *rows = table([HEADING, *map(_row, each.findings)])
        yield from (each.name, heading)
        for row, finding in zip(rows, each.findings, strict=True):
            yield from (row, *(f"  {line}" for line in _both_verdicts(finding)))
        yield ""
    counts = _counts(audited)
    tally = ", ".join(f"{counts[outcome]} {words}" for outcome, (_, words) in WORDS.items() if counts[outcome])
    yield f"{counted(counts.total(), 'candidate')}: {tally}." if counts else "No candidate yet."
    findings = [finding for each in audited for finding in each.findings]
    if changed := sum(finding.code_changed for finding in findings):
        yield f"The judging code has changed since {counted(changed, 'verdict')}: there, figures may differ."
    if any(finding.outcome == "differs" and not finding.code_changed for finding in findings):
        yield "The same code should have given the same verdict: the log was altered, or Singularity is at fault."


def integrity_lines(integrity: Integrity) -> Iterator[str]:
    if integrity.events:
        yield f"DAMAGED: {counted(len(integrity.events), 'event')}."
        yield from event_lines(integrity.events)
        yield "Restore a backup, or go on without what is damaged: `singularity rebuild --skip-damaged`."
    if integrity.blobs:
        yield f"DAMAGED: {counted(len(integrity.blobs), 'text')}. `singularity learn` mends what it can."
        yield from loss_lines(integrity.blobs)
    if integrity.set_aside:
        yield f"Memory goes on without {counted(len(integrity.set_aside), 'damaged text')}:"
        yield from loss_lines(integrity.set_aside)


def _counts(audited: Sequence[Audited]) -> Counter[Outcome]:
    return Counter(finding.outcome for each in audited for finding in each.findings)


def _row(finding: AuditFinding) -> tuple[str, ...]:
    verdict = f"version {finding.version}" if finding.logged.accepted else "rejected"
    found = DECIDED_BY_OTHERS.get(finding.policy, WORDS[finding.outcome][0])
    return short(finding.candidate), when(finding.at), finding.origin, finding.policy, verdict, found


def _both_verdicts(finding: AuditFinding) -> Iterator[str]:
    if finding.again and (finding.code_changed or finding.outcome == "differs"):
        yield f"then: {_judgement(finding.logged)}"
        yield f"now:  {_judgement(finding.again)}"
        if finding.again.window != finding.logged.window:
            yield "Other records were replayed."
    elif finding.outcome == "differs":
        yield "This program knows no such policy. If a newer one wrote the verdict, upgrade."


def _judgement(found: Judgement) -> str:
    replayed = f"{_figures(found.candidate_figures)}, against {_figures(found.current_figures)}"
    verdict = "accepted" if found.accepted else "rejected"
    return f"{verdict} by judge {found.judge}, over {counted(len(found.window), 'record')}: {replayed}"


def _figures(found: Figures) -> str:
    return f"{found.right} right, {found.wrong} wrong, {found.missed} missed"
