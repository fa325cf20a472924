/** JSON-RPC with one host process, over its stdin and stdout. */

import { spawn } from 'node:child_process'
import { messageOf, warn } from './messages.js'

/** DSH allows a plugin five seconds to stop. */
const STOP_MS = 4000
const KEPT_LOG_CHARS = 1000
const PINGS_PER_TIMEOUT = 4
const METHOD_NOT_FOUND = -32601
const INTERNAL_ERROR = -32603

/**
 * Answers a request of the host's. The signal aborts when the host no longer wants the answer.
 * @typedef {(params: any, signal: AbortSignal) => Promise<object>} Responder
 */

export class Connection {
  #child
  #onNotification
  #responders
  /** @type {Map<unknown, AbortController>} The host's requests that await an answer, by id. */
  #incoming = new Map()
  #nextId = 1
  /** @type {Map<number, { resolve(result: any): void, reject(error: unknown): void }>} */
  #pending = new Map()
  /** @type {Error | undefined} Why no request can be answered any more. */
  #failure
  /** The end of the host's log, which says why it could not start. */
  #log = ''
  /** @type {string | undefined} Why the process was killed, which says more than the signal. */
  #killedFor
  /** @type {Promise<string>} How the process ended, such as `SIGKILL` or `exit code 2`. */
  ended

  /**
   * @param {string[]} command The program, then its arguments.
   * @param {(method: string, params: any) => void} onNotification
   * @param {Map<string, Responder>} responders By method.
   */
  constructor([program, ...args], onNotification, responders) {
    this.#responders = responders
    this.#onNotification = onNotification
    const child = spawn(program, args, {
      // In its own process group, the host is spared the Ctrl-C meant for DSH.
      detached: process.platform !== 'win32',
      windowsHide: true,
    })
    this.#child = child
    child.stdin.on('error', () => {}) // The process is gone, which `ended` reports.
    onLines(child.stdout, (line) => this.#receive(line))
    child.stderr.setEncoding('utf8').on('data', (text) => {
      process.stderr.write(text)
      this.#log = (this.#log + text).slice(-KEPT_LOG_CHARS)
    })
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => resolve(error.message))
      child.on('exit', (code, signal) => resolve(this.#killedFor ?? signal ?? `exit code ${code}`))
    })
    this.ended.then((cause) => this.#fail(new HostEnded(cause, this.#log.trim())))
  }

  /**
   * @param {string} method
   * @param {object} params
   * @param {AbortSignal} [signal] Cancels the request.
   * @returns {Promise<any>}
   */
  async request(method, params, signal) {
    signal?.throwIfAborted()
    if (this.#failure) throw this.#failure
    const id = this.#nextId++
    const { promise, resolve, reject } = Promise.withResolvers()
    const cancel = () => {
      this.notify('notifications/cancelled', { requestId: id })
      reject(signal?.reason)
    }
    this.#pending.set(id, { resolve, reject })
    signal?.addEventListener('abort', cancel)
    try {
      this.#write({ id, method, params })
      return await promise
    } finally {
      signal?.removeEventListener('abort', cancel)
      this.#pending.delete(id)
    }
  }

  /**
   * @param {string} method
   * @param {object} [params]
   */
  notify(method, params) {
    this.#write({ method, params })
  }

  /**
   * Pings the host, which stops when it hears nothing, and ends the process if the host is silent.
   * Counting pings rather than time keeps a stall of this process from being blamed on the link.
   * @param {number} timeoutMs
   */
  watchLink(timeoutMs) {
    let unanswered = 0
    this.#child.stdout.on('data', () => {
      unanswered = 0
    })
    const timer = setInterval(() => {
      if (unanswered++ < PINGS_PER_TIMEOUT) {
        this.#write({ id: this.#nextId++, method: 'ping' })
      } else {
        this.#killedFor = `no answer for ${timeoutMs / 1000} s`
        this.#child.kill('SIGKILL')
      }
    }, timeoutMs / PINGS_PER_TIMEOUT).unref()
    this.ended.then(() => clearInterval(timer))
  }

  /**
   * Ends the host, and with it every terminal.
   * @param {Error} reason What the requests under way fail with.
   */
  async close(reason) {
    this.#fail(reason)
    this.#child.stdin.end()
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_MS)
    await this.ended
    clearTimeout(timer)
  }

  /** @param {object} message */
  #write(message) {
    const line = JSON.stringify({ jsonrpc: '2.0', ...message })
    if (!this.#failure) this.#child.stdin.write(`${line}\n`)
  }

  /** @param {string} line */
  #receive(line) {
    try {
      const { id, method, params, result, error } = JSON.parse(line)
      if (method === undefined) {
        if (error) this.#pending.get(id)?.reject(new Error(error.message))
        else this.#pending.get(id)?.resolve(result)
      } else if (id !== undefined) this.#respond(id, method, params)
      else if (method === 'notifications/cancelled') this.#incoming.get(params.requestId)?.abort()
      else this.#onNotification(method, params)
    } catch (error) {
      warn(`ignored a line from the host: ${messageOf(error)}`)
    }
  }

  /**
   * @param {unknown} id
   * @param {string} method
   * @param {unknown} params
   */
  async #respond(id, method, params) {
    if (this.#failure) return
    const responder = this.#responders.get(method)
    if (!responder) {
      return this.#write({ id, error: { code: METHOD_NOT_FOUND, message: `no method ${method}` } })
    }
    const request = new AbortController()
    this.#incoming.set(id, request)
    const response = await responder(params ?? {}, request.signal).then(
      (result) => ({ result }),
      (error) => ({ error: { code: INTERNAL_ERROR, message: messageOf(error) } }),
    )
    this.#incoming.delete(id)
    if (!request.signal.aborted) this.#write({ id, ...response })
  }

  /** @param {Error} reason */
  #fail(reason) {
    this.#failure ??= reason
    for (const request of this.#incoming.values()) request.abort()
    for (const { reject } of this.#pending.values()) reject(this.#failure)
  }
}

/** The host's process ended while a request was under way. */
export class HostEnded extends Error {
  /**
   * @param {string} how
   * @param {string} log
   */
  constructor(how, log) {
    super(log ? `${how}: ${log}` : how)
    this.how = how
  }
}

/**
 * Unlike `readline`, this splits at a line feed alone: JSON leaves U+2028 unescaped.
 * @param {import('node:stream').Readable} stream
 * @param {(line: string) => void} handle
 */
function onLines(stream, handle) {
  let partial = ''
  stream.setEncoding('utf8').on('data', (/** @type {string} */ text) => {
    const lines = text.split('\n')
    lines[0] = partial + lines[0]
    partial = lines.pop() ?? ''
    for (const line of lines) handle(line)
  })
}
