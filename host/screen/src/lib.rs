//! What a terminal has printed: as a screen, and as lines of history.

mod echo;
mod errors;
#[cfg(test)]
mod examples;
mod excerpt;
mod framing;
mod matcher;
mod modes;
mod motion;
mod output;
mod page;
mod passage;
#[cfg(test)]
mod properties;
mod query;
mod row;
mod screen;
mod sequence;
mod store;
mod surfaces;
mod transcript;
mod utf8;
mod window;

pub use echo::Echo;
pub use errors::error_lines;
pub use matcher::{Matcher, Snapshot};
pub use output::Output;
pub use page::read_page;
pub use screen::Look;
pub use store::View;
