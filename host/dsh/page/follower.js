/**
 * Follows the command of a card that is in sight, for as long as it runs or serves.
 *
 * @import { Call } from './call.js'
 * @import { Link } from './link.js'
 * @import { Terminal } from './protocol.js'
 * @import { Status } from './words.js'
 */

import { isTextOf, named } from './match.js'
import { commandStatus } from './words.js'

/** @typedef {{id: string, status: Status, output: string, ports: number[]}} Progress */

const PERIOD_MS = 400
const TAIL_LINES = 100

export class Follower {
  #link
  #owner
  #report
  #sight = new IntersectionObserver((entries) => {
    this.#isInSight = entries.at(-1)?.isIntersecting ?? false
    this.#run()
  })
  #isInSight = false
  /** @type {Call | undefined} */
  #call
  #isDone = false
  #isRunning = false

  /**
   * @param {HTMLElement} host
   * @param {Link} link
   * @param {string} owner
   * @param {(progress: Progress | undefined) => void} report
   */
  constructor(host, link, owner, report) {
    this.#link = link
    this.#owner = owner
    this.#report = report
    this.#sight.observe(host)
  }

  /** @param {Call} call */
  follow(call) {
    this.#call = call
    this.#run()
  }

  dispose() {
    this.#isDone = true
    this.#sight.disconnect()
  }

  async #run() {
    if (this.#isRunning) return
    this.#isRunning = true
    /** @type {(() => void) | undefined} */
    let stop
    for (;;) {
      // Most commands are over by then.
      await new Promise((resolve) => setTimeout(resolve, PERIOD_MS))
      const call = this.#call
      if (!call?.mayGoOn || this.#isDone || !this.#isInSight) break
      if (document.hidden) {
        stop = void stop?.()
        continue
      }
      stop ??= this.#link.listen(() => {})
      const progress = await this.#look(call).catch(() => undefined)
      if (call.isOver === this.#call?.isOver) this.#report(progress)
    }
    stop?.()
    this.#isRunning = false
  }

  /**
   * @param {Call} call
   * @returns {Promise<Progress | undefined>}
   */
  async #look(call) {
    if (!this.#link.isUp) return undefined
    const terminal = this.#terminalOf(call)
    const command = call.isOver ? call.meta.commandId : terminal?.commandId
    if (!terminal || !command) {
      this.#isDone ||= call.isOver
      return undefined
    }
    const ask = this.#link.asker(terminal.key)
    const [{ commands }, { lines }] = await Promise.all([
      ask({ kind: 'commands', before: command + 1, count: 1 }),
      ask({ kind: 'lines', at: { before: null }, count: TAIL_LINES, command }),
    ])
    // Ids start again with each host. And what was typed to a program has its own result.
    if (call.isOver && !isTextOf(commands[0]?.text, call.typed)) {
      this.#isDone = true
      return undefined
    }
    const hasEnded = commands[0].durationMs !== null
    const ports = terminal.ports.filter((port) => !hasEnded || call.meta.ports?.includes(port))
    const isAsking = !hasEnded && terminal.state === 'input' && ports.length === 0
    /** @type {Status} */
    const status = isAsking
      ? { tone: 'asking', text: 'waits for input' }
      : commandStatus(commands[0])
    this.#isDone ||= hasEnded && call.isOver && ports.length === 0
    return { id: terminal.id, status, output: lines.join('\n'), ports }
  }

  /** @param {Call} call */
  #terminalOf({ terminal, typed, args, isOver }) {
    const own = this.#link.terminals.filter(({ owner }) => owner === this.#owner)
    if (isOver) return named(own, terminal)
    /** @param {Terminal} it */
    const runs = (it) =>
      it.state !== 'prompt' && (args.command === undefined || isTextOf(it.command, typed))
    return (terminal ? [named(own, terminal)] : own).findLast((it) => it && runs(it))
  }
}
