/** A terminal's screen, drawn by xterm.js. */

import { Terminal } from './xterm/xterm.mjs'

const FONT_PX = { least: 11, most: 15 }
/** A little over a monospace character's width, as a share of the font's size. */
const CHARACTER_WIDTH = 0.62

/** @typedef {{rows: number, cols: number, screen: string}} Picture */

export class Screen {
  #terminal = new Terminal({
    scrollback: 0,
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    // Its log would quote the screen.
    logLevel: 'off',
  })
  #window
  #resizes = new ResizeObserver(() => {
    this.#fit()
    this.#scrollToCursor()
  })
  #painting = false
  /** @type {Picture | undefined} */
  #next
  #cursor = ''

  /**
   * @param {HTMLElement} window Scrolls over its one child, and is in the document.
   * @param {(keys: string) => void} onKeys
   */
  constructor(window, onKeys) {
    this.#window = window
    const sheet = /** @type {HTMLElement} */ (window.firstElementChild)
    this.#terminal.open(sheet)
    this.#terminal.onData(onKeys)
    // xterm.js would turn the wheel into arrow keys, so that scrolling the page took control.
    window.addEventListener('wheel', (event) => event.stopPropagation(), { capture: true })
    // Keeps what was typed out of the form data that a browser saves with its tabs.
    this.#terminal.textarea?.setAttribute('autocomplete', 'off')
    window.onclick = () => this.focus()
    this.#resizes.observe(window)
    // xterm.js puts off a new size until the screen is in view.
    this.#resizes.observe(sheet)
  }

  /**
   * Each picture is whole, so only the newest need wait for its turn.
   * @param {Picture} picture
   */
  paint(picture) {
    this.#next = picture
    if (!this.#painting) this.#paintNext()
  }

  /** @param {string} letter The last of an arrow key's sequence. */
  arrow(letter) {
    return `\x1b${this.#terminal.modes.applicationCursorKeysMode ? 'O' : '['}${letter}`
  }

  focus() {
    this.#terminal.focus()
  }

  dispose() {
    this.#next = undefined
    this.#resizes.disconnect()
    this.#terminal.dispose()
  }

  #paintNext() {
    const picture = this.#next
    this.#next = undefined
    this.#painting = picture !== undefined
    if (!picture) return
    this.#terminal.resize(picture.cols, picture.rows)
    this.#fit()
    this.#terminal.write(picture.screen, () => {
      this.#followCursor()
      this.#paintNext()
    })
  }

  #fit() {
    const fitting = Math.floor(this.#window.clientWidth / this.#terminal.cols / CHARACTER_WIDTH)
    this.#terminal.options.fontSize = Math.min(Math.max(fitting, FONT_PX.least), FONT_PX.most)
  }

  /** Scrolls to the cursor's row when it has moved, and otherwise leaves the person to look around. */
  #followCursor() {
    const { cursorX, cursorY } = this.#terminal.buffer.active
    const cursor = `${cursorX},${cursorY}`
    if (cursor === this.#cursor) return
    this.#cursor = cursor
    this.#scrollToCursor()
  }

  #scrollToCursor() {
    const { cursorY } = this.#terminal.buffer.active
    const { scrollHeight, clientHeight } = this.#window
    this.#window.scrollTop = (scrollHeight * (cursorY + 2)) / this.#terminal.rows - clientHeight
  }
}
