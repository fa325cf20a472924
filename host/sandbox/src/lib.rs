//! What a terminal may reach, and the means of enforcing that.
//!
//! [`Terms`] in a [`Place`] give a [`Policy`]. A [`Backend`] turns that into a [`Confinement`]: the
//! steps that start a confined program, and what they fall short of. A [`Sentry`] looks after the
//! files that no fixed rule can.

mod caches;
mod catalog;
mod denial;
mod git;
mod grants;
mod keyrings;
mod links;
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod linux;
#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
mod macos;
mod place;
mod policy;
mod rules;
mod secrets;
mod sentry;
mod ssh_settings;
mod stamp;
#[cfg(windows)]
#[allow(unsafe_code)]
mod windows;

use std::path::Path;

use sha2::{Digest, Sha256};

pub use caches::{Layer, Slot};
pub use catalog::User;
pub use denial::Evidence;
pub use grants::{Grants, MAX_GRANTS};
pub use links::check_links;
#[cfg(target_os = "linux")]
pub use linux::{Backend, Confinement, cover, mount_layer, run_stand_in};
#[cfg(target_os = "macos")]
pub use macos::{Backend, Confinement};
pub use place::Place;
pub use policy::{Policy, Terms};
pub use rules::{Access, Rule};
pub use secrets::is_secret;
pub use sentry::{Blame, Sentry};
pub use stamp::Stamps;
#[cfg(windows)]
pub use windows::{Backend, Confinement, is_confined};

/// A short name that stands for `path`.
fn digest(path: &Path) -> String {
    format!("{:x}", Sha256::digest(path.as_os_str().as_encoded_bytes()))[..16].to_owned()
}
