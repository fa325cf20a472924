"""termhost with many terminals, with a large state, beside a flood, and as its work grows."""

import os
import subprocess
import time

import processes
import speed
from client import Client
from report import Figure, number, ratio
from rig import BARE, TERMHOST, Rig, command, median, seconds

OWNERS = 10


def profile(rig: Rig) -> list[Figure]:
    """Opening a terminal, after the first, for a user whose profile defines many functions."""
    body = 'local at=$1; for it in "$@"; do case $it in -*) echo "$at" ;; *) at=$it ;; esac; done'
    rig.profile.write_text("".join(f"f{n}() {{ {body}; }}\n" for n in range(200)))
    with rig.start() as host:
        host.send(host.open(), "f199 last -x", "last")
        ours = speed.opening(rig, host)
    rig.profile.unlink()
    least = speed.measure(rig, BARE, speed.opening)
    return [ratio("Open with a profile of 200 functions, against a bare PTY", ours, least, 5)]


def state(rig: Rig) -> list[Figure]:
    """Commands that name no terminal, in a shell whose state is worth saving."""
    define = 'for n in {1..500}; do eval "f$n() { echo $n; }; a$n=$n; export b$n=$n"; done'

    def run(host: Client, text: str) -> float:
        return median(lambda: seconds(lambda: host.call("send", command=text)))

    with rig.start(BARE) as bare:
        terminal = bare.open()
        command(bare, terminal, define)
        least = median(lambda: command(bare, terminal))
    with rig.start() as host:
        host.call("send", command=define)
        plain, changing = run(host, "echo hello"), run(host, "cd .")
    name = "A command with 500 functions and 1,000 variables, against a bare PTY"
    times = [number(it * 1000) for it in (plain, least, changing)]
    basis = "{} ms against {} ms; {} ms if it may change them".format(*times)
    return [Figure(name, plain / least, 5, "x", basis)]


def crowd(rig: Rig) -> list[Figure]:
    def lifetime(count: int) -> float:
        with rig.start(TERMHOST, "--multi-agent") as host:
            use_at_once(rig, host, OWNERS)
            return median(lambda: seconds(lambda: use_at_once(rig, host, count)))

    name = f"200 terminals at once over {OWNERS} owners, against 20"
    return [ratio(name, lifetime(200), lifetime(20), 10)]


def use_at_once(rig: Rig, host: Client, count: int) -> None:
    """Opens all terminals, runs a command in all, and closes all. A wrong answer is an error."""
    access = {"workspace": str(rig.workspace), "mode": "workspace-write"}
    callers = [{"termhost/caller": {"owner": f"o{n % OWNERS}", **access}} for n in range(count)]
    opens = [host.begin("open", caller) for caller in callers]
    terminals = list(zip(callers, (host.answer(each)["sessionId"] for each in opens), strict=True))
    sends = {
        name: host.begin("send", caller, sessionId=name, text=f"echo {name}")
        for caller, name in terminals
    }
    for name, request in sends.items():
        if (output := host.answer(request)["viewport"].strip()) != name:
            raise RuntimeError(f"`echo {name}` gave {output!r}")
    for request in [host.begin("close", caller, sessionId=name) for caller, name in terminals]:
        host.answer(request)


def flood(rig: Rig) -> list[Figure]:
    endless = f"while {rig.flood(40)}; do :; done"

    def command_beside(flooded: Client, host: Client) -> float:
        terminal = host.open()
        hint = {"bench/expect": {"last_line": "", "repl": False}}
        flooded.begin("send", hint, sessionId=flooded.open(), text=endless)
        command(host, terminal, "sleep 0.5")
        return median(lambda: command(host, terminal))

    with rig.start() as host:
        inside = command_beside(host, host)
    with rig.start(BARE) as bare, rig.start() as host:
        outside = command_beside(bare, host)
    return [ratio("A command beside a flood in termhost, against one outside", inside, outside, 3)]


def growth(rig: Rig) -> list[Figure]:
    def output(megabytes: int) -> float:
        with rig.start() as host:
            return speed.commands(rig, host, rig.flood(megabytes))

    def search(megabytes: int) -> float:
        with rig.start() as host:
            terminal = host.open()
            command(host, terminal, rig.flood(megabytes))
            absent = {"sessionId": terminal, "search": r"error \d+"}
            return median(lambda: seconds(lambda: host.call("read", None, **absent)))

    return [
        ratio("40 MB of output, against 4 MB", output(40), output(4), 10),
        ratio("A search of 40 MB of history, against 4 MB", search(40), search(4), 10),
    ]


def memory(rig: Rig) -> list[Figure]:
    with rig.start() as host:
        terminal = host.open()
        own = processes.without_shells(host.process.pid)
        peaks = []
        for _ in range(25):
            command(host, terminal, rig.flood(40))
            peaks.append(processes.peak_megabytes(own))
    early, late = peaks[4], peaks[-1]
    basis = f"{number(late)} MB against {number(early)} MB"
    return [
        Figure("Peak memory after 1 GB of output, against 200 MB", late / early, 1.1, "x", basis)
    ]


def screens(rig: Rig) -> list[Figure]:
    with rig.start() as host:
        command(host, host.open())
        own = [processes.PROC / str(host.process.pid)]
        before = processes.private_megabytes(own)
        terminals = [host.call("open", rows=500, cols=1000)["sessionId"] for _ in range(31)]
        for terminal in terminals:
            command(host, terminal, "yes $(printf %0999d 0) | head -n 600")
            host.call("read", sessionId=terminal, view="screen")
        peak = processes.private_megabytes(own)
        for terminal in terminals:
            host.call("close", sessionId=terminal)
        time.sleep(0.5)
        held = processes.private_megabytes(own) - before
    return [
        Figure(
            "Memory held after 31 large screens close",
            held,
            30,
            " MB",
            f"{number(peak)} MB with them",
        )
    ]


def interpreters(rig: Rig) -> list[Figure]:
    def termhost(*words: str) -> None:
        """With the developer's home folder, which a compiler may need."""
        env = rig.env | {"HOME": os.environ["HOME"]} if words[0] == "plugin" else rig.env
        subprocess.run(
            [rig.binary, *words], cwd=rig.workspace, env=env, check=True, capture_output=True
        )

    def call(language: str) -> Figure:
        for words in (
            ("new", language, "--lang", language),
            ("build", language),
            ("add", language, "-y"),
        ):
            termhost("plugin", *words)
        ours = median(lambda: seconds(lambda: termhost("call", f"{language}_run", "true")))
        termhost("plugin", "remove", language)
        built_in = median(
            lambda: seconds(lambda: termhost("call", "terminal_send", "--command", "true"))
        )
        return ratio(
            f"`termhost call` with a {language} plugin, against the built-in", ours, built_in, 2
        )

    return [call("python"), call("javascript")]
