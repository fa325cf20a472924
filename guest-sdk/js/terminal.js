// Shells on pseudo-terminals, confined to the caller's mode. Needs `terminals`.
//
// `session` is a terminal's id or name, and `maxBytes` bounds the text that comes back.
// sdk/wit/terminal.wit describes each option, and report.js each field.

import * as raw from 'termhost:plugin/terminal@1.5.0'
import { callsHost } from './failure.js'
import { checked, required } from './options.js'
import { readReport } from './report.js'

/** @typedef {import('./report.js').Report} Report */

/**
 * @typedef {object} Open
 * @property {'shell' | 'bash' | 'zsh' | 'pwsh'} [shell]
 * @property {string} [name]
 * @property {string} [cwd]
 * @property {Record<string, string>} [env]
 * @property {string[]} [writable] Further folders to write to. The host asks a person first.
 * @property {number} [rows]
 * @property {number} [cols]
 */

/**
 * @typedef {object} Input
 * @property {string} [command] Run at the prompt, in place of text and keys.
 * @property {string} [text]
 * @property {string[]} [keys]
 * @property {boolean} [submit]
 * @property {'prompt' | 'input' | 'hidden'} [onlyIf]
 * @property {boolean} [paste]
 * @property {number} [rows] Resizes the screen first.
 * @property {number} [cols]
 */

/**
 * @typedef {object} Access What a command asks a person for.
 * @property {Partial<Record<'write' | 'read' | 'socket' | 'device' | 'env', string[]>>} [access]
 * @property {string} [justification]
 */

/** @typedef {{ waitFor?: string, untilDone?: boolean, timeoutMs?: number }} Wait */
/**
 * @typedef {{ offset?: number, fromLine?: number, count?: number, search?: string,
 *   commandId?: number }} Page
 */
/** @typedef {{ maxBytes?: number }} Budget */
/** @typedef {'SIGINT' | 'SIGTERM' | 'SIGKILL' | 'SIGTSTP' | 'SIGHUP'} Signal */

/** @typedef {Record<string, import('./options.js').Kind>} Kinds */
/** @type {Kinds} */
const SIZE = { rows: 'number', cols: 'number' }
/** @type {Kinds} */
const OPEN = {
  shell: 'string',
  name: 'string',
  cwd: 'string',
  env: 'object',
  writable: 'list',
  ...SIZE,
}
/** @type {Kinds} */
const BUDGET = { maxBytes: 'number' }
/** @type {Kinds} */
const WAIT = { waitFor: 'string', untilDone: 'boolean', timeoutMs: 'number', ...BUDGET }
/** @type {Kinds} */
const RUN = { access: 'object', justification: 'string', ...WAIT }
/** @type {Kinds} */
const SEND = {
  command: 'string',
  text: 'string',
  keys: 'list',
  submit: 'boolean',
  onlyIf: 'string',
  paste: 'boolean',
  ...SIZE,
  ...RUN,
}
/** @type {Kinds} */
const PAGE = {
  offset: 'number',
  fromLine: 'number',
  count: 'number',
  search: 'string',
  commandId: 'number',
}

/** @param {string} session */
const id = (session) => required('session', session, 'string')

/**
 * Starts a shell and waits for its first prompt.
 * @type {(options?: Open) => Report}
 */
export const open = callsHost((given = {}) => {
  const { shell, name, cwd, env = {}, writable = [], rows, cols } = checked(given, OPEN)
  const options = new raw.OpenOptions()
  if (shell !== undefined) options.setShell(shell)
  if (name !== undefined) options.setName(name)
  if (cwd !== undefined) options.setCwd(cwd)
  if (rows !== undefined) options.setRows(rows)
  if (cols !== undefined) options.setCols(cols)
  for (const [variable, value] of Object.entries(env)) options.addEnv(variable, value)
  for (const folder of writable) options.addWritable(folder)
  return readReport(raw.open(options))
})

/**
 * Types, then waits. The text is the output since the last `send` or `readNew`.
 * @type {(session: string, options: Input & Access & Wait & Budget) => Report}
 */
export const send = callsHost((session, options) => {
  const {
    command,
    text,
    keys = [],
    submit,
    onlyIf,
    paste,
    rows,
    cols,
    maxBytes,
  } = checked(options, SEND)
  const input = inputWith(options)
  if (command !== undefined) input.setCommand(command)
  if (text !== undefined) input.setText(text)
  if (submit !== undefined) input.setSubmit(submit)
  if (onlyIf !== undefined) input.setOnlyIf(onlyIf)
  if (paste !== undefined) input.setPaste(paste)
  if (rows !== undefined) input.setRows(rows)
  if (cols !== undefined) input.setCols(cols)
  for (const key of keys) input.addKey(key)
  return readReport(raw.send(id(session), input, wait(options), maxBytes))
})

/**
 * Runs a command in the caller's current terminal, which opens on demand. If anything holds that,
 * a new one starts from its folder, variables and functions.
 * @type {(command: string, options?: Access & Wait & Budget) => Report}
 */
export const run = callsHost((command, options = {}) => {
  const input = inputWith(checked(options, RUN))
  input.setCommand(required('command', command, 'string'))
  return readReport(raw.run(input, wait(options), options.maxBytes))
})

/**
 * The id of the current terminal, if there is one.
 * @type {() => string | undefined}
 */
export const current = callsHost(raw.current)

/**
 * Returns the new output, with what jobs printed, and types nothing. It waits only if told how.
 * @type {(session: string, options?: Wait & Budget) => Report}
 */
export const readNew = callsHost((session, options = {}) =>
  readReport(raw.readNew(id(session), wait(checked(options, WAIT)), options.maxBytes)),
)

/**
 * Returns a page of the commands and their output, or the matches of a search.
 * @type {(session: string, options?: Page & Budget) => Report}
 */
export const readHistory = callsHost((session, options = {}) =>
  readReport(
    raw.readHistory(id(session), page(checked(options, { ...PAGE, ...BUDGET })), options.maxBytes),
  ),
)

/**
 * Returns a page of the command log, in `commands`. The page's lines stand for commands.
 * @type {(session: string, options?: Page) => Report}
 */
export const readCommands = callsHost((session, options = {}) =>
  readReport(raw.readCommands(id(session), page(checked(options, PAGE)))),
)

/**
 * Returns the screen, as a person would see it.
 * @type {(session: string, options?: Budget) => Report}
 */
export const readScreen = callsHost((session, options = {}) =>
  readReport(raw.readScreen(id(session), checked(options, BUDGET).maxBytes)),
)

/**
 * Signals the foreground process group, and waits briefly for the effect.
 * @type {(session: string, name: Signal) => Report}
 */
export const signal = callsHost((session, name) => readReport(raw.signal(id(session), name)))

/**
 * Reports on every terminal. With `timeoutMs`, it first waits for one to change.
 * @type {(options?: { timeoutMs?: number }) => Report[]}
 */
export const list = callsHost((options = {}) =>
  raw.list(checked(options, { timeoutMs: 'number' }).timeoutMs).map(readReport),
)

/**
 * Ends the shell and everything it started. Returns the terminal's id once all are gone.
 * @type {(session: string) => string}
 */
export const close = callsHost((session) => raw.close(id(session)))

/**
 * Shows a person `reason`, and waits until they hand the terminal back. `secret` starts secret
 * input, which only they can end. Needs a host with `--person`.
 * @type {(session: string, reason: string, options?: { secret?: boolean, timeoutMs?: number })
 *   => Report}
 */
export const handover = callsHost((session, reason, options = {}) => {
  const { secret = false, timeoutMs } = checked(options, { secret: 'boolean', timeoutMs: 'number' })
  return readReport(raw.handover(id(session), reason, secret, timeoutMs))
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

/** @param {Page} options */
function page({ offset, fromLine, count, search, commandId }) {
  const page = new raw.Page()
  if (offset !== undefined) page.setOffset(BigInt(offset))
  if (fromLine !== undefined) page.setFromLine(BigInt(fromLine))
  if (count !== undefined) page.setCount(count)
  if (search !== undefined) page.setSearch(search)
  if (commandId !== undefined) page.setCommand(commandId)
  return page
}

/** @param {Access} options */
function inputWith({ access = {}, justification }) {
  const input = new raw.Input()
  if (justification !== undefined) input.setJustification(justification)
  for (const [kind, values] of Object.entries(access)) {
    for (const value of [values].flat()) input.addAccess(kind, value)
  }
  return input
}
