/**
 * What terminals in a workspace may always do, beyond their mode.
 *
 * @import { Ask, Grant } from './protocol.js'
 */

import { decision, h, keepInStep, show } from './dom.js'
import { reason, VERBS } from './words.js'

export class Grants {
  #rows = h('ul')
  #none = h('p', { className: 'faint', hidden: true }, 'Nothing has been granted.')
  #kind = h('select', { ariaLabel: 'Kind of access' })
  #value = h('input', {
    ariaLabel: 'Path or name',
    placeholder: 'Path or name',
    autocomplete: 'off',
  })
  #failure = h('p', { className: 'failure', role: 'alert', hidden: true })
  element = h('div', { className: 'grants' })
  #ask

  /**
   * @param {Ask} ask
   * @param {string} workspace
   */
  constructor(ask, workspace) {
    this.#ask = ask
    this.#kind.append(...Object.entries(VERBS).map(([value, verb]) => h('option', { value }, verb)))
    const allow = decision('Allow', () => this.#allow(), 'primary')
    this.#value.onkeydown = ({ key }) => {
      if (key === 'Enter') allow.click()
    }
    this.element.append(
      h('p', {}, 'Beyond their mode, commands in ', h('b', {}, workspace), ' may always:'),
      this.#rows,
      this.#none,
      h('div', { className: 'actions' }, this.#kind, this.#value, allow),
      this.#failure,
    )
  }

  async refresh() {
    this.#show(await this.#ask({ kind: 'grants' }))
  }

  async #allow() {
    const kind = /** @type {Grant['kind']} */ (this.#kind.value)
    if (await this.#change('allow', { kind, value: this.#value.value.trim() }))
      this.#value.value = ''
  }

  /**
   * Returns whether it worked.
   * @param {'allow' | 'revoke'} kind
   * @param {Grant} grant
   */
  async #change(kind, grant) {
    show(this.#failure, '')
    await this.#ask({ kind, grant }).then(
      (record) => this.#show(record),
      (error) => show(this.#failure, reason(error)),
    )
    return this.#failure.hidden
  }

  /** @param {{grants: Grant[]}} record */
  #show({ grants }) {
    const items = grants.map((grant) => ({ key: `${grant.kind} ${grant.value}`, grant }))
    keepInStep(this.#rows, items, ({ grant }) => {
      const text = h('span', {}, `${VERBS[grant.kind]} `, h('code', {}, grant.value))
      return h(
        'li',
        {},
        text,
        decision('Revoke', () => this.#change('revoke', grant)),
      )
    })
    this.#none.hidden = grants.length > 0
  }
}
