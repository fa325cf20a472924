//! Downloads over HTTPS, through the user's proxy and with the system's certificates.

use std::net::IpAddr;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{Stream, TryStreamExt};
use reqwest::redirect::Policy;
use reqwest::{Client, Url};
use termhost_runtime::http_client;

use crate::component::check_size;

/// How long a server may take to accept a connection, or to send more.
pub const SILENCE: Duration = Duration::from_secs(30);
const MAX_REDIRECTS: usize = 10;

pub fn address(text: &str) -> Result<Url> {
    let url = Url::parse(text).context("the address is malformed")?;
    ensure!(
        url.scheme() == "https" || is_loopback(&url),
        "plain HTTP could bring anyone's code; use https://"
    );
    Ok(url)
}

pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|it: IpAddr| it.is_loopback())
}

pub fn client() -> Result<Client> {
    let redirects = || {
        Policy::custom(|attempt| {
            let is_local = attempt.previous().iter().chain([attempt.url()]).all(is_loopback);
            if attempt.previous().len() > MAX_REDIRECTS {
                attempt.error("there were too many redirects")
            } else if attempt.url().scheme() == "https" || is_local {
                attempt.follow()
            } else {
                attempt.error("a redirect led to plain HTTP")
            }
        })
    };
    Ok(http_client(|it| it.redirect(redirects()).connect_timeout(SILENCE).read_timeout(SILENCE))?)
}

pub async fn download(url: &Url) -> Result<Vec<u8>> {
    let response = client()?.get(url.clone()).send().await;
    let response = response.and_then(|it| it.error_for_status()).map_err(|it| it.without_url())?;
    check_size(response.content_length().unwrap_or_default())?;
    collect(response.bytes_stream().map_err(|it| it.without_url())).await
}

/// Gives up as soon as `body` is too long for a component.
pub async fn collect<B: AsRef<[u8]>, E: std::error::Error + Send + Sync + 'static>(
    body: impl Stream<Item = Result<B, E>>,
) -> Result<Vec<u8>> {
    let (mut body, mut bytes) = (pin!(body), Vec::new());
    while let Some(chunk) = body.try_next().await.context("the download is cut off or damaged")? {
        bytes.extend_from_slice(chunk.as_ref());
        check_size(bytes.len() as u64)?;
    }
    Ok(bytes)
}
