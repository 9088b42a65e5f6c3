"""The one thing to do next, for the home screen and the end of `status`."""


def next_step(*, is_set_up: bool, in_repository: bool, is_excluded: bool, is_learned: bool) -> str:
    if not is_set_up:
        return "`singularity setup` gives your agents memory."
    if not in_repository:
        return "go into a repository, and run `singularity learn --history --past` if memory has not met it."
    if is_excluded:
        return "this repository is excluded; `singularity setup --include .` lets memory in."
    if not is_learned:
        return "`singularity learn --history --past` starts from this repository's commits and sessions."
    return 'work as usual. `singularity recall "TASK"` previews what an agent is handed.'
