import msgspec
import pytest

from singularity.domain.errors import SingularityError
from singularity.domain.events import AliasAdded, CommitObserved, LineRemembered, decode, encode, tag_of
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
    assert encode(sealed(OBSERVED)) == stored
    assert decode(tag_of(OBSERVED), stored) == sealed(OBSERVED)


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
