from typing import get_args

import msgspec
import pytest

from singularity.domain.base.errors import SingularityError
from singularity.domain.log.envelopes import tag_of
from singularity.domain.log.events import AliasAdded, CommitObserved, Event, LineRemembered
from singularity.domain.log.stored_events import DamagedEventError, decode, encode
from support.events import judged, sealed

OBSERVED = CommitObserved(commit="c0ffee", extractor=1, skipped="", observation="blob")


def test_what_happens_once_has_one_id_whenever_and_wherever_it_is_seen():
    assert sealed(OBSERVED).id == sealed(OBSERVED, home="there", at=9.0).id


def test_ids_are_scoped_by_tenant_and_subject():
    assert len({sealed(OBSERVED, **scope).id for scope in ({}, {"tenant": "other"}, {"subject": "other"})}) == 3


def test_what_can_happen_again_has_a_new_id_each_time():
    line = LineRemembered(line="blob")
    assert sealed(line).id != sealed(line, at=9.0).id


def test_another_judges_verdict_is_another_event():
    assert sealed(judged("a")).id != sealed(msgspec.structs.replace(judged("a"), judge=2)).id


def test_the_stored_form_of_an_event_never_changes():
    stored = (
        b'{"id":"3b05ba998b75a3c55ab0b4b152577528","home":"here","tenant":"default","subject":"reports","at":0.0,'
        b'"event":{"type":"commit-observed.1","commit":"c0ffee","extractor":1,"skipped":"","observation":"blob"}}'
    )
    checked = stored[:-1] + b',"crc":"3927c872"}'
    assert encode(sealed(OBSERVED)) == checked
    assert decode(tag_of(OBSERVED), stored) == decode(tag_of(OBSERVED), checked) == sealed(OBSERVED)


def flips(data):
    return (data[:at] + bytes([byte ^ 1 << bit]) + data[at + 1 :] for at, byte in enumerate(data) for bit in range(8))


def test_every_flipped_bit_is_noticed():
    for damaged in flips(encode(sealed(OBSERVED))):
        with pytest.raises(DamagedEventError):
            decode(tag_of(OBSERVED), damaged)


def test_no_flipped_bit_changes_a_line_that_was_stored_without_a_checksum():
    envelope = sealed(LineRemembered(line="blob"), at=12.5)
    for damaged in flips(msgspec.json.encode(envelope)):
        with pytest.raises(DamagedEventError):
            decode(tag_of(LineRemembered), damaged)


def test_a_damaged_tag_is_not_taken_for_a_newer_one():
    with pytest.raises(DamagedEventError):
        decode("commit-obserwed.1", encode(sealed(OBSERVED)))


def test_an_old_event_is_upcast_version_by_version():
    current = sealed(AliasAdded(alias="root"))
    old = msgspec.json.encode(msgspec.to_builtins(current) | {"event": {"type": "alias-added.a", "names": ["root"]}})
    upcasts = {
        "alias-added.a": lambda event: {"type": "alias-added.b", "name": event["names"][0]},
        "alias-added.b": lambda event: {"type": "alias-added.1", "alias": event["name"]},
    }
    assert decode("alias-added.a", old, upcasts) == current


def test_an_event_of_a_later_version_is_refused():
    with pytest.raises(SingularityError, match="newer Singularity"):
        decode("alias-added.2", b"{}")


def test_an_event_that_goes_to_a_team_has_one_id_in_every_home():
    """Otherwise each home would take the other's copy for news, and send its own."""
    assert [kind for kind in get_args(Event) if kind.shareable and kind.once is None] == []
