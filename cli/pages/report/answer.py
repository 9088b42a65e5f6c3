"""The words of the answer that each repository opens on: how often memory was right, and what it may have saved."""

from singularity.cli.pages.report import Document
from singularity.domain.evaluation.backtest.result import Backtest, Share
from singularity.domain.evaluation.stats.answer import Accuracy, Savings, accuracy_of, savings_of
from singularity.domain.evaluation.stats.totals import Stats
from singularity.domain.text.quoting import counted

SAVED_BY = {
    "files": "Right files that no prompt named",
    "omissions": "Omissions that were then mended",
    "pitfalls": "Pitfalls that were avoided",
    "lookups": "Look-ups of a file it had named",
    "routines": "Calls that a routine could spare",
    "failures": "Failures that it had foretold",
}
NAMED_BY = {"workflow": "Steps of a workflow", "lead": "Likely files for a task", "route": "Steps of a route"}
FEW_FILES = 30  # below which chance has a large part in a share


def answer_document(stats: Stats, backtest: Backtest | None) -> Document:
    accuracy, savings = accuracy_of(stats, backtest), savings_of(stats, backtest)
    unknown = "`singularity backtest` replays past work to find out. Then make this report again."
    no_sessions = "That is counted in agents’ sessions. `singularity setup` gives them memory."
    if stats.unlearned:
        unknown = no_sessions = f"`singularity learn` reads what came of {counted(stats.unlearned, 'session')}."
    return {
        "right": _right(accuracy, stats) if accuracy else _card("", "Not known yet.", [], unknown),
        "saved": _saved(savings) if savings else _card("", "Not known yet.", [], no_sessions),
    }


def _right(accuracy: Accuracy, stats: Stats) -> Document:
    figure = f"{accuracy.rate:.0%}"
    if files := accuracy.files:
        shares = {NAMED_BY[source]: share for source, share in stats.by_source.items()}
        shares |= {"Hints after an edit": stats.hints, "Omissions in a review": stats.reviews}
        lead = f"Of {counted(files.of, 'file')} that it told agents to change, they changed {files.count:,}."
        few = "That is few, so chance has a large part in it." if files.of < FEW_FILES else ""
        return _card(figure, lead, [(name, _of(share)) for name, share in shares.items() if share.of], few)
    noun = "commit" if accuracy.basis == "replayed commits" else "session"
    used = "edited" if noun == "commit" else "opened or edited"
    lead = f"That share of the files that it named were {used}, in a replay of {counted(accuracy.tasks, noun)}."
    rows = [] if accuracy.answered is None else [("Tasks that it answered", f"{accuracy.answered:.0%}")]
    return _card(figure, lead, rows, "From the backtest, since no live session has an outcome yet.")


def _saved(savings: Savings) -> Document:
    rows = [(SAVED_BY[name], f"{turns:,}") for name, turns in savings.turns.items()]
    sessions = counted(savings.sessions, "session" if savings.basis == "live sessions" else "replayed session")
    remarks = ["The agent might have done as well alone."]
    if savings.in_vain:
        remarks.append(f"{counted(savings.in_vain, 'file')} named in vain may have cost turns.")
    if (measured := savings.measured) and measured.interval:
        low, high = measured.interval
        remarks.append(
            f"Measured against the holdout, a session’s tool calls changed by {measured.change:+.0%} "
            f"(95% interval: {low:+.0%} to {high:+.0%})."
        )
    figure = f"Up to {savings.at_most:,}" if savings.at_most else "None"
    return _card(figure, f"In {sessions}, counting one turn for each of these.", rows, " ".join(remarks))


def _card(figure: str, lead: str, rows: list[tuple[str, str]], remark: str) -> Document:
    return {"figure": figure, "lead": lead, "rows": rows, "remark": remark}


def _of(share: Share) -> str:
    return f"{share.count:,} of {share.of:,}"
