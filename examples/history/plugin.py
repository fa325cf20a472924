"""Tells an agent why some lines are as they are. It may run `git log`, and nothing else."""

import shlex
from typing import Annotated

from termhost import MAIN, Error, Output, host, terminal, tool

Line = Annotated[int, {"minimum": 1}]


@tool(title="Show the history of some lines", read_only=True)
def history_lines(
    path: Annotated[str, "From the workspace.", MAIN], first: Line, last: Line
) -> Output:
    """List the latest commits that changed these lines of a file, newest first."""
    options = ["--no-patch", "--max-count=20", f"--date={host.setting('dates')}"]
    words = ["git", "log", *options, "--format=%h|%ad|%s", f"-L{first},{last}:{path}"]
    report = terminal.run(shlex.join(words), until_done=True)
    if report.exit_code != 0:
        raise Error("invalid_argument", report.text.strip())
    rows = [line.split("|", 2) for line in report.text.splitlines() if line.count("|") >= 2]
    commits = [{"id": commit, "date": date, "subject": subject} for commit, date, subject in rows]
    return Output("\n".join(" ".join(row) for row in rows), {"commits": commits})
