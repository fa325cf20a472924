//! Tools as commands, and what other commands share with them.
//!
//! [`call`] runs one tool. Its schema gives the flags ([`input`]), the [`settings`] give the host,
//! questions go to the [`Console`], and the outcome is a [`report`].

pub mod call;
mod console;
pub mod input;
pub mod report;
pub mod settings;

pub use console::Console;
