/** The model's protocols: Messages in today's DSH, and Chat Completions in 0.1.0-rc.8. */

/**
 * @typedef {object} Protocol
 * @property {(id: string, name: string, json: string) => string} call
 * @property {(text: string) => string} words
 * @property {(request: any, id: string) => string} result
 * @property {(request: any) => { name: string, description: string, parameters: any }[]} tools
 */

/** @type {Protocol} */
const CHAT = {
  call(id, name, json) {
    const call = { index: 0, id, function: { name, arguments: json } }
    return chat({ delta: { tool_calls: [call] }, finish_reason: 'tool_calls' })
  },
  words: (content) => chat({ delta: { content }, finish_reason: 'stop' }),
  result: ({ messages }, id) =>
    messages.find((/** @type {any} */ it) => it.tool_call_id === id).content,
  tools: ({ tools }) => tools.map((/** @type {any} */ tool) => tool.function),
}

/** @type {Protocol} */
const MESSAGES = {
  call: (id, name, partial_json) =>
    message(
      { type: 'tool_use', id, name, input: {} },
      { type: 'input_json_delta', partial_json },
      'tool_use',
    ),
  words: (text) => message({ type: 'text', text: '' }, { type: 'text_delta', text }, 'end_turn'),
  result({ messages }, id) {
    /** @type {any[]} */
    const blocks = messages.flatMap((/** @type {any} */ it) => it.content)
    const { content } = blocks.find((block) => block.tool_use_id === id)
    return [content]
      .flat()
      .map((part) => part.text ?? part)
      .join('')
  },
  tools: ({ tools }) =>
    tools.map((/** @type {any} */ it) => ({ ...it, parameters: it.input_schema })),
}

export function protocolAt(path = '') {
  return path.includes('/messages') ? MESSAGES : CHAT
}

/** @param {object} choice */
function chat(choice) {
  return `data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`
}

/** @type {(block: object, delta: object, reason: string) => string} */
function message(content_block, delta, stop_reason) {
  const usage = { input_tokens: 1, output_tokens: 1 }
  const head = { id: crypto.randomUUID(), role: 'assistant', model: 'script', content: [], usage }
  const events = Object.entries({
    message_start: { message: { type: 'message', ...head } },
    content_block_start: { index: 0, content_block },
    content_block_delta: { index: 0, delta },
    content_block_stop: { index: 0 },
    message_delta: { delta: { stop_reason }, usage },
    message_stop: {},
  })
  return events
    .map(([type, it]) => `event: ${type}\ndata: ${JSON.stringify({ type, ...it })}\n\n`)
    .join('')
}
