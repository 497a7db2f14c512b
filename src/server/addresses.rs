//! The server's own names: those that go into links, and those that a request may carry.

use std::net::IpAddr;

use url::{Host, Url};

use crate::error::{Error, Result};

pub struct Addresses {
    port: u16,
    lan: bool,
    public: Option<Url>,
}

/// They are looked up each time, since a laptop may change its network.
fn interfaces() -> impl Iterator<Item = IpAddr> {
    if_addrs::get_if_addrs().into_iter().flatten().filter(|it| it.is_oper_up()).map(|it| it.ip())
}

/// Home routers mostly give out 192.168, and containers' bridges take 172.
fn likeliest_on_the_lan(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    let rank = |address: IpAddr| match address {
        IpAddr::V4(it) if it.is_loopback() || it.is_link_local() => None,
        IpAddr::V4(it) => Some([192, 10].iter().position(|first| *first == it.octets()[0]).unwrap_or(2)),
        IpAddr::V6(_) => None,
    };
    addresses.filter_map(|address| Some((rank(address)?, address))).min().map(|(_, address)| address)
}

fn public_url(typed: &str) -> Result<Url> {
    let is_plain =
        |url: &Url| ["http", "https"].contains(&url.scheme()) && url.query().or(url.fragment()).is_none();
    let url = Url::parse(&format!("{}/", typed.trim_end_matches('/'))).ok().filter(is_plain);
    url.ok_or_else(|| {
        Error::new(format!("--public-url takes an address such as https://example.org/, not '{typed}'."))
    })
}

impl Addresses {
    pub fn new(port: u16, lan: bool, public: Option<&str>) -> Result<Self> {
        Ok(Self { port, lan, public: public.map(public_url).transpose()? })
    }

    /// The page's address on this machine.
    pub fn own(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    pub fn for_guests(&self) -> String {
        let on_the_lan = || Some(format!("http://{}:{}/", likeliest_on_the_lan(interfaces())?, self.port));
        let shared = self.public.as_ref().map(Url::to_string).or_else(|| self.lan.then(on_the_lan).flatten());
        shared.unwrap_or_else(|| self.own())
    }

    /// A page that has pointed its own name at this machine still sends that name as `Host`. Any other page sends its
    /// own `Origin`. A program sends none.
    pub fn admit(&self, host: &str, origin: Option<&str>) -> bool {
        let is_bare = |url: &Url| url.username().is_empty() && url.password().is_none() && url.path() == "/";
        let Some(url) = Url::parse(&format!("http://{host}")).ok().filter(is_bare) else { return false };
        let is_own_page = |origin: &str| {
            [Some(&url), self.public.as_ref()]
                .into_iter()
                .flatten()
                .any(|it| it.origin().ascii_serialization() == origin)
        };
        url.host().is_some_and(|name| self.is_own(&name)) && origin.is_none_or(is_own_page)
    }

    fn is_own(&self, name: &Host<&str>) -> bool {
        let is_here =
            |address: IpAddr| address.is_loopback() || self.lan && interfaces().any(|it| it == address);
        self.public.as_ref().is_some_and(|url| url.host().as_ref() == Some(name))
            || match *name {
                Host::Ipv4(address) => is_here(address.into()),
                Host::Ipv6(address) => is_here(address.into()),
                Host::Domain(name) => {
                    let machine = gethostname::gethostname().to_string_lossy().to_lowercase();
                    name == "localhost"
                        || self.lan && [machine.clone(), machine + ".local"].contains(&name.into())
                }
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_link_for_guests_prefers_a_home_network() {
        let pick = |all: &str| {
            likeliest_on_the_lan(all.split(' ').map(|it| it.parse().unwrap())).map(|it| it.to_string())
        };
        assert_eq!(pick("127.0.0.1 172.17.0.1 fe80::1 10.8.0.2 192.168.1.7").unwrap(), "192.168.1.7");
        assert_eq!(pick("127.0.0.1 172.17.0.1 10.8.0.2").unwrap(), "10.8.0.2");
        assert_eq!(pick("127.0.0.1 ::1"), None);
    }
}
