//! Keeps other sites' pages out, which a browser lets send requests to any address.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, HOST, HeaderName, ORIGIN};

/// Whether a request names the address that it arrived at.
///
/// No name but `localhost` passes, since a site can point its own name at this machine.
pub fn names_us(headers: &HeaderMap, local: SocketAddr) -> bool {
    let Some(host) = text(headers, HOST) else { return false };
    let ip = local.ip().to_canonical();
    let literal = match ip {
        IpAddr::V4(ip) => ip.to_string(),
        IpAddr::V6(ip) => format!("[{ip}]"),
    };
    let name = host.strip_suffix(&format!(":{}", local.port()));
    name.or((local.port() == 80).then_some(host))
        .is_some_and(|name| name == literal || (ip.is_loopback() && name == "localhost"))
}

/// Whether a request comes from a page of the host that it names.
pub fn is_from_our_page(headers: &HeaderMap) -> bool {
    let origin = text(headers, ORIGIN).and_then(|origin| origin.strip_prefix("http://"));
    origin.is_some() && origin == text(headers, HOST)
}

/// The token that a request carries. A cookie would also go to every other port of this machine.
pub fn token(headers: &HeaderMap) -> &str {
    text(headers, AUTHORIZATION).and_then(|it| it.strip_prefix("Bearer ")).unwrap_or_default()
}

/// The name that a tab has given itself. The tabs of a browser share their token.
pub fn tab(headers: &HeaderMap) -> &str {
    text(headers, HeaderName::from_static("termhost-tab")).unwrap_or_default()
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_must_name_the_address_it_arrived_at() {
        #[track_caller]
        fn check(local: &str, host: &str, expected: bool) {
            let headers = HeaderMap::from_iter([(HOST, host.parse().unwrap())]);
            assert_eq!(names_us(&headers, local.parse().unwrap()), expected);
        }
        check("127.0.0.1:7000", "127.0.0.1:7000", true);
        check("127.0.0.1:7000", "localhost:7000", true);
        check("127.0.0.1:7000", "127.0.0.1:7001", false);
        check("127.0.0.1:7000", "127.0.0.1", false);
        check("127.0.0.1:7000", "localhost.example:7000", false);
        check("[::1]:7000", "[::1]:7000", true);
        check("192.0.2.1:80", "192.0.2.1", true);
        check("192.0.2.1:7000", "localhost:7000", false);
        check("[::ffff:192.0.2.1]:7000", "192.0.2.1:7000", true);
    }
}
