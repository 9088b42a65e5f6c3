"""Reading a tree's tooling. This needs no history, and runs nothing."""

import io
from collections.abc import Collection, Iterable, Sequence

import msgspec

from singularity.domain.base.section_file import SectionFile
from singularity.domain.commits.exclusions import is_ignored
from singularity.domain.leads.lexicon import GENERATED, TOOLING, Lexicon, counts_in
from singularity.domain.leads.lexicon_writer import ReadAll, TreeFile
from singularity.domain.log.identity import content_ref
from singularity.domain.memory.tooling import Tooling
from singularity.domain.text.file_kinds import is_in_a_suite
from singularity.domain.text.generated_headers import generated_header
from singularity.domain.tooling.generated import generated_in, scripts_of
from singularity.domain.tooling.meaning import Tasks
from singularity.domain.tooling.packages import is_a_manifest, packages_in
from singularity.domain.tooling.tasks import declares_tasks, tasks_in

MOST_FILES = 150  # of each sort that is read, the shallowest
MOST_MARKED = 600  # files with a header
LARGEST_FILE = 1_000_000  # bytes
SOURCES, SEAL = "tooling sources", "tooling seal"  # sections


def with_tooling(lexicon_file: bytes, tree: Sequence[TreeFile], read: ReadAll, previous: SectionFile | None) -> bytes:
    """Return the tree's lexicon with its tooling added. The `previous` one's is kept if it would be read alike."""
    section_file = SectionFile(io.BytesIO(lexicon_file))
    lexicon = Lexicon(section_file, (file.path for file in tree), {})
    marked = [path for file in counts_in(lexicon.entries(GENERATED, "")) if (path := lexicon.paths[file])]

    def seal_of(sources: Collection[int]) -> bytes:
        """Return a digest of all that tooling is drawn from: the paths, and the files that were read, by position."""
        sources, sizes = set(sources), [file.size <= LARGEST_FILE for file in tree]
        files = [file if at in sources else file.path for at, file in enumerate(tree)]
        return content_ref(msgspec.json.encode([files, sizes, sorted(marked)])).encode()

    if previous and (sources := previous.raw(SOURCES)) and previous.raw(SEAL) == seal_of(msgspec.json.decode(sources)):
        return section_file.with_sections({name: previous.raw(name) for name in (TOOLING, SOURCES, SEAL)})
    opened: set[TreeFile] = set()

    def read_and_note(files: Sequence[TreeFile]) -> Iterable[str | None]:
        opened.update(files)
        return read(files)

    tooling = msgspec.json.encode(tooling_of(tree, read_and_note, marked))
    positions = [at for at, file in enumerate(tree) if file in opened]
    return section_file.with_sections(
        {TOOLING: tooling, SOURCES: msgspec.json.encode(positions), SEAL: seal_of(positions)}
    )


def tooling_of(tree: Sequence[TreeFile], read: ReadAll, marked: Collection[str]) -> Tooling:
    """Return the tree's packages and generated files. `marked` are the files whose header says that they are."""
    files = {file.path: file for file in tree if file.size <= LARGEST_FILE}
    paths = {file.path for file in tree}
    texts: dict[str, str] = {}

    def load(wanted: Iterable[str], most: int = MOST_FILES) -> list[str]:
        chosen = sorted((path for path in wanted if path in files), key=lambda path: (path.count("/"), path))[:most]
        texts.update(zip(chosen, (text or "" for text in read([files[path] for path in chosen])), strict=True))
        return chosen

    own = [path for path in paths if declares_tasks(path) or is_a_manifest(path) or path == ".gitattributes"]
    declaring = load(path for path in own if not (is_ignored(path) or is_in_a_suite(path)) or "mise" in path)
    tasks = Tasks([task for path in declaring if declares_tasks(path) for task in tasks_in(path, texts[path], paths)])
    load(scripts_of(tasks, paths))
    headers = {path: generated_header(path, texts[path]) for path in load(marked, MOST_MARKED)}

    def text_of(path: str) -> str:
        return texts.get(path, "")

    return Tooling(
        packages=tuple(packages_in(paths, tasks, text_of)),
        generated=tuple(generated_in(paths, tasks, headers, text_of)),
    )
