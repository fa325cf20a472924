//! Orders of events that a real shell gives once in a thousand runs, played on a made-up clock.

mod commands;
mod interrupts;
mod person;
mod questions;
mod rig;
mod typing;
