/**
 * What a card says of a call. It is also drawn from the log of an old session, and for arguments
 * that the host refused, so nothing here trusts their form.
 *
 * @import { Status } from './words.js'
 */

import { duration } from './words.js'

/**
 * @typedef {object} Meta What `lib/meta.js` has kept of a result.
 * @property {string} [sessionId]
 * @property {number} [commandId]
 * @property {string} [state]
 * @property {number} [exitCode]
 * @property {string} [signal]
 * @property {number} [durationMs]
 * @property {number[]} [ports]
 * @property {boolean} [showsText]
 * @property {string} [jobId]
 * @property {string} [outcome]
 *
 * @typedef {object} Block DSH's record of a call. It has a `kind` once there is a result.
 * @property {string} [kind]
 * @property {string} [argsRaw]
 * @property {{argsRaw?: string} | null} [call]
 * @property {{text?: string}[]} [content]
 * @property {boolean} [isError]
 * @property {{code?: string}} [error]
 * @property {Meta} [meta]
 */

/** @type {Record<string, string>} */
const HEADINGS = {
  terminal_open: 'Open terminal',
  terminal_read: 'Read terminal',
  terminal_signal: 'Signal terminal',
  terminal_list: 'List terminals',
  terminal_close: 'Close terminal',
  terminal_handover: 'Hand over terminal',
  ask_person: 'Ask the person',
}

const UNSEEN = '(input not shown)'
/** So many single characters among keys may spell a password. */
const SPELT_LETTERS = 4

export class Call {
  /**
   * @param {string} tool
   * @param {Block} block
   */
  constructor(tool, { kind, argsRaw, call, content = [], isError, error, meta }) {
    this.isSend = tool === 'terminal_send'
    this.isHandover = tool === 'terminal_handover'
    this.isOver = kind !== undefined
    this.hasFailed = isError === true
    this.wasStopped = error?.code === 'interrupted'
    this.tool = tool
    /** @type {Record<string, unknown>} */
    this.args = parse(call?.argsRaw ?? argsRaw)
    /** @type {Meta} */
    this.meta = Object(meta)
    this.result = content.map(({ text }) => text ?? '').join('')
  }

  /** Its id or its name, or nothing until a result says where a command runs. */
  get terminal() {
    return words(this.meta.sessionId ?? this.args.sessionId ?? this.args.name)
  }

  get heading() {
    if (!this.isSend)
      return words(HEADINGS[this.tool], this.args.sessionId, this.args.name, this.args.signal)
    const { command, text, keys, onlyIf } = this.args
    // Text may be a password, until a result shows that it was none.
    const typed = this.meta.showsText ? text : words(text) && UNSEEN
    const pressed = [keys ?? []].flat().map((key) => `[${key}]`)
    const letters = pressed.filter((key) => [...key].length === 3).length
    const isSpelt = letters >= (/hidden/i.test(String(onlyIf)) ? 1 : SPELT_LETTERS)
    return words(command, typed, ...(isSpelt ? [UNSEEN] : pressed)) || '(no text)'
  }

  get typed() {
    return words(this.args.command ?? this.args.text)
  }

  /** What the agent wants of the person. */
  get wish() {
    return this.isSend ? '' : words(this.args.reason ?? this.args.question)
  }

  /** Whether its command, or a server that this has started, may still be running. */
  get mayGoOn() {
    const { state, jobId, ports = [] } = this.meta
    const wasLeft = state === 'running' || state === 'input' || !!jobId || ports.length > 0
    return this.isSend && (!this.isOver || wasLeft)
  }

  /** @returns {Status} */
  get status() {
    const { state, exitCode, signal, durationMs, jobId, outcome } = this.meta
    if (!this.isOver)
      return this.wish
        ? { tone: 'asking', text: 'waits for you' }
        : { tone: 'idle', text: 'pending' }
    if (this.wasStopped) return { tone: 'idle', text: 'stopped' }
    if (this.hasFailed) return { tone: 'bad', text: 'failed' }
    if (signal) return { tone: 'bad', text: `ended by ${signal}` }
    if (exitCode !== undefined) {
      const time = durationMs === undefined ? '' : ` · ${duration(durationMs)}`
      return { tone: exitCode ? 'bad' : 'good', text: `exit ${exitCode}${time}` }
    }
    if (jobId) return { tone: 'idle', text: `started as job ${jobId}` }
    if (state === 'running' || state === 'input') {
      return { tone: 'idle', text: state === 'input' ? 'asked for input' : 'left running' }
    }
    return {
      tone: 'idle',
      text: { returned: 'handed back', timeout: 'timed out' }[outcome ?? ''] ?? '',
    }
  }
}

/** @param {string} [json] */
function parse(json = '') {
  try {
    return Object(JSON.parse(json))
  } catch {
    // The model is still writing it.
    return {}
  }
}

/** @param {unknown[]} parts */
function words(...parts) {
  return parts.filter((part) => (part ?? '') !== '').join(' ')
}
