"""Runs a program, and looks at its variables after each line that may change a board."""

from __future__ import annotations

import dis
import sys
import threading
import types
from typing import Any, Callable, Optional

from records import Recorder

FILE = "<program>"
MOST_WORK = 12_000_000
MOST_RECORDS = 20_000
MOST_IDLE_LOOKS = 500
WRITES = ("STORE_SUBSCR", "STORE_ATTR", "STORE_SLICE", "DELETE_SUBSCR", "LIST_APPEND", "MAP_ADD")

Hook = Optional[Callable[[types.FrameType, str, Any], Any]]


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
    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.writing: dict[types.CodeType, set[int]] = {}
        # How often each line has changed nothing since the last record.
        self.idle: dict[int, int] = {}
        self.may_have_changed = self.has_ended = False

    def on_call(self, frame: types.FrameType, _event: str, _value: object) -> Hook:
        code = frame.f_code
        self.recorder.work += 2
        # A comprehension is part of the line that holds it.
        if code.co_filename != FILE or code.co_name.endswith(("comp>", "genexpr>")):
            return None
        if code not in self.writing:
            self.writing[code] = writing_lines(code)
        self.recorder.depth += 1
        return self.on_step

    def on_step(self, frame: types.FrameType, event: str, _value: object) -> Hook:
        recorder = self.recorder
        recorder.work += 2
        if self.has_ended or recorder.work > MOST_WORK or recorder.records >= MOST_RECORDS:
            self.end("cut")
            return None
        if self.may_have_changed:
            self.look(frame)
        if event == "line":
            recorder.line = frame.f_lineno
            self.may_have_changed = recorder.line in self.writing[frame.f_code]
        elif event == "return":
            recorder.depth -= 1
            caller = frame.f_back
            if caller and caller.f_code.co_filename == FILE:
                recorder.line = caller.f_lineno
                self.may_have_changed = recorder.line in self.writing.get(caller.f_code, ())
        return self.on_step

    def look(self, frame: types.FrameType) -> None:
        """A line that only fills some big list is passed over, until a board changes."""
        line, records = self.recorder.line, self.recorder.records
        self.idle[line] = self.idle.get(line, 0) + 1
        if self.idle[line] <= MOST_IDLE_LOOKS:
            self.recorder.look(frame)
        if self.recorder.records > records:
            self.idle.clear()

    def end(self, how: str | None) -> None:
        sys.settrace(None)
        if not self.has_ended:
            self.has_ended = True
            self.recorder.write(how)


def finish(tracer: Tracer) -> None:
    # Python drops a tracer that fails, as it does where the stack runs out.
    was_dropped = sys.gettrace() is None
    sys.settrace(None)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    tracer.end("cut" if was_dropped else None)


def main(source: str, mark: str) -> None:
    code = compile(source, FILE, "exec", dont_inherit=True)
    tracer, program = Tracer(Recorder(mark)), types.ModuleType("__main__")
    program.__file__ = sys.argv[0]
    own, sys.modules["__main__"] = sys.modules["__main__"], program
    threading.settrace(tracer.on_call)
    sys.settrace(tracer.on_call)
    try:
        exec(code, vars(program))
    except SystemExit:
        finish(tracer)
        raise
    else:
        finish(tracer)
    finally:
        sys.settrace(None)
        sys.modules["__main__"] = own
