from msgspec.structs import replace

from singularity.domain.commits.commit import FileChange
from singularity.domain.gate import policies
from singularity.domain.gate.replay import fit_ranking, index_of
from singularity.domain.leads.fit import learn_from
from singularity.domain.leads.guesses import Guess, guess_files
from singularity.domain.leads.signals import Signals
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.priors import PRIOR
from singularity.domain.memory.ranking import DEFAULT_THRESHOLD, HIGHEST_THRESHOLD, LOWEST_THRESHOLD, Ranking, completed
from singularity.domain.records.record import Record
from singularity.domain.text.task import Task


def records(changes):
    return [
        Record(id=str(at), commit=str(at), at=at, task=task, files=tuple(map(FileChange, paths)))
        for at, (task, *paths) in enumerate(changes)
    ]


def chances(history, ranking, task):
    index = index_of(history)
    return {
        guess.path: guess.chance for guess in guess_files(index, Signals(index, Task(task), index.situation()), ranking)
    }


def test_a_subject_learns_which_signals_mislead_in_it():
    # Here a task always names one file and changes another.
    names = [f"part{letter}" for letter in "abcdefgh"]
    history = records(
        [("Begin", *(f"{name}.py" for name in names))] + [(f"Tune {name}", "tuning.py") for name in names * 8]
    )
    before, after = (chances(history, each, "Tune partc") for each in (PRIOR, fit_ranking(PRIOR, history, ())))
    assert after["partc.py"] < before["partc.py"]
    assert after["tuning.py"] - after["partc.py"] > before["tuning.py"] - before["partc.py"]


def test_fitting_goes_on_where_it_stopped():
    history = records([(f"Fix {word} handling", f"{word}.py") for word in ["cart", "price", "stock"] * 6])
    halfway = fit_ranking(PRIOR, history[:10], ())
    assert fit_ranking(halfway, history, {record.id for record in history[:10]}) == fit_ranking(PRIOR, history, ())


def test_the_threshold_is_fixed_until_there_is_enough_history_and_then_follows_the_replay():
    def after(times, edited):
        ranking = PRIOR
        for _ in range(times):
            guesses = [Guess(path, 0, {"bias": 1.0}, {"bias": bias}) for path, bias in [("a", -0.7), ("b", -0.15)]]
            ranking = learn_from(ranking, guesses, edited)
        return ranking.threshold

    assert after(3, set()) == DEFAULT_THRESHOLD
    assert after(40, set()) == HIGHEST_THRESHOLD
    assert after(40, {"a", "b"}) == LOWEST_THRESHOLD


def test_a_ranking_from_before_a_signal_gains_its_prior_and_keeps_what_it_has_learned():
    old = Ranking(alone=(("bias", -3.0),), together=(("bias", -2.0),))
    gained = completed(old, PRIOR)
    assert dict(gained.alone) == dict(PRIOR.alone) | {"bias": -3.0}
    assert dict(gained.together) == dict(PRIOR.together) | {"bias": -2.0}
    assert fit_ranking(old, records([("Fix the cart", "cart.py")] * 8), ()).in_code == PRIOR.in_code


def test_the_gate_does_not_hold_its_care_against_a_ranking():
    history = records([(f"Fix {word} handling", f"{word}.py") for word in ["cart", "price", "stock"] * 6])
    fitted = fit_ranking(PRIOR, history, ())
    bold, careful, first = (Memory(ranking=r) for r in (fitted, replace(fitted, threshold=0.999), PRIOR))
    assert policies.replay([careful], history)[0].right < policies.replay([bold], history)[0].right
    assert len(set(policies.replay([careful, bold], history))) == 1
    assert len(set(policies.replay([careful, first], history))) == 1
