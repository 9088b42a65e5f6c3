"""Every way in which a hand-over quotes today's code leaves out the secrets of a settings file."""

from types import SimpleNamespace

from singularity.domain.handover.locations import Location, within
from singularity.domain.handover.model_draft import Draft
from singularity.domain.handover.read_steps import reading
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.places.outline import Outline

PATH = "app.yml"
TEXT = "- token: walnut.tree\n  host: redis7\n  port: 8123\n"


def test_the_header_of_a_block():
    location = within(Location(PATH, 0, 0), Outline(PATH, TEXT), (1, 2))
    assert location.blocks == ["- token: [redacted]"]


def test_a_step_to_read():
    step = SimpleNamespace(path=PATH, places=[SimpleNamespace(blocks=())], count=2, of=2, share=1.0)
    today = SimpleNamespace(block=lambda *_: (PATH, Outline(PATH, TEXT), (0, 2)))
    assert reading(step, today).text.endswith("1| [redacted]")


def test_the_excerpts_for_a_model():
    part = Part("Edit it", 1.0, locations=[Location(PATH, 2, 2)], numbered=True)
    workflow, tree = SimpleNamespace(id="w", steps=()), SimpleNamespace(text=lambda _: TEXT)
    draft = Draft([Section("Add a host", [part], "workflow", "w")], [workflow], tree)
    assert [each["text"] for each in draft.material("")["excerpts"]] == ["[redacted]\n  host: redis7\n  port: 8123\n"]
