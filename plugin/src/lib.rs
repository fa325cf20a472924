//! The terminal tools: their arguments, and the wording of their results.
//!
//! This is an ordinary plugin, written on the public SDK alone. After a change, run
//! `cargo xtask guest` to rebuild `terminal.wasm`, which the host embeds.

mod advice;
mod budget;
mod denial;
mod fields;
mod fit;
mod matches;
mod note;
mod status;
mod tools;

termhost_guest_sdk::plugin!(
    tools::open::terminal_open,
    tools::send::terminal_send,
    tools::read::terminal_read,
    tools::signal::terminal_signal,
    tools::list::terminal_list,
    tools::close::terminal_close,
    tools::handover::terminal_handover,
    tools::ask::ask_person,
);
