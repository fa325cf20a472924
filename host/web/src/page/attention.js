/**
 * All that waits for the person: each terminal that needs them, and the oldest question.
 *
 * @import { Link } from './link.js'
 * @import { Terminal } from './protocol.js'
 */

import { button, h, keepInStep, part, show } from './dom.js'
import { Form } from './question.js'
import { lastName, title } from './words.js'

export class Attention {
  #forms = h('div')
  #requests = h('div')
  element = h('section', {
    className: 'attention',
    ariaLabel: 'Waiting for you',
    ariaLive: 'polite',
  })
  #link
  #select
  /** @type {string | undefined} */
  #selected
  /** Those of open questions, and those that hold text which was never sent. @type {Map<string, Form>} */
  #kept = new Map()
  /** The host may yet refuse its answer. @type {Form | undefined} */
  #lastClosed

  /**
   * @param {Link} link
   * @param {(key: string) => void} select
   */
  constructor(link, select) {
    this.#link = link
    this.#select = select
    this.element.append(this.#requests, this.#forms)
  }

  /** @param {string} [selected] The terminal whose pane says who has control. */
  update(selected = this.#selected) {
    this.#selected = selected
    const { questions, terminals, isUp } = this.#link
    for (const form of this.#kept.values()) {
      if (!isUp) form.noteUnsent()
      else if (questions.every(({ key }) => key !== form.key)) this.#close(form)
    }
    const [first] = questions
    if (first && !this.#kept.has(first.key)) this.#add(new Form(first, this.#link))
    this.#kept.get(first?.key)?.count(questions.length)
    keepInStep(this.#forms, [...this.#kept.values()], ({ element }) => element)

    const asking = terminals.filter(
      ({ key, request, control }) => request !== null || (control !== 'agent' && key !== selected),
    )
    for (const [row, terminal] of keepInStep(this.#requests, asking, ({ key }) => this.#row(key))) {
      row.classList.toggle('here', terminal.key === selected)
      show(part(row, 'b'), plea(terminal))
      show(part(row, 'bdi'), terminal.request ?? '')
    }
    this.element.hidden = this.#kept.size + asking.length === 0
  }

  /** @param {string} key Of a request that the host has refused. */
  noteFailure(key) {
    const form = this.#kept.get(key) ?? this.#lastClosed
    if (form?.key !== key) return
    form.noteUnsent()
    this.#kept.set(key, form)
  }

  /** @param {Form} form */
  #add(form) {
    for (const earlier of this.#kept.values()) {
      if (form.takeDraftOf(earlier)) this.#kept.delete(earlier.key)
    }
    this.#kept.set(form.key, form)
  }

  /** @param {Form} form Its question has gone. */
  #close(form) {
    const drop = () => this.#kept.delete(form.key)
    if (form.hasUnsentText) {
      form.lapse(() => drop() && this.update())
    } else {
      this.#lastClosed = form
      drop()
    }
  }

  /** @param {string} key */
  #row(key) {
    const text = h('p', {}, h('b'), ' ', h('bdi'))
    return h(
      'div',
      { className: 'request' },
      text,
      button('Go there', () => this.#select(key)),
    )
  }
}

/** @param {Terminal} terminal */
function plea(terminal) {
  const place = `${title(terminal)} (${lastName(terminal.workspace)})`
  if (terminal.request === null) return `The agent cannot use ${place} until you hand it back.`
  return `The agent asks ${terminal.control === 'secret' ? 'for a secret ' : ''}in ${place}:`
}
