from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report


def stats(as_json: Json = False, home: HomeFolder = None, repo: Repo = None) -> None:
    """Show live use: hand-overs given, places then edited, pitfalls avoided or repeated.

    With "holdout": 0.1 in the config, a tenth of sessions get no memory, and are compared with the rest.

    Example: singularity stats
    """
    from singularity.cli.services.learn import log_hand_overs
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.stats import stats_lines
    from singularity.domain.evaluation.stats.totals import stats_of
    from singularity.projections.live_use import every_hand_over, live_sessions, pitfalls_known_to

    with open_subject(home, repo, TERMINAL, writing=True) as subject:
        store = subject.store
        log_hand_overs(store)
        given = every_hand_over(store.log.read(), subject.id, subject.history)
        sessions = live_sessions(given, subject.history, store.blobs)
        found = stats_of(sessions, pitfalls_known_to(sessions, store.blobs))
    report(as_json, found, stats_lines(found, store.home))
