from msgspec.structs import replace

from singularity.domain.handover.route_evidence import Match
from singularity.domain.handover.route_selection import Route, route_for
from singularity.domain.memory.routes import Kind, RouteStep
from singularity.domain.text.task import Task

STEP = RouteStep(id="s", name="Edit keys.py", required=True, files=("keys.py",), evidence=("r",))
REBIND = Kind(id="rebind", name="Rebind", words=(("shortcut", 1.0),), examples=(), steps=(STEP,), evidence=("r",))
PANEL = replace(REBIND, id="panel", words=(("panel", 1.0),), steps=(replace(STEP, example="panels/log.py"),))


def test_the_evidence_comes_before_the_words_and_its_lines_outlast_a_note():
    route = route_for(Task("Put the panel on Ctrl+U"), [REBIND, PANEL], None, match=Match(REBIND, {"a:b.py": [4]}))
    assert route == Route(REBIND, [STEP], [], ["4:a:b.py"])
    assert Route.from_note(route.note(), [REBIND, PANEL]) == route


def test_a_note_without_lines_is_read():
    assert Route.from_note([["rebind"], ["s"], []], [REBIND]) == Route(REBIND, [STEP], [], [])


def test_a_repair_gets_no_route_that_creates_a_file():
    assert route_for(Task("A minimap panel"), [PANEL], None).kind == PANEL
    assert route_for(Task("Fix the panel"), [PANEL], None) is None


def test_vague_words_alone_match_no_task():
    assert route_for(Task("Add a licence"), [replace(PANEL, words=(("add", 1.0),))], None) is None
