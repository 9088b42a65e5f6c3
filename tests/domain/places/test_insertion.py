import pytest

from singularity.domain.places.finder import find_blocks
from singularity.domain.places.insertion import _gap_for, insertion_point
from singularity.domain.places.outline import Outline
from support.languages import LANGUAGES

each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
SORTED = ["csv", "html", "json", "orc", "tsv"]


def inserted(language, names, name, *, appended):
    """The file after an entry has been put where memory says, and what it calls the list."""
    outline = Outline(language.path, language.text(names))
    [(header, last)] = find_blocks(outline, language.chain)
    gap = insertion_point(outline, (header + 1, last), name, names[:0:-1], appended=appended)
    lines = [f"{line}\n" for line in outline.lines]
    lines.insert(gap.before, language.entry.replace("NAME", name))
    return "".join(lines), gap.order


@each_language
@pytest.mark.parametrize("name", ["avro", "parquet", "xml"])
def test_in_a_sorted_list_a_name_goes_where_it_keeps_the_order(language, name):
    assert inserted(language, SORTED, name, appended=False) == (language.text(sorted([*SORTED, name])), "sorted")


@pytest.mark.parametrize("language", [v for k, v in LANGUAGES.items() if k != "json"], ids=lambda each: each.path)
def test_in_an_appended_list_a_name_goes_last(language):
    names = ["tsv", "csv", "orc", "json", "html"]
    assert inserted(language, names, "avro", appended=True) == (language.text([*names, "avro"]), "appended")


def test_a_short_list_that_was_only_appended_to_is_not_taken_for_sorted():
    assert inserted(LANGUAGES["ruby"], ["csv", "json", "tsv"], "avro", appended=True)[1] == "appended"


def test_an_entry_never_comes_between_another_and_its_attribute():
    outline = Outline("mod.rs", 'mod csv;\nmod json;\n#[cfg(feature = "tabs")]\nmod tsv;\n')
    assert insertion_point(outline, (0, 3), "orc", ["tsv", "json"], appended=False).before == 2


def test_an_entry_of_many_lines_is_passed_whole():
    outline = Outline("guide.md", "".join(f"## {name}\n\nText.\n\n### Options\n\nMore.\n\n" for name in SORTED))
    gap = insertion_point(outline, (0, len(outline.lines) - 1), "parquet", SORTED, appended=False)
    assert outline.lines[gap.before] == "## tsv"


def test_without_a_name_a_sorted_list_gives_no_point():
    assert insertion_point(Outline("a.txt", "\n".join(SORTED)), (0, 4), "", SORTED, appended=False) is None


def test_a_list_in_no_order_gets_no_point():
    outline = Outline("a.py", "tsv = 1\norc = 2\nxml = 3\njson = 4\ncsv = 5\n")
    assert insertion_point(outline, (0, 4), "avro", ["orc", "json"], appended=False) is None


def test_an_entry_of_an_array_of_objects_goes_between_the_objects():
    objects = ",\n".join(f'  {{\n    "id": "{name}"\n  }}' for name in ("bmp", "gif", "png", "webp"))
    outline = Outline("formats.json", f"[\n{objects}\n]\n")
    gaps = [insertion_point(outline, (1, 13), name, ["png", "bmp"], appended=False) for name in ("jpeg", "zip")]
    assert [gap.before for gap in gaps] == [7, 13]


@pytest.mark.parametrize(
    ("text", "before", "order"),
    [("name sku weight barcode colour", 5, "appended"), ("colour barcode weight sku name", 0, "prepended")],
)
def test_the_order_in_which_entries_arrived_shows_where_the_next_goes(text, before, order):
    outline = Outline("models.py", "".join(f"{name} = Field()\n" for name in text.split()) + "def save(): ...\n")
    gap = insertion_point(outline, (0, 5), "brand", ["colour", "barcode", "weight"], appended=False)
    assert (gap.before, gap.order) == (before, order)


def test_a_late_name_goes_into_the_sorted_run_and_not_behind_a_jumble_that_ends_the_list():
    run = ["csv", "html", "json", "orc", "tsv", "xml"]
    names = [*run, "gzip", "plain", "bzip", "raw", "stream", "null", "memory", "file"]
    assert _gap_for("vcard", names, [name in ("orc", "json") for name in names]) == names.index("xml")
