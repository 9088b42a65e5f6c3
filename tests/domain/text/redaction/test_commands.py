import random

import pytest

from singularity.domain.sessions.safety import can_be_run_again
from singularity.domain.text.redaction import redact_command
from support.secrets import OTHER_COMMANDS, TELLING_COMMANDS, chosen, core_of, made_up


@pytest.mark.parametrize("form", [*TELLING_COMMANDS, *OTHER_COMMANDS])
def test_no_secret_is_kept_and_what_is_left_is_not_offered(form):
    dice = random.Random(form)
    for make in [made_up, chosen if form in TELLING_COMMANDS else made_up] * 20:
        kept = redact_command(form.replace("@@", secret := make(dice), 1))
        assert core_of(secret) not in kept
        assert not can_be_run_again(kept)
        assert redact_command(kept) == kept


@pytest.mark.parametrize(
    "value",
    [
        "hunter2",
        "Summer-2024",
        "'#letmein'",
        "'letmein!'",
        "correct-horse-battery-staple",
        "0a1b2c3d4e" * 4,
        "'k;9(Lp[2x'",
    ],
)
def test_a_variable_keeps_only_a_plain_value_whatever_its_name(value):
    assert redact_command(f"STAGING={value} pytest -q") == "STAGING=[redacted] pytest -q"


@pytest.mark.parametrize("pair", ["DB_HOST=Tr0ub4dor9xQ", "ENV='letmein!'", f"NAME={'0a1b' * 8}"])
def test_a_name_that_says_what_it_holds_excuses_only_words_and_numbers(pair):
    assert redact_command(f"{pair} pytest") == f"{pair.partition('=')[0]}=[redacted] pytest"


@pytest.mark.parametrize(
    "command",
    [
        "CI=1 PORT=8123 DB_HOST=127.0.0.1 NODE_ENV=test npm test",
        "DB_HOST=redis7 PGHOST=mariadb1 DB_HOST_CI=mariadb1 pytest tests/test_login.py",
        "TARGET=aarch64 TOXENV=django42 AWS_PROFILE=staging2 COMPOSE_PROJECT_NAME=my-shop-test-stack make test",
        "pytest tests/test_login.py --host redis7 --profile=staging2",
        "TOXENV=py311 PYTHON=python3.12 GOARCH=amd64 LANG=en_US.UTF-8 TZ=Europe/Berlin tox",
        "DJANGO_SETTINGS_MODULE=app.settings.test PYTHONPATH=src:tests pytest",
        "RUST_LOG=my_crate=debug RUSTFLAGS=-Dwarnings cargo test -p argon2 --features sha256,oauth2",
        "NODE_OPTIONS=--max-old-space-size=4096 npx jest --passWithNoTests -t 'resets the password'",
        "DATABASE_URL=postgres://localhost:5432/shop_test REDIS_URL=redis://cache:6379/0 pytest",
        "DB_HOST=shop-7f3k9x2q.eu-west-1.example.test AUTH_MODE=basic PASSWORD_FILE=run/db.txt pytest",
        "SKIP_AUTH=true MAX_TOKENS=4096 PASSWORD_MIN_LENGTH=12 GITHUB_TOKEN=$TOKEN make test",
        "pytest tests/test_password.py::TestReset::test_token[utf8-2] -k 'password and not slow' -p no:cov",
        "pytest -k password tests/auth",
        "go test -run '^TestOAuth2Login$' -count=1 -timeout=5m0s ./...",
        "go test -run 'TestV2Store|TestIsOkToGoOn/with_id' -tags=e2e,integration ./cmd/...",
        "./gradlew :app:testDebugUnitTest --tests '*Base64Test*'",
        "dotnet test --filter FullyQualifiedName~Sha256Tests",
        "bundle exec rspec spec/models/user_spec.rb:42",
        "npx vitest run -t createUserWithMcp",
        "mise run fmt",
        "pwd",
        "uv add 'psycopg2-binary>=2.9' boto3 'uvicorn[standard]==0.30.1' html2text",
        "npm install -D @types/node@^20.1.0 i18next k8s-client",
        "cargo build --target x86_64-unknown-linux-musl",
        "psql -U app -p 5432 -h localhost",
        "docker run -u 1000:1000 -p 8080:80 -v ./data:/data postgres:16-alpine",
        "docker login --password-stdin example.test",
        "git show 0a1b2c3d4e0a1b2c3d4e0a1b2c3d4e0a1b2c3d4e --format='%H%n%B' HEAD~3 @{u}",
        "git push -u origin fix/issue-1234",
        "git clone git@example.test:team/app.git",
        "git add -u -p src",
        "python -u -m pytest -p xdist",
        "rg -n 'def (read|write)_\\w+' --glob '**/*.{ts,tsx}' src",
        "alembic upgrade 3f2a91c0d4e5",
        "cat migrations/0007_x9Kq2LmZ7.sql",
    ],
)
def test_filters_packages_and_ordinary_values_stay(command):
    assert redact_command(command) == command


@pytest.mark.parametrize("unit", ["a=", "'", '"a\\', "-u a ", "--token ", "a/", "A=1 ", "-p x "])
def test_a_long_repetitive_command_is_answered(unit):
    """With a pattern that backtracks, this would not end."""
    assert redact_command(f"run {unit * 10_000}").startswith("run ")
