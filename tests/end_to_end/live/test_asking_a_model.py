"""Hand-overs for which a model picks or drafts. The model is a scripted program."""

import os
import signal
from pathlib import Path

import pytest

from singularity.adapters.home.home import Home
from support.hooks import Live, hook_line, run_hook, start_hook, text_in
from support.model import HANG, FakeClaude, failing
from support.work import CHECK, FORMATTER, REGISTRY, TASK, WHOLE_CHECK, eventually

PARAPHRASE = "Our analysts want their reports as parquet files"
CREATION = "Create app/exporters/parquet.py"
MODULE = "app/exporters/parquet.py"
CODE = "class ParquetExporter:\n    columns_first = True"
ENTRY = '    "json": JsonExporter,'


@pytest.fixture
def picking(taught, product):
    (workflow,) = product.json("recall", TASK)["workflows"]
    return lambda name: {
        "picks": [{"workflow": workflow["id"], "item": 0, "values": [{"blank": "name", "value": name}]}]
    }


def test_a_model_picks_what_cues_miss_and_is_asked_neither_for_chatter_nor_again(taught, picking, monkeypatch):
    assert CREATION not in Live(taught).prompt(PARAPHRASE)
    monkeypatch.setenv("SINGULARITY_SELECTOR", "model")
    claude, live = FakeClaude(picking("Parquet")), Live(taught)
    for chatter in ("hi", "thanks, that works", "commit and push it", "what does the json exporter do?"):
        live.prompt(chatter)
    assert claude.calls == []

    said = live.prompt(PARAPHRASE)
    assert CREATION in said and CHECK in said
    assert CREATION in live.start("compact") and CREATION in live.send("SubagentStart", agent_id="helper")
    (call,) = claude.calls
    assert PARAPHRASE in call["prompt"] and call["environment"]["SINGULARITY_HOOKS"] == "off"

    claude.play({"picks": []})
    assert CREATION not in Live(taught).prompt(TASK)
    for useless in (failing("Not logged in"), picking("orc")):
        claude.play(useless)
        assert CREATION in Live(taught).prompt(TASK)
        assert len(claude.calls) == 1


def test_no_model_is_asked_where_there_is_no_workflow(repository, product):
    product.ok("learn", "--history")
    claude = FakeClaude({"picks": []})
    Live(repository, SINGULARITY_SELECTOR="model").prompt(TASK)
    assert product.json("workflows", "handover", TASK, "--pick", "model", "--draft")["remarks"] == claude.calls == []


def test_the_selector_is_obeyed_and_status_names_one_that_is_unknown(taught, product, monkeypatch):
    def workflow_told(selector):
        monkeypatch.setenv("SINGULARITY_SELECTOR", selector)
        return "Create app/exporters/" in Live(taught).prompt(wordy)

    wordy = f"{TASK}, because analysts load huge quarterly reports into notebooks every single morning"
    assert [workflow_told(selector) for selector in ("cues", "words", "magic")] == [True, False, True]
    assert "SINGULARITY_SELECTOR is 'magic'" in str(product.json("status"))


def is_running(pid):
    status = Path(f"/proc/{pid}/stat")
    return status.exists() and status.read_text().rpartition(") ")[2][0] != "Z"


def test_a_hanging_model_holds_up_no_other_hook_and_ends_with_its_own(taught):
    claude, live = FakeClaude(HANG), Live(taught)
    payload = live.payload("UserPromptSubmit", prompt=TASK)
    with start_hook(f"exec {hook_line()}", SINGULARITY_SELECTOR="model") as hook:
        hook.stdin.write(payload)
        hook.stdin.close()
        eventually(lambda: claude.calls)
        assert FORMATTER in live.edit("app/totals.py")
        hook.send_signal(signal.SIGTERM)
        assert (text_in(hook.stdout.read()), hook.wait()) == ("", 0)
    eventually(lambda: not any(map(is_running, claude.calls[0]["pids"])))

    Home().configure(model_timeout_seconds=0.3)
    assert CREATION in run_hook(payload, SINGULARITY_SELECTOR="model")


def test_a_draft_replaces_its_steps_and_is_neither_applied_nor_stored(taught, product, picking):
    draft = {
        "edits": [
            {"step": 1, "path": MODULE, "old": "", "new": CODE},
            {"step": 2, "path": REGISTRY, "old": ENTRY, "new": f'{ENTRY}\n    "parquet": columns_first,'},
        ]
    }
    claude = FakeClaude(picking("parquet"), draft)
    preview = product.json("workflows", "handover", PARAPHRASE, "--pick", "model", "--draft")
    assert CODE in preview["text"] and f"In {REGISTRY}, replace" in preview["text"]
    assert "The latest one is" not in preview["text"] and preview["check"] == WHOLE_CHECK
    assert preview["remarks"] == ["Asking the model cost $0.04."]
    assert "JsonExporter" in claude.calls[1]["prompt"] and "class YamlExporter" in claude.calls[1]["prompt"]

    claude.play(draft)
    (group,) = product.json("hooks", "print", "--draft")["hooks"]["UserPromptSubmit"]
    live = Live(taught)
    assert CODE in run_hook(live.payload("UserPromptSubmit", prompt=TASK), group["hooks"][0]["command"])
    assert CREATION in (again := live.start("compact")) and CODE not in again
    assert len(claude.calls) == 1

    def holding_the_code():
        files = (path for path in Path(os.environ["SINGULARITY_HOME"]).rglob("*") if path.is_file())
        return [path for path in files if b"columns_first" in path.read_bytes()]

    assert holding_the_code() == []
    product.ok("learn")
    assert holding_the_code() == []
    assert taught.git("status", "--porcelain").strip() == ""
