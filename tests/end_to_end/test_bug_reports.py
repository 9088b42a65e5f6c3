"""A bug report gets the definition that it is about."""

import pytest

TAX = """RATES = {"food": 7}


def rate_of(kind):
    return RATES[kind]


def round_total(total):
    password = "k9#Vq2!mZx7w"
    if total.is_rounded:
        raise ValueError("cannot round a total twice")
    return round(total, {})
"""
OTHERS = {f"shop/{name}.py": f"def {name}(order):\n    return order.{name}\n" for name in ("ship", "bill", "mail")}
PROSE = "Since yesterday the checkout stops for some customers, and they have to begin again from the start.\n" * 2
FRAME = '  File "/opt/site-packages/shop/tax.py", line 90, in round_total'


@pytest.fixture
def shop(repository, product):
    repository.commit("Start", OTHERS | {"shop/tax.py": TAX.replace("{})", "0)"), "tests/test_tax.py": "assert 0\n"})
    for digits, subject in enumerate(["Round a total to one digit", "Fix rounding of totals at checkout"], 1):
        repository.commit(
            subject, {"shop/tax.py": TAX.replace("{})", f"{digits})"), "tests/test_tax.py": f"{digits}\n"}
        )
    repository.commit("Mail the invoice", {"shop/mail.py": "def mail(order):\n    return order.invoice\n"})
    product.ok("learn", "--history")
    return product


@pytest.mark.parametrize("clue", [FRAME, "ValueError: cannot round a total twice"])
def test_a_frame_or_a_message_leads_to_the_definition(shop, clue):
    first = shop.json("recall", f"Checkout stops\n{PROSE}```\n{clue}\n```")["places"][0]
    assert (first["path"], first["start"], first["end"]) == ("shop/tax.py", 8, 12)


def test_a_sure_lead_is_quoted_with_its_tests_and_the_fix_most_like_it(shop, repository):
    result = shop.run("recall", "--explain", f"Rounding a total fails at checkout\n{PROSE}{FRAME}")
    assert "  10|     if total.is_rounded:\n" in result.stdout and "k9#Vq2" not in result.stdout
    assert "Its tests: tests/test_tax.py" in result.stdout
    assert f'{repository.git("rev-parse", "HEAD~")[:10]}, "Fix rounding of totals at checkout"' in result.stdout
    assert "Read like a bug report" in result.stderr and "shop/tax.py: shown (" in result.stderr


def test_a_report_about_nothing_in_the_tree_gets_nothing(shop):
    text = (
        "The website is slow\n" + "Pages take ages to appear for our visitors in the evening, mostly on phones.\n" * 2
    )
    assert shop.json("recall", text + '  File "/opt/flask/ship.py", line 1, in ship')["text"] == ""


def test_a_changelog_is_no_suspect_however_much_it_sounds_like_the_report(shop, repository):
    report = f"Rounding a total fails at checkout\n{PROSE}```\nround_total(total)\n```"
    repository.commit("Note what changed", {"CHANGES": report * 3})
    shop.ok("learn", "--history")
    result = shop.run("recall", "--explain", report)
    assert "shop/tax.py" in result.stdout and "CHANGES" not in result.stdout + result.stderr


def test_a_long_function_is_quoted_by_its_code_and_not_by_its_docstring(shop, repository):
    head = "def round_total(total,\n                digits):\n"
    docstring = '    """Round a total at checkout.\n' + "    Rounding a total fails at checkout.\n" * 60 + '    """\n'
    body = "    def scaled(each):\n        return each * 10\n\n    return scaled(total) // 10\n"
    (repository.root / "shop/tax.py").write_text(head + docstring + body)
    answer = shop.json("recall", f"Rounding a total fails at checkout\n{PROSE}{FRAME}")
    assert (answer["places"][0]["start"], answer["places"][0]["end"]) == (65, 68)
    assert "   2|                 digits):\n  65|     def scaled(each):" in answer["text"]


@pytest.mark.parametrize(("constant", "first"), [("", 7), ("ROUNDING_AT_CHECKOUT = 1", 4)])
def test_neither_a_licence_nor_imports_are_quoted_as_the_place(shop, repository, constant, first):
    top = "# Rounding a total fails at checkout.\n# No warranty.\nfrom checkout import rounding, total, fails\n"
    (repository.root / "shop/tax.py").write_text(f"{top}{constant}\n\n\ndef scaled(each):\n    return round(each)\n")
    answer = shop.json(
        "recall", f'Rounding a total fails at checkout\n{PROSE}  File "shop/tax.py", line 1, in <module>'
    )
    assert answer["places"][0]["start"] == first and "No warranty" not in answer["text"]


@pytest.mark.parametrize("lines", [":5", ":3-5", "#L4-L5"])
def test_the_function_whose_lines_a_prompt_cites_is_quoted_whatever_its_words_suggest(shop, lines):
    answer = shop.json("recall", f"Tidy up the rounding of a total at checkout, in shop/tax.py{lines}")
    assert [(each["start"], each["end"]) for each in answer["places"] if each["path"] == "shop/tax.py"] == [(4, 5)]


def test_the_marker_of_a_secret_is_no_word_of_the_task(shop, repository):
    for number in range(3):
        repository.commit("Mark what is redacted", {"shop/redacted.py": f"def redacted():\n    return {number}\n"})
    shop.ok("learn", "--history")
    assert "shop/redacted.py" in shop.json("recall", "Make the login accept redacted")["text"]
    assert "shop/redacted.py" not in shop.json("recall", "Make the login accept k9Vq2mZx7wTr0b4d")["text"]
