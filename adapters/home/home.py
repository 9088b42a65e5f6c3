"""The home's layout and its config."""

from __future__ import annotations

import os
import sys

from singularity.domain.base import quick_json
from singularity.domain.base.limits import MOST_CONFIG_BYTES, MOST_NESTING, megabytes, nests_too_deeply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from singularity.adapters.git.checkout import Checkout

CONFIG_FORMAT = 1
DEFAULT_TENANT = "default"
LONGEST_TENANT = 60  # characters, so that in any script it fits the name of a folder
SWITCHES = (
    "background_learning",
    "use_model",
    "start_from_history",
    "start_from_sessions",
    "review_at_stop",
    "register_mcp",
)
LISTS = {"excluded": "folders", "declined_agents": "agents"}
CAPS = {"model_dollars_per_round": 0.75, "model_dollars_per_day": 1.0}  # with their defaults
AMOUNTS = (*CAPS, "model_timeout_seconds", "holdout")
NAMES = ("model", "claude_program", "database_url")
CONFIG_KEYS = ("format", "id", "tenant", *SWITCHES, *LISTS, *AMOUNTS, *NAMES)
BLANKS = b" \t\r\n\xef\xbb\xbf"  # with the byte order mark of UTF-8


def home_folder(folder: str | os.PathLike[str] | None = None) -> str:
    chosen = folder or os.environ.get("SINGULARITY_HOME") or os.path.join("~", ".singularity")
    return os.path.abspath(os.path.expanduser(chosen))


class Home:
    """The home folder. `tenants/` must never be lost, `cache/` can be made again, and the rest is the program's own."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self.folder = home_folder(folder)
        self.config_file = os.path.join(self.folder, "config.json")
        self.config = self._read_config()
        self.tenant: str = self.config.get("tenant", DEFAULT_TENANT)

    def kept(self, *names: str) -> str:
        """Return a path among the tenant's permanent files."""
        return os.path.join(self.folder, "tenants", self.tenant, *names)

    def cached(self, *names: str) -> str:
        return os.path.join(self.folder, "cache", self.tenant, *names)

    def log_file(self) -> str:
        return os.path.join(self.folder, "logs", "singularity.log")

    def hook_failure_file(self) -> str:
        return os.path.join(self.folder, "logs", "last-hook-failure.txt")

    @property
    def exists(self) -> bool:
        return "id" in self.config

    @property
    def learns_in_background(self) -> bool:
        return self.config.get("background_learning") is True

    @property
    def may_use_model(self) -> bool:
        return self.config.get("use_model") is True

    @property
    def reviews_at_stop(self) -> bool:
        return self.config.get("review_at_stop") is not False

    @property
    def model_caps(self) -> tuple[float, float]:
        """Return the spending caps in dollars: for a round, and for a day."""
        per_round, per_day = (float(self.config.get(key, default)) for key, default in CAPS.items())
        return per_round, per_day

    @property
    def holdout(self) -> float:
        """Return the share of sessions that get no memory, for `stats` to compare with."""
        return float(self.config.get("holdout", 0))

    @property
    def database_url(self) -> str:
        """Return the URL of the team's database, or "". It may hold a password."""
        return os.environ.get("SINGULARITY_DATABASE_URL") or str(self.config.get("database_url", ""))

    def excludes(self, checkout: Checkout) -> bool:
        """Return whether the work tree, or the clone that it belongs to, lies in an excluded folder."""
        folders = [
            os.path.join(os.path.realpath(os.path.expanduser(each)), "") for each in self.config.get("excluded", ())
        ]
        return any(
            os.path.join(path, "").startswith(tuple(folders)) for path in (checkout.root, checkout.common_folder)
        )

    def configure(self, **changes: object) -> None:
        """Change the config, making the home if need be. Keys that this version does not know are kept."""
        import json

        from singularity.adapters.home.files import write_atomically

        fresh = {"format": CONFIG_FORMAT, "id": os.urandom(16).hex(), "tenant": self.tenant}
        self.config = fresh | self._read_config() | changes
        text = json.dumps(self.config, indent=2, ensure_ascii=False) + "\n"
        write_atomically(self.config_file, text.encode(errors="backslashreplace"))  # which is JSON's escape too

    def _read_config(self) -> dict[str, Any]:
        try:
            with open(self.config_file, "rb") as file:
                data = file.read(MOST_CONFIG_BYTES + 1)
        except FileNotFoundError:
            return {}
        if len(data) > MOST_CONFIG_BYTES:
            raise self._error(f"is larger than {megabytes(MOST_CONFIG_BYTES)}. Correct it.")
        if nests_too_deeply(data):
            raise self._error(f"nests deeper than {MOST_NESTING} levels. Correct it.")
        try:
            config = quick_json.loads(data) if data.strip(BLANKS) else {}
        except ValueError as error:
            raise self._error(f"is not valid JSON: {error}. Correct it.") from None
        if problem := _problem_with(config):
            raise self._error(problem)
        return config

    def _error(self, problem: str) -> Exception:
        from singularity.domain.base.errors import SingularityError  # which a tool call can do without

        return SingularityError(f"{self.config_file} {problem}")


def _problem_with(config: object) -> str:
    if not isinstance(config, dict):
        return "must hold a JSON object. Correct it."
    if type(version := config.get("format", CONFIG_FORMAT)) not in (int, float) or not version >= 1:
        return f'has a "format" that is no version number. This one is {CONFIG_FORMAT}. Correct it.'
    if version > CONFIG_FORMAT:
        return "was written by a newer Singularity. Upgrade; nothing was changed."
    tenant = config.get("tenant", DEFAULT_TENANT)
    if not isinstance(tenant, str) or not tenant.replace("-", "").replace("_", "").isalnum():
        return 'has a "tenant" that is not made of letters, digits, "-" and "_". Correct it.'
    if len(tenant) > LONGEST_TENANT:
        return f'has a "tenant" of more than {LONGEST_TENANT} characters. Correct it.'
    for key in SWITCHES:
        if not isinstance(config.get(key, False), bool):
            return f'has a "{key}" that is neither true nor false. Correct it.'
    for key, things in LISTS.items():
        listed = config.get(key, [])
        if not isinstance(listed, list) or not all(map(_is_text, listed)):
            return f'has a value for "{key}" that is not a list of {things}. Correct it.'
    for key in AMOUNTS:
        amount = config.get(key, 0)
        if type(amount) not in (int, float) or not 0 <= amount <= sys.float_info.max:
            return f'has a "{key}" that is not a number of 0 or more. Correct it.'
    if config.get("holdout", 0) > 1:
        return 'has a "holdout" above 1. It is a share of sessions, such as 0.1. Correct it.'
    for key in ("id", *NAMES):
        if not _is_text(config.get(key, "")):
            return f'has a "{key}" that is not text. Correct it.'
    return ""


def _is_text(value: object) -> bool:
    """Return whether the value is a string that can be a path or a program's argument."""
    try:
        return isinstance(value, str) and b"\0" not in value.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        return False
