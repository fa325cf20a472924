//! The `environment` interface.

use std::env;

use termhost_types::quoted;

use super::{Reply, reply};
use crate::bindings::termhost::plugin::environment as wit;
use crate::call::Call;

impl wit::Host for Call {
    fn get(&mut self, name: String) -> Reply<Option<String>> {
        let granted = self.plugin.grant.environment.contains(&name);
        let caller = self.require(granted, &format!("`environment` for {}", quoted(&name)));
        let scripted = self.plugin.stand_in.as_ref().and_then(|it| it.variable(&name));
        let real = || env::var_os(&name).map(|value| value.to_string_lossy().into_owned());
        reply(caller.map(|_| scripted.or_else(real)))
    }
}
