import pytest

from singularity.domain.families.flags import flags_in

NAMES = ("color", "config", "dry-run", "force", "jobs", "output", "quiet", "verbose")
USAGE = {"README.md": " ".join(f"`--{name}`" for name in NAMES)}


def lines(form, names=NAMES):
    return "".join(form.format(name) + "\n" for name in names)


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("cli.py", 'parser.add_argument(\n    "--{}",\n    help="…",\n)'),
        ("cli.js", "program.option('--{} <value>', '…')"),
        ("cli.rs", '    .arg(Arg::new("{}").help("…"))'),
    ],
)
def test_options_are_found_however_a_library_declares_them(path, form):
    flags = flags_in(USAGE | {path: lines(form)})
    assert (flags.path, list(flags.names.values())) == (path, [name.replace("-", " ") for name in NAMES])


def test_the_fields_of_a_struct_are_options_if_a_parser_is_derived_from_it():
    fields = lines("  #[arg(long)]\n  pub {}: bool,", [name.replace("-", "_") for name in (*NAMES, "inner")])
    flags = flags_in(USAGE | {"cli.rs": fields})
    assert (flags.lead, list(flags.names.values())) == ("  pub ", [name.replace("-", " ") for name in NAMES])
    assert flags_in(USAGE | {"config.rs": fields.replace("#[arg(long)]", "")}) is None


def test_options_that_are_passed_to_another_program_are_none():
    assert flags_in(USAGE | {"git.go": lines('\targs = append(args, "--{}")')}) is None


def test_commands_with_options_of_their_own_have_no_family():
    form = 'parser.add_argument("--{}", help="…")'
    commands = {f"{command}.py": lines(form, [f"{command}-{name}" for name in NAMES]) for command in ("get", "put")}
    assert flags_in(commands) is None


def test_strings_far_into_a_line_of_bundled_code_are_no_options():
    bundle = "a;" * 300 + lines('option("--{}");', [f"{name}-too" for name in NAMES]).replace("\n", "")
    flags = flags_in(USAGE | {"cli.js": lines("program.option('--{}')") + bundle})
    assert len(flags.names) == len(NAMES)
