from singularity.cli.options import HomeFolder, Json
from singularity.cli.output import counted, report


def rebuild(as_json: Json = False, home: HomeFolder = None) -> None:
    """Make every projection again from the log. It needs no repository and no transcript.

    Example: singularity rebuild
    """
    from singularity.adapters.git.checkout import find_checkout
    from singularity.cli.jobs.publishing import rebuild_all

    subjects = rebuild_all(home, find_checkout("."))
    report(as_json, {"subjects": subjects}, f"Rebuilt the projections of {counted(len(subjects), 'subject')}.")
