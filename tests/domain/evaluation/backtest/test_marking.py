"""The definitions behind a backtest's figures."""

from singularity.domain.evaluation.backtest.baseline import ClosestRun
from singularity.domain.evaluation.backtest.figures import calibration, score_of
from singularity.domain.evaluation.backtest.marking import MOST_LINES, SLACK, CommitEdits, Mark, mark, offers
from singularity.domain.evaluation.backtest.result import Share
from singularity.domain.evaluation.backtest.tasks import in_rounds
from singularity.domain.memory.logged_handover import LoggedPlace

ANSWER = CommitEdits({"a.py": [(10, 12), (300, 300)], "b.py": [(1, 1)]}, frozenset({"new.py"}), frozenset({"uv.lock"}))


def place(path, start=1, end=1, confidence=0.5):
    return LoggedPlace(path, start, end, confidence, "lead")


def test_each_file_weighs_the_same_and_one_that_a_tool_wrote_counts_neither_way():
    places = [place("a.py", 9, 9), place("a.py", 50, 50), place("c.py"), place("uv.lock")]
    assert mark(places, "Create new.py", ANSWER) == Mark(precision=0.5, files=0.5, places=0.25, created=1)


def test_a_range_finds_an_edit_only_within_the_slack():
    near, far = (mark([place("b.py", start, start)], "", ANSWER).places for start in (1 + SLACK, 2 + SLACK))
    assert (near, far) == (0.5, 0)


def test_showing_a_whole_file_wins_only_its_first_lines_and_crowds_out_the_rest():
    found = mark([place("a.py", 1, 2 * MOST_LINES), place("b.py")], "", ANSWER)
    assert (found.files, found.places) == (1, 0.25)


def test_silence_costs_files_and_no_precision():
    score = score_of([mark([], "", ANSWER), mark([place("a.py"), place("b.py")], "", ANSWER)])
    assert (score.answered, score.precision, score.files, score.f1) == (0.5, 1, 0.5, 0.667)
    assert score_of([mark([], "", ANSWER)]).precision is None


def test_a_file_is_offered_once_and_an_edge_belongs_to_the_surer_band():
    places = [place("b.py", confidence=1), place("c.py", confidence=0.8), place("a.py", confidence=0.79)]
    bands = calibration(offers([*places, place("b.py", 9, 9, 0.1)], ANSWER))
    assert [(band.least, band.stated, band.edited) for band in bands] == [
        (0.6, 0.79, Share(1, 1)),
        (0.8, 0.9, Share(1, 2)),
    ]


def test_the_closest_run_goes_by_rare_words_and_then_by_time():
    closest = ClosestRun(["fix the parser", "fix the menu", "fix the menu", "fix the build"])
    assert [closest.to(task) for task in ("fix the Parser", "open menu", "nothing alike")] == [0, 2, None]


def test_rounds_hold_every_task_once_and_none_is_empty():
    assert in_rounds("abcdefg", 3) == ["ab", "cd", "efg"]
    assert in_rounds("ab", 6) == ["a", "b"]


def test_a_generated_file_counts_as_named_and_has_no_lines_to_find():
    answer = CommitEdits({"options.py": [(3, 3)], "schema.json": [(90, 90)]})
    assert mark([LoggedPlace("options.py", 3, 3, 0.9, "lead")], "", answer, ["schema.json"]) == Mark(1, 1, 1)
