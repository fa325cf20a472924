//! A loaded plugin, and how its guest is run.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde_json::{Map, Value};
use termhost_schema::{Tool, no_tool};
use termhost_terminal::Terminals;
use termhost_types::{Failure, MAX_RESULT_BYTES, Output};
use wasmtime::{Store, Trap};

use crate::bindings::PluginPre;
use crate::cache::Keep;
use crate::call::{Call, Profile};
use crate::cap::Cap;
use crate::clock::Clock;
use crate::engine::Engine;
use crate::interface::PREVIEWS;
use crate::manifest::Manifest;
use crate::oversight::{Inquiry, Parties, shown};
use crate::reach::scratch::Scratch;
use crate::reach::terminals::TerminalAccess;
use crate::{Package, Wasm};

const RUN_TIME: Duration = Duration::from_secs(10);
/// The most that a guest can make the host copy at once: the largest result that could be valid.
const MAX_COPY_BYTES: usize = 9 * MAX_RESULT_BYTES;

pub(crate) struct Plugin {
    engine: Arc<Engine>,
    profile: Arc<Profile>,
    tools: Vec<Tool>,
    guest: PluginPre<Call>,
}

/// A call whose arguments fit its tool.
pub(crate) struct Order {
    pub tool: String,
    pub arguments: Map<String, Value>,
    json: Arc<str>,
    pub cap: Cap,
}

impl Plugin {
    /// Compiles the package's component and asks it for its tools.
    pub async fn load(engine: &Arc<Engine>, package: Package, keep: Keep) -> Result<Self> {
        let manifest = Manifest::parse(&package.manifest).context("its manifest.toml is wrong")?;
        tracing::debug!(manifest.name, manifest.version, "loading a plugin");
        let profile = Arc::new(Profile {
            grant: manifest.capabilities.intersection(&package.grant),
            manifest,
            home: engine.home.clone(),
            web: Arc::clone(&engine.web),
            stand_in: package.stand_in,
        });
        let guest = tokio::task::spawn_blocking({
            let (engine, name) = (Arc::clone(engine), profile.manifest.name.clone());
            move || engine.prepare(&name, &package.component, keep)
        });
        let plugin =
            Self { engine: Arc::clone(engine), profile, tools: Vec::new(), guest: guest.await?? };
        let descriptions = plugin.describe(package.settings).await;
        let descriptions = descriptions.map_err(|failure| anyhow!(failure.message))?;
        Ok(Self { tools: Tool::parse_all(&descriptions)?, ..plugin })
    }

    /// Saves the compiled code. `wasm` is the component that this was loaded from.
    pub fn keep_code(&self, wasm: &Wasm) {
        self.engine.cache.keep(&self.manifest().name, wasm, self.guest.instance_pre().component());
    }

    pub fn tools(&self) -> &[Tool] {
        &self.tools
    }

    pub fn manifest(&self) -> &Manifest {
        &self.profile.manifest
    }

    /// `person` tells whether the host admits one.
    pub fn order(
        &self,
        tool: &str,
        arguments: Value,
        person: bool,
        cap: Cap,
    ) -> Result<Order, Failure> {
        let found = self.tools.iter().find(|it| it.name == tool).and_then(|it| it.offered(person));
        let (arguments, json) =
            found.ok_or_else(|| no_tool(tool, &self.tools))?.check(arguments)?;
        Ok(Order {
            tool: tool.to_owned(),
            cap: cap.for_call(&arguments),
            arguments,
            json: json.into(),
        })
    }

    /// Runs the tool, once a person allows it if the user wants that.
    pub async fn call(
        &self,
        Order { tool, json, cap, .. }: Order,
        settings: Map<String, Value>,
        parties: Parties,
        terminals: &Terminals,
    ) -> Result<Output, Failure> {
        let Profile { manifest, grant, .. } = &*self.profile;
        let caller = parties.caller.clone();
        let mut inquiry = Inquiry::new(parties, (*manifest.name).into(), &tool, Arc::clone(&json));
        if inquiry.parties.oversight.confirm.contains(&tool) {
            inquiry.confirm(self.preview(&tool, &json, settings.clone()).await).await?;
        }
        if grant.read_workspace || grant.write_workspace {
            terminals.check_workspace(&caller)?;
        }
        let scope = terminals.scope(caller.clone(), &manifest.name);
        let scope = if manifest.short_waits { scope } else { scope.with_whole_waits() };
        let mut call = Call::new(&self.profile, settings, cap);
        call.scratch = grant.scratch.then(|| Scratch::new(scope.clone()));
        call.terminals = grant.terminals.map(|lifetime| TerminalAccess::new(scope, lifetime));
        (call.caller, call.inquiry) = (Some(caller), Some(inquiry));
        let secrets = call.secrets.clone();
        let output = self.run(call, async |store| {
            let instance = self.guest.instantiate_async(&mut *store).await?;
            instance.termhost_plugin_tools().call_call(store, &tool, &json).await
        });
        let output =
            output.await?.map_err(|it| Failure::new(&it.code, secrets.mask(it.message)))?;
        let fields = secrets.mask_fields(cap.fields(&output.fields)?);
        Ok(cap.output(secrets.mask(output.text), fields))
    }

    /// A call with no caller. Its words reach a model or a person unmasked, so it gets no secrets.
    fn bare_call(&self, mut settings: Map<String, Value>) -> Call {
        settings.retain(|name, _| self.manifest().setting(name).is_ok_and(|it| !it.secret));
        Call::new(&self.profile, settings, Cap::default())
    }

    async fn describe(&self, settings: Map<String, Value>) -> Result<String, Failure> {
        let descriptions = self.run(self.bare_call(settings), async |store| {
            let instance = self.guest.instantiate_async(&mut *store).await?;
            instance.termhost_plugin_tools().call_describe(store).await
        });
        descriptions.await
    }

    /// What the guest says that a call would do, if it has that export and something to say.
    async fn preview(
        &self,
        tool: &str,
        arguments: &str,
        settings: Map<String, Value>,
    ) -> Option<String> {
        let linked = self.guest.instance_pre();
        let interface = linked.component().get_export_index(None, PREVIEWS)?;
        let function = linked.component().get_export_index(Some(&interface), "preview")?;
        let said = self.run(self.bare_call(settings), async |store| {
            let instance = linked.instantiate_async(&mut *store).await?;
            let preview = instance.get_typed_func::<_, (Option<String>,)>(&mut *store, function)?;
            preview.call_async(store, (tool, arguments)).await
        });
        shown("the preview", &said.await.ok()?.0?).ok()
    }

    /// Runs `guest` within its limits and cleans up after it. Names the cause if it did not return.
    async fn run<T>(
        &self,
        call: Call,
        guest: impl AsyncFnOnce(&mut Store<Call>) -> wasmtime::Result<T>,
    ) -> Result<T, Failure> {
        let may_wait = call.caller.is_some();
        let mut store = Store::new(self.guest.engine(), call);
        store.limiter(|call| &mut call.memory);
        store.set_hostcall_fuel(MAX_COPY_BYTES);
        Clock::watch(&mut store);
        let limited = self.engine.clock.limit(RUN_TIME, guest(&mut store));
        let outcome = if may_wait {
            limited.await
        } else {
            // With no caller it has nothing to wait for and holds up others, so its waits count too.
            tokio::time::timeout(RUN_TIME, limited).await.ok().flatten()
        };

        let mut call = store.into_data();
        if let Some(access) = &mut call.terminals {
            access.close_transient().await;
        }
        let cause = match (call.log.finish(), outcome) {
            (Err(flood), _) => flood.to_string(),
            (Ok(_), Some(Ok(value))) => return Ok(value),
            (Ok(_), None) => format!("it ran for more than {} s", RUN_TIME.as_secs()),
            (Ok(last_words), Some(Err(error))) => match (error.downcast_ref(), last_words) {
                (Some(Trap::StackOverflow), _) => "it overflowed its stack".to_owned(),
                // Compilers keep a second stack in the guest's memory, which may run out first.
                (Some(Trap::MemoryOutOfBounds), _) => {
                    "it reached outside its memory, as when it overflows its stack".to_owned()
                }
                // This is how every language aborts, so the trap itself tells nothing.
                (Some(Trap::UnreachableCodeReached), Some(words)) => words,
                _ => format!("{error:#}"),
            },
        };
        let message = format!("the plugin {} was stopped: {cause}", self.manifest().name);
        tracing::warn!("{message}");
        Err(Failure::plugin_failed(message))
    }
}
