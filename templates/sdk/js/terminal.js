// Shells on pseudo-terminals, confined to the caller's mode. Needs `terminals`.
//
// `session` is a terminal's id or name, and `maxBytes` bounds the text that comes back.
// sdk/wit/terminal.wit describes each option and field.

import * as raw from 'termhost:plugin/terminal@1.1.0'
import { callsHost } from './failure.js'

/**
 * A terminal as it was when a call returned, and the text that the call got from it.
 * @typedef {object} Report
 * @property {string} id
 * @property {string | undefined} name
 * @property {string} text
 * @property {string} state `prompt` (the command finished), `input`, `running` or `exited`.
 * @property {string | undefined} waitReason
 * @property {number | undefined} exitCode
 * @property {string | undefined} awaiting
 * @property {string} cwd
 * @property {string | undefined} program
 * @property {number[]} ports
 * @property {boolean} fullScreen
 * @property {number} quietMs
 * @property {string | undefined} control `agent`, `person` or `secret`, on a host with `--person`.
 * @property {number | undefined} waitLimitMs The host's limit, if it ended a longer wait.
 * @property {string | undefined} workspaceChange `deleted` or `replaced`, since the terminal opened.
 * @property {number | undefined} omittedBytes
 * @property {ErrorLine[]} omittedErrors The first lines of the cut that report errors.
 * @property {number} omittedErrorCount
 * @property {ErrorLine[]} shownErrors
 * @property {number[] | undefined} textLines The first and the last.
 * @property {boolean} notUtf8
 * @property {number | undefined} oldestLine
 * @property {number | undefined} totalLines
 * @property {[number, number] | undefined} cursor
 */

/** @typedef {[line: number, text: string]} ErrorLine */

/**
 * @typedef {object} Open
 * @property {'shell' | 'bash' | 'pwsh'} [shell]
 * @property {string} [name]
 * @property {string} [cwd]
 * @property {Record<string, string>} [env]
 * @property {string[]} [writable] Further folders to write to. The host asks a person first.
 * @property {number} [rows]
 * @property {number} [cols]
 */

/**
 * @typedef {object} Input
 * @property {string} [text]
 * @property {string[]} [keys]
 * @property {boolean} [submit]
 * @property {'prompt' | 'input' | 'hidden'} [onlyIf]
 * @property {boolean} [paste]
 */

/** @typedef {{ waitFor?: string, untilDone?: boolean, timeoutMs?: number }} Wait */
/** @typedef {{ offset?: number, fromLine?: number, count?: number, search?: string }} Page */
/** @typedef {{ maxBytes?: number }} Budget */
/** @typedef {'SIGINT' | 'SIGTERM' | 'SIGKILL' | 'SIGTSTP' | 'SIGHUP'} Signal */

/**
 * Starts a shell and waits for its first prompt.
 * @type {(options?: Open) => Report}
 */
export const open = callsHost(({ shell, name, cwd, env = {}, writable = [], rows, cols } = {}) => {
  const options = new raw.OpenOptions()
  if (shell !== undefined) options.setShell(shell)
  if (name !== undefined) options.setName(name)
  if (cwd !== undefined) options.setCwd(cwd)
  if (rows !== undefined) options.setRows(rows)
  if (cols !== undefined) options.setCols(cols)
  for (const [variable, value] of Object.entries(env)) options.addEnv(variable, value)
  for (const folder of writable) options.addWritable(folder)
  return report(raw.open(options))
})

/**
 * Types, then waits. The text is the output since the last `send` or `readNew`.
 * @type {(session: string, options: Input & Wait & Budget) => Report}
 */
export const send = callsHost((session, options) => {
  const { text, keys = [], submit, onlyIf, paste, maxBytes } = options
  const input = new raw.Input()
  if (text !== undefined) input.setText(text)
  if (submit !== undefined) input.setSubmit(submit)
  if (onlyIf !== undefined) input.setOnlyIf(onlyIf)
  if (paste !== undefined) input.setPaste(paste)
  for (const key of keys) input.addKey(key)
  return report(raw.send(session, input, wait(options), maxBytes))
})

/**
 * Returns what a `send` would, without typing. It waits only if told how.
 * @type {(session: string, options?: Wait & Budget) => Report}
 */
export const readNew = callsHost((session, options = {}) =>
  report(raw.readNew(session, wait(options), options.maxBytes)),
)

/**
 * Returns a page of the commands and their output, or the matches of a search.
 * @type {(session: string, options?: Page & Budget) => Report}
 */
export const readHistory = callsHost((session, options = {}) => {
  const { offset, fromLine, count, search, maxBytes } = options
  const page = new raw.Page()
  if (offset !== undefined) page.setOffset(BigInt(offset))
  if (fromLine !== undefined) page.setFromLine(BigInt(fromLine))
  if (count !== undefined) page.setCount(count)
  if (search !== undefined) page.setSearch(search)
  return report(raw.readHistory(session, page, maxBytes))
})

/**
 * Returns the screen, as a person would see it.
 * @type {(session: string, options?: Budget) => Report}
 */
export const readScreen = callsHost((session, { maxBytes } = {}) =>
  report(raw.readScreen(session, maxBytes)),
)

/**
 * Signals the foreground process group, and waits briefly for the effect.
 * @type {(session: string, name: Signal) => Report}
 */
export const signal = callsHost((session, name) => report(raw.signal(session, name)))

/**
 * Reports on every terminal. With `timeoutMs`, it first waits for a state to change.
 * @type {(options?: { timeoutMs?: number }) => Report[]}
 */
export const list = callsHost(({ timeoutMs } = {}) => raw.list(timeoutMs).map(report))

/**
 * Ends the shell and everything it started. Returns the terminal's id once all are gone.
 * @type {(session: string) => string}
 */
export const close = callsHost(raw.close)

/**
 * Shows a person `reason`, and waits until they hand the terminal back. `secret` starts secret
 * input, which only they can end. Needs a host with `--person`.
 * @type {(session: string, reason: string, options?: { secret?: boolean, timeoutMs?: number })
 *   => Report & { returned: boolean }}
 */
export const handover = callsHost((session, reason, { secret = false, timeoutMs } = {}) => {
  const source = raw.handover(session, reason, secret, timeoutMs)
  return { ...report(source), returned: source.returned() }
})

/** @param {Wait} options */
function wait({ waitFor, untilDone = false, timeoutMs }) {
  if (waitFor === undefined && !untilDone && timeoutMs === undefined) return undefined
  const wait = new raw.Wait()
  wait.setUntilDone(untilDone)
  if (waitFor !== undefined) wait.setPattern(waitFor)
  if (timeoutMs !== undefined) wait.setTimeoutMs(timeoutMs)
  return wait
}

/**
 * @param {raw.Report} source
 * @returns {Report}
 */
function report(source) {
  /** @param {bigint | undefined} value */
  const number = (value) => (value === undefined ? undefined : Number(value))
  /** @type {(error: [bigint, string]) => ErrorLine} */
  const errorLine = ([line, text]) => [Number(line), text]
  return {
    id: source.id(),
    name: source.name(),
    text: source.text(),
    state: source.state(),
    waitReason: source.waitReason(),
    exitCode: source.exitCode(),
    awaiting: source.awaiting(),
    cwd: source.cwd(),
    program: source.program(),
    ports: [...source.ports()],
    fullScreen: source.fullScreen(),
    quietMs: Number(source.quietMs()),
    control: source.control(),
    waitLimitMs: number(source.waitLimitMs()),
    workspaceChange: source.workspaceChange(),
    omittedBytes: number(source.omittedBytes()),
    omittedErrors: source.omittedErrors().map(errorLine),
    omittedErrorCount: Number(source.omittedErrorCount()),
    shownErrors: source.shownErrors().map(errorLine),
    textLines: source.textLines()?.map(Number),
    notUtf8: source.notUtf8(),
    oldestLine: number(source.oldestLine()),
    totalLines: number(source.totalLines()),
    cursor: source.cursor(),
  }
}
