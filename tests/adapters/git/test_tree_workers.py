import io
import shutil
from functools import partial

import msgspec

from singularity.adapters.git.contents import files_at, texts_of
from singularity.adapters.git.tree_workers import survey_at, working_on
from singularity.domain.base.section_file import SectionFile
from singularity.domain.leads.lexicon_writer import lexicon_file


def test_a_draft_spares_all_reading_and_leads_to_the_same_lexicon(project):
    root, commit = str(project.root), project.git("rev-parse", "HEAD")
    files, asked = files_at(root, commit), []
    with working_on("lexicon", root, commit, {"README.md"}) as draft:
        previous = SectionFile(io.BytesIO(draft()))
    from_draft = lexicon_file(commit, files, {"README.md"}, lambda wanted: asked.extend(wanted) or (), previous)
    assert from_draft == lexicon_file(commit, files, {"README.md"}, partial(texts_of, root), None)
    assert files and not asked


def test_a_worker_that_fails_leaves_no_draft(project, monkeypatch):
    monkeypatch.setattr("sys.executable", shutil.which("true"))
    with working_on("lexicon", str(project.root), "HEAD", {"README.md"}) as draft:
        assert draft() == b""


def test_a_worker_surveys_as_the_learner_would(project):
    root, barred = str(project.root), {"README.md"}
    with working_on("survey", root, "HEAD", barred) as result:
        assert result() == msgspec.json.encode(found := survey_at(root, "HEAD", barred))
    assert found.families
