/** A stand-in for the model, on loopback, whose answers come from the code that holds it. */

import { EventEmitter, on, once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { createGunzip } from 'node:zlib'
import { protocolAt } from './protocols.js'
import { within } from './waiting.js'

export class Model {
  #events = new EventEmitter()
  #newAgents = on(this.#events, 'agent')
  /** @type {Map<string, Agent>} */
  #agents = new Map()
  #server = createServer(async (request, response) => {
    const id = String(request.headers['x-deepseek-harness-session-id'])
    const agent = this.#agents.get(id) ?? new Agent(id, protocolAt(request.url))
    const isPacked = request.headers['content-encoding'] === 'gzip'
    agent.receive(await json(isPacked ? request.pipe(createGunzip()) : request), response)
    if (!this.#agents.has(id)) this.#events.emit('agent', agent)
    this.#agents.set(id, agent)
  })

  /** Starts serving, and returns the environment that points DSH here and nowhere else. */
  async listen() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    const { port } = /** @type {import('node:net').AddressInfo} */ (this.#server.address())
    const url = `http://127.0.0.1:${port}`
    return { DEEPSEEK_API_KEY: 'made-up', DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url }
  }

  /** @returns {Promise<Agent>} The next agent to make its first request. */
  async nextAgent() {
    const [agent] = await next('a new agent calls the model', this.#newAgents)
    await agent.turn()
    return agent
  }

  close() {
    this.#server.closeAllConnections()
    this.#server.close()
  }
}

/** The model's side of one agent's conversation. */
export class Agent {
  #events = new EventEmitter()
  #requests = on(this.#events, 'request')
  #calls = 0
  #protocol
  /** @type {import('node:http').ServerResponse | undefined} */
  #response
  /** @type {any} The body of the newest request. */
  request
  /** @type {string | undefined} The id of the newest job. */
  job

  /**
   * @param {string} id
   * @param {ReturnType<typeof protocolAt>} protocol
   */
  constructor(id, protocol) {
    this.id = id
    this.#protocol = protocol
  }

  /** The system prompt of the newest request. */
  get prompt() {
    return JSON.stringify(this.request.system ?? this.request.messages[0].content)
  }

  /** Those of the newest request. */
  get tools() {
    return this.#protocol.tools(this.request)
  }

  /**
   * @param {unknown} body
   * @param {import('node:http').ServerResponse} response
   */
  receive(body, response) {
    this.#events.emit('request', body, response)
  }

  /** Waits until DSH asks the model what to do. */
  async turn() {
    const [body, response] = await next('DSH calls the model', this.#requests)
    this.request = body
    this.#response = response
  }

  /**
   * Calls a tool, and returns the text that the model gets back.
   * @param {string} name
   * @param {unknown} args
   * @returns {Promise<string>}
   */
  async call(name, args = {}) {
    return this.result(this.begin(name, args))
  }

  /** @param {string} id Of the call that has begun. */
  async result(id) {
    await this.turn()
    const text = this.#protocol.result(this.request, id)
    this.job = /^Started background job ([\w-]+)/.exec(text)?.[1] ?? this.job
    return text
  }

  /**
   * Calls a tool without waiting for it, and returns the call's id.
   * @param {string} name
   * @param {unknown} args
   */
  begin(name, args) {
    const id = `call-${++this.#calls}`
    this.#answer(this.#protocol.call(id, name, JSON.stringify(args)))
    return id
  }

  /** Ends the turn with words. */
  say(content = 'Done.') {
    this.#answer(this.#protocol.words(content))
  }

  /** @param {string} events */
  #answer(events) {
    this.#response?.writeHead(200, { 'content-type': 'text/event-stream' })
    this.#response?.end(events)
  }
}

/**
 * @param {string} what
 * @param {AsyncIterator<any[]>} events
 */
async function next(what, events) {
  const { value } = await within(what, events.next())
  return value
}
