import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from singularity.domain.settings.command import HookCommand
from singularity.domain.settings.document import Unreadable, parse
from singularity.domain.settings.hooks import find, group, with_hooks, without_hooks


def groups(home="/home", events=("SessionStart", "PostToolUse")):
    line = HookCommand(interpreter="/python", agent="claude", home=home).line()
    return {event: group(line, "Bash" * (event == "PostToolUse"), 10) for event in events}


THEIRS = '{"hooks": [{"type": "command", "command": "theirs"}]}'
FILLERS = ["", "", " ", "\n", "\n  ", "\n\t", " // note\n", "/* note */", "\n// note\n"]
GAPS = st.sampled_from(FILLERS)


@st.composite
def kept_by_hand(draw):
    """Settings with blanks, comments and trailing commas wherever they can stand."""

    def gap():
        return draw(GAPS)

    def container(brackets, children):
        chosen = draw(st.lists(st.sampled_from(children), unique=True))
        trailing = "," if chosen and draw(st.booleans()) else ""
        return brackets[0] + ",".join(gap() + child + gap() for child in chosen) + trailing + gap() + brackets[1]

    lists = [f'"{event}":{gap()}{container("[]", [THEIRS, "{}"])}' for event in ("Stop", "SessionStart", "PostToolUse")]
    root = container("{}", ['"model": "é // ,"', '"env": {"A": "}"}', f'"hooks"{gap()}: {container("{}", lists)}'])
    text = draw(st.sampled_from(["", "\ufeff"])) + gap() + root + gap()
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


@settings(max_examples=100)
@given(kept_by_hand())
def test_installing_adds_only_our_groups_and_uninstalling_restores_every_byte(text):
    expected = parse(text).value
    for event, ours in groups().items():
        expected.setdefault("hooks", {}).setdefault(event, []).append(ours)

    installed = with_hooks(text, groups())

    assert parse(installed).value == expected
    assert installed.count("note") == text.count("note")
    assert with_hooks(installed, groups()) == installed
    assert without_hooks(installed, before=text) == text
    assert without_hooks(with_hooks(installed, groups("/another")), before=text) == text


@settings(max_examples=100)
@given(kept_by_hand())
def test_an_edit_made_in_between_survives_with_every_setting_and_comment(text):
    def edited(text):
        return text.replace("{", '{"added": 1,', 1)

    cleaned = without_hooks(edited(with_hooks(text, groups())), before=text)

    assert parse(cleaned).value == parse(edited(text)).value
    assert cleaned.count("note") == text.count("note")


def test_new_lines_follow_the_files_indent_and_line_ends_and_comments_stay_put():
    text = '{\r\n\t"model": "opus" // for now\r\n}\r\n'
    installed = with_hooks(text, groups())
    assert installed.startswith('{\r\n\t"model": "opus", // for now\r\n\t"hooks": {\r\n\t\t"SessionStart": [\r\n')
    assert installed.endswith("\r\n\t\t]\r\n\t}\r\n}\r\n")
    assert "\n" not in installed.replace("\r\n", "")


def test_renewing_our_group_moves_none_of_the_users():
    text = with_hooks("", groups(events=["Stop"])).replace("}\n    ]", f"}}, {THEIRS}]")
    renewed = parse(with_hooks(text, groups("/another", ["Stop"]))).value["hooks"]["Stop"]
    assert renewed == [groups("/another", ["Stop"])["Stop"], parse(THEIRS).value]


def test_an_event_that_is_no_longer_hooked_is_taken_out():
    older = with_hooks("", groups(events=["Stop", "SessionStart"]))
    assert list(parse(with_hooks(older, groups())).value["hooks"]) == ["SessionStart", "PostToolUse"]


def test_a_handler_that_the_user_put_in_our_group_stays():
    shared = with_hooks("", groups(events=["Stop"])).replace('"hooks": [', '"hooks": [{"command": "theirs"},')
    assert parse(without_hooks(shared, before="")).value == {"hooks": {"Stop": [{"hooks": [{"command": "theirs"}]}]}}


def test_a_comment_before_our_group_does_not_swallow_what_follows_it():
    text = with_hooks("", groups(events=["Stop"]))
    text = text.replace('"Stop": [', '"Stop": [ // memory').replace("}\n    ]", f"}}, {THEIRS}]")
    assert parse(without_hooks(text, before="")).value == {"hooks": {"Stop": [parse(THEIRS).value]}}


@pytest.mark.parametrize("backup", ["{broken", "[]", with_hooks("", groups())], ids=["broken", "list", "hooked"])
def test_a_useless_backup_does_not_stop_uninstalling(backup):
    assert not any(find(without_hooks(with_hooks("", groups()), before=backup)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "line 1: the settings are not an object"),
        ('{\n"hooks": []}', 'line 2: "hooks" is not an object'),
        ('{"hooks": {\n\n"SessionStart": {}}}', 'line 3: "SessionStart" is not a list'),
    ],
)
def test_settings_of_another_shape_are_refused_with_the_line(text, message):
    with pytest.raises(Unreadable, match=message):
        with_hooks(text, groups())
