//! The server's address.

use std::net::IpAddr;

use anyhow::{Result, ensure};
use reqwest::Url;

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

pub fn is_local(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default();
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        // Servers print 0.0.0.0 as their address, and people copy it.
        Ok(address) => address.to_canonical().is_loopback() || address.is_unspecified(),
        Err(_) => host == "localhost" || host.ends_with(".localhost"),
    }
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
