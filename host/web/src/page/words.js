/**
 * How the view and DSH's cards put things.
 *
 * @import { Grant, Logged, Terminal } from './protocol.js'
 */

/** @typedef {{tone: 'good' | 'bad' | 'busy' | 'asking' | 'idle', text: string}} Status */

/** @type {Record<Grant['kind'], string>} */
export const VERBS = {
  write: 'write to',
  read: 'read',
  socket: 'connect to the socket',
  device: 'use the device',
  env: 'see the variable',
}

/** @param {Terminal} terminal */
export function title({ name, id }) {
  return name ?? id
}

/** @param {string} path */
export function lastName(path) {
  return path.split(/[/\\]/).findLast(Boolean) ?? path
}

/** @type {(terminal: Terminal) => Status} */
export function terminalStatus({ state, awaiting, exitCode, signal, program, request }) {
  if (state === 'exited') {
    const text = signal ? `Ended by ${signal}` : `Exited with code ${exitCode}`
    return { tone: exitCode === 0 ? 'idle' : 'bad', text }
  }
  if (request !== null) return { tone: 'asking', text: 'Waits for you' }
  if (state === 'running') return { tone: 'busy', text: `Running ${program ?? ''}`.trim() }
  if (state === 'input') {
    const what = awaiting === 'hidden' ? 'hidden input' : 'input'
    return { tone: 'asking', text: `${program ?? 'The shell'} waits for ${what}` }
  }
  if (exitCode) return { tone: 'bad', text: `At the prompt, after exit code ${exitCode}` }
  return { tone: exitCode === 0 ? 'good' : 'idle', text: 'At the prompt' }
}

/** @type {(command: Pick<Logged, 'ageMs' | 'durationMs' | 'exitCode'>) => Status} */
export function commandStatus({ ageMs, durationMs, exitCode }) {
  if (durationMs === null) return { tone: 'busy', text: `running for ${duration(ageMs)}` }
  if (exitCode === null) return { tone: 'idle', text: `no exit code · ${duration(durationMs)}` }
  return { tone: exitCode ? 'bad' : 'good', text: `exit ${exitCode} · ${duration(durationMs)}` }
}

/** @param {number} ms */
export function duration(ms) {
  if (ms < 1000) return `${Math.round(ms)} ms`
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`
  const seconds = Math.round(ms / 1000)
  const minutes = Math.floor(seconds / 60)
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error)
}
