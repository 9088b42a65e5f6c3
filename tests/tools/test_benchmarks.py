import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")


def test_a_figure_is_a_ratio_of_medians_and_only_wall_time_can_keep_its_limit():
    from benchmarks.bench import Cost
    from benchmarks.figures import ratio

    costs, against = [Cost(5, 1), Cost(6, 2), Cost(90, 3)], [Cost(2, 2)]
    missed, kept = (ratio("hook", costs, against, limit) for limit in (2, 3))
    assert (missed.value, missed.by_cpu, missed.is_kept, kept.is_kept) == (3, 1, False, True)
    assert "MISSED" in str(missed) and "MISSED" not in str(kept)


def test_a_command_that_fails_is_no_measurement(tmp_path):
    from benchmarks.bench import Bench

    with pytest.raises(SystemExit, match="failed"):
        Bench(tmp_path).run(sys.executable, "-c", "raise SystemExit(3)")
