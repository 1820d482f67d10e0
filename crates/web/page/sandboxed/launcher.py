"""Runs a script as the `python` command would, inside an interpreter that is already up.

The worker puts all memory back after each run, so nothing here cleans up after itself.
"""

from __future__ import annotations

import atexit
import contextlib
import gc
import importlib
import os
import sys
import traceback
import types

# Importing from Pyodide's archive compiles the module, which would cost each run more than a case.
COMMON = "array bisect copy dataclasses dis heapq json math pprint queue threading typing"


def prepare() -> None:
    """Called once, before the memory is copied."""
    for name in COMMON.split():
        importlib.import_module(name)
    # Whatever a program stored in JavaScript would outlast its run.
    for name in list(sys.modules):
        if name.partition(".")[0] in ("js", "pyodide_js"):
            del sys.modules[name]
    sys.meta_path[:] = [one for one in sys.meta_path if type(one).__name__ != "JsFinder"]
    sys.dont_write_bytecode = True
    gc.collect()
    gc.freeze()


def execute(script: str, main: types.ModuleType) -> int:
    try:
        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec", dont_inherit=True)
        exec(code, vars(main))
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        below_this_frame = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(error.with_traceback(below_this_frame))
        return 1
    return 0


def launch(arguments: list[str]) -> None:
    """Ends by `os._exit`, which is how the worker learns the status."""
    sys.argv = arguments
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)  # type: ignore[misc]
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)  # type: ignore[misc]
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", closefd=False)  # type: ignore[misc]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]

    status = execute(sys.argv[0], main)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    # This closes the files that the program left open.
    vars(sys.modules["__main__"]).clear()
    os._exit(status)
