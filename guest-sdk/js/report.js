// Generated from wit/terminal.wit by `cargo xtask sdk`. Do not edit.

import { plainNumbers } from './numbers.js'

/**
 * A terminal as it was when a call returned, and what the call got from it.
 * @typedef {object} Report
 * @property {string} id
 *   The terminal's id, such as `pty-1`. Never reused.
 * @property {string | undefined} name
 *   The name given at opening.
 * @property {string} shell
 *   The shell that was asked for.
 * @property {number} pid
 *   The shell's process id, as programs outside the terminal know it. A grant changes it.
 * @property {string} mode
 *   What the terminal may write to; see `host.mode`.
 * @property {string} enforcement
 *   `full`, or `partial` if there are `gaps`.
 * @property {Array<string>} gaps
 *   The rules that this machine cannot enforce: `sockets`, `processes`, `credentials`,
 *   `startup-files` or `attributes`.
 * @property {Array<string>} withheld
 *   The variables that the shell has not inherited, since they seem to hold secrets.
 * @property {string} state
 *   `prompt` (the command finished), `input` (a program waits to be typed to), `running`
 *   or `exited` (the shell is gone).
 * @property {string | undefined} waitReason
 *   Why the wait ended, if the call waited: `stdin_read` (for `prompt` and `input`),
 *   `pattern`, `inferred_idle`, `timeout` or `session_exit`.
 * @property {number | undefined} exitCode
 *   With `prompt`, the last command's code: 128 + n after signal n.
 * @property {number | undefined} shellExitCode
 *   With `exited`, the shell's code, unless a signal ended it.
 * @property {string | undefined} exitSignal
 *   With `exited`, the signal that ended the shell.
 * @property {string | undefined} awaiting
 *   With `input`: `text`, `hidden` (a password) or `continuation` (the rest of a command).
 * @property {boolean} guessed
 *   Whether `input` rests on the terminal's modes and on quiet, as the kernel would not say.
 * @property {string} cwd
 *   The shell's folder, as of its last prompt.
 * @property {string | undefined} via
 *   The local program, such as `ssh`, that leads to the nested shell which this report is of.
 * @property {string | undefined} lost
 *   The nested shell has ended since the last report, though no command ended it: the name
 *   of the program that led there. The state is then that of the shell outside it.
 * @property {string | undefined} program
 *   The name of the foreground program.
 * @property {Array<number>} ports
 *   The TCP ports that the foreground program listens on, ascending.
 * @property {boolean} fullScreen
 *   Whether the alternate screen is in use.
 * @property {number} quietMs
 *   The time since the last output.
 * @property {string | undefined} draft
 *   Text on the prompt's line that has not been submitted.
 * @property {number} unsentBytes
 *   Bytes that were sent, but that the terminal has had no room for yet.
 * @property {string | undefined} control
 *   Who may type: `agent`, `person`, or `secret` (a person, unseen). None on a host without
 *   `--person`.
 * @property {number | undefined} waitLimitMs
 *   From `send`, `readNew` and `list`: the host's limit, if it ended a wait that was asked
 *   to be longer.
 * @property {string | undefined} workspaceChange
 *   From `send` and `readNew`: `deleted` or `replaced`, if the workspace is no longer the
 *   folder that the terminal and its sandbox opened with.
 * @property {[string, string] | undefined} denied
 *   With new output: the kind and the value of the access that it suggests a command lacked.
 * @property {Array<string>} undone
 *   With new output: the start-up files whose change by a terminal has been undone.
 * @property {boolean} leftJobs
 *   Whether this send needed a new shell, for its access, while the old one had jobs. They run
 *   on, but are not the new shell's.
 * @property {string | undefined} profileFailure
 *   Why the terminal that this call has opened lacks what the user's profile sets up.
 * @property {boolean} outdatedShell
 *   Whether the shell of the terminal that this call has opened is a Bash before 4.
 * @property {number | undefined} commandId
 *   The id of the latest command. After a send, that is the one that it ran or typed to.
 * @property {Array<import('./numbers.js').Plain<import('termhost:plugin/terminal@1.5.0').Job>>} jobs
 *   The background jobs that are alive, oldest first.
 * @property {boolean} unreadInput
 *   With `running`: whether the command has yet to read something that was typed.
 * @property {boolean} changed
 *   Whether the state differs, or a command or a job has ended, since the last report.
 * @property {string} text
 *   The text: `head` and `tail`, with a line `[...]` between them if it was cut.
 * @property {string} head
 *   The text up to the cut, or all of it.
 * @property {string} tail
 *   The text after the cut.
 * @property {number | undefined} omittedBytes
 *   The size of what was cut out, if anything was.
 * @property {[number, number] | undefined} omittedLines
 *   The first and last line of the history that the cut touches. A screen has none.
 * @property {Array<[number, string]>} omittedErrors
 *   The first 200 lines of the cut that report errors, as those of compilers, test runners
 *   and crashes do: each one's number in the history, and its first 400 bytes.
 * @property {number} omittedErrorCount
 *   How many lines of the cut report errors, as far as the history still has them.
 * @property {Array<[number, string]>} shownErrors
 *   The first 10,000 such lines of `head` and `tail`, for a plugin that cuts those further.
 * @property {[number, number] | undefined} textLines
 *   The first and last line of the history that the whole text touches. A screen and a
 *   search have none.
 * @property {boolean} notUtf8
 *   Whether the output held bytes that are not UTF-8. The text has U+FFFD for them.
 * @property {Report | undefined} background
 *   From a `send` or `run` of words: a report whose text is what jobs printed between
 *   commands, if they did.
 * @property {Array<[number, number]>} earlierExits
 *   With new output: the exit codes of the commands that ended before the one in the status,
 *   each with how many bytes of the uncut text come before it.
 * @property {string | undefined} droppedInput
 *   With new output: the start of what a waiting program left unread, which was dropped.
 *   Empty for a password.
 * @property {Array<number> | undefined} changedRows
 *   With new output that is a screen: the rows, from 0, that differ from the last one given.
 * @property {Array<import('./numbers.js').Plain<import('termhost:plugin/terminal@1.5.0').Command>>} commands
 *   From `readCommands`: the page, oldest first. From `readHistory`: the command that the
 *   page was limited to.
 * @property {number | undefined} oldestCommand
 *   From `readCommands`: the id of the oldest command that is still kept.
 * @property {number | undefined} commandLine
 *   From `readHistory` of one command: the first line of its output that is still kept.
 * @property {number | undefined} totalLines
 *   From `readHistory`: the number of the newest line, or of one command's last.
 * @property {number | undefined} oldestLine
 *   With any text but a screen: the number of the oldest line that is still kept.
 * @property {number | undefined} lineBegin
 *   From `readHistory`: how many lines lie after the page.
 * @property {number | undefined} lineEnd
 *   From `readHistory`: `lineBegin`, plus the lines that the page covers.
 * @property {number | undefined} matches
 *   From a search: how many lines are shown as matches.
 * @property {number | undefined} nextMatch
 *   From a search that stopped early: the line of the next match.
 * @property {[number, number] | undefined} size
 *   From `readScreen`: the rows and the columns.
 * @property {[number, number] | undefined} cursor
 *   From `readScreen`: the cursor's row and column, from 0.
 * @property {Array<number>} highlighted
 *   From `readScreen`: the rows with text in reverse video, from 0.
 * @property {number | undefined} targetGroup
 *   From `signal`: the process group that got it.
 * @property {boolean} returned
 *   From `handover`: whether the person handed back in time.
 */

/** @type {(source: import('termhost:plugin/terminal@1.5.0').Report) => Report} */
export const readReport = (source) => ({
  id: source.id(),
  name: source.name(),
  shell: source.shell(),
  pid: plainNumbers(source.pid()),
  mode: source.mode(),
  enforcement: source.enforcement(),
  gaps: source.gaps(),
  withheld: source.withheld(),
  state: source.state(),
  waitReason: source.waitReason(),
  exitCode: source.state() === 'prompt' ? plainNumbers(source.exitCode()) : undefined,
  shellExitCode: source.state() === 'exited' ? plainNumbers(source.exitCode()) : undefined,
  exitSignal: source.exitSignal(),
  awaiting: source.awaiting(),
  guessed: source.guessed(),
  cwd: source.cwd(),
  via: source.via(),
  lost: source.lost(),
  program: source.program(),
  ports: plainNumbers(source.ports()),
  fullScreen: source.fullScreen(),
  quietMs: plainNumbers(source.quietMs()),
  draft: source.draft(),
  unsentBytes: plainNumbers(source.unsentBytes()),
  control: source.control(),
  waitLimitMs: plainNumbers(source.waitLimitMs()),
  workspaceChange: source.workspaceChange(),
  denied: source.denied(),
  undone: source.undone(),
  leftJobs: source.leftJobs(),
  profileFailure: source.profileFailure(),
  outdatedShell: source.outdatedShell(),
  commandId: plainNumbers(source.commandId()),
  jobs: plainNumbers(source.jobs()),
  unreadInput: source.unreadInput(),
  changed: source.changed(),
  text: source.text(),
  head: source.head(),
  tail: source.tail(),
  omittedBytes: plainNumbers(source.omittedBytes()),
  omittedLines: plainNumbers(source.omittedLines()),
  omittedErrors: plainNumbers(source.omittedErrors()),
  omittedErrorCount: plainNumbers(source.omittedErrorCount()),
  shownErrors: plainNumbers(source.shownErrors()),
  textLines: plainNumbers(source.textLines()),
  notUtf8: source.notUtf8(),
  background: readOptional(source.background()),
  earlierExits: plainNumbers(source.earlierExits()),
  droppedInput: source.droppedInput(),
  changedRows: plainNumbers(source.changedRows()),
  commands: plainNumbers(source.commands()),
  oldestCommand: plainNumbers(source.oldestCommand()),
  commandLine: plainNumbers(source.commandLine()),
  totalLines: plainNumbers(source.totalLines()),
  oldestLine: plainNumbers(source.oldestLine()),
  lineBegin: plainNumbers(source.lineBegin()),
  lineEnd: plainNumbers(source.lineEnd()),
  matches: plainNumbers(source.matches()),
  nextMatch: plainNumbers(source.nextMatch()),
  size: plainNumbers(source.size()),
  cursor: plainNumbers(source.cursor()),
  highlighted: plainNumbers(source.highlighted()),
  targetGroup: plainNumbers(source.targetGroup()),
  returned: source.returned(),
})

/** @type {(source: Parameters<typeof readReport>[0] | undefined) => Report | undefined} */
const readOptional = (source) => source && readReport(source)
