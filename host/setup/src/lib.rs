//! The commands that put termhost into agents, check it, and help to write its plugins.

pub mod allow;
mod author;
mod component;
mod disk;
pub mod doctor;
mod embedded;
pub mod install;
pub mod plugin;
pub mod skill;
pub mod starter;
pub mod uninstall;
mod user_file;
