/** Puts DSH's own terminal tools behind as much of MCP as the client needs. */

import { createRequire } from 'node:module'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'

const { resolve } = createRequire(
  new URL('../../target/tools/dsh/node_modules/@deepseek-ai/dsh/', import.meta.url),
)

/** @param {string} name */
function dshPackage(name) {
  return import(pathToFileURL(resolve(`@deepseek-ai/${name}`)).href)
}

/** The services beneath DSH's terminal tools, with their settings. */
const SERVICES = {
  'dsh-agent': undefined,
  'dsh-session-projection': undefined,
  'dsh-subprocess-local': undefined,
  'dsh-sandbox-local': {},
  'dsh-sandbox-policy': { workspaceRoot: process.cwd(), mode: 'workspace-write' },
  'dsh-terminal': undefined,
  'dsh-terminal-bash': {},
}

const { Context } = await dshPackage('cordis')
const { Session } = await dshPackage('dsh-session')
const harness = new Context()
const workingDirectory = { ensure: () => process.cwd() }
harness.provide('workingDirectory', workingDirectory)
for (const [name, settings] of Object.entries(SERVICES)) {
  const service = await dshPackage(name)
  await harness.plugin(service.default ?? service, settings)
}

const agent = {
  id: 'bench',
  session: Session.create('bench'),
  ctx: harness.plugin(() => {}).ctx,
  status: 'idle',
  options: {},
}
await harness.agents.register(agent)

/** @type {Map<string, { execute: Function, output: { render: Function } }>} */
const tools = new Map()
const { apply } = await dshPackage('dsh-tool-terminal')
apply({
  terminals: harness.terminals,
  tools: { register: (/** @type {any} */ tool) => tools.set(tool.name, tool) },
  systemPrompt: { section() {}, getSectionOrder() {} },
  workingDirectory,
})

/** @param {{ name: string, arguments?: object }} params */
async function perform({ name, arguments: given }) {
  const tool = tools.get(name)
  if (!tool) return {}
  const values = name === 'terminal_open' ? { type: 'shell' } : given
  const fields = await tool.execute(values, { agent, signal: new AbortController().signal })
  return { structuredContent: fields, content: tool.output.render(values, fields) }
}

createInterface(process.stdin)
  .on('line', async (line) => {
    const { id, params } = JSON.parse(line)
    if (params) console.log(JSON.stringify({ id, result: await perform(params) }))
  })
  .on('close', () => process.exit())
