//! A server that a plugin may send HTTP requests to.

use std::fmt;

use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use termhost_types::quoted;

/// A host, and perhaps a port. Without one it stands for HTTPS on 443 and HTTP on 80.
///
/// The host is spelt as in a parsed URL, so a user sees look-alike letters as Punycode, and an
/// address in its usual form.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Endpoint {
    host: String,
    port: Option<u16>,
}

impl Endpoint {
    /// The server in a user's setting, which may be a whole URL.
    pub(crate) fn named_by(setting: &Value) -> Option<Self> {
        let text = setting.as_str()?.trim();
        let Some(url) = Url::parse(text).ok().filter(|it| matches!(it.scheme(), "http" | "https"))
        else {
            return text.to_owned().try_into().ok();
        };
        format!("{}:{}", url.host_str()?, url.port_or_known_default()?).try_into().ok()
    }

    /// Whether a request for `url` goes to this server.
    pub(crate) fn serves(&self, url: &Url) -> bool {
        let port = if self.port.is_some() { url.port_or_known_default() } else { url.port() };
        url.host_str() == Some(&self.host) && port == self.port
    }
}

impl TryFrom<String> for Endpoint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parse = |text: &str| {
            if text.contains(['/', '\\', '@', '?', '#']) {
                return None;
            }
            // A URL drops its scheme's usual port, and no port is usual for both.
            let [plain, secure] = ["http", "https"].map(|it| Url::parse(&format!("{it}://{text}")));
            let (plain, secure) = (plain.ok()?, secure.ok()?);
            let in_host = |byte: u8| byte.is_ascii_alphanumeric() || b".-_[:]".contains(&byte);
            let host = plain.host_str().filter(|host| host.bytes().all(in_host))?;
            Some(Self { host: host.to_owned(), port: plain.port().or(secure.port()) })
        };
        parse(text.trim()).ok_or_else(|| {
            format!(
                "{} is not a host; write it as \"api.example.com\" or \
                 \"127.0.0.1:8080\", with no scheme, path or wildcard",
                quoted(&text)
            )
        })
    }
}

impl From<Endpoint> for String {
    fn from(endpoint: Endpoint) -> Self {
        endpoint.to_string()
    }
}

impl fmt::Display for Endpoint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.host)?;
        self.port.map_or(Ok(()), |port| write!(formatter, ":{port}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endpoint_serves_one_host_and_its_ports() {
        #[track_caller]
        fn check(endpoint: &str, url: &str, expected: bool) {
            let endpoint = Endpoint::try_from(endpoint.to_owned()).unwrap();
            assert_eq!(endpoint.serves(&url.parse().unwrap()), expected);
        }
        check("API.example.com", "https://api.EXAMPLE.com:443/a", true);
        check("example.com", "http://example.com", true);
        check("example.com", "http://example.com:8080", false);
        check("example.com", "https://api.example.com", false);
        check("example.com", "https://example.com.example.org", false);
        check("example.com", "https://example.com@example.org", false);
        check("example.com:443", "https://example.com", true);
        check("example.com:443", "http://example.com", false);
        check("example.com:80", "http://example.com", true);
        check("[::1]:8080", "http://[0::1]:8080", true);
    }

    #[test]
    fn a_setting_names_a_server_with_or_without_its_scheme() {
        let named = |text: &str| Endpoint::named_by(&text.into()).map(String::from);
        assert_eq!(named("https://me@Example.com/api").as_deref(), Some("example.com:443"));
        assert_eq!(named("localhost:3000").as_deref(), Some("localhost:3000"));
        assert_eq!(named("file:///etc"), None);
    }

    #[test]
    fn a_host_is_shown_as_what_it_is() {
        let shown = |text: &str| Endpoint::try_from(text.to_owned()).ok().map(String::from);
        assert_eq!(shown("0x7f.1:81").as_deref(), Some("127.0.0.1:81"));
        assert_eq!(shown("bücher.example").as_deref(), Some("xn--bcher-kva.example"));
        for wrong in ["", "*.example.com", "https://example.com", "a@example.com", "a:99999"] {
            assert_eq!(shown(wrong), None, "{wrong}");
        }
    }
}
