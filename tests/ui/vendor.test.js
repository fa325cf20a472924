import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { test } from 'node:test'
import { PACKAGES } from '../dsh/support/home.js'

const VENDOR = join(import.meta.dirname, '../../host/web/src/vendor/xterm')
const FILES = ['LICENSE', 'css/xterm.css', 'lib/xterm.mjs']

test("the copy of xterm.js is the pinned package's", () => {
  assert.deepEqual(
    readdirSync(VENDOR).sort(),
    FILES.map((file) => basename(file)),
  )
  for (const file of FILES) {
    const published = readFileSync(join(PACKAGES, 'node_modules/@xterm/xterm', file))
    assert.ok(published.equals(readFileSync(join(VENDOR, basename(file)))), `${file} differs`)
  }
})
