"""A made-up editor whose panels each have a file, a key, and an entry in several lists."""

from types import SimpleNamespace

from singularity.domain.handover.tree_lookup import TreeLookup

KEYS = {"fileTree": "T", "gitLog": "G", "outlineView": "O", "taskQueue": "Q", "testRunner": "R", "wordCount": "W"}
HINTS, MANUAL, CODES, MENU = "ui/hints.js", "ui/Manual.js", "ui/codes.js", "ui/menu.js"
REBIND = "Change the keyboard shortcut for the git log from Ctrl+G to Ctrl+L"


def own_file(name: str) -> str:
    return f"ui/panels/show{name[0].upper()}{name[1:]}.js"


def panel_files(keys=KEYS, codes="GOQRTW") -> dict[str, str]:
    def each(line):
        return "".join(line.format(name=name, key=key) + "\n" for name, key in keys.items())

    body = "export const {} = register({{\n  docked: true,\n  pressed: (e) => e.ctrlKey && e.code === CODES.{},\n}});\n"
    return {own_file(name): body.format(name, key) for name, key in keys.items()} | {
        HINTS: "export const hints = {\n" + each('  {name}: shortcut("Ctrl+{key}"),') + "};\n",
        MANUAL: "export const rows = [\n"
        + each('  <Row\n    label={{t("{name}")}}\n    shortcut="Ctrl+{key}"\n  />,')
        + "];\n",
        CODES: "export const CODES = {\n" + "".join(f'  {key}: "Key{key}",\n' for key in codes) + "};\n",
        MENU: "import {\n"
        + each("  {name},")
        + '} from "./panels";\nimport {\n  clamp,\n  round,\n} from "./numbers";\n\nexport const menu = [\n'
        + each("  {name},")
        + "];\n",
    }


def tree_of(files: dict[str, str]) -> tuple[SimpleNamespace, TreeLookup]:
    """A tree with these files and no history, and a lookup in it."""
    tree = SimpleNamespace(
        paths=frozenset(files),
        text=files.get,
        files_holding=lambda text: [path for path in files if text in files[path]],
    )
    return tree, TreeLookup(tree, "")


def lines_in(repository, hand_over) -> dict[str, list[str]]:
    """The lines that a hand-over points to, by file."""
    found: dict[str, list[str]] = {}
    for place in hand_over["places"]:
        numbers = range(place["start"], place["end"] + 1)
        found.setdefault(place["path"], []).extend(repository.line(place["path"], at).strip() for at in numbers)
    return found
