"""Which workflow a task gets, and the values of its blanks."""

import pytest

from support.editor import start_editor
from support.repository import add_exporter


def values_of(hand_over):
    return [values for workflow in hand_over["workflows"] for values in workflow["values"]]


@pytest.mark.parametrize(
    ("task", "name"),
    [
        ("Add a parquet exporter", "parquet"),
        ("feat(export): add new Parquet exporter", "parquet"),
        ("Please create an exporter for parquet, with tests.", "parquet"),
        ("Add an exporter called `open_doc`", "open doc"),
        ("We need to add an OpenDoc exporter so that finance can read it", "open doc"),
        ("Add an Apache Arrow exporter (arrow files only)", "arrow"),
        ("Add a parquet exporter, but no new option, please", "parquet"),
        ("Add a 表格 exporter", "表格"),
    ],
)
def test_a_cue_selects_the_workflow_and_supplies_the_value(learned, task, name):
    assert values_of(learned.json("recall", task)) == [{"name": name}]


def test_a_blank_without_a_value_stays_visibly_open(learned):
    hand_over = learned.json("recall", "Add a new exporter")
    assert "Create app/exporters/{name}.py" in hand_over["text"]
    assert "in EXPORTERS" in hand_over["text"]


@pytest.mark.parametrize(
    "task",
    [
        "Speed up the start; no new exporter, please",
        "Don't add a parquet exporter",
        "Tidy the wording without adding a parquet exporter.",
        "Upgrade the linter",
        "thanks!",
    ],
)
def test_what_is_ruled_out_or_unrelated_gets_nothing(learned, task):
    assert learned.json("recall", task) == {"text": "", "workflows": [], "check": "", "places": [], "generated": []}


@pytest.mark.parametrize(
    "task", ["Fix the json exporter", "Add a test for the json exporter", "Add a json exporter test"]
)
def test_a_task_about_an_existing_one_is_not_told_to_create_it(learned, task):
    hand_over = learned.json("recall", task)
    assert hand_over["workflows"] == []


@pytest.mark.parametrize(
    "task",
    [
        "1. Add a parquet exporter\n2. Add an avro exporter",
        "Add these exporters:\n- parquet\n- avro (with a schema)",
        "Add exporters for:\n\n  1) parquet\n  2) avro\n\nKeep them small.",
        "Add a parquet exporter and add an avro exporter",
        "Add parquet and avro exporters",
    ],
)
def test_items_that_share_a_workflow_get_one_copy_that_lists_them(learned, task):
    hand_over = learned.json("recall", task)
    assert values_of(hand_over) == [{"name": "parquet"}, {"name": "avro"}]
    assert hand_over["text"].count("Add an exporter (") == 1
    assert "Create app/exporters/parquet.py and app/exporters/avro.py" in hand_over["text"]


def test_the_steps_of_one_change_are_not_taken_for_names(learned):
    task = "Add a parquet exporter:\n1. Write it\n2. Update docs\n3. Run tests"
    assert values_of(learned.json("recall", task)) == [{"name": "parquet"}]


def test_each_item_gets_its_own_workflow(project, product):
    start_editor(project)
    product.ok("learn", "--history")
    hand_over = product.json("recall", "- Add a parquet exporter\n- Add showRulers setting\n- No new setting for it")
    assert [(each["name"], each["values"]) for each in hand_over["workflows"]] == [
        ("Add an exporter", [{"name": "parquet"}]),
        ("Add a setting", [{"name": "show rulers"}]),
    ]


def test_words_stand_in_where_no_phrase_recurs(repository, product):
    from support.repository import start_exporters

    start_exporters(repository, [])
    for name, message in [
        ("json", "Reports as json: an export format"),
        ("tsv", "Export in the tsv format"),
        ("html", "Another format, html, to export to"),
    ]:
        add_exporter(repository, name, message=message)
    product.ok("learn", "--history")
    assert [each["name"] for each in product.json("recall", "One more format for export")["workflows"]] == [
        "Add an exporter"
    ]


def test_picking_by_words_needs_no_exact_phrase(learned):
    task = "An exporter is what I would add"
    assert learned.json("workflows", "handover", task, "--pick", "cues")["workflows"] == []
    assert learned.json("workflows", "handover", task, "--pick", "words")["workflows"][0]["name"] == "Add an exporter"


def test_a_task_that_no_workflow_fits_gets_leads(project, product):
    for number, task in enumerate(["Round totals to cents", "Skip empty rows in totals", "Sum totals as decimals"]):
        project.commit(task, {"app/totals.py": f"def total(rows):\n    return sum(rows) + {number}\n"})
    product.ok("learn", "--history")
    hand_over = product.json("recall", "Totals are wrong for negative rows")
    assert hand_over["workflows"] == []
    assert [(place["path"], place["source"]) for place in hand_over["places"]] == [("app/totals.py", "lead")]


@pytest.mark.parametrize(
    ("task", "names"),
    [
        ("Add a new file exporter: parquet", ["parquet"]),
        ("Add a new exporter `parquet`", ["parquet"]),
        ("Add a simple parquet exporter", ["parquet"]),
        ("Add a ParquetExporter", ["parquet"]),
        ("Add a print out exporter", ["print out"]),
        ("Add a QRCode exporter", ["QR code"]),
        ("Add a parquet exporter and an avro exporter", ["parquet", "avro"]),
        ("Add a new exporter:\n- name: parquet\n- writes columns\n- needs pyarrow", ["parquet"]),
        ("Finance has asked for this many times. " * 20 + "Please add a parquet exporter.", ["parquet"]),
        ("Do not add these exporters:\n- Add a parquet exporter\n- Add an avro exporter", []),
        ("Add a pdf exporter.\n\nOut of scope:\n- Add a parquet exporter\n- Add an avro exporter\n", ["pdf"]),
        ("Add exporters documentation", []),
    ],
)
def test_the_name_is_found_however_it_is_worded(learned, task, names):
    assert [values.get("name") for values in values_of(learned.json("recall", task))] == names


def test_a_young_history_does_not_offer_a_registry_to_every_task_with_its_words(learned):
    hand_over = learned.json("recall", "Fix the encoding in the json exporter")
    assert [place["path"] for place in hand_over["places"]] == ["app/exporters/json.py"]


def test_nothing_is_to_be_created_in_a_folder_that_is_gone(project, learned):
    learned.ok("memory", "build")
    project.git("rm", "-r", "app/exporters")
    assert learned.json("recall", "Add a parquet exporter")["workflows"] == []
    assert learned.json("handover", "Add a parquet exporter")["text"] == ""
