//! What all guests share: the compiler, the imports and the clock.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use termhost_os::files;
use wasmtime::component::{HasSelf, Linker};
use wasmtime::{Enabled, PoolingAllocationConfig};

use crate::bindings::{Plugin, PluginPre};
use crate::cache::{Cache, Keep};
use crate::call::Call;
use crate::clock::Clock;
use crate::reach::web::Web;
use crate::{Wasm, interface, memory};

/// The largest component that loads.
pub const MAX_COMPONENT_BYTES: usize = 64 << 20;
/// Accesses at offsets below this from one checked address need no check of their own.
const GUARD_BYTES: u64 = 1 << 20;

pub(crate) struct Engine {
    pub clock: Clock,
    /// termhost's own folder.
    pub home: PathBuf,
    pub web: Arc<Web>,
    pub cache: Cache,
    linker: Linker<Call>,
}

impl Engine {
    pub fn new(home: &Path) -> Result<Self> {
        let mut config = wasmtime::Config::new();
        config.epoch_interruption(true).wasm_backtrace_max_frames(None).generate_address_map(false);
        // The default is 4 GiB for each call, which a limit on address space refuses. A memory
        // that never moves is checked against a constant.
        let memory_bytes = memory::MAX_BYTES as u64;
        config.memory_reservation(memory_bytes).memory_reservation_for_growth(0);
        config.memory_may_move(false).memory_guard_size(GUARD_BYTES);
        // The image that instances share is a file, which counts against a limit on their size.
        config.memory_init_cow(files::file_size_limit().is_none_or(|it| it >= memory_bytes));
        // Such a limit also refuses the pool. Each call then maps its own memory, in twice the time.
        let pooled = wasmtime::Engine::new(config.clone().allocation_strategy(pool()));
        let engine = pooled.or_else(|_| wasmtime::Engine::new(&config))?;

        // Guests in Python and JavaScript import all of a world, used or not. So every import is
        // linked, and a call's state holds only what was granted for them to reach.
        let mut linker = Linker::new(&engine);
        wasmtime_wasi::p2::add_to_linker_async(&mut linker)?;
        Plugin::add_to_linker::<_, HasSelf<Call>>(&mut linker, |call| call)?;

        Ok(Self {
            clock: Clock::start(engine)?,
            home: home.to_owned(),
            web: Arc::default(),
            linker,
            cache: Cache::new(home),
        })
    }

    /// Compiles and links the component of the plugin `name`. This blocks.
    pub fn prepare(&self, name: &str, wasm: &Wasm, keep: Keep) -> Result<PluginPre<Call>> {
        ensure!(wasm.len() <= MAX_COMPONENT_BYTES, "its component is over 64 MiB");
        let component = self
            .cache
            .compile(self.linker.engine(), name, wasm, keep)
            .context("its component is not valid")?;
        let explain = |error: wasmtime::Error, fault| match interface::mismatch(&component) {
            Some(mismatch) => anyhow!(mismatch),
            None => error.context(fault).into(),
        };
        let linked = self.linker.instantiate_pre(&component).map_err(|error| {
            explain(error, "it imports what this host lacks, and may need a newer termhost")
        })?;
        PluginPre::new(linked).map_err(|error| explain(error, "it does not export its tools"))
    }
}

/// Wipes and reuses the memory of ended calls. It takes only addresses until it is used.
fn pool() -> PoolingAllocationConfig {
    /// Those in flight, and as many again that have outlasted their requests.
    const CALLS: u32 = 512;
    /// The pages that a Rust guest touches, which are wiped faster than they are mapped anew.
    const KEPT_BYTES: usize = 256 << 10;

    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(CALLS).total_stacks(CALLS).total_memories(CALLS);
    pool.max_memory_size(memory::MAX_BYTES).max_memories_per_module(memory::MAX_MEMORIES);
    // Only Linux 6.7 and later say which pages those are.
    if PoolingAllocationConfig::is_pagemap_scan_available() {
        pool.pagemap_scan(Enabled::Auto);
        pool.linear_memory_keep_resident(KEPT_BYTES).table_keep_resident(KEPT_BYTES);
    }
    pool.max_unused_warm_slots(4);
    // An interpreter is dozens of modules, with a few large tables.
    pool.total_core_instances(CALLS * 200).total_tables(CALLS * 4);
    pool.table_elements(1 << 20).max_tables_per_module(16);
    pool.max_core_instance_size(16 << 20).max_component_instance_size(64 << 20);
    pool
}
