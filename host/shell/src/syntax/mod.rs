//! What the drivers read from a command's text.

pub(crate) mod jobs;
mod outline;
pub(crate) mod traits;

pub(crate) use outline::Outline;
