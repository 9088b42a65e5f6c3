"""Where a new entry belongs in a list.

Memory keeps no code, so it does not know what an entry looks like. It knows the names that earlier changes added:
the lines that hold them today show the list, and the shape of its entries.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from singularity.domain.places.entries import headers_of
from singularity.domain.places.finder import Span
from singularity.domain.places.outline import Outline
from singularity.domain.text.member_names import key_of
from singularity.domain.text.spelling import occurrences

Order = Literal["", "sorted", "appended", "prepended"]

SORTED_SHARE = 0.75  # of neighbouring entries that are in order; chance gives a half
SHORTEST_SORTED = 3
SORTED_THOUGH_APPENDED = 4  # entries; fewer may be in order by chance
SURELY_SORTED = 8  # pairs of neighbours
IN_A_ROW = 4
OPENING_LINES = 3
NEIGHBOURHOOD = 6
KIN = 5  # letters; entries that begin alike stand together, even in a list that is grouped by topic
_KEY = re.compile(r"[^\W_][\w-]*(?: [A-Z]\w*)*")


class Gap(NamedTuple):
    before: int  # the line that a new entry goes before
    order: Order
    neighbours: list[int]  # the first lines of the entries on either side


def insertion_point(outline: Outline, body: Span, name: str, earlier: Sequence[str], *, appended: bool) -> Gap | None:
    """Return where an entry for `name` belongs in a list, or None if the list shows no order.

    `body` is the inside of the block, and `earlier` holds the names that were added before, newest first.
    """
    members = outline.members(*body)
    entries, known = _entries(outline, members, earlier)
    if not entries:
        return _after(outline, members[-1], "appended") if appended and members else None
    return gap_among(outline, entries, known, name, appended=appended, members=members)


def gap_among(
    outline: Outline,
    entries: Sequence[tuple[int, str]],
    known: list[int],
    name: str,
    *,
    appended: bool,
    members: list[int] | None = None,
) -> Gap | None:
    """Return where `name` belongs among entries, each given by its line and its key; or None if they show no order.

    `known` are the lines of those that were added last, newest first. `members` are all of the block's, if it has more.
    """
    lines, keys = [at for at, _ in entries], [key for _, key in entries]
    members = members or lines
    familiar = [at in known for at in lines]
    if len(keys) < SORTED_THOUGH_APPENDED or keys != sorted(keys):
        if appended:
            return _after(outline, members[-1], "appended")
        if arrival := _order_of_arrival(lines, known) * (keys != sorted(keys)):
            newest = known[0]
            if arrival > 0:
                return _after(outline, newest, "appended")
            return Gap(outline.start_of(newest), "prepended", [newest])
    if not is_sorted(keys, familiar):  # then only the newest entry, standing last in its run, shows an order
        return _after(outline, known[0], "appended") if known and _ends_a_run(members, lines, known[0]) else None
    if not name:
        return None
    gap = _gap_for(name.lower().replace(" ", ""), keys, familiar)
    if gap == len(lines):
        return _after(outline, lines[-1], "sorted")
    return Gap(outline.start_of(lines[gap]), "sorted", lines[max(gap - 1, 0) : gap + 1])


def before_strangers(outline: Outline, gap: Gap, lead: str, name: str) -> Gap:
    """Return a sorted gap moved up, past the entries of other kinds of thing that sort after the name."""
    if gap.order != "sorted" or (above := gap.neighbours[0]) >= gap.before:
        return gap
    for at in range(outline.end_of(above) + 1, gap.before):
        key = _KEY.match(outline.lines[at], len(lead)) if outline.lines[at].startswith(lead) else None
        if key and key_of(key[0]) > key_of(name):
            around = (each for each in (*headers_of(outline, at), at) if outline.depth(each) == outline.depth(above))
            if (opening := next(around, None)) is not None:
                return Gap(outline.start_of(opening), "sorted", [opening])
    return gap


def _after(outline: Outline, entry: int, order: Order) -> Gap:
    return Gap(outline.end_of(entry) + 1, order, [entry])


def list_span(outline: Outline, body: Span, earlier: Sequence[str]) -> Span | None:
    entries, _ = _entries(outline, outline.members(*body), earlier)
    return (entries[0][0], outline.end_of(entries[-1][0])) if entries else None


def _entries(outline: Outline, members: list[int], earlier: Sequence[str]) -> tuple[list[tuple[int, str]], list[int]]:
    """Return the members that begin like the earlier names' lines, each with its sort key, and those lines."""
    for reach in (1, OPENING_LINES):  # the name may stand a line or two into its entry
        ends = ((at, at if reach == 1 else outline.end_of(at, beyond=at + reach)) for at in members)
        texts = {at: " ".join(map(str.strip, outline.lines[at : min(end + 1, at + reach)])) for at, end in ends}
        if (found := _entries_among(texts, earlier))[0]:
            break
    return found


def _entries_among(texts: dict[int, str], earlier: Sequence[str]) -> tuple[list[tuple[int, str]], list[int]]:
    everything = "\n".join(texts.values())
    leads: dict[int, str] = {}
    for name in (name for name in earlier if any(occurrences(name, everything))):
        for at, text in texts.items():
            if found := min(occurrences(name, text), default=None):
                leads.setdefault(at, text[: found[0]])
    if not leads:
        return [], []
    lead = Counter(leads.values()).most_common(1)[0][0]
    keyed = ((at, _KEY.match(text, len(lead))) for at, text in texts.items() if text.startswith(lead))
    entries = [(at, re.sub(r"[_ -]", "", key[0]).lower()) for at, key in keyed if key]
    listed = {at for at, _ in entries}
    known = [at for at, found in leads.items() if found == lead and at in listed]
    return (entries, known) if known else ([], [])


def _order_of_arrival(entries: list[int], known: list[int]) -> int:
    """Return 1 if each of the latest entries stands right after the previous one, -1 if right before it, else 0."""
    latest = [entries.index(at) for at in known[:IN_A_ROW]]
    steps = {newer - older for newer, older in pairwise(latest)}
    return steps.pop() if len(latest) >= IN_A_ROW - 1 and steps in ({1}, {-1}) else 0


def is_sorted(keys: list[str], known: list[bool]) -> bool:
    """Return whether the keys are sorted as a whole, or at least around the entries that earlier changes added."""
    in_order = [a <= b for a, b in pairwise(keys)]
    beside_known = [ordered for at, ordered in enumerate(in_order) if known[at] or known[at + 1]]
    samples = [in_order, beside_known] if len(beside_known) >= SURELY_SORTED else [in_order]
    share = SORTED_SHARE if len(in_order) >= SURELY_SORTED else 1
    return len(keys) >= SHORTEST_SORTED and any(sum(each) >= share * len(each) for each in samples)


def _gap_for(key: str, keys: list[str], known: list[bool]) -> int:
    """Return the gap whose neighbours best fit the key. A list may be sorted only in part, or in several runs."""

    def agreement(gap: int) -> tuple[float, int]:
        before, after = keys[max(gap - NEIGHBOURHOOD, 0) : gap], keys[gap : gap + NEIGHBOURHOOD]
        votes = [1 if each <= key else -1 for each in before[::-1]], [1 if each >= key else -1 for each in after]
        fits = all(side[0] > 0 for side in votes if side)
        familiar = any(known[max(gap - 2 * NEIGHBOURHOOD, 0) : gap + 2 * NEIGHBOURHOOD])
        akin = any(each[:KIN] == key[:KIN] for each in before[-1:] + after[:1])
        in_order = sum(a <= b for a, b in pairwise([*before, key, *after]))  # at an end, any jumble may lie below it
        return NEIGHBOURHOOD * (2 * fits + familiar + 4 * akin) + sum(map(sum, votes)) + 2 * in_order, gap

    return max(range(len(keys) + 1), key=agreement)


def _ends_a_run(members: list[int], entries: list[int], entry: int) -> bool:
    """Return whether the entry is the last one, or the last of several that stand together."""
    at = members.index(entry)
    return entry == entries[-1] or (members[at + 1] not in entries and at > 0 and members[at - 1] in entries)
