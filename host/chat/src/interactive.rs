//! A chat at the prompt, turn after turn.

use anyhow::Result;
use termhost_command::report::note;
use termhost_types::one_line;

use super::command::{Command, HELP};
use super::conversation::Conversation;
use super::prompt::Prompt;
use super::stop::Stop;

/// Goes on until the person leaves.
pub async fn converse(chat: &mut Conversation, prompt: &mut Prompt, stop: &Stop) -> Result<()> {
    while !chat.screen.is_closed {
        let typed = tokio::select! {
            biased;
            () = stop.asked() => None,
            typed = prompt.read() => typed?,
        };
        let Some(line) = typed else { break };
        match Command::parse(&line) {
            Command::Nothing => {}
            Command::Say => {
                let outcome = chat.turn(line, stop).await;
                let is_refused = (outcome.as_ref())
                    .is_err_and(|it| matches!(&*it.code, "context_too_long" | "model_failed"));
                // A failed turn is no reason to leave.
                let _ = chat.screen.report(outcome, chat.spend.turn);
                if is_refused && !chat.memory.is_empty() {
                    note("If the conversation so far is the cause, /clear forgets it.");
                }
            }
            Command::Help => note(HELP),
            Command::Clear => {
                chat.memory.clear();
                note("The conversation is forgotten. Terminals stay open.");
            }
            Command::Cost => note(&format!("The whole chat: {}", chat.spend)),
            Command::Exit => break,
            Command::Unknown => {
                note(&format!("{} is not a command; /help lists them.", one_line(&line, 40)));
            }
        }
    }
    Ok(())
}
