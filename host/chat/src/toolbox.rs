//! The tools that an agent may use, on a host of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};
use serde_json::{Map, Value};
use termhost_command::Console;
use termhost_command::settings::Settings;
use termhost_protocol::json;
use termhost_runtime::Package;
use termhost_schema::{Tool, no_tool};
use termhost_server::Host;
use termhost_types::{Asking, Caller, Failure, Fallback, Output, Person, Question};

use super::agent::Agent;
use super::model::{Key, ToolCall};

pub struct Toolbox {
    host: Host,
    caller: Caller,
    person: Arc<Overseer>,
    /// `None` allows every tool.
    allowed: Option<Vec<String>>,
}

impl Toolbox {
    /// Fails if a tool that is to be allowed or confirmed does not exist.
    pub async fn start(settings: &Settings, agent: &Agent) -> Result<Self> {
        let mut caller = settings.sole_caller()?;
        if let Some(folder) = &agent.folder {
            // The process stays where it is, so that a relative TERMHOST_HOME keeps its meaning.
            caller.workspace.clone_from(folder);
        }
        let mut config = settings.config()?;
        config.runtime.workspace = Some(caller.workspace.clone());
        config.runtime.confirm.extend_from_slice(&agent.confirm);
        config.runtime.bundled.extend(agent.has_file_tools.then(Package::files));
        let host = Host::start(config, |_, _| {})?;
        host.terminals.work_ahead();

        let tools = host.runtime.tools().await;
        let mut named = agent.tools.iter().flatten().chain(&agent.confirm);
        if let Some(name) = named.find(|name| tools.iter().all(|tool| tool.name != **name)) {
            bail!("the agent's file is wrong: {}", no_tool(name, &tools).message);
        }
        host.runtime.check_confirmed_tools().await?;

        let console = Fallback(Console, Arc::clone(&host.attendant));
        let person = Arc::new(Overseer { console, is_deciding: AtomicBool::new(false) });
        Ok(Self { host, caller, person, allowed: agent.tools.clone() })
    }

    /// The allowed tools as they are now: the user may add or disable a plugin at any time.
    pub async fn offer(&self) -> Vec<Tool> {
        let mut tools = self.host.runtime.tools().await;
        if let Some(allowed) = &self.allowed {
            tools.retain(|tool| allowed.contains(&tool.name));
        }
        tools
    }

    /// Dropping the future cancels the call.
    pub async fn run(&self, Checked { tool, arguments }: Checked<'_>) -> Result<String, Failure> {
        let (caller, person) = (self.caller.clone(), Arc::clone(&self.person));
        let outcome = self.host.runtime.call(caller, &tool.name, arguments.into(), person).await;
        // A question that timed out got no answer either.
        self.take_open_confirmation();
        let Output { text, fields } = outcome?;
        // Some servers refuse an empty result.
        Ok(if text.is_empty() { Value::Object(fields).to_string() } else { text })
    }

    /// Whether the call that was just cancelled was still waiting to be allowed.
    pub fn take_open_confirmation(&self) -> bool {
        self.person.is_deciding.swap(false, Ordering::Relaxed)
    }

    /// Ends every terminal.
    pub async fn shut_down(self) {
        self.host.terminals.shut_down().await;
    }
}

/// The person, and whether a confirmation has been put to them and not answered.
struct Overseer {
    console: Fallback<Console>,
    is_deciding: AtomicBool,
}

impl Person for Overseer {
    fn ask<'a>(&'a self, owner: &'a str, question: Question) -> Asking<'a> {
        self.is_deciding.store(!matches!(question, Question::Ask { .. }), Ordering::Relaxed);
        let answer = self.console.ask(owner, question);
        Box::pin(async {
            let answer = answer.await;
            self.is_deciding.store(false, Ordering::Relaxed);
            answer
        })
    }
}

/// A call of a tool that was offered, with arguments that fit it.
pub struct Checked<'a> {
    tool: &'a Tool,
    arguments: Map<String, Value>,
}

impl<'a> Checked<'a> {
    pub fn new(call: &ToolCall, offered: &'a [Tool], key: &Key) -> Result<Self, Failure> {
        let tool = match offered.iter().find(|tool| tool.name == call.name) {
            Some(tool) => tool,
            None if offered.is_empty() => {
                return Err(Failure::invalid_argument("you have no tools"));
            }
            None => return Err(no_tool(&call.name, offered)),
        };
        let arguments = json::parse(&call.arguments).map_err(|error| {
            let advice = "call again with a JSON object";
            Failure::invalid_argument(format!("the arguments are not JSON ({error}); {advice}"))
        })?;
        // The server knows the key, and a terminal must not. With `[key]` in its place, the call
        // would do something that nobody asked for.
        if key.is_quoted_in(&arguments.to_string()) {
            let refusal = "the arguments hold the API key, which no tool may get";
            return Err(Failure::invalid_argument(refusal));
        }
        let arguments = tool.arguments.coerce(arguments).map_err(Failure::invalid_argument)?;
        Ok(Self { tool, arguments })
    }

    /// The call, for a person to follow. What is typed at a password prompt stays unseen.
    pub fn summary(&self) -> String {
        let is_secret = self.arguments.get("onlyIf").is_some_and(|state| state == "hidden");
        let shown = self.arguments.iter().map(|(name, value)| {
            match is_secret && self.tool.arguments.main() == Some(name) {
                true => format!(" {name}=(hidden)"),
                false => format!(" {name}={value}"),
            }
        });
        self.tool.name.clone() + &String::from_iter(shown)
    }

    /// The terminal in which this call waits for the person.
    pub fn handed_over(&self) -> Option<&str> {
        self.arguments.get("sessionId").filter(|_| self.tool.name == "terminal_handover")?.as_str()
    }
}
