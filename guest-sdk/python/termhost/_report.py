"""Generated from wit/terminal.wit by `cargo xtask sdk`. Do not edit."""

from dataclasses import dataclass, field

from wit_world.imports import terminal as raw


@dataclass(frozen=True, kw_only=True)
class Report:
    """A terminal as it was when a call returned, and what the call got from it."""

    id: str = ""
    """The terminal's id, such as `pty-1`. Never reused."""
    name: str | None = None
    """The name given at opening."""
    shell: str = ""
    """The shell that was asked for."""
    pid: int = 0
    """The shell's process id, as programs outside the terminal know it. A grant changes it."""
    mode: str = ""
    """What the terminal may write to; see `host.mode`."""
    enforcement: str = ""
    """`full`, or `partial` if there are `gaps`."""
    gaps: list[str] = field(default_factory=list)
    """The rules that this machine cannot enforce: `sockets`, `processes`, `credentials`,
    `startup-files` or `attributes`."""
    withheld: list[str] = field(default_factory=list)
    """The variables that the shell has not inherited, since they seem to hold secrets."""
    state: str = ""
    """`prompt` (the command finished), `input` (a program waits to be typed to), `running`
    or `exited` (the shell is gone)."""
    wait_reason: str | None = None
    """Why the wait ended, if the call waited: `stdin_read` (for `prompt` and `input`),
    `pattern`, `inferred_idle`, `timeout` or `session_exit`."""
    exit_code: int | None = None
    """With `prompt`, the last command's code: 128 + n after signal n."""
    shell_exit_code: int | None = None
    """With `exited`, the shell's code, unless a signal ended it."""
    exit_signal: str | None = None
    """With `exited`, the signal that ended the shell."""
    awaiting: str | None = None
    """With `input`: `text`, `hidden` (a password) or `continuation` (the rest of a command)."""
    guessed: bool = False
    """Whether `input` rests on the terminal's modes and on quiet, as the kernel would not say."""
    cwd: str = ""
    """The shell's folder, as of its last prompt."""
    via: str | None = None
    """The local program, such as `ssh`, that leads to the nested shell which this report is of."""
    lost: str | None = None
    """The nested shell has ended since the last report, though no command ended it: the name
    of the program that led there. The state is then that of the shell outside it."""
    program: str | None = None
    """The name of the foreground program."""
    ports: list[int] = field(default_factory=list)
    """The TCP ports that the foreground program listens on, ascending."""
    full_screen: bool = False
    """Whether the alternate screen is in use."""
    quiet_ms: int = 0
    """The time since the last output."""
    draft: str | None = None
    """Text on the prompt's line that has not been submitted."""
    unsent_bytes: int = 0
    """Bytes that were sent, but that the terminal has had no room for yet."""
    control: str | None = None
    """Who may type: `agent`, `person`, or `secret` (a person, unseen). None on a host without
    `--person`."""
    wait_limit_ms: int | None = None
    """From `send`, `read_new` and `list`: the host's limit, if it ended a wait that was asked
    to be longer."""
    workspace_change: str | None = None
    """From `send` and `read_new`: `deleted` or `replaced`, if the workspace is no longer the
    folder that the terminal and its sandbox opened with."""
    denied: tuple[str, str] | None = None
    """With new output: the kind and the value of the access that it suggests a command lacked."""
    undone: list[str] = field(default_factory=list)
    """With new output: the start-up files whose change by a terminal has been undone."""
    left_jobs: bool = False
    """Whether this send needed a new shell, for its access, while the old one had jobs. They run
    on, but are not the new shell's."""
    profile_failure: str | None = None
    """Why the terminal that this call has opened lacks what the user's profile sets up."""
    outdated_shell: bool = False
    """Whether the shell of the terminal that this call has opened is a Bash before 4."""
    command_id: int | None = None
    """The id of the latest command. After a send, that is the one that it ran or typed to."""
    jobs: list[raw.Job] = field(default_factory=list)
    """The background jobs that are alive, oldest first."""
    unread_input: bool = False
    """With `running`: whether the command has yet to read something that was typed."""
    changed: bool = False
    """Whether the state differs, or a command or a job has ended, since the last report."""
    text: str = ""
    """The text: `head` and `tail`, with a line `[...]` between them if it was cut."""
    head: str = ""
    """The text up to the cut, or all of it."""
    tail: str = ""
    """The text after the cut."""
    omitted_bytes: int | None = None
    """The size of what was cut out, if anything was."""
    omitted_lines: tuple[int, int] | None = None
    """The first and last line of the history that the cut touches. A screen has none."""
    omitted_errors: list[tuple[int, str]] = field(default_factory=list)
    """The first 200 lines of the cut that report errors, as those of compilers, test runners
    and crashes do: each one's number in the history, and its first 400 bytes."""
    omitted_error_count: int = 0
    """How many lines of the cut report errors, as far as the history still has them."""
    shown_errors: list[tuple[int, str]] = field(default_factory=list)
    """The first 10,000 such lines of `head` and `tail`, for a plugin that cuts those further."""
    text_lines: tuple[int, int] | None = None
    """The first and last line of the history that the whole text touches. A screen and a
    search have none."""
    not_utf8: bool = False
    """Whether the output held bytes that are not UTF-8. The text has U+FFFD for them."""
    background: "Report | None" = None
    """From a `send` or `run` of words: a report whose text is what jobs printed between
    commands, if they did."""
    earlier_exits: list[tuple[int, int]] = field(default_factory=list)
    """With new output: the exit codes of the commands that ended before the one in the status,
    each with how many bytes of the uncut text come before it."""
    dropped_input: str | None = None
    """With new output: the start of what a waiting program left unread, which was dropped.
    Empty for a password."""
    changed_rows: list[int] | None = None
    """With new output that is a screen: the rows, from 0, that differ from the last one given."""
    commands: list[raw.Command] = field(default_factory=list)
    """From `read_commands`: the page, oldest first. From `read_history`: the command that the
    page was limited to."""
    oldest_command: int | None = None
    """From `read_commands`: the id of the oldest command that is still kept."""
    command_line: int | None = None
    """From `read_history` of one command: the first line of its output that is still kept."""
    total_lines: int | None = None
    """From `read_history`: the number of the newest line, or of one command's last."""
    oldest_line: int | None = None
    """With any text but a screen: the number of the oldest line that is still kept."""
    line_begin: int | None = None
    """From `read_history`: how many lines lie after the page."""
    line_end: int | None = None
    """From `read_history`: `line_begin`, plus the lines that the page covers."""
    matches: int | None = None
    """From a search: how many lines are shown as matches."""
    next_match: int | None = None
    """From a search that stopped early: the line of the next match."""
    size: tuple[int, int] | None = None
    """From `read_screen`: the rows and the columns."""
    cursor: tuple[int, int] | None = None
    """From `read_screen`: the cursor's row and column, from 0."""
    highlighted: list[int] = field(default_factory=list)
    """From `read_screen`: the rows with text in reverse video, from 0."""
    target_group: int | None = None
    """From `signal`: the process group that got it."""
    returned: bool = False
    """From `handover`: whether the person handed back in time."""


def read_report(source: raw.Report) -> Report:
    # Leaving the block frees the host's copy.
    with source:
        return Report(
            id=source.id(),
            name=source.name(),
            shell=source.shell(),
            pid=source.pid(),
            mode=source.mode(),
            enforcement=source.enforcement(),
            gaps=source.gaps(),
            withheld=source.withheld(),
            state=source.state(),
            wait_reason=source.wait_reason(),
            exit_code=source.exit_code() if source.state() == "prompt" else None,
            shell_exit_code=source.exit_code() if source.state() == "exited" else None,
            exit_signal=source.exit_signal(),
            awaiting=source.awaiting(),
            guessed=source.guessed(),
            cwd=source.cwd(),
            via=source.via(),
            lost=source.lost(),
            program=source.program(),
            ports=source.ports(),
            full_screen=source.full_screen(),
            quiet_ms=source.quiet_ms(),
            draft=source.draft(),
            unsent_bytes=source.unsent_bytes(),
            control=source.control(),
            wait_limit_ms=source.wait_limit_ms(),
            workspace_change=source.workspace_change(),
            denied=source.denied(),
            undone=source.undone(),
            left_jobs=source.left_jobs(),
            profile_failure=source.profile_failure(),
            outdated_shell=source.outdated_shell(),
            command_id=source.command_id(),
            jobs=source.jobs(),
            unread_input=source.unread_input(),
            changed=source.changed(),
            text=source.text(),
            head=source.head(),
            tail=source.tail(),
            omitted_bytes=source.omitted_bytes(),
            omitted_lines=source.omitted_lines(),
            omitted_errors=source.omitted_errors(),
            omitted_error_count=source.omitted_error_count(),
            shown_errors=source.shown_errors(),
            text_lines=source.text_lines(),
            not_utf8=source.not_utf8(),
            background=read_report(it) if (it := source.background()) else None,
            earlier_exits=source.earlier_exits(),
            dropped_input=source.dropped_input(),
            changed_rows=source.changed_rows(),
            commands=source.commands(),
            oldest_command=source.oldest_command(),
            command_line=source.command_line(),
            total_lines=source.total_lines(),
            oldest_line=source.oldest_line(),
            line_begin=source.line_begin(),
            line_end=source.line_end(),
            matches=source.matches(),
            next_match=source.next_match(),
            size=source.size(),
            cursor=source.cursor(),
            highlighted=source.highlighted(),
            target_group=source.target_group(),
            returned=source.returned(),
        )
