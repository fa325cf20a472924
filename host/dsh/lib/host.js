/**
 * The host as an MCP server that outlasts its process: one that died is started again.
 *
 * @import { Responder } from './connection.js'
 */

import { EventEmitter } from 'node:events'
import { createRequire } from 'node:module'
import { Connection, HostEnded } from './connection.js'
import { messageOf, warn } from './messages.js'

/**
 * @typedef {object} ListedTool
 * @property {string} name
 * @property {string} [description]
 * @property {{ properties?: object }} inputSchema
 * @property {{ readOnlyHint?: boolean }} [annotations]
 *
 * @typedef {{ owner: string, workspace: string, mode: string, writable: string[],
 *   commandMode?: string }} Caller
 * @typedef {{ text: string, fields: Record<string, any>, terminal?: unknown }} Result A job's
 *   `terminal` is not among its fields.
 *
 * @typedef {object} Events
 * @property {[tools: ListedTool[]]} tools The tools, after each start and each change.
 * @property {[owner: string, open: number]} terminals An owner's new count of terminals.
 * @property {[how: string]} died The process ended unasked, and its terminals with it.
 */

const { name, version } = createRequire(import.meta.url)('../package.json')
const START_MS = 60_000

/** @extends {EventEmitter<Events>} */
export class Host extends EventEmitter {
  #command
  #linkTimeoutMs
  /** @type {{ connection: Connection, ready: Promise<void> } | undefined} */
  #process
  /** @type {Error | undefined} Set for good by `stop`. */
  #stopped
  /** @type {Map<string, Responder>} */
  #responders = new Map([['ping', async () => ({})]])

  /**
   * @param {string[]} command The program, then its arguments.
   * @param {number} [linkTimeoutMs] For a host on another machine, how long it may be silent.
   */
  constructor(command, linkTimeoutMs) {
    super()
    this.#command = command
    this.#linkTimeoutMs = linkTimeoutMs
  }

  /** @param {Responder} answer Puts the host's questions to a person. */
  onQuestion(answer) {
    this.#responders.set('elicitation/create', answer)
  }

  /** Starts the process, unless it runs. */
  async start() {
    if (this.#stopped) throw this.#stopped
    this.#process ??= this.#launch()
    const { connection, ready } = this.#process
    await ready
    return connection
  }

  /** The same, but only an agent's call starts it. */
  async running() {
    if (this.#process) return this.start()
    throw new Error("termhost is not running. The agent's next call starts it.")
  }

  /**
   * Calls a tool. A result that is an error is thrown.
   * @param {Caller} caller
   * @param {string} tool
   * @param {object} args
   * @param {AbortSignal} [signal]
   * @returns {Promise<Result>}
   */
  async call(caller, tool, args, signal) {
    const connection = await this.start()
    const params = { name: tool, arguments: args, _meta: { 'termhost/caller': caller } }
    const result = await connection.request('tools/call', params, signal).catch((error) => {
      if (!(error instanceof HostEnded)) throw error
      throw new Error(`${deathNotice(this.#cause(error.how))} The next call starts it again.`)
    })
    /** @type {{ text?: string }[]} */
    const content = result.content ?? []
    const text = content.flatMap((block) => block.text ?? []).join('\n')
    if (result.isError) throw new Error(text)
    return { text, fields: result.structuredContent ?? {} }
  }

  /**
   * Ends an owner's terminals. A host that is gone has ended them already.
   * @param {string} owner
   */
  async release(owner) {
    try {
      const running = this.#process
      await running?.ready
      await running?.connection.request('termhost/release', { owner })
    } catch (error) {
      if (this.#stopped || error instanceof HostEnded) return
      warn(`could not end the terminals of ${owner}: ${messageOf(error)}`)
    }
  }

  /** Ends the process and every terminal, and fails the calls under way. */
  async stop() {
    this.#stopped = new Error('termhost was turned off or reconfigured, which ended its terminals.')
    await this.#process?.connection.close(this.#stopped)
  }

  /** @param {string} how */
  #cause(how) {
    return this.#linkTimeoutMs ? `the link to its machine dropped: ${how}` : how
  }

  #launch() {
    /** @type {(method: string, params: any) => void} */
    const onNotification = (method, params) => {
      if (method === 'termhost/terminals') this.emit('terminals', params.owner, params.open)
      if (method === 'notifications/tools/list_changed') {
        this.#listTools(connection).catch((error) => {
          if (!this.#stopped) warn(`could not update the tools: ${messageOf(error)}`)
        })
      }
    }
    const connection = new Connection(this.#command, onNotification, this.#responders)
    connection.ended.then((how) => {
      this.#process = undefined
      if (!this.#stopped) this.emit('died', this.#cause(how))
    })
    return { connection, ready: this.#initialize(connection) }
  }

  /** @param {Connection} connection */
  async #initialize(connection) {
    const deadline = AbortSignal.timeout(START_MS)
    const capabilities = { elicitation: {} }
    const hello = { protocolVersion: '2025-06-18', capabilities, clientInfo: { name, version } }
    try {
      await connection.request('initialize', hello, deadline)
      connection.notify('notifications/initialized')
      if (this.#linkTimeoutMs) connection.watchLink(this.#linkTimeoutMs)
      await this.#listTools(connection, deadline)
    } catch (error) {
      const [program, cause] = [this.#command[0], messageOf(error)]
      const failure = new Error(
        this.#linkTimeoutMs
          ? `${program} did not reach termhost (${cause}). Check the link, and the plugin's ` +
              'command setting, which must run without asking for anything.'
          : `${program} did not start (${cause}). Check the plugin's settings, ` +
              'or run `termhost install dsh` again, and restart DSH.',
      )
      await connection.close(failure)
      throw this.#stopped ?? failure
    }
  }

  /**
   * @param {Connection} connection
   * @param {AbortSignal} [signal]
   */
  async #listTools(connection, signal) {
    const { tools } = await connection.request('tools/list', {}, signal)
    this.emit('tools', tools)
  }
}

/** @param {string} how */
export function deathNotice(how) {
  return `termhost stopped (${how}), which ended its terminals. Open new ones with terminal_open.`
}
