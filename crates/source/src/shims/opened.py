"""Runs a solution, and leads the files that it opens to its working folder: opened.py SOURCE.

`source::opened` describes the files. Every run pays for what this imports, so `typing` is left out.
"""

import builtins
import io
import os
import stat
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

OWN = os.path.join(os.getcwd(), ".puzzles-")
real_open, real_stat = open, os.stat
written: "list[str]" = []


def is_importing() -> bool:
    """A library may read its own data as it is imported."""
    frame = sys._getframe()
    while frame.f_back is not None and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame.f_back is not None


def is_folder(path: str) -> bool:
    try:
        return stat.S_ISDIR(real_stat(path).st_mode)
    except OSError:
        return False


def place(file: object, use: str) -> object:
    """`use` is `r` or `w`, or empty for a mere look at whether the file is there."""
    if not isinstance(file, (str, bytes, os.PathLike)):
        return file
    path = os.fsdecode(file)
    if path == "/dev/stdin":
        return OWN + "stdin"
    is_device = path.startswith(("/dev/", "/proc/", "/sys/")) or path == os.devnull
    # A traceback reads the sources that it quotes.
    if is_device or path.startswith(OWN) or path.endswith(".py") or is_importing():
        return file
    if not use and is_folder(path):
        return file
    if use and path not in written:
        with real_open(OWN + "log", "ab") as log:
            log.write(f"{use} {path}\n".encode(errors="replace"))
        if use == "w":
            written.append(path)
    return f"{OWN}written-{written.index(path)}" if path in written else OWN + "input"


class Redirected:
    """A function that takes a path first. Like a built-in one, it never becomes a method."""

    def __init__(self, function: "Callable[..., object]", use: "Callable[[object], str]") -> None:
        self.function, self.use = function, use

    def __call__(self, *arguments: object, **options: object) -> object:
        if not arguments:
            arguments = (options.pop("file" if "file" in options else "path"),)
        file, *rest = arguments
        mode = rest[0] if rest else options.get("flags", options.get("mode", "r"))
        return self.function(place(file, self.use(mode)), *rest, **options)


def use_of(mode: object) -> str:
    if isinstance(mode, int):
        return "w" if mode & (os.O_WRONLY | os.O_CREAT) else "r"
    return "r" if set(str(mode)).isdisjoint("wax") else "w"


def redirect() -> None:
    for module, name in (builtins, "open"), (io, "open"), (os, "open"):
        setattr(module, name, Redirected(getattr(module, name), use_of))
    for module, name in (os.path, "exists"), (os.path, "isfile"), (os, "stat"), (os, "access"):
        setattr(module, name, Redirected(getattr(module, name), lambda _: ""))
    # The learner's folder may not exist here, and every path leads to the same place anyway.
    os.chdir = lambda path: None


def main() -> None:
    del sys.argv[0]
    with open(sys.argv[0], "rb") as file:
        source = file.read()
    solution = type(sys)("__main__")
    solution.__file__ = os.path.abspath(sys.argv[0])
    sys.modules["puzzles_opened"], sys.modules["__main__"] = sys.modules["__main__"], solution
    redirect()
    try:
        exec(compile(source, sys.argv[0], "exec"), vars(solution))
    except Exception as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        sys.exit(1)


main()
