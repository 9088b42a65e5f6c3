import pytest

from singularity.domain.text.deeds import deed_of
from singularity.domain.text.shell_words import words_of


@pytest.mark.parametrize(
    ("command", "deed"),
    [
        ("docker compose -f ops/dev.yml up -d db", "docker compose up"),
        ("DB_HOST=db timeout 60 npm run --silent seed big", "npm run seed"),
        ("uv run python scripts/seed.py --rows 5", "python scripts/seed.py"),
        ("bun --env-file=.env test a.test.ts", "bun test"),
        ("git -C web push origin topic", "git push"),
        ("gh pr view 7 --json title", "gh pr view"),
        ("gh api 'repos/a/b/pulls/7/comments?page=2'", "gh api repos/a/b/pulls/*/comments"),
        ("gh api repos/a/b/pulls/{number}/comments -f body=x", "gh api repos/a/b/pulls/*/comments (writes)"),
        ("gh api search/issues -X GET -f q=x", "gh api search/issues"),
        ("gh api graphql -f query='mutation { resolve(id: 1) { ok } }'", "gh api graphql resolve (writes)"),
        ("curl -f http://localhost:8123/health", "curl http://localhost:8123/health"),
    ],
)
def test_a_deed_has_no_options_or_ids(command, deed):
    assert deed_of(words_of(command)) == deed
