"""One HTML file from a document and the parts that draw it.

Users' text is in the document alone, which is JSON and never markup. The policy lets only our own scripts and styles
run, by their digests, and forbids every request and every assignment of markup.
"""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.resources import files
from string import Template

from singularity.domain.evaluation.report_table import packed

COMMON_PARTS = ("page.css", "charts.css", "dom.js", "page.js", "charts.js")
POLICY = (
    "default-src 'none'; script-src {js}; style-src {css}; img-src data:; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)


def page(title: str, document: object, parts: Sequence[str]) -> str:
    """Return the HTML. `title` is not escaped. `parts` are styles and scripts, which share one scope in this order."""
    texts = {name: _part(name) for name in (*COMMON_PARTS, *parts)}
    css, js = ("\n".join(text for name, text in texts.items() if name.endswith(end)) for end in (".css", ".js"))
    data = json.dumps(packed(document), ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return Template(_part("page.html")).substitute(
        title=title,
        policy=POLICY.format(js=_source(js), css=_source(css)),
        css=css,
        js=js,
        document=data.replace("<", r"\u003c"),  # so that nothing in it can end its element, or open a comment
    )


def _part(name: str) -> str:
    return (files("singularity.cli.pages") / "parts" / name).read_text(encoding="utf-8")


def _source(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
