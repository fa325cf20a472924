"""The server, as the official Python SDK's client sees it."""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from typing import Any

import pytest
from mcp import Client, StdioServerParameters


@pytest.fixture
def server() -> Iterator[StdioServerParameters]:
    # Not /tmp, where Landlock could not protect termhost's own files.
    parent = "/var/tmp" if os.name == "posix" else None
    with tempfile.TemporaryDirectory(dir=parent) as home, tempfile.TemporaryDirectory() as cwd:
        binary = os.environ["TERMHOST_BIN"]
        env = {"TERMHOST_HOME": home}
        yield StdioServerParameters(command=binary, args=["mcp", "--fields"], env=env, cwd=cwd)


async def use_every_tool(client: Client) -> None:
    async def fields(verb: str, **arguments: Any) -> Any:
        result = await client.call_tool(f"terminal_{verb}", arguments)
        assert not result.is_error, result
        return result.structured_content

    async with client:
        assert len((await client.list_tools()).tools) == 6
        await fields("open", name="a")
        asked = await fields("send", sessionId="a", text='read -r x; echo "<$x>"')
        assert asked["state"] == "input"
        assert "<é>" in (await fields("send", sessionId="a", text="é"))["viewport"]
        assert "<é>" in (await fields("read", sessionId="a"))["text"]
        await fields("send", sessionId="a", text="cat")
        assert (await fields("signal", sessionId="a", signal="SIGINT"))["delivered"]
        assert len((await fields("list"))["sessions"]) == 1
        assert (await fields("close", sessionId="a"))["outcome"] == "closed"
        assert (await client.call_tool("terminal_read", {"sessionId": "a"})).is_error


# With the `initialize` handshake, and with the revision that has none.
@pytest.mark.parametrize("mode", ["legacy", "auto", "2026-07-28"])
def test_every_tool_answers(server: StdioServerParameters, mode: str) -> None:
    asyncio.run(asyncio.wait_for(use_every_tool(Client(server, mode=mode)), 60))
