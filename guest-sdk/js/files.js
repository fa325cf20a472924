// The files of the caller's workspace. Needs `read-workspace` or `write-workspace`.

import * as raw from 'termhost:plugin/files@1.5.0'
import { callsHost } from './failure.js'

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} kind `file`, `folder`, `link` or `other`.
 * @property {number} size
 * @property {number | undefined} modifiedMs
 */

/**
 * Returns a whole file.
 * @type {(path: string) => Uint8Array}
 */
export const read = callsHost(raw.read)

/**
 * Returns a whole file as UTF-8, with U+FFFD for what is not.
 * @type {(path: string) => string}
 */
export const readText = (path) => new TextDecoder().decode(read(path))

/**
 * Returns `length` bytes from `offset`, or fewer if the file ends.
 * @type {(path: string, offset: number, length: number) => Uint8Array}
 */
export const readPart = callsHost((path, offset, length) =>
  raw.readPart(path, BigInt(offset), length),
)

/**
 * Returns what a folder holds, by name.
 * @type {(path: string) => Entry[]}
 */
export const list = callsHost((path) => raw.list(path).map(entry))

/**
 * Describes what is at `path`, or fails as `not_found`.
 * @type {(path: string) => Entry}
 */
export const metadata = callsHost((path) => entry(raw.metadata(path)))

/**
 * Makes or replaces a file in one step, with any folders that it needs.
 * @type {(path: string, contents: string | Uint8Array) => void}
 */
export const write = callsHost((path, contents) =>
  raw.write(path, typeof contents === 'string' ? new TextEncoder().encode(contents) : contents),
)

/**
 * Makes a folder and its parents, unless they exist.
 * @type {(path: string) => void}
 */
export const makeFolder = callsHost(raw.makeFolder)

/**
 * Removes a file or an empty folder.
 * @type {(path: string) => void}
 */
export const remove = callsHost(raw.remove)

/**
 * A temporary folder, which terminals and these functions can use in any mode. Needs `scratch`.
 * @type {() => string}
 */
export const scratchFolder = callsHost(raw.scratchFolder)

/**
 * JSON has no BigInt, so an entry could not otherwise go in a result's fields.
 * @param {raw.Entry} entry
 * @returns {Entry}
 */
function entry({ name, kind, size, modifiedMs }) {
  return {
    name,
    kind,
    size: Number(size),
    modifiedMs: modifiedMs === undefined ? undefined : Number(modifiedMs),
  }
}
