"""The document behind `singularity report`. Every total, mark and sentence about memory is made here or below."""

Document = dict[str, object]
LONGEST_TASK = 200  # characters of a prompt, which may be a whole plan
