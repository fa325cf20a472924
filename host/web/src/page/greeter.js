/**
 * Takes the person to a terminal that asks for a secret. A password that is typed anywhere else
 * would run as a command, or reach the agent.
 *
 * @import { Terminal } from './protocol.js'
 */

/** Keys that follow each other more closely are one text, which must stay in one place. */
const PAUSE_MS = 1000

export class Greeter {
  #select
  /** @type {Terminal[]} */
  #terminals = []
  /** @type {string | undefined} */
  #selected
  /** The terminals whose present request needs no more. @type {Set<string>} */
  #greeted = new Set()
  /** Runs while the person is in the middle of a text, anywhere on the page. @type {number | undefined} */
  #typing
  #end = new AbortController()

  /** @param {(key: string) => void} select */
  constructor(select) {
    this.#select = select
    const options = { capture: true, signal: this.#end.signal }
    addEventListener('keydown', ({ key }) => this.#noteKey(key), options)
  }

  /**
   * @param {Terminal[]} terminals
   * @param {string} [selected]
   */
  update(terminals, selected) {
    this.#terminals = terminals
    this.#selected = selected
    const asking = this.#asking()
    this.#greeted = new Set(asking.filter((key) => this.#greeted.has(key)))
    const isSecret = terminals.some(({ key, control }) => key === selected && control === 'secret')
    // Another secret may be half typed.
    const next = asking.find((key) => !this.#greeted.has(key) && (!isSecret || key === selected))
    if (next === undefined || this.#typing !== undefined) return
    this.#greeted.add(next)
    this.#select(next)
  }

  /** The person has picked a terminal, with the present requests in sight. */
  yield() {
    this.#greeted = new Set(this.#asking())
  }

  dispose() {
    this.#end.abort()
    clearTimeout(this.#typing)
  }

  #asking() {
    const asking = this.#terminals.filter((it) => it.control === 'secret' && it.request !== null)
    return asking.map(({ key }) => key)
  }

  /** @param {string} key */
  #noteKey(key) {
    const pause = () => {
      this.#typing = undefined
      this.update(this.#terminals, this.#selected)
    }
    clearTimeout(this.#typing)
    this.#typing = setTimeout(pause, key === 'Enter' ? 0 : PAUSE_MS)
  }
}
