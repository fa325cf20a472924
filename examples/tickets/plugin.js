// Gives an agent a repository's issues, with a token that the agent never sees.

import { arg, Failure, host, http, person, tool } from './sdk/js/index.js'

const number = arg.integer("The issue's number.", { main: true, minimum: 1 })

export const tickets_read = tool(
  { description: 'Read an issue.', readOnly: true, arguments: { number } },
  ({ number }) => {
    const { title, state, body } = request('GET', `issues/${number}`)
    return { text: `${title} (${state})\n\n${body ?? ''}`, fields: { issue: { title, state } } }
  },
)

export const tickets_comment = tool(
  {
    description: 'Comment on an issue, once the user has read the comment.',
    arguments: { number, body: arg.string('In Markdown.') },
  },
  ({ number, body }) => {
    person.confirm(`Post this comment on issue ${number}, under your name.`)
    return `Posted: ${request('POST', `issues/${number}/comments`, { body }).html_url}`
  },
)

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [content]
 */
function request(method, path, content) {
  const { api, token } = host.settings()
  /** @type {Record<string, string>} */
  const headers = { 'content-type': 'application/json' }
  if (token) headers.authorization = `token ${token}`
  const url = `${String(api).replace(/\/$/, '')}/${path}`
  const { status, body } = http.send(method, url, { headers, body: JSON.stringify(content) })
  const text = new TextDecoder().decode(body)
  if (status >= 300)
    throw new Failure(status === 404 ? 'not_found' : 'io_failed', `${status}: ${text}`)
  return JSON.parse(text)
}
