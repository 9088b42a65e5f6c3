from singularity.adapters.transcripts import window


def test_the_latest_keys_are_remembered_and_the_oldest_forgotten(monkeypatch):
    monkeypatch.setattr(window, "RECALL", 2)
    seen = window.Seen()
    assert all(map(seen.is_new, "abcde"))
    assert [seen.is_new(key) for key in "edca"] == [False, False, False, True]
