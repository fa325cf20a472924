"""The MCP client through which every terminal is timed."""

import json
import os
import select
import subprocess
import time
from pathlib import Path
from typing import Any, Self

Json = dict[str, Any]

PATIENCE_SECONDS = 15


class Client:
    """Runs a server for the length of a `with` block. A late answer raises `TimeoutError`."""

    def __init__(self, argv: list[str], folder: Path, env: dict[str, str]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(argv, stdin=pipe, stdout=pipe, cwd=folder, env=env)
        assert self.process.stdin and self.process.stdout
        self._input, self._output = self.process.stdin, self.process.stdout
        self._last_id = 0
        self._partial = b""
        self._answers: dict[int | None, Json] = {}

    def __enter__(self) -> Self:
        info = {"name": "bench", "version": "0"}
        params = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": info}
        self.answer(self.ask("initialize", params))
        self._write({"method": "notifications/initialized"})
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.process.communicate(timeout=3)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def ask(self, method: str, params: Json) -> int:
        """Sends a request, and returns the id under which to collect its answer."""
        self._last_id += 1
        self._write({"id": self._last_id, "method": method, "params": params})
        return self._last_id

    def answer(self, request: int) -> Json:
        fields: Json = self.result(request).get("structuredContent", {})
        return fields

    def result(self, request: int) -> Json:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while request not in self._answers:
            if not select.select([self._output], [], [], max(0, deadline - time.monotonic()))[0]:
                raise TimeoutError(f"no answer in {PATIENCE_SECONDS} s from {self.process.args!r}")
            if not (chunk := os.read(self._output.fileno(), 1 << 20)):
                raise RuntimeError(f"{self.process.args!r} ended")
            *lines, self._partial = (self._partial + chunk).split(b"\n")
            self._answers.update((each.get("id"), each) for each in map(json.loads, lines))
        message = self._answers.pop(request)
        if "error" in message or message["result"].get("isError"):
            raise RuntimeError(f"a request failed: {message}")
        result: Json = message["result"]
        return result

    def begin(self, tool: str, meta: Json | None = None, **arguments: Any) -> int:
        params = {"name": f"terminal_{tool}", "arguments": arguments, "_meta": meta or {}}
        return self.ask("tools/call", params)

    def call(self, tool: str, meta: Json | None = None, **arguments: Any) -> Json:
        return self.answer(self.begin(tool, meta, **arguments))

    def open(self) -> str:
        return str(self.call("open")["sessionId"])

    def send(self, terminal: str, text: str, last_line: str, *, repl: bool = False) -> None:
        """Enters `text`, and checks that its output has `last_line`."""
        # For the peers that cannot tell by themselves when a program is done.
        hint = {"bench/expect": {"last_line": last_line, "repl": repl}}
        output = self.call("send", hint, sessionId=terminal, text=text)["viewport"]
        if last_line not in output[-200:].splitlines():
            raise RuntimeError(f"`{text}` gave {output[-200:]!r} in {self.process.args!r}")

    def _write(self, message: Json) -> None:
        self._input.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self._input.flush()
