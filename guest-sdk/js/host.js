// Facts about the current call, the user's settings and the host's log.

import * as environment from 'termhost:plugin/environment@1.5.0'
import * as raw from 'termhost:plugin/host@1.5.0'
import { callsHost } from './failure.js'

/** The cap: the most text that any result may carry. */
export const maxResultBytes = () => raw.maxResultBytes()

/** The most text that this call's result may carry. A tool's argument `maxBytes` sets it. */
export const budgetBytes = () => raw.budgetBytes()

/** The most lines that this call's result may carry, if there is a limit. */
export const budgetLines = () => raw.budgetLines()

/** What the caller may write to: `read-only`, `workspace-write` or `danger-full-access`. */
export const mode = () => raw.mode()

/** The absolute path of the folder that the caller works in. */
export const workspace = () => raw.workspace()

/** The time since the call began. */
export const elapsedMs = () => Number(raw.elapsedMs())

/**
 * The user's value or the default, if there is either. A name that the manifest lacks is an error.
 * @type {(name: string) => unknown}
 */
export const setting = callsHost((name) => JSON.parse(raw.setting(name)) ?? undefined)

/**
 * The manifest's settings, with the user's values. One with no value is left out.
 * @returns {Record<string, unknown>}
 */
export const settings = () =>
  new Proxy(JSON.parse(raw.settings()), {
    // `await` and `JSON.stringify` look for these two in any object.
    get: (values, key) =>
      typeof key === 'symbol' || key in values || ['then', 'toJSON'].includes(key)
        ? values[key]
        : setting(key),
  })

/**
 * An environment variable that the `environment` capability lists, if it is set.
 * @type {(name: string) => string | undefined}
 */
export const variable = callsHost(environment.get)

/**
 * Writes to the host's log, as `console.log` does.
 * @type {(level: 'error' | 'warn' | 'info' | 'debug', message: string) => void}
 */
export const log = raw.log
