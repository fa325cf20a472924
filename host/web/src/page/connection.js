/**
 * One feed from the server, and the requests that belong to it.
 *
 * @import { Message, Request } from './protocol.js'
 */

/** The server's routes lie beside this file. */
const BASE = import.meta.url
/** A browser makes six connections to a server. Each feed holds one, and requests need the rest. */
const MAX_FEEDS = 4

/** The server has refused the link or the token, so trying again is no use. */
export class ShutOut extends Error {}

/** The server cannot be reached. */
export class Gone extends Error {}

/**
 * Trades a link's code for the browser's token.
 * @param {string} code
 */
export async function enter(code) {
  return (await post('enter', { Authorization: `Bearer ${encodeURIComponent(code)}` })).text()
}

export class Connection {
  #headers
  #end = new AbortController()
  /** @type {Request[]} */
  #waiting = []
  #isSending = false

  /**
   * @param {string} token
   * @param {string} tab Tells this tab from the others that have the token.
   */
  constructor(token, tab) {
    this.#headers = { Authorization: `Bearer ${token}`, 'Termhost-Tab': tab }
  }

  /**
   * Always ends by throwing the reason.
   * @param {(message: Message) => void} onMessage
   * @returns {Promise<never>}
   */
  async listen(onMessage) {
    try {
      await inFreeSlot(0, () => this.#read(onMessage))
      throw new Error('the connection ended')
    } finally {
      this.#end.abort()
    }
  }

  /**
   * With no request, it only says that the person is there.
   * @param {Request[]} requests
   */
  send(...requests) {
    this.#waiting.push(...requests)
    if (!this.#isSending) this.#sendWaiting()
  }

  /** @param {unknown} reason */
  close(reason) {
    this.#end.abort(reason)
  }

  /** @param {(message: Message) => void} onMessage */
  async #read(onMessage) {
    const { body } = await post('feed', this.#headers, { signal: this.#end.signal })
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
    let unfinished = ''
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      const lines = read.value.split('\n')
      lines[0] = unfinished + lines[0]
      unfinished = lines.pop() ?? ''
      for (const line of lines) onMessage(JSON.parse(line))
    }
  }

  /** One POST at a time keeps keys in order. After one fails, no later key may arrive. */
  async #sendWaiting() {
    this.#isSending = true
    try {
      do {
        const body = JSON.stringify(this.#waiting.splice(0))
        await post('requests', this.#headers, { body, signal: this.#end.signal })
      } while (this.#waiting.length > 0)
      this.#isSending = false
    } catch (error) {
      this.close(error)
    }
  }
}

/** @type {(slot: number, work: () => Promise<void>) => Promise<void>} */
async function inFreeSlot(slot, work) {
  // A page that is not secure has no locks.
  if (!navigator.locks) return work()
  if (slot === MAX_FEEDS) throw new Error(`${MAX_FEEDS} other tabs show the terminals. Close one`)
  await navigator.locks.request(`termhost-${slot}`, { ifAvailable: true }, (lock) =>
    lock ? work() : inFreeSlot(slot + 1, work),
  )
}

/**
 * @param {string} path
 * @param {Record<string, string>} headers
 * @param {RequestInit} [options]
 */
async function post(path, headers, options) {
  const request = fetch(new URL(path, BASE), { ...options, method: 'POST', headers })
  const response = await request.catch((error) => {
    throw error instanceof TypeError ? new Gone() : error
  })
  if (response.ok) return response
  const reason = await response.text()
  throw response.status === 401 ? new ShutOut(reason) : new Error(reason)
}
