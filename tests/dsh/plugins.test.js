import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { Dsh, offered, open, Sleeper } from './support/dsh.js'
import { environment, TERMHOST } from './support/home.js'
import { until } from './support/waiting.js'

const SERVER = `require('node:http').createServer((_, it) => it.end()).listen(0, '127.0.0.1')
console.log('Error: a module is missing')`

const run = promisify(execFile)

test('the model calls a plugin that is added while DSH runs, until it is disabled', async (t) => {
  const { dsh, agent } = await Dsh.headless(t)
  const env = environment(dsh.folder)
  const plugin = (...words) => run(TERMHOST, ['plugin', ...words], { env })
  const isOffered = async () => {
    await agent.call('job_list')
    return offered(agent, /^dev_server_/).length > 0
  }
  const send = await open(agent)
  assert.ok(!(await isOffered()))

  const sleeper = new Sleeper()
  writeFileSync(join(dsh.workspace, 'server.cjs'), SERVER)
  const settings = `[plugins.dev-server]\ncommand = "${sleeper.command} & node server.cjs"`
  writeFileSync(join(env.TERMHOST_HOME, 'settings.toml'), settings)
  await plugin('add', 'dev-server', '--yes')
  await until('the tools are offered', isOffered)
  assert.match(await agent.call('dev_server_start'), /listens on port \d+.*a module is missing/s)
  await sleeper.started()

  await plugin('disable', 'dev-server')
  await until('the tools are withdrawn', async () => !(await isOffered()))
  assert.ok(!sleeper.runs())
  assert.match(await send('echo $((6*7))'), /42/)
  agent.say()
  assert.equal(await dsh.exitCode(), 0)
})
