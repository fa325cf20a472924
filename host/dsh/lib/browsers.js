/**
 * Which browsers may use the panel.
 *
 * DSH's cookie is not enough. A browser sends it to every port of the same host, and so to a server
 * that an agent has started. So a cookie counts only with the key that first came with it, which
 * the browser keeps for DSH's origin alone.
 *
 * @import { IncomingHttpHeaders } from 'node:http'
 */

import { hash } from 'node:crypto'
import { appendFileSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

/** @typedef {{ headers: IncomingHttpHeaders }} Request */

export class Browsers {
  /** A cookie outlasts DSH's process. Each line has the hash of one, and that of its key. */
  #file = join(
    process.env.DSH_HOME?.trim().replace(/^~/, homedir()) || join(homedir(), '.dsh'),
    'termhost-browsers',
  )
  /** @type {Map<string, string>} */
  #keys = new Map()

  /** @param {(request: Request) => boolean} isLoggedIn DSH's own check of the cookie and the origin. */
  constructor(isLoggedIn) {
    this.isLoggedIn = isLoggedIn
  }

  /**
   * @param {Request} request
   * @param {string} key
   */
  admit({ headers }, key) {
    const cookies = (headers.cookie ?? '').split(';')
    const valid = cookies.filter((cookie) => this.isLoggedIn({ headers: { ...headers, cookie } }))
    // The signed part, in which no spelling can vary.
    const logins = valid.map((cookie) => hash('sha256', cookie.split('.').at(-2) ?? ''))
    const given = hash('sha256', key)
    return key !== '' && logins.length > 0 && logins.every((it) => this.#keyOf(it, given) === given)
  }

  /**
   * @param {string} login
   * @param {string} given It becomes the key of a login that has none.
   */
  #keyOf(login, given) {
    if (!this.#keys.has(login)) {
      const lines = readFileSync(this.#file, { encoding: 'utf8', flag: 'a+' }).split('\n')
      const kept = lines.find((line) => line.startsWith(login))?.split(' ')[1]
      if (!kept) appendFileSync(this.#file, `${login} ${given}\n`)
      this.#keys.set(login, kept ?? given)
    }
    return this.#keys.get(login)
  }
}
