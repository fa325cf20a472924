/** The cards and the panel in DSH's web UI. They share one link to the host. */

import { Card } from './card.js'
import { enter } from './connection.js'
import { Link, randomName } from './link.js'
import { named } from './match.js'

const KEY = 'termhost-key'
const GONE = 'DSH cannot be reached.'

export class Parts {
  #link
  #openPanel
  /** By session. @type {Map<string, import('./view.js').View>} */
  #views = new Map()
  /** The terminal that a panel shows once it has opened. @type {string | undefined} */
  #wanted

  /** @param {() => void} openPanel */
  constructor(openPanel) {
    const key = localStorage.getItem(KEY) ?? randomName()
    localStorage.setItem(KEY, key)
    // At once, so that nobody who gets DSH's cookie later can be first. The link reports a refusal.
    enter(key).catch(() => {})
    this.#link = new Link(key, GONE)
    this.#openPanel = openPanel
  }

  /** @type {(host: HTMLElement, props: {sessionId: string}) => Card} */
  card(host, { sessionId }) {
    return new Card(host, this.#link, sessionId, (id) => {
      this.#wanted = id
      this.#openPanel()
      this.#reveal(sessionId)
    })
  }

  /**
   * @param {HTMLElement} host
   * @param {{sessionId: string}} props
   */
  async panel(host, { sessionId }) {
    // Only now, since xterm.js is large.
    const { View } = await import('./view.js')
    const view = new View(host, this.#link, sessionId)
    this.#views.set(sessionId, view)
    const stop = this.#link.listen(
      (message) => message?.type === 'terminals' && this.#reveal(sessionId),
    )
    this.#reveal(sessionId)
    const dispose = () => {
      if (this.#views.get(sessionId) === view) this.#views.delete(sessionId)
      stop()
      view.dispose()
    }
    return { update() {}, dispose }
  }

  /** @param {string} sessionId */
  #reveal(sessionId) {
    const [view, wanted] = [this.#views.get(sessionId), this.#wanted]
    if (!view || wanted === undefined || !this.#link.isUp) return
    this.#wanted = undefined
    const own = this.#link.terminals.filter(({ owner }) => owner === sessionId)
    const terminal = named(own, wanted)
    // By then DSH has shown the panel, and has moved the focus for its own part.
    if (terminal) requestAnimationFrame(() => view.select(terminal.key))
  }
}
