"""`stats`, from what hooks logged and what transcripts then showed."""

import time

from singularity.adapters.home.home import Home
from singularity.domain.evaluation.stats.arms import FEWEST_SESSIONS
from singularity.domain.live.holdout import HELD_OUT, arm_of
from support.hooks import Live
from support.transcripts import Transcript
from support.work import CHECK, GREEN, REGISTRY, TASK, install, stumble


def asked(repository, prompt=TASK, session=""):
    """A session that has just been given its prompt."""
    transcript = Transcript(repository.root, session, at=time.time()).prompt(prompt)
    Live(repository, transcript.session).prompt(prompt)
    return transcript


def test_hand_overs_are_counted_at_once_and_judged_when_their_sessions_are_learned(taught, product):
    assert "No session here has been handed anything" in product.ok("stats")
    heeding = asked(taught).edit(REGISTRY, "a", "b").shell(CHECK, GREEN)
    heedless = stumble(asked(taught).edit("README.md", "a", "b"))
    idle = asked(taught).read("README.md")
    found = product.json("stats")
    assert (found["hand_overs"], found["unlearned"], found["places"]["of"], found["pitfalls"]) == (3, 3, 0, [])

    install(heeding, heedless, idle)
    product.ok("learn", "--past")
    found = product.json("stats")
    assert (found["unlearned"], found["by_source"]["workflow"]) == (0, {"count": 1, "of": 6})
    (pitfall,) = found["pitfalls"]
    assert [pitfall[fate] for fate in ("trigger", "avoided", "repeated", "idle", "warned")] == ["pytest", 1, 1, 1, 0]
    assert "1 of 6 (17%)" in product.ok("stats")

    product.ok("forget", "--session", heedless.session, "--yes")
    assert product.json("stats")["by_source"]["workflow"] == {"count": 1, "of": 4}


def test_a_holdout_is_compared_once_each_arm_has_enough_sessions(taught, product):
    Home().configure(holdout=0.5)
    assert "too few sessions yet" in product.ok("stats")
    by_arm = {True: [], False: []}
    for name in map("session-{}".format, range(200)):
        by_arm[arm_of(name, Home().config["id"], 0.5) == HELD_OUT].append(name)

    def work(numbers):
        for is_held_out, names in by_arm.items():
            for number in numbers:
                session = asked(taught, "hi", names[number])
                for _ in range(3 if is_held_out else 1):
                    session.search("exporter")
                install(session.edit(REGISTRY, "a", "b"))
        product.ok("learn", "--past")

    work(range(2))
    assert "too few sessions yet. 2 had memory and 2 had none" in product.ok("stats")
    work(range(2, FEWEST_SESSIONS))
    found = {each["measure"]: each for each in product.json("stats")["holdout"]}
    typical = {name: (each["with_memory"]["typical"], each["without"]["typical"]) for name, each in found.items()}
    assert typical == {"tokens": (2230, 4460), "tool_calls": (2, 4), "seconds_to_first_edit": (3, 7)}
    assert "-50% (-50% to -50%): lower" in product.ok("stats")
