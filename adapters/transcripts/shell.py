"""Splitting command lines with tree-sitter-bash. Everyday PowerShell is translated into POSIX shell for it."""

import re
from collections.abc import Iterator
from functools import cache

import tree_sitter_bash
from msgspec.structs import replace
from tree_sitter import Language, Node, Parser

from singularity.domain.sessions.shell import Joint, Simple

JOINTS: dict[str, Joint] = {"&&": "&&", "||": "||", "|": "|", "|&": "|"}
SIMPLE = {"command", "declaration_command", "unset_command", "variable_assignment", "test_command"}
REDIRECTS = {"file_redirect", "heredoc_redirect", "herestring_redirect"}
WRITING = {">", ">>", "&>", "&>>", ">|"}
# Commands in these are values or definitions, not steps of the line.
OPAQUE = {"command_substitution", "process_substitution", "function_definition", "string", "comment", "heredoc_body"}
# None of these is stored: they change the folder, look, or filter another command's output.
CMDLETS = {
    "set-location": "cd",
    "push-location": "pushd",
    "pop-location": "popd",
    "test-path": "test",
    "write-host": "echo",
    "write-output": "echo",
    "tee-object": "tee",
    "out-string": "cat",
}
IF_IT_PASSED = re.compile(r"[;\n][ \t]*if *\((?:\$\?|\$LASTEXITCODE -eq 0)\) *\{([^{}]*)\}(?!\s*else)", re.I)
CALL_OPERATOR = re.compile(r"(^|[;\n]|&&) *& +(?=[\w.])")  # it is only needed before a quoted path or a variable


def split(line: str) -> list[Simple]:
    """Return the line's simple commands in the order written. A line that does not parse is kept whole."""
    root = _parser().parse(line.encode(errors="replace")).root_node
    if root.has_error:
        root = _parser().parse(posix_line(line).encode(errors="replace")).root_node
    if not root.has_error:
        try:
            return list(_walk(root, ";", 0))
        except RecursionError:
            pass
    return [Simple(words=(line,), parsed=False)]


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_bash.language()))


def _walk(node: Node, joint: Joint, depth: int) -> Iterator[Simple]:
    if node.type in SIMPLE:
        parts = [node] if node.type in ("variable_assignment", "test_command") else node.children
        words = tuple(text for part in parts if part.type not in REDIRECTS and (text := _text(part)))
        if words:
            yield Simple(words=posix_words(words), joint=joint, depth=depth)
    elif node.type == "redirected_statement":
        yield from _redirected(node, joint, depth)
    elif node.type not in OPAQUE:
        yield from _sequence(node.children, joint, depth + (node.type == "subshell"))


def _sequence(nodes: list[Node], joint: Joint, depth: int) -> Iterator[Simple]:
    for node in nodes:
        if node.type in JOINTS:
            joint = JOINTS[node.type]
        elif found := list(_walk(node, joint, depth)):
            yield from found
            joint = ";"


def _redirected(node: Node, joint: Joint, depth: int) -> Iterator[Simple]:
    """Yield the commands. The grammar hangs redirections on a whole list, and what follows a heredoc on the heredoc."""
    commands = list(_sequence([child for child in node.children if child.type not in REDIRECTS], joint, depth))
    following: list[Simple] = []
    for redirect in (child for child in node.children if child.type in REDIRECTS):
        if commands:
            commands[-1] = _with_redirect(commands[-1], redirect)
        if redirect.type == "heredoc_redirect":
            following += _sequence(redirect.children, ";", depth)
    yield from commands + following


def _with_redirect(command: Simple, redirect: Node) -> Simple:
    # Arguments that follow a redirection are parsed as further destinations.
    targets = [_text(child) for child in redirect.children_by_field_name("destination")]
    arguments = [_text(child) for child in redirect.children_by_field_name("argument")]
    command = replace(command, words=(*command.words, *targets[1:], *arguments))
    for child in redirect.children:
        if child.type in WRITING:
            command = replace(command, writes=(*command.writes, *targets[:1]))
        elif child.type == "heredoc_body":
            command = replace(command, stdin=_text(child))
        elif child.type in REDIRECTS:
            command = _with_redirect(command, child)
    return command


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def posix_line(line: str) -> str:
    """Return the line with `a; if ($?) { b }` as `a && b`, which Windows PowerShell lacks, and `& a` as `a`."""
    count = 1
    while count:  # the innermost first
        line, count = IF_IT_PASSED.subn(lambda found: f" && {found[1].strip().rstrip(';')}", line)
    return CALL_OPERATOR.sub(r"\1 ", line)


def posix_words(words: tuple[str, ...]) -> tuple[str, ...]:
    """Return a command's words, with a cmdlet under the name of the program that does the same."""
    name, rest = words[0].lower(), words[1:]
    if name == "select-object" and len(rest) == 2 and rest[0].lower() in ("-last", "-first"):
        return ("tail" if rest[0].lower() == "-last" else "head", "-n", rest[1])
    return (CMDLETS[name], *rest) if name in CMDLETS else words
