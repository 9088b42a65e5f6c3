from functools import partial, reduce
from itertools import pairwise

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from singularity.domain.log import events
from singularity.domain.log.envelopes import Logged
from singularity.projections.catalogue import Catalogue, fold_catalogue
from singularity.projections.history import History, fold_history
from support.events import judged, sealed

names, numbers = st.sampled_from("abc"), st.integers(1, 3)
verdicts = st.builds(judged, names, numbers, accepted=st.booleans())
tags = st.builds(events.VersionTagged, name=names, candidate=names, generation=numbers)
any_event = st.one_of(
    verdicts,
    tags,
    st.builds(events.SubjectMet, name=names),
    st.builds(events.AliasAdded, alias=names),
    st.builds(events.CommitObserved, commit=names, extractor=numbers, skipped=st.just(""), observation=names),
    st.builds(events.CommitsLinked, earlier=names, later=names, reason=st.just("squashed")),
    st.builds(events.StretchObserved, session=names, index=numbers, extractor=numbers, observation=names),
    st.builds(events.StretchCommitted, session=names, index=numbers, commit=names),
    st.builds(events.CandidateProposed, candidate=names, parent=names, origin=names),
    st.builds(events.LineRemembered, line=names),
    st.builds(events.ItemRetired, item=names),
    st.builds(events.HandOverGiven, session=names, hand_over=names),
)
envelopes = st.lists(st.builds(sealed, any_event, subject=st.sampled_from(["reports", "other"])), max_size=40)
fold_reports = partial(fold_history, subject="reports")


def logged(envelopes):
    """With gaps between positions, as some databases leave."""
    return [Logged(3 * number, envelope) for number, envelope in enumerate(envelopes, 1)]


def through_a_checkpoint(state):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=type(state))


@given(envelopes, st.lists(st.integers(0, 40)))
def test_folding_the_log_in_any_batches_gives_the_same_projection(envelopes, cuts):
    log = logged(envelopes)
    batches = [log[start:end] for start, end in pairwise([0, *sorted(cuts), len(log)])]
    for empty, fold in ((History(), fold_reports), (Catalogue(), fold_catalogue)):
        in_batches = reduce(lambda state, batch, fold=fold: through_a_checkpoint(fold(state, batch)), batches, empty)
        assert msgspec.msgpack.encode(in_batches) == msgspec.msgpack.encode(fold(empty, log))


@given(envelopes)
def test_a_subjects_history_is_the_same_without_the_others_events(envelopes):
    log = logged(envelopes)
    alone = [each for each in log if each.envelope.subject == "reports"]
    assert fold_reports(History(), log) == fold_reports(History(), alone)


@given(st.lists(verdicts | tags, max_size=12), st.randoms())
def test_homes_that_met_the_same_events_in_other_orders_agree_on_the_version_and_the_tags(happened, random):
    def history(order):
        return fold_reports(History(), logged([sealed(event, at=float(at)) for at, event in enumerate(order)]))

    ours, theirs = history(happened), history(random.sample(happened, len(happened)))
    assert (ours.current_candidate, ours.tags) == (theirs.current_candidate, theirs.tags)


def test_of_diverged_versions_the_longer_line_is_current():
    line = [judged("a", 1), judged("b", 2), judged("z", 1), judged("y", 3, accepted=False)]
    history = fold_reports(History(), logged(map(sealed, line)))
    assert (history.current_candidate, history.number_of("z"), history.number_of("y")) == ("b", 3, None)
