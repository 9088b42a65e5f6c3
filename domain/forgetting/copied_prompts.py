"""Blanking the copies of a forgotten prompt. The next stretch continues under that prompt, and a fork copies it."""

from collections.abc import Collection, Container, Iterable, Iterator

from msgspec.structs import replace

from singularity.domain.sessions.files import digest
from singularity.domain.sessions.stretch import Stretch, Turn
from singularity.domain.sessions.transcript import Entry, Prompt

Typed = tuple[float, str]  # with its time, or every session's "yes" would count as a copy


def prompts_in(stretches: Iterable[Stretch]) -> set[Typed]:
    return {(t.at, t.prompt) for stretch in stretches for t in stretch.turns if t.prompt and not t.continued}


def without_copied_prompts(stretch: Stretch, prompts: Collection[Typed]) -> Stretch:
    turns = (replace(t, prompt="", task="") if _is_a_copy(t, prompts) else t for t in stretch.turns)
    return replace(stretch, turns=tuple(turns))


def muted(transcript: Iterable[Entry], forgotten: Container[str]) -> Iterator[Entry]:
    """Blank the forgotten prompts in a transcript that is read later. `forgotten` holds the digests of their ids."""
    for entry in transcript:
        if isinstance(entry, Prompt) and entry.id and digest(entry.id) in forgotten:
            entry = replace(entry, text="")
        yield entry


def _is_a_copy(turn: Turn, prompts: Collection[Typed]) -> bool:
    """Two releases may store one prompt differently, so a time with a fraction of a second tells a continued turn."""
    by_its_time = turn.continued and not float(turn.at).is_integer()
    return (turn.at, turn.prompt) in prompts or (by_its_time and any(turn.at == at for at, _ in prompts))
