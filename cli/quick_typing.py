"""What our modules get for `typing` in a hook, where nothing looks at an annotation.

Importing `typing`, and its checks of each named tuple's fields, cost half as much as starting Python. A module that
asks for a name which is not here gets the real thing.
"""

from operator import itemgetter

TYPE_CHECKING = False
Any = Self = object


class Protocol:
    pass


class Literal:
    __class_getitem__ = classmethod(type(list[str]))  # type: ignore[var-annotated]


class NamedTuple(tuple[object, ...]):
    """A plain base class. `namedtuple` would compile a constructor for each of some thirty kinds of tuple."""

    _fields: tuple[str, ...]
    _field_defaults: dict[str, object]

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = cls._fields = tuple(cls.__annotations__)  # type: ignore[attr-defined,misc]
        cls._field_defaults = {name: vars(cls)[name] for name in cls._fields if name in vars(cls)}
        for at, name in enumerate(cls._fields):
            setattr(cls, name, property(itemgetter(at)))

    def __new__(cls, *values: object, **named: object) -> "NamedTuple":
        if named or len(values) < len(cls._fields):
            values += tuple(map((cls._field_defaults | named).__getitem__, cls._fields[len(values) :]))
        return tuple.__new__(cls, values)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._asdict().items())})"

    def _asdict(self) -> dict[str, object]:
        return dict(zip(self._fields, self, strict=True))

    def _replace(self, **changes: object) -> "NamedTuple":
        return tuple.__new__(type(self), map(changes.get, self._fields, self))
