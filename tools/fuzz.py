"""The targets of tools/fuzz. A reader may refuse its input with a `SingularityError`, and fail in no other way."""

import json
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import atheris
import msgspec

with atheris.instrument_imports(include=["singularity"]):
    from singularity.adapters import transcripts
    from singularity.adapters.evaluation.suites import read_suite
    from singularity.adapters.git.checkout import find_checkout
    from singularity.adapters.home.home import Home
    from singularity.adapters.store.exports import read_export
    from singularity.adapters.transcripts import shell
    from singularity.cli.output import when
    from singularity.domain.base.errors import SingularityError
    from singularity.domain.habits.learn import learn_habits
    from singularity.domain.places.outline import Outline
    from singularity.domain.sessions.observe import observe
    from singularity.domain.sessions.summary import summarise
    from singularity.domain.text.text_files import text_of
    from support.environment import scratch_environment
    from support.product import Product
    from support.repository import Repository, start_exporters
    from support.work import TASK, install, whole_session

ROOT = Path(__file__).parent.parent
WORK = Path(sys.argv[1])
LARGEST_SAMPLE = 30_000  # bytes
SLOWEST = 120  # seconds for one input
EXTENSIONS = ("py", "md", "toml", "ts", "rs", "json", "yaml", "")
ODD_VALUES = [
    None,
    True,
    False,
    0,
    -1,
    999,
    0.0,
    1.5,
    1e308,
    float("nan"),
    10**400,
    2**64,
    "",
    " ",
    "\0",
    "\ud800",
    "~x",
    "/",
    "../..",
]
ODD_VALUES += ["{name:x}", "{other}", "{", "(", "*"]
ODD_VALUES += ["0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "x" * 5000, [], [[]], [None], {}, {"": {}}]


def transcript(data: bytes) -> None:
    (path := Path("session.jsonl")).write_bytes(data)
    entries = list(transcripts.read(path))
    summary = summarise(iter(entries))
    stretches = observe(iter(entries), [summary.cwd or "/repo"], shell.split, ())
    msgspec.json.encode([summary, when(summary.started or 0), stretches, learn_habits(stretches, (), None)])


def suite(data: bytes) -> None:
    (path := Path("suite.toml")).write_bytes(data)
    file = read_suite(path)
    file.digest(file.suite.chosen([]))
    file.beside(file.suite.repository)


def config(data: bytes) -> None:
    Path("config.json").write_bytes(data)
    home = Home(".")
    os.makedirs(home.kept(), exist_ok=True)
    assert min(*home.model_caps, home.holdout) >= 0
    home.excludes(find_checkout(ROOT))
    home.configure()
    assert Home(".").tenant == home.tenant
    os.rmdir(home.kept())


def imported(data: bytes) -> None:
    """What is taken in must also be fit to use."""
    (path := Path("memory.jsonl").absolute()).write_bytes(data)
    read_export(path)
    product = Product(Path("reports").absolute())
    shutil.rmtree(product.home, ignore_errors=True)
    if (result := product.run("import", path, "--with-sessions", "--yes")).status:
        result.error()
        return
    for command in (("workflows", "show"), ("recall", TASK), ("record", "list"), ("learn", "--history"), ("audit",)):
        product.ok(*command)


def outline(data: bytes) -> None:
    scanned = Outline(f"file.{EXTENSIONS[len(data) % len(EXTENSIONS)]}", text_of(data) or "")
    for at in range(count := len(scanned.lines)):
        headers = scanned.headers_above(at, scanned.depth(at))
        assert headers == sorted(set(headers)) and all(header < at for header in headers)
        assert 0 <= scanned.start_of(at) <= at <= (end := scanned.end_of(at)) < count
        assert all(at <= member <= end for member in scanned.members(at, end))
        assert not any("\n" in block for block in scanned.blocks_above(at, scanned.depth(at)))


def _contents(*patterns: str, under: Path = ROOT) -> Iterable[bytes]:
    return (file.read_bytes() for pattern in patterns for file in under.glob(pattern) if file.is_file())


def _full_config() -> Iterable[bytes]:
    settings = {"format": 1, "id": "a1", "tenant": "work", "use_model": True, "excluded": ["~/private"], "holdout": 0.1}
    yield json.dumps(settings | {"model_dollars_per_day": 2, "model": "haiku", "theirs": {"a": [1]}}).encode()


def _small_suite() -> Iterable[bytes]:
    task = 'id = "a"\nfamily = "f"\nbase = "main"\nprompt = """Do it."""\nchecks = ["true"]\n'
    head = 'name = "s"\nrepository = "~/r"\n[env]\nA = "b"\n[agent]\nmax_turns = 3\ntimeout_seconds = 1.5\n'
    yield f'{head}[[tasks]]\n{task}check_files = {{ "t/a.py" = "suite.toml" }}\n'.encode()


def _an_export() -> Iterable[bytes]:
    product = Product(repository := start_exporters(Repository.create(Path("reports"))))
    install(whole_session(repository, "ini"), whole_session(repository, "yaml"))
    for command in (("learn", "--history", "--past"), ("remember", "Mind the totals")):
        product.ok(*command)
    for options in ((), ("--with-sessions",)):
        product.ok("export", path := Path("memory.jsonl").absolute(), *options)
        yield path.read_bytes()


TARGETS: dict[str, tuple[Callable[[bytes], None], Callable[[], Iterable[bytes]]]] = {
    "transcript": (transcript, lambda: _contents("samples/**/*.json*", under=WORK)),
    "suite": (suite, _small_suite),
    "config": (config, _full_config),
    "import": (imported, _an_export),
    "outline": (outline, lambda: (each[:1500] for each in _contents("docs/*.md", "*.toml", "domain/*.py", "*.ps1"))),
}


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Changed bytes seldom leave JSON valid, so half the time one value of one line is changed instead."""
    chance, lines = random.Random(seed), data.split(b"\n")
    at = chance.randrange(len(lines))
    if chance.random() < 0.5:
        with suppress(ValueError, RecursionError):
            lines[at] = json.dumps(_altered(json.loads(lines[at]), chance)).encode()
            return b"\n".join(lines)[:most]
    return atheris.Mutate(data, most)


def _altered(value: Any, chance: random.Random) -> Any:
    if value and isinstance(value, dict | list) and chance.random() < 0.9:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = _altered(value[key], chance)
        return value
    if isinstance(value, str) and chance.random() < 0.5:
        return atheris.Mutate(value.encode(errors="replace"), len(value) + 40).decode(errors="replace")
    if isinstance(value, list) and value and chance.random() < 0.5:
        return chance.choices(value, k=chance.randrange(len(value) + 2))
    alike = [each for each in ODD_VALUES if type(each) is type(value)]  # these get past a reader's types
    return chance.choice(alike if alike and chance.random() < 0.5 else ODD_VALUES)


def main(name: str, seconds: str = "120") -> None:
    target, samples = TARGETS[name]
    os.chdir(user := tempfile.mkdtemp(dir=WORK))
    os.environ.update(scratch_environment(Path(user)))
    (corpus := WORK / "corpus" / name).mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(each for each in samples() if len(each) <= LARGEST_SAMPLE):
        (corpus / f"sample-{number}").write_bytes(sample)

    def one(data: bytes) -> None:
        with suppress(SingularityError):
            target(data)

    options = {"max_total_time": seconds, "max_len": LARGEST_SAMPLE, "timeout": SLOWEST, "artifact_prefix": f"{WORK}/"}
    atheris.Setup([name, str(corpus), *(f"-{k}={v}" for k, v in options.items())], one, custom_mutator=mutate)
    atheris.Fuzz()


main(*sys.argv[2:])
