// The tour of tests/frozen in JavaScript, and tools that show the SDK's own work.

import { arg, Failure, files, host, http, person, store, terminal, tool } from './sdk/js/index.js'

const decode = (bytes) => new TextDecoder().decode(bytes)

export const tour = tool(
  { description: 'Use every interface.', arguments: { serverUrl: arg.string() } },
  ({ serverUrl }) => {
    const { id } = terminal.open({ name: 't', env: { WORD: 'café' } })
    const sent = terminal.send('t', { text: 'echo $WORD; false', untilDone: true })
    const views = [terminal.readHistory(id, { fromLine: 1 }), terminal.readScreen(id)]
    terminal.send(id, { text: "sh -c 'echo up; exec sleep 600'", waitFor: 'up' })
    terminal.signal(id, 'SIGINT')
    const interrupted = terminal.readNew(id, { untilDone: true }).exitCode
    const count = terminal.list().length
    terminal.close(id)

    files.makeFolder('made')
    files.write('made/file', 'text')
    const file = [
      files.readText('made/file'),
      decode(files.readPart('made/file', 1, 2)),
      files.list('made')[0].name,
      files.metadata('made/file').size,
    ]
    files.remove('made/file')

    store.set('gone', '')
    store.remove('gone')
    const visits = store.get('visits')
    store.swap('visits', visits, `${visits ?? ''}x`)

    const request = { headers: { 'x-tour': '1' }, body: 'ping', timeoutMs: 60000 }
    const response = http.send('POST', serverUrl, request)
    const seen = views.every((view) => view.text.includes('café'))
    const fields = {
      mode: host.mode(),
      variable: host.variable('TOUR'),
      terminal: [sent.text.trim(), sent.exitCode, seen, interrupted, count],
      file,
      store: [store.keys(), store.get('visits')],
      http: [response.status, decode(response.body)],
    }
    return { text: host.settings().greeting, fields }
  },
)

export const typed = tool(
  {
    description: 'Repeat words.',
    readOnly: true,
    arguments: {
      words: arg.list(arg.string()),
      note: arg.optional(arg.string()),
      case: arg.withDefault(arg.choice(['upper', 'lower']), 'lower'),
      times: arg.withDefault(arg.integer('How often.', { minimum: 1 }), 2),
    },
  },
  async ({ words, note, times, ...style }) => {
    if (note === 'refuse') throw new Failure('refused', 'as asked')
    if (note === 'crash') throw new RangeError('as asked')
    const text = await Promise.resolve(Array(times).fill(words).flat().join(' '))
    return style.case === 'upper' ? text.toUpperCase() : text
  },
)

export const errors = tool(
  {
    description: 'Find the errors in what a command prints.',
    arguments: { command: arg.string(), maxBytes: arg.optional(arg.integer()) },
  },
  ({ command }) => {
    const sent = terminal.send(terminal.open().id, { text: command, maxBytes: host.budgetBytes() })
    const fields = {
      budget: [host.budgetBytes(), host.budgetLines() ?? 0],
      omitted: [sent.omittedErrors, sent.omittedErrorCount],
      lines: [sent.textLines, sent.oldestLine],
    }
    return { text: '', fields }
  },
)

export const ends = tool({ description: 'End a command, and then its shell.' }, () => {
  const { id, pid } = terminal.open()
  const failed = terminal.send(id, { text: '(exit 3)', rows: 7, cols: 50 })
  const screen = terminal.readScreen(id)
  const ended = terminal.send(id, { text: 'exit 4' })
  const fields = {
    codes: [failed, ended].map((it) => `${it.exitCode ?? '-'} ${it.shellExitCode ?? '-'}`),
    screen: [screen.size, screen.highlighted, screen.shell, screen.pid === pid && pid > 0],
  }
  return { text: '', fields }
})

export const commands = tool(
  { description: 'Run commands, in a terminal that lasts for this call.' },
  () => {
    const first = terminal.run('test -n "$seen" || echo new; seen=old; exit 3')
    const started = terminal.run('(sleep 0.2; echo up; exec sleep 600) &', { waitFor: 'up' })
    const fields = {
      first: [first.text, first.exitCode, terminal.current() === first.id],
      job: [started.jobs[0].commandId, started.jobs[0].ports, started.background.text],
      log: terminal.readCommands(first.id).commands.map((it) => [it.id, it.exitCode]),
      page: terminal.readHistory(first.id, { commandId: -2 }).text,
      named: terminal.send(first.id, { command: 'echo $seen' }).text,
    }
    return { text: '', fields }
  },
)

export const careful = tool(
  {
    description: 'Ask before each step.',
    needsPerson: true,
    arguments: { target: arg.withDefault(arg.string(), 'staging') },
    preview({ target }) {
      try {
        return `Deploy to ${target}; files: ${files.list('.')}`
      } catch (error) {
        return `Deploy to ${target}; files: ${error.code}`
      }
    },
  },
  ({ target }) => {
    person.confirm(`Deploy ${person.ask('Which version?')}.`)
    const { id } = terminal.open({ writable: ['/tmp'] })
    const options = { secret: true, timeoutMs: 1 }
    const { returned, control } = terminal.handover(id, `Log in to ${target}`, options)
    return { text: '', fields: { returned, control } }
  },
)

export const mistake = tool(
  { description: 'Do what an author might.', arguments: { kind: arg.string() } },
  ({ kind }) => {
    console.log('about to fail')
    if (kind === 'setting') return host.settings().greting
    if (kind === 'key') return terminal.run('true', { timeout: 5 }).text
    return terminal.send(terminal.open().id, 'echo hi').text
  },
)
