/** The real DSH, with the bundle installed and the test as its model. */

import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { randomInt, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { CURRENT, environment, install, patch, scratchFolder } from './home.js'
import { Model } from './model.js'
import { until, within } from './waiting.js'

const scratch = scratchFolder()

export const newFolder = () => mkdtempSync(join(scratch, 'test-'))

const installs = new Map()

/** Gives `folder` a copy of a profile that has the bundle. Installing is slow, so it is shared. */
async function addProfile(folder, profile) {
  if (!installs.has(profile)) installs.set(profile, install(scratch, ['--profile', profile]))
  await installs.get(profile)
  const [from, to] = [scratch, folder].map((home) => join(home, 'dsh/profiles', profile))
  cpSync(from, to, { recursive: true, filter: (path) => basename(path) !== 'node_modules' })
  symlinkSync(join(from, 'node_modules'), join(to, 'node_modules'))
}

export class Dsh {
  #profile
  #process
  #exit
  folder = newFolder()
  workspace = this.subfolder('workspace')
  model = new Model()
  /** What DSH has printed. */
  log = ''

  /** Runs one task, and returns when its agent first calls the model. */
  static async headless(t, options) {
    const dsh = await new Dsh().#start(t, 'headless', ['Follow the script.'], options)
    return { dsh, agent: await dsh.model.nextAgent() }
  }

  /** Serves the web UI, at `url`. */
  static async web(t, options) {
    const dsh = await new Dsh().#start(t, 'web', ['--no-open', '--port', '0'], options)
    await dsh.#logIn()
    return dsh
  }

  async #logIn() {
    const printed = () => /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/.exec(this.log)?.[0]
    this.link = await until('DSH prints its address', printed)
    this.url = new URL(this.link).origin
    const { headers } = await fetch(this.link, { redirect: 'manual' })
    this.cookie = headers.get('set-cookie')?.split(';')[0] ?? ''
  }

  async #start(t, profile, args, { rows = [], mode = 'workspace-write', env = {} } = {}) {
    this.#profile = profile
    await addProfile(this.folder, profile)
    this.patch(rows)
    this.#process = spawn('dsh', ['--profile', profile, ...args], {
      cwd: this.workspace,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        HOME: this.subfolder('home'),
        DSH_PERMISSION_MODE: mode,
        ...environment(this.folder),
        ...(await this.model.listen()),
        ...env,
      },
    })
    for (const stream of [this.#process.stdout, this.#process.stderr]) {
      stream.on('data', (text) => {
        this.log += text
      })
    }
    this.#exit = once(this.#process, 'exit')
    t.after(async () => {
      if (!t.passed) t.diagnostic(`DSH printed: ${this.log}`)
      await this.kill('SIGKILL')
      this.model.close()
    })
    return this
  }

  subfolder(name) {
    const path = join(this.folder, name)
    mkdirSync(path, { recursive: true })
    return path
  }

  patch(rows) {
    patch(this.folder, this.#profile, rows)
  }

  /** Changes the plugin's settings, and waits for its new host. */
  async reconfigure(config) {
    const former = this.hostPid()
    this.patch([{ id: 'termhost', config }])
    await until('a new host runs', () => ![former, undefined].includes(this.hostPid()))
  }

  async exitCode() {
    const [code] = await within('DSH exits', this.#exit)
    return code
  }

  async kill(signal) {
    this.#process.kill(signal)
    await this.exitCode()
  }

  /** The process id of this DSH's host, if one runs or has yet to be reaped. */
  hostPid() {
    const isHost = ({ parent, command }) => parent === this.#process.pid && /termhost/.test(command)
    return processes().find(isHost)?.pid
  }

  /** Makes a request as the web UI does, and returns `{ok, value}` or `{ok, error}`. */
  async request(method, payload) {
    if (CURRENT && method.includes('.')) {
      return this.request(method.replace('.', '/'), { args: { request: payload } })
    }
    const response = await fetch(`${this.url}/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: this.cookie },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    return (await response.json()).result
  }

  /** Starts a web session in `cwd`, and returns when its agent first calls the model. */
  async newSession(cwd) {
    const created = await this.request('session.create', { cwd })
    assert.ok(created.ok, JSON.stringify(created))
    await this.prompt(created.value.sessionId)
    return this.model.nextAgent()
  }

  async prompt(sessionId) {
    const content = [{ type: 'text', text: 'Follow the script.' }]
    const accepted = await this.request('session.prompt', {
      requestId: randomUUID(),
      sessionId,
      mode: 'queue',
      content,
    })
    assert.ok(accepted.ok, JSON.stringify(accepted))
  }
}

/** Opens a terminal, and returns a function that sends to it. */
export async function open(agent, name = 'main') {
  assert.doesNotMatch(await agent.call('terminal_open', { name }), /^Error/)
  return (text, more) => agent.call('terminal_send', { sessionId: name, text, ...more })
}

/** The tools of the agent's newest request whose names match. */
export function offered(agent, names = /^terminal_/) {
  return agent.tools.filter(({ name }) => names.test(name))
}

/** A long sleep whose argument sets it apart from every other process. */
export class Sleeper {
  command = `sleep 600.${randomInt(1e9)}`
  daemon = `nohup ${this.command} >/dev/null 2>&1 & disown`
  runs = () => processes().some(({ command }) => command === this.command)
  started = () => until(`${this.command} runs`, this.runs)
  gone = () => until(`${this.command} is gone`, () => !this.runs())
}

function processes() {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
  return Array.from(table.matchAll(/^ *(\d+) +(\d+) (.*)$/gm), ([, pid, parent, command]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }))
}

/** A patch row that loads a plugin from `tests/dsh/plugins`. */
export function plugin(name, config = {}) {
  return { insert: [{ id: name, name: import.meta.resolve(`../plugins/${name}.js`), config }] }
}
