"""Copilot fires its stop hook before it has written the turn's last reply."""

import json

from singularity.adapters.agents import copilot
from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.home.home import Home
from singularity.adapters.hooks.surroundings import LiveSurroundings
from singularity.domain.live.moment import Options


def test_a_stop_waits_for_the_last_reply_only_when_that_is_asked_for(tmp_path, repository, monkeypatch):
    transcript = tmp_path / "session-state/s1/events.jsonl"
    transcript.parent.mkdir(parents=True)

    def say(**data):
        with transcript.open("a") as file:
            file.write(json.dumps({"type": "assistant.message", "data": data}) + "\n")

    say(content="", toolRequests=[{"name": "create"}])
    monkeypatch.setenv("COPILOT_HOME", str(tmp_path))
    monkeypatch.setattr(copilot.time, "sleep", lambda _: say(content="Which name?", toolRequests=[]))
    agent = copilot.Copilot()
    stop = {"hook_event_name": "Stop", "session_id": "s1", "cwd": str(tmp_path), "transcript_path": str(transcript)}
    moment = agent.moment(stop)
    context = LiveSurroundings(Home(), find_checkout(str(repository.root)), agent, moment, Options())
    assert "Which name?" not in transcript.read_text()
    assert context.last_reply() == "Which name?"
