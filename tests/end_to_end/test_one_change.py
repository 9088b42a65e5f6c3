"""A task that changes one thing about a member: by a precedent, by its old value, or by its words."""

import pytest

from support.panels import CODES, HINTS, KEYS, MANUAL, REBIND, lines_in, own_file, panel_files

TASK = "Change the task queue shortcut to Ctrl+U"
ITS_LINES = {
    own_file("taskQueue"): ["pressed: (e) => e.ctrlKey && e.code === CODES.Q,"],
    HINTS: ['taskQueue: shortcut("Ctrl+Q"),'],
    MANUAL: ['shortcut="Ctrl+Q"'],
}


@pytest.fixture
def editor(repository):
    repository.commit("Begin the editor", panel_files() | {f"lib/part{n}.txt": f"{n}\n" for n in range(20)})
    return repository


def test_the_tree_alone_gives_the_lines_of_an_old_value_or_of_a_members_aspect(editor, product):
    product.ok("learn", "--history")
    table = [line.strip() for line in editor.read(CODES).splitlines()]
    for task in (TASK, "Change the shortcut for the list of waiting jobs from Ctrl+Q to Ctrl+U"):
        assert lines_in(editor, product.json("recall", task)) == ITS_LINES | {CODES: table}
    assert "Ctrl+Q" not in product.ok("recall", "Remove the task queue shortcut")


def test_one_commit_gives_its_places_for_another_member_with_its_hunks(editor, product):
    commit = editor.commit(REBIND, panel_files(KEYS | {"gitLog": "L"}, "GOQRTWL"))
    product.ok("learn", "--history")
    editor.write({HINTS: "// One more line.\n" + editor.read(HINTS)})
    hand_over = product.json("recall", TASK)
    assert lines_in(editor, hand_over) == ITS_LINES | {CODES: ['W: "KeyW",']}
    assert f"One precedent, on git log: commit {commit[:10]}" in hand_over["text"]
    assert '-  gitLog: shortcut("Ctrl+G"),\n   +  gitLog: shortcut("Ctrl+L"),' in hand_over["text"]


def test_no_secret_is_shown_in_a_quoted_line_or_hunk(editor, product):
    def with_secrets(files, password):
        for name in ("gitLog", "taskQueue"):
            files[own_file(name)] = files[own_file(name)].replace("});", f'  password: "{password}",\n}});')
        return files

    editor.commit("Sign in", with_secrets(panel_files(), "walnut.Tree77"))
    changed = with_secrets(panel_files(KEYS | {"gitLog": "L"}), "walnut.Tree77")
    changed[own_file("gitLog")] = changed[own_file("gitLog")].replace("walnut.Tree77", "hazel.Bush88")
    editor.commit(REBIND, changed)
    product.ok("learn", "--history")
    text = product.ok("recall", TASK)
    assert "CODES.Q" in text and "What that commit did" in text and text.count("[redacted]") == 3
    assert "walnut" not in text and "hazel" not in text
