//! HTTP to the servers that a plugin was granted.

mod request;
mod resolver;

use std::collections::BTreeSet;

use reqwest::header::HeaderMap;
use reqwest::{Client, ClientBuilder, Url, redirect};
use termhost_types::Failure;
use tokio::sync::OnceCell;

use self::request::Checked;
pub use self::request::Request;
use super::{MAX_TRANSFER_BYTES, too_large};
use crate::{Endpoint, StandIn};

const MAX_REDIRECTS: usize = 10;

/// Sends every plugin's requests. It keeps no cookies, so they share only connections.
#[derive(Default)]
pub(crate) struct Web {
    /// Made on first use, as that reads the system's certificates.
    client: OnceCell<Client>,
}

/// What the last server answered.
pub struct Response {
    /// Such as 200.
    pub status: u16,
    /// Where the redirects led.
    pub url: Url,
    /// As they were sent.
    pub headers: HeaderMap,
    /// The same.
    pub body: Vec<u8>,
}

impl Web {
    pub async fn send(
        &self,
        request: &Request,
        granted: &BTreeSet<Endpoint>,
        stand_in: Option<&dyn StandIn>,
    ) -> Result<Response, Failure> {
        let (checked, timeout) = (request.check()?, request.timeout());
        let stand_in = stand_in.filter(|_| granted.iter().any(|it| it.serves(&checked.url)));
        if let Some(answer) = stand_in.and_then(|it| it.exchange(request)) {
            return answer;
        }
        let exchange = tokio::time::timeout(timeout, self.follow(checked, granted));
        exchange.await.map_err(|_| {
            Failure::timed_out(format!("no whole response came in {} ms", timeout.as_millis()))
        })?
    }

    async fn follow(
        &self,
        mut request: Checked,
        granted: &BTreeSet<Endpoint>,
    ) -> Result<Response, Failure> {
        for redirects in 0..=MAX_REDIRECTS {
            let server = request.url.origin().ascii_serialization();
            if !granted.iter().any(|endpoint| endpoint.serves(&request.url)) {
                let route = if redirects > 0 { ", where a redirect led" } else { "" };
                return Err(Failure::lacks(&format!("`http` for {server:.300}{route}")));
            }
            let failed = |error: reqwest::Error| {
                // The rest of the URL may hold a secret, and a model may get to read this.
                let cause = anyhow::Error::new(error.without_url());
                Failure::io_failed(format!("the request to {server} failed: {cause:#}"))
            };
            let mut response = request.build(self.client().await?).send().await.map_err(failed)?;
            if request.redirect(response.status(), response.headers())? {
                continue;
            }
            let mut body = Vec::new();
            while let Some(chunk) = response.chunk().await.map_err(failed)? {
                if body.len() + chunk.len() > MAX_TRANSFER_BYTES {
                    return Err(too_large("the response"));
                }
                body.extend_from_slice(&chunk);
            }
            let (status, headers) = (response.status().as_u16(), response.headers().clone());
            return Ok(Response { status, url: request.url, headers, body });
        }
        Err(Failure::limit_reached(format!("there were more than {MAX_REDIRECTS} redirects")))
    }

    async fn client(&self) -> Result<&Client, Failure> {
        // A proxy would resolve names itself, unchecked.
        let client = || http_client(|builder| builder.dns_resolver(resolver::Resolver).no_proxy());
        let build = async || anyhow::Ok(tokio::task::spawn_blocking(client).await??);
        let client = self.client.get_or_try_init(build).await;
        client.map_err(|error| Failure::io_failed(format!("cannot set up HTTP: {error:#}")))
    }
}

/// A client that has TLS set up and follows no redirect, unless `configure` says otherwise.
pub fn http_client(configure: impl Fn(ClientBuilder) -> ClientBuilder) -> reqwest::Result<Client> {
    #[expect(deprecated, reason = "ring has no post-quantum key exchange, but is light to build")]
    let provider = rustls::crypto::ring::default_provider();
    // This fails only if a provider is installed already, and any will do.
    provider.install_default().ok();
    let builder = || {
        let builder = Client::builder().user_agent(concat!("termhost/", env!("CARGO_PKG_VERSION")));
        configure(builder.redirect(redirect::Policy::none()))
    };
    // A system with no certificates can trust no server, but plain HTTP needs none.
    builder().build().or_else(|_| builder().tls_certs_only([]).build())
}
