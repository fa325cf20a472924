// HTTP and HTTPS, to the servers that the `http` capability lists.

import * as raw from 'termhost:plugin/http@1.5.0'
import { callsHost } from './failure.js'
import { checked } from './options.js'

/**
 * @typedef {object} Options
 * @property {Record<string, string>} [headers]
 * @property {string | Uint8Array} [body]
 * @property {number} [timeoutMs]
 */

/** @typedef {{ status: number, url: string, headers: [string, string][], body: Uint8Array }} Response */

/**
 * Returns the whole response, whatever its status.
 * @type {(method: string, url: string, options?: Options) => Response}
 */
export const send = callsHost((method, url, options = {}) => {
  const {
    headers = {},
    body,
    timeoutMs,
  } = checked(options, { headers: 'object', body: 'any', timeoutMs: 'number' })
  if (body !== undefined && typeof body !== 'string' && !ArrayBuffer.isView(body)) {
    throw new TypeError('`body` must be a string or bytes; JSON.stringify makes one')
  }
  const request = new raw.Request(method, url)
  for (const [name, value] of Object.entries(headers)) request.addHeader(name, value)
  if (body !== undefined) {
    request.setBody(typeof body === 'string' ? new TextEncoder().encode(body) : body)
  }
  if (timeoutMs !== undefined) request.setTimeoutMs(timeoutMs)
  return raw.send(request)
})
