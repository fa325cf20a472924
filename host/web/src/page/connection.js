/** The page's end of the person's protocol. `host/protocol` describes the messages. */

/**
 * @typedef {object} Terminal
 * @property {string} key
 * @property {string} id
 * @property {string | null} name
 * @property {string} owner
 * @property {string} mode
 * @property {string} state
 * @property {string | null} awaiting
 * @property {number | null} exitCode
 * @property {string} cwd
 * @property {string | null} program
 * @property {'agent' | 'person' | 'secret'} control
 * @property {string | null} request
 *
 * @typedef {{key: string, owner: string} & (
 *   | {kind: 'confirm', tool: string, arguments: string, description: string | null}
 *   | {kind: 'access', command: string, workspace: string, justification: string | null,
 *      grants: {kind: 'write' | 'read' | 'socket' | 'device' | 'env', value: string}[]}
 *   | {kind: 'ask', plugin: string, question: string}
 * )} Question
 *
 * @typedef {{type: 'terminals', terminals: Terminal[]}
 *   | {type: 'questions', questions: Question[]}
 *   | {type: 'frame', terminal: Terminal, rows: number, cols: number, screen: string}
 *   | {type: 'failed', key: string, message: string}
 *   | {type: 'pulse', secondsLeft: number | null}
 * } Message
 *
 * @typedef {{kind: 'allow' | 'always' | 'decline'} | {kind: 'text', text: string}} Reply
 *
 * @typedef {{type: 'attend'}
 *   | {type: 'watch' | 'hand_back' | 'close', key: string}
 *   | {type: 'keys', key: string, bytes: number[]}
 *   | {type: 'secret', key: string, on: boolean}
 *   | {type: 'answer', key: string, reply: Reply}
 * } Request
 *
 * @typedef {(request: Request) => void} Send
 */

/** The server sends a pulse each second. */
const MAX_SILENCE_MS = 30_000

/** The server has refused the link or the token, so trying again is no use. */
export class ShutOut extends Error {}

/**
 * Trades a link's code for the page's token.
 * @param {string} code
 */
export async function enter(code) {
  return (await post('enter', encodeURIComponent(code))).text()
}

/** One feed from the hosts, and the requests that belong to it. */
export class Connection {
  #token
  #end = new AbortController()
  /** @type {Request[]} */
  #waiting = []
  #sending = false

  /** @param {string} token */
  constructor(token) {
    this.#token = token
  }

  /**
   * Always ends by throwing the reason.
   * @param {(message: Message) => void} onMessage
   * @returns {Promise<never>}
   */
  async listen(onMessage) {
    let silence
    try {
      const { body } = await post('feed', this.#token, { signal: this.#end.signal })
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
      let unfinished = ''
      for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
        clearTimeout(silence)
        silence = setTimeout(() => this.#end.abort(new Error('no answer')), MAX_SILENCE_MS)
        const lines = read.value.split('\n')
        lines[0] = unfinished + lines[0]
        unfinished = lines.pop() ?? ''
        for (const line of lines) onMessage(JSON.parse(line))
      }
      throw new Error('the connection ended')
    } finally {
      clearTimeout(silence)
      this.#end.abort()
    }
  }

  /**
   * With no request, it only renews the token.
   * @param {Request[]} requests
   */
  send(...requests) {
    this.#waiting.push(...requests)
    if (!this.#sending) this.#sendWaiting()
  }

  /** One POST at a time keeps keys in order. After one fails, no later key may arrive. */
  async #sendWaiting() {
    this.#sending = true
    try {
      do {
        const body = JSON.stringify(this.#waiting.splice(0))
        await post('requests', this.#token, { body, signal: this.#end.signal })
      } while (this.#waiting.length > 0)
      this.#sending = false
    } catch (error) {
      this.#end.abort(error)
    }
  }
}

/**
 * @param {string} path
 * @param {string} token
 * @param {RequestInit} [options]
 */
async function post(path, token, options) {
  const headers = { Authorization: `Bearer ${token}` }
  const response = await fetch(path, { ...options, method: 'POST', headers })
  if (response.ok) return response
  const reason = await response.text()
  throw response.status === 401 ? new ShutOut(reason) : new Error(reason)
}
