/** A confirmation or a question that waits for the person. */

/** @import { Question, Reply, Send } from './connection.js' */

import { find, instantiate, show } from './dom.js'

/** A click that was meant for whatever stood there before must not say yes. */
const ARMING_MS = 600
const VERBS = {
  write: 'write to',
  read: 'read',
  socket: 'connect to the socket',
  device: 'use the device',
  env: 'see the variable',
}

/**
 * @param {Question} question
 * @param {Send} send
 */
export function addQuestion(question, send) {
  const form = instantiate('question')
  const input = /** @type {HTMLInputElement} */ (find(form, 'input'))
  const [submit, always] = [find(form, '.primary'), find(form, '.always')]
  /** @param {Reply} reply */
  const answer = (reply) => send({ type: 'answer', key: question.key, reply })

  if (question.kind === 'confirm') {
    show(find(form, 'h2'), `Allow ${question.tool}?`)
    show(find(form, '.place'), question.owner)
    show(find(form, '.text'), question.description ?? '')
    show(find(form, 'pre'), question.arguments)
    show(submit, 'Allow')
    input.remove()
  } else if (question.kind === 'access') {
    const grants = question.grants.map(
      ({ kind, value }) => `${VERBS[kind]} ${JSON.stringify(value)}`,
    )
    show(find(form, 'h2'), `Let this command ${grants.join(', and ')}?`)
    show(find(form, '.place'), `${question.owner} · ${question.workspace}`)
    show(
      find(form, '.text'),
      question.justification ? `The agent's reason: ${question.justification}` : '',
    )
    show(find(form, 'pre'), question.command)
    show(submit, 'Allow once')
    input.remove()
  } else {
    show(find(form, 'h2'), 'A question for you')
    show(find(form, '.place'), `${question.owner} · ${question.plugin}`)
    show(find(form, '.text'), question.question)
    show(submit, 'Answer')
    find(form, 'pre').remove()
  }
  if (question.kind !== 'access') always.remove()
  always.onclick = () => answer({ kind: 'always' })
  find(form, '.decline').onclick = () => answer({ kind: 'decline' })
  form.onsubmit = (event) => {
    event.preventDefault()
    answer(question.kind === 'ask' ? { kind: 'text', text: input.value } : { kind: 'allow' })
  }
  for (const button of [submit, always]) {
    button.toggleAttribute('disabled', true)
    setTimeout(() => button.toggleAttribute('disabled', false), ARMING_MS)
  }
  return find(document, '#questions').appendChild(form)
}
