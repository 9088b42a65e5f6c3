import pytest

from singularity.domain.text.file_kinds import is_test, lint_kind_of


@pytest.mark.parametrize(
    "path",
    [
        *("tests/cart.py", "test_cart.py", "cart_test.go", "src/cart.spec.ts", "src/cart/tests.rs", "CartTest.java"),
        *("Shop.Tests/Cart.cs", "conftest.py", "internal/testutil/repo.go", "integration_test/env.go"),
    ],
)
def test_tests_and_their_support_are_known_in_each_language(path):
    assert is_test(path)


@pytest.mark.parametrize("path", ["src/latest.py", "attestation/sign.go", "docs/testing.md", "tests/data.json"])
def test_prose_settings_and_words_that_only_hold_test_are_none(path):
    assert not is_test(path)


def test_a_linter_takes_support_code_outside_the_suite_for_ordinary_code():
    assert [lint_kind_of(path) for path in ("cart_test.go", "testutil/repo.go")] == ["go test", "go"]
