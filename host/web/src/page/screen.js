/**
 * A terminal's live screen, drawn by xterm.js, and what the keys and the mouse do on it.
 *
 * @import { Frame } from './protocol.js'
 */

import { button, h } from './dom.js'
import { Viewport } from './viewport.js'
import { Widths } from './widths.js'
import { Terminal } from './xterm/xterm.mjs'

/**
 * @typedef {object} Surroundings
 * @property {(bytes: Uint8Array) => void} type
 * @property {() => void} scrollBack
 * @property {() => void} search
 * @property {() => void} leave Moves the focus out.
 * @property {(text: string) => void} hint
 */

/** What a phone's keyboard lacks. */
const KEYS = { Esc: '\x1b', Tab: '\t', '^C': '\x03', '^D': '\x04' }
const ARROWS = { '←': 'D', '↓': 'B', '↑': 'A', '→': 'C' }
/** These move about, and so take no control. */
const NAVIGATION = /^(Arrow|Page|Home$|End$|Tab$|Escape$|F\d)/
const WANTS_MOUSE = /\[\?(9|100[023])h/
const MOUSE_OFF = '\x1b[?9;1000;1002;1003l'
const PLAIN_REPORTS = '\x1b[?1006l'
const TAKE_OVER = 'Take over to move about in the program.'
const WAY_OUT = matchMedia('(pointer: coarse)').matches ? '' : 'Ctrl+] leaves the screen.'
const WHEEL_PX_PER_LINE = 40
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent)

export class Screen {
  #terminal = new Terminal({
    scrollback: 0,
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    allowProposedApi: true,
    // Its log would quote the screen.
    logLevel: 'off',
  })
  #viewport = new Viewport(this.#terminal)
  #widths = new Widths()
  element = h('div', { className: 'screen' }, this.#viewport.element)
  fitButton = this.#viewport.fitButton
  #outside
  #control = 'agent'
  #isFullScreen = false
  #isPainting = false
  #isDragging = false
  /** Each frame is whole, so only the newest need wait for its turn. @type {Frame | undefined} */
  #next
  #wheelPx = 0

  /** @param {Surroundings} outside */
  constructor(outside) {
    this.#outside = outside
    const keys = Object.entries(KEYS).map(([label, keys]) => button(label, () => this.#type(keys)))
    const arrows = Object.entries(ARROWS).map(([label, letter]) =>
      button(label, () =>
        this.isHeld ? this.#type(this.#arrow(letter)) : outside.hint(TAKE_OVER),
      ),
    )
    this.element.append(h('div', { className: 'keys' }, ...keys, ...arrows))
  }

  /** Call once the element is in the document. */
  open() {
    const [terminal, window] = [this.#terminal, this.#viewport.element]
    this.#viewport.open()
    terminal.unicode.register(this.#widths)
    terminal.unicode.activeVersion = this.#widths.version
    terminal.onData((keys) => this.#type(keys))
    terminal.onBinary((keys) => this.#outside.type(Uint8Array.from(keys, (it) => it.charCodeAt(0))))
    terminal.onSelectionChange(() => this.#paintNext())
    terminal.attachCustomKeyEventHandler((event) => this.#isForProgram(event))
    // Keeps what was typed out of the form data that a browser saves with its tabs.
    terminal.textarea?.setAttribute('autocomplete', 'off')
    terminal.textarea?.setAttribute('aria-label', 'Terminal. Ctrl+] leaves it.')
    window.addEventListener('focusin', () => this.#outside.hint(WAY_OUT))
    window.addEventListener('focusout', () => terminal.hasSelection() || this.#outside.hint(''))
    window.addEventListener('wheel', (event) => this.#onWheel(event), { capture: true })
    window.addEventListener('mousedown', () => this.#beginDrag(), { capture: true })
    window.onclick = () => this.focus()
  }

  /** @param {Frame} frame */
  paint(frame) {
    const { control, fullScreen } = frame.terminal
    // What is typed now must be seen.
    if (control !== this.#control) this.#terminal.clearSelection()
    this.#control = control
    this.#isFullScreen = fullScreen
    this.#next = frame
    this.#paintNext()
  }

  /** Whether a person has control. */
  get isHeld() {
    return this.#control !== 'agent'
  }

  /** The next keys may come before the frame that says so. */
  expectControl() {
    if (this.#control === 'agent') this.#control = 'person'
  }

  focus() {
    this.#terminal.focus()
  }

  dispose() {
    this.#next = undefined
    this.#viewport.dispose()
    this.#terminal.dispose()
  }

  #paintNext() {
    const [frame, terminal] = [this.#next, this.#terminal]
    // A selection names cells, whose text must therefore stay.
    const isPaused = this.#isDragging || terminal.hasSelection()
    if (terminal.hasSelection()) this.#outside.hint('Paused while you select. Esc goes on.')
    if (!frame || isPaused || this.#isPainting) return
    this.#next = undefined
    this.#isPainting = true
    this.#widths.wide = frame.wide
    this.#viewport.resize(frame.cols, frame.rows)
    // Elsewhere a report of the mouse would land in a command, or in a password.
    const mayPoint =
      this.#control === 'person' && this.#isFullScreen && WANTS_MOUSE.test(frame.screen)
    terminal.write(PLAIN_REPORTS + frame.screen + (mayPoint ? '' : MOUSE_OFF), () => {
      this.#isPainting = false
      this.#viewport.followCursor()
      this.#paintNext()
    })
  }

  #beginDrag() {
    if (this.#terminal.modes.mouseTrackingMode !== 'none') return
    this.#isDragging = true
    const end = () => {
      this.#isDragging = false
      if (!this.#terminal.hasSelection()) this.#outside.hint('')
      this.#paintNext()
    }
    addEventListener('mouseup', end, { once: true })
  }

  /** @param {KeyboardEvent} event */
  #isForProgram(event) {
    const { key, code, ctrlKey, shiftKey, type } = event
    const isSelected = this.#terminal.hasSelection()
    // By its place too, for layouts that have no such letter.
    const is = (/** @type {string} */ letter) =>
      ctrlKey && (/^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`)
    /** @param {() => void} action */
    const instead = (action) => {
      event.preventDefault()
      if (type === 'keydown') action()
      return false
    }
    if (ctrlKey && (key === ']' || code === 'BracketRight')) return instead(this.#outside.leave)
    if (is('C') && (isSelected || shiftKey)) return instead(() => document.execCommand('copy'))
    if (is('V') && !IS_APPLE) return false
    if (key === 'Escape' && isSelected) return instead(() => this.dropSelection())
    if (is('F') && !this.isHeld) return instead(this.#outside.search)
    const hasNoUse = shiftKey || !this.isHeld || !this.#isFullScreen
    if (key === 'PageUp' && hasNoUse) return instead(() => this.#scrollBack())
    return this.isHeld || !NAVIGATION.test(key)
  }

  #scrollBack() {
    // Keys for a secret must not end up elsewhere.
    if (this.#control !== 'secret') this.#outside.scrollBack()
  }

  dropSelection() {
    this.#terminal.clearSelection()
    this.#outside.hint('')
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    if (this.#terminal.modes.mouseTrackingMode !== 'none') return
    // xterm.js would type arrow keys, whoever has control.
    event.stopPropagation()
    const { deltaX, deltaY, deltaMode, ctrlKey, shiftKey } = event
    if (ctrlKey || shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) return
    if (this.#viewport.canScroll(deltaY)) return
    if (!this.#isFullScreen) {
      if (deltaY < 0) this.#scrollBack()
    } else if (this.#control === 'agent') {
      this.#outside.hint(TAKE_OVER)
    } else {
      this.#wheelPx +=
        deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL_PX_PER_LINE
      const lines = Math.trunc(this.#wheelPx / WHEEL_PX_PER_LINE)
      this.#wheelPx -= lines * WHEEL_PX_PER_LINE
      if (lines) this.#type(this.#arrow(lines < 0 ? 'A' : 'B').repeat(Math.abs(lines)))
    }
  }

  /** @param {string} keys */
  #type(keys) {
    this.#outside.type(new TextEncoder().encode(keys))
  }

  /** @param {string} letter The last of an arrow key's sequence. */
  #arrow(letter) {
    return `\x1b${this.#terminal.modes.applicationCursorKeysMode ? 'O' : '['}${letter}`
  }
}
