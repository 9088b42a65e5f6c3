from itertools import count

import pytest

from support.homes import User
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


@pytest.fixture
def member(project, database, tmp_path):
    """Makes one more, with a clone of the project as it is then."""
    numbers = count()

    def joined(*options, shares=True, **settings):
        folder = tmp_path / f"member{next(numbers)}"
        user = User(project.clone(folder / "reports", *options), folder / "home")
        user.configure(**({"database_url": database} | settings))
        if shares:
            user.ok("share")
        return user

    return joined


@pytest.fixture
def first(project, product, database):
    """The member in whose home hooks run, and whose sessions are found."""
    user = User(project, product.home).configure(database_url=database)
    user.ok("share")
    return user
