"""The patches of `apply_patch`, a tool that several agents give to OpenAI's models."""

from singularity.domain.live.moment import FinishedCall

ADDED, UPDATED, DELETED, MOVED = "*** Add File", "*** Update File", "*** Delete File", "*** Move to"


def patch_call(patch: str, output: str = "", *, failed: bool = False) -> FinishedCall:
    lines = patch.splitlines()
    headings = (line.partition(": ") for line in lines if line.startswith((ADDED, UPDATED, DELETED, MOVED)))
    actions = {path.strip(): action for action, _, path in headings}
    return FinishedCall(
        "create" if set(actions.values()) == {ADDED} else "edit",
        paths=list(actions),
        old="\n".join(line[1:] for line in lines if line.startswith("-")),
        new="\n".join(line[1:] for line in lines if line.startswith("+")),
        failed=failed,
        output=output,
    )
