"""What termhost costs to start, to keep and to wait on."""

import time

import processes
import speed
from report import Figure, number, ratio
from rig import BARE, Rig, command, median

IDLE_TERMINALS = 20
WATCH_SECONDS = 5


def start(rig: Rig) -> list[Figure]:
    def first_tool_list() -> float:
        began = time.perf_counter()
        with rig.start() as host:
            host.answer(host.ask("tools/list", {}))
            return time.perf_counter() - began

    bare = speed.measure(rig, BARE, speed.opening)
    name = "Start to first tool list, against a bare PTY's open"
    return [ratio(name, median(first_tool_list), bare, 10)]


def idle(rig: Rig) -> list[Figure]:
    with rig.start() as host:
        # The first terminal also pays for what all of them share.
        command(host, host.open())
        with_one = processes.private_megabytes(processes.without_shells(host.process.pid))
        for _ in range(IDLE_TERMINALS):
            command(host, host.open())
        time.sleep(2)
        own = processes.without_shells(host.process.pid)
        before = processes.context_switches(own)
        time.sleep(WATCH_SECONDS)
        after = processes.context_switches(own)
        with_all = processes.private_megabytes(own)
    wakeups = sum(count - before.get(thread, 0) for thread, count in after.items())
    each = (with_all - with_one) / IDLE_TERMINALS
    watched = f"{IDLE_TERMINALS + 1} terminals for {WATCH_SECONDS} s"
    sizes = f"{number(with_one)} MB with 1, {number(with_all)} MB with {IDLE_TERMINALS + 1}"
    return [
        Figure("Wake-ups while idle", wakeups, 0, "", watched),
        Figure("Private memory of an idle terminal", each, 1, " MB", sizes),
    ]


def waiting(rig: Rig) -> list[Figure]:
    with rig.start() as host:
        terminal = host.open()
        command(host, terminal)
        own = processes.without_shells(host.process.pid)
        before = processes.cpu_seconds(own)
        waited = command(host, terminal, f"sleep {2 * WATCH_SECONDS}")
        used = processes.cpu_seconds(own) - before
    basis = f"{number(used * 1000)} ms in {number(waited)} s"
    return [Figure("A waiting call's share of a core", 100 * used / waited, 1, "%", basis)]
