/**
 * What the cards and the panel ask of DSH's web server: the same as the page of `termhost ui` asks
 * of its own. DSH guards no route of a plugin's, so each request is checked here.
 *
 * @import { IncomingMessage, ServerResponse } from 'node:http'
 * @import { Context } from '@deepseek-ai/cordis'
 * @import { Host } from './host.js'
 */

import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { json } from 'node:stream/consumers'
import { Browsers } from './browsers.js'
import { HostEnded } from './connection.js'
import { messageOf } from './messages.js'
import { Window } from './window.js'

const PREFIX = '/termhost'
const FILE = /^\/((?:xterm\/)?\w+\.(css|js|mjs))$/
/** Room for a paste of 1 MiB, as an array of numbers. */
const MAX_BODY_BYTES = 5 << 20
const HEADERS = { 'cache-control': 'no-store, no-transform', 'x-content-type-options': 'nosniff' }
const LOG_IN = 'Open the link that DSH printed as it started.'

/**
 * Whether this DSH has a web UI that can show the panel. Its services come later than the host's start.
 * @param {Context} ctx
 */
export function hasWebUi(ctx) {
  /** @type {{options: {name: string}, disabled: boolean}[]} */
  const rows = [...(ctx.get('loader')?.entries() ?? [])]
  return rows.some(
    (it) => it.options.name === '@deepseek-ai/dsh-client-ui-sidebar-right' && !it.disabled,
  )
}

export class Routes {
  /** Set once it runs with `--panel`. Cards are drawn in any case. @type {Host | undefined} */
  host
  /** By each tab's key and name. @type {Map<string, Window>} */
  #windows = new Map()

  /** @param {Context} ctx */
  constructor(ctx) {
    ctx.inject(['webServer', 'connection'], (/** @type {any} */ web) => {
      const browsers = new Browsers((request) => 'peer' in web.connection.admit(request))
      /** @type {(request: IncomingMessage, response: ServerResponse) => Promise<void>} */
      const handler = (request, response) =>
        this.#answer(browsers, request, response).catch((error) => {
          if (response.headersSent) response.end()
          else reply(response, 503, messageOf(error))
        })
      web.effect(() => web.webServer.register({ kind: 'prefix', path: PREFIX, handler }))
    })
  }

  /** @type {(browsers: Browsers, request: IncomingMessage, response: ServerResponse) => Promise<void>} */
  async #answer(browsers, request, response) {
    const { method, headers, url = '' } = request
    const path = url.slice(PREFIX.length)
    if (!browsers.isLoggedIn(request)) return reply(response, 401, LOG_IN)
    if (method === 'GET') return sendFile(path, response)
    const key = headers.authorization ?? ''
    if (method !== 'POST' || !browsers.admit(request, key)) return reply(response, 401, LOG_IN)
    const tab = `${key} ${headers['termhost-tab']}`
    if (path === '/feed') return this.#feed(tab, response)
    if (path === '/requests') return this.#passOn(tab, request, response)
    reply(response, path === '/enter' ? 200 : 404)
  }

  /** @type {(tab: string, response: ServerResponse) => Promise<void>} */
  async #feed(tab, response) {
    if (!this.host) throw new Error("the panel is off. See termhost's settings, and DSH's messages")
    const left = new AbortController()
    response.on('close', () => left.abort())
    const window = await Window.on(this.host)
    // The tab's former connection may have died unnoticed.
    this.#windows.get(tab)?.close()
    this.#windows.set(tab, window)
    left.signal.onabort = () => window.close()
    const write = (/** @type {object} */ message) => response.write(`${JSON.stringify(message)}\n`)
    try {
      const first = await window.next()
      response.writeHead(200, { ...HEADERS, 'content-type': 'application/x-ndjson' })
      write(first)
      write({ type: 'hosts', running: 1, silent: [] })
      // A slow browser gets fewer frames, and not older ones.
      while (!left.signal.aborted)
        if (!write(await window.next())) await once(response, 'drain', left)
    } catch (error) {
      if (!(error instanceof HostEnded && response.headersSent)) throw error
      write({ type: 'terminals', terminals: [] })
      write({ type: 'hosts', running: 0, silent: [] })
      response.end()
    } finally {
      window.close()
      if (this.#windows.get(tab) === window) this.#windows.delete(tab)
    }
  }

  /** @type {(tab: string, request: IncomingMessage, response: ServerResponse) => Promise<void>} */
  async #passOn(tab, request, response) {
    const window = this.#windows.get(tab)
    if (!window) return reply(response, 409, 'The page is not connected.')
    if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) {
      return reply(response, 413, 'That is too much at once.')
    }
    // The parser's own error may quote the body, and so a secret.
    const requests = await json(request).catch(() => undefined)
    if (!Array.isArray(requests)) return reply(response, 400, 'That is not an array of requests.')
    await window.send(requests)
    reply(response, 200)
  }
}

/** @type {(path: string, response: ServerResponse) => Promise<void>} */
async function sendFile(path, response) {
  const [, name, ending] = FILE.exec(path) ?? []
  const text =
    name && (await readFile(new URL(`../page/${name}`, import.meta.url), 'utf8').catch(() => ''))
  if (text) reply(response, 200, text, ending === 'css' ? 'css' : 'javascript')
  else reply(response, 404, 'There is no such page.')
}

/** @type {(response: ServerResponse, status: number, text?: string, type?: string) => void} */
function reply(response, status, text = '', type = 'plain') {
  response
    .writeHead(status, { ...HEADERS, 'content-type': `text/${type}; charset=utf-8` })
    .end(text)
}
