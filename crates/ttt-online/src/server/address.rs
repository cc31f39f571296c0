//! Where a server listens, and by which addresses others reach it. No other machine is asked.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use if_addrs::Interface;

/// This machine alone, on any free port.
pub const LOOPBACK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0);
/// Every network of this machine, on any free port.
pub const LAN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

/// How the names begin of the interfaces that containers, virtual machines and VPNs make.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "bridge", "virbr", "veth", "vEthernet", "vmnet", "vbox", "tun", "utun"];

/// Reads an IP address, a port, or both.
///
/// # Errors
///
/// With some examples.
pub fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().replace("localhost", "127.0.0.1");
    let with_any_port = text.parse().map(|ip| SocketAddr::new(ip, 0)).ok();
    let on_loopback = text.parse().map(|port| SocketAddr::new(LOOPBACK.ip(), port)).ok();
    let address = text.parse().ok().or(with_any_port).or(on_loopback);
    address.ok_or("give an IP address and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080")
}

pub(super) fn local(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, bound.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, bound.port()).into(),
        _ => bound,
    }
}

/// There is at least one, and the likeliest to reach a phone is first.
pub(super) fn reachable(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| {
        it.is_oper_up() && !it.is_loopback() && (it.ip().is_ipv4() || bound.is_ipv6())
    });
    interfaces.sort_by_key(unlikeliness);
    let all: Vec<_> = interfaces.iter().map(|it| SocketAddr::new(it.ip(), bound.port())).collect();
    if all.is_empty() { vec![local(bound)] } else { all }
}

fn unlikeliness(interface: &Interface) -> impl Ord + use<> {
    let is_virtual = VIRTUAL.iter().any(|start| interface.name.starts_with(start));
    let is_private = matches!(interface.ip(), IpAddr::V4(ip) if ip.is_private());
    (is_virtual, interface.is_link_local(), interface.ip().is_ipv6(), !is_private)
}
