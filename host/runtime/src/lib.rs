//! Runs termhost's wasm plugins within their grants.
//!
//! [`Runtime`] lists tools and calls them. Whatever a guest does, the runtime checks the arguments
//! before it runs, fixes the caller that it acts for, limits its time and memory, and caps its
//! result. [`Installed`] changes which plugins it runs.

mod bindings;
mod budget;
mod cache;
mod call;
mod cap;
mod clock;
mod disk;
mod engine;
mod held;
mod imports;
mod installed;
mod interface;
mod log;
mod manifest;
mod memory;
mod oversight;
mod package;
mod plugin;
mod reach;
mod runtime;
mod secrets;
mod stand_in;
pub mod toml_file;
mod wasm;

pub use cap::{DEFAULT_RESULT_BYTES, MIN_RESULT_BYTES};
pub use engine::MAX_COMPONENT_BYTES;
pub use installed::{
    Candidate, Doubt, Entry, Installed, Offer, Origin, SettingInUse, Switched, sha256,
};
pub use manifest::{
    Capabilities, Endpoint, Lifetime, Manifest, Program, Setting, SettingType, Sharing,
    WrongSetting,
};
pub use oversight::DEFAULT_PERSON_WAIT;
pub use package::Package;
pub use reach::store::delete_store;
pub use reach::web::{Request, Response, http_client};
pub use runtime::{Runtime, Settings};
pub use stand_in::StandIn;
pub use wasm::Wasm;
