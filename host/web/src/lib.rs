//! `termhost ui`: every terminal on a web page.
//!
//! `server` answers HTTP, behind the checks of `guard`. A link lets one page in (`pages`),
//! and that page's `feed` joins it to the hosts as a person.

mod assets;
mod feed;
mod guard;
mod pages;
mod server;
mod token;

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result};
use termhost_os::signals;
use termhost_protocol::person::{Client, Target};
use tokio::net::TcpListener;

use self::pages::Pages;
use self::server::Server;

/// How long an idle page lasts with `--listen`.
const NETWORK_IDLE_MS: u32 = 15 * 60 * 1000;

/// How the page is served.
pub struct Options {
    /// Whether to hand the first link to a browser.
    pub open: bool,
    /// `None` is any port on loopback.
    pub listen: Option<SocketAddr>,
    /// How long an idle page lasts, where 0 is for ever.
    pub max_idle_ms: Option<u32>,
}

/// Serves until a signal arrives. No terminal ends with it. `say` prints the links.
pub async fn serve(
    target: Target,
    options: Options,
    say: impl Fn(&str) -> Result<()>,
) -> Result<()> {
    let Options { open, listen, max_idle_ms } = options;
    // No link exists until a host has accepted this process as the person.
    Client::connect(&target).await?.finish().await;
    let stopped = signals::stop().context("cannot catch signals")?;

    let address = listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    let address = listener.local_addr()?;
    let idle_ms = max_idle_ms.or(listen.map(|_| NETWORK_IDLE_MS)).filter(|&ms| ms > 0);
    let pages = Pages::new(idle_ms.map(|ms| Duration::from_millis(ms.into())))?;
    let mut codes = pages.link_codes();

    if listen.is_some() {
        tracing::warn!(
            "the page is not encrypted: anyone who can see traffic to {address} can read what you \
             type, secrets included, and run commands as you. Use only a network that you trust"
        );
    }
    if address.ip().is_unspecified() {
        say("On another device, put this machine's IP address in the link.")?;
    }
    let first = link(address, codes.borrow_and_update().reveal());
    say(&format!("Open this link, which works once. Ctrl-C stops the page's server.\n{first}"))?;
    if open {
        // It may last as long as the browser does.
        tokio::task::spawn_blocking(move || {
            if let Err(error) = open::that(&first) {
                tracing::warn!("open the link yourself: {error}");
            }
        });
    }

    let print_later_links = async {
        while codes.changed().await.is_ok() {
            let next = link(address, codes.borrow_and_update().reveal());
            say(&format!("A browser has used that link. For another browser:\n{next}"))?;
        }
        Ok(())
    };
    tokio::select! {
        () = stopped => Ok(()),
        never = Server { pages, target }.run(listener) => match never {},
        outcome = print_later_links => outcome,
    }
}

/// The code is in the fragment, which a browser puts in no request.
fn link(mut address: SocketAddr, code: &str) -> String {
    match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    format!("http://{address}/#{code}")
}

/// An address to listen at, as people write it.
pub fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().replacen("localhost", "127.0.0.1", 1);
    let any_port = |ip: IpAddr| SocketAddr::new(ip, 0);
    text.parse()
        .or_else(|_| text.trim_matches(['[', ']']).parse().map(any_port))
        .map_err(|_| "give an IP address and perhaps a port, as in 192.168.1.20:7000")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gives_a_link_that_a_browser_can_open() {
        #[track_caller]
        fn check(address: &str, expected: Option<&str>) {
            let link = parse_address(address).ok().map(|address| link(address, "c"));
            assert_eq!(link.as_deref(), expected);
        }
        check("192.0.2.1:7000", Some("http://192.0.2.1:7000/#c"));
        check(" localhost:7000", Some("http://127.0.0.1:7000/#c"));
        check("0.0.0.0:7000", Some("http://127.0.0.1:7000/#c"));
        check("[::]", Some("http://[::1]:0/#c"));
        check("::1", Some("http://[::1]:0/#c"));
        check("7000", None);
        check("laptop:7000", None);
    }
}
