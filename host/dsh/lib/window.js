/**
 * What a person would see of the host's terminals. Looking takes nothing from the agent.
 *
 * @import { Ask, Message, Request, Terminal } from '../../web/src/page/protocol.js'
 * @import { Connection } from './connection.js'
 * @import { Host } from './host.js'
 */

import { randomUUID } from 'node:crypto'
import { named } from '../page/match.js'

export class Window {
  #connection
  #name = randomUUID()

  /** @param {Host} host Started with `--panel`. */
  static async on(host) {
    const window = new Window(await host.running())
    await window.#step('open')
    return window
  }

  /**
   * What `look` finds of one terminal, or nothing if that or its host has gone.
   * @template Found
   * @param {Host} host
   * @param {string} owner
   * @param {unknown} sessionId
   * @param {(terminal: Terminal, ask: Ask) => Promise<Found>} look
   */
  static async peek(host, owner, sessionId, look) {
    const window = await Window.on(host).catch(() => undefined)
    try {
      const terminal = window && (await window.#find(owner, sessionId))
      return window && terminal && (await look(terminal, window.#asker(terminal.key)))
    } catch {
      return undefined
    } finally {
      window?.close()
    }
  }

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection
  }

  /** @returns {Promise<Message>} The first lists the terminals. */
  async next() {
    return (await this.#step('next')).message
  }

  /** @param {Request[]} requests */
  async send(requests) {
    await this.#step('send', { requests })
  }

  /**
   * Call it before anything else.
   * @param {string} owner
   * @param {unknown} sessionId An id or a name.
   * @returns {Promise<Terminal | undefined>}
   */
  async #find(owner, sessionId) {
    const message = await this.next()
    const terminals = message.type === 'terminals' ? message.terminals : []
    return named(
      terminals.filter((it) => it.owner === owner),
      sessionId,
    )
  }

  /**
   * It skips other messages, so put one query at a time.
   * @type {(key: string) => Ask}
   */
  #asker(key) {
    return async (query) => {
      await this.send([{ type: 'query', key, ticket: 0, query }])
      for (;;) {
        const message = await this.next()
        if (message.type !== 'record') continue
        if ('Err' in message.outcome) throw new Error(message.outcome.Err)
        return /** @type {any} */ (message.outcome.Ok)
      }
    }
  }

  /** Gives back whatever control it has taken. */
  close() {
    this.#step('close').catch(() => {}) // The host has gone, and the window with it.
  }

  /** @type {(step: string, more?: object) => Promise<any>} */
  #step(step, more) {
    return this.#connection.request('termhost/panel', { view: this.#name, step, ...more })
  }
}
