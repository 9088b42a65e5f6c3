from pathlib import Path
from tempfile import TemporaryDirectory

from singularity.cli.options import HomeFolder, Json
from singularity.cli.output import TERMINAL, report

TASK = "Add a parquet exporter"


def demo(
    as_json: Json = False,
    home: HomeFolder = None,  # taken as by every command, though the demo has a home of its own
) -> None:
    """Learn from a small made-up repository, and show a hand-over. Your own memory is not touched.

    Example: singularity demo
    """
    from singularity.cli.demo.project import make_project
    from singularity.cli.locating import checkout_at
    from singularity.cli.services.find_sessions import Source
    from singularity.cli.services.learn import LATEST_COMMITS, learn
    from singularity.cli.services.recall import preview
    from singularity.cli.views.learning import describe
    from singularity.cli.wiring import open_store

    with TemporaryDirectory(prefix="singularity-demo-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        repo, scratch = folder / "reports", folder / "home"
        sources = [Source(transcript, str(repo)) for transcript in make_project(repo, folder / "transcripts")]
        with open_store(scratch, TERMINAL, writing=True) as store:
            done = learn(store, checkout_at(repo), commits=LATEST_COMMITS, sources=sources)
        hand_over = preview(TASK, scratch, repo, progress=TERMINAL).document
    lines = [
        "A small made-up repository, with its history and some agent sessions:",
        *("", "$ singularity learn --history --past", *describe(done)),
        *("", f'$ singularity recall "{TASK}"', *str(hand_over["text"]).split("\n")),
        *("", "Now try those two commands in a repository of your own."),
    ]
    report(as_json, {"task": TASK, "learned": done} | hand_over, lines)
