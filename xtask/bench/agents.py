"""The four tools that the cost benchmark compares, each as a careful agent would use it."""

import os
import shlex
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

from rig import DSH, Rig

CUT_CHARACTERS = 30_000
ENTER = "\r"
KEYS = {"Down": "\x1b[B", "Enter": ENTER}


class Agent:
    """Keeps what each call gave the model, and how long the calls took."""

    def __init__(self, rig: Rig, stack: ExitStack) -> None:
        self.rig, self.stack = rig, stack
        self.results: list[str] = []
        self.seconds = 0.0

    def run(self, command: str) -> str:
        """Runs a command to its end, and learns whether it failed."""
        raise NotImplementedError

    def start(self, command: str, prompt: str) -> str:
        """Starts a program that asks questions, and waits for the first."""
        raise NotImplementedError

    def answer(self, prompt: str, text: str = "", keys: tuple[str, ...] = ()) -> str:
        """Types a line or presses keys, and waits for the next question."""
        raise NotImplementedError

    def forget(self) -> None:
        """What came before was only the job's set-up."""
        self.results, self.seconds = [], 0.0

    def record(self, call: Callable[[], str]) -> str:
        began = time.perf_counter()
        self.results.append(call())
        self.seconds += time.perf_counter() - began
        return self.results[-1]


class Bash(Agent):
    """A new shell for each call, with no terminal."""

    def run(self, command: str) -> str:
        return self.record(lambda: self.execute(command))

    def execute(self, command: str) -> str:
        shell = subprocess.Popen(
            ["bash", "-c", command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self.rig.workspace,
            env=self.rig.env,
            text=True,
            start_new_session=True,
        )
        text, half = shell.communicate(timeout=60)[0].rstrip(), CUT_CHARACTERS // 2
        if "nohup" in command:
            self.stack.callback(end_group, shell.pid)
        if (cut := len(text) - CUT_CHARACTERS) > 0:
            text = f"{text[:half]}\n[{cut} characters cut]\n{text[-half:]}"
        return f"Exit code {shell.returncode}\n{text}" if shell.returncode else text


class Tmux(Agent):
    """One call types, waits, and shows the screen from the command or the answer down."""

    def __init__(self, rig: Rig, stack: ExitStack) -> None:
        super().__init__(rig, stack)
        self._shell = Bash(rig, stack)
        self.tmux = f"tmux -S ../tmux-{time.monotonic_ns()} -f {os.devnull}"
        session = "new-session -d -x 160 -y 40 \"PS1='$ ' bash --noprofile --norc\""
        self._shell.execute(f"{self.tmux} set -g history-limit 50000 \\; {session}")
        stack.callback(self._shell.execute, f"{self.tmux} kill-server")
        self._shell.execute(self._wait_for("^[$]"))

    def shell(self, command: str) -> str:
        return self.record(lambda: self._shell.execute(command))

    def run(self, command: str) -> str:
        return self.start(f'{command}; echo "exit $?"', "^exit [0-9]")

    def start(self, command: str, prompt: str) -> str:
        return self._type(f"-l {shlex.quote(f'clear -x; {command}{ENTER}')}", prompt, "cat")

    def answer(self, prompt: str, text: str = "", keys: tuple[str, ...] = ()) -> str:
        if keys:
            return self._type(shlex.join(keys), prompt, "cat")
        from_its_echo = f"tac | sed {shlex.quote(f'/ {text}$/q')} | tac"
        return self._type(f"-l {shlex.quote(text + ENTER)}", prompt, from_its_echo)

    def _type(self, words: str, prompt: str, view: str) -> str:
        screen = f"{self.tmux} capture-pane -p"
        change = f"before=$({screen}); {self.tmux} send-keys {words}; "
        change += f'while [[ $({screen}) == "$before" ]]; do :; done'
        return self.shell(f"{change}; {self._wait_for(prompt)}; {screen} | {view}")

    def _wait_for(self, prompt: str) -> str:
        last_rows = f"{self.tmux} capture-pane -p | grep . | tail -n 16"
        return f"until {last_rows} | grep -q {shlex.quote(prompt)}; do sleep 0.01; done"


class Served(Agent):
    """One whose tools are an MCP server's."""

    name: str

    def __init__(self, rig: Rig, stack: ExitStack) -> None:
        super().__init__(rig, stack)
        self.client = stack.enter_context(rig.start(self.name))
        self.terminal = ""

    def call(self, tool: str, **arguments: Any) -> str:
        def call() -> str:
            result = self.client.result(self.client.begin(tool, None, **arguments))
            self.terminal = result["structuredContent"].get("sessionId", self.terminal)
            return str(result["content"][0]["text"])

        return self.record(call)


class Dsh(Served):
    """Its results have no exit code, so the agent asks for one."""

    name = DSH

    def __init__(self, rig: Rig, stack: ExitStack) -> None:
        super().__init__(rig, stack)
        self.terminal = self.client.open()

    def run(self, command: str) -> str:
        return self.answer("", f'{command}; echo "exit $?"')

    def start(self, command: str, prompt: str) -> str:
        return self.answer(prompt, command)

    def answer(self, prompt: str, text: str = "", keys: tuple[str, ...] = ()) -> str:
        text += "".join(KEYS[key] for key in keys)
        return self.call("send", sessionId=self.terminal, text=text, submit=not keys)


class Termhost(Served):
    name = "termhost"

    def __init__(self, rig: Rig, stack: ExitStack) -> None:
        super().__init__(rig, stack)
        # The peers' terminals are open before the clock starts too.
        self.client.call("send", command="true")

    def run(self, command: str) -> str:
        return self.call("send", command=command)

    def start(self, command: str, prompt: str) -> str:
        return self.run(command)

    def answer(self, prompt: str, text: str = "", keys: tuple[str, ...] = ()) -> str:
        typed: dict[str, Any] = {"keys": keys} if keys else {"text": text}
        return self.call("send", sessionId=self.terminal, **typed)


def end_group(leader: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)
