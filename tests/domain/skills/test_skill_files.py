import re
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from singularity.domain.commits.commit import FileChange
from singularity.domain.memory.workflow import Blank, Family, Step, Workflow
from singularity.domain.records.record import Record
from singularity.domain.skills.markdown import code, quote, shell, with_placeholders
from singularity.domain.skills.named_places import gone_places
from singularity.domain.skills.plan import plan
from singularity.domain.skills.proof import followers_of, has_proved_itself
from singularity.domain.skills.skill import Skill, is_untouched, name_for

SKILL = Skill("ab12", "add-rule", "Add a rule.", "# Add a rule")
PATH, TWIN = ".agents/skills/add-rule/SKILL.md", ".claude/skills/add-rule/SKILL.md"
FILES = {"lib/rules.js": "const rules = [\n  a,\n];\nfunction run() {\n  go();\n}\n", "lib/a.js": "a\n"}
TREE = SimpleNamespace(paths=FILES.keys(), text=FILES.get)
ANY_TEXT = st.text() | st.text("!` \n-:\"'<>#ab", max_size=30) | st.text(min_size=1100, max_size=1200)


@given(ANY_TEXT)
def test_whatever_the_words_the_front_matter_keeps_the_formats_limits_and_nothing_runs(words):
    name = name_for(words) or "skill"
    text = Skill("1", name, f"Use {words}", f"{code(words)} {quote(words)}\n\n{shell([words])}").text
    front = yaml.safe_load(text.split("\n---\n")[0])
    assert front["name"] == name and len(name) <= 64 and re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name)
    assert 0 < len(front["description"]) <= 1024 and not {"<", ">"} & set(front["description"])
    assert not re.search("!`|```!", text.partition("\n---\n")[2])
    assert is_untouched(text) and not is_untouched(text + " ")


def test_names_and_placeholders_are_telling():
    assert name_for("Add an entry to LintError") == "add-entry-to-lint-error"
    assert with_placeholders("{name:kebab}/{name:pascal}.{x}", {"name": "rule name"}) == "{rule-name}/{RuleName}.{x}"


@pytest.mark.parametrize(
    ("step", "gone"),
    [
        ("1. Create `lib/{rule_name}.js`, like `lib/a.js`.", []),
        ("1. Create `lib/{rule_name}.js`, like `lib/b.js`.", ["lib/b.js"]),
        ("1. Edit `lib/{rule_name}.js`.\n2. Read `lib`.", []),
        ("- Edit `doc/{rule_name}.md`.", ["doc/{rule_name}.md"]),
        ("1. Edit `lib/rules.js`: in `const rules`, add an entry, like `` x in `y` ``.", []),
        ("1. Edit `lib/rules.js`, in `function run` and in `function stop`.", ["lib/rules.js, in function stop"]),
        ("1. Edit `lib/rules.js`:\n   - In `const rules` › `b`.", ["lib/rules.js, in const rules › b"]),
        ("1. Edit `lib/rules.js`.\n\n- An edit of `x`, in `y` worked.", []),
    ],
)
def test_the_places_that_are_gone_are_read_from_the_steps(step, gone):
    assert gone_places(step, TREE) == gone


def states(skills, present, withdrawn=(), gone=()):
    return [each.state for each in plan(skills, present, withdrawn, lambda _: gone)]


def test_a_file_that_memory_does_not_give_goes_only_for_a_reason_and_only_untouched():
    assert states([], {PATH: SKILL.text}) == ["kept"]
    assert states([], {PATH: SKILL.text}, withdrawn={SKILL.id}) == ["removed"]
    assert states([], {PATH: SKILL.text}, gone=["lib/a.js"]) == ["removed"]
    assert states([], {PATH: SKILL.text + "More"}, withdrawn={SKILL.id}, gone=["lib/a.js"]) == ["edited"]


def test_another_id_is_no_change_and_an_edited_skill_gets_no_twin_under_a_new_name():
    assert states([SKILL._replace(id="cd34")], {PATH: SKILL.text, TWIN: SKILL.text}) == ["unchanged"] * 2
    assert states([SKILL._replace(body="# New")], {PATH: SKILL.text}) == ["updated", "new"]
    assert states([SKILL._replace(name="add-lint")], {PATH: SKILL.text + "More"}) == ["edited"]


def step(action, path):
    return Step(id=path, action=action, path=path, required=True, count=3, of=3, share=1, evidence=())


def commit(number, *others, **fields):
    files = tuple(map(FileChange, (f"lib/r{number}.js", "lib/rules.js", *others)))
    return Record(id=str(number), commit=str(number), at=0, task="Add a rule", files=files, **fields)


def is_proved(commits, history=3, **fields):
    steps, ids = (step("create", "lib/{name}.js"), step("edit", "lib/rules.js")), tuple(each.id for each in commits)
    workflow = Workflow(id="a", name="Add", blanks=(), steps=steps, cues=(), words=(), changes=3, evidence=ids)
    workflow = replace(workflow, **fields)
    return has_proved_itself(workflow, followers_of(workflow, {each.id: each for each in commits}), history)


def test_proof_takes_three_merged_commits_that_did_little_else_and_more_in_a_long_history():
    two = [commit(1), commit(2)]
    assert is_proved([*two, commit(3)]) and not is_proved(two)
    assert not is_proved([*two, commit(3, unmerged=True)])
    assert not is_proved([*two, commit(3, "a.c", "b.c", "c.c")])
    assert not is_proved([*two, commit(3)], history=2000)
    assert not is_proved([*two, commit(3)], steps=(step("create", "lib/{name}.js"),))


@pytest.mark.parametrize(("members", "proved"), [(12, True), (11, False)])
def test_a_large_family_of_files_needs_no_commit(members, proved):
    steps = (step("create", "lib/{name}.js"), step("edit", "lib/rules.js"), step("edit", "README.md"))
    blank = Blank(label="name", earlier=tuple(f"r{number}" for number in range(members)))
    assert is_proved([], steps=steps, blanks=(blank,), family=Family()) == proved
