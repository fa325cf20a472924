/** A host with its agent, and `termhost ui` beside it. Both log all that they can. */

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { controls, newContext } from '../dsh/support/browser.js'
import { PACKAGES, scratchFolder, TERMHOST } from '../dsh/support/home.js'
import { until } from '../dsh/support/waiting.js'

const require = createRequire(join(PACKAGES, 'package.json'))
const { Client } = require('@modelcontextprotocol/sdk/client/index.js')
const { StdioClientTransport } = require('@modelcontextprotocol/sdk/client/stdio.js')

const SCRATCH = scratchFolder()
const WIDE = { viewport: { width: 1200, height: 800 } }
export const PHONE = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true }

export class Scene {
  #t
  #client = new Client({ name: 'test', version: '1' })
  /** Holds the workspace, and every folder that termhost writes to. */
  root = mkdtempSync(join(SCRATCH, 'scene-'))
  workspace = join(this.root, 'work')
  env = {
    PATH: process.env.PATH,
    HOME: join(this.root, 'home'),
    TMPDIR: join(this.root, 'tmp'),
    TERMHOST_HOME: join(this.root, 'termhost'),
    TERMHOST_LOG: 'trace',
  }
  /** Every message to the agent, and all that was logged. */
  record = ''

  constructor(t) {
    this.#t = t
    for (const folder of [this.workspace, this.env.HOME, this.env.TMPDIR]) mkdirSync(folder)
  }

  async startHost(...flags) {
    const args = ['mcp', '--fields', '--person', ...flags]
    const server = { command: TERMHOST, args, env: this.env, cwd: this.workspace, stderr: 'pipe' }
    const transport = new StdioClientTransport(server)
    transport.stderr.on('data', (text) => this.#note(text))
    transport.onmessage = (message) => this.#note(JSON.stringify(message))
    this.#t.after(() => this.#client.close())
    await this.#client.connect(transport)
    this.hostPid = transport.pid
    return this
  }

  /** Calls a tool as the agent. Returns the result's fields, with `all` for its text. */
  async call(name, args = {}, signal) {
    const call = this.#client.callTool({ name, arguments: args }, undefined, {
      signal,
      timeout: 120_000,
    })
    const { structuredContent, content } = await call
    return { ...structuredContent, all: content[0].text }
  }

  send(text, options) {
    return this.call('terminal_send', { sessionId: 'main', text, ...options })
  }

  /** Waits until the agent is told that `control` is who has the first terminal. */
  controlPasses(control) {
    const has = async () => (await this.call('terminal_list')).sessions[0].control ?? 'agent'
    return until(`control passes to ${control}`, async () => (await has()) === control)
  }

  /** `link(n)` waits for the nth link that it prints. */
  startUi(flags = ['--no-open'], env = {}) {
    const child = spawn(TERMHOST, ['ui', ...flags], { env: { ...this.env, ...env } })
    const ended = once(child, 'close').then(([code]) => code)
    let printed = ''
    child.stdout.on('data', (text) => {
      printed += text
    })
    child.stderr.on('data', (text) => this.#note(text))
    const stop = () => {
      child.kill()
      return ended
    }
    this.#t.after(stop)
    const link = (n = 0) =>
      until('a link is printed', () => {
        if (child.exitCode !== null) throw new Error(`termhost ui has ended: ${this.record}`)
        return printed.match(/^http\S+(?=\n)/gm)?.[n]
      })
    return { pid: child.pid, link, stop, ended, printed: () => printed }
  }

  async openPage(link, context) {
    const page = await context.newPage()
    page.on('console', (message) => this.#note(message.text()))
    page.on('pageerror', (error) => this.#t.assert.fail(error))
    await page.goto(link)
    return page
  }

  #note(text) {
    this.record += text
  }
}

/** A host with a terminal named `main`, and a page that shows it. */
export async function watching(t, { host = [], ui: flags = [], device = WIDE } = {}) {
  const scene = await new Scene(t).startHost(...host)
  await scene.call('terminal_open', { name: 'main' })
  const ui = scene.startUi(['--no-open', ...flags])
  const context = await newContext(t, device)
  const page = await scene.openPage(await ui.link(), context)
  await page.getByText('Agent has control').waitFor()
  return { scene, ui, page, context, ...controls(page) }
}
