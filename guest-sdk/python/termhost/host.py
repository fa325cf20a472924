"""Facts about the current call, the user's settings and the host's log."""

import json
from typing import Any, Literal

from wit_world.imports import environment
from wit_world.imports import host as raw

from ._error import calls_host


def max_result_bytes() -> int:
    """The cap: the most text that any result may carry."""
    return raw.max_result_bytes()


def budget_bytes() -> int:
    """The most text that this call's result may carry. A tool's argument `maxBytes` sets it."""
    return raw.budget_bytes()


def budget_lines() -> int | None:
    """The most lines that this call's result may carry, if there is a limit."""
    return raw.budget_lines()


def mode() -> str:
    """What the caller may write to: `read-only`, `workspace-write` or `danger-full-access`."""
    return raw.mode()


def workspace() -> str:
    """The absolute path of the folder that the caller works in."""
    return raw.workspace()


def elapsed_ms() -> int:
    """The time since the call began."""
    return raw.elapsed_ms()


@calls_host
def setting(name: str) -> Any:
    """The user's value or the default, or `None`. A name that the manifest lacks is an error."""
    return json.loads(raw.setting(name))


class _Settings(dict[str, Any]):
    """Names a misspelt key, which `get` would take for a setting with no value."""

    def __missing__(self, name: str) -> Any:
        setting(name)
        raise KeyError(name)

    def get(self, name: str, default: Any = None) -> Any:
        value = setting(name)
        return default if value is None else value


def settings() -> dict[str, Any]:
    """The manifest's settings, with the user's values. One with no value is left out."""
    return _Settings(json.loads(raw.settings()))


@calls_host
def variable(name: str) -> str | None:
    """An environment variable that the `environment` capability lists, if it is set."""
    return environment.get(name)


def log(level: Literal["error", "warn", "info", "debug"], message: str) -> None:
    """Writes to the host's log, as `print` does."""
    raw.log(level, message)
