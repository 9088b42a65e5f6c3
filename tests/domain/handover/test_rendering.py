from singularity.domain.handover.rendering import seldom
from singularity.domain.memory.workflow import Place, Step
from singularity.domain.picking.selection import has_nearly_all


def test_a_list_that_few_changes_edited_is_said_to_have_nearly_all_members():
    def step(members):
        place = Place(blocks=("exports",), count=members, of=14, lead='"./')
        return Step(
            id="", action="edit", path="", required=False, count=2, of=14, share=0.2, evidence=(), places=(place,)
        )

    assert seldom([(step(13), "jsr.json"), (step(3), "tour.md")], has_nearly_all) == (
        "Less often: jsr.json (2 of 14, though it lists 13 of the 14), tour.md (2 of 14)"
    )
