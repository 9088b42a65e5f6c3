"""How a repository is recognised: by its remotes, and by its root commit only where no remote says otherwise.

Projects that were made from one template have the same root. Aliases are digests, so that the log holds no address and
no password that was part of one.
"""

import re
from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from singularity.domain.log.identity import Ref, digest

_ADDRESS = re.compile(
    r"(?:[a-z+]+://)?(?:[^/]*@)?(?P<host>[^/:]{2,})(?::\d+(?=/))?[:/]+(?P<path>.+?)(?:\.git)?/*$", re.I
)
_ONLY_IN_ONE_PROTOCOL = re.compile(r"^(?:v3|scm)/|(?<=/)_git/")  # of Azure Repos and Bitbucket Server
_NAMES_A_TEMPLATE = re.compile(r"template|boilerplate|starter|skeleton|scaffold", re.I)


class Signs(NamedTuple):
    """What one clone is recognised by. A stored format: a field may be added at the end, with a default."""

    roots: Sequence[str]  # aliases; a shallow clone's own is false, and comes last
    remotes: Sequence[str] = ()  # aliases that name the project even without a root in common
    marks: Sequence[str] = ()  # all the aliases of its remotes that it gives to its subject
    links: Sequence[str] = ()  # the marks that other clones of its project would have
    former: Sequence[str] = ()  # marks that it once had
    clone: str = ""  # stays the same when the folder is renamed or its remotes change
    sources: Sequence[str] = ()  # the clones on this machine that it has as remotes
    name: Ref = ""  # of its folder
    head: str = ""  # a commit

    @property
    def aliases(self) -> list[str]:
        return [*self.roots, *self.marks]


class Known(NamedTuple):
    """What a home knows of one subject's identity."""

    aliases: Collection[str]
    clones: Sequence[Signs] = ()  # each as it was last seen; a log of format 1 starts with none
    tip: str = ""  # the commit that was observed last
    name: Ref = ""


class Match(NamedTuple):
    subject: str
    by: Literal["remote", "clone", "root", "past"]  # "past": it was part of the subject, and is another project now


def root_alias(commit: str) -> str:
    return digest("root", commit)


def remote_alias(url: str) -> str | None:
    """Return the same alias for ssh and https, and None for a folder, which another repository may take tomorrow."""
    found = None if is_folder(url) else _ADDRESS.match(url)
    return digest("remote", found["host"].lower(), found["path"].lower()) if found else None


def is_folder(url: str) -> bool:
    return url.startswith(("file://", "/", ".", "~")) or ":" not in url[2:]


def names_a_template(remote: str) -> bool:
    return bool(_NAMES_A_TEMPLATE.search(remote))


def signs_from(roots: Sequence[str], urls: Iterable[tuple[str, str]], *, is_shallow: bool = False) -> Signs:
    """Return the signs of a clone with these root aliases and these remotes, each a name and a URL.

    `origin` and `upstream` say which project it is. Another remote may be a fork, and may be a library that many
    projects pull from, so it links only to a clone that has it as one of those two.
    """
    remotes, marks, links = [], [], []
    for name, url in sorted(urls, key=lambda remote: remote[0] != "origin"):
        path = digest("path", roots[0], _path_in(url))
        on_the_side = digest("side", path)
        is_its_own = name in ("origin", "upstream")
        if alias := remote_alias(url):
            links.append(alias)
            if name == "origin" or (is_its_own and is_shallow):
                remotes.append(alias)
        marks.append(path if is_its_own else on_the_side)
        links += [path, on_the_side] if is_its_own else [path]
    return Signs(roots, _distinct(remotes), _distinct([*remotes, *marks]), _distinct(links))


def with_past(signs: Signs, earlier: Iterable[str]) -> Signs:
    """Return the signs, adding to `former` those of the `earlier` aliases that the clone no longer has."""
    return signs._replace(former=sorted({*signs.former, *earlier} - {*signs.aliases}))


def recognise(signs: Signs, subjects: Mapping[str, Known], holds: Callable[[str], bool]) -> Match | None:
    """Return the subject that a clone belongs to, or None.

    `holds` says if the clone has a commit; it is seldom called.
    """
    own = next((name for name, known in subjects.items() if _has_met(known, [signs.clone])), "")
    ordered = sorted(subjects, key=lambda name: name != own)

    def is_reached(known: Known, aliases: Iterable[str]) -> bool:
        """Return whether one of the aliases identifies this subject.

        A remote that all its clones have dropped may be a template's, so it counts only along with its commits.
        """
        common = set(aliases).intersection(known.aliases)
        return bool(common) and (not common <= _abandoned(known) or not known.tip or holds(known.tip))

    if found := next((name for name in ordered if is_reached(subjects[name], signs.remotes)), ""):
        return Match(found, "remote")
    related = {name: subjects[name] for name in ordered if not set(signs.roots).isdisjoint(subjects[name].aliases)}
    if own or (former := next((name for name in related if set(signs.former) & set(related[name].aliases)), "")):
        return Match(found := own or former, "past" if _has_branched_off(signs, subjects[found]) else "clone")
    for name, known in related.items():
        if is_reached(known, signs.links) or _has_met(known, signs.sources):
            return Match(name, "remote")
    for name, known in reversed(related.items()):
        if _root_is_enough(signs, known, holds):
            return Match(name, "root")
    return None


def kinship(signs: Signs, aliases: Collection[str]) -> Literal["remote", "root", ""]:
    """Return what shows that these aliases, from another home, are of this clone's project."""
    if not set(signs.remotes).isdisjoint(aliases):
        return "remote"
    if set(signs.roots).isdisjoint(aliases):
        return ""
    theirs = set(aliases).difference(signs.roots)
    if not theirs.isdisjoint(signs.links) or (theirs and theirs.issubset(signs.former)):
        return "remote"
    return "" if theirs and signs.marks else "root"


def projects_among(clones: Sequence[Signs]) -> list[list[Signs]]:
    """Group clones by project. One that has moved on from a remote stays with those that still have it."""
    projects: list[list[Signs]] = []
    for clone in clones:
        linked = [each for each in projects if any(_links(a, clone) or _links(clone, a) for a in each)]
        projects = [each for each in projects if each not in linked]
        projects.append([*(member for each in linked for member in each), clone])
    return projects


def new_subject(aliases: Iterable[str], taken: Container[str]) -> str:
    """Return an id made from the first alias that gives a free one, so that two machines mostly agree on it."""
    aliases = list(aliases)
    while (name := digest("subject", aliases[0])) in taken:
        aliases = aliases[1:] or [name]
    return name


def _path_in(url: str) -> str:
    """Return the owner and name without the host, for which ssh and git both allow nicknames."""
    if is_folder(url) or not (found := _ADDRESS.match(url)):
        return url.lower().strip("/").removesuffix(".git")
    path = _ONLY_IN_ONE_PROTOCOL.sub("", found["path"].lower())
    return path if "/" in path else f"{found['host'].lower()}/{path}"


def _has_met(known: Known, clones: Collection[str]) -> bool:
    return any(each.clone in clones for each in known.clones)


def _abandoned(known: Known) -> set[str]:
    left = {mark for clone in known.clones for mark in clone.former}
    return left.difference(mark for clone in known.clones for mark in clone.marks)


def _has_branched_off(signs: Signs, known: Known) -> bool:
    """Return whether the clone has a new remote, while another clone that began where it did has gone elsewhere."""
    if not signs.marks or set(signs.links) & (set(known.aliases) - _abandoned(known)):
        return False
    past = {*signs.former, *(mark for each in known.clones if each.clone == signs.clone for mark in each.marks)}
    others = (each for each in known.clones if each.clone != signs.clone and each.marks)
    return any(past.isdisjoint(each.marks) and (not past or past & set(each.former)) for each in others)


def _root_is_enough(signs: Signs, known: Known, holds: Callable[[str], bool]) -> bool:
    has_remotes = not set(known.aliases) <= {*signs.roots, *(root for each in known.clones for root in each.roots)}
    if known.clones:
        may_be_it = not (has_remotes and signs.marks)
    elif has_remotes and signs.remotes:  # format 1 did not note clones, so this may be one whose remote was changed
        may_be_it = signs.name == known.name
    else:
        return True
    return may_be_it and (not known.tip or holds(known.tip))


def _links(a: Signs, b: Signs) -> bool:
    return a.clone == b.clone or b.clone in a.sources or not set(a.links).isdisjoint([*b.marks, *b.former])


def _distinct(aliases: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(aliases))
