"""Copilot fires its stop hook before it has written the turn's last reply."""

import json

from singularity.adapters.agents import copilot
from singularity.adapters.agents.transcript_tail import last_rows


def test_a_stop_waits_for_the_reply_that_ended_the_turn(tmp_path, monkeypatch):
    transcript = tmp_path / "session-state/s1/events.jsonl"
    transcript.parent.mkdir(parents=True)

    def say(**data):
        with transcript.open("a") as file:
            file.write(json.dumps({"type": "assistant.message", "data": data}) + "\n")

    say(content="", toolRequests=[{"name": "create"}])
    monkeypatch.setenv("COPILOT_HOME", str(tmp_path))
    monkeypatch.setattr(copilot.time, "sleep", lambda _: say(content="Which name?", toolRequests=[]))
    agent = copilot.Copilot()
    assert agent.moment({"hook_event_name": "Stop", "session_id": "s1", "cwd": str(tmp_path)}).kind == "stopping"
    assert [agent.said_in(row) for row in last_rows(str(transcript))] == ["Which name?", ""]
