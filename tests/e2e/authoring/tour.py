"""The tour of tests/frozen in Python, and tools that show the SDK's own work."""

from datetime import datetime
from typing import Annotated, Literal

from termhost import Error, Output, files, host, http, person, store, terminal, tool


@tool
def tour(server_url: str) -> Output:
    """Use every interface."""
    session = terminal.open(name="t", env={"WORD": "café"}).id
    sent = terminal.send("t", "echo $WORD; false", until_done=True)
    views = [terminal.read_history(session, from_line=1), terminal.read_screen(session)]
    terminal.send(session, "sh -c 'echo up; exec sleep 600'", wait_for="up")
    terminal.signal(session, "SIGINT")
    interrupted = terminal.read_new(session, until_done=True).exit_code
    count = len(terminal.list_all())
    terminal.close(session)

    files.make_folder("made")
    files.write("made/file", "text")
    file = [
        files.read_text("made/file"),
        files.read_part("made/file", 1, 2).decode(),
        files.list_folder("made")[0].name,
        files.metadata("made/file").size,
    ]
    files.remove("made/file")

    store.set("gone", "")
    store.remove("gone")
    visits = store.get("visits")
    store.swap("visits", visits, f"{visits or ''}x")

    response = http.send("POST", server_url, headers={"x-tour": "1"}, body="ping", timeout_ms=60000)
    seen = all("café" in view.text for view in views)
    fields = {
        "mode": host.mode(),
        "variable": host.variable("TOUR"),
        "terminal": [sent.text.strip(), sent.exit_code, seen, interrupted, count],
        "file": file,
        "store": [store.keys(), store.get("visits")],
        "http": [response.status, response.body.decode()],
    }
    return Output(host.settings()["greeting"], fields)


@tool(read_only=True)
def typed(
    words: list[str],
    note: str | None,
    case: Literal["upper", "lower"] = "lower",
    times: Annotated[int, {"minimum": 1}] = 2,
) -> str:
    """Repeat words."""
    if note == "refuse":
        raise Error("refused", "as asked")
    if note == "crash":
        raise ValueError("as asked")
    text = " ".join(words * times)
    return text.upper() if case == "upper" else text


@tool
def errors(command: str, max_bytes: int | None) -> Output:
    """Find the errors in what a command prints."""
    sent = terminal.send(terminal.open().id, command, max_bytes=host.budget_bytes())
    fields = {
        "budget": [host.budget_bytes(), host.budget_lines() or 0],
        "omitted": [sent.omitted_errors, sent.omitted_error_count],
        "lines": [sent.text_lines, sent.oldest_line],
    }
    return Output("", fields)


@tool
def ends() -> Output:
    """End a command, and then its shell."""
    opened = terminal.open()
    failed = terminal.send(opened.id, "(exit 3)", rows=7, cols=50)
    screen = terminal.read_screen(opened.id)
    ended = terminal.send(opened.id, "exit 4")
    fields = {
        "codes": [f"{it.exit_code or '-'} {it.shell_exit_code or '-'}" for it in (failed, ended)],
        "screen": [screen.size, screen.highlighted, screen.shell, screen.pid == opened.pid > 0],
    }
    return Output("", fields)


@tool
def commands() -> Output:
    """Run commands, in a terminal that lasts for this call."""
    first = terminal.run("echo ${seen-new}; seen=old; exit 3")
    started = terminal.run("(sleep 0.2; echo up; exec sleep 600) &", wait_for="up")
    log = terminal.read_commands(first.id).commands
    fields = {
        "first": [first.text, first.exit_code, terminal.current() == first.id],
        "job": [started.jobs[0].command_id, started.jobs[0].ports, started.background.text],
        "log": [[it.id, it.exit_code] for it in log],
        "page": terminal.read_history(first.id, command_id=-2).text,
        "named": terminal.send(first.id, command="echo $seen").text,
    }
    return Output("", fields)


def preview_careful(target: str) -> str:
    try:
        return f"Deploy to {target}; files: {files.list_folder('.')}"
    except Error as error:
        return f"Deploy to {target}; files: {error.code}"


@tool(needs_person=True, preview=preview_careful)
def careful(target: str = "staging") -> Output:
    """Ask before each step."""
    person.confirm(f"Deploy {person.ask('Which version?')}.")
    session = terminal.open(writable=["/tmp"]).id
    returned, report = terminal.handover(session, f"Log in to {target}", secret=True, timeout_ms=1)
    return Output("", {"returned": returned, "control": report.control})


@tool
def mistake(kind: str) -> str:
    """Do what an author might."""
    print("about to fail")
    if kind == "setting":
        return host.settings().get("greting")
    return datetime.strptime("never", "%Y").isoformat()


@tool
def ordinary() -> str:
    """Use what Python imports late."""
    from statistics import median

    year = datetime.strptime("3 May 2020", "%d %B %Y").year
    word = b"caf\xe9".decode("cp1252")
    return f"{word} {'bücher'.encode('idna').decode()} {median([year, 0])}"
