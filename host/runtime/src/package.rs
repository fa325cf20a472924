//! A plugin before it is loaded.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::{Capabilities, Lifetime, StandIn, Wasm};

/// The name in the built-in plugin's manifest.
pub(crate) const BUILT_IN: &str = "terminal";

/// A plugin's files, and what the user allows it.
#[derive(Clone)]
pub struct Package {
    /// The text of its `manifest.toml`.
    pub manifest: Cow<'static, str>,
    /// Its component, as wasm. Precompiled code is refused.
    pub component: Wasm,
    /// It gets only what is both here and in its manifest.
    pub grant: Capabilities,
    /// From [`Manifest::check_settings`](crate::Manifest::check_settings). A setting that is left
    /// out has its default.
    pub settings: Map<String, Value>,
    /// For a plugin under test.
    pub stand_in: Option<Arc<dyn StandIn>>,
}

impl Package {
    /// One with its default settings.
    pub fn new(
        manifest: impl Into<Cow<'static, str>>,
        component: impl Into<Wasm>,
        grant: Capabilities,
    ) -> Self {
        let (manifest, component) = (manifest.into(), component.into());
        Self { manifest, component, grant, settings: Map::new(), stand_in: None }
    }

    /// The terminal tools. They are part of the program that the user chose to run, so they need
    /// no grant of their own.
    pub fn built_in() -> Self {
        Self::new(
            include_str!("../../../manifest.toml"),
            include_bytes!("../../../plugin/terminal.wasm"),
            Capabilities { terminals: Some(Lifetime::Lasting), ..Capabilities::default() },
        )
    }

    /// The file tools, for [`Settings::bundled`](crate::Settings::bundled). They reach the
    /// caller's workspace and nothing else.
    pub fn files() -> Self {
        Self::new(
            include_str!("../../../plugin/files/manifest.toml"),
            include_bytes!("../../../plugin/files/files.wasm"),
            Capabilities { read_workspace: true, write_workspace: true, ..Capabilities::default() },
        )
    }
}
