//! The functions of the `terminal` interface.

use std::time::Duration;

use termhost_terminal::Scope;
use termhost_types::{Error, Failure, MAX_RESULT_BYTES, Open, Report, Wait};
use wasmtime::Result;
use wasmtime::component::Resource;

use super::person;
use crate::bindings::termhost::plugin::terminal as wit;
use crate::call::Call;
use crate::held::{Content, HeldReport, InputOptions, OpenOptions, PageOptions, WaitOptions};
use crate::oversight::shown;
use crate::reach::programs;
use crate::reach::terminals::TerminalAccess;

type Reply<T = Resource<HeldReport>> = super::Reply<T>;

impl wit::Host for Call {
    async fn open(&mut self, options: Resource<OpenOptions>) -> Reply {
        let options = self.held(&options)?.clone();
        let open = async {
            self.access()?;
            let options = options?;
            options.env.iter().try_for_each(|(_, value)| self.secrets.keep_from_terminal(value))?;
            if self.plugin.grant.programs.is_some() {
                programs::check_open(&options)?;
            }
            let options = self.confirm_writable(options).await?;
            Ok(self.access()?.open(options).await?)
        };
        let result = open.await;
        self.reply(result, Content::Output)
    }

    async fn send(
        &mut self,
        session: String,
        input: Resource<InputOptions>,
        wait: Option<Resource<WaitOptions>>,
        max_bytes: Option<u32>,
    ) -> Reply {
        self.send_to(Some(session), input, wait, max_bytes).await
    }

    async fn run(
        &mut self,
        input: Resource<InputOptions>,
        wait: Option<Resource<WaitOptions>>,
        max_bytes: Option<u32>,
    ) -> Reply {
        self.send_to(None, input, wait, max_bytes).await
    }

    fn current(&mut self) -> Reply<Option<String>> {
        Ok(self.scope().map(Scope::current_id).map_err(Into::into))
    }

    async fn read_new(
        &mut self,
        session: String,
        wait: Option<Resource<WaitOptions>>,
        max_bytes: Option<u32>,
    ) -> Reply {
        let (wait, max_bytes, scope) = (self.wait(wait)?, self.max_bytes(max_bytes), self.scope());
        let result = async { Ok(scope?.read_new(&session, wait?, max_bytes).await?) }.await;
        self.reply(result, Content::Output)
    }

    async fn read_history(
        &mut self,
        session: String,
        page: Resource<PageOptions>,
        max_bytes: Option<u32>,
    ) -> Reply {
        let page = self.held(&page)?.clone();
        let (max_bytes, scope) = (self.max_bytes(max_bytes), self.scope());
        let result = async { Ok(scope?.read_history(&session, page?, max_bytes).await?) }.await;
        self.reply(result, Content::History)
    }

    async fn read_commands(&mut self, session: String, page: Resource<PageOptions>) -> Reply {
        let (page, scope) = (self.held(&page)?.clone(), self.scope());
        let result = async { Ok(scope?.read_commands(&session, page?).await?) }.await;
        self.reply(result, Content::Commands)
    }

    async fn read_screen(&mut self, session: String, max_bytes: Option<u32>) -> Reply {
        let (max_bytes, scope) = (self.max_bytes(max_bytes), self.scope());
        let result = async { Ok(scope?.read_screen(&session, max_bytes).await?) }.await;
        self.reply(result, Content::Screen)
    }

    async fn signal(&mut self, session: String, signal: String) -> Reply {
        let scope = self.scope();
        let result = async { Ok(scope?.signal(&session, signal.parse()?).await?) }.await;
        self.reply(result, Content::Signal)
    }

    async fn list(&mut self, timeout_ms: Option<u32>) -> Reply<Vec<Resource<HeldReport>>> {
        let timeout = timeout_ms.map(|ms| Duration::from_millis(ms.into()));
        let scope = self.scope();
        let result: Result<_, Failure> = async { Ok(scope?.list(timeout).await?) }.await;
        let hold = |report| self.hold_report(report, |()| Content::Nothing);
        match result {
            Ok(reports) => reports.into_iter().map(hold).collect::<Result<_>>().map(Ok),
            Err(failure) => Ok(Err(failure.into())),
        }
    }

    async fn close(&mut self, session: String) -> Reply<String> {
        let scope = self.scope();
        let result: Result<_, Failure> = async { Ok(scope?.close(&session).await?.id) }.await;
        Ok(result.map_err(Into::into))
    }

    async fn handover(
        &mut self,
        session: String,
        reason: String,
        secret: bool,
        timeout_ms: Option<u32>,
    ) -> Reply {
        let (admitted, scope) = (self.require_person("a handover"), self.scope());
        let handover = async {
            let (scope, (), reason) = (scope?, admitted?, shown("the reason", &reason)?);
            Ok(scope.handover(&session, reason, secret, person::wait(timeout_ms)).await?)
        };
        let result = handover.await;
        self.reply(result, Content::Handover)
    }
}

impl Call {
    /// With no `session`, the input goes to the current terminal.
    async fn send_to(
        &mut self,
        session: Option<String>,
        input: Resource<InputOptions>,
        wait: Option<Resource<WaitOptions>>,
        max_bytes: Option<u32>,
    ) -> Reply {
        let (input, wait) = (self.held(&input)?.clone(), self.wait(wait)?);
        let max_bytes = self.max_bytes(max_bytes);
        let send = async {
            let (scope, mut input, wait) =
                (self.scope()?.clone(), input?, wait?.unwrap_or_default());
            for text in input.command.iter().chain(&input.text) {
                self.secrets.keep_from_terminal(text)?;
            }
            if let Some(programs) = &self.plugin.grant.programs {
                input = programs::narrow(input, programs, &scope)?;
            }
            input.access = match scope.access_request(session.as_deref(), &input).await? {
                Some(request) => {
                    let is_for_good = self.inquiry()?.grant(&request).await?;
                    scope.allow(request.grants, is_for_good).await?
                }
                None => Vec::new(),
            };
            Ok(match session {
                Some(session) => scope.send(&session, input, wait, max_bytes).await?,
                None => scope.run(input, wait, max_bytes).await?,
            })
        };
        let result = send.await;
        self.reply(result, Content::Output)
    }

    /// Has a person allow the further folders of `open`, by the real paths that it will then use.
    async fn confirm_writable(&mut self, mut open: Open) -> Result<Open, Failure> {
        if open.writable.is_empty() {
            return Ok(open);
        }
        self.require_person("a further writable folder")?;
        open.writable = self.scope()?.writable_folders(&open)?;
        if !open.writable.is_empty() {
            // Quoted, so that no name can pass for more of the sentence.
            let folders = Vec::from_iter(open.writable.iter().map(|folder| format!("{folder:?}")));
            let request = format!("Let a new terminal also write to {}.", folders.join(", "));
            let request = shown("the list of writable folders", &request)?;
            self.inquiry()?.confirm(Some(request)).await?;
        }
        Ok(open)
    }

    fn access(&mut self) -> Result<&mut TerminalAccess, Failure> {
        self.terminals.as_mut().ok_or_else(|| Failure::lacks("`terminals`"))
    }

    fn scope(&mut self) -> Result<&Scope, Failure> {
        self.access().map(|access| &access.scope)
    }

    fn wait(&self, handle: Option<Resource<WaitOptions>>) -> Result<Result<Option<Wait>, Error>> {
        handle.map_or(Ok(Ok(None)), |handle| Ok(self.held(&handle)?.clone().map(Some)))
    }

    fn max_bytes(&self, asked: Option<u32>) -> usize {
        asked.map_or(self.cap.bytes, |bytes| MAX_RESULT_BYTES.min(bytes as usize))
    }

    fn reply<T>(&mut self, result: Result<Report<T>, Failure>, wrap: fn(T) -> Content) -> Reply {
        match result {
            Ok(report) => self.hold_report(report, wrap).map(Ok),
            Err(failure) => Ok(Err(failure.into())),
        }
    }
}
