//! What the model is told of the conversation.
//!
//! A server refuses a history in which a tool call has no result. So each call has a result from the
//! moment it is recorded, which says what is true so far, and a turn may stop at any point.

use std::collections::VecDeque;
use std::iter;

use termhost_types::Failure;

use super::model::{Message, Reply, ToolCall};

const REMEMBERED_TURNS: usize = 20;

const NOT_RUN: &str = "not_run: the turn ended before this call, so it did nothing";
const NOT_ALLOWED: &str = "declined: the user stopped the turn instead of allowing this call";
const INTERRUPTED: &str =
    "interrupted: the user stopped this call before it finished; it may have run in part";

pub struct Memory {
    instructions: Message,
    turns: VecDeque<Vec<Message>>,
}

impl Memory {
    pub fn new(instructions: String) -> Self {
        Self { instructions: Message::System(instructions), turns: VecDeque::new() }
    }

    /// All that a request holds, given the messages of the running turn.
    pub fn with<'a>(&'a self, turn: &'a [Message]) -> Vec<&'a Message> {
        let earlier = self.turns.iter().flatten();
        iter::once(&self.instructions).chain(earlier).chain(turn).collect()
    }

    /// Remembers a turn that ended with an answer, or without one.
    pub fn keep(&mut self, Turn { mut messages, draft, .. }: Turn, failure: Option<&Failure>) {
        if let Some(Failure { code, .. }) = failure {
            // A request that the server refused would be refused with every later one.
            if messages.len() == 1 && draft.is_empty() {
                return;
            }
            // Some models' templates insist that the user's next message follow the assistant's.
            let text = format!("{draft}\n\n[This turn ended early: {code}]").trim_start().into();
            messages.push(Message::Assistant(Reply { text, ..Reply::default() }));
        }
        if self.turns.len() == REMEMBERED_TURNS {
            self.turns.pop_front();
        }
        self.turns.push_back(messages);
    }

    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    pub fn clear(&mut self) {
        self.turns.clear();
    }
}

/// A request, and all that has come of it.
pub struct Turn {
    pub messages: Vec<Message>,
    /// The text of a reply that is not yet whole.
    pub draft: String,
    /// Where the result of the next call goes.
    next_result: usize,
}

impl Turn {
    pub fn new(request: String) -> Self {
        Self { messages: vec![Message::User(request)], draft: String::new(), next_result: 0 }
    }

    /// Records a whole reply, none of whose calls has run.
    pub fn replied(&mut self, reply: &Reply) {
        self.draft.clear();
        self.messages.push(Message::Assistant(reply.clone()));
        self.next_result = self.messages.len();
        let not_run = |call: &ToolCall| Message::Tool { id: call.id.clone(), text: NOT_RUN.into() };
        self.messages.extend(reply.calls.iter().map(not_run));
    }

    pub fn call_started(&mut self) {
        self.set_result(INTERRUPTED.into());
    }

    pub fn call_not_allowed(&mut self) {
        self.set_result(NOT_ALLOWED.into());
    }

    pub fn call_ended(&mut self, result: String) {
        self.set_result(result);
        self.next_result += 1;
    }

    fn set_result(&mut self, result: String) {
        if let Some(Message::Tool { text, .. }) = self.messages.get_mut(self.next_result) {
            *text = result;
        }
    }
}
