"""Tagged blocks at either end of a prompt, and whether the user or an app wrote them.

Apps name their blocks as they like, so a block is an app's unless something shows that it is the user's.
Hooks call this: standard library only.
"""

from __future__ import annotations

from singularity.domain.text.prompt_kinds import asks_for_something, is_chatter, terms

# A tag with one of these words in its name is an app's, wherever it stands and whatever the user says beside it.
APP_WORDS = frozenset(
    {"system", "instruction", "instructions", "context", "reminder", "environment", "env", "ide", "hook", "skill"}
    | {"memory", "workspace", "metadata", "attached", "attachments", "caveat", "scratchpad", "mode", "info", "cwd"}
)
# A name made of these words alone is how people label their own request.
LABEL_WORDS = frozenset(
    {"task", "goal", "objective", "request", "question", "requirements", "constraints", "spec", "plan", "issue", "bug"}
    | {"problem", "feature", "acceptance", "criteria", "description", "report", "my", "your", "user"}
)
# People and apps both use these names. The block is the request if nothing beside it is.
SHARED_NAMES = frozenset({"instruction", "instructions", "context", "background", "rules", "notes", "prompt"})
# A name that ends in one of these labels what people paste.
PASTE_WORDS = frozenset(
    {"error", "errors", "log", "logs", "trace", "traceback", "stacktrace", "output", "diff", "example", "examples"}
    | {"snippet", "code"}
)
HTML_ELEMENTS = frozenset(
    {"a", "article", "aside", "b", "blockquote", "body", "button", "caption", "code", "dd", "details", "dialog", "div"}
    | {"em", "figcaption", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "i", "label", "li", "main"}
    | {"nav", "option", "p", "pre", "script", "section", "small", "span", "strong", "style", "summary", "td"}
    | {"template", "text", "textarea", "th", "title", "img", "input", "table", "ul"}
)
MARKUP_SIGNS = ("class=", "className=", "style=", "xmlns", "href=", "slot=", "={", " @", " :", " v-")  # in a tag
POINTING = frozenset({"this", "these", "above", "below", "following", "attached"})


class Block:
    def __init__(self, text: str, tag: str, body: str) -> None:
        self.text = text  # all of it, with the space that parts it from the user's words
        self.tag, self.body = tag, body
        self.name = tag.split()[0]

    def is_users(self, beside: str) -> bool:
        """Say whether the user wrote or pasted this block. `beside` is the prompt without its blocks."""
        words = _words_in(self.name)
        holds_markup = self.body.lstrip().startswith("<")
        if self._is_html_or_jsx() or LABEL_WORDS.issuperset(words):
            return True
        if self.name.lower() in SHARED_NAMES and not holds_markup:
            return not asks_for_something(beside)
        if not APP_WORDS.isdisjoint(words):
            return False
        is_announced = self.text[0].isspace() and beside.endswith(":")
        if words[-1] in PASTE_WORDS or is_announced:
            return True
        if "_" in self.name:  # HTML, SVG and most XML formats have no such names
            return False
        if beside and "\n" not in self.text:  # it is part of a sentence
            return True
        is_pointed_at = not (POINTING.isdisjoint(terms(beside)) or is_chatter(beside))
        if holds_markup or len(self.body.split()) <= 1:  # XML, or a value out of it
            return is_pointed_at or "-" not in self.name
        return (is_pointed_at and not asks_for_something(beside)) or (not beside and len(words) == 1)

    def _is_html_or_jsx(self) -> bool:
        if self.name.lower() in HTML_ELEMENTS or any(sign in self.tag for sign in MARKUP_SIGNS):
            return True
        body = self.body.lstrip()
        child = first_block(body)
        holds_jsx = body.startswith("{") or bool(child and (child.name in HTML_ELEMENTS or child.name[0].isupper()))
        return holds_jsx and self.name.isalpha() and self.name[0].isupper() and not self.name.isupper()


def first_block(text: str) -> Block | None:
    """Return the closed block with which the text starts, if there is one."""
    if not (text.startswith("<") and text[1:2].isalpha() and ">" in text):
        return None
    tag, _, rest = text[1:].partition(">")
    if tag.endswith("/"):
        return Block(text.removesuffix(rest.lstrip()), tag[:-1], "")
    name = tag.split()[0]
    body, closing, after = rest.partition(f"</{name}>")
    if f"<{name}>" in body and f"\n</{name}>" in rest:  # the body speaks of its own tag
        body, closing, after = rest.partition(f"\n</{name}>")
    return Block(text.removesuffix(after.lstrip()), tag, body) if closing else None


def last_block(text: str) -> Block | None:
    """Return the closed block with which the text ends, if it starts on a line of its own."""
    if not text.endswith(">"):
        return None
    name = text[:-1].rpartition("</")[2]
    start = max(text.rfind(f"<{name}>"), text.rfind(f"<{name} "), 0)
    block = first_block(text[start:])
    if not (block and block.text == text[start:] and text[:start].rstrip(" \t").endswith("\n")):
        return None
    return Block(text.removeprefix(text[:start].rstrip()), block.tag, block.body)


def _words_in(name: str) -> list[str]:
    return terms(name if name.isupper() else "".join(f" {char}" if char.isupper() else char for char in name))
