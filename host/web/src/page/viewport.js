/**
 * The window on a screen, whose size the agent chose. It shows the whole where that can be read,
 * and otherwise follows the cursor.
 *
 * @import { Terminal } from './xterm/xterm.mjs'
 */

import { button, h, isAtEnd } from './dom.js'

/** Font sizes: the range for a whole screen, and for a part. */
const WHOLE_PX = { least: 9, most: 15 }
const PART_PX = { least: 11, most: 13 }
/** A little over a monospace cell's size, as a share of the font's. */
const CELL = { width: 0.61, height: 1.18 }
/** How many cells stay in sight around the cursor. */
const MARGIN = { cols: 4, rows: 1 }

export class Viewport {
  #sheet = h('div')
  element = h('div', { className: 'viewport' }, this.#sheet)
  fitButton = button('Fit', () => this.#toggle(), 'fit')
  #terminal
  /** Set once the person has chosen. @type {boolean | undefined} */
  #wantsWhole
  #cursor = ''
  #resizes = new ResizeObserver(() => {
    this.#fit()
    this.#scrollToCursor()
  })

  /** @param {Terminal} terminal */
  constructor(terminal) {
    this.#terminal = terminal
  }

  open() {
    this.#terminal.open(this.#sheet)
    this.#resizes.observe(this.element)
    // xterm.js puts off a new size until the screen is in view.
    this.#resizes.observe(this.#sheet)
  }

  /** @type {(cols: number, rows: number) => void} */
  resize(cols, rows) {
    if (cols === this.#terminal.cols && rows === this.#terminal.rows) return
    this.#terminal.resize(cols, rows)
    this.#fit()
  }

  /** Only when it has moved, so that the person can look around. */
  followCursor() {
    const { cursorX, cursorY } = this.#terminal.buffer.active
    if (`${cursorX},${cursorY}` === this.#cursor) return
    this.#cursor = `${cursorX},${cursorY}`
    this.#scrollToCursor()
  }

  /** @param {number} down */
  canScroll(down) {
    return down < 0 ? this.element.scrollTop > 0 : !isAtEnd(this.element)
  }

  dispose() {
    this.#resizes.disconnect()
  }

  #toggle() {
    this.#wantsWhole = this.fitButton.ariaPressed !== 'true'
    this.#fit()
  }

  #fit() {
    const [{ offsetWidth, offsetHeight }, { cols, rows }] = [this.element, this.#terminal]
    if (offsetWidth === 0) return
    // A row's height is rounded up.
    const byHeight = (Math.floor(offsetHeight / rows) - 1) / CELL.height
    const whole = Math.min(offsetWidth / cols / CELL.width, byHeight, WHOLE_PX.most)
    const isWhole = this.#wantsWhole ?? whole >= WHOLE_PX.least
    const part = Math.max(Math.min(byHeight, PART_PX.most), PART_PX.least)
    const { options } = this.#terminal
    let size = Math.max(Math.floor((isWhole ? whole : part) * 4) / 4, 1)
    options.fontSize = size
    // Fonts and browsers differ in how tall a row is.
    for (
      const least = size * 0.8;
      isWhole && this.#sheet.offsetHeight > offsetHeight && size > least;
    ) {
      size -= 0.25
      options.fontSize = size
    }
    this.fitButton.ariaPressed = String(isWhole)
  }

  #scrollToCursor() {
    const { cols, rows, buffer } = this.#terminal
    const { cursorX, cursorY } = buffer.active
    const { clientWidth, clientHeight } = this.element
    const right = (this.#sheet.offsetWidth * (cursorX + 1 + MARGIN.cols)) / cols
    const bottom = (this.#sheet.offsetHeight * (cursorY + 1 + MARGIN.rows)) / rows
    this.element.scrollTo(right - clientWidth, bottom - clientHeight)
  }
}
