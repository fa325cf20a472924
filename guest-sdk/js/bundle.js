// Settings for jco's bundler. They run in Node.js, during the build.

import { SourceMap } from 'node:module'
import { relative, resolve } from 'node:path'

/** @typedef {{ code: string, map: import('node:module').SourceMapPayload, fileName: string }} Chunk */

/**
 * The engine knows only the bundle's lines. This gives main.js the plugin's file and line for each.
 * @param {unknown} _options
 * @param {Record<string, Chunk>} files
 */
function generateBundle(_options, files) {
  for (const [name, chunk] of Object.entries(files)) {
    if (name.endsWith('.map')) {
      delete files[name]
      continue
    }
    const map = new SourceMap(JSON.parse(String(chunk.map)))
    const places = chunk.code.split('\n').flatMap((text, line) => {
      const found = map.findEntry(line, text.length)
      if (!('originalSource' in found)) return []
      const file = relative('.', resolve('sdk/js', found.originalSource)).replaceAll('\\', '/')
      const isOwn = !/^(sdk|\.\.)\/|node_modules\//.test(file)
      return isOwn ? [[line + 1, `${file}:${found.originalLine + 1}`]] : []
    })
    // On the first line, so that no other moves.
    chunk.code = `globalThis.termhostPlaces = ${JSON.stringify(Object.fromEntries(places))}; ${chunk.code}`
  }
}

export default {
  // The host provides these modules.
  external: [/^termhost:/],
  output: { sourcemap: 'hidden', dir: '.' },
  plugins: [{ name: 'termhost-places', generateBundle }],
}
