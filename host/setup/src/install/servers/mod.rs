//! Edits termhost's entry in a client's list of MCP servers, and no other text in the file.

mod entry;
mod json;
mod toml;

pub use self::entry::{Registered, Servers};
pub use self::json::JsonServers;
pub use self::toml::TomlServers;
