"""Shells on pseudo-terminals, confined to the caller's mode. Needs `terminals`.

`session` is a terminal's id or name, and `max_bytes` bounds the text that comes back.
sdk/wit/terminal.wit describes each option, and _report.py each field.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, TypeVar

from wit_world.imports import terminal as raw

from ._error import calls_host
from ._report import Report as Report
from ._report import read_report

T = TypeVar("T")
# The paths, or the names of variables, that a command asks a person for.
Access = Mapping[Literal["write", "read", "socket", "device", "env"], Iterable[str]]


@calls_host
def open(
    *,
    shell: Literal["shell", "bash", "zsh", "pwsh"] = "shell",
    name: str | None = None,
    cwd: str | None = None,
    env: Mapping[str, str] | None = None,
    writable: Iterable[str] = (),
    rows: int | None = None,
    cols: int | None = None,
) -> Report:
    """Starts a shell and waits for its first prompt. A person must allow `writable` folders."""
    options = raw.OpenOptions()
    options.set_shell(shell)
    _set(options.set_name, name)
    _set(options.set_cwd, cwd)
    _set(options.set_rows, rows)
    _set(options.set_cols, cols)
    for variable, value in (env or {}).items():
        options.add_env(variable, value)
    for folder in [writable] if isinstance(writable, str) else writable:
        options.add_writable(folder)
    return read_report(raw.open(options))


@calls_host
def send(
    session: str,
    text: str | None = None,
    *,
    command: str | None = None,
    access: Access | None = None,
    justification: str | None = None,
    keys: Iterable[str] = (),
    submit: bool | None = None,
    only_if: Literal["prompt", "input", "hidden"] | None = None,
    paste: bool | None = None,
    rows: int | None = None,
    cols: int | None = None,
    wait_for: str | None = None,
    until_done: bool = False,
    timeout_ms: int | None = None,
    max_bytes: int | None = None,
) -> Report:
    """Types, then waits. The text is the output since the last `send` or `read_new`."""
    typed = _input(access, justification)
    _set(typed.set_command, command)
    _set(typed.set_text, text)
    _set(typed.set_submit, submit)
    _set(typed.set_only_if, only_if)
    _set(typed.set_paste, paste)
    _set(typed.set_rows, rows)
    _set(typed.set_cols, cols)
    for key in [keys] if isinstance(keys, str) else keys:
        typed.add_key(key)
    return read_report(raw.send(session, typed, _wait(wait_for, until_done, timeout_ms), max_bytes))


@calls_host
def run(
    command: str,
    *,
    access: Access | None = None,
    justification: str | None = None,
    wait_for: str | None = None,
    until_done: bool = False,
    timeout_ms: int | None = None,
    max_bytes: int | None = None,
) -> Report:
    """Runs a command in the caller's current terminal, which opens on demand.

    If anything holds that, a new one starts from its folder, variables and functions.
    """
    typed = _input(access, justification)
    typed.set_command(command)
    return read_report(raw.run(typed, _wait(wait_for, until_done, timeout_ms), max_bytes))


@calls_host
def current() -> str | None:
    """The id of the current terminal, if there is one."""
    return raw.current()


@calls_host
def read_new(
    session: str,
    *,
    wait_for: str | None = None,
    until_done: bool = False,
    timeout_ms: int | None = None,
    max_bytes: int | None = None,
) -> Report:
    """Returns the new output, with what jobs printed. It waits only if told how."""
    return read_report(raw.read_new(session, _wait(wait_for, until_done, timeout_ms), max_bytes))


@calls_host
def read_history(
    session: str,
    *,
    offset: int | None = None,
    from_line: int | None = None,
    count: int | None = None,
    search: str | None = None,
    command_id: int | None = None,
    max_bytes: int | None = None,
) -> Report:
    """Returns a page of the commands and their output, or the matches of a search."""
    page = _page(offset, from_line, count, search)
    _set(page.set_command, command_id)
    return read_report(raw.read_history(session, page, max_bytes))


@calls_host
def read_commands(
    session: str,
    *,
    offset: int | None = None,
    from_id: int | None = None,
    count: int | None = None,
    search: str | None = None,
) -> Report:
    """Returns a page of the command log, in `commands`."""
    return read_report(raw.read_commands(session, _page(offset, from_id, count, search)))


@calls_host
def read_screen(session: str, *, max_bytes: int | None = None) -> Report:
    """Returns the screen, as a person would see it."""
    return read_report(raw.read_screen(session, max_bytes))


@calls_host
def signal(
    session: str, name: Literal["SIGINT", "SIGTERM", "SIGKILL", "SIGTSTP", "SIGHUP"]
) -> Report:
    """Signals the foreground process group, and waits briefly for the effect."""
    return read_report(raw.signal(session, name))


@calls_host
def list_all(*, timeout_ms: int | None = None) -> list[Report]:
    """Reports on every terminal. With `timeout_ms`, it first waits for one to change."""
    return [read_report(each) for each in raw.list(timeout_ms)]


@calls_host
def close(session: str) -> str:
    """Ends the shell and everything it started. Returns the terminal's id once all are gone."""
    return raw.close(session)


@calls_host
def handover(
    session: str, reason: str, *, secret: bool = False, timeout_ms: int | None = None
) -> tuple[bool, Report]:
    """Shows a person `reason`, waits for them to hand the terminal back, and tells if they did.

    `secret` starts secret input, which only they can end. Needs a host with `--person`.
    """
    report = read_report(raw.handover(session, reason, secret, timeout_ms))
    return report.returned, report


def _set(setter: Callable[[T], None], value: T | None) -> None:
    if value is not None:
        setter(value)


def _page(offset: int | None, first: int | None, count: int | None, search: str | None) -> raw.Page:
    page = raw.Page()
    _set(page.set_offset, offset)
    _set(page.set_from_line, first)
    _set(page.set_count, count)
    _set(page.set_search, search)
    return page


def _input(access: Access | None, justification: str | None) -> raw.Input:
    typed = raw.Input()
    _set(typed.set_justification, justification)
    for kind, values in (access or {}).items():
        for value in [values] if isinstance(values, str) else values:
            typed.add_access(kind, value)
    return typed


def _wait(pattern: str | None, until_done: bool, timeout_ms: int | None) -> raw.Wait | None:
    if pattern is None and not until_done and timeout_ms is None:
        return None
    wait = raw.Wait()
    wait.set_until_done(until_done)
    _set(wait.set_pattern, pattern)
    _set(wait.set_timeout_ms, timeout_ms)
    return wait
