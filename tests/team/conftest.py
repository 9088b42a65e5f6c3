import pytest

from support.postgres import Server


@pytest.fixture(scope="session")
def server():
    running = Server()
    yield running
    running.remove()


@pytest.fixture
def database(server):
    """The URL of an empty one."""
    return server.new_database()
