/** A refused or failed call. An agent reads it as `code: message`. */
export class Failure extends Error {
  /**
   * @param {string} code In snake case, such as `invalid_argument`.
   * @param {string} message The cause and the way out.
   */
  constructor(code, message) {
    super(message)
    this.code = code
  }
}

/**
 * Makes a function throw the host's failures as {@link Failure}.
 * @template {unknown[]} A
 * @template R
 * @param {(...parameters: A) => R} call
 * @returns {(...parameters: A) => R}
 */
export function callsHost(call) {
  return (...parameters) => {
    try {
      return call(...parameters)
    } catch (error) {
      const { payload } = /** @type {{ payload?: { code: string, message: string } }} */ (error)
      throw payload ? new Failure(payload.code, payload.message) : error
    }
  }
}
