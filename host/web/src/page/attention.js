/**
 * All that waits for the person: the oldest question, and each request to step in.
 *
 * @import { Link } from './link.js'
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
    this.element.append(this.#forms, this.#requests)
  }

  update() {
    const { questions, terminals, isUp } = this.#link
    for (const form of this.#kept.values()) {
      if (!isUp) form.noteUnsent()
      else if (questions.every(({ key }) => key !== form.key)) this.#close(form)
    }
    const [first] = questions
    if (first && !this.#kept.has(first.key)) this.#add(new Form(first, this.#link))
    this.#kept.get(first?.key)?.count(questions.length)
    keepInStep(this.#forms, [...this.#kept.values()], ({ element }) => element)

    const asking = terminals.filter(({ request }) => request !== null)
    for (const [row, terminal] of keepInStep(this.#requests, asking, ({ key }) => this.#row(key))) {
      const wish = terminal.control === 'secret' ? 'asks for a secret' : 'asks'
      show(
        part(row, 'b'),
        `The agent ${wish} in ${title(terminal)} (${lastName(terminal.workspace)}):`,
      )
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
