"""The same workloads in termhost and in its peers."""

import math
import sys
import time
from collections.abc import Callable

from client import PATIENCE_SECONDS, Client
from report import Figure, number, print_table, ratio
from rig import BARE, TERMHOST, Rig, command, median, repl_line, seconds


def opening(_: Rig, client: Client, pause: float = 0) -> float:
    def sample() -> float:
        time.sleep(pause)
        return open_and_close(client)[0]

    return median(sample, budget=1)


def opening_after_thought(rig: Rig, client: Client) -> float:
    """No model answers this fast, so an agent always leaves such a pause."""
    return opening(rig, client, pause=0.03)


def closing(_: Rig, client: Client) -> float:
    return median(lambda: open_and_close(client)[1], budget=1)


def open_and_close(client: Client) -> tuple[float, float]:
    opened: list[str] = []
    to_open = seconds(lambda: opened.append(client.open()))
    return to_open, seconds(lambda: client.call("close", sessionId=opened[0]))


def commands(_: Rig, client: Client, before: str = "") -> float:
    terminal = client.open()
    command(client, terminal)
    return median(lambda: command(client, terminal, before))


def repl_lines(_: Rig, client: Client) -> float:
    terminal = client.open()
    client.send(terminal, f"'{sys.executable}' -ic 'print(6 * 7)'", "42", repl=True)
    return median(lambda: repl_line(client, terminal))


def plain_output(rig: Rig, client: Client) -> float:
    return commands(rig, client, rig.flood(40))


def coloured_output(rig: Rig, client: Client) -> float:
    return commands(rig, client, rig.flood(40, colour=True))


Workload = Callable[[Rig, Client], float]

# With the most that termhost may take, as a multiple of a peer's time.
WORKLOADS: dict[str, tuple[Workload, dict[str, float]]] = {
    "Open": (opening_after_thought, {"tmux": 1}),
    "Open, straight after a close": (opening, {BARE: 5}),
    "A command": (commands, {BARE: 5, "tmux": 1}),
    "A line in a Python REPL": (repl_lines, {"tmux": 2}),
    "40 MB of plain output": (plain_output, {BARE: 1.1}),
    "40 MB of coloured output": (coloured_output, {BARE: 1.1}),
    "Close": (closing, {BARE: 30}),
}


def compare(rig: Rig, peers: list[str]) -> list[Figure]:
    """Prints everyone's times, and returns termhost's against its targets."""
    names = [BARE, TERMHOST, *peers]
    figures, rows = [], []
    for title, (workload, limits) in WORKLOADS.items():
        times = {name: measure(rig, name, workload) for name in names}
        for peer in filter(times.__contains__, limits):
            figures.append(
                ratio(f"{title}, against {peer}", times[TERMHOST], times[peer], limits[peer])
            )
        rows.append([title, *map(milliseconds, times.values())])
    print_table(["Median, ms", *names], rows)
    return figures


def measure(rig: Rig, name: str, workload: Workload) -> float:
    with rig.start(name) as client:
        try:
            return workload(rig, client)
        except TimeoutError:
            if name == BARE:
                raise
            return math.inf


def milliseconds(span: float) -> str:
    return f"over {PATIENCE_SECONDS * 1000:,}" if math.isinf(span) else number(span * 1000)
