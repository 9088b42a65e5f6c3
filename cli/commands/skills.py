"""Memory as files of the repository: `skills write`."""

from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report

app = typer.Typer(
    help="Memory as Agent Skills, for agents and teammates without Singularity.\n\nExample: singularity skills write",
    no_args_is_help=True,
)


@app.command()
def write(
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing, and exit with 1 if a skill is out of date.")
    ] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Write the proved workflows and routines to .agents/skills and .claude/skills. What a person edited stays.

    Without memory, as in CI, --check fails only if a skill names a place that is gone.

    Example: singularity skills write --check
    """
    from singularity.cli.services.skills import update_skills
    from singularity.cli.views.skills import gone_from, is_out_of_date, skill_lines
    from singularity.domain.text.skill_files import name_of

    skills = update_skills(home, repo, TERMINAL, check=check)
    files = [
        {"name": name_of(each.path), "path": each.path, "state": each.state, "gone": gone_from(each, check=check)}
        for each in skills.files
    ]
    document = {"skills": files, "left_out": [each._asdict() for each in skills.left_out], "ignored": skills.ignored}
    report(as_json, document, skill_lines(skills, check=check))
    if check and is_out_of_date(skills):
        raise typer.Exit(1)
