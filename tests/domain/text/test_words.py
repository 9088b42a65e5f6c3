import itertools

from singularity.domain.text.words import split


def test_a_text_is_split_alike_whether_or_not_it_is_all_ascii():
    for letters in itertools.product("aB1_ ", repeat=6):
        assert split(text := "".join(letters)) == split(f"{text} …")
