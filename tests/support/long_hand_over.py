"""A repository in which one task's hand-over is too long for one hook."""

from support.repository import Repository

TABLES = [f"app/{each}.py" for each in ("labels", "limits", "icons", "help", "keys", "roles", "menus", "hints")]
EARLIER = ("bolt", "gear", "lever", "pulley", "spring")
NAMES = ("axle", "crank", "hinge", "piston", "rivet", "valve")
LONG_TASK = "Add these widgets:\n" + "\n".join(f"- Add a {name} widget" for name in NAMES)


def teach_widgets(repository: Repository) -> None:
    def tables(names):
        rows = "".join(f'    "{name}": "{"説明" * 5} {"and so on " * 7}",\n' for name in sorted(names))
        return dict.fromkeys(TABLES, f"WIDGETS = {{\n{rows}}}\n")

    repository.commit("Start the tables", tables(["anchor", "wheel"]))
    for count, name in enumerate(EARLIER, 1):
        repository.commit(f"Add a {name} widget", tables(["anchor", "wheel", *EARLIER[:count]]))
