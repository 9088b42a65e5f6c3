"""The evidence that ties a session whose folder is gone. The whole of it is tried with git in end_to_end/live."""

import pytest

from singularity.adapters.transcripts.shell import split
from singularity.domain.sessions.footprint import footprint_of, only_turns_in
from singularity.domain.sessions.listed_commits import Listed
from singularity.domain.sessions.ownership import Changed, Tie, tie_by_work
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.transcript import AssistantMessage, Prompt
from support.sessions import ROOT, Session

LINES = ["def discount(cart):", "rate = rate_of(cart)", "return cart.total * rate"]
OURS, GONE = Tie(ROOT), Tie(passed_over="gone")


class Repository:
    paths = frozenset({"cart.py", "README.md", "docs/README.md"})
    begun = 0.0

    def __init__(self, commit=None, held=(), added=()):
        self._commit, self._held, self._added = commit, set(held), set(added)

    def commit(self, abbreviation, top=""):
        return self._commit

    def lines_in(self, paths):
        return self._held

    def changed(self, paths, since, until):
        return Changed(self._added, set())

    def work_tree_at(self, folder):
        return None

    def exists(self, folder):
        return False

    def has_remote(self, address):
        return None


def tie(session, repository):
    return tie_by_work(footprint_of(session.entries, split), repository)


def listed(subject="Add a discount", at=10**9, paths=("cart.py",)):
    return Listed("1a2b3c4" + "0" * 33, at, at, subject, frozenset(paths))


def writing():
    return Session().edit(new="\n".join(LINES))


@pytest.mark.parametrize(
    ("commit", "expected"),
    [(listed(), OURS), (listed("Reworded by a hook", at=5), OURS), (listed("Other work, with a like id"), GONE)],
)
def test_an_abbreviated_id_counts_only_with_its_subject_or_its_time(commit, expected):
    assert tie(writing().commit(), Repository(commit)) == expected


def test_the_commits_own_files_tell_the_top_where_a_name_is_in_two_folders():
    session = Session().edit("docs/README.md").run("cd docs && git commit", "[main 1a2b3c4] Add a discount")
    assert tie(session, Repository(listed(paths=["docs/README.md"]))) == OURS
    assert tie(session, Repository(listed(paths=["README.md"]))) == Tie(f"{ROOT}/docs")


def test_a_commit_that_a_command_only_printed_is_not_the_sessions():
    assert tie(Session().run("cat notes.txt", "[main 1a2b3c4] Add a discount"), Repository(listed())) == GONE


@pytest.mark.parametrize(
    ("session", "repository", "expected"),
    [
        (writing(), Repository(added=LINES), OURS),
        (writing(), Repository(held=LINES), GONE),
        (writing(), Repository(added=LINES[:2]), GONE),
        (writing().commit(), Repository(added=LINES), GONE),
        (writing().edit("site.css").edit("site.js"), Repository(added=LINES), GONE),
        (writing().edit(old="\n".join(LINES), new=""), Repository(added=LINES), GONE),
    ],
    ids=["they came", "they were here", "too few", "committed elsewhere", "among strange files", "taken back"],
)
def test_lines_tie_a_session_only_if_they_came_here_from_it(session, repository, expected):
    assert tie(session, repository) == expected


def test_a_turn_that_comes_in_from_outside_keeps_the_proposal_that_it_approves():
    session = Session(prompt="Plan the site").reply("Shall I add a banner?").ask("yes").run("cd web && npm test")
    session.ask("Now the cart").edit()
    kept = only_turns_in(Roots([f"{ROOT}/web"]), session.entries, split)
    assert [entry.text for entry in kept if isinstance(entry, Prompt | AssistantMessage)] == [
        "Shall I add a banner?",
        "yes",
    ]
