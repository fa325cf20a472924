//! A component's bytes.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use crate::sha256;

/// Clones share the bytes and their hash. An interpreter's take milliseconds to copy or to hash.
#[derive(Clone)]
pub struct Wasm(Arc<(Cow<'static, [u8]>, OnceLock<String>)>);

impl Wasm {
    /// In hexadecimal.
    pub fn sha256(&self) -> &str {
        self.0.1.get_or_init(|| sha256(self))
    }
}

impl<T: Into<Cow<'static, [u8]>>> From<T> for Wasm {
    fn from(bytes: T) -> Self {
        Self(Arc::new((bytes.into(), OnceLock::new())))
    }
}

impl Deref for Wasm {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0.0
    }
}
