"""Write termhost plugins in Python. A tool is a typed function with a docstring: see `tool`."""

from . import files, host, http, person, store, terminal
from ._error import Error
from ._schema import MAIN
from ._tools import Output, tool

__all__ = [
    "MAIN",
    "Error",
    "Output",
    "files",
    "host",
    "http",
    "person",
    "store",
    "terminal",
    "tool",
]
