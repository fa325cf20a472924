//! Where requests go, and how they get there.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE, HeaderValue};
use reqwest::{Client, Response, Url};

use super::fault::Fault;
use super::key::{BASE_URL, Key, OPENAI_KEY};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// A local model on a CPU can spend minutes loading, and reading a long conversation.
pub const MAX_SILENCE: Duration = Duration::from_secs(15 * 60);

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
        let base_url = key
            .base_url()
            .with_context(|| format!("set OPENAI_BASE_URL to the model's server, {EXAMPLES}"))?;
        let url = parse_base_url(base_url)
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

/// The URL for completions, from a base URL as people write it. No error quotes it.
pub fn parse_base_url(text: &str) -> Result<Url> {
    let has_scheme = text.split('?').next().is_some_and(|it| it.contains(":/"));
    let mut url = Url::parse(&if has_scheme { text.into() } else { format!("https://{text}") })?;
    if !has_scheme && is_local(&url) {
        url = Url::parse(&format!("http://{text}"))?;
    }
    ensure!(matches!(url.scheme(), "http" | "https"), "it is neither http nor https");
    let base = url.path().trim_end_matches('/').trim_end_matches("/chat/completions");
    url.set_path(&format!("{base}/chat/completions"));
    url.set_fragment(None);
    Ok(url)
}

fn is_local(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default();
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        // Servers print 0.0.0.0 as their address, and people copy it.
        Ok(address) => address.to_canonical().is_loopback() || address.is_unspecified(),
        Err(_) => host == "localhost" || host.ends_with(".localhost"),
    }
}

fn client(url: &Url) -> reqwest::Result<Client> {
    termhost_runtime::http_client(|builder| {
        let builder = builder.connect_timeout(CONNECT_TIMEOUT).read_timeout(MAX_SILENCE);
        // A proxy would take loopback for its own.
        if is_local(url) { builder.no_proxy() } else { builder }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_url_is_read_as_people_write_it() {
        #[track_caller]
        fn check(text: &str, expected: Option<&str>) {
            assert_eq!(parse_base_url(text).ok().as_ref().map(Url::as_str), expected);
        }
        check("https://a.example", Some("https://a.example/chat/completions"));
        check("HTTPS://A.example/v1//#top", Some("https://a.example/v1/chat/completions"));
        check("https://a.example/chat/completions/", Some("https://a.example/chat/completions"));
        check("http://a.example/v1/?v=1", Some("http://a.example/v1/chat/completions?v=1"));
        check("a.example/v1", Some("https://a.example/v1/chat/completions"));
        check("localhost:8080/v1", Some("http://localhost:8080/v1/chat/completions"));
        check("[::1]:443", Some("http://[::1]:443/chat/completions"));
        check("localhost.example", Some("https://localhost.example/chat/completions"));
        for wrong in ["ftp://a.example", "http://", "two words", "http://a.example:port"] {
            check(wrong, None);
        }
    }
}
