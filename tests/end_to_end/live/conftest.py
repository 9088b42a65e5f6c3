import pytest

from support.repository import Repository, start_exporters
from support.work import install, whole_session


@pytest.fixture
def repository(tmp_path):
    """A project with one exporter, of which memory knows nothing."""
    return start_exporters(Repository.recent(tmp_path / "reports"), names=())


@pytest.fixture
def taught(repository, product):
    """The same, after three sessions have each added an exporter and been learned from."""
    install(*(whole_session(repository, name) for name in ("json", "tsv", "yaml")))
    product.ok("learn", "--history", "--past")
    return repository
