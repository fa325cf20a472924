/** `termhost ui`: the view as a page of its own. */

import { enter, Gone } from './connection.js'
import { Link } from './link.js'
import { View } from './view.js'
import { reason } from './words.js'

const TOKEN = 'termhost-token'
const GONE =
  'termhost ui has stopped, or cannot be reached. The terminals go on. To see them, run ' +
  'termhost ui again and open the link that it prints.'

// A new link differs only in its fragment, which by itself loads nothing.
addEventListener('hashchange', () => location.reload())
const code = location.hash.slice(1)
history.replaceState(null, '', location.pathname)

try {
  const link = new Link(await token(), GONE)
  const view = new View(document.body, link)
  link.listen(() => {
    document.title = view.wantsPerson ? 'Waiting for you · termhost' : 'termhost'
  })
} catch (error) {
  document.body.role = 'alert'
  document.body.textContent = error instanceof Gone ? GONE : reason(error)
}

/** A link works once, so its token is kept for a reload, and for the same link in another tab. */
async function token() {
  const kept = localStorage.getItem(TOKEN)
  if (kept && !code) return kept
  try {
    const fresh = await enter(code)
    localStorage.setItem(TOKEN, fresh)
    return fresh
  } catch (error) {
    if (kept) return kept
    throw error
  }
}
