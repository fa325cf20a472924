/** A plugin that copies DSH's packages out of the executable that runs it. */

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** @type {(context: unknown, config: { to: string }) => void} */
export function apply(_, { to }) {
  copy('/snapshot/node', to)
  process.exit(0)
}

/**
 * Only the plainest calls reach the files inside the executable.
 * @type {(from: string, to: string) => void}
 */
function copy(from, to) {
  if (!statSync(from).isDirectory()) return writeFileSync(to, readFileSync(from), { mode: 0o755 })
  mkdirSync(to, { recursive: true })
  for (const name of readdirSync(from)) copy(join(from, name), join(to, name))
}
