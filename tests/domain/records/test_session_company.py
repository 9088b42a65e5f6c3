from singularity.domain.records.session_company import A_SURVEY, company_in
from singularity.domain.sessions.stretch import Reading, Stretch


def stretch(session, read=(), edited=()):
    readings = tuple(Reading(path=path) for path in read)
    return Stretch(session=session, agent="claude", index=0, start=0.0, end=1.0, read=readings, edited=tuple(edited))


def test_sessions_that_opened_a_file_say_what_else_they_opened():
    company = company_in(
        [stretch("a", ["tax.py"]), stretch("a", edited=["rates.py"]), stretch("b", ["tax.py", "rates.py", "pay.py"])]
    )
    assert company["tax.py"] == (2, [("rates.py", 2), ("pay.py", 1)])


def test_a_session_that_opens_everything_says_nothing():
    assert company_in([stretch("a", [f"{number}.py" for number in range(A_SURVEY + 1)])]) == {}
