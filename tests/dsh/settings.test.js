import assert from 'node:assert/strict'
import { existsSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { hostCommand } from '../../host/dsh/lib/command.js'
import { parseSettings } from '../../host/dsh/lib/settings.js'
import { Dsh, newFolder, offered, open } from './support/dsh.js'
import { TODAY } from './support/home.js'

const configured = (config) => ({ rows: [{ id: 'termhost', config }] })

test('maxResultBytes caps a result, and keeps its head, tail and status', async (t) => {
  const { agent } = await Dsh.headless(t, configured({ maxResultBytes: 4096 }))
  const send = await open(agent)
  const text = await send('seq 100000')
  assert.ok(Buffer.byteLength(text) <= 4096, `${Buffer.byteLength(text)} bytes`)
  assert.match(text, /^1\n2\n.*\n100000\n.*exit code: 0/s)
})

test('the status survives when DSH spills a long result to a file', async (t) => {
  const { agent } = await Dsh.headless(t)
  const send = await open(agent)
  const text = await send('seq 100000; (exit 3)', { maxBytes: 200_000 })
  assert.match(text, /^1\n2\n.*\n100000\n.*exit code: 3.*stored at/s)
})

test('by default a result is too short for DSH to spill', async (t) => {
  const { agent } = await Dsh.headless(t)
  const text = await (await open(agent))('seq 100000; (exit 3)')
  assert.ok(Buffer.byteLength(text) <= 30_000, `${Buffer.byteLength(text)} bytes`)
  assert.match(text, /^1\n2\n.*\n100000\n\[exit code: 3\]$/s)
})

test('writable widens workspace-write', async (t) => {
  const [listed, unlisted] = [newFolder(), newFolder()]
  const { agent } = await Dsh.headless(t, configured({ writable: [listed] }))
  const send = await open(agent)
  await send(`touch ${listed}/made ${unlisted}/made`)
  assert.ok(existsSync(join(listed, 'made')))
  assert.ok(!existsSync(join(unlisted, 'made')))
})

for (const [login, expected] of [
  [true, /<fig>/],
  [false, /<>/],
]) {
  test(`login: ${login} decides whether the shell reads the profile`, async (t) => {
    const { dsh, agent } = await Dsh.headless(t, configured({ login }))
    writeFileSync(join(dsh.subfolder('home'), '.profile'), 'fruit=fig')
    const send = await open(agent)
    assert.match(await send('echo "<$fruit>"'), expected)
  })
}

for (const [who, config, message] of [
  ['adapter', { maxResultByte: 4096 }, /"maxResultByte" is not a setting.*maxResultBytes/],
  ['host', { writable: '/no/such/folder' }, /did not start.*\/no\/such\/folder.*settings/s],
]) {
  test(`a setting that the ${who} refuses leaves DSH running`, async (t) => {
    const { dsh, agent } = await Dsh.headless(t, configured(config))
    assert.deepEqual(offered(agent), [])
    agent.say()
    assert.equal(await dsh.exitCode(), 0)
    assert.match(dsh.log, message)
  })
}

test('settings become flags, however they are spelt', () => {
  const check = (config, flags) => {
    assert.equal(hostCommand(parseSettings(config)).slice(5).join(' '), flags)
  }
  check(undefined, '')
  check({ maxResultBytes: '8192', login: null }, '--max-result-bytes 8192')
  check({ login: 'True' }, '--login')
  check({ profile: false }, '--no-profile')
  check({ writable: '~/out' }, `--writable ${join(homedir(), 'out')}`)
  check({ writable: ['/a', '/b'] }, '--writable /a --writable /b')
  check({ person: true, confirm: 'a_b' }, '--person --confirm a_b')
  for (const confirm of [['a', 'b'], 'a, b']) {
    check({ confirm }, '--confirm a --confirm b')
  }
})

test("a command's last word is quoted for ssh alone", () => {
  const check = (command, expected) => {
    const line = hostCommand(parseSettings({ command, writable: '/a b' }))
    assert.deepEqual(line.slice(0, line.indexOf('--multi-agent')), [...expected, 'mcp'])
    assert.ok(!line.includes('/a b'))
  }
  check(' ssh box  termhost mcp', ['ssh', 'box', 'termhost'])
  check(['ssh', '-p', 22, 'box', '~/bin/termhost'], ['ssh', '-p', '22', 'box', '~/bin/termhost'])
  check(['/bin/ssh', 'box', "~/it's/termhost"], ['/bin/ssh', 'box', "~/'it'\\''s/termhost'"])
  check(['docker', 'exec', '-i', 'c', '/a b/th'], ['docker', 'exec', '-i', 'c', '/a b/th'])
})

test('a wrong setting is named', () => {
  const check = (config, message) => assert.throws(() => parseSettings(config), message)
  check('login', /config must be a map/)
  check({ maxResultBytes: '64k' }, /maxResultBytes must be a number of bytes, not "64k"/)
  check({ maxResultBytes: true }, /maxResultBytes must be a number/)
  check({ login: true, profile: false }, /cannot go with profile: false/)
  check({ login: 'sometimes' }, /login must be true or false/)
  check({ writable: ['out'] }, /writable must be an absolute path/)
  for (const command of ['', [], true, ['ssh', null], 'ssh box "a b"']) {
    check({ command }, /command must be a list of words/)
  }
  for (const confirm of [true, [''], ['--login'], ['a;b']]) {
    check({ confirm }, /confirm must be a list of tools' names/)
  }
  check({ workspace: '/srv' }, /workspace .* needs command/)
  check({ command: 'ssh box termhost', workspace: '~/app' }, /workspace must be an absolute path/)
  check({ command: 'ssh box termhost', writable: '~/out' }, /writable must be .* without ~/)
  check({ linkTimeoutMs: 30 }, /linkTimeoutMs must be from 1000/)
})

test(
  "terminals start from the session's working directory, which widens nothing",
  TODAY,
  async (t) => {
    const { dsh, agent } = await Dsh.headless(t)
    const [app, src] = ['workspace/app', 'workspace/app/src'].map((name) => dsh.subfolder(name))
    const check = async (cwd, expected) => {
      const text = await agent.call('terminal_open', { cwd })
      assert.equal(/ in (\/[^\s\],;]+)/.exec(text)?.[1], expected, text)
    }
    await agent.call('working_directory', { cd: app })
    await check(undefined, app)
    await check('', app)
    await check('src', src)
    await check(dsh.workspace, dsh.workspace)

    const outside = newFolder()
    await agent.call('working_directory', { cd: outside })
    const send = await open(agent)
    assert.ok((await send('echo "<$PWD>"; touch made')).includes(`<${outside}>`))
    assert.ok(!existsSync(join(outside, 'made')))
  },
)
