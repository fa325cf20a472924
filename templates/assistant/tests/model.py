"""A scripted model, served on loopback as an OpenAI-compatible API."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

ANSWER = "The script has ended."


@dataclass
class Call:
    """A call of a tool, for the model to make."""

    tool: str
    arguments: dict[str, Any]


class Model(HTTPServer):
    """Makes its calls in turn, then says ANSWER. It keeps the latest request that it got."""

    def __init__(self, calls: tuple[Call, ...]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self._calls = calls
        self._request: dict[str, Any] = {}

    def heard(self, role: str) -> list[str]:
        """The text of each message from "system", "user" or "tool"."""
        return [it["content"] for it in self._request.get("messages", []) if it["role"] == role]

    def tools(self) -> set[str]:
        """The names of the tools that it was offered."""
        return {tool["function"]["name"] for tool in self._request.get("tools", [])}

    def reply(self, request: dict[str, Any]) -> dict[str, Any]:
        self._request = request
        step = len(self.heard("tool"))
        if step >= len(self._calls):
            return {"delta": {"content": ANSWER}, "finish_reason": "stop"}
        call = self._calls[step]
        function = {"name": call.tool, "arguments": json.dumps(call.arguments)}
        tool_call = {"index": 0, "id": f"call{step}", "type": "function", "function": function}
        return {"delta": {"tool_calls": [tool_call]}, "finish_reason": "tool_calls"}


@contextmanager
def scripted(*calls: Call) -> Iterator[Model]:
    with Model(calls) as model:
        threading.Thread(target=model.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield model
        finally:
            model.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: Model

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        chunk = {"choices": [{"index": 0, **self.server.reply(request)}]}
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())

    def log_message(self, format: str, *args: Any) -> None:
        """Keeps requests out of the tests' output."""
