//! The `http` interface.

use std::time::Duration;

use wasmtime::Result;
use wasmtime::component::Resource;

use super::{Reply, reply};
use crate::Endpoint;
use crate::bindings::termhost::plugin::http as wit;
use crate::call::Call;
use crate::held::HeldRequest;
use crate::reach::web::{Request, Response};

impl wit::Host for Call {
    async fn send(&mut self, request: Resource<HeldRequest>) -> Reply<wit::Response> {
        let (request, plugin) = (self.held(&request)?, &self.plugin);
        let named = plugin.grant.http_from_settings.iter().filter_map(|it| self.settings.get(it));
        let mut granted = plugin.grant.http.clone();
        granted.extend(named.filter_map(Endpoint::named_by));
        let caller = self.require(!granted.is_empty(), "`http`");
        let send = async {
            caller?;
            plugin.web.send(request, &granted, plugin.stand_in.as_deref()).await
        };
        reply(send.await.map(Into::into))
    }
}

impl wit::HostRequest for Call {
    fn new(&mut self, method: String, url: String) -> Result<Resource<HeldRequest>> {
        let bytes = method.len() + url.len();
        self.hold(Request { method, url, ..Request::default() }, bytes)
    }

    fn add_header(
        &mut self,
        request: Resource<HeldRequest>,
        name: String,
        value: String,
    ) -> Result<()> {
        self.grow(&request, name.len() + value.len())?.headers.push((name, value));
        Ok(())
    }

    fn set_body(&mut self, request: Resource<HeldRequest>, body: Vec<u8>) -> Result<()> {
        let request = self.grow(&request, body.len())?;
        request.body = body;
        Ok(())
    }

    fn set_timeout_ms(&mut self, request: Resource<HeldRequest>, timeout_ms: u32) -> Result<()> {
        self.grow(&request, 0)?.timeout = Some(Duration::from_millis(timeout_ms.into()));
        Ok(())
    }

    fn drop(&mut self, request: Resource<HeldRequest>) -> Result<()> {
        self.release(request)
    }
}

impl From<Response> for wit::Response {
    fn from(Response { status, url, headers, body }: Response) -> Self {
        let headers = headers.iter().map(|(name, value)| {
            (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned())
        });
        Self { status, url: url.into(), headers: headers.collect(), body }
    }
}
