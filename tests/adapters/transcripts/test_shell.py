import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from singularity.adapters.transcripts.shell import split
from singularity.domain.sessions.observe import observe
from support.sessions import GREEN, Session

programs = st.sampled_from(["git", "make", "./run.sh", "pytest"])
arguments = st.text(st.characters(exclude_categories=["C"]), min_size=1, max_size=12).map(
    lambda text: "'" + text.replace("'", "") + "'"
)
commands = st.tuples(programs, st.lists(arguments, max_size=4)).map(lambda parts: (parts[0], *parts[1]))
joints = st.sampled_from([";", "&&", "||", "|"])


@given(commands, st.lists(st.tuples(joints, commands), max_size=5))
def test_joined_commands_come_apart_as_they_were_joined(first, rest):
    line = " ".join(first) + "".join(f" {joint} {' '.join(words)}" for joint, words in rest)
    assert [(simple.joint, simple.words) for simple in split(line)] == [(";", first), *rest]


@given(st.text() | st.text("ab '\"`$(){}<>|&;\n\\#="))
def test_any_text_is_split_or_kept_whole(line):
    simples = split(line)
    assert all(simple.words for simple in simples)
    assert all(simple.parsed for simple in simples) or [simple.words for simple in simples] == [(line,)]


@given(st.text("abc &|;$()'\n", max_size=40))
def test_nothing_in_a_heredoc_is_a_command(body):
    simples = split(f"cat > notes.txt <<'END' && make\nx{body}\nEND\n")
    assert [simple.words for simple in simples] == [("cat",), ("make",)]
    assert simples[0].writes == ("notes.txt",)


@given(st.text("ab &|;<>\n", min_size=1, max_size=20))
def test_quoted_operators_split_nothing(text):
    assert len(split(f"git commit -m {shlex.quote(text)}")) == 1


def test_a_line_that_does_not_parse_is_kept_whole():
    (simple,) = split("make 'unfinished && ls")
    assert (simple.words, simple.parsed) == (("make 'unfinished && ls",), False)


def test_subshells_are_told_apart_and_redirections_are_no_words():
    simples = split("(cd web && npm test 2>&1) && ls")
    assert [(simple.words, simple.depth) for simple in simples] == [
        (("cd", "web"), 1),
        (("npm", "test"), 1),
        (("ls",), 0),
    ]


def test_endless_nesting_is_kept_whole():
    assert not split(" && ".join(["true"] * 3000))[0].parsed


@pytest.mark.parametrize(
    ("powershell", "posix"),
    [
        ("Set-Location web; npm test 2>&1 | Select-Object -Last 5", "cd web; npm test | tail -n 5"),
        ("git add -A; if ($?) { git commit -m x }", "git add -A && git commit -m x"),
        ("a; if ($LASTEXITCODE -eq 0) { b; if ($?) { c; } }", "a && b && c"),
        ("test-path a; & ./run.ps1 -All | select-object -First 2", "test a; ./run.ps1 -All | head -n 2"),
    ],
)
def test_everyday_powershell_is_split_like_its_posix_twin(powershell, posix):
    assert split(powershell) == split(posix)


def test_powershell_without_a_posix_twin_is_kept_whole():
    line = "make; if ($?) { make test } else { make clean }"
    assert [(simple.words, simple.parsed) for simple in split(line)] == [((line,), False)]


def test_a_command_after_set_location_runs_in_that_folder():
    session = Session().run(r"Set-Location D:\srv\shop\web; npm test", GREEN, cwd="D:/srv/shop")
    (stretch,) = observe(iter(session.entries), ["D:/srv/shop"], split)
    assert [(command.text, command.folder) for command in stretch.commands] == [("npm test", "web")]
