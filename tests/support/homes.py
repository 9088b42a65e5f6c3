"""Several users, each with a home and a clone of their own."""

from pathlib import Path

from singularity.adapters.home.home import Home
from support.product import Folder, Product, Result


class User(Product):
    def __init__(self, folder: Folder, home: Path) -> None:
        super().__init__(folder)
        self._home = home

    @property
    def home(self) -> Path:
        return self._home

    def run(self, *arguments: object, cwd: Folder | None = None, stdin: str = "") -> Result:
        return super().run(*arguments, "--home", self._home, cwd=cwd, stdin=stdin)

    def configure(self, **settings: object) -> "User":
        Home(self._home).configure(**settings)
        return self


def holding(product: Product, text: str) -> list[str]:
    """The files of the home in which this text stands, in any case."""
    return [path for path, content in product.bytes_in_home().items() if text.lower().encode() in content.lower()]
