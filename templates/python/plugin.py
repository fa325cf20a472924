"""A termhost plugin. The modules in sdk/python/termhost show what it can call."""

from typing import Annotated

from termhost import MAIN, Output, terminal, tool


@tool
def new_plugin_run(command: Annotated[str, "The command line.", MAIN]) -> Output:
    """Run a command in a new terminal, and return its output and exit code."""
    # This returns once the command has finished, asks for input as a debugger does, or goes idle.
    report = terminal.run(command, timeout_ms=600_000)
    text = report.text
    if report.wait_reason == "inferred_idle":
        # It may be waiting for a daemon.
        report = terminal.read_new(report.id, until_done=True)
        text += report.text
    if report.exit_code is None:
        status = f"The command did not finish (state: {report.state}), and was ended."
        return Output(f"{text.rstrip()}\n{status}")
    return Output(f"{text.rstrip()}\nexit code: {report.exit_code}", {"exitCode": report.exit_code})
