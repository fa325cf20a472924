/**
 * Follows the command of a card that is in sight, for as long as it runs.
 *
 * @import { Call } from './call.js'
 * @import { Link } from './link.js'
 * @import { Terminal } from './protocol.js'
 * @import { Status } from './words.js'
 */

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
  })
  #isInSight = false
  /** @type {Call | undefined} */
  #call
  /** @type {{key: string, commandId: number} | undefined} */
  #found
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
    if (!this.#isRunning) this.#run()
  }

  dispose() {
    this.#isDone = true
    this.#sight.disconnect()
  }

  async #run() {
    this.#isRunning = true
    /** @type {(() => void) | undefined} */
    let stop
    while (this.#call?.mayGoOn && !this.#isDone) {
      // Most commands are over by then.
      await new Promise((resolve) => setTimeout(resolve, PERIOD_MS))
      if (this.#isInSight && !document.hidden && this.#call.mayGoOn) {
        stop ??= this.#link.listen(() => {})
        // A failure is for the next round to find out about.
        if (this.#link.isUp) await this.#look(this.#call).catch(() => {})
      } else {
        stop?.()
        stop = undefined
      }
    }
    stop?.()
    this.#isRunning = false
  }

  /** @param {Call} call */
  async #look(call) {
    const terminal = this.#link.terminals.find((it) => this.#runs(it, call))
    if (!terminal?.commandId) {
      this.#isDone = call.isOver
      return this.#report(undefined)
    }
    this.#found ??= { key: terminal.key, commandId: call.meta.commandId ?? terminal.commandId }
    const [ask, command] = [this.#link.asker(terminal.key), this.#found.commandId]
    const [{ commands }, { lines }] = await Promise.all([
      ask({ kind: 'commands', before: command + 1, count: 1 }),
      ask({ kind: 'lines', at: { before: null }, count: TAIL_LINES, command }),
    ])
    const hasEnded = commands[0].durationMs !== null
    const isAsking = !hasEnded && terminal.state === 'input' && terminal.ports.length === 0
    /** @type {Status} */
    const status = isAsking
      ? { tone: 'asking', text: 'waits for input' }
      : commandStatus(commands[0])
    this.#isDone = hasEnded && call.isOver
    this.#report({
      id: terminal.id,
      status,
      output: lines.join('\n'),
      ports: hasEnded ? [] : terminal.ports,
    })
  }

  /**
   * Ids start again with each host, so the command's text must fit too.
   * @param {Terminal} terminal
   * @param {Call} call
   */
  #runs({ key, id, name, owner, command, commandId, state }, call) {
    if (this.#found) return key === this.#found.key
    const { args, meta, terminal } = call
    const isThere = owner === this.#owner && [id, name, ''].includes(terminal)
    const isSame =
      command !== null &&
      String(args.command ?? args.text)
        .trim()
        .startsWith(command.trim())
    // What is typed to a program has its own result, and only the card that started it goes on.
    if (!isThere || (!isSame && (call.isOver || args.command !== undefined || !terminal)))
      return false
    return meta.commandId === undefined ? state !== 'prompt' : meta.commandId === commandId
  }
}
