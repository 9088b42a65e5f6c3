"""What installing or uninstalling would do to one settings file. A change can be shown before it is applied."""

import difflib

from msgspec import Struct

from singularity.domain.settings.hooks import Groups, find, with_hooks, without_hooks


class SettingsChange(Struct, frozen=True, kw_only=True):
    """A change to one settings file and its backup. None stands for a file that does not exist."""

    path: str
    old: str | None
    new: str | None
    backup: str | None  # what the backup should hold afterwards

    @property
    def action(self) -> str:
        if self.old == self.new:
            return "unchanged"
        return "created" if self.old is None else "deleted" if self.new is None else "edited"

    def diff(self) -> str:
        """Return a unified diff without context, because the lines around a change may hold the user's keys."""
        old, new = ((text or "").splitlines() for text in (self.old, self.new))
        return "\n".join(difflib.unified_diff(old, new, self.path, self.path, n=0, lineterm=""))


def installing(path: str, text: str | None, backup: str | None, groups: Groups) -> SettingsChange:
    """Plan an install. The backup holds the file from before our first hook, so installing again leaves it alone."""
    installed = any(find(text or ""))
    return SettingsChange(path=path, old=text, new=with_hooks(text or "", groups), backup=backup if installed else text)


def uninstalling(path: str, text: str | None, backup: str | None) -> SettingsChange:
    """Plan an uninstall. A file without a backup is one that we made: it is deleted, unless the user added to it."""
    if not text or not any(find(text)):
        return SettingsChange(path=path, old=text, new=text, backup=None if text else backup)
    new = without_hooks(text, backup or "")
    made_by_us = backup is None and "".join(new.split()) in ("", "{}", '{"version":1}')
    return SettingsChange(path=path, old=text, new=None if made_by_us else new, backup=None)
