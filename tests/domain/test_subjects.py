import pytest

from singularity.domain.subjects import remote_alias

REPORTS = remote_alias("https://example.invalid/team/reports")


@pytest.mark.parametrize(
    "url",
    [
        "https://user:made-up@example.invalid/team/reports.git/",
        "git@example.invalid:Team/Reports.git",
        "ssh://git@example.invalid:2222/team/reports",
    ],
)
def test_a_remote_has_one_alias_in_every_spelling(url):
    assert remote_alias(url) == REPORTS is not None


def test_another_teams_repository_of_that_name_has_another():
    assert remote_alias("https://example.invalid/others/reports") != REPORTS


@pytest.mark.parametrize("url", ["/srv/reports", "../reports", "file:///srv/reports", "C:\\code\\reports", "reports"])
def test_a_folder_is_no_alias(url):
    assert remote_alias(url) is None
