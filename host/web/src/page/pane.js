/**
 * One terminal: its state, the person's controls, and a tab for each way to look at it.
 *
 * @import { Link } from './link.js'
 * @import { Frame, Terminal } from './protocol.js'
 */

import { Commands } from './commands.js'
import { button, decision, h, settle, show } from './dom.js'
import { Grants } from './grants.js'
import { History } from './history.js'
import { showPorts } from './ports.js'
import { Screen } from './screen.js'
import { reason, terminalStatus, title } from './words.js'

/** @typedef {{element: HTMLElement, refresh?(): Promise<void>}} Sheet */

const MAX_PASTE_BYTES = 1 << 20
const REFRESH_MS = 400
const CUT_OFF = 'The connection broke, and took keys with it. Click the screen to type again.'
const CONTROL = { agent: 'Agent has control', person: 'You have control', secret: 'Secret input' }

export class Pane {
  key
  #terminal
  #link
  #element = h('section', { className: 'pane' })
  #title = h('h2')
  #control = h('span', { className: 'control' })
  #status = h('span', { className: 'status' })
  #ports = h('span', { className: 'ports' })
  #place = h('p', { className: 'place faint' })
  #reader = h('p', { className: 'reader' })
  #warning = h('p', { className: 'reader failure', role: 'alert', hidden: true })
  #hint = h('span', { className: 'hint faint', role: 'status' })
  #take = decision('Take over', () => this.#press(new Uint8Array()))
  #back = decision(
    'Hand back',
    () => this.#link.send({ type: 'hand_back', key: this.key }),
    'primary',
  )
  #secret = decision('', () => this.#toggleSecret())
  #tabs = h('div', { role: 'tablist' })
  /** @type {Map<Sheet, HTMLElement>} */
  #sheets = new Map()
  #screen
  #history
  #timer = setInterval(() => this.#refresh(), REFRESH_MS)
  #isRefreshing = false
  /** The start of what the person is typing has been lost. */
  #isCutOff = false

  /**
   * @param {HTMLElement} parent In the document.
   * @param {Terminal} terminal
   * @param {Link} link
   */
  constructor(parent, terminal, link) {
    this.key = terminal.key
    this.#terminal = terminal
    this.#link = link
    const ask = link.asker(this.key)
    this.#history = new History(ask)
    this.#screen = new Screen({
      type: (bytes) => this.#press(bytes),
      scrollBack: () => this.#showHistory(),
      search: () => {
        this.#showHistory()
        this.#history.focusSearch()
      },
      leave: () => this.#sheets.get(this.#screen)?.focus(),
      hint: (text) => show(this.#hint, text),
    })
    const close = decision('Close', () => this.#confirmClose())
    const actions = h('div', { className: 'actions' }, this.#back, this.#take, this.#secret, close)
    this.#element.append(
      h('header', {}, this.#title, this.#control, this.#status, this.#ports, actions),
      this.#place,
      this.#reader,
      this.#warning,
      h('div', { className: 'tabs' }, this.#tabs, this.#hint, this.#screen.fitButton),
    )
    this.#addTab('Screen', this.#screen)
    this.#addTab('Commands', new Commands(ask, (line) => this.#showHistory(line)))
    this.#addTab('History', this.#history)
    this.#addTab('Access', new Grants(ask, terminal.workspace))
    this.#history.element.addEventListener('keydown', (event) => this.#onKeyInHistory(event))
    for (const type of ['pointerdown', 'focusout']) {
      this.#element.addEventListener(type, () => this.#mend(), { capture: true })
    }
    parent.append(this.#element)
    this.#turnTo(this.#screen)
    this.#screen.open()
    this.#update(terminal)
    settle(actions)
    this.watch()
  }

  watch() {
    this.#link.send({ type: 'watch', key: this.key })
  }

  /** The rest of a line would run by itself, and a password would lack its middle. */
  noteBreak() {
    this.#isCutOff ||= this.#screen.isHeld
    if (this.#isCutOff) show(this.#warning, CUT_OFF)
  }

  /** @param {Frame} frame */
  paint(frame) {
    if (frame.terminal.key !== this.key) return
    this.#update(frame.terminal)
    this.#screen.paint(frame)
  }

  focusScreen() {
    this.#turnTo(this.#screen)
    this.#screen.focus()
  }

  dispose() {
    // Control would go back with the watch, though the person has only looked elsewhere.
    if (this.#terminal.control === 'agent') this.#link.send({ type: 'unwatch', key: this.key })
    clearInterval(this.#timer)
    this.#screen.dispose()
    this.#element.remove()
  }

  /** @param {Terminal} terminal */
  #update(terminal) {
    const former = this.#terminal
    if (former.control !== terminal.control || former.request !== terminal.request)
      settle(this.#element)
    this.#terminal = terminal
    const { owner, mode, cwd, via, control, request, program, state } = terminal
    const [{ tone, text }, hasEnded] = [terminalStatus(terminal), state === 'exited']
    Object.assign(this.#element.dataset, { control, tone })
    this.#element.ariaLabel = title(terminal)
    show(this.#title, title(terminal))
    show(this.#control, hasEnded && control === 'agent' ? '' : CONTROL[control])
    show(this.#status, text)
    show(this.#place, [via ? `${cwd}, via ${via}` : cwd, mode, owner].join(' · '))
    const reader = `The agent sees nothing until you end secret input. What you type goes to ${program ?? 'the shell'}.`
    show(this.#reader, control === 'secret' ? reader : '')
    show(this.#secret, control === 'secret' ? 'End secret input' : hasEnded ? '' : 'Secret input')
    this.#take.hidden = control !== 'agent' || hasEnded
    this.#back.hidden = control === 'agent' && request === null
    showPorts(this.#ports, terminal.ports)
  }

  /**
   * @param {string} label
   * @param {Sheet} sheet
   */
  #addTab(label, sheet) {
    const tab = Object.assign(
      button(label, () => this.#turnTo(sheet)),
      { role: 'tab' },
    )
    sheet.element.role = 'tabpanel'
    sheet.element.ariaLabel = label
    this.#sheets.set(sheet, tab)
    this.#tabs.append(tab)
    this.#element.append(sheet.element)
  }

  /** @param {Sheet} chosen */
  #turnTo(chosen) {
    for (const [sheet, tab] of this.#sheets) {
      sheet.element.hidden = sheet !== chosen
      tab.ariaSelected = String(sheet === chosen)
    }
    this.#screen.fitButton.hidden = chosen !== this.#screen
    if (chosen !== this.#screen) this.#screen.dropSelection()
    this.#refresh()
  }

  #mend() {
    this.#isCutOff = false
    show(this.#warning, '')
  }

  /** @param {KeyboardEvent} event */
  #onKeyInHistory({ key, target, ctrlKey, metaKey }) {
    // Whoever has control and types means the terminal, which then gets this key too.
    const isTyping = this.#screen.isHeld && /^\S$/u.test(key) && !ctrlKey && !metaKey
    if (!(target instanceof HTMLInputElement) && (key === 'Escape' || isTyping)) this.focusScreen()
  }

  /** @param {number} [line] Without it, the end. */
  #showHistory(line) {
    this.#turnTo(this.#history)
    this.#history.goTo(line)
    this.#history.focus()
  }

  async #refresh() {
    const sheet = [...this.#sheets.keys()].find(({ element }) => !element.hidden)
    if (this.#isRefreshing || document.hidden || !this.#link.isUp) return
    this.#isRefreshing = true
    await sheet?.refresh?.().catch((error) => show(this.#hint, reason(error)))
    this.#isRefreshing = false
  }

  /** @param {Uint8Array} bytes */
  #press(bytes) {
    this.focusScreen()
    if (bytes.length > MAX_PASTE_BYTES) {
      show(this.#hint, 'A paste can hold 1 MiB. Nothing was typed.')
    } else if (!this.#link.isUp) {
      show(this.#hint, 'There is no connection. Nothing was typed.')
    } else if (this.#terminal.state !== 'exited' && !this.#isCutOff) {
      this.#link.send({ type: 'keys', key: this.key, bytes: [...bytes] })
      this.#screen.expectControl()
    }
  }

  #toggleSecret() {
    this.#link.send({ type: 'secret', key: this.key, on: this.#terminal.control !== 'secret' })
    this.focusScreen()
  }

  #confirmClose() {
    const { workspace, command, state } = this.#terminal
    const close = () => this.#link.send({ type: 'close', key: this.key })
    const dialog = h('dialog', { onclose: () => dialog.remove() })
    const keep = Object.assign(
      button('Keep it', () => dialog.close()),
      { autofocus: true },
    )
    const end = decision('Close it', () => [close(), dialog.close()], 'danger')
    const isBusy = command && state !== 'prompt' && state !== 'exited'
    dialog.append(
      h('h2', {}, `Close ${title(this.#terminal)}?`),
      h('p', {}, `This ends everything that runs in it, in ${workspace}.`),
      ...(isBusy ? [h('pre', {}, command)] : []),
      h('div', { className: 'actions' }, keep, end),
    )
    this.#element.append(dialog)
    settle(dialog)
    dialog.showModal()
  }
}
