"""Finding the function, class, type or constant that a name stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from singularity.domain.leads import tuning
from singularity.domain.leads.heads import declared_at
from singularity.domain.leads.lexicon import DECLARED, IDENTIFIER, Lexicon
from singularity.domain.live.blocks import Block
from singularity.domain.places.outline import Outline
from singularity.domain.text.file_kinds import PROGRAMS, kind_of
from singularity.domain.text.member_names import key_of
from singularity.domain.text.words import identifiers, split, squash

if TYPE_CHECKING:
    from singularity.domain.handover.tree_lookup import Tree

_OF_A_CLASS = re.compile(r"\b([A-Z]\w++)(?:\.|::|#)(\w+)")


def declarations_of(names: Iterable[str], lexicon: Lexicon, tree: Tree) -> list[list[Block]]:
    """Return the declarations of each name of several words."""
    distinct = [name for name in dict.fromkeys(names) if len(split(name)) > 1][: tuning.NAMES_SOUGHT]
    return [_meant_by(name, lexicon, tree) for name in distinct]


def declarations_named_in(text: str, lexicon: Lexicon, tree: Tree) -> list[list[Block]]:
    """Return what `declarations_of` does for a prompt's names. `Cart.total` means that method, and not the class."""
    methods, settled = [], set[str]()
    for owner, name in list(dict.fromkeys(_OF_A_CLASS.findall(text)))[: tuning.NAMES_SOUGHT]:
        alike = _declarations_in(files_declaring(owner, lexicon), name, tree)
        if exact := [each for each in alike if each.name == name and _is_of(owner, each)]:
            methods.append(exact)
            settled |= {owner, name}
    return methods + declarations_of((name for name in identifiers(text) if name not in settled), lexicon, tree)


def _is_of(owner: str, method: Block) -> bool:
    """Return whether the class is named in a block around the method, or as its receiver."""
    outline = method.outline
    heads = outline.down_to(method.first)
    return any(re.search(rf"\b{owner}\b", outline.lines[at].partition(f" {method.name}(")[0]) for at in heads)


def _meant_by(name: str, lexicon: Lexicon, tree: Tree) -> list[Block]:
    """Return the name's declarations as it is spelled, or else in another spelling, which they then have as their name.

    `getCookie` does not mean the type `GetCookie` in a file that has both.
    """
    spelled = _declarations_in(files_declaring(name, lexicon), name, tree)
    exact = [each for each in spelled if each.name == name] or list(_assignments(name, lexicon, tree))
    in_code = rf"(?m)^(?![ \t]*(?:#|//|/?\*)).*\b{re.escape(name)}\b"
    return exact or ([] if any(re.search(in_code, each.outline.text) for each in spelled) else spelled)


def _assignments(name: str, lexicon: Lexicon, tree: Tree) -> Iterator[Block]:
    """Yield where the name, in this very spelling, is given a value at the top level of a file."""
    entries = lexicon.entries(IDENTIFIER, squash(name))
    assignment = rf"(?m)^(?:(?:export|pub|pub\(\w+\)|var|const|static|let) )*{re.escape(name)}\b[^=(\n.]*=(?!=)"
    for path in lexicon.paths_in(entries) if len(entries) <= tuning.MOST_USERS else files_declaring(name, lexicon):
        text = (tree.text(path) or "") if kind_of(path) in PROGRAMS else ""
        for found in re.finditer(assignment, text) if name in text else ():
            yield Block(name, Outline(path, text), text.count("\n", 0, found.start()))


def files_declaring(name: str, lexicon: Lexicon) -> list[str]:
    entries = lexicon.entries(DECLARED, squash(name))
    return lexicon.paths_in(entries) if len(entries) <= tuning.SUSPECTS else []


def _declarations_in(paths: Sequence[str], name: str, tree: Tree) -> list[Block]:
    """Return the name's declarations in any spelling, each with its own. A constructor is a part of its class."""
    found: list[Block] = []
    for path in (path for path in paths if kind_of(path) in PROGRAMS):
        outline, word = Outline(path, tree.text(path) or ""), max(split(name), key=len, default="")
        for at in (at for at, line in enumerate(outline.lines) if word in line.lower()):
            spelled = declared_at(outline.lines, at)
            namesakes = (each for each in found if each.outline is outline and each.name == spelled)
            if key_of(spelled) == key_of(name) and not any(at in each.lines for each in namesakes):
                found.append(Block(spelled, outline, at))
    return found
