"""What our modules get for `typing` in a hook, where nothing looks at an annotation.

Importing `typing`, and its checks of each named tuple's fields, cost half as much as starting Python. A module that
asks for a name which is not here gets the real thing.
"""

TYPE_CHECKING = False
Any = Self = object


class Protocol:
    pass


class Literal:
    __class_getitem__ = classmethod(type(list[str]))  # type: ignore[var-annotated]


class _MakingTuples(type):
    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> type:
        plain = super().__new__(cls, name, (), body)
        if not bases:
            return plain
        from collections import namedtuple

        fields = plain.__annotations__
        made = namedtuple(name, fields, defaults=[body[each] for each in fields if each in body])  # type: ignore[misc]
        for key in body.keys() - fields.keys():
            setattr(made, key, body[key])
        return made


class NamedTuple(metaclass=_MakingTuples):
    pass
