/**
 * All that a terminal has printed. Only the lines near those in sight are loaded.
 *
 * @import { Anchor, Ask, Logged, Passage } from './protocol.js'
 */

import { button, h, hasSelection, isAtEnd, visible } from './dom.js'
import { commandStatus, reason } from './words.js'

const CHUNK_LINES = 200
const MAX_LINES = 1000
/** So near to either end of what is loaded, more is fetched. */
const NEAR_PX = 800

export class History {
  #search = h('input', { type: 'search', ariaLabel: 'Search the history', placeholder: 'Search' })
  #outcome = h('span', { className: 'faint', role: 'status' })
  #slider = h('input', { type: 'range', ariaLabel: 'Line' })
  #rows = h('div', { className: 'lines', tabIndex: 0, role: 'log', ariaLive: 'off' })
  element = h('div', { className: 'history' })
  #ask
  /** The number of the first row. */
  #first = 0
  #bounds = { oldest: 0, newest: 0 }
  /** A line to show, or Infinity for the end. @type {number | undefined} */
  #goal = Infinity
  /** @type {{text: string, line: number} | undefined} */
  #found
  #isLoading = false

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask
    const [earlier, later] = [
      button('Earlier', () => this.#find(-1)),
      button('Later', () => this.#find(1)),
    ]
    this.element.append(
      h('search', {}, this.#search, earlier, later, this.#outcome, this.#slider),
      this.#rows,
    )
    this.#search.onkeydown = ({ key, shiftKey }) => {
      if (key === 'Enter') this.#find(shiftKey ? 1 : -1)
    }
    this.#slider.oninput = () => {
      const line = this.#slider.valueAsNumber
      this.goTo(line < this.#bounds.newest ? line : undefined)
    }
    this.#rows.onscroll = () => this.#onScroll()
    this.element.onkeydown = (event) => this.#onKey(event)
  }

  /** @param {number} [line] Without it, the end. */
  goTo(line = Infinity) {
    this.#goal = line
    this.#load(false)
  }

  focus() {
    this.#rows.focus()
  }

  focusSearch() {
    this.#search.select()
  }

  async refresh() {
    await this.#load(true)
    // A command's end changes a row that is loaded already.
    if (this.#rows.querySelector('[data-tone=busy]')) {
      this.#badge((await this.#ask({ kind: 'commands', count: CHUNK_LINES })).commands)
    }
  }

  get #last() {
    return this.#first + this.#rows.childElementCount - 1
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, ctrlKey, metaKey, target } = event
    if (key === 'f' && (ctrlKey || metaKey)) this.#search.select()
    else if (key === 'Home' && target === this.#rows) this.goTo(0)
    else if (key === 'End' && target === this.#rows) this.goTo()
    else return
    event.preventDefault()
  }

  #onScroll() {
    const { scrollTop, scrollHeight, clientHeight, childElementCount } = this.#rows
    const share = scrollTop / Math.max(scrollHeight - clientHeight, 1)
    if (!this.#slider.matches(':active, :focus')) {
      this.#slider.valueAsNumber = this.#first + share * childElementCount
    }
    this.#load(false)
  }

  /** @param {boolean} mayHaveGrown */
  async #load(mayHaveGrown) {
    if (this.#isLoading) return
    this.#isLoading = true
    try {
      if (this.#goal === undefined) await this.#extend(mayHaveGrown)
      while (this.#goal !== undefined) await this.#jump(this.#goal)
    } catch (error) {
      this.#outcome.textContent = reason(error)
    }
    this.#isLoading = false
  }

  /** @param {number} line */
  async #jump(line) {
    this.#goal = undefined
    const from = Math.max(line - CHUNK_LINES / 2, 0)
    let passage = await this.#fetch(line === Infinity ? { before: null } : { from })
    // Long lines have filled the answer before it got there.
    if (line !== Infinity && passage.first + passage.lines.length <= line) {
      passage = await this.#fetch({ from: line })
    }
    this.#first = passage.first
    this.#rows.replaceChildren(...this.#make(passage))
    this.#badge(passage.commands)
    const row = this.#row(Math.max(line, this.#first))
    const { scrollHeight, clientHeight } = this.#rows
    const target = row?.querySelector('mark') ?? row
    this.#rows.scrollTop = target ? target.offsetTop - clientHeight / 3 : scrollHeight
  }

  /** @param {boolean} mayHaveGrown */
  async #extend(mayHaveGrown) {
    const { scrollTop, scrollHeight, clientHeight } = this.#rows
    if (scrollTop < NEAR_PX && this.#first > this.#bounds.oldest) await this.#prepend()
    const isNearEnd = scrollHeight - scrollTop - clientHeight < NEAR_PX
    if (isNearEnd && (mayHaveGrown || this.#last < this.#bounds.newest)) await this.#append()
  }

  async #prepend() {
    const passage = await this.#fetch({ before: this.#first })
    if (passage.lines.length === 0) return
    this.#keepingPlace(this.#row(this.#first), () => {
      this.#rows.prepend(...this.#make(passage))
      this.#first = passage.first
      while (this.#isOverfull()) this.#rows.lastChild?.remove()
    })
    this.#badge(passage.commands)
  }

  /** Starts with the last row, which may have been unfinished. */
  async #append() {
    const [last, hadAll] = [this.#last, this.#last >= this.#bounds.newest]
    const passage = await this.#fetch({ from: Math.max(last, 0) })
    const isFollowing = hadAll && isAtEnd(this.#rows) && !hasSelection()
    const [again, ...added] = this.#make(passage)
    const old = this.#row(last)
    if (!old || passage.first !== last || (isFollowing && passage.newest > last + added.length)) {
      // The lines between have been dropped, or come faster than they can be read.
      if (again && !hasSelection()) this.#goal ??= isFollowing || !old ? Infinity : passage.first
      return
    }
    if (again && again.textContent !== old.textContent) old.replaceWith(again)
    this.#keepingPlace(this.#row(last), () => {
      this.#rows.append(...added)
      for (; this.#isOverfull(); this.#first++) this.#rows.firstChild?.remove()
    })
    this.#badge(passage.commands)
    if (isFollowing) this.#rows.scrollTop = this.#rows.scrollHeight
  }

  #isOverfull() {
    return this.#rows.childElementCount > MAX_LINES && !hasSelection()
  }

  /**
   * @param {HTMLElement | undefined} row Stays where it is in the window.
   * @param {() => void} change
   */
  #keepingPlace(row, change) {
    const before = (row?.offsetTop ?? 0) - this.#rows.scrollTop
    change()
    const wanted = (row?.offsetTop ?? 0) - before
    // Setting it at all would stop a smooth scroll.
    if (Math.abs(wanted - this.#rows.scrollTop) >= 1) this.#rows.scrollTop = wanted
  }

  /** @param {Anchor} at */
  async #fetch(at) {
    const passage = await this.#ask({ kind: 'lines', at, count: CHUNK_LINES })
    this.#bounds = passage
    this.#rows.style.setProperty('--gutter', `${Math.max(String(passage.newest).length, 3) + 1}ch`)
    this.#slider.min = String(passage.oldest)
    this.#slider.max = String(passage.newest)
    return passage
  }

  /** @param {-1 | 1} direction */
  async #find(direction) {
    const text = this.#search.value
    if (!text) return
    const line = this.#found?.text === text ? this.#found.line : undefined
    const at = direction < 0 ? { before: line ?? null } : { from: (line ?? 0) + 1 }
    this.#outcome.textContent = 'Searching…'
    try {
      const found = await this.#ask({ kind: 'find', text, at })
      const none =
        line === undefined ? 'No match' : `No ${direction < 0 ? 'earlier' : 'later'} match`
      this.#outcome.textContent = found.line === null ? none : `Line ${found.line}`
      if (found.line === null) return
      this.#found = { text, line: found.line }
      this.goTo(found.line)
    } catch (error) {
      this.#outcome.textContent = reason(error)
    }
  }

  /** @param {Passage} passage */
  #make({ first, lines }) {
    return lines.map((text, index) => {
      const isFound = first + index === this.#found?.line
      const row = h('div', {}, ...marked(text, isFound ? (this.#found?.text ?? '') : ''))
      row.dataset.line = String(first + index)
      return row
    })
  }

  /** @param {Logged[]} commands */
  #badge(commands) {
    for (const command of commands) {
      const { tone, text } = commandStatus(command)
      Object.assign(this.#row(command.line ?? -1)?.dataset ?? {}, { tone, status: visible(text) })
    }
  }

  /** @param {number} line */
  #row(line) {
    return /** @type {HTMLElement | undefined} */ (this.#rows.children[line - this.#first])
  }
}

/**
 * @param {string} line
 * @param {string} sought
 */
function marked(line, sought) {
  const start = sought ? line.toLowerCase().indexOf(sought.toLowerCase()) : -1
  if (start < 0) return [line]
  const end = start + sought.length
  return [line.slice(0, start), h('mark', {}, line.slice(start, end)), line.slice(end)]
}
