"""Finds what has the shape of a grid or of a table of fish, and writes it down when it changes."""

from __future__ import annotations

import json
import marshal
import sys
import types
from typing import Any, List, Optional, Tuple

from values import BOARD_CELLS, Cell, Reader

MOST_SNAPSHOT_BYTES = 4096
ROWS, COLUMNS, FIELDS = 5, 8, 8
FLAT_WIDTHS = {16: 4, 25: 5, 32: 8, 36: 6}
SHORTEST_TABLE, ENTRIES = 14, 17
NEIGHBOURS, LEVELS = 20, 2

Grid = List[List[Cell]]
Shapes = Tuple[Optional[Grid], Optional[List[Cell]]]


def grid(reader: Reader, rows: list[list[Any]]) -> Grid | None:
    if sum(len(row) >= 4 for row in rows) < 4 or len(reader.cell(rows[1][:1], 4)) >= BOARD_CELLS:
        return None
    reader.work += 2 * ROWS * COLUMNS
    return [[reader.cell(cell)[:FIELDS] for cell in row[:COLUMNS]] for row in rows]


def list_grid(reader: Reader, items: list[Any]) -> Grid | None:
    """From a flat list, or else from nested rows."""
    width = FLAT_WIDTHS.get(len(items), 0)
    flat = [items[at : at + width] for at in range(0, len(items), width)] if width else []
    return grid(reader, flat[:ROWS]) or grid(
        reader, [reader.parts(row) if reader.kind(row).is_list else [] for row in items[:ROWS]]
    )


def dict_grid(reader: Reader, items: list[Any]) -> Grid | None:
    """From keys of a row and a column."""
    cells = {tuple(reader.cell(key)): value for key, value in items if type(key) is tuple}
    rows = [[cells.get((row, column)) for column in range(ROWS)] for row in range(ROWS)]
    return grid(reader, rows) if cells else None


def entries(reader: Reader, items: list[Any]) -> list[Cell] | None:
    """Each fish's key and numbers."""
    table = []
    for key, part in items[:ENTRIES]:
        numbers = reader.cell(part)
        if type(key) is not int or len(numbers) >= BOARD_CELLS:
            return None
        table.append([*reader.cell(key), *numbers[:FIELDS]])
    reader.work += 3 * len(table)
    return table


def is_blank(shapes: Shapes) -> bool:
    rows, table = shapes
    cells = [cell for row in rows or () for cell in row] + [entry[1:] for entry in table or ()]
    return len({number for cell in cells for number in cell}) < 2


class Recorder(Reader):
    def __init__(self, mark: str) -> None:
        super().__init__()
        self.mark, self.out = mark, sys.stderr
        self.records = self.line = self.depth = 0
        # Holding each board keeps its id from passing to another.
        self.seen: dict[int, tuple[object, Shapes]] = {}
        self.snapshots: dict[int, bytes | None] = {}
        # What these names hold is still a table when many of its fish are eaten.
        self.tables: set[str] = set()
        # A helper that is handed two cells changes a board that it cannot name.
        self.latest: dict[bool, tuple[str, object]] = {}

    def look(self, frame: types.FrameType) -> None:
        named = [*frame.f_locals.items(), *frame.f_globals.items(), *self.latest.values()]
        self.work += 10 + len(named)
        done: set[int] = set()
        for name, thing in named:
            if type(thing) is not int and self.kind(thing).parts and not name.startswith("__"):
                self.visit(name, thing, done, LEVELS)

    def visit(self, name: str, thing: object, done: set[int], levels: int) -> None:
        if id(thing) in done:
            return
        done.add(id(thing))
        if self.is_as_before(thing):
            return
        kind, parts = self.kind(thing), self.parts(thing)
        if kind.is_list or kind.is_dict:
            self.note(name, thing, parts)
        if not levels or not kind.has_lasting_parts:
            return
        for part in parts[:NEIGHBOURS]:
            inner = part[1] if kind.is_dict else part
            if type(inner) is not int and self.may_hold_board(inner, kind.is_list):
                self.visit(name, inner, done, levels - 1)

    def may_hold_board(self, thing: object, is_item: bool) -> bool:
        """A list in a list is a mere row or cell, unless it is like `boards[depth]`."""
        kind = self.kind(thing)
        if not kind.is_list or not is_item:
            return kind.parts is not None
        parts = self.parts(thing)
        if len(parts) >= SHORTEST_TABLE:
            return len(parts) <= NEIGHBOURS or not self.kind(parts[0]).number
        return len(parts) >= 4 and self.kind(parts[1]).is_list and len(self.parts(parts[1])) >= 4

    def is_as_before(self, thing: object) -> bool:
        """Most looks find no change, and marshal sees that far sooner than a walk in Python."""
        before = self.snapshots.get(id(thing), b"")
        # Of a NumPy array of objects, marshal sees only the addresses.
        if before is None or type(thing) is not list or "numpy" in sys.modules:
            return False
        try:
            now = marshal.dumps(thing, 2)
        except ValueError:  # It holds objects of the program's own.
            self.snapshots.pop(id(thing), None)
            return False
        self.work += 4 + min(len(now), MOST_SNAPSHOT_BYTES) // 32
        self.snapshots[id(thing)] = now if len(now) <= MOST_SNAPSHOT_BYTES else None
        return now == before

    def note(self, name: str, thing: object, parts: list[Any]) -> None:
        is_dict = self.kind(thing).is_dict
        rows = None if len(parts) < 4 else (dict_grid if is_dict else list_grid)(self, parts)
        is_table = len(parts) >= SHORTEST_TABLE or name in self.tables
        table = entries(self, parts if is_dict else list(enumerate(parts))) if is_table else None
        shapes, before = (rows, table), self.seen.get(id(thing))
        if shapes == (None, None) or (shapes == before[1] if before else is_blank(shapes)):
            return
        self.seen[id(thing)] = (thing, shapes)
        self.latest[rows is None] = (name, thing)
        if table:
            self.tables.add(name)
        record = {"id": id(thing), "name": name, "line": self.line, "depth": self.depth}
        self.write({**record, "rows": rows, "entries": table})
        self.records += 1
        self.work += 100

    def write(self, record: object) -> None:
        self.out.write(self.mark + json.dumps(record, separators=(",", ":")) + "\n")
        self.out.flush()
