from singularity.domain.evaluation.scripts import SIMILAR_ENOUGH, Script, closest, script_of
from singularity.domain.sessions.transcript import Call
from support.evaluation import result


def script(prompt, at=0.0):
    return Script(id=f"{prompt}{at}", task="t", prompt=prompt, files=(), diff="", commands=(), at=at)


def test_the_closest_come_first_and_one_prompt_counts_once():
    old, new = script("Add a yaml exporter"), script("Add a yaml exporter", at=1.0)
    near, far = script("Rename the csv exporter"), script("Fix the login page")
    assert closest("Add a toml exporter", [far, new, near, old], 2, SIMILAR_ENOUGH) == [new, near]
    assert closest("Add a toml exporter", [far, new], 2, SIMILAR_ENOUGH) == [new]
    assert closest("Add a toml exporter", [far], 1) == [far]


def test_a_script_keeps_the_commands_that_passed_and_no_binary_data():
    def shell(text, outcome="ok", output=""):
        return Call(id=text, tool="Bash", kind="shell", at=0, cwd="/work", outcome=outcome, text=text, output=output)

    calls = [shell("make", "failed"), shell("pytest | tail", output="=== 1 failed in 0.1s ==="), shell("ls /work/app")]
    diff = "diff --git a/i b/i\nGIT binary patch\nliteral 3\nKcmZ\n\ndiff --git a/t b/t\n+text\n"
    saved = script_of(result(), diff, calls * 2)
    assert saved.commands == ("ls app",)
    assert saved.diff == "diff --git a/i b/i\n(binary)\ndiff --git a/t b/t\n+text\n"
