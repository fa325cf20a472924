import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { newFolder } from './support/dsh.js'
import { environment, install, patch, TERMHOST, TODAY } from './support/home.js'

test('--pack writes a bundle whose binary runs, and nothing else', async () => {
  const cwd = newFolder()
  await install(cwd, ['--pack', 'bundle.tgz'])
  assert.deepEqual(readdirSync(cwd), ['bundle.tgz'])
  execFileSync('tar', ['-xzf', 'bundle.tgz'], { cwd })
  assert.match(String(execFileSync(join(cwd, 'package/bin/termhost'), ['--version'])), /^termhost/)
})

test('installing again replaces the binary, and keeps the settings, one bundle and one row', async () => {
  const cwd = newFolder()
  const upgrade = join(cwd, 'upgrade')
  copyFileSync(TERMHOST, upgrade)
  appendFileSync(upgrade, 'another build of the same version')
  await install(cwd)
  patch(cwd, 'web', [{ id: 'termhost', config: { maxResultBytes: 4321 } }])
  await install(cwd, [], upgrade)

  const installed = join(cwd, 'dsh/profiles/web/node_modules/dsh-termhost/bin/termhost')
  assert.equal(statSync(installed).size, statSync(upgrade).size)
  // On Windows, DSH would split a path at a space.
  const { dependencies } = JSON.parse(readFileSync(join(cwd, 'dsh/profiles/web/package.json')))
  assert.match(dependencies['dsh-termhost'], /^file:termhost\/[\w.-]+$/)
  assert.equal(readdirSync(join(cwd, 'dsh/profiles/web/termhost')).length, 1)
  const env = environment(cwd)
  const rows = execFileSync('dsh', ['--profile', 'web', '--dump-config'], { cwd, env })
  assert.equal(String(rows).match(/^- id: termhost$/gm).length, 1)
  assert.match(String(rows), /maxResultBytes: 4321/)
})

test('uninstalling removes the plugin and its bundles, and keeps the settings', async () => {
  const cwd = newFolder()
  const pnpm = { npm_config_offline: 'true', npm_config_store_dir: join(cwd, 'pnpm') }
  const env = { ...environment(cwd), ...pnpm, HOME: cwd, USERPROFILE: cwd }
  const run = (program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8' })
  const has = (profile) =>
    /name: dsh-termhost/.test(run('dsh', '--profile', profile, '--dump-config'))
  await install(cwd)
  await install(cwd, ['--profile', 'headless'])
  patch(cwd, 'web', [{ id: 'termhost', config: { login: true } }])

  const withoutDsh = spawnSync(TERMHOST, ['uninstall', 'dsh'], { env: { ...env, PATH: cwd } })
  assert.equal(withoutDsh.status, 1)
  assert.match(
    String(withoutDsh.stderr),
    /dsh is not on PATH.*headless.*\n.*dsh is not on PATH.*web/,
  )

  run(TERMHOST, 'uninstall', 'dsh', '--profile', 'headless')
  assert.deepEqual([has('headless'), has('web')], [false, true])
  assert.equal(existsSync(join(cwd, 'dsh/profiles/headless/termhost')), false)

  assert.match(run(TERMHOST, 'uninstall'), /Removed termhost from .*web/)
  assert.equal(has('web'), false)
  assert.equal(existsSync(join(cwd, 'dsh/profiles/web/termhost')), false)
  assert.match(readFileSync(join(cwd, 'dsh/profiles/web/cordis.patch.yml'), 'utf8'), /login/)
  assert.match(run(TERMHOST, 'uninstall'), /nothing to remove/)
})

test('a failed install names the cause and leaves no file', () => {
  const cwd = newFolder()
  const check = (args, status, message) => {
    const env = { ...environment(cwd), PATH: cwd }
    const ran = spawnSync(TERMHOST, ['install', 'dsh', ...args], { cwd, env, encoding: 'utf8' })
    assert.equal(ran.status, status)
    assert.match(ran.stderr, message)
    assert.deepEqual(readdirSync(cwd), [])
  }
  check([], 1, /dsh is not on PATH.*--pack/)
  check(['--profile', '../web'], 2, /plain name/)
  check(['--pack', 'missing/bundle.tgz'], 1, /cannot write missing\/bundle.tgz/)
})

test("install and doctor say when DSH's own terminals take the tools' place", TODAY, async () => {
  const cwd = newFolder()
  assert.doesNotMatch((await install(cwd)).stderr, /Persistent terminals/)
  const file = join(cwd, 'dsh/profiles/web/package.json')
  const manifest = JSON.parse(readFileSync(file))
  manifest.dsh.profile.bundles.push('@deepseek-ai/dsh-experimental-terminal-bundle')
  writeFileSync(file, JSON.stringify(manifest))
  const env = { ...environment(cwd), HOME: cwd }
  assert.match(
    String(execFileSync('dsh', ['--profile', 'web', '--dump-config'], { env })),
    /dsh-tool-terminal/,
  )

  const told = /take the place of termhost's tools.*turn off Persistent terminals/s
  assert.match((await install(cwd)).stderr, told)
  const doctor = spawnSync(TERMHOST, ['doctor'], { cwd, env, encoding: 'utf8' })
  assert.match(doctor.stdout, told)
  assert.equal(doctor.status, 1)
})
