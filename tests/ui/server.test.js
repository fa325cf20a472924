/** The checks of the page's server, and the command around it. */

import assert from 'node:assert/strict'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'
import { TERMHOST } from '../dsh/support/home.js'
import { NEEDS_SSHD, Sshd } from '../dsh/support/sshd.js'
import { until, within } from '../dsh/support/waiting.js'
import { Scene } from './support.js'

/** POSTs as the page of `link` would. A header that is `null` is left out. */
async function post(link, path, token, { body, method = 'POST', ...changed } = {}) {
  const { origin } = new URL(link)
  const all = { origin, authorization: `Bearer ${token}`, ...changed }
  const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null))
  const sent = request(origin + path, { method, headers, agent: false }).end(body)
  return (await within(`${path} answers`, once(sent, 'response')))[0]
}

const code = (link) => new URL(link).hash.slice(1)
const status = async (...words) => (await post(...words)).destroy().statusCode

/** Enters as a page does. `hear` reads the feed up to a message that passes the check. */
async function connect(link) {
  const token = await text(await post(link, '/enter', code(link)))
  const feed = await post(link, '/feed', token)
  // The server may stop first.
  const reader = createInterface(feed.on('error', () => {})).on('error', () => {})
  const lines = reader[Symbol.asyncIterator]()
  const hear = async (check) => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (check(JSON.parse(line.value))) return JSON.parse(line.value)
    }
  }
  const send = (...requests) => status(link, '/requests', token, { body: JSON.stringify(requests) })
  return { token, feed, send, hear: (check) => within('the message comes', hear(check)) }
}

async function serving(t, ...flags) {
  const scene = await new Scene(t).startHost()
  await scene.call('terminal_open', { name: 'main' })
  const ui = scene.startUi(['--no-open', ...flags])
  return { scene, ui, link: await ui.link() }
}

test('a request needs the token, our Origin and our Host', async (t) => {
  const { scene, ui, link } = await serving(t)
  const { hostname, port } = new URL(link)
  assert.equal(hostname, '127.0.0.1')
  assert.match(code(link), /^[0-9a-f]{32}$/)
  const other = `example.test:${port}`
  const check = async (path, token) => {
    for (const [changed, expected] of [
      [{ authorization: null }, 401],
      [{ authorization: 'Bearer ' }, 401],
      [{ authorization: `Bearer ${token.slice(0, -1)}` }, 401],
      [{ authorization: `Bearer ${'0'.repeat(32)}` }, 401],
      [{ origin: null }, 403],
      [{ origin: 'null' }, 403],
      [{ origin: `http://${other}` }, 403],
      [{ origin: 'http://127.0.0.1:1' }, 403],
      [{ host: other, origin: `http://${other}` }, 403],
      [{ method: 'GET' }, 404],
    ]) {
      const what = `${path} ${JSON.stringify(changed)}`
      assert.equal(await status(link, path, token, changed), expected, what)
    }
  }
  await check('/enter', code(link))
  assert.equal(await status(link, '/feed', code(link)), 401)
  const { token, send } = await connect(link)
  await check('/feed', token)
  await check('/requests', token)
  assert.equal(await send(), 200)
  assert.equal(await status(link, '/requests', token, { body: '[{"type":"misspelt"}]' }), 400)
  // A page is no caller.
  assert.equal(await send({ type: 'list_tools' }), 400)

  assert.equal(await status(link, '/enter', code(link)), 401)
  assert.equal(await status(link, '/enter', token), 401)
  assert.equal(await status(link, '/enter', code(await ui.link(1))), 200)

  assert.equal(await status(link, '/', '', { method: 'GET', host: other }), 403)
  const { headers } = await fetch(link)
  assert.match(headers.get('content-security-policy'), /script-src 'self';.*frame-ancestors 'none'/)
  await ui.stop()
  assert.ok(!(scene.record + ui.printed()).includes(token))
  assert.ok(!scene.record.includes(code(link)))
})

test('--listen warns, and gives the page time that the person can renew', async (t) => {
  const { scene, link } = await serving(t, '--listen', '127.0.0.1')
  await until('it warns', () => scene.record.includes('not encrypted'))
  const { send, hear } = await connect(link)
  const { secondsLeft } = await hear((it) => it.secondsLeft < 899)
  assert.ok(secondsLeft > 800)
  await send()
  let before = secondsLeft
  await hear((it) => {
    if (it.type !== 'pulse') return false
    const hasRisen = it.secondsLeft > before
    before = it.secondsLeft
    return hasRisen
  })
})

test('an idle page is shut out, however many terminals it is given to watch', async (t) => {
  const { ui, link } = await serving(t, '--max-idle-ms', '1000')
  const token = await text(await post(link, '/enter', code(link)))
  const feed = text(await post(link, '/feed', token))
  const body = JSON.stringify([{ type: 'watch', key: 'a/b' }])
  await until('it expires', async () => (await status(link, '/requests', token, { body })) === 401)
  await within('the feed ends', feed)
  assert.equal(await status(link, '/requests', token, { body: '[]' }), 401)
  assert.equal(await status(link, '/enter', code(await ui.link(1))), 200)
})

test('a page that reads nothing holds up neither the agent nor its own keys', async (t) => {
  const { scene, link } = await serving(t)
  const { feed, send, hear } = await connect(link)
  const [{ key }] = (await hear((it) => it.type === 'terminals')).terminals
  await send({ type: 'watch', key })
  feed.socket.pause()
  assert.equal((await scene.send('seq 300000', { until: 'done', timeoutMs: 50_000 })).exitCode, 0)
  await send({ type: 'keys', key, bytes: [32] })
  await scene.controlPasses('person')
  feed.destroy()
  await scene.controlPasses('agent')
})

test('it hands the link to the browser', async (t) => {
  const scene = await new Scene(t).startHost()
  for (const opener of ['xdg-open', 'open']) {
    writeFileSync(join(scene.root, opener), '#!/bin/sh\necho "$1" >~/a && mv ~/a ~/opened', {
      mode: 0o755,
    })
  }
  const link = await scene.startUi([], { PATH: scene.root + delimiter + scene.env.PATH }).link()
  const opened = join(scene.env.HOME, 'opened')
  await until('it is opened', () => existsSync(opened))
  assert.equal(readFileSync(opened, 'utf8'), `${link}\n`)
})

test('it reaches a host over ssh', NEEDS_SSHD, async (t) => {
  const scene = await new Scene(t).startHost()
  await scene.call('terminal_open', { name: 'main' })
  // The real ssh, with the options that a user would have in its config file.
  const ssh = (await Sshd.start(t)).command('').slice(0, -2).join(' ')
  const wrapper = `#!/bin/sh\nPATH='${scene.env.PATH}' exec ${ssh} "$@"`
  writeFileSync(join(scene.root, 'ssh'), wrapper, { mode: 0o755 })
  const remote = `env TERMHOST_HOME='${scene.env.TERMHOST_HOME}' '${TERMHOST}'`
  const flags = ['--no-open', '--host', '127.0.0.1', '--remote-command', remote]
  const ui = scene.startUi(flags, { PATH: scene.root, TERMHOST_HOME: scene.env.HOME })

  const { send, hear } = await connect(await ui.link())
  const [{ key }] = (await hear((it) => it.type === 'terminals')).terminals
  const bytes = [...Buffer.from('echo far-$((2+3))\r')]
  await send({ type: 'watch', key }, { type: 'keys', key, bytes })
  assert.ok(await hear((it) => it.screen?.includes('far-5')))
})

test('there is no link without a host, nor for an agent', async (t) => {
  const scene = new Scene(t)
  const alone = scene.startUi()
  assert.equal(await alone.ended, 1)
  assert.equal(alone.printed(), '')
  assert.match(scene.record, /--person/)

  await scene.startHost('--mode', 'danger-full-access')
  await scene.call('terminal_open', { name: 'main', env: { BIN: TERMHOST } })
  const command = `TERMHOST_HOME=${scene.env.TERMHOST_HOME} "$BIN" ui --no-open`
  const { exitCode, all } = await scene.send(command, { until: 'done' })
  assert.equal(exitCode, 1)
  assert.match(all, /not_granted/)
  assert.doesNotMatch(all, /http:/)
})
