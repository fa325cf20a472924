"""The server, as the official Python SDK's client sees it."""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from typing import Any

import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.types import INVALID_PARAMS, ElicitResult, TextContent

# Not /tmp, where Landlock could not protect termhost's own files.
PARENT = "/var/tmp" if os.name == "posix" else None

# With the `initialize` handshake, and with the revision that has none.
each_revision = pytest.mark.parametrize("mode", ["legacy", "auto", "2026-07-28"])


@pytest.fixture
def server() -> Iterator[StdioServerParameters]:
    with tempfile.TemporaryDirectory(dir=PARENT) as home, tempfile.TemporaryDirectory() as cwd:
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


@each_revision
def test_every_tool_answers(server: StdioServerParameters, mode: str) -> None:
    asyncio.run(asyncio.wait_for(use_every_tool(Client(server, mode=mode)), 60))


@each_revision
def test_a_plain_server_sends_instructions_and_text(
    server: StdioServerParameters, mode: str
) -> None:
    async def check() -> None:
        async with Client(server.model_copy(update={"args": ["mcp"]}), mode=mode) as client:
            # A client that is told the revision does not ask the server about itself.
            assert mode == "2026-07-28" or "terminal_send" in (client.instructions or "")
            result = await client.call_tool("terminal_list", {})
            assert isinstance(result.content[0], TextContent)
            assert result.structured_content is None
            with pytest.raises(MCPError, match="terminal_send") as refusal:
                await client.call_tool("terminal_sned", {})
            assert refusal.value.code == INVALID_PARAMS

    asyncio.run(asyncio.wait_for(check(), 60))


@each_revision
def test_questions_reach_the_person(server: StdioServerParameters, mode: str) -> None:
    server.args += ["--person", "--confirm", "terminal_open", "--confirm", "ask_person"]
    yes = ElicitResult(action="accept", content={"allow": True})
    branch = ElicitResult(action="accept", content={"answer": "main"})
    answers = [ElicitResult(action="decline"), yes, yes, yes, branch]
    asked: list[str] = []

    async def person(context: Any, params: Any) -> ElicitResult:
        asked.append(params.message)
        return answers.pop(0)

    async def check(folder: str) -> None:
        async with Client(server, mode=mode, elicitation_callback=person) as client:
            assert (await client.call_tool("terminal_open", {})).is_error
            opened = await client.call_tool("terminal_open", {"writable": [folder]})
            assert not opened.is_error, opened
            assert len(asked) == 3 and os.path.basename(folder) in asked[-1]
            answered = await client.call_tool("ask_person", {"question": "Which branch?"})
            assert answered.structured_content == {"answer": "main"}
            assert asked[-1].endswith("Which branch?") and not answers

    with tempfile.TemporaryDirectory(dir=PARENT) as folder:
        asyncio.run(asyncio.wait_for(check(folder), 60))
