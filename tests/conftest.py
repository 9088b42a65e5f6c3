import os

import pytest
from hypothesis import HealthCheck, settings

from support.environment import scratch_environment
from support.product import Product
from support.repository import Repository, start_exporters

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def environment(tmp_path_factory, monkeypatch):
    """Every test runs in an environment built from nothing, with a home of its own."""
    variables = scratch_environment(tmp_path_factory.mktemp("user"))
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


@pytest.fixture
def project(repository):
    """A repository in which four alike changes each added an exporter."""
    return start_exporters(repository)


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
