"""Search results, for a terminal, a pipe or a model."""

from collections.abc import Iterator

from singularity.cli.services.search import Results
from singularity.domain.search.marking import highlighted

BOLD_YELLOW = ("\x1b[1;33m", "\x1b[0m")
PLAIN_MARKS = ("«", "»")  # rare in code, unlike brackets and asterisks


def results_document(results: Results) -> dict[str, object]:
    hits = [
        {
            "type": hit.type,
            "id": hit.id,
            "title": hit.title.text,
            "title_matches": hit.title.matches,
            "excerpt": hit.excerpt.text,
            "excerpt_matches": hit.excerpt.matches,
        }
        for hit in results.hits
    ]
    return {"results": hits, "partial": results.partial}


def results_text(results: Results, marks: tuple[str, str] = PLAIN_MARKS) -> str:
    """Return the results with `marks` around matches. Documents hold no control characters, so only marks add any."""
    return "\n".join(_lines(results, marks)) or "Nothing matches."


def _lines(results: Results, marks: tuple[str, str]) -> Iterator[str]:
    if results.partial:
        yield "Nothing has every word. These have some:"
    width = max((len(hit.type) for hit in results.hits), default=0)
    for hit in results.hits:
        yield f"{hit.type:{width}}  {highlighted(hit.title, *marks)}  [{hit.id}]"
        if hit.excerpt.text:
            yield f"{'':{width}}    {highlighted(hit.excerpt, *marks)}"
