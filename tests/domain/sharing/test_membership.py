from singularity.domain.log.events import ItemRetired, LineRemembered, SubjectMet
from singularity.domain.log.subjects import Known, signs_from
from singularity.domain.sharing.membership import owners_of, subject_to_join, synced_before
from support.events import sealed


def project(name=""):
    signs = signs_from(["root"], [("origin", f"git@example.invalid:team/{name}")] if name else [])
    return Known(signs.aliases, [signs])


BILLING, WEBSITE, WITHOUT_A_REMOTE = project("billing"), project("website"), project()


def test_the_same_id_and_root_do_not_pair_two_projects():
    assert owners_of({"id": BILLING.aliases}, {"id": WEBSITE}, {}, ["id"]) == {}
    assert subject_to_join("id", WEBSITE, {}, ["id"]) != "id"


def test_two_homes_that_begin_at_once_choose_one_subject_for_a_project_and_two_for_two():
    assert subject_to_join("a", BILLING, {}, []) == subject_to_join("b", BILLING, {}, [])
    assert subject_to_join("a", BILLING, {}, []) != subject_to_join("a", WEBSITE, {}, [])


def test_a_root_alone_pairs_subjects_only_if_there_is_no_other_candidate():
    team, ours = {"billing": BILLING.aliases}, {"ours": WITHOUT_A_REMOTE}
    assert owners_of(team, ours, {}, []) == {"billing": "ours"}
    assert owners_of(team | {"website": WEBSITE.aliases}, ours, {}, []) == {}


def test_a_subject_stays_with_the_one_it_has_joined_when_its_remote_changes():
    assert owners_of({"theirs": BILLING.aliases}, {"ours": WEBSITE}, {"ours": "theirs"}, []) == {"theirs": "ours"}


def test_a_teams_subject_that_holds_two_projects_stays_with_the_first():
    team = {"first": [*BILLING.aliases, *WEBSITE.aliases]}
    assert owners_of(team, {"second": WEBSITE, "first": BILLING}, {}, ["second"]) == {"first": "first"}


def test_a_subject_was_synced_if_it_was_sent_or_received_and_has_teammates_only_if_they_contributed():
    def met(subject, home):
        return sealed(SubjectMet(name="name"), subject=subject, home=home)

    former_id = sealed(LineRemembered(line="local"), subject="private", home="before")
    log = [former_id, met("private", "before"), met("sent", "here"), met("received", "there"), met("read", "here")]
    server = [met("team's", "before"), sealed(ItemRetired(item="x"), subject="team's", home="there")]
    synced = synced_before(["private", "sent", "received"], "here", log, server, {"team's": "sent"})
    assert synced == {"sent": False, "received": True}
