"""`eval`: measuring whether memory saves time and tokens."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from singularity.cli.commands.graph import GraphVersion
from singularity.cli.options import HomeFolder, Json
from singularity.cli.output import report, tell
from singularity.domain.base.errors import SingularityError
from singularity.domain.text.quoting import counted

app = typer.Typer(
    help="Measure an agent on a suite of tasks, with memory and without.\n\nExample: singularity eval run suites/toy",
    no_args_is_help=True,
)

SETUPS = (
    "no-memory, saved-scripts, saved-scripts-top2, graph, saved-scripts-warnings, "
    "hooks, workflows, workflows-cues, workflows-split, workflows-draft"
)
SEED = 0  # the same results always give the same intervals


class Priority(StrEnum):
    LOW = "low"
    NORMAL = "normal"


SuitePath = Annotated[Path, typer.Argument(metavar="SUITE", help="A suite's TOML file, or its folder.")]
RunFolders = Annotated[list[Path], typer.Argument(metavar="RUN_DIR...", help="Runs, or folders that hold runs.")]
SetupName = Annotated[str, typer.Option("--setup", metavar="S", help=f"How the agent gets memory: {SETUPS}.")]
Tasks = Annotated[list[str] | None, typer.Option("--task", metavar="ID", help="Only this task. May be repeated.")]
Source = Annotated[Path | None, typer.Option("--repo", metavar="DIR", help="The source, instead of the suite's own.")]
Claude = Annotated[Path | None, typer.Option(metavar="PATH", help="This copy of Claude Code, not the one on PATH.")]
Workspaces = Annotated[Path | None, typer.Option(metavar="DIR", help="Where checkouts go, instead of the home.")]
Warnings = Annotated[
    Path | None, typer.Option(metavar="DIR", help="For saved-scripts-warnings: the graph's store, if not --memory.")
]
_MEMORY = typer.Option("--memory", metavar="DIR", help="The setup's memory: a home, or a store of scripts or a graph.")


@app.command()
def run(
    suite: SuitePath,
    setup: SetupName = "no-memory",
    reps: Annotated[int, typer.Option(metavar="N", min=1, help="Attempts at each task.")] = 1,
    task: Tasks = None,
    memory: Annotated[Path | None, _MEMORY] = None,
    warnings: Warnings = None,
    graph_version: GraphVersion = None,
    frozen: Annotated[bool, typer.Option("--frozen", help="A store learns nothing between attempts.")] = False,
    claude: Claude = None,
    workspaces: Workspaces = None,
    runs: Annotated[Path, typer.Option(metavar="DIR", help="Where results go.")] = Path("runs"),
    priority: Annotated[Priority, typer.Option(help="Of the agent and the checks.")] = Priority.LOW,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print each command, and run no agent.")] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Source = None,
) -> None:
    """Have Claude Code attempt a suite's tasks, on your account. Typed again, it resumes an unfinished run.

    Example: singularity eval run suites/toy --setup saved-scripts --memory scripts --reps 3
    """
    from singularity.adapters.evaluation.claude import find_claude
    from singularity.adapters.evaluation.processes import interruptible, lower_priority
    from singularity.adapters.evaluation.runs import run_for
    from singularity.adapters.evaluation.suites import read_suite
    from singularity.adapters.evaluation.workspace import workspaces_folder
    from singularity.adapters.home.home import Home
    from singularity.cli.evaluation.bench import keep_out_of_source, keep_out_of_workspace, open_bench
    from singularity.cli.evaluation.running import carry_out, rehearse
    from singularity.cli.evaluation.setups import WITH_STORE, setup_named
    from singularity.cli.evaluation.views import cells_table
    from singularity.domain.evaluation.report import cells_of
    from singularity.domain.evaluation.results import pending, standing

    file, found, folder = read_suite(suite), find_claude(claude), workspaces_folder(workspaces, Home(home))
    program = found or "claude"
    chosen = setup_named(setup, memory, frozen=frozen, claude=program, warnings=warnings, graph_version=graph_version)
    stores = {"--memory": memory, "--warnings": warnings} if setup in WITH_STORE and not frozen else {}
    keep_out_of_source(file, repo, {"--runs": runs, "--workspaces": folder, **stores})
    kept = {"--runs": runs / file.suite.name, "--memory": memory, "--warnings": warnings}
    keep_out_of_workspace(folder / file.suite.name, kept)
    if not (found or dry_run):
        raise SingularityError("claude is not on PATH. Install Claude Code, or give its path with --claude.")
    if priority is Priority.LOW and not dry_run:
        lower_priority()
    with interruptible(), open_bench(file, task or (), chosen, repo=repo, workspaces=folder, claude=program) as bench:
        for warning in (cautions := list(bench.warnings())):
            tell(f"Warning: {warning}")
        plan = bench.plan(setup, reps, memory, frozen=frozen, warnings=warnings, graph_version=graph_version)
        this = run_for(plan, runs)
        if dry_run:
            commands = list(rehearse(bench, plan, this))
            script = "\n".join(str(each["line"]) for each in commands)
            report(as_json, {"commands": commands, "warnings": cautions}, script)
            return
        carry_out(bench, plan, this)
    results = standing(this.results())
    document = {"path": str(this.path), "results": results, "warnings": cautions}
    report(as_json, document, [*cells_table(cells_of(results)), f"The run is in {this.path}."])
    if left := pending(plan, results):
        raise SingularityError(
            f"Errors left {counted(len(left), 'attempt')} undone. The same command goes on from here."
        )


@app.command("report")
def show_report(
    folders: RunFolders,
    compare: Annotated[bool, typer.Option("--compare", help="Pair each setup's tasks with the baseline's.")] = False,
    baseline: Annotated[str | None, typer.Option(metavar="S", help="Compare with this setup, not no-memory.")] = None,
    as_json: Json = False,
    home: HomeFolder = None,  # taken as by every command, though no memory is read
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw it, as one HTML file.")] = None,
) -> None:
    """Show success, cost, tokens, time and tool calls, for each task and setup.

    Example: singularity eval report runs/toy --compare
    """
    from random import Random

    from singularity.adapters.cache.pages import save_page
    from singularity.adapters.evaluation.runs import attempts_in
    from singularity.cli.evaluation.views import cells_table, comparison_lines
    from singularity.cli.pages.evaluation import evaluation_page
    from singularity.domain.evaluation import report as figures
    from singularity.domain.evaluation.results import NO_MEMORY
    from singularity.domain.evaluation.statistics import Resample

    def resampler() -> Resample:
        chance = Random(SEED)
        return lambda pairs: chance.choices(pairs, k=len(pairs))

    results = [attempt.result for attempt in attempts_in(folders)]
    cells, warnings = figures.cells_of(results), list(figures.warnings_about(results))
    compared = compare or baseline or (html and figures.can_be_compared(cells, NO_MEMORY))
    comparisons = figures.compare(cells, baseline or NO_MEMORY, resampler) if compared else []
    lines = [*cells_table(cells), *comparison_lines(comparisons), *(f"Warning: {warning}" for warning in warnings)]
    path = str(save_page(html, evaluation_page(cells, comparisons, warnings))) if html else None
    document = {"tasks": cells, "comparisons": comparisons, "warnings": warnings, "path": path}
    report(as_json, document, [*lines, f"The page is in {path}"] if path else lines)


@app.command()
def learn(
    suite: SuitePath,
    folders: RunFolders,
    setup: SetupName,
    memory: Annotated[Path, _MEMORY],
    task: Tasks = None,
    warnings: Warnings = None,
    claude: Claude = None,
    as_json: Json = False,
    home: HomeFolder = None,  # taken as by every command, though only --memory is written
    repo: Source = None,
) -> None:
    """Build a setup's memory from recorded runs. For a graph, a model reads each attempt, on your account.

    Example: singularity eval learn suites/toy runs/toy --setup saved-scripts --memory scripts --task unit-yard
    """
    from singularity.adapters.evaluation.claude import find_claude
    from singularity.adapters.evaluation.runs import attempts_in
    from singularity.adapters.evaluation.source import open_source
    from singularity.adapters.evaluation.suites import read_suite
    from singularity.cli.evaluation.bench import keep_out_of_source
    from singularity.cli.evaluation.setups import setup_named

    file = read_suite(suite)
    learner = setup_named(setup, memory, frozen=False, claude=find_claude(claude) or "claude", warnings=warnings)
    if repo or file.suite.repository:
        keep_out_of_source(file, repo, {"--memory": memory, "--warnings": warnings})
    wanted = {(file.suite.name, each.id) for each in file.suite.chosen(task or ())}
    attempts = [each for each in attempts_in(folders) if (each.result.suite, each.result.task) in wanted]
    if not attempts:
        raise SingularityError(f"These runs hold no attempt at the chosen tasks of {file.suite.name}. Give other runs.")
    lessons = list(learner.study(sorted(attempts, key=lambda each: each.result.at), lambda: open_source(file, repo)))
    learned, dollars = [lesson.attempt for lesson in lessons], sum(lesson.dollars for lesson in lessons)
    line = f"Learned from {len(learned)} of {counted(len(attempts), 'attempt')}, into {memory}."
    line += " The rest did not pass, or had been learned." if len(learned) < len(attempts) else ""
    line += f" The model cost ${dollars:.4f}." if dollars else ""
    report(as_json, {"attempts": len(attempts), "learned": learned, "dollars": dollars}, line)


@app.command()
def inject(
    suite: SuitePath,
    setup: SetupName,
    memory: Annotated[Path | None, _MEMORY] = None,
    task: Tasks = None,
    warnings: Warnings = None,
    graph_version: GraphVersion = None,
    claude: Claude = None,
    workspaces: Workspaces = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Source = None,
) -> None:
    """Show what each task would be handed at its start. No agent runs, but a setup that asks a model does ask it.

    Example: singularity eval inject suites/toy --setup workflows-cues --memory memory
    """
    from singularity.adapters.evaluation.claude import find_claude
    from singularity.adapters.evaluation.suites import read_suite
    from singularity.adapters.evaluation.workspace import workspaces_folder
    from singularity.adapters.home.home import Home
    from singularity.cli.evaluation.bench import keep_out_of_source, open_bench
    from singularity.cli.evaluation.injecting import injections
    from singularity.cli.evaluation.setups import setup_named
    from singularity.cli.evaluation.views import injection_lines

    file, program, folder = (
        read_suite(suite),
        find_claude(claude) or "claude",
        workspaces_folder(workspaces, Home(home)),
    )
    chosen = setup_named(setup, memory, frozen=True, claude=program, warnings=warnings, graph_version=graph_version)
    keep_out_of_source(file, repo, {"--workspaces": folder})
    with (
        open_bench(file, task or (), chosen, repo=repo, workspaces=folder, claude=program) as bench,
        bench.workspace.held(),
    ):
        handed = list(injections(bench))
    report(as_json, {"tasks": handed}, injection_lines(handed))
