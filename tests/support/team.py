"""Looking at a team's members and at its server."""

from singularity.adapters.store.team import table_of
from support.postgres import query
from support.work import TASK

EVENTS, BLOBS = table_of("default", "events"), table_of("default", "blobs")


def memory_of(user):
    shown = user.json("workflows", "show")
    return shown["workflows"], shown["records"], user.json("recall", TASK)["workflows"]


def settle(*users):
    """Until a whole turn moves nothing."""
    for _ in range(4):
        if not sum(done["received"] + done["sent"] for done in [user.json("sync") for user in users]):
            return
    raise AssertionError("They never stop answering each other.")


def on_the_server(database, text):
    rows = query(database, f"SELECT data FROM {BLOBS} UNION ALL SELECT state FROM {EVENTS}")
    return [data for (data,) in rows if text.lower().encode() in data.lower()]
