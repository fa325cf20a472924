"""Why a call failed."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from componentize_py_types import Err

P = ParamSpec("P")
R = TypeVar("R")


class Error(Exception):
    """A refused or failed call. An agent reads it as `code: message`.

    `code` is in snake case, such as `invalid_argument`. `message` names the cause and the way out.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.message = message


def calls_host(function: Callable[P, R]) -> Callable[P, R]:
    """Makes a function raise the host's failures as `Error`."""

    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return function(*args, **kwargs)
        except Err as failure:
            raise Error(failure.value.code, failure.value.message) from None

    return wrapper
