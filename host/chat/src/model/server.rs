//! Where requests go, and how they get there.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE, HeaderValue};
use reqwest::{Client, Response, Url};

use super::address::{is_local, parse_base_url};
use super::fault::Fault;
use super::key::{BASE_URL, Key, OPENAI_KEY};
use super::limits::MAX_SILENCE;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

const EXAMPLES: &str = "such as https://api.deepseek.com or http://localhost:11434/v1";

pub struct Server {
    client: Client,
    /// It has no user or password.
    url: Url,
    authorization: Option<HeaderValue>,
    /// The variable that gave the credential, or that could.
    pub key_source: &'static str,
}

impl Server {
    /// Tells `key` how its credentials will be spelt on the wire.
    pub fn new(key: &mut Key) -> Result<Self> {
        // With a default, a key meant for one server could go to another.
        let missing = || format!("set OPENAI_BASE_URL to the model's server, {EXAMPLES}");
        let url = parse_base_url(key.base_url.as_ref().with_context(missing)?)
            .with_context(|| format!("OPENAI_BASE_URL must be a server's address, {EXAMPLES}"))?;
        let client = client(&url).context("cannot set up HTTPS")?;

        // reqwest moves a URL's user and password to a header.
        let request = client.post(url).build().map_err(reqwest::Error::without_url)?;
        let (url, basic) = (request.url().clone(), request.headers().get(AUTHORIZATION).cloned());
        let mut server = Self { client, url, authorization: basic, key_source: OPENAI_KEY };
        if let Some(basic) = &server.authorization {
            key.hide(basic.to_str()?.trim_start_matches("Basic ").to_owned());
            server.key_source = BASE_URL;
        } else if let Some((variable, token)) = key.token(server.is_deepseek()) {
            let is_plain = token.bytes().all(|it| it.is_ascii_graphic() || it == b' ');
            ensure!(is_plain, "{variable} has a line break or another character that no key has");
            let mut bearer = HeaderValue::try_from(format!("Bearer {token}"))?;
            bearer.set_sensitive(true);
            server.authorization = Some(bearer);
            server.key_source = variable;
        }
        Ok(server)
    }

    pub fn is_deepseek(&self) -> bool {
        self.url.host_str() == Some("api.deepseek.com")
    }

    pub async fn send(&self, body: String) -> Result<Response, Fault> {
        let mut request = (self.client.post(self.url.clone()).body(body))
            .header(CONTENT_TYPE, "application/json")
            .header(ACCEPT, "text/event-stream, application/json");
        if let Some(authorization) = &self.authorization {
            request = request.header(AUTHORIZATION, authorization);
        }
        request.send().await.map_err(|error| Fault::unreachable(&self.url, error))
    }
}

fn client(url: &Url) -> reqwest::Result<Client> {
    termhost_runtime::http_client(|builder| {
        let builder = builder.connect_timeout(CONNECT_TIMEOUT).read_timeout(MAX_SILENCE);
        // A proxy would take loopback for its own.
        if is_local(url) { builder.no_proxy() } else { builder }
    })
}
