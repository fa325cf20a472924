"""Values that last between calls, for all callers and workspaces. Needs `store`."""

from wit_world.imports import store as raw

from ._error import calls_host


@calls_host
def get(key: str) -> str | None:
    """Returns the value of `key`, if it has one."""
    return raw.get(key)


@calls_host
def keys() -> list[str]:
    """Returns every key, in order."""
    return raw.keys()


@calls_host
def set(key: str, value: str) -> None:
    """Gives `key` a value."""
    raw.set(key, value)


@calls_host
def remove(key: str) -> None:
    """Removes `key`, if it is there."""
    raw.remove(key)


@calls_host
def swap(key: str, expected: str | None, value: str | None) -> bool:
    """Sets or removes `key` only if its value is still `expected`, and tells whether it was."""
    return raw.swap(key, expected, value)
