"""Runs a project's tests for an agent, and shows it the failures without the passes."""

from typing import Annotated

import failures
from termhost import MAIN, Output, host, terminal, tool

LOG_BYTES = 2 << 20
MAX_FAILURES = 20
DETAIL_LINES = 40


@tool(title="Run tests")
def run_tests(
    command: Annotated[
        str | None, "Such as `pytest -k login`. The user has set a default.", MAIN
    ] = None,
    cwd: Annotated[str | None, "The folder to run it in, from the workspace."] = None,
    timeout_ms: Annotated[
        int, "When to end a run that has not finished.", {"minimum": 1, "maximum": 3_600_000}
    ] = 600_000,
) -> Output:
    """Run the tests and return only the failures, each with its cause.

    Understands pytest, unittest and cargo test. For another runner, or when the tests do not
    start, it returns the end of the output.
    """
    session = terminal.open(cwd=cwd).id
    command = command or host.settings()["command"]
    report = terminal.send(
        session, command, until_done=True, timeout_ms=timeout_ms, max_bytes=LOG_BYTES
    )
    lines = report.text.rstrip().splitlines()
    passed = report.exit_code == 0
    found = [] if passed else failures.find(lines)

    parts = [_verdict(report), *failures.totals(lines)]
    parts += [f"\n{each.name}\n{_shorten(each.detail)}" for each in found[:MAX_FAILURES]]
    if len(found) > MAX_FAILURES:
        parts.append(f"\nAnd {len(found) - MAX_FAILURES} more failures.")
    if not passed and (not found or report.state != "prompt"):
        parts += ["\nThe output ends:", *lines[-DETAIL_LINES:]]
    if not passed and report.omitted_bytes:
        parts.append("\nThe output was too long to search in full.")
    fields = {"passed": passed, "failures": [each.name for each in found]}
    return Output("\n".join(parts), fields)


def _verdict(report: terminal.Report) -> str:
    if report.state == "input":
        return "The tests waited for input, and were ended."
    if report.state == "running":
        return "The tests ran out of time, and were ended."
    if report.state == "exited":
        return "The command ended the shell."
    if report.exit_code == 0:
        return "The tests passed."
    return f"The tests failed, with exit code {report.exit_code}."


def _shorten(detail: list[str]) -> str:
    """Keeps both ends, since one says which test it is and the other why it failed."""
    if len(detail) > DETAIL_LINES:
        half = DETAIL_LINES // 2
        detail = [*detail[:half], f"[{len(detail) - 2 * half} lines]", *detail[-half:]]
    return "\n".join(detail)
