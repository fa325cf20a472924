/**
 * The form of a confirmation or a question.
 *
 * @import { Link } from './link.js'
 * @import { Question, Reply } from './protocol.js'
 */

import { button, decision, h, isAtEnd, settle, show } from './dom.js'
import { VERBS } from './words.js'

export class Form {
  key
  element = h('section', { className: 'question', ariaLabel: 'Question' })
  #question
  #link
  #heading = h('h2')
  #count = h('span', { className: 'faint' })
  #actions = h('div', { className: 'actions' })
  #answer = h('textarea', {
    rows: 2,
    ariaLabel: 'Your answer',
    placeholder: 'Your answer, which the agent will see',
    autocomplete: 'off',
  })
  #isSent = false
  #hasLapsed = false

  /**
   * @param {Question} question
   * @param {Link} link
   */
  constructor(question, link) {
    this.key = question.key
    this.#question = question
    this.#link = link
    const { heading, text, code, yes } = wording(question)
    const submit = decision(yes, () => this.#reply(this.#consent()), 'primary')
    const always = decision('Always in this workspace', () => this.#reply({ kind: 'always' }))
    const decline = decision('Decline', () => this.#reply({ kind: 'decline' }))
    this.#actions.append(this.#answer, decline, always, submit)
    this.#answer.hidden = question.kind !== 'ask'
    always.hidden = question.kind !== 'access'
    this.#answer.onkeydown = (event) => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing || this.#hasLapsed) return
      event.preventDefault()
      if (this.#answer.value.trim()) this.#reply(this.#consent())
    }
    show(this.#heading, heading)
    // The call comes first, where no description can push it out of sight.
    const details = h('div', { className: 'details', tabIndex: 0 })
    details.append(...(code ? [h('pre', {}, code)] : []), h('p', {}, text))
    this.element.append(
      h('header', {}, this.#heading, this.#count),
      h('p', { className: 'faint' }, h('b', {}, question.workspace), ` · ${question.owner}`),
      details,
      this.#actions,
    )
    settle(this.element)
    if (question.kind !== 'ask') this.#actions.append(readToEnd(details, [always, submit]))
  }

  get hasUnsentText() {
    return !this.#isSent && this.#answer.value.trim() !== ''
  }

  /** @param {number} waiting How many questions there are, with this one. */
  count(waiting) {
    show(this.#count, waiting > 1 ? `1 of ${waiting}` : '')
  }

  noteUnsent() {
    this.#isSent = false
  }

  /**
   * Keeps the text of a question that has gone, for the person to copy.
   * @param {() => void} dismiss
   */
  lapse(dismiss) {
    if (this.#hasLapsed) return
    this.#hasLapsed = true
    this.count(0)
    show(this.#heading, 'This question is no longer open, and your answer was not sent')
    for (const element of this.#actions.querySelectorAll('button')) element.remove()
    this.#actions.append(button('Dismiss', dismiss))
  }

  /**
   * Takes over what was typed for the same question before. Returns whether it was the same.
   * @param {Form} earlier
   */
  takeDraftOf(earlier) {
    const [was, is] = [earlier.#question, this.#question].map((it) => ({ ...it, key: '' }))
    const isSame = earlier.#hasLapsed && JSON.stringify(was) === JSON.stringify(is)
    if (isSame) this.#answer.value = earlier.#answer.value
    return isSame
  }

  /** @returns {Reply} */
  #consent() {
    if (this.#question.kind !== 'ask') return { kind: 'allow' }
    const text = this.#answer.value
    return text.trim() ? { kind: 'text', text } : { kind: 'decline' }
  }

  /** @param {Reply} reply */
  #reply(reply) {
    if (this.#isSent || !this.#link.isUp) return
    this.#isSent = true
    this.#link.send({ type: 'answer', key: this.key, reply })
  }
}

/**
 * Holds `consents` back until the end of `details` has been in sight. Returns a button that scrolls on.
 * @param {HTMLElement} details
 * @param {HTMLButtonElement[]} consents
 */
function readToEnd(details, consents) {
  const more = button('Read on', () => details.scrollBy(0, details.clientHeight * 0.8))
  const sizes = new ResizeObserver(check)
  function check() {
    const isRead = details.clientHeight > 0 && isAtEnd(details)
    for (const consent of consents) consent.disabled = !isRead
    // A consent moves to where the last press was.
    if (isRead && !more.hidden) settle(details.parentElement ?? details)
    more.hidden = isRead
    if (!isRead) return
    sizes.disconnect()
    details.onscroll = null
  }
  more.hidden = true
  details.onscroll = check
  sizes.observe(details)
  return more
}

/** @param {Question} question */
function wording(question) {
  switch (question.kind) {
    case 'confirm': {
      const { tool, description, arguments: code } = question
      return { heading: `Allow ${tool}?`, text: description ?? '', code, yes: 'Allow' }
    }
    case 'access': {
      const { grants, justification, command: code } = question
      const wishes = grants.map(({ kind, value }) => `${VERBS[kind]} ${JSON.stringify(value)}`)
      const text = justification ? `The agent's reason: ${justification}` : ''
      return {
        heading: `Let this command ${wishes.join(', and ')}?`,
        text,
        code,
        yes: 'Allow once',
      }
    }
    default: {
      const heading = `A question, through the plugin ${question.plugin}`
      return { heading, text: question.question, code: '', yes: 'Answer' }
    }
  }
}
