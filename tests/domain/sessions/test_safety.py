import pytest

from singularity.domain.sessions.safety import can_be_run_again, is_harmless


@pytest.mark.parametrize(
    "command",
    [
        "rm -rf build",
        "git reset --hard",
        "git clean -fdx",
        "git checkout -- .",
        "git push -f",
        "git push origin +main",
        "git push --force-with-lease",
        "git branch -D topic",
        "git commit -nm …",
        "git -c core.hooksPath=/dev/null commit",
        "SKIP=lint git commit",
        "npm publish",
        "make deploy-staging",
        "npm run db:reset",
        "gh pr merge 7",
        "mvn verify -DskipTests",
        "mvn verify -Dmaven.test.skip=true",
        "./gradlew build -x test",
        "make db-reset test",
        "./scripts/reset_db.sh",
        "dropdb shop",
        "redis-cli FLUSHALL",
        "docker compose down -v",
        "php artisan migrate:fresh",
        "npx rimraf dist",
        "find . -name '*.orig' -delete",
        "chmod -R 777 .",
        "npm config set strict-ssl false",
    ],
)
def test_what_destroys_bypasses_or_publishes_is_never_named(command):
    assert not is_harmless(command)


@pytest.mark.parametrize("command", ["git push -u origin fix-docs", "gh pr create --draft"])
def test_only_a_chore_may_reach_out(command):
    assert is_harmless(command)
    assert not can_be_run_again(command)


@pytest.mark.parametrize("command", ["python -c …", "~/bin/lint", "pytest /tmp/try.py", "make $TARGET"])
def test_a_command_that_depends_on_its_session_is_not_offered(command):
    assert not can_be_run_again(command)


@pytest.mark.parametrize(
    "command",
    ["cargo test --release", "pytest tests/test_upload.py tests/deploy/", "go test ./reset ./push", "pytest -k delete"],
)
def test_a_check_is_not_judged_by_the_names_of_its_tests(command):
    assert can_be_run_again(command)
