import gc
import itertools
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from singularity.cli.quick_start import YOUNG_OBJECTS
from support.environment import module_environment, scratch_environment
from support.product import Product
from support.repository import START, Repository, start_exporters

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

MEMORY_DISK, ROOM = "/dev/shm", 4_000_000_000  # bytes
_users = itertools.count()


def pytest_configure(config):
    """Keep the ordinary tests' files in memory where that can be: the product waits for the disk at every event."""
    gc.set_threshold(YOUNG_OBJECTS)
    is_usable = os.access(MEMORY_DISK, os.W_OK) and not os.statvfs(MEMORY_DISK).f_flag & os.ST_NOEXEC
    if is_usable and shutil.disk_usage(MEMORY_DISK).free > ROOM and config.option.markexpr.startswith("not "):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY_DISK)


def pytest_sessionfinish():
    gc.collect()
    gc.freeze()  # pytest collects several times more, and a worker that is slow to end is interrupted


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through all modules and tests


@pytest.fixture(autouse=True)
def environment(tmp_path_factory, monkeypatch):
    """Every test runs in an environment built from nothing, with a home of its own."""
    user = tmp_path_factory.getbasetemp() / "users" / f"user{next(_users)}"  # `mktemp` lists all earlier ones
    user.mkdir(parents=True)
    variables = scratch_environment(user)
    for name in list(os.environ):
        if not name.startswith("PYTEST_"):
            monkeypatch.delenv(name)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return variables


@pytest.fixture
def repository(tmp_path):
    """A repository without commits. `project` fills this same one."""
    return Repository.create(tmp_path / "reports")


@pytest.fixture(scope="session")
def first_project(tmp_path_factory):
    with module_environment(folder := tmp_path_factory.mktemp("project")):
        return start_exporters(Repository.create(folder / "reports"))


@pytest.fixture
def project(repository, first_project):
    """A repository in which four alike changes each added an exporter. An untouched one gets a copy."""
    as_created = {name: (first_project.root / name).read_bytes() for name in (".git/HEAD", ".git/config")}
    if repository.now != START or repository.bytes_on_disk() != as_created:
        return start_exporters(repository)
    shutil.copytree(first_project.root, repository.root, dirs_exist_ok=True)
    repository.now = first_project.now
    repository.git("update-index", "--refresh")
    return repository


@pytest.fixture
def product(repository):
    """The command, run in the test's repository."""
    return Product(repository)


@pytest.fixture
def learned(project, product):
    """The command, in the project, after it has learned the project's history."""
    product.ok("learn", "--history")
    return product


@pytest.fixture
def audited(product):
    """For tests that put candidates before the gate: afterwards, `audit` must reach each verdict again."""
    yield
    if (product.home / "tenants" / "default" / "log.sqlite").exists():
        product.ok("audit", cwd=product.home)
