"""The entry point of hooks: `AGENT [--home DIR]`, with the payload on stdin.

It is a fresh process for every tool call, so it imports the standard library alone, and little of that. Whatever goes
wrong, it prints nothing and exits 0.
"""

from __future__ import annotations

import gc
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from singularity.adapters.agents.agent import Agent
    from singularity.adapters.git.checkout import Checkout
    from singularity.adapters.home import Home
    from singularity.domain.moment import Moment

LARGEST_PAYLOAD = 20_000_000  # bytes
BYTE_ORDER_MARK = "\ufeff"  # PowerShell puts one before what it pipes


def main() -> None:
    if os.environ.get("SINGULARITY_HOOKS", "").lower() == "off":
        return
    gc.disable()  # the process is too short for collecting to pay
    home = None
    try:
        from singularity.adapters import agents
        from singularity.adapters.home import Home
        from singularity.domain import quick_json

        agent = agents.load(sys.argv[1])
        payload = sys.stdin.buffer.read(LARGEST_PAYLOAD).decode(errors="replace").removeprefix(BYTE_ORDER_MARK)
        try:
            moment = agent.moment(quick_json.loads(payload))
        except (ValueError, RecursionError):
            return
        home = Home(sys.argv[3] if sys.argv[2:3] == ["--home"] else None)
        if moment and (words := _handle(moment, agent, home)):
            sys.stdout.write(agent.reply(moment, words))
    except Exception:
        if home:
            _note_failure(home)
    finally:
        gc.freeze()  # or Python would go through every object as it exits


def _handle(moment: Moment, agent: Agent, home: Home) -> str:
    from singularity.adapters import spool
    from singularity.adapters.git.checkout import find_checkout, native
    from singularity.adapters.surroundings import LiveSurroundings
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.replies import reply_to

    checkout = find_checkout(native(moment.cwd))
    if checkout and home.excludes(checkout):
        checkout = None
    if moment.kind == "session ended" and _queue(moment, home, checkout):
        _start_learner(home)
    if moment.kind == "session ended" or not checkout:
        return ""
    around = LiveSurroundings(home, checkout, agent, native(moment.transcript))
    if moment.kind == "session started":
        _queue(moment, home, checkout)
        spool.sweep(home, time.time())
        spool.note_firing(home, agent.name)
        if not around.shelf or len(spool.queued_files(home)) > 1:  # there is something to catch up on
            _start_learner(home)
    with spool.conversation(home, moment.session) as journal:
        reply = reply_to(moment, Conversation(journal.entries(), moment.subagent), around)
        if reply.entry:
            journal.append(reply.entry)
    if reply.text and around.shelf:
        spoke = {"subject": around.subject, "candidate": around.shelf.plain("about")["candidate"], "at": time.time()}
        spool.log_hand_over(home, spoke | reply.handed(moment))
    return reply.text


def _queue(moment: Moment, home: Home, checkout: Checkout | None) -> bool:
    """A session belongs where it began: by its end the agent may have left that work tree, or deleted it."""
    from singularity.adapters import spool
    from singularity.adapters.git.checkout import native

    if began := spool.read_queued(spool.queue_path(home, moment.session)):
        root, clone = began["root"], began["clone"]
    elif checkout:
        root, clone = checkout.root, os.path.dirname(checkout.common_folder)
    else:
        return False
    ended = moment.kind == "session ended"
    spool.queue_session(home, moment.session, transcript=native(moment.transcript), root=root, clone=clone, ended=ended)
    return True


def _start_learner(home: Home) -> None:
    if home.learns_in_background:
        from singularity.adapters.detached import start_learner

        start_learner(home)


def _note_failure(home: Home) -> None:
    """Only the latest is kept. The home may be the very thing that failed."""
    try:
        import traceback

        from singularity.adapters.files import write_atomically
        from singularity.domain.redaction import redact

        write_atomically(
            home.hook_failure_file(), redact(traceback.format_exc()[-5000:]).encode(errors="replace"), durable=False
        )
    except Exception:
        return
