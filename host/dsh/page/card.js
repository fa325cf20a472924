/**
 * One call in DSH's conversation.
 *
 * @import { Block } from './call.js'
 * @import { Link } from './link.js'
 * @import { Progress } from './follower.js'
 */

import { Call } from './call.js'
import { button, h, hasSelection, loadSheet, show } from './dom.js'
import { Follower } from './follower.js'
import { showPorts } from './ports.js'

const SHEETS = await Promise.all(['theme.css', 'card.css'].map(loadSheet))

export class Card {
  #heading = h('code', { className: 'dot' })
  #ports = h('span', { className: 'ports' })
  #status = h('span', { className: 'status' })
  #output = h('pre', { tabIndex: 0 })
  #details = h('details')
  #wish = h('p', { className: 'wish' })
  #open
  #root = h('div', { className: 'card themed' })
  #follower
  #call = new Call('', {})
  /** @type {Progress | undefined} */
  #progress
  #isAsPersonLeftIt = false

  /**
   * @param {HTMLElement} host
   * @param {Link} link
   * @param {string} owner
   * @param {(terminal: string) => void} reveal
   */
  constructor(host, link, owner, reveal) {
    this.#open = button('Open terminal', () => reveal(this.#progress?.id ?? this.#call.terminal))
    this.#follower = new Follower(host, link, owner, (progress) => {
      this.#progress = progress
      this.#draw()
    })
    const summary = h('summary', {}, this.#heading, this.#ports, this.#status)
    summary.onclick = () => {
      this.#isAsPersonLeftIt = true
    }
    // The newest lines stay in sight.
    this.#details.append(summary, h('div', { className: 'tail' }, this.#output))
    this.#root.append(this.#details, this.#open, this.#wish)
    const shadow = host.shadowRoot ?? host.attachShadow({ mode: 'open' })
    shadow.adoptedStyleSheets = SHEETS
    shadow.replaceChildren(this.#root)
  }

  /** @param {{toolName: string, block: Block}} props */
  update({ toolName, block }) {
    const call = new Call(toolName, block)
    // Until the result, it was a guess which command is the call's.
    if (call.isOver && !this.#call.isOver) this.#progress = undefined
    this.#call = call
    this.#follower.follow(this.#call)
    this.#draw()
  }

  dispose() {
    this.#follower.dispose()
  }

  #draw() {
    const call = this.#call
    const progress = call.mayGoOn ? this.#progress : undefined
    const { tone, text } = progress?.status ?? call.status
    Object.assign(this.#root.dataset, { tool: call.tool, tone })
    show(this.#heading, call.heading)
    show(this.#status, text)
    show(this.#wish, call.wish)
    showPorts(this.#ports, progress?.ports ?? [])
    // Running output is drawn again soon, so it can wait for a selection.
    if (tone !== 'busy' || !hasSelection()) show(this.#output, progress?.output || call.result)
    const isWanted = call.isHandover && !call.isOver
    this.#open.hidden = !(isWanted || (call.isSend && (progress ?? call.terminal)))
    this.#open.className = isWanted ? 'primary' : 'quiet'
    if (!this.#isAsPersonLeftIt) this.#details.open = call.isSend || call.hasFailed
  }
}
