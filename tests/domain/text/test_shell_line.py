import pytest

from singularity.domain.text.shell_line import targets_of


@pytest.mark.parametrize(
    ("command", "targets"),
    [
        ("sed -i 's/a > b/c/' one.py 'two words.py'", ["one.py", "two words.py"]),
        ("LC_ALL=C sed -Ei.bak 's/a/b/' one.py && pytest > out.log", ["one.py"]),
        ("perl -pi -e 's/a/b/' one.py", ["one.py"]),
        ("cd app; echo x>>one.py", ["one.py", "app/one.py"]),
        ("cat <<'EOF' > one.py\necho it's > two.py\nEOF\necho x > three.py", ["one.py", "three.py"]),
        ("printf x | tee -a one.py", ["one.py"]),
        ("pytest | sed 1d | tee out.log", []),
        ("grep -i '>' one.py; sed -n 1p one.py; echo 'a > b' \\> c", []),
        ("echo 'never closed > one.py", []),
        ("> ;; | <<", []),
    ],
)
def test_only_what_a_command_authors_or_rewrites_is_a_target(command, targets):
    assert targets_of(command) == targets
