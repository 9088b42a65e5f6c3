"""How each test runner sums up a run.

Only a runner's own lines count, because a passing suite may well log "Item 3 failed". Each pattern is matched at the
start of a line, after any indentation and a mark such as "✔".
"""

from typing import NamedTuple

SOME = r"[1-9]\d*"
UNINDENTED = r"(?<![ \t])"
COUNT = r"\d+ [a-z]+(?: [a-z]+)?"  # as in "2 skipped" and "3 subtests passed"
NODE = r"(?:# |(?<=ℹ ))"
# A proxy such as rtk puts the runner's name before one line of counts.
PROXIED = r"(?:ok |fail )?(?i:(?:[a-z]+ )?(?:\w*test|rspec|jest|mocha|playwright|phpunit|pest)): +"
KARMA_BROWSER = r"[A-Za-z][\w. ]{0,60}\([^()\n]{1,60}\): Executed"
GRADLE_TEST = r"> Task \S*:(?:test|(?!clean|assemble|compile|package|lint|detekt)\w+Test)"


class Runner(NamedTuple):
    green: str  # says that at least one test passed
    red: str  # says that something failed, was cancelled or timed out
    alarm: str = ""  # a red line that stands apart from the green one, so that `grep` can show one without the other
    opening: str = ""  # the start of a summary whose red line comes above the green one, where `tail` can cut it off
    counts_skipped: bool = False  # the first number of the green line includes skipped tests
    in_parts: bool = False  # it sums up each package or class alone, so a green line does not mean that it finished


RUNNERS = {
    "pytest": Runner(
        green=rf"(?:=+ )?{SOME} passed(?:, {COUNT})* in [\d.]+ ?s",
        red=rf"(?:=+ )?(?:{COUNT}, )*{SOME} (?:subtests )?(?:failed|errors?)(?:, {COUNT})* in [\d.]+ ?s"
        r"|!+ (?:KeyboardInterrupt|Interrupted|_pytest|xdist)|\++ Timeout \+|INTERNALERROR>"
        r"|\(to show a full traceback on KeyboardInterrupt"
        rf"|{UNINDENTED}(?:FAILED|ERROR) \S+\.py::|FAIL Required test coverage|ERROR: Coverage failure",
    ),
    "unittest": Runner(
        green=rf"Ran {SOME} tests? in [\d.]+s\s+OK\b.*",
        red=r"FAILED \((?:failures|errors|unexpected successes)=",
        counts_skipped=True,
    ),
    "jest": Runner(  # and Pest
        green=rf"Tests: +(?:{COUNT}, )*{SOME} passed",
        red=rf"(?:Tests|Test Suites): +.*\b{SOME} failed|Jest: .*threshold.* not met|Test run was interrupted",
        alarm="FAIL a.test.js\nTest Suites: 1 failed, 1 passed, 2 total",
        opening="^ *Test Suites:|assertions?\\)",
    ),
    "vitest": Runner(
        green=rf"Tests +{SOME} passed",
        red=rf"(?:Tests|Test Files|Type Errors) +.*\b{SOME} failed|Errors +{SOME} errors?$|ERROR: Coverage for",
        alarm=" FAIL  a.test.ts\n Test Files  1 failed (1)",
        opening="^ *Test Files ",
    ),
    "mocha": Runner(green=rf"{SOME} passing \(", red=rf"{SOME} failing$", alarm="  1 failing"),
    "node": Runner(
        green=rf"{NODE}(?:pass +{SOME}\n+(?:. fail +0|# ok)$|(?<!pass 0\n..)fail 0\n. cancelled 0\n. skipped 0)",
        red=rf"{NODE}(?:fail|cancelled) +{SOME}$|not ok \d+ (?!.*# (?i:todo))",
        alarm="not ok 1\n# fail 1\nℹ fail 1",
    ),
    "bun": Runner(
        green=rf"{SOME} pass\n(?: *{COUNT}\n){{0,3}} *0 fail$|0 fail\n(?:.*\n)?? *{SOME} expect\(\) calls",
        red=rf"{SOME} fail$|0 fail\n *{SOME} errors?$|\(fail\) |Bailed out after",
        alarm="(fail) a\n 1 fail",
    ),
    "deno": Runner(green=rf"ok \| {SOME} passed", red=r"FAILED \| \d+ passed"),
    "playwright": Runner(
        green=rf"{SOME} passed \([\d.]+(?:ms|[smh])\)",
        red=rf"(?<=  ){SOME} (?:failed|interrupted|did not run)$|{SOME} errors? \w+ not a part of any test"
        r"|Timed out waiting \S+ for the test suite",
        alarm="  1 failed",
        opening=r"\n\n +\d+ (?:passed|skipped|flaky)|^Running \d+ tests?",
    ),
    "cypress": Runner(green=r"(?<=✔  )All specs passed!", red=rf"(?<=✖  ){SOME} of \d+ failed"),
    "karma": Runner(
        green=rf"TOTAL: {SOME} SUCCESS$|{KARMA_BROWSER} {SOME} of \d+ (?:\(skipped \d+\) )?SUCCESS",
        red=rf"TOTAL: {SOME} FAILED|{KARMA_BROWSER} \d+ of \d+ .*\b(?:FAILED|ERROR|DISCONNECTED)\b"
        r"|.*ERROR \[coverage\]: ",
        alarm="Chrome 120 (Linux): Executed 2 of 2 (1 FAILED)\nTOTAL: 1 FAILED, 1 SUCCESS",
        in_parts=True,
    ),
    "ava": Runner(
        green=rf"{SOME} tests? passed$",
        red=rf"{SOME} (?:(?:tests?|hooks?) failed|uncaught exceptions?|unhandled rejections?)$"
        rf"|{SOME} tests? remained pending",
        alarm="  1 test failed",
        opening="^ *─$",
    ),
    "go": Runner(
        green=r"ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests to run)"
        r'|\{"Time":"[^"]*","Action":"pass","Package":"[^"]*","Test"',
        red=rf"{UNINDENTED}FAIL(?:$|\t| +\S+ +(?:[\d.]+s$|\[))|--- FAIL: |panic: test timed out"
        r'|\{"Time":"[^"]*","Action":"fail"',
        alarm="FAIL\n--- FAIL: TestA\nFAIL\ta\t0.1s",
        in_parts=True,
    ),
    "gotestsum": Runner(
        green=rf"DONE {SOME} tests?(?:, \d+ skipped)? in ",
        red=rf"DONE \d+ .*\b{SOME} (?:failures?|errors?) in ",
        counts_skipped=True,
    ),
    "cargo": Runner(
        green=rf"test result: ok\. {SOME} passed",
        red=rf"test result: FAILED|error: (?:(?:doc)?test failed|{SOME} targets? failed)",
        alarm="test result: FAILED.\ntest a ... FAILED\nerror: test failed",
        in_parts=True,
    ),
    "nextest": Runner(
        green=rf"Summary \[.*\b{SOME} passed",
        red=rf"Summary \[.*(?:\b{SOME} (?:(?:exec )?failed|timed out)|\d+/\d+ tests? run)|error: test run failed",
    ),
    "maven": Runner(
        green=rf"Tests run: {SOME}, Failures: 0, Errors: 0.*",
        red=rf"Tests run: \d+, +Failures: (?:{SOME}|0, Errors: {SOME})",
        alarm="[ERROR] Tests run: 2, Failures: 1, Errors: 0 <<< FAILURE!\n[INFO] BUILD FAILURE",
        counts_skipped=True,
        in_parts=True,
    ),
    "gradle": Runner(
        green=rf"{GRADLE_TEST}(?: UP-TO-DATE| FROM-CACHE)?$",
        red=rf"\d+ tests? completed, {SOME} failed|{GRADLE_TEST} FAILED|(?:> )?There were failing tests",
    ),
    "clojure": Runner(
        green=rf"Ran {SOME} tests containing \d+ assertions\.\n0 failures, 0 errors\.",
        red=rf"(?:{SOME} failures, \d+|0 failures, {SOME}) errors\.$",
    ),
    "dotnet": Runner(
        green=rf"Passed! +- Failed: +0, Passed: +{SOME}|Test Run Successful\.\n.*\n +Passed: {SOME}"
        rf"|Test summary: total: \d+[,;] failed: 0[,;] succeeded: {SOME}|Test run summary: Passed!",
        red=r"Failed! +- Failed:|Test Run (?:Failed|Aborted|Canceled)|The active test run was aborted"
        rf"|Test summary: total: \d+[,;] failed: {SOME}|Test run summary: (?:Failed|Aborted)",
        alarm="Failed!  - Failed: 1, Passed: 1, Total: 2\nTest summary: total: 2, failed: 1",
        in_parts=True,
    ),
    "rspec": Runner(  # and Jasmine
        green=rf"{SOME} (?:example|spec)s?, 0 failures.*",
        red=rf"\d+ (?:example|spec)s?, (?:{SOME} failures?|.*\b{SOME} errors? occurred)|RSpec is shutting down",
        counts_skipped=True,
    ),
    "minitest": Runner(  # and test-unit
        green=rf"{SOME} (?:runs|tests), \d+ assertions, 0 failures, 0 errors.*",
        red=rf"\d+ (?:runs|tests), \d+ assertions, (?:{SOME} failures|0 failures, {SOME} errors)|Interrupted\. Exiting",
        counts_skipped=True,
    ),
    "phpunit": Runner(
        green=rf"OK \({SOME} tests?, \d+ assertions?\)|Tests: {SOME}, Assertions: \d+(?!.*(?:Failures|Errors): ).*",
        red=rf"(?:FAILURES|ERRORS)!$|Tests: \d+, Assertions: .*(?:Failures|Errors): {SOME}",
        counts_skipped=True,
    ),
    "xctest": Runner(
        green=rf"Executed {SOME} tests?, with (?:\d+ tests? skipped and )?0 failures",
        red=rf"Executed \d+ tests?, with (?:\d+ tests? skipped and )?{SOME} failures?|\*\* TEST (?:\w+ )?FAILED"
        r"|Test Suite '.*' failed at|error: Exited with unexpected signal",
        alarm="Executed 2 tests, with 1 failure\nTest Suite 'All tests' failed\n** TEST FAILED **",
        counts_skipped=True,
        in_parts=True,
    ),
    "swift_testing": Runner(
        green=rf"Test run with {SOME} tests?(?: in \d+ suites?)? passed",
        red=r"Test run with \d+ tests?(?: in \d+ suites?)? failed",
    ),
    "exunit": Runner(  # and Bats
        green=rf"(?:{SOME} (?:doctests?|propert(?:y|ies)|tests?), )+0 failures.*",
        red=rf"(?:\d+ (?:doctests?|propert(?:y|ies)|tests?), )+(?:{SOME} failures?|0 failures.*\b{SOME} invalid)",
        counts_skipped=True,
    ),
    "exunit_result": Runner(  # since Elixir 1.20
        green=rf"Result: {SOME} passed", red=rf"Result: (?:\d+/\d+ passed.*\nFailed: |.*\b{SOME} invalid)"
    ),
    "dart": Runner(
        green=rf"(?:[\d:]+ )?\+{SOME}(?: ~\d+)?: All (?:other )?tests passed!|(?<=🎉 ){SOME} tests? passed",
        red=rf"(?:[\d:]+ )?\+\d+(?: ~\d+)? -{SOME}: |\d+ tests? passed, {SOME} failed",
    ),
    "sbt": Runner(
        green=rf"Tests: succeeded {SOME}, failed 0, canceled 0|Passed: Total \d+, Failed 0, Errors 0, Passed {SOME}"
        r"|All tests passed\.$",
        red=rf"Tests: succeeded \d+, failed (?:{SOME}|0, canceled {SOME})|(?:Failed|Error): Total \d+"
        r"|\*\*\* (?:\d+ \w+ (?:FAILED|ABORTED)|RUN ABORTED)",
        alarm="[info] Tests: succeeded 1, failed 1\n[error] Failed: Total 2, Failed 1\n*** FAILED ***",
        in_parts=True,
    ),
    "ctest": Runner(
        green=rf"100% tests passed(?:, 0 tests failed)? out of {SOME}(?s:.*)",
        red=rf"\d+% tests passed, {SOME} tests? failed|The following tests FAILED|Errors while running CTest",
        counts_skipped=True,
    ),
    "gtest": Runner(
        green=rf"\[  PASSED  \] {SOME} tests?",
        red=rf"\[  FAILED  \] |{SOME} FAILED TESTS?$",
        alarm="[  FAILED  ] 1 test",
    ),
    "catch2": Runner(  # and doctest
        green=rf"All tests passed \(\d+ assertions? in {SOME}|test cases: +\d+ \| +{SOME} passed",
        red=rf"(?:test cases|assertions): +\d+ [|-] .*\b{SOME} failed(?! as expected)",
    ),
    "meson": Runner(
        green=rf"Ok: +{SOME}\n(?:Expected Fail: +\d+\n)?Fail: +0$",
        red=rf"{UNINDENTED}(?:Fail|Timeout|Unexpected Pass): +{SOME}$",
    ),
    "bazel": Runner(
        green=rf"Executed \d+ out of \d+ tests?: {SOME} tests? pass(?:es)?\.",
        red=r"Executed \d+ out of \d+ tests?: .*\bfails?\b",
    ),
    "prove": Runner(green=rf"Files=\d+, Tests={SOME},.*\nResult: PASS", red=r"Result: FAIL$"),
    "proxy": Runner(
        green=rf"{PROXIED}{SOME} (?:(?:tests )?passed|runs, 0 failures)|PASS \({SOME}\) FAIL \(0\)",
        red=rf"{PROXIED}(?:{COUNT}, )*{SOME} (?:failed|failures?|errors?|timed out)\b|PASS \(\d+\) FAIL \({SOME}\)"
        rf"|{UNINDENTED}FAILURES \({SOME}\):|(?<=❌ )FAILURES:",
    ),
}
