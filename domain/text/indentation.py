"""The white space with which a line begins."""


def indentation_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
