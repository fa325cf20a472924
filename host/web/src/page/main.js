/** Keeps the page in step with the hosts. */

/** @import { Message, Send } from './connection.js' */

import { Card } from './card.js'
import { Connection, enter, ShutOut } from './connection.js'
import { find, show } from './dom.js'
import { addQuestion } from './question.js'

const RETRY_MS = 2000

const notice = find(document, '#notice')
const expiry = find(document, '#expiry')
const empty = find(document, '#empty')
/** @type {Map<string, Card>} */
const cards = new Map()
/** @type {Map<string, HTMLElement>} */
const questions = new Map()

// A new link differs only in its fragment, which by itself loads nothing.
addEventListener('hashchange', () => location.reload())
const code = location.hash.slice(1)
history.replaceState(null, '', location.pathname)
try {
  await stayConnected(await enter(code))
} catch (error) {
  show(notice, reason(error))
}

/** @param {string} token */
async function stayConnected(token) {
  for (;;) {
    const connection = new Connection(token)
    find(expiry, 'button').onclick = () => connection.send()
    let attending = false
    try {
      await connection.listen((message) => {
        if (!attending) {
          attending = true
          show(notice, '')
          connection.send({ type: 'attend' })
        }
        receive(message, (request) => {
          show(notice, '')
          connection.send(request)
        })
      })
    } catch (error) {
      clear()
      if (error instanceof ShutOut) throw error
      show(notice, `Reconnecting: ${reason(error)}`)
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
  }
}

/**
 * @param {Message} message
 * @param {Send} send
 */
function receive(message, send) {
  switch (message.type) {
    case 'terminals':
      keepInStep(cards, message.terminals, (terminal) => new Card(terminal, send))
      for (const terminal of message.terminals) cards.get(terminal.key)?.update(terminal)
      empty.hidden = cards.size > 0
      break
    case 'questions':
      keepInStep(questions, message.questions, (question) => addQuestion(question, send))
      break
    case 'frame':
      cards.get(message.terminal.key)?.update(message.terminal)
      cards.get(message.terminal.key)?.screen.paint(message)
      break
    case 'failed':
      show(notice, message.message)
      break
    case 'pulse':
      expiry.hidden = message.secondsLeft === null
      show(find(expiry, 'span'), `Expires in ${clock(message.secondsLeft ?? 0)}`)
      break
  }
  const isWanted = questions.size > 0 || document.querySelector('.request:not([hidden])')
  document.title = isWanted ? 'Waiting for you · termhost' : 'termhost'
}

/**
 * Adds and removes views until there is one for each item.
 * @template {{key: string}} Item
 * @template {{remove(): void}} View
 * @param {Map<string, View>} views
 * @param {Item[]} items
 * @param {(item: Item) => View} add
 */
function keepInStep(views, items, add) {
  const keys = new Set(items.map(({ key }) => key))
  for (const [key, view] of views) {
    if (keys.has(key)) continue
    view.remove()
    views.delete(key)
  }
  for (const item of items) if (!views.has(item.key)) views.set(item.key, add(item))
}

/** Without a connection, all that the page shows may be out of date. */
function clear() {
  for (const views of [cards, questions]) {
    for (const view of views.values()) view.remove()
    views.clear()
  }
  expiry.hidden = true
  empty.hidden = true
  document.title = 'termhost'
}

/** @param {number} seconds */
function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** @param {unknown} error */
function reason(error) {
  return error instanceof Error ? error.message : String(error)
}
