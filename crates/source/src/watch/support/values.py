"""Any value of the program, as a number or as parts.

None of the program's code runs: a container is read by the methods of its built-in base, and an
object by the interpreter's own descriptors. Nothing is read past its first few parts.
"""

from __future__ import annotations

import types
from collections import deque
from itertools import islice
from typing import Any, Callable, Iterable, List, NamedTuple

LONGEST = 37
NO_NUMBER = -1
BOARD_CELLS = 16

Cell = List[int]


class Kind(NamedTuple):
    """How the values of one type are read."""

    # Holding the type keeps its id from passing to another.
    owner: type
    parts: Callable[[Any], Iterable[Any]] | None = None
    number: Callable[[Any], int] | None = None
    is_list: bool = False
    is_dict: bool = False
    # The parts of a NumPy array are new objects each time.
    has_lasting_parts: bool = True


def small(number: int) -> int:
    return number if -1000 < number < 1000 else NO_NUMBER


def digits(text: str) -> int:
    return int(str.__str__(text)) if str.isdecimal(text) and str.__len__(text) < 4 else NO_NUMBER


def fields_reader(spaces: list[dict[str, Any]]) -> Callable[[Any], Iterable[Any]]:
    slots = [
        it
        for space in reversed(spaces)
        if space.get("__module__") == "__main__"
        for it in space.values()
        if type(it) is types.MemberDescriptorType
    ]
    dicts = [it.get("__dict__") for it in spaces]
    own = [it for it in dicts if type(it) is types.GetSetDescriptorType][:1]

    def slot(descriptor: Any, thing: object) -> object:
        try:
            return descriptor.__get__(thing)
        except AttributeError:
            return None

    if own and not slots:
        return lambda thing: dict.values(own[0].__get__(thing))
    return lambda thing: [slot(it, thing) for it in slots] + [
        value for it in own for value in dict.values(it.__get__(thing))
    ]


def kind_of(owner: type) -> Kind:
    bases: Any = (list, tuple, deque)
    for base in bases:
        if issubclass(owner, base):
            return Kind(owner, base.__iter__, is_list=True)
    if issubclass(owner, dict):
        return Kind(owner, dict.items, is_dict=True)
    if issubclass(owner, int):
        return Kind(owner, number=lambda it: small(int.__add__(it, 0)))
    if issubclass(owner, str):
        return Kind(owner, number=digits)
    of_types = vars(type)
    spaces = [of_types["__dict__"].__get__(it) for it in of_types["__mro__"].__get__(owner)]
    module, name = of_types["__module__"].__get__(owner), of_types["__name__"].__get__(owner)
    if module == "numpy" and name == "ndarray":
        return Kind(owner, lambda it: it if it.ndim else (), is_list=True, has_lasting_parts=False)
    if module == "numpy" and "int" in name:
        return Kind(owner, number=lambda it: small(int(it)))
    is_object = module == "__main__" and not issubclass(owner, type)
    return Kind(owner, fields_reader(spaces) if is_object else None)


class Reader:
    """Reads values, and counts the work."""

    def __init__(self) -> None:
        self.kinds: dict[int, Kind] = {}
        self.work = 0

    def kind(self, thing: object) -> Kind:
        try:
            return self.kinds[id(type(thing))]
        except KeyError:
            return self.kinds.setdefault(id(type(thing)), kind_of(type(thing)))

    def parts(self, thing: object) -> list[Any]:
        """Those of a dict are pairs of a key and a value."""
        read = self.kind(thing).parts
        parts = list(islice(read(thing), LONGEST)) if read else []
        self.work += 6 + len(parts)
        return parts

    def cell(self, thing: object, levels: int = 3) -> Cell:
        """Its numbers. They stop at about as many as a board has, which no cell does."""
        if type(thing) is int:
            return [small(thing)]
        kind = self.kind(thing)
        if kind.number:
            return [kind.number(thing)]
        numbers: Cell = []
        for part in self.parts(thing) if levels else ():
            if type(part) is int and -1000 < part < 1000:
                numbers.append(part)
            else:
                numbers += self.cell(part[1] if kind.is_dict else part, levels - 1)
            if len(numbers) >= BOARD_CELLS:
                break
        return numbers or [NO_NUMBER]
