/** One terminal: its state, its screen and the person's controls. */

/** @import { Send, Terminal } from './connection.js' */

import { find, instantiate, show } from './dom.js'
import { Screen } from './screen.js'

const MAX_PASTE_BYTES = 1 << 20

const CONTROL = { agent: 'Agent has control', person: 'You have control', secret: 'Secret input' }

/** What a phone's keyboard lacks. */
const KEYS = { Esc: '\x1b', Tab: '\t', '^C': '\x03', '^D': '\x04' }
const ARROWS = { '←': 'D', '↓': 'B', '↑': 'A', '→': 'C' }

/** How the mouse's reports start. */
const REPORTS = ['\x1b[<', '\x1b[M']

export class Card {
  #element = instantiate('card')
  #terminal
  #send
  screen

  /**
   * @param {Terminal} terminal
   * @param {Send} send
   */
  constructor(terminal, send) {
    this.#terminal = terminal
    this.#send = send
    find(document, '#terminals').append(this.#element)
    this.screen = new Screen(this.#part('.screen'), (keys) => {
      // Pointing at a screen must not take it from the agent.
      const isReport = REPORTS.some((start) => keys.startsWith(start))
      if (!isReport || this.#terminal.control !== 'agent') this.#type(keys)
    })

    const { key } = terminal
    this.#part('.take').onclick = () => this.#press('')
    this.#part('.back').onclick = () => send({ type: 'hand_back', key })
    this.#part('.secret').onclick = () => {
      send({ type: 'secret', key, on: this.#terminal.control !== 'secret' })
      this.screen.focus()
    }
    this.#part('.close').onclick = () => {
      if (confirm('Close this terminal, and end everything that runs in it?')) {
        send({ type: 'close', key })
      }
    }
    for (const [label, keys] of Object.entries(KEYS)) this.#addKey(label, () => keys)
    for (const [label, letter] of Object.entries(ARROWS)) {
      this.#addKey(label, () => this.screen.arrow(letter))
    }
    this.update(terminal)
    send({ type: 'watch', key })
  }

  /** @param {Terminal} terminal */
  update(terminal) {
    this.#terminal = terminal
    const { name, id, owner, mode, cwd, control, request, program } = terminal
    this.#element.dataset.control = control
    this.#element.ariaLabel = name ?? id
    show(this.#part('h2'), name ?? id)
    show(this.#part('.control'), CONTROL[control])
    show(this.#part('.state'), describe(terminal))
    show(this.#part('.place'), [owner, mode, cwd].join(' · '))
    show(this.#part('.request bdi'), request ?? '')
    show(this.#part('.reader bdi'), program ?? 'the shell')
    show(this.#part('.secret'), control === 'secret' ? 'End secret input' : 'Secret input')
    this.#part('.request').hidden = request === null
    this.#part('.reader').hidden = control !== 'secret'
    this.#part('.take').hidden = control !== 'agent'
    this.#part('.back').hidden = control === 'agent' && request === null
  }

  remove() {
    this.screen.dispose()
    this.#element.remove()
  }

  /** @param {string} keys */
  #type(keys) {
    const bytes = new TextEncoder().encode(keys)
    if (bytes.length > MAX_PASTE_BYTES) alert('A paste can hold 1 MiB. Nothing was typed.')
    else this.#send({ type: 'keys', key: this.#terminal.key, bytes: [...bytes] })
  }

  /** @param {string} keys */
  #press(keys) {
    this.#type(keys)
    this.screen.focus()
  }

  /**
   * @param {string} label
   * @param {() => string} keys
   */
  #addKey(label, keys) {
    const button = this.#part('.keys').appendChild(document.createElement('button'))
    button.textContent = label
    button.onclick = () => this.#press(keys())
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.#element, selector)
  }
}

/** @param {Terminal} terminal */
function describe({ state, awaiting, exitCode, program }) {
  switch (state) {
    case 'prompt':
      return exitCode ? `At the prompt, after exit code ${exitCode}` : 'At the prompt'
    case 'input':
      return `${program ?? 'The shell'} waits for ${awaiting === 'hidden' ? 'hidden ' : ''}input`
    case 'exited':
      return exitCode === null ? 'Exited' : `Exited with code ${exitCode}`
    default:
      return `Running ${program ?? ''}`
  }
}
