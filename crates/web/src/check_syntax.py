"""Does what `python -m py_compile SOURCE` does, whose imports take far longer in a browser."""

import sys
import traceback

try:
    with open(sys.argv[1], "rb") as file:
        compile(file.read(), sys.argv[1], "exec")
except SyntaxError as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
