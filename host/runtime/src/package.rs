//! A plugin before it is loaded.

use std::borrow::Cow;

use serde_json::{Map, Value};

use crate::{Capabilities, Lifetime};

/// The name in the built-in plugin's manifest.
pub(crate) const BUILT_IN: &str = "terminal";

/// A plugin's files, and what the user allows it.
#[derive(Clone)]
pub struct Package {
    /// The text of its `manifest.toml`.
    pub manifest: Cow<'static, str>,
    /// Its component, as wasm. Precompiled code is refused.
    pub component: Cow<'static, [u8]>,
    /// It gets only what is both here and in its manifest.
    pub grant: Capabilities,
    /// From [`Manifest::resolve_settings`](crate::Manifest::resolve_settings). A setting that is
    /// left out has its default.
    pub settings: Map<String, Value>,
}

impl Package {
    /// The terminal tools. They are part of the program that the user chose to run, so they need
    /// no grant of their own.
    pub fn built_in() -> Self {
        Self {
            manifest: Cow::Borrowed(include_str!("../../../manifest.toml")),
            component: Cow::Borrowed(include_bytes!("../../../plugin/terminal.wasm")),
            grant: Capabilities { terminals: Some(Lifetime::Lasting), ..Capabilities::default() },
            settings: Map::new(),
        }
    }

    /// The file tools, for [`Settings::bundled`](crate::Settings::bundled). They reach the
    /// caller's workspace and nothing else.
    pub fn files() -> Self {
        Self {
            manifest: Cow::Borrowed(include_str!("../../../plugin/files/manifest.toml")),
            component: Cow::Borrowed(include_bytes!("../../../plugin/files/files.wasm")),
            grant: Capabilities {
                read_workspace: true,
                write_workspace: true,
                ..Capabilities::default()
            },
            settings: Map::new(),
        }
    }
}
