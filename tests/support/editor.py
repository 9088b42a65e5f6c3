"""A TypeScript project whose changes only edit: each adds a setting, in three spellings, to three files."""

from support.repository import Repository

SETTINGS = ("grid size", "dark mode", "auto save", "line width", "snap angle")


def camel(name: str) -> str:
    first, *rest = name.split()
    return first + "".join(word.title() for word in rest)


def editor_files(names, registry="src/defaults.ts"):
    fields = "".join(f"  {camel(name)}: boolean;\n" for name in sorted(["zoom level", *names]))
    defaults = "".join(f"  {camel(name)}: false,\n" for name in ["zoom level", *names])
    sections = "".join(f"\n## {name.replace(' ', '-')}\n\nOff unless set.\n" for name in sorted(["zoom level", *names]))
    return {
        "src/settings.ts": f"export interface Settings {{\n{fields}}}\n",
        registry: f"export const DEFAULTS = {{\n{defaults}}};\n\nexport const VERSION = 1;\n",
        "docs/settings.md": f"# Settings\n{sections}",
    }


def start_editor(repository: Repository, names=SETTINGS, message="Add {} setting") -> Repository:
    repository.commit("Start", editor_files([]) | {"src/canvas.ts": "export function draw() {\n  clear();\n}\n"})
    for count, name in enumerate(names, 1):
        repository.commit(message.format(camel(name)), editor_files(names[:count]))
    return repository
