import pytest

from singularity.domain.evaluation.graph.choosing import in_order, steps_for
from singularity.domain.evaluation.graph.graph import Graph, GraphStep, checklist, warnings
from singularity.domain.evaluation.graph.learning import account_of, question_about, revised
from singularity.domain.sessions.transcript import Call
from support.evaluation import proposal, result
from support.model import ScriptedAnswers

REGISTER = GraphStep(name="Register it", when="An exporter is added", after=("Write the module",), avoid=("Haste",))
MODULE = GraphStep(name="Write the module", when="Always")
DOCUMENT = GraphStep(name="Document it", when="Users see it", after=("Register it",))
FAR = GraphStep(name="Translate it", when="There is prose", after=("Document it",))
GRAPH = Graph(steps=(DOCUMENT, REGISTER, MODULE, FAR))


def account(outcome="passed"):
    commands = {"make check": "ok", "git push": "ok", "make all": "failed"}
    calls = [Call(id=c, tool="", kind="shell", at=0, cwd="/work", outcome=o, text=c) for c, o in commands.items()]
    calls.append(Call(id="r", tool="", kind="read", at=0, cwd="/work", outcome="ok", path="/work/base.py"))
    return account_of(result(files=("a.py",), outcome=outcome), "", calls)


def test_the_model_chooses_among_entry_points_and_their_neighbours_and_edges_give_the_order():
    model = ScriptedAnswers({"steps": [1, 2, 3, 4, 99]})
    assert steps_for("A parquet exporter", GRAPH, model) == [MODULE, REGISTER, DOCUMENT]
    assert "Translate" not in model.questions[0].prompt


def test_a_task_that_shares_no_word_costs_no_call():
    model = ScriptedAnswers()
    assert steps_for("Bump numpy", GRAPH, model) == [] and not model.questions


def test_a_circle_of_edges_still_has_an_order():
    one, other = GraphStep(name="a", when="x", after=("b",)), GraphStep(name="b", when="x", after=("a",))
    assert in_order([one, other]) == [one, other]


def test_no_step_and_no_warning_are_no_text():
    assert (checklist([]), warnings([MODULE])) == ("", "")


def test_only_the_attempts_own_files_and_harmless_commands_that_passed_are_kept():
    files, commands = ["a.py", "base.py", "b.py"], ["make check", "make all", "git push", "make more"]
    change = proposal("Test it", "Always", files=files, commands=commands, after=["register IT", "Nonesuch"])
    graph = revised(GRAPH, account(), {"changes": [change]})
    step = graph.steps[-1]
    assert (step.files, step.commands, step.after) == (("a.py", "base.py"), ("make check",), ("Register it",))
    assert [each.what for each in graph.dropped] == ["file", "command", "command", "command", "edge"]


@pytest.mark.parametrize("change", [proposal("Register it", "Never"), proposal(" ", "Always", files=["a.py"])])
def test_a_change_without_a_name_or_evidence_leaves_the_steps_alone(change):
    graph = revised(GRAPH, account(), {"changes": [change]})
    assert graph.steps == GRAPH.steps and graph.version == 1 and graph.dropped


def test_a_failed_attempt_teaches_only_what_to_avoid():
    change = proposal("register it", "Never", how="Badly", files=["a.py"], avoid=["Two\nlines"])
    step = revised(GRAPH, account("failed"), {"changes": [change]}).steps[1]
    assert (step.when, step.how, step.files, step.avoid) == (REGISTER.when, "", (), ("Haste", "Two lines"))


def test_the_model_is_told_what_failed():
    assert '"commands_that_failed": [{"command": "make all"' in question_about(account(), GRAPH).prompt
