/** A confirmation or a question that waits for the person. */

/** @import { Question, Reply, Send } from './connection.js' */

import { find, instantiate, show } from './dom.js'

/** A click that was meant for whatever stood there before must not say yes. */
const ARMING_MS = 600

/**
 * @param {Question} question
 * @param {Send} send
 */
export function addQuestion(question, send) {
  const form = instantiate('question')
  const input = /** @type {HTMLInputElement} */ (find(form, 'input'))
  const submit = find(form, '.primary')
  /** @param {Reply} reply */
  const answer = (reply) => send({ type: 'answer', key: question.key, reply })

  if (question.kind === 'confirm') {
    show(find(form, 'h2'), `Allow ${question.tool}?`)
    show(find(form, '.place'), question.owner)
    show(find(form, '.text'), question.description ?? '')
    show(find(form, 'pre'), question.arguments)
    show(submit, 'Allow')
    input.remove()
  } else {
    show(find(form, 'h2'), 'A question for you')
    show(find(form, '.place'), `${question.owner} · ${question.plugin}`)
    show(find(form, '.text'), question.question)
    show(submit, 'Answer')
    find(form, 'pre').remove()
  }
  find(form, '.decline').onclick = () => answer({ kind: 'decline' })
  form.onsubmit = (event) => {
    event.preventDefault()
    answer(question.kind === 'confirm' ? { kind: 'allow' } : { kind: 'text', text: input.value })
  }
  submit.toggleAttribute('disabled', true)
  setTimeout(() => submit.toggleAttribute('disabled', false), ARMING_MS)
  return find(document, '#questions').appendChild(form)
}
