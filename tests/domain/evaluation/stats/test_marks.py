"""How hand-overs are marked and totalled, and the answer that follows."""

import msgspec
import pytest

from singularity.domain.evaluation.backtest.result import Backtest, CommitReplay, Score, SessionReplay, Share
from singularity.domain.evaluation.stats.answer import accuracy_of, savings_of
from singularity.domain.evaluation.stats.arms import difference
from singularity.domain.evaluation.stats.marks import marked
from singularity.domain.evaluation.stats.outcomes import LiveSession, outcomes_of
from singularity.domain.evaluation.stats.totals import stats_of
from singularity.domain.memory.logged_handover import LoggedFile, LoggedHandOver, LoggedPlace
from singularity.domain.sessions.stretch import Stretch, Turn

NOTHING = stats_of([], [])


def handed(*edits, keys=(), **files):
    return LoggedHandOver(
        subject="",
        session="s",
        at=10,
        moment="prompt",
        places=tuple(LoggedPlace(path, 1, 2, 0.8, "lead") for path in edits),
        files=tuple(LoggedFile(path, told.replace("_", " "), 0.9) for told, path in files.items()),
        keys=keys,
    )


def session(*hand_overs, edited=None, prompt="Do it"):
    turn = Turn(prompt=prompt, task=prompt, at=10, edited=tuple(edited or ()))
    stretch = Stretch(session="s", agent="claude", index=0, start=10, end=20, turns=(turn,))
    return LiveSession(hand_overs, [] if edited is None else [stretch])


def marks(*hand_overs, edited=None):
    return marked(outcomes_of(session(*hand_overs, edited=edited)))


@pytest.mark.parametrize(
    ("edited", "grade"),
    [(["a", "new"], "right"), (["a"], "partly right"), (["b"], "wrong"), ([], "wrong"), (None, "not known yet")],
)
def test_a_file_to_create_counts_like_one_to_edit(edited, grade):
    assert marks(handed("a", create="new"), edited=edited)[0].grade == grade


@pytest.mark.parametrize("told", ["less_often", "generated", "read"])
def test_a_file_that_was_only_mentioned_is_neither_wrong_nor_unnamed(told):
    for edited in (["a"], ["a", "b"]):
        (mark,) = marks(handed("a", **{told: "b"}), edited=edited)
        assert (mark.grade, mark.claims, mark.unnamed) == ("right", Share(1, 1), [])
    assert marks(handed(**{told: "b"}), edited=["b"])[0].grade is None


def test_a_file_is_unnamed_only_if_neither_the_task_nor_any_hand_over_named_it():
    first, hint = marks(handed("a", keys=("file:given",)), handed(keys=("hint:b",)), edited=["a", "b", "c", "given"])
    assert (first.unnamed, hint.unnamed, hint.grade) == (["c"], [], "right")


def test_an_older_log_keeps_its_bytes_and_calls_no_file_unnamed():
    stored = (
        b'{"subject":"","session":"s","at":10.0,"moment":"prompt","subagent":"","candidate":"","workflows":["w"],'
        b'"places":[{"path":"a","start":1,"end":2,"confidence":0.8,"source":"workflow"}],"keys":[],"characters":0}'
    )
    older = msgspec.json.decode(stored, type=LoggedHandOver)
    assert msgspec.json.encode(older) == stored
    assert marks(older, edited=["a", "new"])[0].unnamed == []


def test_a_review_is_totalled_apart_and_without_what_a_command_writes():
    review = handed(keys=("missing:", "missing:a", "missing:b", "missing:schema", "generated:schema"))
    stats = stats_of([session(handed("a"), review, edited=["a"])], [])
    assert (stats.places, stats.reviews, sum(stats.grades.values())) == (Share(1, 1), Share(1, 2), 1)


def test_a_file_saves_one_turn_a_session_and_none_if_the_prompt_named_it():
    twice = [handed("app/a.py", "app/b.py", "app/c.py")] * 2
    stats = stats_of([session(*twice, edited=["app/a.py", "app/b.py"], prompt="Mend b.py")], [])
    savings = savings_of(stats, None)
    assert (savings.at_most, savings.in_vain, accuracy_of(stats, None).files) == (1, 1, Share(2, 3))


def test_nothing_is_claimed_without_an_outcome():
    for stats in (NOTHING, stats_of([session(handed("a"))], [])):
        assert accuracy_of(stats, None) is None and savings_of(stats, None) is None


def test_a_backtest_answers_only_until_live_sessions_do_and_commits_show_no_turns():
    score = Score(tasks=40, precision=0.7)
    commits = Backtest(at=0, head="", commits=CommitReplay(memory=score, baseline=score))
    replay = SessionReplay(sessions=5, memory=score, baseline=score, lookups=Share(3, 9), saved_by_pitfalls=2)
    sessions = Backtest(at=0, head="", sessions=replay)
    assert accuracy_of(NOTHING, commits)[:2] == ("replayed commits", 0.7) and savings_of(NOTHING, commits) is None
    assert savings_of(NOTHING, sessions).at_most == 5
    live = stats_of([session(handed("a"), edited=[])], [])
    assert accuracy_of(live, commits)[:2] == ("live sessions", 0) and savings_of(live, sessions).at_most == 0


def test_a_holdout_is_quoted_once_it_has_enough_sessions():
    few, enough = (difference("tool_calls", [10] * count, [20] * count) for count in (2, 10))
    assert savings_of(msgspec.structs.replace(NOTHING, holdout=[few]), None) is None
    assert savings_of(msgspec.structs.replace(NOTHING, holdout=[enough]), None).measured.change == -0.5
