import os

import pytest
from hypothesis import HealthCheck, settings

from support.environment import scratch_environment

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
