//! A guest's HTTP request: what it may contain, and how a redirect changes it.

use std::time::Duration;

use reqwest::header::{self, HeaderMap, HeaderName, HeaderValue};
use reqwest::{Client, Method, RequestBuilder, StatusCode, Url};
use termhost_types::{Failure, quoted};

use crate::reach::{MAX_TRANSFER_BYTES, too_large};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_TIMEOUT: Duration = Duration::from_secs(300);
const MAX_HEADERS: usize = 100;
const MAX_HEAD_BYTES: usize = 64 << 10;

/// With these, a guest could address another site behind the same server, or hide a second request
/// in the first.
const RESERVED: [HeaderName; 7] = [
    header::HOST,
    header::CONNECTION,
    header::CONTENT_LENGTH,
    header::TE,
    header::TRAILER,
    header::TRANSFER_ENCODING,
    header::UPGRADE,
];
/// What follows a redirect to another server. Any other header may be a credential.
const HARMLESS: [HeaderName; 4] =
    [header::ACCEPT, header::ACCEPT_LANGUAGE, header::CONTENT_TYPE, header::USER_AGENT];

/// A request as the guest wrote it.
#[derive(Default)]
pub struct Request {
    /// In any case.
    pub method: String,
    /// Not yet parsed.
    pub url: String,
    /// Names and values.
    pub headers: Vec<(String, String)>,
    /// Empty for none.
    pub body: Vec<u8>,
    /// For the whole exchange.
    pub timeout: Option<Duration>,
}

/// A request that is well formed. Whether its server is granted is still to check.
pub(super) struct Checked {
    pub url: Url,
    method: Method,
    headers: HeaderMap,
    body: Vec<u8>,
}

impl Request {
    pub(super) fn timeout(&self) -> Duration {
        self.timeout.unwrap_or(DEFAULT_TIMEOUT).min(MAX_TIMEOUT)
    }

    pub(super) fn check(&self) -> Result<Checked, Failure> {
        if self.body.len() > MAX_TRANSFER_BYTES {
            return Err(too_large("the request's body"));
        }
        let header_bytes: usize = self.headers.iter().map(|it| it.0.len() + it.1.len()).sum();
        let head_bytes = self.method.len() + self.url.len() + header_bytes;
        if self.headers.len() > MAX_HEADERS || head_bytes > MAX_HEAD_BYTES {
            return Err(Failure::limit_reached(format!(
                "a request may have {MAX_HEADERS} headers, which with its URL may take {} KiB",
                MAX_HEAD_BYTES >> 10
            )));
        }
        let method = self.method.to_ascii_uppercase().parse().ok();
        let method = method.filter(|method| method != Method::CONNECT).ok_or_else(|| {
            Failure::invalid_argument(format!(
                "a plugin cannot use the method {}",
                quoted(&self.method)
            ))
        })?;
        let url = Url::parse(&self.url).ok().filter(is_http).ok_or_else(|| {
            Failure::invalid_argument("the URL must be well formed, and start with https or http")
        })?;
        let headers = self.headers.iter().map(|(name, value)| check_header(name, value));
        let headers = headers.collect::<Result<_, _>>()?;
        Ok(Checked { url, method, headers, body: self.body.clone() })
    }
}

impl Checked {
    pub fn build(&self, client: &Client) -> RequestBuilder {
        let mut headers = self.headers.clone();
        // Some servers refuse these methods without a length, even for an empty body.
        if self.body.is_empty() && [Method::POST, Method::PUT].contains(&self.method) {
            headers.insert(header::CONTENT_LENGTH, 0.into());
        }
        let builder = client.request(self.method.clone(), self.url.clone());
        builder.headers(headers).body(self.body.clone())
    }

    /// Turns this into the request that a response asks for. Tells whether it asks for one.
    pub fn redirect(&mut self, status: StatusCode, headers: &HeaderMap) -> Result<bool, Failure> {
        let (301..=303 | 307 | 308, Some(location)) =
            (status.as_u16(), headers.get(header::LOCATION))
        else {
            return Ok(false);
        };
        let url = self.url.join(&String::from_utf8_lossy(location.as_bytes())).ok().filter(is_http);
        let url = url.ok_or_else(|| Failure::io_failed("a redirect led to no HTTP address"))?;
        if (self.url.scheme(), url.scheme()) == ("https", "http") {
            return Err(Failure::io_failed("a redirect led from HTTPS to plain HTTP"));
        }
        if url.origin() != self.url.origin() {
            let kept = self.headers.iter().filter(|(name, _)| HARMLESS.contains(name));
            self.headers = kept.map(|(name, value)| (name.clone(), value.clone())).collect();
        }
        let becomes_get = match status.as_u16() {
            301 | 302 => self.method == Method::POST,
            303 => self.method != Method::HEAD,
            _ => false,
        };
        if becomes_get {
            self.method = Method::GET;
            self.body.clear();
            self.headers.remove(header::CONTENT_TYPE);
        }
        self.url = url;
        Ok(true)
    }
}

fn is_http(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

fn check_header(name: &str, value: &str) -> Result<(HeaderName, HeaderValue), Failure> {
    let wrong = |why| Failure::invalid_argument(format!("the header {} {why}", quoted(name)));
    let name: HeaderName = name.parse().map_err(|_| wrong("has a malformed name"))?;
    if RESERVED.contains(&name) {
        return Err(wrong("is set by the host"));
    }
    Ok((name, value.parse().map_err(|_| wrong("has a control character in its value"))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redirect_keeps_the_method_as_browsers_do_and_never_drops_encryption() {
        let follow = |method: &str, status: u16, location: &str| {
            let (method, url) = (method.to_owned(), "https://example.com/a".to_owned());
            let mut request =
                Request { method, url, body: vec![1], ..Request::default() }.check()?;
            let headers = HeaderMap::from_iter([(header::LOCATION, location.parse().unwrap())]);
            request.redirect(status.try_into().unwrap(), &headers)?;
            Ok::<_, Failure>(format!("{} {} {}", request.method, request.url, request.body.len()))
        };
        assert_eq!(follow("post", 302, "b").unwrap(), "GET https://example.com/b 0");
        assert_eq!(follow("PUT", 302, "b").unwrap(), "PUT https://example.com/b 1");
        assert_eq!(follow("PUT", 303, "b").unwrap(), "GET https://example.com/b 0");
        assert_eq!(follow("POST", 307, "b").unwrap(), "POST https://example.com/b 1");
        assert_eq!(follow("POST", 201, "b").unwrap(), "POST https://example.com/a 1");
        assert!(follow("GET", 302, "http://example.com").unwrap_err().message.contains("plain"));
        assert!(follow("GET", 302, "file:///a").unwrap_err().message.contains("no HTTP address"));
    }
}
