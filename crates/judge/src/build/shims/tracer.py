"""Runs a solution, and notes each change of what may be its board: tracer.py SOURCE OUT.

That is anything shaped like a grid, or like a table of the fish.

It only observes. Each line of OUT is one JSON object; a last line `null` says that nothing was cut.
Which of the shapes is the board, and whether it is right, is for the caller to say.
"""

from __future__ import annotations

import dis
import json
import marshal
import os
import sys
import threading
import types
from collections import deque
from typing import Any, Callable, List, Optional, Tuple

MOST_RECORDS = 20_000
MOST_FIELDS = 8
# Room for a border round the sea, or for a row of the input as it is read.
MOST_ROWS, MOST_COLUMNS = 5, 8
MOST_CELLS = MOST_ROWS * MOST_COLUMNS
# A board may sit inside one other thing: `self.board`, or `boards[depth]`.
MOST_NEIGHBOURS = 20
# A table or its first copy lacks two fish at most, and may have unused entries.
TABLE_SIZES = range(14, 21)
SEQUENCES = (list, tuple, deque)
OPAQUE = (int, float, str, type(None), type, types.ModuleType, types.FunctionType)
WRITES = ("STORE_SUBSCR", "STORE_ATTR", "STORE_SLICE", "DELETE_SUBSCR")

Cell = List[int]
Grid = List[List[Cell]]
Shapes = Tuple[Optional[Grid], Optional[List[Cell]]]
Hook = Optional[Callable[[types.FrameType, str, Any], Any]]


def parts(thing: object) -> list[object]:
    """What a container or an object holds, without running any of the solution's code."""
    if isinstance(thing, SEQUENCES):
        return list(thing)
    if isinstance(thing, dict):
        return list(thing.values())
    if isinstance(thing, OPAQUE):
        return []
    if type(thing).__module__ == "numpy":
        return parts(getattr(thing, "tolist", list)())
    if type(thing).__module__ != "__main__":
        return []
    slots = [getattr(thing, name, None) for name in getattr(type(thing), "__slots__", ())]
    return slots + list(getattr(thing, "__dict__", {}).values())


def numbers(cell: object, depth: int = 2) -> Cell:
    if isinstance(cell, int):
        return [int(cell) if abs(cell) < 1000 else -1]
    if isinstance(cell, str):
        return [int(cell) if cell.isascii() and cell.isdigit() and len(cell) < 4 else -1]
    inner = parts(cell)[:MOST_FIELDS] if depth else []
    return [number for part in inner for number in numbers(part, depth - 1)] or [-1]


def grid(thing: object) -> Grid | None:
    """Rows of cells, from nested rows, a flat list or a dict of (row, column)."""
    if isinstance(thing, dict) and isinstance(next(iter(thing), None), tuple):
        return [[numbers(thing.get((row, col))) for col in range(5)] for row in range(5)]
    if not isinstance(thing, SEQUENCES) and type(thing).__module__ != "numpy":
        return None
    items = parts(thing)
    width = {16: 4, 25: 5, 32: 8, 36: 6}.get(len(items))
    if width:
        rows = [items[start : start + width] for start in range(0, len(items), width)]
    else:
        rows = [parts(row) for row in items[:MOST_ROWS]]
    if sum(len(row) >= 4 for row in rows) < 4:
        return None
    return [[numbers(cell) for cell in row[:MOST_COLUMNS]] for row in rows[:MOST_ROWS]]


def entries(thing: object, may_be_short: bool) -> list[Cell] | None:
    """Each fish's key and numbers, from a list or a dict of records."""
    if not isinstance(thing, (dict, *SEQUENCES)) or len(thing) >= TABLE_SIZES.stop:
        return None
    if len(thing) not in TABLE_SIZES and not may_be_short:
        return None
    items = thing.items() if isinstance(thing, dict) else enumerate(thing)
    records = [(key, part) for key, part in items if isinstance(key, int)]
    if all(isinstance(part, OPAQUE) for _, part in records):
        return None
    return [[key, *numbers(part)] for key, part in records]


def writing_lines(code: types.CodeType) -> set[int]:
    """Looking after every line is too slow, and most can neither change a board nor make one."""
    starts = dict(dis.findlinestarts(code))
    writing: set[int] = set()
    loops: set[int] = set()
    calling: set[int] = set()
    line = code.co_firstlineno
    for step in dis.get_instructions(code):
        line = starts.get(step.offset) or line
        if step.opname in WRITES:
            writing.add(line)
        elif step.opname == "FOR_ITER":
            loops.add(line)
        elif step.opname.startswith("CALL") or "SLICE" in step.opname:
            calling.add(line)
    return writing | (calling - loops)


class Tracer:
    def __init__(self, source: str, out: str) -> None:
        self.source = source
        self.out = os.open(out, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        self.records = 0
        self.writing: dict[types.CodeType, set[int]] = {}
        # Holding each board keeps its id from passing to another.
        self.seen: dict[int, tuple[object, Shapes]] = {}
        self.snapshots: dict[int, tuple[bytes, bool]] = {}
        # What these names hold is still a table once many of its fish are eaten.
        self.tables: set[str] = set()
        self.latest: tuple[str, object] = ("", None)
        self.line = 0
        self.depth = 0
        self.may_have_changed = False

    def on_call(self, frame: types.FrameType, _event: str, _value: object) -> Hook:
        code = frame.f_code
        # A comprehension is part of the line that holds it.
        if code.co_filename != self.source or code.co_name.endswith(("comp>", "genexpr>")):
            return None
        if code not in self.writing:
            self.writing[code] = writing_lines(code)
        self.depth += 1
        return self.on_step

    def on_step(self, frame: types.FrameType, event: str, _value: object) -> Hook:
        if self.may_have_changed:
            self.look(frame)
        if event == "line":
            self.line = frame.f_lineno
            self.may_have_changed = self.line in self.writing[frame.f_code]
        elif event == "return":
            self.depth -= 1
            caller = frame.f_back
            if caller and caller.f_code.co_filename == self.source:
                self.line = caller.f_lineno
                self.may_have_changed = self.line in self.writing.get(caller.f_code, ())
        return self.on_step

    def look(self, frame: types.FrameType) -> None:
        # A helper that is handed two cells changes a board that it cannot name.
        named = [self.latest, *frame.f_locals.items(), *frame.f_globals.items()]
        done: set[int] = set()
        for name, thing in named:
            if isinstance(thing, OPAQUE) or id(thing) in done or name.startswith("__"):
                continue
            done.add(id(thing))
            self.note(name, thing)
            for part in parts(thing)[:MOST_NEIGHBOURS]:
                if not isinstance(part, OPAQUE) and id(part) not in done and may_be_rows(part):
                    done.add(id(part))
                    self.note(name, part)

    def note(self, name: str, thing: object) -> None:
        is_table = name in self.tables
        if self.is_as_before(thing, is_table):
            return
        shapes = rows, table = grid(thing), entries(thing, is_table)
        if shapes in ((None, None), self.seen.get(id(thing), (None, None))[1]):
            return
        self.seen[id(thing)] = (thing, shapes)
        if table:
            self.tables.add(name)
        self.latest = (name, thing)
        record = {"id": id(thing), "name": name, "line": self.line, "depth": self.depth}
        self.write({**record, "rows": rows, "entries": table})
        self.records += 1
        if self.records == MOST_RECORDS:
            os._exit(0)

    def is_as_before(self, thing: object, is_table: bool) -> bool:
        """Most looks find no change, and marshal sees that far sooner than a walk in Python."""
        before = self.snapshots.pop(id(thing), None)
        if not isinstance(thing, (list, tuple)) or len(thing) > MOST_CELLS:
            return False
        # Of a NumPy array of objects, marshal sees only the addresses.
        if "numpy" in sys.modules:
            return False
        try:
            self.snapshots[id(thing)] = (marshal.dumps(thing), is_table)
        except ValueError:  # It holds objects of the solution's own.
            return False
        return self.snapshots[id(thing)] == before

    def write(self, record: object) -> None:
        os.write(self.out, json.dumps(record, separators=(",", ":")).encode() + b"\n")


def may_be_rows(thing: object) -> bool:
    """A quick test that spares a look into each row of a board of numbers."""
    if isinstance(thing, SEQUENCES):
        return len(thing) >= 16 or (len(thing) >= 4 and isinstance(thing[0], SEQUENCES))
    return isinstance(thing, dict)


def main() -> None:
    _, source, out = sys.argv
    with open(source, "rb") as file:
        code = compile(file.read(), source, "exec")
    tracer = Tracer(source, out)
    solution = types.ModuleType("__main__")
    solution.__file__ = source
    sys.modules["tracer"] = sys.modules["__main__"]
    sys.modules["__main__"], sys.argv = solution, [source]
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    try:
        exec(code, vars(solution))
    except SystemExit:
        pass
    sys.settrace(None)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    tracer.write(None)


main()
