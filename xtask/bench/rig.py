"""The scratch workspace, the servers that run in it, and the clock."""

import itertools
import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

from client import Client

HERE = Path(__file__).absolute().parent
BARE, TERMHOST, DSH = "bare PTY", "termhost", "DSH"


class Rig:
    def __init__(self, binary: Path, scratch: Path) -> None:
        self.binary = binary
        self.workspace = scratch / "workspace"
        folders = {name: scratch / name.lower() for name in ("HOME", "TERMHOST_HOME", "TMPDIR")}
        for folder in (self.workspace, *folders.values()):
            folder.mkdir()
        self.env = {name: str(folder) for name, folder in folders.items()}
        self.env |= {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "TERM": "xterm-256color"}
        # The newer REPL redraws its prompt, which would end a bare PTY's wait early.
        self.env["PYTHON_BASIC_REPL"] = "1"
        self.env["SHELL"] = "/bin/bash"
        self.profile = folders["HOME"] / ".bash_profile"

    def start(self, name: str = TERMHOST, *flags: str) -> Client:
        termhost = [str(self.binary), "mcp", "--fields"]
        others = {TERMHOST: termhost, DSH: ["node", str(HERE / "dsh.mjs")]}
        argv = others.get(name, [sys.executable, str(HERE / "peers.py"), name])
        return Client([*argv, *flags], self.workspace, self.env)

    def flood(self, megabytes: int, *, colour: bool = False) -> str:
        """A command that prints a build log of this size."""
        log = self.workspace / f"{'colour' if colour else 'plain'}-{megabytes}.log"
        if not log.exists():
            verb = "\x1b[1;32mBuilding\x1b[0m" if colour else "Building"
            lines = (
                f"    {verb} module {n} of 999: src/some/deep/folder/m{n}.c\n" for n in range(999)
            )
            page, size = "".join(lines), megabytes * 1_000_000
            log.write_text(page * round(size / len(page)))
        return f"cat {log.name}"


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def median(sample: Callable[[], float], budget: float = 3) -> float:
    """The median of the samples that begin within `budget` seconds, 500 at most."""
    deadline = time.monotonic() + budget
    samples = [sample()]
    while len(samples) < 500 and time.monotonic() < deadline:
        samples.append(sample())
    return statistics.median(samples)


_numbers = itertools.count(1_000_000)


def command(client: Client, terminal: str, before: str = "") -> float:
    """Times an `echo` of a new number, so that old output cannot pass for the answer."""
    number = str(next(_numbers))
    text = f"{before}; echo {number}" if before else f"echo {number}"
    return seconds(lambda: client.send(terminal, text, number))


def repl_line(client: Client, terminal: str) -> float:
    number = next(_numbers)
    return seconds(lambda: client.send(terminal, f"{number - 1} + 1", str(number), repl=True))
