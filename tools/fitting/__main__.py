"""Fit every shipped weight on public repositories at pinned commits. Nothing is fetched, and no clone is changed."""

import argparse
import os
from contextlib import ExitStack
from pathlib import Path

from fitting.cache import DATA_FILE, Cache
from fitting.data_file import module_text
from fitting.request_stages import fit_requests, requests_of
from fitting.sources import REQUEST_SOURCES, SOURCES, find_clones, pinned_view
from fitting.stages import fit_all
from singularity.domain.base.errors import SingularityError


def main() -> None:
    caches = Path(os.environ["XDG_CACHE_HOME"])
    sources = list(dict.fromkeys([*SOURCES, *REQUEST_SOURCES]))
    parser = argparse.ArgumentParser("tools/fit-priors", description=__doc__)
    parser.add_argument("folder", type=Path, help=f"holds clones of {', '.join(source.name for source in sources)}")
    parser.add_argument("--cache", type=Path, default=caches / "singularity-fit-priors", help="default: %(default)s")
    parser.add_argument("--output", type=Path, default=DATA_FILE, help="default: %(default)s")
    options = parser.parse_args()
    try:
        clones, cache = find_clones(options.folder, sources), Cache(options.cache)
        with ExitStack() as views:
            roots = {source: views.enter_context(pinned_view(source, clone)) for source, clone in clones.items()}
            fits = fit_all({source: roots[source] for source in SOURCES}, cache)
            asked = [*REQUEST_SOURCES, *(source for source in SOURCES if source.transcripts)]
            requests = fit_requests([requests_of(source, roots[source], cache) for source in asked], fits.priors)
        options.output.write_text(module_text(fits, requests), encoding="utf-8")
    except (SingularityError, OSError) as error:
        raise SystemExit(str(error)) from None
    print(f"Wrote {sum(map(len, (*fits, *requests)))} weights to {options.output}.")


if __name__ == "__main__":  # the processes that read commits import this module too
    main()
