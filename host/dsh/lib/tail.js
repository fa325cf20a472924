/**
 * Copies a command's output to its job as it comes, for the person who looks at DSH's jobs.
 *
 * @import { Ask } from '../../web/src/page/protocol.js'
 * @import { Host } from './host.js'
 */

import { setTimeout as sleep } from 'node:timers/promises'
import { Window } from './window.js'

/**
 * @typedef {object} JobHandle
 * @property {(text: string, options: {channel: 'log'}) => void} append That channel is not the model's.
 */

const PERIOD_MS = 250
const LINES = 1000

export class Tail {
  #host
  #owner
  #job
  #end = new AbortController()
  /** @type {Promise<unknown> | undefined} */
  #copying

  /**
   * @param {Host} host
   * @param {string} owner
   * @param {JobHandle} job
   */
  constructor(host, owner, job) {
    this.#host = host
    this.#owner = owner
    this.#job = job
  }

  /**
   * Returns once it has noted where the output starts.
   * @param {unknown} sessionId
   * @param {number} [command] Without it, all from now on is copied.
   */
  start(sessionId, command) {
    const { promise, resolve } = Promise.withResolvers()
    this.#copying = Window.peek(this.#host, this.#owner, sessionId, (_, ask) =>
      this.#copy(ask, command, () => resolve(undefined)),
    )
    return Promise.race([promise, this.#copying])
  }

  /** Copies the rest. */
  async finish() {
    this.#end.abort()
    await this.#copying
  }

  /** @type {(ask: Ask, command: number | undefined, onStart: () => void) => Promise<void>} */
  async #copy(ask, command, onStart) {
    const { oldest, newest, isOpen } = await ask({
      kind: 'lines',
      at: { from: 0 },
      count: 0,
      command,
    })
    let next = command === undefined ? newest + Number(!isOpen) : oldest
    onStart()
    for (let isLast = false; !isLast; ) {
      isLast = await sleep(PERIOD_MS, false, this.#end).catch(() => true)
      let passage = await ask({ kind: 'lines', at: { from: next }, count: LINES, command })
      if (passage.first + passage.lines.length <= passage.newest) {
        passage = await ask({ kind: 'lines', at: { before: null }, count: LINES, command })
      }
      const { first, lines } = passage
      // An unfinished line may yet be redrawn.
      if (passage.isOpen && !isLast) lines.pop()
      if (lines.length === 0) continue
      const gap = first > next ? [`[${first - next} lines are left out]`] : []
      const added = [...gap, ...lines.slice(Math.max(next - first, 0))]
      this.#job.append(added.map((line) => `${line}\n`).join(''), { channel: 'log' })
      next = first + lines.length
    }
  }
}
