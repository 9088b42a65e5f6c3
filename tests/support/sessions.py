"""Scripted sessions, for tests of what is observed and learned from them."""

import json
from types import SimpleNamespace

import msgspec

from singularity.adapters.transcripts.shell import split
from singularity.domain.habits.learn import learn_habits
from singularity.domain.sessions.observe import observe
from singularity.domain.sessions.transcript import AssistantMessage, Call, Opened, Prompt, Usage

ROOT = "/srv/shop"
GREEN = "3 passed in 0.12s"
RED = "E   AssertionError: the totals differ\n1 failed, 2 passed in 0.12s"
TOKENS_PER_CALL = 100


class Session:
    """Each method adds to the transcript and returns the session."""

    def __init__(self, name="s1", prompt="Add a discount to the cart"):
        self.name = name
        self.entries = [Opened(session=name, agent="claude", cwd=ROOT, at=1.0)]
        self.ask(prompt)

    def ask(self, text):
        self.entries.append(Prompt(id=self._id(), text=text, at=len(self.entries)))
        return self

    def reply(self, text):
        self.entries.append(AssistantMessage(text=text, at=len(self.entries)))
        return self

    def call(self, kind, outcome="ok", cwd=ROOT, **fields):
        self.entries.append(Usage(message=self._id(), input=TOKENS_PER_CALL))
        at = len(self.entries)
        self.entries.append(Call(id=self._id(), tool=kind, kind=kind, at=at, cwd=cwd, outcome=outcome, **fields))
        return self

    def edit(self, path="cart.py", old="total = 0", new="total = 1"):
        return self.call("edit", path=f"{ROOT}/{path}", old=old, new=new)

    def run(self, command, output="", **fields):
        return self.call("shell", text=command, output=output, **fields)

    def fail(self, command, output):
        return self.run(command, f"Exit code 1\n{output}", outcome="failed")

    def commit(self):
        return self.run("git commit -m 'Add a discount'", "[main 1a2b3c4] Add a discount")

    def stretches(self, seen=()):
        return observe(iter(self.entries), [ROOT], split, seen)

    def stretch(self):
        (only,) = self.stretches()
        return only

    def _id(self):
        return f"{self.name}-{len(self.entries)}"


def repeated(script, times=3, name="s"):
    return [script(Session(f"{name}{number}")) for number in range(times)]


def habits_of(sessions, commits=(), parent=None):
    return learn_habits([stretch for session in sessions for stretch in session.stretches()], commits, parent)


def as_a_hook_loads(struct):
    return json.loads(msgspec.json.encode(struct), object_hook=lambda fields: SimpleNamespace(**fields))


def spoken(notes):
    return "\n".join(text for _, text in notes if text)
