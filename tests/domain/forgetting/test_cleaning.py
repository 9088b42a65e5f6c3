from pathlib import Path

from msgspec.structs import replace

from singularity.adapters.store.exports import read_export
from singularity.domain.commits.commit import Commit, Edit, FileChange
from singularity.domain.forgetting.cleaning import cleaned, cleaned_export
from singularity.domain.sessions.stretch import Turn

RELEASED = Path(__file__).parents[2] / "released"


def with_cue(export, wording):
    (workflow,) = export.workflow
    cue = replace(workflow.cues[0], phrase=wording, wording=wording)
    return replace(export, workflow=[replace(workflow, cues=(*workflow.cues, cue))])


def test_an_export_without_secrets_stays_as_it_is():
    export = with_cue(read_export(RELEASED / "format-1-shared" / "export.jsonl"), "as a download")
    assert cleaned_export(export) == export


def test_a_cue_goes_if_it_respells_a_secret_of_a_prompt_or_looks_like_one():
    export = read_export(RELEASED / "with-secrets" / "export.jsonl")
    for exported, wording in ((export, "is hedgerow"), (replace(export, stretch=[]), "is tr0ub4dor9xq")):
        (workflow,) = cleaned_export(with_cue(exported, wording)).workflow
        assert workflow.cues and wording not in [cue.wording for cue in workflow.cues]


def test_the_start_of_a_prompt_keeps_no_piece_of_a_secret_that_its_end_cut():
    task = "Try Tr0ub4dor9xQ on it"
    assert cleaned(Turn(prompt=task[:11], task=task)) == Turn(prompt="Try [redact", task="Try [redacted] on it")


def test_a_commit_keeps_no_name_that_was_a_secret():
    edit = Edit(line=1, above="DB_PASSWORD_CI=quagmire", below="PORT=8123", names=("hedgerow",))
    files = (FileChange(".env", edits=(edit,)),)
    commit = Commit(
        id="ab", at=0, authored_at=0, subject="Set the password to hedgerow", names=("hedgerow",), files=files
    )
    clean = cleaned(commit)
    assert (clean.subject, clean.names) == ("Set the password to [redacted]", ())
    assert clean.files[0].edits == (Edit(line=1, below="PORT=8123"),)


def test_a_stored_line_is_judged_by_the_kind_of_its_file():
    edits = (Edit(line=1, above="token = walnut.tree", blocks=("- token: walnut.tree",)),)
    assert cleaned(FileChange("lexer.py", edits=edits)).edits == edits
    assert cleaned(FileChange("app.yml", edits=edits)).edits == (Edit(line=1, blocks=("- token: [redacted]",)),)
