"""The families that a version's workflows show."""

from msgspec.structs import replace

from singularity.domain.memory.families import families_in
from support.families import workflows_in
from support.repository import exporter_files

NAMES = ["avro", "csv", "json", "orc", "tsv", "xml"]


def test_workflows_with_the_same_members_are_one_family_with_its_files_and_lists():
    (adding,) = workflows_in(exporter_files(NAMES))
    extending, plain = replace(adding, id="extending"), replace(adding, id="plain", family=None)
    (family,) = families_in([adding, extending, plain])
    assert (family.members, family.files, family.workflows) == (NAMES, ["app/exporters/{name}.py"], [adding, extending])
    assert {(path, place.count) for path, place in family.lists} == {("app/exporters/__init__.py", len(NAMES))}
