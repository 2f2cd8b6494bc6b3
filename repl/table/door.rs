//! Where the table listens, and the names that it answers to.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::ops::Range;

use axum::http::Uri;
use axum::http::uri::Authority;
use serde::{Deserialize, Serialize};
use spacepaper_core::support::io_cause;
use spacepaper_core::{Links, Text};

use super::say;
use crate::cli::Serve;
use crate::store;

/// Unlike those that the system hands out, these are likely to be free again in a week.
const USUAL_PORTS: Range<u16> = 8642..8700;

pub struct Door {
    pub(super) listener: TcpListener,
    pub(super) names: Names,
    address: SocketAddr,
    reach: Reach,
}

/// How far the host has opened a table. It is kept in the home folder, since a save may come from a stranger.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Reach {
    listen: Option<IpAddr>,
    url: Option<String>,
}

/// A site that points its own name at this machine must not be taken for the table.
pub(super) struct Names {
    addresses: Vec<IpAddr>,
    public: Option<Uri>,
}

impl Door {
    pub fn open(options: &Serve, links: &Links) -> Result<Door, Text> {
        let asked = Reach { listen: options.listen, url: options.url.clone() };
        let reach = if asked == Reach::default() { Reach::recalled(links).unwrap_or(asked) } else { asked };
        let public = reach.url.as_deref().map(public_address).transpose()?;
        let listener = bind(reach.listen.unwrap_or(Ipv4Addr::LOCALHOST.into()), options.port, links.port)?;
        let address = listener.local_addr().map_err(say::cannot_serve)?;
        reach.remember(address.port(), links);
        Ok(Door {
            names: Names { addresses: addresses_behind(address.ip()), public },
            listener,
            address,
            reach,
        })
    }

    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// What a link has before its key.
    pub fn base(&self) -> String {
        let own = || format!("http://{}", SocketAddr::new(self.names.addresses[0], self.port()));
        self.reach.url.as_ref().map_or_else(own, |url| url.trim_end_matches('/').to_owned())
    }

    pub fn is_remote(&self) -> bool {
        self.reach.url.is_some() || !self.address.ip().is_loopback()
    }
}

/// Whether the port of a save's table is taken, as it is while that table is open.
pub fn is_open(links: &Links) -> bool {
    let ip = Reach::recalled(links).and_then(|reach| reach.listen).unwrap_or(Ipv4Addr::LOCALHOST.into());
    TcpListener::bind((ip, links.port)).is_err_and(|error| error.kind() == ErrorKind::AddrInUse)
}

/// A table's links have its port in them, so it moves only if told that it may.
fn bind(ip: IpAddr, asked: Option<u16>, saved: u16) -> Result<TcpListener, Text> {
    let ports = match (asked, saved) {
        (Some(0), _) => vec![saved, 0],
        (None, 0) => USUAL_PORTS.chain([0]).collect(),
        (Some(port), _) | (None, port) => vec![port],
    };
    let addresses: Vec<_> = ports.iter().map(|port| SocketAddr::new(ip, *port)).collect();
    TcpListener::bind(&addresses[..]).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => say::port_in_use(ports[0]),
        _ => say::cannot_listen(ip, io_cause(&error)),
    })
}

/// Those of a home network come first.
fn addresses_behind(ip: IpAddr) -> Vec<IpAddr> {
    if !ip.is_unspecified() {
        return vec![ip];
    }
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|it| !it.is_link_local());
    let mut all: Vec<_> = interfaces.map(|it| it.ip()).filter(|own| own.is_ipv4() || ip.is_ipv6()).collect();
    all.push(Ipv4Addr::LOCALHOST.into());
    all.sort_by_key(|ip| {
        (ip.is_loopback(), ip.is_ipv6(), !matches!(ip, IpAddr::V4(ip) if ip.octets()[0] == 192))
    });
    all
}

fn public_address(url: &str) -> Result<Uri, Text> {
    let is_plain =
        |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https")) && !url.contains(['?', '#', '@']);
    url.to_lowercase().parse().ok().filter(is_plain).ok_or_else(|| say::bad_url(url))
}

impl Reach {
    fn recalled(links: &Links) -> Option<Reach> {
        let note = std::fs::read(store::home().join(format!("tables/{}", links.port))).ok()?;
        let (keys, reach): (Vec<String>, Reach) = serde_json::from_slice(&note).ok()?;
        links.seats.iter().chain([&links.spectator]).any(|key| keys.contains(key)).then_some(reach)
    }

    /// If this fails, the host has only to give the options again.
    fn remember(&self, port: u16, links: &Links) {
        let keys: Vec<_> = links.seats.iter().chain([&links.spectator]).collect();
        if *self != Reach::default() || Reach::recalled(links).is_some() {
            _ = store::keep_at_home(&format!("tables/{port}"), &serde_json::json!([keys, self]).to_string());
        }
    }
}

impl Names {
    /// A tunnel may change the port, so any will do. A page may only call the site that it came from.
    pub fn accept(&self, host: &str, origin: Option<&str>) -> bool {
        let Ok(authority) = host.to_lowercase().parse::<Authority>() else { return false };
        let (name, public) = (authority.host(), self.public.as_ref());
        let is_own = |ip: IpAddr| ip.is_loopback() || self.addresses.contains(&ip);
        let is_known = name == "localhost"
            || name.trim_matches(['[', ']']).parse().is_ok_and(is_own)
            || public.and_then(Uri::host) == Some(name);
        let is_public = |origin: &str| {
            let site = |uri: &Uri| {
                (
                    uri.scheme().cloned(),
                    uri.host().map(str::to_owned),
                    uri.port_u16().filter(|it| ![80, 443].contains(it)),
                )
            };
            public.is_some_and(|public| origin.parse().is_ok_and(|origin| site(&origin) == site(public)))
        };
        is_known
            && !host.contains('@')
            && origin.is_none_or(|origin| origin == format!("http://{authority}") || is_public(origin))
    }
}
