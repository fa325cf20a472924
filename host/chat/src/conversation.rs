//! A turn: the model is asked, and its tools are run, until it answers.

use termhost_schema::Tool;
use termhost_types::Failure;

use super::memory::{Memory, Turn};
use super::model::{Cut, Event, Model, Reply, ToolCall};
use super::screen::Screen;
use super::spend::Spend;
use super::stop::Stop;
use super::toolbox::{Checked, Toolbox};

/// Without this, a model that rewrites a file such as `.env` would put `[key]` in the key's place.
const KEY_IS_HIDDEN: &str = "\n[The text [key] stands for a credential that is kept from you. Never \
                             write it in the credential's place; edit around it.]";

pub struct Conversation {
    pub model: Model,
    pub toolbox: Toolbox,
    pub memory: Memory,
    pub spend: Spend,
    pub screen: Screen,
}

impl Conversation {
    /// Returns the answer to `request`.
    pub async fn turn(&mut self, request: String, stop: &Stop) -> Result<String, Failure> {
        let mut turn = Turn::new(self.model.key.redact(&request));
        self.spend.begin_turn();
        let finished = tokio::select! {
            biased;
            () = stop.asked() => None,
            outcome = self.take_steps(&mut turn) => Some(outcome),
        };
        let outcome = finished.unwrap_or_else(|| {
            self.screen.interrupted();
            if self.toolbox.take_open_confirmation() {
                turn.call_not_allowed();
            }
            Err(Failure::new("interrupted", "the turn was stopped"))
        });
        self.screen.aside(&turn.draft);
        self.memory.keep(turn, outcome.as_ref().err());
        outcome
    }

    async fn take_steps(&mut self, turn: &mut Turn) -> Result<String, Failure> {
        loop {
            let tools = self.toolbox.offer().await;
            let reply = self.ask(turn, &tools).await?;
            turn.replied(&reply);
            if reply.calls.is_empty() {
                return Ok(reply.text);
            }
            self.screen.aside(&reply.text);
            for call in &reply.calls {
                self.use_tool(turn, call, &tools).await?;
            }
        }
    }

    /// Fails unless the reply is whole, and holds an answer or a call.
    async fn ask(&mut self, turn: &mut Turn, tools: &[Tool]) -> Result<Reply, Failure> {
        self.spend.begin_request()?;
        let (messages, draft) = (self.memory.with(&turn.messages), &mut turn.draft);
        let mut show = |event: Event| match event {
            Event::Text(piece) => {
                draft.push_str(piece);
                self.screen.stream(piece);
            }
            Event::Thinking => self.screen.activity("thinking…"),
            Event::ReasoningOff => {
                self.screen
                    .activity("using reasoning_effort=none, which this model needs for tools");
            }
            Event::Retrying { cause, wait } => {
                self.screen.activity(&format!("retrying in {:.1}s: {cause}", wait.as_secs_f64()));
            }
        };
        let reply = self.model.reply(&messages, tools, &mut show).await?;
        self.spend.end_request(reply.usage);
        let (code, message) = match reply.cut {
            Some(Cut::Length) => ("limit_reached", "the server cut the reply at its length limit"),
            Some(Cut::Filter) => ("model_failed", "the server's content filter cut the reply"),
            None if self.screen.is_closed => ("io_failed", "stdout can no longer be written"),
            None if reply.calls.is_empty() && reply.text.trim().is_empty() => {
                ("model_failed", "the model's reply was empty")
            }
            None => return Ok(reply),
        };
        Err(Failure::new(code, message))
    }

    /// A failed call is the model's to deal with, unless a person did not allow it.
    async fn use_tool(
        &mut self,
        turn: &mut Turn,
        call: &ToolCall,
        tools: &[Tool],
    ) -> Result<(), Failure> {
        let checked = Checked::new(call, tools, &self.model.key);
        let summary = checked.as_ref().map_or_else(|_| call.name.clone(), Checked::summary);
        self.screen.activity(&format!("→ {summary}"));
        if let Some(id) = checked.as_ref().ok().and_then(Checked::handed_over) {
            self.screen.activity(&format!("waiting for you: run `termhost attach {id}` elsewhere"));
        }
        turn.call_started();
        let outcome = async { self.toolbox.run(checked?).await }.await;
        let result = outcome.clone().unwrap_or_else(|failure| failure.to_string());
        let redacted = self.model.key.redact(&result);
        turn.call_ended(if redacted == result { redacted } else { redacted + KEY_IS_HIDDEN });
        match outcome {
            Ok(_) => {}
            Err(failure) if matches!(&*failure.code, "declined" | "no_person") => {
                return Err(failure);
            }
            Err(_) => self.screen.activity(&format!("✗ {result}")),
        }
        Ok(())
    }
}
