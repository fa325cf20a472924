/** What DSH's web UI loads. It gives the cards and the panel their places, and `page/` draws them. */

/** @typedef {typeof import('./page/dsh.js')} Page */
/** @typedef {{update(props: any): void, dispose(): void}} Part */

Object(window).__ModuleLoader__.load({
  id: 'dsh-termhost',
  /** @param {(name: string) => any} load */
  factory(load) {
    const { createElement, useEffect, useRef, useState } = load('react')
    const ID = 'dsh-termhost'
    const KIND = 'termhost'
    /** DSH has cards for its own tools of the same names, which do not fit termhost's results. */
    const AHEAD = -1
    const VERBS = ['open', 'send', 'read', 'signal', 'list', 'close', 'handover']
    const TOOLS = [...VERBS.map((verb) => `terminal_${verb}`), 'ask_person']

    /**
     * A React component around a part that draws itself. It is empty until that has loaded, which is
     * better than DSH's own card: that one shows a password.
     * @param {Promise<(host: HTMLElement, props: any) => Part | Promise<Part>>} making
     * @param {object} style
     */
    function component(making, style) {
      return (/** @type {{sessionId: string}} */ props) => {
        const [host, [part, setPart]] = [useRef(), useState()]
        useEffect(() => {
          const made = making.then((make) =>
            make(host.current ?? document.createElement('div'), props),
          )
          made.then(setPart, (error) => host.current?.append(`termhost cannot be shown: ${error}`))
          return () =>
            void made.then(
              (it) => it.dispose(),
              () => {},
            )
        }, [props.sessionId])
        useEffect(() => part?.update(props))
        return createElement('div', { ref: host, style })
      }
    }

    /** @param {any} ctx */
    function apply(ctx) {
      /** @type {Promise<Page>} */
      const page = import(new URL('termhost/dsh.js', document.baseURI).href)
      const parts = page.then(({ Parts }) => new Parts(() => ctx.sidebarRight.openTab(KIND)))
      /** @type {(name: string, key: string, content: unknown) => void} */
      const fill = (name, key, content) =>
        ctx.effect(() =>
          ctx.slots.inject(name, () => ctx.slots.register({ name, key, priority: AHEAD }, content)),
        )

      const Card = component(
        parts.then((it) => it.card.bind(it)),
        {},
      )
      for (const tool of TOOLS) fill('tool.call.toolview', tool, Card)

      const title = () => 'termhost'
      const description = () => "Watch the agent's terminals, take over, or type a secret"
      const guide = [{ id: 'open', order: 21, title: () => 'Agent terminals', description }]
      ctx.effect(() => ctx.sidebarRightTabs.register({ id: ID, kind: KIND, title, guide }))
      const Panel = component(
        parts.then((it) => it.panel.bind(it)),
        { height: '100%', minHeight: 0 },
      )
      fill('sidebar.right.pane.tab', ID, Panel)
    }

    return {
      name: 'termhost',
      // DSH 0.1.0-rc.8 has no sidebar, and would not start if the plugin itself waited for one.
      apply: (/** @type {any} */ ctx) =>
        void ctx.inject(['slots', 'sidebarRightTabs', 'sidebarRight'], apply),
    }
  },
})
