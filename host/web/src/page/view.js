/**
 * All that a person sees of the terminals, in `termhost ui` and in DSH's sidebar alike.
 *
 * @import { Link } from './link.js'
 * @import { Message, Terminal } from './protocol.js'
 */

import { Attention } from './attention.js'
import { button, h, loadSheet, show } from './dom.js'
import { Greeter } from './greeter.js'
import { List } from './list.js'
import { Pane } from './pane.js'
import { duration } from './words.js'

const SHEETS = await Promise.all(['xterm/xterm.css', 'theme.css', 'view.css'].map(loadSheet))
/** How often the server hears that the person is there. */
const PRESENCE_MS = 1000
const EXPIRY_WARNING_SECONDS = 120
const NO_TERMINAL = 'No terminal is open. Each one that an agent opens will appear here.'
const NO_SERVER =
  'No termhost server is running with --person. Its terminals will appear here when one starts.'

export class View {
  #link
  #owner
  #attention
  #list
  /** @type {Pane | undefined} */
  #pane
  #notice = h('p', { className: 'notice', role: 'status' })
  #expiry = button('', () => this.#link.send(), 'notice')
  #empty = h('p', { className: 'empty' })
  #everyone = h('input', { type: 'checkbox', onchange: () => this.#update() })
  #others = h('label', { className: 'others' }, this.#everyone, ' Other sessions')
  #body = h('div', { className: 'body' })
  #root = h('div', { className: 'view themed' })
  /** Stays until the person next does something. */
  #news = ''
  #serverCount
  #isAttending = false
  #lastPresence = -Infinity
  #greeter = new Greeter((key) => this.#turnTo(key))
  #stopListening

  /**
   * @param {HTMLElement} host Has a height of its own.
   * @param {Link} link
   * @param {string} [owner] Show this agent's terminals first.
   */
  constructor(host, link, owner) {
    this.#link = link
    this.#owner = owner
    this.#serverCount = link.hosts?.running ?? 0
    this.#attention = new Attention(link, (key) => this.select(key))
    this.#list = new List((key) => this.select(key, false))
    this.#body.append(h('nav', { ariaLabel: 'Terminals' }, this.#list.element, this.#others))
    this.#body.append(this.#empty)
    this.#root.append(this.#notice, this.#expiry, this.#attention.element, this.#body)
    for (const type of ['keydown', 'input', 'pointerdown', 'wheel']) {
      this.#root.addEventListener(type, () => this.#notePresence(), { capture: true })
    }
    // The page around it may have shortcuts of its own.
    for (const type of ['keydown', 'keyup', 'paste']) {
      this.#root.addEventListener(type, (event) => event.stopPropagation())
    }
    const shadow = host.shadowRoot ?? host.attachShadow({ mode: 'open' })
    shadow.adoptedStyleSheets = SHEETS
    shadow.replaceChildren(this.#root)
    this.#stopListening = link.listen((message) => this.#receive(message))
    this.#receive()
  }

  get wantsPerson() {
    return !this.#attention.element.hidden
  }

  /**
   * Shows the terminal that the person has picked.
   * @param {string} key
   * @param {boolean} [focus] Whether its screen takes the keys, even if the agent has control.
   */
  select(key, focus = true) {
    this.#greeter.yield()
    this.#turnTo(key, focus)
  }

  dispose() {
    this.#pane?.dispose()
    this.#greeter.dispose()
    this.#root.remove()
    this.#stopListening()
    this.#link.letGo()
  }

  /** @param {Message} [message] */
  #receive(message) {
    const link = this.#link
    if (link.isUp && !this.#isAttending) {
      link.send({ type: 'attend' })
      if (link.terminals.some(({ key }) => key === this.#pane?.key)) this.#pane?.watch()
    }
    if (!link.isUp && this.#isAttending) this.#pane?.noteBreak()
    this.#isAttending = link.isUp
    if (message?.type === 'frame') this.#pane?.paint(message)
    if (message?.type === 'failed') {
      this.#news = message.message
      this.#attention.noteFailure(message.key)
    }
    if (message?.type === 'hosts') {
      if (message.running < this.#serverCount) {
        this.#news = 'A termhost server has stopped, which ended its terminals.'
      }
      this.#serverCount = message.running
    }
    if (message?.type !== 'frame' && message?.type !== 'record') this.#update()
    this.#warn()
  }

  #update() {
    const link = this.#link
    const listed = link.terminals.filter((it) => this.#isListed(it))
    const selected = listed.find(({ key }) => key === this.#pane?.key)
    if (!selected) this.#open(listed.find(({ request }) => request !== null) ?? listed[0])
    this.#list.update(listed, this.#pane?.key)
    this.#attention.update(this.#pane?.key)
    this.#others.hidden = link.terminals.every(({ owner }) => this.#isOwn(owner))
    this.#root.classList.toggle('down', !link.isUp)
    const why = link.hosts?.running === 0 ? NO_SERVER : NO_TERMINAL
    show(this.#empty, listed.length === 0 && link.isUp ? why : '')
    this.#greeter.update(listed, this.#pane?.key)
  }

  /** @type {(key: string, focus?: boolean) => void} */
  #turnTo(key, focus = true) {
    const terminal = this.#link.terminals.find((it) => it.key === key)
    if (!terminal) return
    if (key !== this.#pane?.key) {
      if (!this.#isListed(terminal)) this.#everyone.checked = true
      this.#open(terminal)
      this.#update()
    }
    if (focus || terminal.control !== 'agent') this.#pane?.focusScreen()
  }

  /** @param {Terminal} [terminal] */
  #open(terminal) {
    this.#pane?.dispose()
    this.#pane = terminal && new Pane(this.#body, terminal, this.#link)
  }

  /** @param {Terminal} terminal */
  #isListed({ owner, request, control }) {
    return this.#everyone.checked || this.#isOwn(owner) || request !== null || control !== 'agent'
  }

  /** @param {string} owner */
  #isOwn(owner) {
    return owner === (this.#owner ?? owner)
  }

  #warn() {
    const { trouble, hosts, secondsLeft = Infinity, isUp } = this.#link
    const silent = hosts?.silent.join(', ')
    const hang = silent && `The termhost server ${silent} does not answer. It hangs, or is stopped.`
    show(this.#notice, [this.#news, trouble || hang].filter(Boolean).join(' '))
    const expires = isUp && secondsLeft < EXPIRY_WARNING_SECONDS
    show(this.#expiry, expires ? `Stay connected (${duration(secondsLeft * 1000)} left)` : '')
  }

  #notePresence() {
    this.#news = ''
    if (performance.now() - this.#lastPresence < PRESENCE_MS) return
    this.#lastPresence = performance.now()
    this.#link.send()
  }
}
