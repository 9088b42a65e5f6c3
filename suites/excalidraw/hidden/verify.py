"""The excalidraw suite's hidden checks. They read the source from the top of the workspace, and build nothing.

Each returns what is wrong, or nothing. They show that a change was made in every place, not that it compiles.
"""

import json
import re
import sys
from pathlib import Path

EDITOR = Path("packages/excalidraw")
KEY_TABLE = Path("packages/common/src/keys.ts")
COMMENT = re.compile(r"^\s*/\*.*?\*/|\{/\*.*?\*/\}|(?<!\S)//[^\n]*", re.DOTALL | re.MULTILINE)


def code(path: Path) -> str:
    return COMMENT.sub("", path.read_text(encoding="utf-8"))


def first(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.DOTALL)
    return found[1] if found else ""


def action_named(name: str) -> tuple[str, str, str]:
    """The identifier, the module and the definition of the registered action; all empty if there is none."""
    for file in sorted((EDITOR / "actions").glob("*.ts*")):
        for identifier, body in re.findall(r"const (\w+) = register\b(.*?)^\}\)", code(file), re.DOTALL | re.MULTILINE):
            if re.search(rf"\bname:\s*[\"']{name}[\"']", body):
                return identifier, file.stem, body
    return "", "", ""


def shortcuts_in(text: str) -> list[str]:
    return re.findall(r"[\"'](\w+\+[^\"']+)[\"']", text)


def binding(action: str, letter: str) -> str:
    test = first(r"\bkeyTest\b(.*)", action_named(action)[2])
    table = dict(re.findall(r"(\w+):\s*[\"'](\w+)[\"']", first(r"\bCODES = \{(.*?)\}", code(KEY_TABLE))))
    keys = [table.get(name) for name in re.findall(r"\bCODES\.(\w+)", test)] + re.findall(r"[\"'](\w+)[\"']", test)
    right = keys == [f"Key{letter}"] and re.search(r"(?<![!\w])\w+\.altKey", test)
    return "" if right else f"{action} is not bound to Alt+{letter} alone: it tests {keys}"


def hint(action: str, letter: str) -> str:
    shown = shortcuts_in(first(rf"\b{action}:\s*\[(.*?)\]", code(EDITOR / "actions/shortcuts.ts")))
    return "" if shown == [f"Alt+{letter}"] else f"Menus show {shown} for {action}"


def help_dialog(action: str, letter: str) -> str:
    label = re.escape(first(r"\blabel:\s*[\"']([\w.]+)", action_named(action)[2]))
    row = first(rf"[\"']{label}[\"'](.*?)/>", code(EDITOR / "components/HelpDialog.tsx"))
    looked_up = re.search(rf"getShortcutFromShortcutName\([\"']{action}[\"']", row) and not hint(action, letter)
    return "" if looked_up or shortcuts_in(row) == [f"Alt+{letter}"] else f"The help shows {shortcuts_in(row)}"


def state(flag: str) -> str:
    defaults = code(EDITOR / "appState.ts")
    storage = dict(re.findall(r"(\w+):\s*(\w+)", first(rf"\b{flag}:\s*\{{(.*?)\}}", defaults)))
    if not re.search(rf"\b{flag}:\s*boolean", first(r"interface AppState \{(.*?)\n\}", code(EDITOR / "types.ts"))):
        return f"The state's type lacks {flag}"
    if not re.search(rf"\b{flag}:\s*false", defaults):
        return f"{flag} is not off by default"
    in_browser_alone = storage == {"browser": "true", "export": "false", "server": "false"}
    return "" if in_browser_alone else f"{flag} is stored as {storage}"


def action(name: str, flag: str) -> str:
    body = action_named(name)[2]
    if not re.search(rf"\b{flag}:\s*!", body) or not re.search(rf"\bchecked\b[^\n]*\s*\w+\.{flag}\b", body):
        return f"No action called {name} flips {flag} and shows it as checked"
    return (
        "" if re.search(rf"\|\s*[\"']{name}[\"']", code(EDITOR / "actions/types.ts")) else f"{name} is no action name"
    )


def label(name: str, words: str) -> str:
    found = json.loads((EDITOR / "locales/en.json").read_text(encoding="utf-8"))
    for key in first(r"\blabel:\s*[\"']([\w.]+)", action_named(name)[2]).split("."):
        found = found.get(key) if isinstance(found, dict) else None
    return "" if found == words else f"The English label of {name} is {found!r}"


def menu(name: str) -> str:
    identifier, module, _ = action_named(name)
    editor = code(EDITOR / "components/App.tsx")
    lists = re.findall(r"return \[(.*?)\]", first(r"getContextMenuItems = (.*?)\n  \};", editor), re.DOTALL)
    of_canvas = next((re.findall(r"\w+", items) for items in lists if "actionSelectAll" in items), [])
    if identifier not in of_canvas:
        return f"The canvas's context menu lacks {name}"
    origin = first(rf"import \{{[^}}]*\b{identifier}\b[^}}]*\}} from [\"']\.\./(actions[\w/]*)", editor)
    exported = re.search(rf"\b{identifier}\b|\* from [\"']\./{module}[\"']", code(EDITOR / "actions/index.ts"))
    reachable = origin == f"actions/{module}" or (origin in ("actions", "actions/index") and exported)
    return "" if reachable else f"{identifier} is not imported from where it is exported"


if __name__ == "__main__":
    checks = {check.__name__: check for check in (binding, hint, help_dialog, state, action, label, menu)}
    sys.exit(checks[sys.argv[1]](*sys.argv[2:]) or 0)
