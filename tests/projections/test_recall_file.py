"""What is reused from published files changes no byte."""

import io

from hypothesis import given, settings
from hypothesis import strategies as st

from singularity.domain.base.section_file import SectionFile
from singularity.domain.commits.commit import Edit, FileChange
from singularity.domain.leads.lexicon import TOOLING
from singularity.domain.leads.lexicon_writer import TreeFile, lexicon_file
from singularity.domain.memory.memory import Memory
from singularity.domain.tooling.reading import with_tooling
from singularity.projections.recall_file import recall_file
from support.changes import evidence_of

words = st.sampled_from(["cart", "price", "stock", "totalPrice"])
files = st.builds(
    lambda folder, name, action, line: FileChange(f"{folder}/{name}.py", action, (Edit(line=1, above=line),)),
    words,
    words,
    st.sampled_from(["edit", "create", "delete"]),
    words,
)
changes = st.tuples(st.builds("fix({}): the {}".format, words, words), st.lists(files, max_size=3).map(tuple))


@settings(max_examples=25)
@given(st.lists(changes, max_size=4), st.lists(changes, max_size=3), st.integers(0, 1))
def test_a_recall_file_is_the_same_with_an_earlier_one_and_without(earlier, news, dropped):
    published = SectionFile(io.BytesIO(recall_file(Memory(), evidence_of(earlier), (), {})))
    evidence = evidence_of([*earlier[dropped:], *news])
    assert recall_file(Memory(), evidence, (), {}, published) == recall_file(Memory(), evidence, (), {})


def test_tooling_is_read_again_only_when_a_path_or_one_of_its_files_has_changed():
    asked = []

    def read(wanted):
        asked.extend(file.path for file in wanted)
        return [file.blob for file in wanted]

    def tooling(texts, previous=None):
        tree = [TreeFile(path, text, len(text)) for path, text in texts.items()]
        lexicon = lexicon_file("c", tree, (), read, None)
        asked.clear()
        return SectionFile(io.BytesIO(with_tooling(lexicon, tree, read, previous)))

    texts = {"package.json": '{"scripts": {"test": "vitest run"}}', "a.js": "one"}
    first = tooling(texts)
    assert tooling(texts | {"a.js": "two"}, first).raw(TOOLING) == first.raw(TOOLING) and not asked
    for change in ({"package.json": '{"scripts": {"lint": "eslint ."}}'}, {"pnpm-lock.yaml": "x"}):
        assert tooling(texts | change, first).raw(TOOLING) == tooling(texts | change).raw(TOOLING) != first.raw(TOOLING)
