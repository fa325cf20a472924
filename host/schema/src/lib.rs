//! What a [`Tool`] is and which [`Arguments`] it takes, for a host and its clients alike.

mod arguments;
mod keywords;
mod tool;

pub use arguments::Arguments;
pub use keywords::{Misspelling, keywords};
pub use tool::{Tool, check_confirmed, is_name, no_tool};
