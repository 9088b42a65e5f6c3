from singularity.domain.leads.blend import Opinions, as_suspects, blend
from singularity.domain.leads.guesses import Guess
from singularity.domain.leads.index import GrowingIndex
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.leads.signals import Signals
from singularity.domain.leads.tuning import BLENDED
from singularity.domain.memory.fitted_weights import BLEND
from singularity.domain.text.task import Task


def guesses(**chances):
    found = [Guess(f"{name}.py", -1, {}, {}) for name in chances]
    for guess, chance in zip(found, chances.values(), strict=True):
        guess.chance = chance
    return found


def blended(by_history, suspects=(), members=()):
    signals = Signals(GrowingIndex(), Task("the total is off by a cent"), RecentWork([], [], []))
    opinions = Opinions(dict(suspects), dict(members))
    return {each.path: each.chance for each in blend(by_history, opinions, signals, BLEND)}


def test_a_file_that_both_rankings_favour_beats_one_that_either_does():
    chances = blended(guesses(busy=0.4, tax=0.35, odd=0.02), {"tax.py": 0.45, "odd.py": 0.5})
    assert next(iter(chances)) == "tax.py" and chances["tax.py"] > 0.45


def test_a_named_members_file_gains_on_its_like():
    chances = blended(guesses(csv=0.2, tsv=0.2), members={"tsv.py": 1.0})
    assert list(chances) == ["tsv.py", "csv.py"]


def test_a_suspect_is_weighed_however_low_history_ranks_it():
    many = guesses(**{f"f{rank}": 0.1 for rank in range(BLENDED + 2)}, tax=0.01)
    chances = blended(many, {"tax.py": 0.9})
    assert "tax.py" in chances and len(chances) == BLENDED + 1


def test_without_history_a_suspect_keeps_its_own_chance():
    kept = as_suspects(guesses(registry=0.9, tax=0.1), Opinions({"tax.py": 0.6}, {}))
    assert [(each.path, each.chance) for each in kept] == [("tax.py", 0.6)]


def test_like_files_that_share_the_words_are_no_clue():
    assert not Opinions(dict.fromkeys(("a.py", "b.py", "c.py", "d.py"), 0.2), {}).has_clue
    assert Opinions({"a.py": 0.5}, {}).has_clue and Opinions({}, {"a.py": 0.6}).has_clue
