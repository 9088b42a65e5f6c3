"""Whatever is done to a log, in whatever order, projections follow from it and the past stays as it was."""

import itertools
import shutil
from functools import partial

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test
from msgspec.structs import replace

from singularity.cli.services.publish import publish
from singularity.cli.services.subject import open_subject
from singularity.cli.services.versions import propose
from singularity.domain.refine.proposals import whole
from support.homes import User, holding
from support.repository import Repository, add_exporter
from support.work import begin, commit, stumble, write_exporter

NAMES = ("avro", "bson", "cbor", "dbf", "epub", "fits", "gpx", "hdf", "ics", "jpeg", "kml", "latex", "midi", "netcdf")
TURNS = 4
INDEX = st.integers(0, 99)


class Log(RuleBasedStateMachine):
    def __init__(self, project, folder):
        super().__init__()
        self.turn = 0
        self.folder, self.done = folder, set()
        self.repository = Repository(shutil.copytree(project.root, folder / "reports"), project.now)
        self.user = User(self.repository, folder / "home")
        self.user.ok("learn", "--history")
        self.names, self.changes, self.forgotten = iter(NAMES), [], []
        self.past = {}  # by AT, what was shown
        self.may_change = False

    @rule()
    def record(self):
        name = next(self.names)
        session = stumble(write_exporter(self.repository, name, begin(self.repository, f"Add {name} for {name}corp")))
        made = commit(self.repository, session, f"Add a {name} exporter")
        self.user.ok("record", "session", session.write(self.folder / f"{session.session}.jsonl"))
        self.changes += [("--session", session.session, f"{name}corp"), ("--record", made, f"{name}corp")]

    @rule()
    def learn(self):
        name = next(self.names)
        self.changes.append(("--record", add_exporter(self.repository, name), f"Add a {name} exporter"))
        self.user.ok("learn", "--history")

    @precondition(lambda self: self.shown()["workflows"])
    @rule()
    def reject(self):
        def misled(current, _):
            steps = [
                [replace(s, path="app/totals.py", action="edit") for s in w.steps] for w in current.memory.workflows
            ]
            workflows = (replace(w, steps=tuple(s)) for w, s in zip(current.memory.workflows, steps, strict=True))
            yield "build", replace(current.memory, workflows=tuple(workflows))

        with open_subject(self.user.home, self.repository.root, writing=True) as subject:
            for verdict in propose(subject, whole, misled):
                self.done.add("accepted" if verdict.accepted else "rejected")
                self.past[verdict.candidate] = None
            publish(subject)

    @rule(index=INDEX)
    def tag(self, index):
        self.user.ok("tag", name := f"tag{len(self.past)}", self.point(index))
        self.past[name] = None

    @rule(index=INDEX)
    def restore(self, index):
        then = self.shown(at := self.point(index))
        if (result := self.user.run("workflows", "restore", at)).status:
            assert "cannot be restored" in result.error() and self.forgotten
        else:
            assert self.shown()["workflows"] == then["workflows"]
            self.done.add("restored")

    @precondition(lambda self: self.changes)
    @rule(index=INDEX)
    def forget(self, index):
        flag, name, text = self.changes.pop(index % len(self.changes))
        self.look_at(self.past)
        self.user.ok("forget", flag, name, "--yes")
        self.forgotten.append(text)
        self.may_change = True
        self.done.add("forgot")

    @rule()
    def rebuild(self):
        before = self.projections("default", "recall")
        self.user.ok("rebuild")
        once = self.projections()
        shutil.rmtree(self.user.home / "cache")
        self.user.ok("rebuild")
        twice = self.projections()
        assert before.items() <= twice.items() <= once.items()
        assert self.user.run("audit").status == 0

    @invariant()
    def the_past_changes_only_through_forget(self):
        position = self.user.json("log", "--limit", "1")["events"][0]["position"]
        self.past = dict.fromkeys([str(self.shown()["version"]), f"@{position}"]) | self.past
        self.turn += 1  # each point is looked at every few steps, and all of them around an erasure and at the end
        due = list(self.past)[self.turn % TURNS :: TURNS]
        self.look_at(at for at, before in self.past.items() if at in due or before is None or self.may_change)
        self.may_change = False

    def look_at(self, points):
        for at in list(points):
            before, self.past[at] = self.past[at], self.shown(at)
            assert before in (None, self.past[at]) or (self.may_change and self.past[at]["erased"]), at

    def teardown(self):
        self.look_at(self.past)

    @invariant()
    def what_is_forgotten_is_in_no_file(self):
        assert [text for text in self.forgotten if holding(self.user, text)] == []

    def projections(self, *below):
        """A lexicon is none: it indexes the repository. Nor is the note of the last check for damage."""
        cache = self.user.bytes_in_home("cache", *below)
        return {name: data for name, data in cache.items() if not name.endswith((".lexicon", "checked.json"))}

    def shown(self, *at):
        return self.user.json("workflows", "show", *at)

    def point(self, index):
        return list(self.past)[index % len(self.past)]


def test_rebuild_gives_the_same_bytes_and_the_past_changes_only_through_forget(project, tmp_path):
    folders = (tmp_path / f"run{number}" for number in itertools.count())
    run_state_machine_as_test(
        lambda: Log(project, next(folders)),
        settings=settings(max_examples=4, stateful_step_count=12, phases=[Phase.generate]),
    )


def test_a_walk_through_every_rule_has_every_outcome(project, tmp_path):
    """The drawn walks are few, and need not."""
    log = Log(project, tmp_path / "walk")
    indexed = (partial(each, index=0) for each in (log.tag, log.restore, log.forget))
    for step in (log.record, log.learn, log.reject, *indexed, log.rebuild):
        step()
        log.the_past_changes_only_through_forget()
        log.what_is_forgotten_is_in_no_file()
    log.teardown()
    assert log.done == {"rejected", "restored", "forgot"}
