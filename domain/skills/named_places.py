"""The places that a skill names and the tree has lost. They are read from its words, which a person may have mended."""

import re
from collections.abc import Collection

from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.places.finder import find_blocks
from singularity.domain.places.outline import Outline
from singularity.domain.text.paths import matches
from singularity.domain.text.skill_files import PLACEHOLDER

_CODE = r"`[^`]+`"
_STEP = re.compile(rf"(?:\d+\.|[-*]) +(Create|Edit|Read) ({_CODE})(?:, like ({_CODE}))?")
# Other code is matched too, so that no word inside it is taken for ours.
_BLOCKS = re.compile(rf"\b[Ii]n (?P<chain>{_CODE}(?: › {_CODE})*)|(?P<fence>`+).*?(?P=fence)")


def gone_places(text: str, tree: Tree) -> list[str]:
    """Return each file and block of a skill's steps that is not in the tree."""
    gone: list[str] = []
    outline = None
    for line in text.splitlines():
        if step := _STEP.match(line):
            action, path, model = step[1], _inside(step[2]), _inside(step[3] or "")
            if (named := model if action == "Create" else path) and not is_in_the_tree(named, tree.paths):
                gone.append(named)
            content = tree.text(path) if action != "Create" else None
            outline = None if content is None else Outline(path, content)
        elif not line.startswith(" "):
            outline = None
        for found in _BLOCKS.finditer(line) if outline else ():
            blocks = list(map(_inside, re.findall(_CODE, found["chain"] or "")))
            if outline and blocks and not any(map(PLACEHOLDER.search, blocks)) and not find_blocks(outline, blocks):
                gone.append(f"{outline.path}, in {' › '.join(blocks)}")
    return list(dict.fromkeys(gone))


def is_in_the_tree(path: str, paths: Collection[str]) -> bool:
    """Return whether the tree has this file or folder, or a file that fits its placeholders."""
    pattern, folder = PLACEHOLDER.sub("*", path), f"{path.rstrip('/')}/"
    return path in paths or any(matches(pattern, each) or each.startswith(folder) for each in paths)


def _inside(code: str) -> str:
    return code.strip("`").strip()
