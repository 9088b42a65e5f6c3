"""Secrets are planted wherever text comes in, and sought wherever it goes."""

import random

import pytest

from support import secrets
from support.homes import holding
from support.hooks import Live
from support.work import GREEN, NO_MODULE, TASK, begin, commit, install, write_exporter

HARMLESS = "CI=1 PORT=8123 DB_HOST=127.0.0.1 CACHE_HOST=redis7 pytest tests"


class Planter:
    def __init__(self, seed):
        self.dice, self.planted = random.Random(seed), {}

    def some(self, count, telling, other):
        forms = self.dice.sample([*telling, *other], count)
        return [self._plant(form, [secrets.made_up, *[secrets.chosen] * (form in telling)]) for form in forms]

    def found_in(self, text):
        return [form for core, form in self.planted.items() if core.lower() in text.lower()]

    def _plant(self, form, makers):
        secret = self.dice.choice(makers)(self.dice)
        self.planted[secrets.core_of(secret)] = form
        return form.replace("@@", secret, 1)


@pytest.mark.parametrize("seed", range(3))
def test_no_secret_reaches_the_home_an_export_a_report_or_a_hand_over(project, product, tmp_path, seed):
    planter, said = Planter(seed), []
    settings = ["PORT=8123", *planter.some(1, secrets.SETTINGS_LINES, [])]
    project.commit("Set up the environment", {".env": "\n".join(settings) + "\n"})
    commands = planter.some(20, secrets.TELLING_COMMANDS, secrets.OTHER_COMMANDS)
    for name in ("ini", "toml", "yaml", "xlsx"):
        prompts = planter.some(4, secrets.TELLING_PROMPTS, secrets.OTHER_PROMPTS)
        session = write_exporter(project, name, begin(project, "\n".join([f"Add a {name} exporter.", *prompts])))
        for command in commands:
            session.shell(command, NO_MODULE, exit_code=2).shell(command, GREEN)
        session.shell(HARMLESS, GREEN)
        project.write({".env": "\n".join(settings := [*settings, f"{name.upper()}_ON=1"]) + "\n"})
        commit(project, session, f"Add a {name} exporter")
        install(session)
        settings += planter.some(1, secrets.TELLING_LINES, secrets.OTHER_LINES)
        project.commit(f"Configure it\n\n{prompts[0]}", {".env": "\n".join(settings) + "\n"})
    product.ok("learn", "--history", "--past")

    live = Live(project)
    said += [live.start(), live.prompt("\n".join([f"{TASK}.", *prompts])), live.fail(commands[0], NO_MODULE)]
    said += [live.edit(".env"), live.end(), product.ok("search", "exporter"), product.ok("workflows", "show")]
    product.ok("export", export := tmp_path / "memory.jsonl", "--with-sessions")
    product.ok("report", "--output", report := tmp_path / "report.html")
    assert planter.found_in("\n".join([*said, export.read_text(), report.read_text()])) == []
    assert [form for core, form in planter.planted.items() if holding(product, core)] == []
    assert ".env" in said[1] and "PORT=8123" in export.read_text()
    assert product.json("recall", TASK)["check"] == HARMLESS


@pytest.mark.parametrize(("variable", "is_offered"), [("REDISCLI_AUTH=dragon", False), ("TOXENV=django42", True)])
def test_a_command_is_the_check_only_if_it_holds_no_secret(project, product, variable, is_offered):
    for name in ("ini", "toml", "yaml", "xlsx"):
        session = write_exporter(project, name, begin(project, f"Add a {name} exporter."))
        session.shell(f"{variable} pytest", GREEN)
        commit(project, session, f"Add a {name} exporter")
        install(session)
    product.ok("learn", "--history", "--past")
    recalled = product.json("recall", TASK)
    assert recalled["check"] == (f"{variable} pytest" if is_offered else "")
    assert "dragon" not in recalled["text"]
