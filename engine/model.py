"""Immutable values that survive a trip through JSON."""

from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

T = TypeVar("T")


class Frozen(BaseModel):
    # An alias is the name under which a field was first stored.
    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True, validate_by_name=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields replaced. The new values are not validated."""
        values = self.__dict__ | changes
        if len(values) > len(self.__dict__):
            raise AttributeError(f"{type(self).__name__} has no field {list(values)[-1]!r}")
        # A move makes dozens of copies, and the pickle protocol is twice as quick as `model_copy`.
        copy, given = object.__new__(type(self)), self.__pydantic_fields_set__.union(changes)
        copy.__setstate__(self.__getstate__() | {"__dict__": values, "__pydantic_fields_set__": given})
        return copy


class Tagged(Frozen):
    """A value that is stored among others of its family. A released tag never changes."""

    tag: str

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        tag = cls.model_fields["tag"].default
        if isinstance(tag, str) and not issubclass(cls, _TAGGED.setdefault(tag, cls)):
            raise TypeError(f"the tag {tag!r} is taken")


_TAGGED: dict[str, type[Tagged]] = {}


def revive(family: type[T], value: Any) -> T:
    """Rebuild a tagged value from its JSON form; ValueError unless it belongs to `family`."""
    if isinstance(value, family):
        return value
    tag = value.get("tag") if isinstance(value, dict) else None
    found = _TAGGED.get(tag) if isinstance(tag, str) else None
    if found is None or not issubclass(found, family):
        raise ValueError(f"not a known {family.__name__.lower()}: {tag!r}")
    return expect(family, found.model_validate(value))


def any_of(family: type[Tagged]) -> PlainValidator:
    """With AS_ITSELF, annotates a field that holds any member of `family`."""
    return PlainValidator(lambda value: revive(family, value))


AS_ITSELF = PlainSerializer(lambda value: value, return_type=Any)


def expect(wanted: type[T], value: object) -> T:
    """Narrow a value that shared code passed along as its family."""
    if not isinstance(value, wanted):
        raise TypeError(f"expected {wanted.__name__}, got {type(value).__name__}")
    return value
