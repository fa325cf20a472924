//! The MCP methods, answered by the runtime.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, CustomRequest,
    CustomResult, ErrorCode, Implementation, ListToolsResult, PaginatedRequestParams,
    ProgressNotificationParam, ServerCapabilities, ServerConfig, SubscriptionFilter, Tool,
    ToolAnnotations,
};
use rmcp::service::{NotificationContext, RequestContext, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::json;
use termhost_types::{Failure, Output};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::agents::RELEASE;
use super::calls::{Call, Release};
use super::outbox::Outbox;
use super::panel::{self, Panel};
use super::tools::{Response, Tools};
use crate::host::Host;

/// How often a waiting call tells the client that it is alive.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

type Context = RequestContext<RoleServer>;

/// Serves whatever tools the runtime has.
pub struct Server {
    host: Host,
    tools: Tools,
    /// Whether results have fields. Claude Code and Codex show their model those, and drop the text.
    has_fields: bool,
    panel: Option<Panel>,
    outbox: Outbox,
    /// Taken before any list is answered, so that no change is missed.
    changes: watch::Receiver<()>,
    stop: CancellationToken,
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let capabilities = ServerCapabilities::builder().enable_tools().enable_tool_list_changed();
        ServerConfig::new(capabilities.build())
            .with_server_info(Implementation::new("termhost", env!("CARGO_PKG_VERSION")))
            .with_instructions(include_str!("instructions.md").trim_end())
    }

    /// A client that shakes hands hears of changes without asking.
    async fn on_initialized(&self, context: NotificationContext<RoleServer>) {
        self.announce_changes(|| context.peer.notify_tool_list_changed()).await;
    }

    fn accepted_subscription_filter(&self, _: &SubscriptionFilter) -> Option<SubscriptionFilter> {
        Some(SubscriptionFilter::builder().tools_list_changed().build())
    }

    async fn listen(&self, context: SubscriptionContext) -> Result<(), ErrorData> {
        tokio::select! {
            () = context.cancelled() => {}
            () = self.announce_changes(|| context.sink().notify_tool_list_changed()) => {}
        }
        Ok(())
    }

    async fn list_tools(
        &self,
        _page: Option<PaginatedRequestParams>,
        _context: Context,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = self.host.runtime.tools().await;
        Ok(ListToolsResult::with_all_items(tools.into_iter().map(describe).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        mut context: Context,
    ) -> Result<CallToolResponse, ErrorData> {
        let started = Instant::now();
        let tool = format!("{:.64}", request.name);
        let response = match admission::<Call>(&mut context)? {
            Ok(call) => tokio::select! {
                biased;
                response = self.tools.call(call, request, &context) => response,
                never = self.report_progress(&context) => match never {},
            },
            Err(refusal) => Ok(Response::Complete(Err(refusal))),
        };
        let error = match &response {
            Ok(Response::Complete(Err(failure))) => Some(&*failure.code),
            Ok(_) => None,
            Err(_) => Some("protocol"),
        };
        tracing::debug!(id = %context.id, ?tool, error, elapsed = ?started.elapsed(), "call");
        Ok(match response? {
            Response::Complete(outcome) => present(outcome, self.has_fields).into(),
            Response::InputRequired(question) => question.into(),
        })
    }

    async fn on_custom_request(
        &self,
        request: CustomRequest,
        mut context: Context,
    ) -> Result<CustomResult, ErrorData> {
        match request.method.as_str() {
            RELEASE => {
                let ticket = admission::<Release>(&mut context)??;
                ticket.turn().await;
                self.host.runtime.release(&ticket.owner).await;
                Ok(CustomResult::new(json!({})))
            }
            panel::METHOD if let Some(panel) = &self.panel => {
                let answer = self.stop.run_until_cancelled(panel.answer(request.params)).await;
                let stopping = || ErrorData::internal_error("termhost is shutting down", None);
                answer.ok_or_else(stopping)?.map(CustomResult::new)
            }
            // rmcp takes a request whose parameters do not fit its method for a custom one.
            "tools/call" => Err(ErrorData::invalid_params(
                "tools/call takes a string `name` and an object `arguments`",
                None,
            )),
            method @ ("initialize" | "ping" | "tools/list") => {
                Err(ErrorData::invalid_params(format!("the parameters do not fit {method}"), None))
            }
            method => {
                let message = format!("there is no method \"{method:.64}\"");
                Err(ErrorData::new(ErrorCode::METHOD_NOT_FOUND, message, None))
            }
        }
    }
}

impl Server {
    pub fn new(
        host: Host,
        has_fields: bool,
        panel: Option<Panel>,
        outbox: Outbox,
        stop: CancellationToken,
    ) -> Self {
        let (changes, tools) = (host.runtime.changes(), Tools::new(host.clone()));
        Self { changes, host, tools, has_fields, panel, outbox, stop }
    }

    /// Calls `notify` after each change to the tools, until the server stops.
    async fn announce_changes<F: Future>(&self, notify: impl Fn() -> F) {
        let mut changes = self.changes.clone();
        // Plugins are followed from the first use of the runtime.
        self.stop.run_until_cancelled(self.host.runtime.tools()).await;
        while let Some(Ok(())) = self.stop.run_until_cancelled(changes.changed()).await {
            // This fails only if the client has left, or did not subscribe to tools.
            notify().await;
        }
    }

    /// Reports the seconds waited, if the client asked for progress.
    async fn report_progress(&self, context: &Context) -> Infallible {
        let Some(token) = context.meta.get_progress_token() else {
            return std::future::pending().await;
        };
        let started = Instant::now();
        loop {
            tokio::time::sleep(PROGRESS_INTERVAL).await;
            self.outbox.has_room().await;
            let seconds = started.elapsed().as_secs_f64().floor();
            let progress = ProgressNotificationParam::new(token.clone(), seconds)
                .with_message(format!("waiting for {seconds} s"));
            // This fails only when the call is about to be ended.
            let _ = context.peer.notify_progress(progress).await;
        }
    }
}

/// Takes what the transport decided about a request when it arrived.
fn admission<T: Send + Sync + 'static>(context: &mut Context) -> Result<T, ErrorData> {
    let admission = context.extensions.remove();
    admission.ok_or_else(|| ErrorData::internal_error("the request was never admitted", None))
}

fn describe(tool: termhost_schema::Tool) -> Tool {
    Tool::new(tool.name, tool.description, tool.input_schema)
        .with_title(tool.title)
        .with_annotations(ToolAnnotations::new().read_only(tool.read_only))
}

fn present(outcome: Result<Output, Failure>, has_fields: bool) -> CallToolResult {
    match outcome {
        Ok(Output { text, fields }) => {
            let mut result = CallToolResult::success(vec![ContentBlock::text(text)]);
            result.structured_content = has_fields.then(|| fields.into());
            result
        }
        Err(Failure { code, message }) => {
            CallToolResult::error(vec![ContentBlock::text(format!("{code}: {message}"))])
        }
    }
}
