"""The entry point of hooks: `AGENT [--home DIR] [--part 1|2] [--draft] [--routes]`, with the payload on stdin.

It is a fresh process for every tool call, so it imports the standard library alone, and little of that. Whatever goes
wrong, it prints nothing and exits 0.

Most tool calls need no answer. The code that finds that out imports late, and avoids `typing`, `re` and `json`: hence
`TYPE_CHECKING = False`, plain classes and `quick_json`. It decodes no habit either, so a new kind of note needs its
sign in `domain.habits.signs`. Python's `-S` would save little, and tie the command to one Python version's folder.

Code that answers uses the standard library like any other, but takes from `typing` only what `quick_typing` has.
It reads stored Structs as plain objects, so that one function serves both the hook and the gate's replay.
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
    from singularity.adapters.home.home import Home
    from singularity.adapters.hooks.surroundings import LiveSurroundings
    from singularity.domain.live.moment import Moment, Options
    from singularity.domain.live.replies import HookReply

LARGEST_PAYLOAD = 20_000_000  # bytes
WHOLE_PROGRAM = "from singularity.cli.hook import main; main()"  # as installed; for other callers `main` returns


def main() -> None:
    if os.environ.get("SINGULARITY_HOOKS", "").lower() == "off":
        return
    gc.disable()  # the process is too short for collecting to pay
    home = None
    try:
        if WHOLE_PROGRAM in sys.orig_argv:
            from singularity.cli import quick_imports

            quick_imports.install()
        from singularity.adapters import agents
        from singularity.adapters.home.home import Home
        from singularity.domain.base import quick_json

        agent = agents.load(sys.argv[1])
        payload = _payload()
        try:
            moment = agent.moment(quick_json.loads(payload))
        except (ValueError, RecursionError):
            return
        home = Home(_option("--home"))
        answer = _answer_with_kept_patterns if moment and moment.may_hand_over and home.exists else _answer
        if moment and (words := answer(moment, agent, home, payload)):
            sys.stdout.write(agent.reply(moment, words))
    except Exception:
        if home:
            _note_failure(home)
    finally:
        _leave()


def _payload() -> str:
    data = sys.stdin.buffer.read(LARGEST_PAYLOAD)
    if data.startswith(b"{"):
        return data.decode(errors="replace")
    from singularity.domain.text.text_files import decode

    return decode(data)  # PowerShell pipes it with a byte order mark


def _leave() -> None:
    """Exit at once if the hook is the whole program: all is written, and shutdown costs a tenth of Python's start."""
    if WHOLE_PROGRAM in sys.orig_argv:
        try:
            sys.stdout.flush()
        finally:
            os._exit(0)
    gc.freeze()  # or Python would go through every object as it exits


def _option(name: str) -> str:
    return sys.argv[sys.argv.index(name) + 1] if name in sys.argv[2:-1] else ""


def _answer_with_kept_patterns(moment: Moment, agent: Agent, home: Home, payload: str) -> str:
    from singularity.adapters.cache.patterns import CAN_KEEP, PATTERNS, KeptPatterns

    if not (CAN_KEEP and WHOLE_PROGRAM in sys.orig_argv):
        return _answer(moment, agent, home, payload)
    with KeptPatterns(home.cached(PATTERNS)):
        return _answer(moment, agent, home, payload)


def _answer(moment: Moment, agent: Agent, home: Home, payload: str) -> str:
    from singularity.domain.live.moment import SELECTOR_VARIABLE, Options

    part = _option("--part")
    has_second_part = bool(part) and moment.may_hand_over
    if (part == "2" and not has_second_part) or (moment.kind == "stopping" and not home.reviews_at_stop):
        return ""
    routes = "--routes" in sys.argv
    selector = os.environ.get(SELECTOR_VARIABLE, "model" if routes and home.may_use_model else "")
    options = Options(selector.lower(), 1 + has_second_part, "--draft" in sys.argv, routes)
    if not (context := _track_session(moment, agent, home, options, is_second=part == "2")):
        return ""
    if has_second_part:
        return _reply_in_two_parts(moment, home, context, payload, part)
    if not all(hook.is_heard for hook in agent.hooks):
        from singularity.cli.waiting_reply import reply_or_wait

        return reply_or_wait(moment, agent, home, lambda each: _reply(each, home, context).text)
    return _reply(moment, home, context).text


def _track_session(
    moment: Moment, agent: Agent, home: Home, options: Options, is_second: bool
) -> LiveSurroundings | None:
    """Do the session's bookkeeping, and return its context.

    Return None at the session's end, outside a repository, in an excluded one, and in the holdout.
    """
    from singularity.adapters.git.checkout import find_checkout, native
    from singularity.adapters.hooks import spool
    from singularity.adapters.hooks.surroundings import LiveSurroundings

    checkout = find_checkout(native(moment.cwd))
    if checkout and home.excludes(checkout):
        checkout = None
    is_an_edit = moment.call and moment.call.is_an_edit and moment.call.paths
    if moment.call and is_an_edit and not os.path.exists(spool.queue_path(home, moment.session)):
        _queue_by_edit(moment, moment.call.paths[0], home)
    if moment.kind == "session ended" and _queue(moment, home, checkout):
        _start_learner(home)
    if checkout and moment.kind in ("session started", "session ended") and not is_second:
        spool.note_firing(home, agent.name)
    if moment.kind == "session ended" or not checkout:
        return None
    context = LiveSurroundings(home, checkout, agent, moment, options)
    if is_start := moment.kind == "session started" and not is_second:
        _queue(moment, home, checkout)
        spool.sweep(home, time.time())
        if moment.parent:
            _inherit(moment, home)
        if not context.section_file or len(spool.queued_files(home)) > 1:  # there is something to catch up on
            _start_learner(home)
    if home.holdout:
        from singularity.adapters.hooks.holdout import is_held_out

        if is_held_out(home, context.subject, moment.session, moment.parent):
            return None
    if is_start and (lexicon_file := context.section_file and context.section_file.lexicon_file()):
        context.tree().renew_supplement(lexicon_file)
    return context


def _reply(moment: Moment, home: Home, context: LiveSurroundings) -> HookReply:
    from singularity.adapters.hooks import spool
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.replies import reply_to

    # The reply is worked out outside the lock: most moments get none, and no other hook can wait while a model thinks.
    conversation = Conversation(entries := spool.entries_of(home, moment.session), moment.subagent)
    reply = reply_to(moment, conversation, context)
    if not (reply.text or reply.entry):
        return reply
    with spool.conversation(home, moment.session) as journal:
        if (latest := journal.entries()) != entries:  # another hook of the session has spoken meanwhile
            if context.options.calls:
                context.stop_asking()
            reply = reply_to(moment, conversation := Conversation(latest, moment.subagent), context)
        if reply.text and context.escapes_brackets:
            reply.explain_escapes(conversation.said)
        if reply.entry:
            journal.append(reply.entry)
    if reply.text and context.section_file:
        spoke = {
            "subject": context.subject,
            "candidate": context.section_file.plain("about")["candidate"],
            "at": time.time(),
        }
        spool.log_hand_over(home, spoke | reply.handed(moment))
    return reply


def _reply_in_two_parts(moment: Moment, home: Home, context: LiveSurroundings, payload: str, part: str) -> str:
    from singularity.adapters.hooks import spool
    from singularity.adapters.hooks.two_part_reply import TwoPartReply

    both_parts = TwoPartReply(
        home, moment.session, payload, part, context.options.calls * context.options.seconds_a_call
    )
    if both_parts.is_first():
        try:
            reply = _reply(moment, home, context)
        except BaseException:
            both_parts.leave("", {})
            raise
        both_parts.leave(reply.second_text, reply.second_entry)
        return reply.text
    text, entry = both_parts.take()
    if entry:
        with spool.conversation(home, moment.session) as journal:
            journal.append(entry)
    return text


def _inherit(moment: Moment, home: Home) -> None:
    from singularity.adapters.hooks import spool
    from singularity.domain.live.conversation import Conversation

    with spool.conversation(home, moment.parent) as journal:
        entries_for_fork = Conversation(journal.entries(), "").entries_for_fork()
    with spool.conversation(home, moment.session) as journal:
        for entry in entries_for_fork:
            journal.append(entry)


def _queue(moment: Moment, home: Home, checkout: Checkout | None) -> bool:
    """Queue the session for learning, and return whether it has a repository.

    It belongs where it began: by its end the agent may have left that work tree, or deleted it.
    """
    from singularity.adapters.git.checkout import native
    from singularity.adapters.hooks import spool

    if began := spool.read_queued(spool.queue_path(home, moment.session)):
        root, clone = began["root"], began["clone"]
    elif checkout:
        root, clone = checkout.root, os.path.dirname(checkout.common_folder)
    else:
        return False
    ended = moment.kind == "session ended"
    spool.queue_session(home, moment.session, transcript=native(moment.transcript), root=root, clone=clone, ended=ended)
    return True


def _queue_by_edit(moment: Moment, path: str, home: Home) -> None:
    """Queue a session that began outside any repository, such as one folder up, under the first one that it edits."""
    from singularity.adapters.git.checkout import find_checkout, native

    if (checkout := find_checkout(os.path.dirname(native(path)))) and not home.excludes(checkout):
        _queue(moment, home, checkout)


def _start_learner(home: Home) -> None:
    if home.learns_in_background:
        from singularity.adapters.hooks.detached import start_learner

        start_learner(home)


def _note_failure(home: Home) -> None:
    """Save the traceback over the previous one. Errors are ignored, since the home may be the thing that failed."""
    try:
        import traceback

        from singularity.adapters.home.files import write_atomically
        from singularity.domain.text.redaction import redact

        write_atomically(
            home.hook_failure_file(), redact(traceback.format_exc()[-5000:]).encode(errors="replace"), durable=False
        )
    except Exception:
        return
