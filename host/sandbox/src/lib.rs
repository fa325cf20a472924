//! Which folders a terminal may write to, and the means of enforcing that.
//!
//! A [`Policy`] goes in, and a [`Confinement`] comes out: the steps that start a confined program,
//! and how much of the policy they enforce.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod policy;
mod rules;
#[cfg(windows)]
#[allow(unsafe_code)]
mod windows;

#[cfg(target_os = "linux")]
pub use linux::Confinement;
#[cfg(target_os = "macos")]
pub use macos::Confinement;
pub use policy::{Policy, check_links};
pub use rules::{Access, Rule, grant_of, grants, with_earlier_grants};
#[cfg(windows)]
pub use windows::Confinement;
