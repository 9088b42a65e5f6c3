"""The public repositories that the weights are fitted on, and finding their clones in a folder."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from singularity.adapters.git.process import git, lines
from singularity.domain.base.errors import SingularityError


class Source(NamedTuple):
    """A repository whose commits are the tasks; or, if it has `transcripts`, its sessions' prompts."""

    name: str  # on GitHub
    commit: str
    transcripts: str = ""  # a commit of its branch entire/checkpoints/v1


_BOTH = (
    Source("python-poetry/poetry", "f46702336862f30050d5c641d5ed6f7568ded793"),
    Source("caddyserver/caddy", "0cf03d32f7d99cf160d5375e8a40fbe3d910d515"),
    Source("casey/just", "4f41f609278edb6f1024e3dd7a9912946e1e7bc3"),
    Source("helix-editor/helix", "079a789e8cb08ead67f19e1971a1b7438b37354b"),
    Source("honojs/hono", "28a9c128912de19f3fb28b00ae289c9b93f6f392"),
)
# For leads and their lines. No figure for commits in docs/measuring.md may be measured on one of these.
SOURCES = (
    *_BOTH,
    Source("vuejs/core", "e2bede96134f757aad5c5b33ac9be055022dbfc8"),
    Source(
        "PackmindHub/context-evaluator",
        "94f7c40ead7ca6c666babdc2d8523e60f4c91d68",
        transcripts="63679d4764ce74bb41f8e5794f6183d43ea9ee88",
    ),
    Source(
        "entireio/cli",
        "f446dcfc09fda981a5c373a5f47c54363761fa6e",
        transcripts="394f81fab87f71aa8938d91ff7a067c524ff344b",
    ),
)
# For reading requests. Each has a file in `requests/`, and no figure for prompts may be measured on one of these.
REQUEST_SOURCES = (
    *_BOTH,
    Source("Alexays/Waybar", "d561b9d6a11d34f459aab3986507d6907ff319c7"),
    Source("caronc/apprise", "cf17bc9ecd2686c62b548b4577b6e06839331a60"),
    Source("datafaker-net/datafaker", "d315482b76329336b8e488a973ab81449e201306"),
    Source("fastfetch-cli/fastfetch", "113f7d34d8f3836fe103063f565922cdaf725c79"),
    Source("golangci/golangci-lint", "6fb5dee3889d231640dce56e5e71c522f13aef7e"),
    Source("JanDeDobbeleer/oh-my-posh", "cdeb43f8e6848461c7cc2c3990fe7f04125805e0"),
    Source("jesseduffield/lazygit", "ea916395469808d37d726ae183fa40fd575a9d8a"),
    Source("louislam/uptime-kuma", "6398a9581d1c3c427a7536559f47ccf45dac08b4"),
    Source("pygments/pygments", "6a62df1d1fc77af7e9fc61325ef376297cadffbb"),
    Source("rubocop/rubocop", "3a42c622171794510e03999c8d55129b73c5dc8f"),
    Source("validatorjs/validator.js", "cdb7dafc281d14125b924969bf3ee5bc482ec169"),
    Source("vitejs/vite", "a98c8d95d552c6fa98ab66fb810f5b39ad5abf49"),
)
LARGEST_TRANSCRIPT = 4 * 2**20  # bytes; so that a clone without larger files gives the same weights

_SESSION = re.compile(rb'"sessionId":\s*"([\w-]+)"')


def find_clones(folder: Path, sources: Sequence[Source]) -> dict[Source, Path]:
    """Return the git folder of each source, or raise an error that names all that is missing.

    A clone lies one or two levels down, with its repository's name in its path: `hono`, `hono.git`, `honojs/hono`.
    """
    nearby = sorted([*folder.glob("*"), *folder.glob("*/*")])
    clones = [path for path in nearby if (path / "objects").is_dir() and (path / "HEAD").is_file()]
    clones += folder.glob("*/*/.git/")
    found, problems = {}, []
    for source in sources:
        name = source.name.partition("/")[2]
        named = [clone for clone in clones if name in re.split(r"[/+]|\.git", clone.relative_to(folder).as_posix())]
        if not named:
            problems.append(f"{source.name} is missing: git clone https://github.com/{source.name}")
            continue
        found[source] = clone = min(named, key=lambda clone: len(_absent_pins(source, clone)))
        problems += [f"{source.name} lacks commit {pin}: fetch it into {clone}" for pin in _absent_pins(source, clone)]
    if problems:
        raise SingularityError("\n  ".join([f"{folder} does not hold all that the weights are fitted on.", *problems]))
    return found


def _absent_pins(source: Source, clone: Path) -> list[str]:
    pins = filter(None, (source.commit, source.transcripts))
    return [pin for pin in pins if not lines(str(clone), "rev-list", "--max-count=1", pin, "--")]


@contextmanager
def pinned_view(source: Source, clone: Path) -> Iterator[str]:
    """Yield a temporary repository that borrows the clone's objects, and whose only branch is at the pinned commit."""
    with TemporaryDirectory(prefix="fit-priors-") as folder:
        root = Path(folder).resolve()
        git(folder, "init", "--quiet", "--template=", "--initial-branch=main")
        (root / ".git/objects/info/alternates").write_text(f"{clone.resolve() / 'objects'}\n")
        git(folder, "update-ref", "HEAD", source.commit)
        git(folder, "read-tree", "HEAD")
        yield str(root)


def write_transcripts(source: Source, root: str, folder: Path) -> list[Path]:
    """Write out each session's transcript. The branch has a copy for every checkpoint, and the longest is the last."""
    copies = []
    for row in lines(root, "ls-tree", "-r", "-l", "-z", source.transcripts):
        _, _, blob, size, path = row.split(maxsplit=4)
        if path.endswith("/full.jsonl") and size.isdigit() and int(size) <= LARGEST_TRANSCRIPT:
            copies.append((int(size), blob))
    for _, blob in sorted(set(copies)):
        content = git(root, "cat-file", "blob", blob)
        if sessions := _SESSION.findall(content):  # a resumed session begins with the rows of another
            (folder / f"{sessions[-1].decode()}.jsonl").write_bytes(content)
    return sorted(folder.glob("*.jsonl"))
