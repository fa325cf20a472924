/**
 * A terminal's commands, each with its exit code and time. One that is opened shows its output.
 *
 * @import { Ask, Logged } from './protocol.js'
 */

import { button, h, hasSelection, isAtEnd, keepInStep, part, show } from './dom.js'
import { commandStatus } from './words.js'

const PAGE_COMMANDS = 100
const OUTPUT_LINES = 200
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' })

/** @typedef {Logged & {key: string, started: number}} Entry */

export class Commands {
  #earlier = button('Earlier commands', () => this.#load(this.#entries[0]?.id).catch(() => {}))
  #blocks = h('div')
  #empty = h('p', { className: 'empty', hidden: true }, 'No command has run yet.')
  element = h('div', { className: 'commands' }, this.#earlier, this.#blocks, this.#empty)
  #ask
  #showLine
  /** @type {Entry[]} */
  #entries = []

  /**
   * @param {Ask} ask
   * @param {(line: number) => void} showLine
   */
  constructor(ask, showLine) {
    this.#ask = ask
    this.#showLine = showLine
    this.#earlier.hidden = true
  }

  async refresh() {
    const wasAtEnd = isAtEnd(this.element)
    await this.#load()
    if (wasAtEnd) this.element.scrollTop = this.element.scrollHeight
  }

  /** @param {number} [before] */
  async #load(before) {
    const { commands } = await this.#ask({ kind: 'commands', before, count: PAGE_COMMANDS })
    const byId = new Map(this.#entries.map((entry) => [entry.id, entry]))
    for (const it of commands) {
      const started = byId.get(it.id)?.started ?? Date.now() - it.ageMs
      byId.set(it.id, { ...it, key: String(it.id), started })
    }
    const all = [...byId.values()].sort((a, b) => a.id - b.id)
    // More have run than one answer holds, so the older ones wait behind the button.
    this.#entries = all.slice(
      Math.max(
        0,
        all.findLastIndex((it, at) => it.id !== all[at - 1]?.id + 1),
      ),
    )
    this.#earlier.hidden = commands.length === 0 || this.#entries[0].id === 1
    this.#empty.hidden = all.length > 0
    for (const [block, entry] of keepInStep(this.#blocks, this.#entries, (it) => this.#block(it))) {
      const { tone, text } = commandStatus(entry)
      const wasRunning = block.dataset.tone === 'busy'
      block.dataset.tone = tone
      show(part(block, '.status'), text)
      part(block, 'button').hidden = entry.line === null
      if (wasRunning && block.hasAttribute('open') && !hasSelection())
        await this.#fill(block, entry.id)
    }
  }

  /** @param {Entry} entry */
  #block({ id, text, cwd, started }) {
    const showLine = () => this.#showLine(this.#entries.find((it) => it.id === id)?.line ?? 0)
    const summary = h(
      'summary',
      {},
      h('code', { className: 'dot' }, text),
      h('span', { className: 'status' }),
      h('time', { className: 'faint' }, CLOCK.format(started)),
    )
    const place = h(
      'p',
      { className: 'faint' },
      h('span', {}, cwd),
      button('Show in history', showLine),
    )
    const block = h('details', {}, summary, place, h('pre'))
    block.ontoggle = () => block.open && this.#fill(block, id).catch(() => {})
    return block
  }

  /**
   * @param {HTMLElement} block
   * @param {number} command
   */
  async #fill(block, command) {
    const query = { at: { before: null }, count: OUTPUT_LINES, command }
    const { first, oldest, lines } = await this.#ask({ kind: 'lines', ...query })
    const cut = first > oldest ? [`[${first - oldest} earlier lines are in the history]`] : []
    show(part(block, 'pre'), [...cut, ...lines].join('\n') || '(no output)')
  }
}
