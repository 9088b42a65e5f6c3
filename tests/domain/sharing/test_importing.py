"""What an import takes, and what it leaves."""

import msgspec
from msgspec.structs import replace

from singularity.domain.commits.commit import Commit
from singularity.domain.gate.rounds import build
from singularity.domain.log.events import ItemRetired, MemoryImported
from singularity.domain.memory.habits import Check, Remembered
from singularity.domain.memory.memory import Memory
from singularity.domain.sharing.export import Export, Observed
from singularity.domain.sharing.importing import Intake
from singularity.domain.sharing.offers import Offer, WorkflowCheck, mark_of
from support.changes import NOTHING, TWO_KINDS, evidence_of, version_of

EVIDENCE = evidence_of(TWO_KINDS)
MEMORY = build(NOTHING, EVIDENCE)
FIRST, SECOND = MEMORY.workflows
RECORDS = set(EVIDENCE.events)
COMMITS = [Observed(Commit(id=record.ljust(40, "0"), at=0, authored_at=0), 1) for record in RECORDS]


def offer_in(intake, forgotten=()):
    _, [blob] = intake.events("file", set(), forgotten)
    return msgspec.json.decode(blob.data, type=Offer)


def test_a_workflow_is_taken_only_with_all_of_its_records():
    intake = Intake(Export(workflow=[FIRST, SECOND], commit=COMMITS), RECORDS - {SECOND.evidence[0]}, Memory())
    assert intake.proposal(NOTHING, EVIDENCE).workflows == (FIRST,) and intake.needs_induction


def test_workflows_are_induced_again_only_if_the_export_has_not_learned_from_every_record():
    export = Export(workflow=[FIRST, SECOND], commit=COMMITS)
    assert not Intake(export, RECORDS, Memory()).needs_induction
    assert Intake(export, RECORDS | {"only here"}, Memory()).needs_induction


def test_a_workflow_that_this_home_has_keeps_its_id_and_gets_the_check():
    check = WorkflowCheck(id="theirs", check=Check(commands=("make test",)))
    intake = Intake(Export(workflow=[replace(FIRST, id="theirs")], check=[check]), RECORDS, MEMORY)
    assert intake.proposal(version_of(MEMORY, EVIDENCE), EVIDENCE).workflows == MEMORY.workflows
    assert offer_in(intake).checks == (replace(check, id=FIRST.id),)


def test_an_export_retires_nothing_that_was_in_use_here():
    intake = Intake(Export(workflow=[FIRST, SECOND], retired=[FIRST.id, SECOND.id]), RECORDS, MEMORY)
    events, [offer] = intake.events("file", {FIRST.id}, ())
    assert events == [ItemRetired(item=SECOND.id), MemoryImported(content="file", offer=offer.ref)]


def test_an_unsafe_command_and_a_forgotten_note_are_not_offered():
    kept, forgotten = Remembered(id="a", text="Keep the list sorted"), Remembered(id="b", text="Ask Ada first")
    unsafe = WorkflowCheck(id=FIRST.id, check=Check(commands=("git push --force",)))
    intake = Intake(Export(line=[kept, forgotten], check=[unsafe]), RECORDS, MEMORY)
    assert offer_in(intake, {mark_of(forgotten)}).items == [kept] and intake.unsafe == 1
