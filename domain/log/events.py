"""Everything that can happen, as it is stored.

These formats are kept for good. A field may be added with a default; any other change gets a new tag
version and an entry in `stored_events.UPCASTS`. Events hold ids, figures and references, never text: text lives in
blobs, which can be erased.

A new event is a tagged Struct here and in the union. Say whether it is `shareable`, what makes it happen `once`, and
which fields name its `text`, so that `sync` and `forget` handle it. mypy then points at the folds; raise `FOLDS` if one
changes.
"""

from typing import ClassVar, Literal

from msgspec import Struct

from singularity.domain.log.identity import Ref
from singularity.domain.log.subjects import Signs

Skip = Literal["", "bot", "bulk", "merge", "empty", "unreadable", "forgotten"]
LinkReason = Literal["rewritten", "squashed", "merged", "reverted"]
Origin = str  # what proposed a candidate, such as "learn" or "build"; open, so that a new command needs no new format


class _Event(Struct, frozen=True, kw_only=True, tag_field="type"):
    shareable: ClassVar[bool] = True
    # The fields that say whether two events are the same one. None: each occurrence is its own.
    once: ClassVar[tuple[str, ...] | None] = ()
    text: ClassVar[tuple[str, ...]] = ()  # the fields that hold the refs of its blobs


class SubjectMet(_Event, frozen=True, tag="subject-met.1"):
    text = ("name",)
    name: Ref


class AliasAdded(_Event, frozen=True, tag="alias-added.1"):
    once = ("alias",)
    alias: str


class CloneMet(_Event, frozen=True, tag="clone-met.1"):
    """A clone on this machine is new to the subject, or its remotes have changed."""

    shareable = False
    once = None
    signs: Signs


class ProjectParted(_Event, frozen=True, tag="project-parted.1"):
    """These aliases and clones belong to another project, which now has its own subject."""

    shareable = False
    once = None
    aliases: tuple[str, ...]
    clones: tuple[str, ...]
    tip: str  # a commit of the project that stays


class CommitObserved(_Event, frozen=True, tag="commit-observed.1"):
    """A commit was read. This supersedes an earlier extractor's observation, and a readable one an unreadable one."""

    once = ("commit", "extractor", "skipped")
    text = ("observation",)
    commit: str
    extractor: int
    skipped: Skip
    observation: Ref


class CommitsLinked(_Event, frozen=True, tag="commits-linked.1"):
    """`earlier` does not count as a change of its own: `later` contains it, or reverts it."""

    once = ("earlier", "later")
    earlier: str
    later: str
    reason: LinkReason


class CommitsLocated(_Event, frozen=True, tag="commits-located.1"):
    """Where these commits now stand among the branches (see `commits.branches`). A commit never listed is merged."""

    once = ("merged", "unmerged", "gone", "generation")
    merged: tuple[str, ...] = ()
    unmerged: tuple[str, ...] = ()
    gone: tuple[str, ...] = ()
    generation: int = 0  # one more than that of any before it, so that a commit can return to where it stood


class TreeSurveyed(_Event, frozen=True, tag="tree-surveyed.1"):
    """The families of a commit's tree were read. This supersedes earlier surveys."""

    shareable = False  # every home has the tree
    once = ("commit", "surveyor", "survey", "generation")
    text = ("survey",)
    commit: str
    surveyor: int
    survey: Ref
    generation: int  # more than that of any before it, so that a tree can return to what it was


class StretchObserved(_Event, frozen=True, tag="stretch-observed.1"):
    """A stretch of a session was read. This supersedes observations of it made before the session went on."""

    shareable = False
    once = ("session", "index", "extractor", "observation")
    text = ("observation",)
    session: str
    index: int
    extractor: int
    observation: Ref


class StretchCommitted(_Event, frozen=True, tag="stretch-committed.1"):
    shareable = False
    once = ("session", "index", "commit")
    session: str
    index: int
    commit: str


class AttemptObserved(_Event, frozen=True, tag="attempt-observed.1"):
    """An attempt of an eval run, with its session. It supersedes earlier observations of the same attempt."""

    shareable = False
    once = ("attempt", "extractor", "observer")
    text = ("observation",)
    attempt: str
    extractor: int  # the versions of the code that observed its change and its session
    observer: int
    observation: Ref


class CandidateProposed(_Event, frozen=True, tag="candidate-proposed.1"):
    shareable = False  # a candidate holds what this home's sessions taught; a team gets `VersionShared`
    once = ("candidate",)
    text = ("candidate",)
    candidate: Ref
    parent: Ref | None
    origin: Origin


class Figures(Struct, frozen=True):
    """How a memory did in a replay, counted in place keys."""

    right: int = 0
    wrong: int = 0
    missed: int = 0


class CandidateJudged(_Event, frozen=True, tag="candidate-judged.1"):
    """The gate accepted or rejected a candidate."""

    shareable = False
    once = ("candidate", "policy", "judge")  # what decides the verdict, so that one id never has two outcomes
    text = ("objections",)
    candidate: Ref
    against: Ref | None
    accepted: bool
    generation: int  # one more than that of the version it was judged against
    policy: str
    judge: int  # the version of the judging code
    parameters: dict[str, float]
    window: tuple[str, ...]  # the records that were replayed; the candidate pins their evidence
    candidate_figures: Figures
    current_figures: Figures
    objections: Ref | None = None  # a list of reasons in words, where the policy has any


class VersionTagged(_Event, frozen=True, tag="version-tagged.1"):
    shareable = False
    once = ("name", "generation", "candidate")
    text = ("name",)
    name: Ref
    candidate: Ref
    generation: int = 1  # one more than that of the use of this name that it replaces


class LineRemembered(_Event, frozen=True, tag="line-remembered.1"):
    shareable = False  # a team gets it in an offer, to be confirmed
    once = None
    text = ("line",)
    line: Ref


class ItemRetired(_Event, frozen=True, tag="item-retired.1"):
    once = ("item",)
    item: str


class RetirementChanged(_Event, frozen=True, tag="retirement-changed.1"):
    """The user undid a retirement, or made it again after that."""

    shareable = False
    once = None
    item: str
    is_retired: bool


class ItemCorrected(_Event, frozen=True, tag="item-corrected.1"):
    """The user edited or wrote a workflow or routine. This supersedes the item's earlier corrections."""

    shareable = False
    once = None
    text = ("correction",)
    item: str
    correction: Ref | None  # None: the item is as it was learned
    is_own: bool = False  # the user wrote all of it, so it quotes no evidence


class HandOverGiven(_Event, frozen=True, tag="hand-over-given.1"):
    shareable = False
    once = ("session", "hand_over")
    text = ("hand_over",)
    session: str
    hand_over: Ref


class ModelAsked(_Event, frozen=True, tag="model-asked.1"):
    """One call, answered or not. Its subject is "" if it served none."""

    shareable = False
    once = ("call",)
    text = ("answer", "failure")
    call: str
    at: float  # when it began; a hook's call is logged later
    purpose: str
    model: str
    dollars: float
    estimated: bool  # the client was ended before it named the cost, so what was reserved is charged
    input_tokens: int
    output_tokens: int
    answer: Ref | None  # none for a failure, and for a draft
    failure: Ref | None


class RecordAnnotated(_Event, frozen=True, tag="record-annotated.1"):
    """A model annotated a record. This supersedes the record's earlier annotations."""

    shareable = False  # its lessons quote sessions
    once = ("record", "annotation", "replaces")
    text = ("annotation",)
    record: str
    annotator: int
    annotation: Ref
    replaces: str = ""  # the id of the event before it, so that an earlier annotation can be logged again


class EditsVerified(_Event, frozen=True, tag="edits-verified.1"):
    """A model's edits of workflows that the records bear out, and those that they do not."""

    shareable = False
    once = ("edits", "purpose", "newest_record")
    text = ("edits",)
    edits: Ref
    purpose: str
    newest_record: str  # at the time


class ForgottenScope(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What has been forgotten, by the names under which it could come back."""

    commits: tuple[str, ...] = ()  # and attempts
    patches: tuple[str, ...] = ()  # a rebase gives a commit a new id, and the same patch
    sessions: tuple[str, ...] = ()
    stretches: tuple[tuple[str, int], ...] = ()
    turns: tuple[tuple[str, str], ...] = ()  # the digest of a prompt's or call's id, which forks copy, and its session
    notes: tuple[str, ...] = ()  # the marks of the notes that only the forgotten evidence taught
    repository: bool = False


class EvidenceForgotten(_Event, frozen=True, tag="evidence-forgotten.1"):
    """A tombstone. The listed events stay in the log but no longer count; the listed blobs are erased."""

    shareable = False  # every home has derived its own text, so each writes its own
    once = None
    scope: ForgottenScope
    events: tuple[str, ...]
    blobs: tuple[Ref, ...]


class CommitStubbed(_Event, frozen=True, tag="commit-stubbed.1"):
    """What stays of a forgotten commit: see `forgetting.stubs`."""

    shareable = False
    once = ("commit", "observation")
    text = ("observation",)
    commit: str
    observation: Ref


class LearningResumed(_Event, frozen=True, tag="learning-resumed.1"):
    """A forgotten repository's commits may be learned again, and with `sessions` its sessions."""

    shareable = False
    once = None
    text = ("name",)
    name: Ref
    sessions: bool


class ErasureAsked(_Event, frozen=True, tag="erasure-asked.1"):
    """The part of a tombstone that a team may hold too."""

    once = ("commits", "blobs")
    commits: tuple[str, ...]
    patches: tuple[str, ...]
    blobs: tuple[Ref, ...]


class SharingChosen(_Event, frozen=True, tag="sharing-chosen.1"):
    """The user chose whether `sync` exchanges the subject. With "kept back", what was sent stays on the server."""

    shareable = False
    once = None
    text = ("folder",)
    state: Literal["shared", "kept back", "withdrawn"]
    folder: Ref | None = None  # where the user asked for it
    clone: str = ""


class TeamJoined(_Event, frozen=True, tag="team-joined.1"):
    """The team's log knows this subject by the id `subject`, which may differ from this home's."""

    shareable = False
    once = ("subject",)
    subject: str


class VersionShared(_Event, frozen=True, tag="version-shared.1"):
    """A version for the team: a candidate with only workflows and a ranking, whose evidence is record ids."""

    once = ("version", "generation")
    text = ("version",)
    version: Ref
    generation: int
    restored: bool = False


class VersionAgreed(_Event, frozen=True, tag="version-agreed.1"):
    """This home sent or adopted the version `team`. The shareable part of its own version was then `ours`."""

    shareable = False
    once = None
    team: Ref
    ours: Ref


class CommandsOffered(_Event, frozen=True, tag="commands-offered.1"):
    """A home's pitfalls, habits, checks and lines. It supersedes that home's earlier offers."""

    once = ("by", "generation", "offer")
    text = ("offer",)
    by: str
    generation: int
    offer: Ref


class MemoryImported(_Event, frozen=True, tag="memory-imported.1"):
    shareable = False
    once = ("content",)
    text = ("offer",)
    content: str  # a digest of the file's lines, whatever their order
    offer: Ref


class CommandsAnswered(_Event, frozen=True, tag="commands-answered.1"):
    """The user has read these items of offers, each named by the digest of its text."""

    shareable = False
    once = None
    confirmed: tuple[str, ...]
    declined: tuple[str, ...]


Event = (
    SubjectMet
    | AliasAdded
    | CloneMet
    | ProjectParted
    | CommitObserved
    | CommitsLinked
    | CommitsLocated
    | TreeSurveyed
    | StretchObserved
    | StretchCommitted
    | AttemptObserved
    | CandidateProposed
    | CandidateJudged
    | VersionTagged
    | LineRemembered
    | ItemRetired
    | RetirementChanged
    | ItemCorrected
    | HandOverGiven
    | ModelAsked
    | RecordAnnotated
    | EditsVerified
    | EvidenceForgotten
    | CommitStubbed
    | LearningResumed
    | ErasureAsked
    | SharingChosen
    | TeamJoined
    | VersionShared
    | VersionAgreed
    | CommandsOffered
    | MemoryImported
    | CommandsAnswered
)
