/**
 * The terminals, and what each is doing.
 *
 * @import { Terminal } from './protocol.js'
 */

import { h, keepInStep, part, show } from './dom.js'
import { lastName, terminalStatus, title } from './words.js'

export class List {
  element = h('div', { className: 'list' })
  #select

  /** @param {(key: string) => void} select */
  constructor(select) {
    this.#select = select
  }

  /**
   * @param {Terminal[]} terminals
   * @param {string} [selected]
   */
  update(terminals, selected) {
    const hasOnePlace = new Set(terminals.map(({ workspace }) => workspace)).size === 1
    for (const [row, terminal] of keepInStep(this.element, terminals, (it) => this.#row(it))) {
      const { tone, text } = terminalStatus(terminal)
      row.dataset.tone = tone
      row.ariaCurrent = terminal.key === selected ? 'true' : null
      show(part(row, 'b'), title(terminal))
      show(part(row, '.project'), hasOnePlace ? '' : lastName(terminal.workspace))
      show(part(row, 'code'), terminal.command ?? '')
      show(part(row, '.status'), terminal.control === 'agent' ? text : `Yours · ${text}`)
    }
  }

  /** @param {Terminal} terminal */
  #row({ key }) {
    return h(
      'button',
      { type: 'button', onclick: () => this.#select(key) },
      h('span', {}, h('b', { className: 'dot' }), ' ', h('span', { className: 'project' })),
      h('code'),
      h('span', { className: 'status' }),
    )
  }
}
