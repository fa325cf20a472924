//! The `host` interface.

use termhost_types::{Failure, Mode};
use wasmtime::Result;

use super::{Reply, reply};
use crate::bindings::termhost::plugin::host;
use crate::call::Call;

impl host::Host for Call {
    fn max_result_bytes(&mut self) -> Result<u32> {
        Ok(self.cap.bytes.try_into()?)
    }

    fn budget_bytes(&mut self) -> Result<u32> {
        Ok(self.cap.budget.bytes.try_into()?)
    }

    fn budget_lines(&mut self) -> Result<Option<u32>> {
        Ok(self.cap.budget.lines.map(u32::try_from).transpose()?)
    }

    fn mode(&mut self) -> Result<String> {
        Ok(self.caller.as_ref().map_or(Mode::ReadOnly, |caller| caller.mode).to_string())
    }

    fn workspace(&mut self) -> Result<String> {
        Ok(self.caller.as_ref().map(|it| it.workspace.display().to_string()).unwrap_or_default())
    }

    fn settings(&mut self) -> Result<String> {
        Ok(serde_json::to_string(&self.settings)?)
    }

    fn setting(&mut self, name: String) -> Reply<String> {
        let value = serde_json::to_string(&self.settings.get(&name))?;
        reply(self.plugin.manifest.setting(&name).map(|_| value).map_err(Failure::plugin_failed))
    }

    fn elapsed_ms(&mut self) -> Result<u64> {
        Ok(self.began.elapsed().as_millis().try_into()?)
    }

    fn log(&mut self, level: String, message: String) -> Result<()> {
        self.log.write(&level, message)
    }
}
