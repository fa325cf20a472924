/** Tells xterm.js how wide characters are to the host, whose frames rely on that. */

const JOINS_THE_LAST = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u

export class Widths {
  version = 'termhost'
  /** @type {Set<number | undefined>} */
  #wide = new Set()

  /** @param {string} characters */
  set wide(characters) {
    this.#wide = new Set(Array.from(characters, (it) => it.codePointAt(0)))
  }

  /** @type {(codePoint: number) => 0 | 1 | 2} */
  wcwidth(codePoint) {
    if (codePoint < 0x300) return 1
    if (this.#wide.has(codePoint)) return 2
    return JOINS_THE_LAST.test(String.fromCodePoint(codePoint)) ? 0 : 1
  }

  /**
   * In xterm.js's form: the lowest bit says whether it joins the last cell, and the next two hold
   * that cell's width.
   * @type {(codePoint: number, preceding: number) => number}
   */
  charProperties(codePoint, preceding) {
    const [width, widthBefore] = [this.wcwidth(codePoint), (preceding >> 1) & 3]
    return width === 0 && widthBefore > 0 ? (widthBefore << 1) | 1 : width << 1
  }
}
