"""A file of JSON rows, read one row at a time however it was saved."""

import io
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from singularity.domain.base.errors import SingularityError
from singularity.domain.sessions.transcript import Damaged
from singularity.domain.text.text_files import MARK_LENGTH, encoding_of

T = TypeVar("T")
Json = dict[str, Any]

COMPRESSED = ".zst"
BUFFER = 1 << 16
LONGEST_ROW = 32 << 20  # bytes; parsing takes a few times a row's size, and real rows stay far below this
PADDING = " \t\r\n\0\ufeff"  # a crash leaves NULs, and files joined by `cat` have a BOM in the middle
HEAD = 500  # rows; bookkeeping can come before the first row of the conversation
UNTYPED = msgspec.json.Decoder(Json)
_LENIENT = json.JSONDecoder(strict=False)


def rows(
    path: Path, decoder: msgspec.json.Decoder[T], matters: Callable[[Json], bool] = lambda row: True
) -> Iterator[T | Damaged]:
    """Yield every row that fits the decoder. One that does not is `Damaged` if it `matters`, and else skipped."""
    for number, chunk in _chunks(path):
        try:
            yield decoder.decode(chunk)
        except (ValueError, RecursionError):
            yield from _salvage(number, chunk, decoder, matters)


def head(path: Path) -> Iterator[Json]:
    """Yield the first rows, which say whose transcript this is. Only as many are read as are asked for."""
    return (row for row in islice(rows(path, UNTYPED), HEAD) if not isinstance(row, Damaged))


def _salvage(
    number: int, chunk: bytes, decoder: msgspec.json.Decoder[T], matters: Callable[[Json], bool]
) -> Iterator[T | Damaged]:
    """Decode a chunk the slow way, which copes with rows glued together, invalid UTF-8 and lone surrogates."""
    text = chunk.decode(errors="replace").strip(PADDING)
    while text:
        try:
            value, end = _LENIENT.raw_decode(text)
        except (ValueError, RecursionError):
            yield Damaged(line=number)
            return
        for row in value if isinstance(value, list) else [value]:
            try:
                yield decoder.decode(json.dumps(row, ensure_ascii=False).encode(errors="replace"))
            except (ValueError, RecursionError):
                if not isinstance(row, dict):
                    yield Damaged(line=number)
                    return
                if matters(row):
                    yield Damaged(line=number)
        text = text[end:].lstrip(PADDING)


def _chunks(path: Path) -> Iterator[tuple[int, bytes]]:
    """Yield each line with its number, joining the lines of a pretty-printed value."""
    held, start = bytearray(), 0
    for number, line in enumerate(_lines(path), 1):
        if held:
            if not line.startswith((b"{", b"[")) and len(held) < LONGEST_ROW:
                held += line
                continue
            yield start, bytes(held)
            held.clear()
        if len(line) < 8 and line.strip() in (b"{", b"["):
            held, start = bytearray(line), number
        else:
            yield number, line
    if held:
        yield start, bytes(held)


@contextmanager
def content_of(path: Path) -> Iterator[io.BufferedReader]:
    """Open the file for reading, decompressed if Codex has compressed it."""
    if path.suffix != COMPRESSED:
        with path.open("rb", BUFFER) as plain:
            yield cast(io.BufferedReader, plain)
        return
    import zstandard

    try:
        with io.BufferedReader(zstandard.open(path), BUFFER) as file:
            yield file
    except zstandard.ZstdError as error:
        raise SingularityError(f"Cannot read {path}: {error}.") from error


def _lines(path: Path) -> Iterator[bytes]:
    try:
        with content_of(path) as file:
            encoding = encoding_of(file.peek(MARK_LENGTH))
            if encoding == "utf-16":
                yield from map(str.encode, io.TextIOWrapper(file, encoding, errors="replace"))
                return
            file.read(MARK_LENGTH if encoding == "utf-8-sig" else 0)  # rows in UTF-8 are parsed as bytes
            while line := file.readline(LONGEST_ROW):
                rest = line  # of a line too long to be a row, only the start is kept, to be counted as damaged
                while len(rest) == LONGEST_ROW and not rest.endswith(b"\n"):
                    line, rest = line[:BUFFER], file.readline(LONGEST_ROW)
                yield line
    except OSError as error:
        raise SingularityError(f"Cannot read {path}: {error.strerror}.") from error
