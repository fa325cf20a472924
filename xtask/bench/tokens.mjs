/** Reads a JSON list of texts, and prints how many tokens each has in o200k_base. */

import { createRequire } from 'node:module'
import { json } from 'node:stream/consumers'

const require = createRequire(new URL('../../target/tools/js/', import.meta.url))
const encoding = require('js-tiktoken').getEncoding('o200k_base')
const texts = /** @type {string[]} */ (await json(process.stdin))
console.log(JSON.stringify(texts.map((text) => encoding.encode(text).length)))
