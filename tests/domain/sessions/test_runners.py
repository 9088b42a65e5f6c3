import pytest

from singularity.domain.sessions.runners import RUNNERS
from singularity.domain.sessions.test_output import readable, report_of
from support.sessions import Session

NODE = "# tests 3\n# pass {}\n# fail {}\n# cancelled {}\n# skipped 0"
CTEST = "100% tests passed, 0 tests failed out of {}\n\nThe following tests did not run:\n\t  1 - tax (Skipped)"

# For each runner: endings of runs that passed, that failed, and that ran no test.
ENDINGS = {
    "pytest": (
        ["===== 4 passed, 1 skipped in 0.31s =====", "1 passed, 2 subtests passed in 61.20s (0:01:01)"],
        [
            "===== 1 failed, 3 passed in 0.31s =====",
            "3 passed, 1 error in 0.31s",
            "!!!!! KeyboardInterrupt !!!!!\n===== 1 passed in 0.37s =====",
            "FAIL Required test coverage of 90% not reached. Total coverage: 58.82%\n1 passed in 0.04s",
            "ERROR: Coverage failure: total of 50 is less than fail-under=80\n12 passed in 0.04s",
        ],
        ["===== 2 skipped, 6 deselected in 0.01s =====", "7 tests collected in 0.01s"],
    ),
    "unittest": (
        ["Ran 4 tests in 0.002s\n\nOK (skipped=1)"],
        ["Ran 4 tests in 0.002s\n\nFAILED (failures=1)"],
        ["Ran 2 tests in 0.002s\n\nOK (skipped=2)", "Ran 0 tests in 0.000s\n\nOK"],
    ),
    "jest": (
        ["Tests:       1 skipped, 3 passed, 4 total", "  Tests:    1 risky, 2 passed (5 assertions)"],
        ["Tests:       1 failed, 3 passed, 4 total", "Test Suites: 1 failed, 1 total\nTests:       3 passed, 3 total"],
        ["Tests:       2 skipped, 2 total", "No tests found, exiting with code 0"],
    ),
    "vitest": (
        ["      Tests  4 passed | 1 skipped (5)"],
        [" Test Files  1 failed (1)\n      Tests  3 passed (3)", "      Tests  1 passed (1)\n     Errors  1 error"],
        ["      Tests  1 skipped (1)"],
    ),
    "mocha": (["  4 passing (5ms)"], ["  3 passing (5ms)\n  1 failing"], ["  0 passing (3ms)\n  1 pending"]),
    "node": (
        [NODE.format(3, 0, 0), NODE.format(3, 0, 0).replace("#", "ℹ")],
        [NODE.format(2, 1, 0), NODE.format(2, 0, 1).replace("#", "ℹ")],
        [NODE.format(0, 0, 0)],
    ),
    "bun": (
        [" 4 pass\n 1 skip\n 0 fail", "   4 pass\n   0 fail"],
        [" 3 pass\n 1 fail", " 3 pass\n 0 fail\n 1 error"],
        [" 0 pass\n 1 skip\n 0 fail"],
    ),
    "deno": (
        ["ok | 4 passed (2 steps) | 0 failed (8ms)"],
        ["FAILED | 3 passed | 1 failed (16ms)"],
        ["ok | 0 passed | 0 failed | 1 ignored (9ms)"],
    ),
    "playwright": (
        ["  1 skipped\n  4 passed (1.5m)"],
        ["  1 failed\n    a.spec.ts:1:5 › tax\n  1 passed (1.4s)", "  1 did not run\n  1 passed (2.5s)"],
        ["  1 skipped"],
    ),
    "cypress": (["    ✔  All specs passed!   00:02   4   4"], ["    ✖  1 of 2 failed (50%)   00:02   4   3   1"], []),
    "ava": (["  4 tests passed"], ["  1 test failed", "  1 test passed\n  1 uncaught exception"], ["  1 test skipped"]),
    "go": (
        ["ok  \tshop/cart\t(cached)\n?   \tshop\t[no test files]"],
        ["ok  \tshop/tax\t0.1s\nFAIL\tshop/cart [build failed]", '{"Time":"1","Action":"fail","Package":"shop"}'],
        ["?   \tshop\t[no test files]", "--- SKIP: TestTax (0.00s)\nPASS\nok  \tshop/tax\t0.003s"],
    ),
    "gotestsum": (
        ["DONE 4 tests, 1 skipped in 0.102s"],
        ["DONE 2 tests, 1 failure in 0.244s"],
        ["DONE 1 tests, 1 skipped in 0.249s"],
    ),
    "cargo": (
        ["test result: ok. 4 passed; 0 failed\n\ntest result: ok. 0 passed; 0 failed"],
        [
            "test result: FAILED. 3 passed; 1 failed",
            "test result: ok. 3 passed\nerror: test failed, to rerun pass `-p a`",
        ],
        ["test result: ok. 0 passed; 0 failed; 1 ignored"],
    ),
    "nextest": (
        ["     Summary [   0.007s] 4 tests run: 4 passed, 2 skipped"],
        ["     Summary [   9.1s] 3 tests run: 2 passed, 1 timed out", "     Summary [   1.1s] 2/9 tests run: 2 passed"],
        ["     Summary [   0.001s] 0 tests run: 0 passed, 2 skipped"],
    ),
    "maven": (
        ["[WARNING] Tests run: 4, Failures: 0, Errors: 0, Skipped: 1"],
        ["[ERROR] Tests run: 4, Failures: 0, Errors: 1"],
        [
            "[WARNING] Tests run: 4, Failures: 0, Errors: 0, Skipped: 4\n[INFO] BUILD SUCCESS",
            "[INFO] Tests are skipped.\n[INFO] BUILD SUCCESS",
        ],
    ),
    "karma": (
        ["TOTAL: 12 SUCCESS", "Chrome Headless 120.0 (Linux x86_64): Executed 3 of 4 (skipped 1) SUCCESS (0.2 secs)"],
        [
            "TOTAL: 1 FAILED, 11 SUCCESS",
            "Firefox 121.0 (Linux): Executed 3 of 4 SUCCESS (0 secs)\nFirefox 121.0 (Linux): Executed 3 of 4 ERROR",
            "TOTAL: 2 SUCCESS\n10:00:00.000:ERROR [coverage]: Chrome: Coverage for lines (50%) does not meet",
        ],
        ["Chrome 120.0 (Linux): Executed 0 of 4 (skipped 4) SUCCESS (0 secs)\nTOTAL: 0 SUCCESS"],
    ),
    "clojure": (
        ["Ran 3 tests containing 9 assertions.\n0 failures, 0 errors."],
        ["Ran 3 tests containing 9 assertions.\n1 failures, 0 errors.", "0 failures, 2 errors."],
        ["Ran 0 tests containing 0 assertions.\n0 failures, 0 errors."],
    ),
    "gradle": (
        ["> Task :api:test NO-SOURCE\n> Task :app:test\n\nBUILD SUCCESSFUL in 3s"],
        ["4 tests completed, 1 failed\nBUILD FAILED in 3s", "> Task :app:testDebugUnitTest FAILED"],
        ["> Task :testClasses\n> Task :test NO-SOURCE\n\nBUILD SUCCESSFUL in 1s"],
    ),
    "dotnet": (
        ["Passed!  - Failed:     0, Passed:     4", "Test run summary: Passed!\n  total: 4\n  failed: 0"],
        ["Test summary: total: 4, failed: 1, succeeded: 3", "Passed!  - Failed: 0, Passed: 4\nTest Run Aborted."],
        ["Test summary: total: 2, failed: 0, succeeded: 0, skipped: 2", "No test matches the given testcase filter"],
    ),
    "rspec": (
        ["4 examples, 0 failures, 1 pending", "2 specs, 0 failures"],
        ["4 examples, 1 failure", "0 examples, 0 failures, 1 error occurred outside of examples"],
        ["1 example, 0 failures, 1 pending"],
    ),
    "minitest": (
        ["4 runs, 9 assertions, 0 failures, 0 errors, 1 skips"],
        ["4 runs, 9 assertions, 0 failures, 2 errors, 0 skips"],
        ["1 runs, 0 assertions, 0 failures, 0 errors, 1 skips"],
    ),
    "phpunit": (
        ["OK (4 tests, 9 assertions)", "OK, but there were issues!\nTests: 8, Assertions: 9, Deprecations: 2."],
        ["Tests: 4, Assertions: 2, Errors: 1, Skipped: 1."],
        ["Tests: 2, Assertions: 0, Skipped: 1, Incomplete: 1.", "No tests executed!"],
    ),
    "xctest": (
        ["\t Executed 5 tests, with 2 tests skipped and 0 failures (0 unexpected) in 0.1 (0.1) seconds"],
        ["\t Executed 5 tests, with 1 failure (0 unexpected) in 0.1 (0.1) seconds"],
        ["\t Executed 2 tests, with 2 tests skipped and 0 failures (0 unexpected) in 0.1 (0.1) seconds"],
    ),
    "swift_testing": (
        ["\t Executed 0 tests, with 0 failures\n✔ Test run with 2 tests in 1 suite passed after 0.1 seconds."],
        ["\t Executed 3 tests, with 0 failures\n✘ Test run with 2 tests failed after 0.1 seconds with 1 issue."],
        ["✔ Test run with 0 tests passed after 0.001 seconds."],
    ),
    "exunit": (
        ["1 doctest, 1 test, 0 failures, 1 skipped", "1 test, 0 failures (2 excluded)"],
        ["3 tests, 1 failure, 1 skipped", "3 tests, 0 failures, 2 invalid"],
        ["3 tests, 0 failures, 2 excluded, 1 skipped"],
    ),
    "exunit_result": (["Result: 5 passed"], ["Result: 1/2 passed\nFailed: 1 test"], ["Result: 0 tests, 2 excluded"]),
    "dart": (
        ["00:02 +4: All tests passed!", "+4 ~1: All other tests passed!"],
        ["00:02 +3 ~1 -1: Some tests failed."],
        ["00:00 +0 ~2: All tests skipped."],
    ),
    "sbt": (
        ["[info] Tests: succeeded 4, failed 0, canceled 0", "[info] Passed: Total 4, Failed 0, Errors 0, Passed 4"],
        ["[error] Failed: Total 2, Failed 1", "[info] Tests: succeeded 4, failed 0\n[info] *** 1 SUITE ABORTED ***"],
        ["[info] Passed: Total 0, Failed 0, Errors 0, Passed 0\n[info] No tests to run for Test / testOnly"],
    ),
    "ctest": ([CTEST.format(2)], ["67% tests passed, 1 tests failed out of 3"], [CTEST.format(1)]),
    "gtest": (
        ["[  PASSED  ] 4 tests."],
        ["[  PASSED  ] 3 tests.\n[  FAILED  ] 1 test, listed below:"],
        ["[  PASSED  ] 0 tests."],
    ),
    "catch2": (
        [
            "All tests passed (9 assertions in 4 test cases)",
            "[doctest] test cases: 4 | 4 passed | 0 failed | 0 skipped",
        ],
        ["test cases: 3 | 2 passed | 1 failed"],
        ["No tests ran"],
    ),
    "meson": (["Ok:      4   \nFail:    0   "], ["Ok:      1\nFail:    0\nTimeout: 1"], ["No tests defined."]),
    "bazel": (
        ["Executed 1 out of 4 tests: 4 tests pass."],
        ["Executed 2 out of 4 tests: 3 tests pass and 1 fails locally."],
        [],
    ),
    "prove": (["Files=1, Tests=4,  1 wallclock secs\nResult: PASS"], ["Result: FAIL"], ["Result: NOTESTS"]),
    "proxy": (
        [
            "Pytest: 4 passed",
            "✓ Go test: 4 passed in 2 packages",
            "cargo test: 4 passed, 1 ignored (2 suites, 0.01s)",
            "ok dotnet test: 4 tests passed, 0 warnings in 1 projects (1 s)",
            "ok rake test: 4 runs, 0 failures",
            "PASS (4) FAIL (0)",
        ],
        ["Pytest: 3 passed, 1 failed", "RSpec: 0 passed, 2 failed", "PASS (3) FAIL (1)", "FAILURES (1):"],
        ["Pytest: No tests collected", "PASS (0) FAIL (0)", "cargo test: 0 passed, 2 filtered out (1 suite, 0.00s)"],
    ),
}


def judged(command, outputs):
    return {output: Session().edit().run(command, output).stretch().tests for output in outputs}


@pytest.mark.parametrize("runner", RUNNERS)
@pytest.mark.parametrize("command", ["make test", "make test 2>&1 | tail -50"])
def test_a_run_is_judged_by_its_summary_through_a_wrapper_and_a_pipe(runner, command):
    for result, outputs in zip(("passed", "failed", "unknown"), ENDINGS[runner], strict=True):
        assert judged(command, outputs) == dict.fromkeys(outputs, result)


@pytest.mark.parametrize("runner", RUNNERS)
def test_a_green_summary_is_known_as_its_runners(runner):
    assert {report_of(readable(output)).runners for output in ENDINGS[runner][0]} == {frozenset({runner})}
