"""Search by meaning: what of a document is embedded, and how the two rankings become one."""

from collections import defaultdict
from collections.abc import Sequence

from singularity.domain.search.documents import Document, Hit, Marked

LONGEST_GIST = 300  # characters; the model averages over its input, so more would only blur the title
RELATED = 0.25  # the cosine below which texts have nothing to do with each other
FUSION = 60  # the usual constant of reciprocal rank fusion


def gist_of(document: Document) -> str:
    return "\n".join([document.title, *document.body.split("\n")[:1]])[:LONGEST_GIST]


def nearest(documents: Sequence[Document], cosines: Sequence[float], limit: int) -> list[Hit]:
    related = sorted((at for at, cosine in enumerate(cosines) if cosine >= RELATED), key=lambda at: -cosines[at])
    found = (documents[at] for at in related[:limit])
    return [Hit(each.type, each.id, Marked(each.title, []), Marked("", [])) for each in found]


def fused(by_words: Sequence[Hit], by_meaning: Sequence[Hit], limit: int) -> list[Hit]:
    """Merge the two rankings by rank alone, as BM25 and cosines share no scale. Word hits keep their marks."""
    scores: dict[tuple[str, str], float] = defaultdict(float)
    hits: dict[tuple[str, str], Hit] = {}
    for ranking in (by_words, by_meaning):
        for rank, hit in enumerate(ranking):
            scores[hit.type, hit.id] += 1 / (FUSION + rank)
            hits.setdefault((hit.type, hit.id), hit)
    return [hits[key] for key in sorted(scores, key=lambda key: -scores[key])[:limit]]
