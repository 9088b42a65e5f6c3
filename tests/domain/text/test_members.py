"""Members' names in code, their files, and the files that others write."""

import pytest

from singularity.domain.text.everyday_words import is_everyday
from singularity.domain.text.member_names import name_at, names_within
from singularity.domain.text.member_paths import name_in, paths_by_key
from singularity.domain.text.others_files import is_changelog, translations_among, written_for_the_change

KEYS = {"git", "gitbranch", "md013"}


def test_names_are_whole_words_of_an_identifier():
    assert list(names_within("useGitBranch", KEYS)) == [(3, 12, "gitbranch"), (3, 6, "git")]
    assert list(names_within("digit_github", KEYS)) == []


@pytest.mark.parametrize(
    ("line", "key"), [("- GIT_BRANCH,", "gitbranch"), ("- git, branch", "git"), ("- MD013", "md013"), ("- (git)", "")]
)
def test_the_longest_name_that_begins_at_a_column_is_taken(line, key):
    assert name_at(line, 2, KEYS) == key


@pytest.mark.parametrize(
    ("template", "path", "name"),
    [
        ("src/{name:kebab}.ts", "src/zen-mode.tsx", "zen-mode"),
        ("src/{name}.ts", "src/deep/zen.ts", ""),
        ("docs/*/{name}.md", "docs/cloud/aws.md", "aws"),
        ("{name:kebab}/{name:pascal}.java", "red-oak/RedOak.java", "red-oak"),
        ("db/{name}/{name}.go", "db/redis/wire.go", ""),
        ("src/plain.py", "src/plain.py", ""),
    ],
)
def test_a_path_that_fits_a_template_gives_its_name(template, path, name):
    assert name_in(template, path) == name


def test_a_members_file_is_not_taken_for_another_in_its_folder():
    paths = ["db/redis/redis.go", "db/redis/redis_test.go", "db/redis/wire.go"]
    assert paths_by_key("db/{name}/{name}.go", paths) == {"redis": "db/redis/redis.go"}


def test_translations_are_told_from_other_short_names():
    translated = {"locales/de.json", "locales/pt-BR.json", "locales/kab.json"}
    assert translations_among([*translated, "locales/en.json", "src/go.rs", "src/hg.rs", "src/it.rs"]) == translated


def test_what_others_write_is_no_part_of_a_change():
    tree = ["a.py", "tests/test_a.py", "CHANGELOG.md", "docs/en/a.md", "docs/de/a.md", "docs/fr/a.md"]
    assert written_for_the_change(tree, tree) == ["a.py", "docs/en/a.md"]
    assert not is_changelog("src/history.py")


def test_everyday_words_are_known_by_their_stems_and_endings():
    words = ["buttons", "caching", "quickly", "janet", "zig"]
    assert list(filter(is_everyday, words)) == words[:3]
