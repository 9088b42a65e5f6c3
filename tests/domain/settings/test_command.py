from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.settings.command import HookCommand, is_ours, read_command

paths = st.text("ab /\\'\"$`‘’é漢{};&", min_size=1)


@given(paths, paths, st.sampled_from(["sh", "powershell", "powershell pipe"]))
def test_a_command_is_recognised_and_read_back_whatever_it_names(interpreter, home, shell):
    command = HookCommand(interpreter=interpreter, agent="codex", home=home, shell=shell)
    assert is_ours(command.line())
    assert read_command(command.line()) == command


def test_the_container_runtime_of_the_same_name_is_not_ours():
    assert not is_ours("singularity exec tools.sif hook.sh --home /data")


def test_no_variable_is_left_for_an_agent_to_fill_in():
    assert "$HOME" not in HookCommand(interpreter="/python", agent="gemini", home="/odd/$HOME").line()
