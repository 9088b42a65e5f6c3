import json
from pathlib import Path

import pytest

from singularity.domain.base.errors import SingularityError
from singularity.domain.memory import fitted_weights
from singularity.domain.memory.priors import PRIOR
from support.families import channel_tree
from support.transcripts import Transcript

PARTS = ("basket", "invoice", "payment", "voucher")
BRANCH = "entire/checkpoints/v1"


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")


def module(part, rounding):
    return "".join(f"def {part}_{n}():\n    return {rounding if n == 15 else 0}\n\n" for n in range(20))


@pytest.fixture
def shop(repository):
    """Each commit names the file that it edits, always at the same line. Each was asked for in a session."""
    from fitting.sources import Source

    repository.commit("Start the shop", {f"shop/{part}.py": module(part, 0) for part in PARTS})
    transcripts = {}
    for number, part in enumerate(PARTS * 5, 1):
        session = Transcript("/home/someone/shop", at=repository.now + 60).prompt(f"Please round the {part} better")
        session.edit(f"shop/{part}.py", "return 0", f"return {number}")
        transcripts[f"{number:02}/0/full.jsonl"] = session.text()
        head = repository.commit(f"Round the {part} better", {f"shop/{part}.py": module(part, number)})
    repository.git("switch", "--quiet", "--orphan", BRANCH)
    return Source("made-up/reports", head), Source("made-up/reports", head, repository.commit("Keep", transcripts))


def fitted(sources, folder, cache):
    from fitting.cache import Cache
    from fitting.sources import find_clones, pinned_view
    from fitting.stages import fit_all

    with pinned_view(sources[0], find_clones(folder, sources)[sources[0]]) as root:
        return fit_all(dict.fromkeys(sources, root), Cache(cache))


def test_the_weights_follow_the_data_and_stay_at_their_start_without_any(shop, repository, tmp_path, monkeypatch):
    from fitting import examples, scenes, starting_values
    from fitting.data_file import module_text
    from fitting.request_stages import RequestFits

    monkeypatch.setattr(scenes, "SCENES", 2)
    before = repository.bytes_on_disk()
    fits = fitted(shop, tmp_path, tmp_path / "cache")
    assert repository.bytes_on_disk() == before

    assert fits.alone["named"].value > 0 and fits.lines["similar edits"].value > 0
    assert fits.in_code["bias"].examples and fits.spoken_in_code["bias"].examples
    assert fits.lines["cited"] == (starting_values.CITED_OUTRIGHT, starting_values.CITED_OUTRIGHT, 0)
    text, loaded = module_text(fits, RequestFits(*[{}] * len(RequestFits._fields))), {}
    exec(text, loaded)
    assert loaded["ALONE"]["named"] == fits.alone["named"].value
    assert '"cited": 6.0,  # 0 examples, from 6.0' in text
    for table, fit in fits._asdict().items():
        assert fit.keys() <= getattr(fitted_weights, table.upper()).keys(), "a new signal: run tools/fit-priors"

    assert fitted(shop, tmp_path, tmp_path / "another cache") == fits
    monkeypatch.setattr(examples, "hand_over", None)  # the cache has every example
    assert fitted(shop, tmp_path, tmp_path / "cache") == fits


def test_written_requests_teach_the_weights_that_read_a_task(repository, tmp_path, monkeypatch):
    from fitting import request_scenes, request_stages
    from fitting.cache import Cache
    from fitting.sources import Source

    repository.commit("Start", channel_tree())
    for number in range(10):
        head = repository.commit(f"Retry {number} times", {"alerts/delivery.py": f"retries = {number}\n"})
    sibling, names = "alerts/channels/slack.py", ("Pumble", "Rootly", "Telnyx", "Ilert")
    rows = [{"kind": "add", "file": sibling, "name": name, "text": f"We would love {name} as well"} for name in names]
    rows += [{"kind": "fix", "file": "alerts/schedule.py", "text": f"A rule is due too soon for {n}"} for n in names]
    rows += [{"kind": "done", "commit": head[:10], "text": "the slack channel gives up on its webhook too soon"}]
    (tmp_path / "reports.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    monkeypatch.setattr(request_scenes, "FOLDER", tmp_path)
    monkeypatch.setattr(request_stages, "FEWEST_SOURCES", 1)
    monkeypatch.setattr(request_stages, "FEWEST_EXAMPLES", 2)
    monkeypatch.setattr(request_stages, "LEAST_WEIGHT", 0.0)

    source = Source("made-up/reports", head)
    requests = request_stages.requests_of(source, str(repository.root), Cache(tmp_path / "c"))
    fits = request_stages.fit_requests([requests], PRIOR)
    assert fits.asks_for_a_file["'would lov'"].value > 0 > fits.asks_for_a_file["'soon'"].value
    assert fits.names["capital"].value > 0 and fits.adding["asks for a member"].value > 0
    assert fits.suspects["words"].examples == len(names)
    assert fits.blend["by history"].examples and fits.blend["bias"].examples
    for table in ("adding", "suspects", "blend"):
        shipped = getattr(fitted_weights, table.upper())
        assert getattr(fits, table).keys() <= shipped.keys(), "a new signal: run tools/fit-priors"


def test_every_source_of_requests_has_a_file_that_reads():
    from fitting.request_scenes import FOLDER, written_requests
    from fitting.sources import REQUEST_SOURCES

    assert len(list(FOLDER.iterdir())) == len(REQUEST_SOURCES)
    for request in (request for source in REQUEST_SOURCES for request in written_requests(source)):
        assert request.name in request.text and (request.file or request.commit or request.kind == "other"), request


def test_a_logistic_fit_finds_the_odds_that_many_examples_show():
    from fitting.regression import YesOrNo, fit_yes_or_no

    plain = [YesOrNo({"bias": 1.0}, at % 4 == 0) for at in range(4000)]  # 1 to 3
    named = [YesOrNo({"bias": 1.0, "named": 1.0}, at % 4 > 0) for at in range(4000)]  # 3 to 1
    fit = fit_yes_or_no(plain + named, {"bias": -4.0, "named": 0.0})
    assert (fit["bias"].value, fit["named"].value) == pytest.approx((-1.1, 2.2), abs=0.03)
    assert (fit["bias"].examples, fit["named"].examples) == (8000, 4000)


def test_every_missing_repository_and_commit_is_named(project, tmp_path):
    from fitting.sources import Source, find_clones

    sources = [Source("made-up/reports", project.head, "1" * 40), Source("made-up/absent", project.head)]
    with pytest.raises(SingularityError, match=r"made-up/reports lacks commit 1{40}.*\n.*made-up/absent is missing"):
        find_clones(tmp_path, sources)
