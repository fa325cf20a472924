/**
 * What a tab knows of the hosts. It stays connected while anything listens.
 *
 * @import { Ask, Message, Question, Request, Terminal } from './protocol.js'
 */

import { Connection, Gone, ShutOut } from './connection.js'
import { reason } from './words.js'

const RETRY_MS = 1000
/** There is a pulse each second. Counting ticks, not time, spares a tab that has slept. */
const SILENT_TICKS = { doubt: 4, giveUp: 30 }
const HANGS = 'termhost does not answer. It may hang, or the network may be down.'

/** @typedef {(message?: Message) => void} Listener Called after each change. */

export class Link {
  /** While the link is down, these are as they last were. @type {Terminal[]} */
  terminals = []
  /** @type {Question[]} */
  questions = []
  /** @type {{running: number, silent: string[]} | undefined} */
  hosts
  /** Until the token expires, if it does. @type {number | undefined} */
  secondsLeft
  isUp = false
  /** What the person must know of the link, if anything. */
  trouble = ''

  #token
  #advice
  #tab = randomName()
  /** @type {Connection | undefined} */
  #connection
  #isRunning = false
  #silentTicks = 0
  /** @type {Set<Listener>} */
  #listeners = new Set()
  /** @type {Map<number, PromiseWithResolvers<any>>} */
  #queries = new Map()
  #ticket = 0

  /**
   * @param {string} token
   * @param {string} advice What to do when the server has gone.
   */
  constructor(token, advice) {
    this.#token = token
    this.#advice = advice
  }

  /**
   * @param {Listener} listener
   * @returns {() => void} Stops listening.
   */
  listen(listener) {
    this.#listeners.add(listener)
    if (!this.#isRunning) this.#stayConnected()
    return () => {
      this.#listeners.delete(listener)
      if (this.#listeners.size === 0) this.letGo()
    }
  }

  /** Gives back all control, and attends no more, as a new connection does. */
  letGo() {
    this.#connection?.close(LET_GO)
  }

  /** @param {Request[]} requests They are dropped while the link is down. */
  send(...requests) {
    if (this.isUp) this.#connection?.send(...requests)
  }

  /** @type {(key: string) => Ask} */
  asker(key) {
    return async (query) => {
      if (!this.isUp) throw new Error('termhost is not connected')
      const [ticket, answer] = [++this.#ticket, Promise.withResolvers()]
      this.#queries.set(ticket, answer)
      this.send({ type: 'query', key, ticket, query })
      return answer.promise.finally(() => this.#queries.delete(ticket))
    }
  }

  async #stayConnected() {
    this.#isRunning = true
    while (this.#listeners.size > 0) {
      const error = await this.#connect()
      this.isUp = false
      this.trouble = this.#explain(error)
      for (const { reject } of this.#queries.values()) reject(new Error('the connection ended'))
      this.#tell()
      if (error instanceof ShutOut) return
      if (error !== LET_GO) await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    }
    this.#isRunning = false
  }

  /** @returns {Promise<unknown>} Why the connection ended. */
  async #connect() {
    const connection = new Connection(this.#token, this.#tab)
    this.#connection = connection
    this.#silentTicks = 0
    const ticks = setInterval(() => {
      if (++this.#silentTicks === SILENT_TICKS.giveUp) connection.close(new Error('no answer'))
      if (this.#silentTicks !== SILENT_TICKS.doubt) return
      this.trouble = HANGS
      this.#tell()
    }, 1000)
    const ending = connection.listen((message) => this.#receive(message))
    return ending.catch((error) => error).finally(() => clearInterval(ticks))
  }

  /** @param {unknown} error */
  #explain(error) {
    if (error === LET_GO) return ''
    if (error instanceof Gone) return this.#advice
    return error instanceof ShutOut ? error.message : `Reconnecting: ${reason(error)}`
  }

  /** @param {Message} message */
  #receive(message) {
    this.isUp = true
    this.trouble = ''
    this.#silentTicks = 0
    if (message.type === 'terminals') this.terminals = message.terminals
    if (message.type === 'questions') this.questions = message.questions
    if (message.type === 'hosts') this.hosts = message
    if (message.type === 'pulse') this.secondsLeft = message.secondsLeft ?? undefined
    if (message.type === 'record') {
      const [query, { outcome }] = [this.#queries.get(message.ticket), message]
      if ('Ok' in outcome) query?.resolve(outcome.Ok)
      else query?.reject(new Error(outcome.Err))
    }
    this.#tell(message)
  }

  /** @param {Message} [message] */
  #tell(message) {
    for (const listener of this.#listeners) listener(message)
  }
}

const LET_GO = new Error('let go')

/** 128 bits. `randomUUID` needs a secure page. */
export function randomName() {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
