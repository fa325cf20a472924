//! Values that last between calls: up to 1 MiB, until the plugin is removed.
//!
//! The manifest must request `store`, and a read-only caller can change nothing. A plugin has a
//! store for each workspace, unless it requests a `"shared"` one.
//!
//! ```no_run
//! use termhost_guest_sdk::store;
//!
//! let runs = store::update("runs", |runs| {
//!     (runs.and_then(|runs| runs.parse().ok()).unwrap_or(0) + 1_u64).to_string()
//! })?;
//! # Ok::<(), termhost_guest_sdk::Error>(())
//! ```

use crate::Result;
use crate::bindings::termhost::plugin::store as raw;

/// Returns the value of `key`, if it has one.
pub fn get(key: &str) -> Result<Option<String>> {
    Ok(raw::get(key)?)
}

/// Returns every key, in order.
pub fn keys() -> Result<Vec<String>> {
    Ok(raw::keys()?)
}

/// Gives `key` a value.
pub fn set(key: &str, value: &str) -> Result<()> {
    Ok(raw::set(key, value)?)
}

/// Removes `key`, if it is there.
pub fn remove(key: &str) -> Result<()> {
    Ok(raw::remove(key)?)
}

/// Gives `key` the value that `change` makes of its present one, and returns that.
///
/// If another call changes the key meanwhile, `change` runs again, so neither change is lost.
pub fn update(key: &str, mut change: impl FnMut(Option<&str>) -> String) -> Result<String> {
    loop {
        let old = get(key)?;
        let new = change(old.as_deref());
        if raw::swap(key, old.as_deref(), Some(&new))? {
            return Ok(new);
        }
    }
}
