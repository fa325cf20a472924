//! What a [`Tool`] is and which [`Arguments`] it takes, for a host and its clients alike.

mod arguments;
mod tool;

pub use arguments::Arguments;
pub use tool::{Tool, check_confirmed, is_name, no_tool};
