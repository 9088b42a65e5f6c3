"""Worked examples from the tree alone: what is picked, what is quoted, and what becomes of the survey."""

import re

import pytest

from support.families import CHANNELS, MANUAL, REGISTRY, channel_file, channel_tree, driver_tree, player_tree
from support.homes import User, holding
from support.hooks import Live
from support.model import FakeClaude, edits

TASK = "We need a Rocket Chat channel, same as slack"
SLACK = "alerts/channels/slack.py"


@pytest.fixture
def start(repository, product):
    """A function that makes these files the only commit, and learns."""

    def start(files):
        repository.commit("Start", files)
        product.ok("learn", "--history")

    return start


def picked(product, task):
    return [
        (each["name"], *(v.get("name") for v in each["values"])) for each in product.json("recall", task)["workflows"]
    ]


def quoted_in(text):
    return [(int(number), line) for number, line in re.findall(r"^ *(\d+)\| ?(.*)$", text, re.MULTILINE)]


def surveys(product):
    return sum(event["type"] == "tree-surveyed" for event in product.json("log")["events"])


def add_channels(repository, names, more=lambda name: {}):
    channels = dict(CHANNELS)
    for name in names:
        channels[name] = "delivers it"
        made = repository.commit(f"Deliver through {name}", channel_tree(channels) | more(name))
    return made


def test_no_file_is_to_be_created_in_a_folder_that_is_gone(repository, product):
    repository.commit("Start", channel_tree())
    added = ["ntfy", "signal", "teams", "webex", "line", "viber", "skype"]
    add_channels(repository, added, lambda name: {f"ports/{name}.py": channel_file(name)} if name < "t" else {})
    repository.git("rm", "-r", "ports")
    repository.commit("Drop the ports", {})
    product.ok("learn", "--history")
    said = product.ok("recall", TASK)
    assert "ports/{name}.py" in product.ok("workflows", "show")
    assert "alerts/channels/rocket_chat.py" in said and "ports/" not in said


def test_a_clone_of_depth_one_gives_the_example_and_every_line_to_insert_at(repository, product, tmp_path):
    repository.commit("Start", channel_tree())
    repository.commit("Say more", {"README.md": "# Alerts\n"})
    clone = repository.clone(tmp_path / "clone", "--depth=1")
    product.ok("learn", "--history", cwd=clone)
    assert (
        Live(clone)
        .prompt(TASK)
        .partition("\n\n")[2]
        .startswith('''\
Add a channel (like 8 others) with name = rocket chat. Example: slack.
1. Create alerts/channels/rocket_chat.py (8 of 8). alerts/channels/slack.py, whole:
   1| """The slack channel, which posts blocks to a workspace."""
   2|
   3| from alerts.delivery import Channel, post_webhook
   4|
   5|
   6| class SlackChannel(Channel):
   7|     def deliver(self, notification):
   8|         return post_webhook(self.endpoint, notification.payload)
2. alerts/channels/__init__.py  (8 of 8)
   :5  (sorted; as rocket_chat)
   4| from alerts.channels.pager_duty import PagerDutyChannel
   5| from alerts.channels.slack import SlackChannel
   :15, in CHANNELS  (sorted; as rocket-chat)
  14|     "pager-duty": PagerDutyChannel,
  15|     "slack": SlackChannel,
3. docs/channels.md:19, in # Channels  (8 of 8; sorted; as Rocket Chat)
''')
    )


def test_peoples_own_words_pick_the_workflow_the_name_and_the_likest_member(start, product):
    start(channel_tree())
    expected = {
        "add support for Mattermost": ("mattermost", "discord"),
        "Add a Teams channel": ("teams", "discord"),
        "I'd like a channel for Vonage that texts a phone by SMS": ("vonage", "twilio"),
        "We have zulip, can we get Mattermost too?": ("mattermost", "zulip"),
        "Add a Docker channel": ("docker", "discord"),
        "Is there a channel for Mattermost? If not, add one.": ("mattermost", "discord"),
        "Add a new channel with the colour #36a64f": ("", "discord"),
        "Our users want their alerts in Mattermost": ("mattermost", "discord"),
        "Add a chat channel, call it matter": ("matter", "discord"),
        "Add a new channel": ("", "discord"),
    }
    heading = re.compile(r"^Add a channel \(.*\)(?: with name = (.+))?\. Example: (.+)\.$", re.MULTILINE)
    assert {task: heading.findall(product.ok("recall", task)) for task in expected} == {
        task: [pair] for task, pair in expected.items()
    }


def test_ordinary_requests_pick_no_workflow(start, product):
    start(channel_tree())
    tasks = [
        "The slack channel crashes on long messages",
        "Remove the zulip channel",
        "Add tests for the slack channel",
        "Add a slack channel",
        "Add type hints to every channel",
        "Add logging",
        "Add a footer",
        "slack spews duplicates, let me turn that off",
        "Add Docker support",
        "Add support for Python 3.13",
        "I want to understand how a channel works",
        "never mind, create a new branch, commit this and open a draft PR",
        "ok there's a new comment from the reviewer, have a look at it",
    ]
    assert [task for task in tasks if picked(product, task)] == []


def test_a_noun_picks_its_family_among_many(start, product):
    files = channel_tree()
    for folder in ("parsers", "stores", "sources", "filters", "clocks", "formats"):
        names = [f"{folder[:3]}{letter}{other}" for letter in "aeiou" for other in "klmn"]
        files |= {f"{folder}/{name}.py": f"class Own{folder}:\n    pass\n" for name in names}
        files[f"{folder}/__init__.py"] = "".join(f"from . import {name}\n" for name in names)
    start(files)
    assert picked(product, "Add a text message channel") == [("Add a channel", "text message")]
    assert picked(product, "Add a simple channel") == [("Add a channel", None)]


def test_a_new_constant_counts_for_its_own_block_only(repository, product):
    def block(kind, first, *rest):
        return f"const (\n\t{first} {kind}Type = iota\n" + "".join(f"\t{name}\n" for name in rest) + ")\n"

    def files(shapes):
        colors = ("Red", "Green", "Blue", "Black", "White", "Grey", "Pink")
        table = "var labels = map[any]string{\n" + "".join(f'\t{name}: "",\n' for name in (*colors, *shapes)) + "}\n"
        return {"kinds.go": block("color", *colors) + block("shape", *shapes), "labels.go": table, "keys.go": table}

    shapes = ["Dot", "Line", "Arc", "Ring", "Star", "Cross", "Oval"]
    repository.commit("Start", files(shapes))
    repository.commit("Draw wedges", files([*shapes, "Wedge"]))
    product.ok("learn", "--history")
    changes = {each["name"]: each["changes"] for each in product.json("workflows", "show")["workflows"]}
    assert (changes["Add a shape"], changes.get("Add a color", 0)) == (1, 0)


def test_a_tool_is_a_name_in_a_family_of_tools(start, product):
    start(channel_tree(CHANNELS | {"kubernetes": "writes an event"}))
    assert picked(product, "Add Docker support") == [("Add a channel", "docker")]


def test_each_file_of_a_members_folder_is_quoted_with_the_test_last(start, product):
    start(driver_tree())
    text = product.ok("recall", "Add a Cassandra driver like mongo")
    assert re.findall(r"Create drivers/cassandra/(\S+) .* drivers/mongo/(\S+), whole", text) == [
        ("cassandra.go", "mongo.go"),
        ("wire.go", "wire.go"),
        ("cassandra_test.go", "mongo_test.go"),
    ]
    assert (4, '\tregistry.Add("mongo", open)') in quoted_in(text)


def test_an_option_goes_beside_its_model_in_each_list(start, product):
    start({path: text.replace("\n", "\r\n") for path, text in player_tree().items()})
    text = product.json("recall", "Add a hideControls option, like showCaptions")["text"]
    assert re.findall(r"src/(\w+\.ts:\d+).*as hideControls", text) == ["types.ts:6", "defaults.ts:6", "player.ts:7"]
    assert quoted_in(text) == [(5, "  showCaptions?: Value;"), (5, "  showCaptions: null,"), (6, "    showCaptions,")]


def test_quotes_are_read_when_they_are_given_and_none_is_stored(start, repository, product):
    start(channel_tree())
    repository.write({SLACK: '# größer\x1b[2J\nTOKEN = "ghp_1234abcd5678efgh9012ijkl3456mnop7890"\n'})
    assert quoted_in(Live(repository).prompt(TASK))[:2] == [(1, "# größer"), (2, "[redacted]")]
    assert holding(product, "größer") == holding(product, "post_webhook(self") == []


def test_a_members_file_that_became_a_link_is_not_quoted(start, repository, tmp_path):
    start(channel_tree())
    (tmp_path / "private").write_text("zanzibar\n")
    repository.write({SLACK: None})
    (repository.root / SLACK).symlink_to(tmp_path / "private")
    assert "1. Create alerts/channels/rocket_chat.py (8 of 8).\n2. " in Live(repository).prompt(TASK)


def test_a_long_example_is_cut_so_that_every_step_fits(start, repository):
    start(channel_tree() | {SLACK: channel_file("slack") + "".join(f'A{n} = "通知{n}"\n' for n in range(900))})
    text = Live(repository).prompt(TASK)
    assert 8_000 < len(text.encode()) < 10_000
    assert re.search(r"slack\.py, to line \d+ of 908:", text) and f"3. {MANUAL}:19" in text


def test_history_adds_the_steps_that_the_tree_does_not_show(repository, product):
    old = "".join(f"\nRelease {number}\n\nAn older channel, like slack, was mended.\n" for number in range(40))
    repository.commit("Start", channel_tree() | {"CHANGELOG.md": old, "VERSION.txt": "0\n"})

    def more(name):
        return {
            "CHANGELOG.md": f"* Reaches {name}.\n" * 2 + repository.read("CHANGELOG.md"),
            "VERSION.txt": f"{len(name)}\n",
        }

    add_channels(repository, ["ntfy", "signal", "webex", "pushover"], more)
    product.ok("learn", "--history")
    hand_over = product.json("recall", TASK)
    assert hand_over["text"].count("Add a channel (like 4 earlier changes") == 1
    assert {each["path"] for each in hand_over["places"]} >= {REGISTRY, MANUAL, "VERSION.txt"}
    assert max(each["end"] for each in hand_over["places"] if each["path"] == "CHANGELOG.md") <= 30


def test_a_list_of_nearly_all_members_is_shown_although_authors_often_forget_it(repository, product):
    repository.commit("Start", channel_tree())
    channels = dict(CHANNELS)
    for number, name in enumerate(["ntfy", "signal", "webex", "pushover", "bark", "line", "viber", "kik"]):
        channels[name] = "delivers it"
        tree = channel_tree(channels)
        repository.commit(f"Deliver through {name}", {p: tree[p] for p in tree if p != MANUAL or number in (2, 5)})
    repository.commit("Catch up on the manual", channel_tree(channels))
    product.ok("learn", "--history")
    assert re.search(rf"Optional: {MANUAL}:\d+", product.ok("recall", TASK))


def test_an_agent_that_has_begun_is_told_only_the_required_steps(repository, product):
    repository.commit("Start", channel_tree() | {"icons.txt": ""})
    add_channels(repository, ["ntfy", "signal", "webex", "bark"], lambda n: {"icons.txt": n} if len(n) > 4 else {})
    product.ok("learn", "--history")
    assert "icons.txt" in product.ok("recall", TASK)
    live, path = Live(repository), "alerts/channels/mattermost.py"
    repository.write({path: "class MattermostChannel: ...\n"})
    told = live.tool("Write", {"file_path": str(repository.root / path), "content": "class MattermostChannel: ...\n"})
    assert REGISTRY in told and "icons.txt" not in told


def test_snapshots_that_a_list_nearly_always_rewrites_are_named_as_generated(repository, product):
    snapshot = "tests/__snapshots__/channels.ambr"
    repository.commit("Start", channel_tree() | {snapshot: "none\n"})
    add_channels(repository, ["ntfy", "signal", "webex", "bark"], lambda name: {snapshot: f"{name}\n"})
    product.ok("learn", "--history")
    hand_over = product.json("recall", TASK)
    assert [each["path"] for each in hand_over["generated"]] == [snapshot]
    assert snapshot not in {each["path"] for each in hand_over["places"]}


def test_files_that_only_change_together_are_no_workflow(repository, product):
    for number, task in enumerate(["Start", "Pool connections", "Quote names", "Retry on a lock", "Close cursors"]):
        repository.commit(task, {"db.py": f"STEP = {number}\n", "tests/test_db.py": f"assert {number}\n"})
    product.ok("learn", "--history")
    assert product.json("workflows", "show")["workflows"] == []


def test_the_tree_is_surveyed_again_only_when_its_families_may_have_changed(start, repository, product):
    start(channel_tree())
    logged = product.json("log")
    product.ok("learn", "--history")
    assert product.json("log") == logged
    repository.commit("Retry more often", {SLACK: channel_file("slack", "retries")})
    product.ok("learn", "--history")
    assert surveys(product) == 1
    add_channels(repository, ["webex"])
    product.ok("learn", "--history")
    assert surveys(product) == 2
    assert "Example: webex." in product.ok("recall", "Add a Zoom channel like webex")


@pytest.mark.usefixtures("audited")
def test_a_forgotten_member_stays_gone_and_its_family_stays(start, repository, product):
    start(channel_tree())
    made = add_channels(repository, ["zanzibar"])
    product.ok("learn", "--history")
    product.ok("forget", "--record", made[:8], "--yes")
    assert picked(product, TASK) == [("Add a channel", "rocket chat")]
    product.ok("learn", "--history")
    assert holding(product, "zanzibar") == []


def test_a_forgotten_repository_leaves_no_survey_and_can_be_learned_again(start, repository, product):
    start(channel_tree())
    product.ok("forget", "--repo", repository.root, "--yes")
    assert holding(product, "gotify") == []
    product.ok("learn", "--history", "--again")
    assert picked(product, TASK) == [("Add a channel", "rocket chat")]


@pytest.mark.usefixtures("audited")
def test_a_restored_version_keeps_its_members_through_later_rounds(start, repository, product):
    start(channel_tree())
    first = product.json("workflows", "show")["workflows"]
    add_channels(repository, ["webex"])
    product.ok("learn", "--history")
    assert product.json("workflows", "show")["workflows"] != first
    product.ok("workflows", "restore", "1")
    for command in (["learn", "--history"], ["workflows", "evolve"], ["workflows", "cues"], ["rebuild"]):
        product.ok(*command)
    assert product.json("workflows", "show")["workflows"] == first


@pytest.mark.usefixtures("audited")
def test_an_imported_family_gives_the_same_hand_over(repository, product, tmp_path):
    repository.commit("Start", channel_tree())
    add_channels(repository, ["webex"])
    author, file = User(repository, tmp_path / "author"), tmp_path / "memory.jsonl"
    author.ok("learn", "--history")
    author.ok("export", file)
    product.ok("import", file, "--yes")
    assert picked(product, TASK) == [("Add a channel", "rocket chat")]
    assert product.ok("recall", TASK) == author.ok("recall", TASK)


@pytest.fixture
def with_parsers(repository):
    """The channels, each with a parser of replies as its second file."""
    parsers = {f"alerts/parsers/{name.replace(' ', '_')}.py": "class Parser:\n    limit = 0\n" for name in CHANNELS}
    repository.commit("Start", channel_tree() | parsers)


@pytest.mark.usefixtures("with_parsers")
def test_a_members_name_speaks_for_the_file_that_changes_to_members_went_to(repository, product):
    task, parser = "The slack channel misreads a reply", "alerts/parsers/slack.py"
    product.ok("learn", "--history")
    assert [place["path"] for place in product.json("recall", task)["places"]] == [SLACK]
    for name in ("discord", "gotify", "matrix"):
        repository.commit(f"Read longer replies of {name}", {f"alerts/parsers/{name}.py": "class Parser: ...\n"})
    product.ok("learn", "--history")
    weighed = product.run("recall", task, "--explain").stderr.splitlines()
    assert [line.split()[1] for line in weighed if "a named member's" in line] == [f"{parser}:"]


@pytest.mark.usefixtures("with_parsers", "audited")
def test_a_model_cannot_rename_the_blank_by_which_a_member_is_picked(repository, product):
    for name in ("discord", "gotify", "matrix", "zulip"):
        paths = (f"alerts/{folder}/{name}.py" for folder in ("channels", "parsers"))
        repository.commit(
            f"Add a quiet option to the {name} channel", {p: repository.read(p) + "QUIET = 1\n" for p in paths}
        )
    product.ok("learn", "--history")
    (extending,) = [each for each in product.json("workflows", "show")["workflows"] if "option" in each["name"]]
    FakeClaude(edits((extending["id"], "blank", "name", "channel")))
    assert "no blank that can be renamed" in product.ok("workflows", "build", "--model")
    assert picked(product, "Add a threads option to the slack channel") == [("Add an option to a channel", "slack")]


RULES = {"naming": ("short name", "shadowed name", "magic prefix"), "imports": ("star import", "late import", "cycle")}
RULES |= {"spacing": ("long line", "mixed tabs", "trailing blank")}


def rule_tree(rules=RULES):
    """Rules and their pages are sorted into topics, and one index lists them all."""
    files, index = {}, []
    for topic, names in rules.items():
        for name in (name.replace(" ", "_") for name in names):
            files[f"lint/checks/{topic}/{name}_check.py"] = f"def {name}_check(module):\n    yield module.finding()\n"
            files[f"manual/{topic}/{name}.md"] = f"# {name}\n\nWhat it finds.\n"
            index.append(f"- [{name}]({topic}/{name}.md)\n")
    return files | {"manual/index.md": "# All\n\n" + "".join(sorted(index))}


def test_members_in_the_folders_of_topics_are_one_family_and_a_new_one_goes_to_the_topic_named(start, product):
    start(rule_tree())
    text = product.json("recall", "Add a new check called wide_gap, for spacing")["text"]
    assert "Add a check (like 9 others) with name = wide gap." in text
    assert "Create lint/checks/spacing/wide_gap_check.py" in text
    assert "Create manual/spacing/wide_gap.md" in text


def test_review_misses_a_page_in_whichever_topic(start, product, repository):
    start(rule_tree())
    repository.write({"lint/checks/naming/bad_case_check.py": "def bad_case_check(module):\n    yield from ()\n"})
    assert "manual/*/bad_case.md" in product.run("review").stdout


def test_people_may_have_another_word_for_a_member(start, product):
    start(rule_tree())
    assert picked(product, "We need a new rule that warns about a bare except")[0][0] == "Add a check"


def test_a_folder_whose_files_are_listed_by_number_becomes_a_family_once_history_shows_it(start, product, repository):
    names = ["weak_hash", "open_redirect", "leaked_token", "shell_call", "temp_file", "plain_http"]

    def tree():
        files = {f"scan/probes/{name}.py": f"{name}_limit = {at}\n" for at, name in enumerate(names)}
        return files | {
            "scan/table.py": "IDS = [\n" + "".join(f"    {100 + at},\n" for at in range(len(names))) + "]\n"
        }

    def workflows():
        return [each["name"] for each in product.json("workflows", "show")["workflows"]]

    start(tree())
    assert workflows() == []
    for name in ("zip_slip", "big_body", "old_cipher"):
        names.append(name)
        repository.commit(f"P{100 + len(names)}: find more", tree())
    product.ok("learn", "--history")
    assert workflows() == ["Add a probe"]


def test_a_wish_for_a_name_that_the_tree_lacks_needs_less_evidence(repository, product):
    names = []
    for name in ("csv", "xml", "avro", "orc", "tsv"):
        names.append(name)
        listed = "FORMATS = [\n" + "".join(f'    "{each}",\n' for each in sorted(names)) + "]\n"
        writer = f"def write_{name}(invoices, stream):\n    stream.write(invoices)\n"
        repository.commit(f"Add a {name} writer", {f"app/writers/{name}.py": writer, "app/formats.py": listed})
    product.ok("learn", "--history")
    assert picked(product, "Clients want to save their invoices as a parquet file") == [("Add a writer", "parquet")]
    assert picked(product, "Add a footer") == []


def test_a_new_flag_is_shown_where_the_latest_one_is_declared_and_used(repository, product):
    def files(names):
        def each(form):
            return "".join(form.format(name, name.replace("-", "_")) for name in names)

        filler = "".join(f"def step{n}():\n    return {n}\n" for n in range(40))
        return {
            "cli.py": each('parser.add_argument(\n    "--{0}",\n    help="Sets {0}",\n)\n'),
            "run.py": each("def on_{1}(args):\n    return args.{1}\n" + filler),
        }

    names = ["color", "config", "force", "jobs", "output", "quiet", "verbose"]
    repository.commit("Start", files(names))
    for name in ("time-out", "max-depth", "keep-going"):
        names.append(name)
        repository.commit(f"Add a --{name} option", files(names))
    product.ok("learn", "--history")
    text = product.json("recall", "I'd like a --dry-run switch")["text"]
    assert "Add a command-line option (like 3 earlier changes) with name = dry run." in text
    assert "1. cli.py:41 " in text and (37, "parser.add_argument(") in quoted_in(text)
    assert "    return args.keep_going" in dict(quoted_in(text)).values()
    assert picked(product, "Fix the crash with a --quiet flag") == []
    (workflow,) = (each for each in product.json("workflows", "show")["workflows"] if "option" in each["name"])
    assert product.json("workflows", "show", workflow["id"]) == {"workflows": [workflow]}


def test_a_special_kind_of_member_keeps_its_steps_and_the_example_has_the_identifier_asked_for(repository, product):
    def files(actions, toggles):
        def each(form, names):
            return "".join(form.format(name) for name in names)

        everything = [*actions, *(f"Toggle{name}" for name in toggles)]
        body = "export const action{0} = register({{\n  perform: applyChange,\n}});\n"
        fields = [f"{name.lower()}{'Enabled' if name == 'Grid' else ''}" for name in toggles]
        return {f"actions/action{name}.ts": body.format(name) for name in everything} | {
            "actions/index.ts": each('export * from "./action{}";\n', everything),
            "state.ts": "export const state = {\n" + each("  {}: false,\n", fields) + "};\n",
            "menu.ts": "export const menu = [\n" + each("  actionToggle{},\n", toggles) + "];\n",
            "hints.ts": "export const hints = {\n" + each("  toggle{}: [],\n", toggles) + "};\n",
        }

    actions = ["Copy", "Cut", "Paste", "Undo", "Redo", "Save", "Load", "Lock", "Group", "Crop", "Zoom", "Print"]
    toggles = ["Grid", "Stats", "Zen", "Snap"]
    repository.commit("Start", files(actions, toggles))
    for names, name in ((actions, "Flip"), (toggles, "Links"), (actions, "Align"), (toggles, "Frames")):
        names.append(name)
        repository.commit(f"Add {name}", files(actions, toggles))
    product.ok("learn", "--history")
    text = product.json("recall", "Add a toggle named rulers, which flips rulersEnabled")["text"]
    assert "Create actions/actionToggleRulers.ts" in text and "Example: grid." in text and "as rulersEnabled" in text
