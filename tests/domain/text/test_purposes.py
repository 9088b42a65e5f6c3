import pytest

from singularity.domain.text.purposes import purpose_of

EXAMPLES = {
    "generate": ["go generate ./...", "npm run codegen"],
    "format": ["ruff format .", "ruff check --fix", "pnpm lint:fix", "cargo fmt", "prettier --write src", "rubocop -a"],
    "lint": ["ruff format --check", "cargo clippy", "make check", "pre-commit run -a", "go vet ./..."],
    "types": ["uv run mypy app", "npx tsc --noEmit", "yarn type-check"],
    "test": ["python -m pytest tests/test_format.py", "npm run test:ci", "./gradlew test", "tools/test -k fix"],
    "setup": ["npm ci", "pip install pytest", "uv add ruff", "go mod tidy"],
    "look": ["grep -r test .", "git -C web log", "pytest --version", "cat lint.txt"],
    "git": ["git commit -m …"],
    "other": ["gh pr checks", "rm test.txt", "npm run test:watch"],
}


@pytest.mark.parametrize("purpose", EXAMPLES)
def test_a_command_is_known_by_its_program_and_task_and_not_by_its_arguments(purpose):
    assert {command: purpose_of(command) for command in EXAMPLES[purpose]} == dict.fromkeys(EXAMPLES[purpose], purpose)
