//! The state of one call into a guest: everything that the guest can reach.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use serde_json::{Map, Value};
use termhost_types::Caller;
use wasmtime::component::ResourceTable;
use wasmtime_wasi::{WasiCtx, WasiCtxView, WasiView};

use crate::cap::Cap;
use crate::log::Log;
use crate::memory::Memory;
use crate::oversight::Inquiry;
use crate::reach::scratch::Scratch;
use crate::reach::terminals::TerminalAccess;
use crate::reach::web::Web;
use crate::secrets::Secrets;
use crate::{Capabilities, Manifest, StandIn};

const MAX_HANDLES: usize = 10_000;
const MAX_RANDOM_BYTES: u64 = 1 << 20;

/// What all the calls of one plugin share.
pub(crate) struct Profile {
    pub manifest: Manifest,
    /// What it both requested and was granted.
    pub grant: Capabilities,
    /// termhost's own folder.
    pub home: PathBuf,
    pub web: Arc<Web>,
    pub stand_in: Option<Arc<dyn StandIn>>,
}

pub(crate) struct Call {
    pub plugin: Arc<Profile>,
    /// Absent while the guest describes its tools, or previews a call.
    pub caller: Option<Caller>,
    /// Absent whenever the caller is.
    pub inquiry: Option<Inquiry>,
    /// Absent unless granted.
    pub terminals: Option<TerminalAccess>,
    /// The same.
    pub scratch: Option<Scratch>,
    /// With the defaults filled in.
    pub settings: Map<String, Value>,
    pub secrets: Secrets,
    pub began: Instant,
    pub cap: Cap,
    pub log: Log,
    pub memory: Memory,
    pub table: ResourceTable,
    /// How much it has written to the workspace.
    pub written_bytes: usize,
    /// Made on first use, which for a guest in Rust never comes.
    wasi: Option<WasiCtx>,
}

impl Call {
    /// A call that has no caller yet, and so can reach nothing.
    pub fn new(plugin: &Arc<Profile>, settings: Map<String, Value>, cap: Cap) -> Self {
        let settings = plugin.manifest.with_defaults(settings);
        let secrets = Secrets::among(&settings, &plugin.manifest);
        let mut table = ResourceTable::new();
        table.set_max_capacity(MAX_HANDLES);
        Self {
            plugin: Arc::clone(plugin),
            caller: None,
            inquiry: None,
            terminals: None,
            scratch: None,
            log: Log::new(Arc::clone(plugin), secrets.clone()),
            settings,
            secrets,
            began: Instant::now(),
            cap,
            memory: Memory::default(),
            table,
            written_bytes: 0,
            wasi: None,
        }
    }
}

impl WasiView for Call {
    /// Clocks and random numbers, but no input, arguments, environment, files or network.
    fn ctx(&mut self) -> WasiCtxView<'_> {
        let ctx = self.wasi.get_or_insert_with(|| {
            WasiCtx::builder()
                .stdout(self.log.pipe())
                .stderr(self.log.pipe())
                .allow_tcp(false)
                .allow_udp(false)
                .allow_ip_name_lookup(false)
                .max_random_size(MAX_RANDOM_BYTES)
                .build()
        });
        WasiCtxView { ctx, table: &mut self.table }
    }
}
