"""What a home sends to its team, and what it takes back."""

from singularity.domain.log.events import AliasAdded, CommandsOffered, CommitObserved, ItemRetired, MemoryImported
from singularity.domain.sharing.team_events import (
    NO_OFFER,
    WITHDRAWAL,
    is_copied,
    next_offer,
    still_standing,
    texts_to_delete,
    withdrawn_offers,
)
from support.events import sealed


def offer(by, ref, generation=1):
    return CommandsOffered(by=by, generation=generation, offer=ref)


def commit(name, text="text"):
    return sealed(CommitObserved(commit=name, extractor=1, skipped="", observation=text))


def test_an_offer_outranks_the_homes_own_earlier_ones_and_is_made_once():
    earlier = [offer("here", "b", 2), offer("here", "a"), offer("there", "c", 9), ItemRetired(item="x")]
    assert next_offer("here", "a", earlier) == [offer("here", "a", 3)]
    assert next_offer("here", "b", earlier) == []


def test_a_home_that_has_offered_nothing_sends_no_empty_offer_but_can_withdraw():
    assert next_offer("here", NO_OFFER.ref, []) == []
    assert next_offer("here", WITHDRAWAL.ref, []) == [offer("here", WITHDRAWAL.ref)]


def test_an_offer_in_this_homes_name_that_it_never_made_shows_a_copy():
    made = [offer("here", "a")]
    assert is_copied("here", [offer("here", "b")], made)
    assert not is_copied("here", [*made, offer("there", "b")], made)


def test_a_withdrawn_offer_is_erased_unless_someone_else_makes_it_too():
    events = [offer("gone", ref) for ref in ("own", "common", "imported", WITHDRAWAL.ref)]
    events += [offer("staying", "common"), MemoryImported(content="file", offer="imported")]
    assert withdrawn_offers(dict(enumerate(events, 1)), {"gone"}, {}) == {"own"}


def test_a_withdrawn_offer_is_erased_again_only_if_it_has_come_back():
    assert withdrawn_offers({5: offer("gone", "a")}, {"gone"}, {"a": 6}) == set()
    assert withdrawn_offers({7: offer("gone", "a")}, {"gone"}, {"a": 6}) == {"a"}


def test_text_is_deleted_with_its_event_or_without_any_unless_another_event_needs_it():
    going, staying = [commit("a", "own"), commit("b", "common")], [commit("c", "common"), commit("d", "needed")]
    assert texts_to_delete(going, going + staying, {"stray", "needed"}, lambda _: {}) == {"own", "stray"}


def test_nothing_is_sent_that_was_erased_dropped_or_given_to_another_project():
    kept = [commit("a"), sealed(AliasAdded(alias="ours"))]
    others = [erased := commit("b"), commit("dropped"), sealed(AliasAdded(alias="theirs"))]
    assert list(still_standing(kept + others, {erased.id}, {"ours"}, {"dropped": "gone"})) == kept
