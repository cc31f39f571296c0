//! Where a server listens, and by which addresses others reach it. No other machine is asked.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use if_addrs::{IfAddr, Interface};

/// This machine alone, on any free port.
pub const LOOPBACK: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0);
/// Every network of this machine, on any free port.
pub const LAN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

/// How the names begin, in small letters, of the interfaces of containers, virtual machines and VPNs.
const VIRTUAL: [&str; 17] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tap",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "zerotier",
    "zt",
];

/// Reads an IP address, a port, or both.
pub(crate) fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().replace("localhost", "127.0.0.1");
    let with_any_port = text.parse().map(|ip| SocketAddr::new(ip, 0)).ok();
    let on_loopback = text.parse().map(|port| SocketAddr::new(LOOPBACK.ip(), port)).ok();
    let address = text.parse().ok().or(with_any_port).or(on_loopback);
    address.ok_or("give an IP address and a port, such as 127.0.0.1:8080 or 0.0.0.0:8080")
}

/// Where this machine itself reaches the page of a server that listens at an address.
pub fn local_link(bound: SocketAddr) -> String {
    format!("http://{}/", local(bound))
}

fn local(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, bound.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, bound.port()).into(),
        _ => bound,
    }
}

/// Where the page of a server at an address is, for each of this machine's networks.
pub fn links(bound: SocketAddr) -> Vec<String> {
    reachable(bound).iter().map(|address| format!("http://{address}/")).collect()
}

/// Whether no other device can reach a server at this address.
pub fn is_loopback(bound: SocketAddr) -> bool {
    reachable(bound).iter().all(|address| address.ip().is_loopback())
}

/// There is at least one, and the likeliest to reach a phone is first.
fn reachable(bound: SocketAddr) -> Vec<SocketAddr> {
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
    let name = interface.name.to_lowercase();
    let (is_private, is_gateway, has_neighbours) = match &interface.addr {
        IfAddr::V4(it) => (it.ip.is_private(), it.ip.octets()[3] == 1, it.broadcast.is_some()),
        IfAddr::V6(_) => (false, false, true),
    };
    // A tunnel, such as WireGuard's, may have any name. But it has nobody to broadcast to.
    let is_tunnel = interface.is_p2p || !has_neighbours;
    let is_virtual = is_tunnel || VIRTUAL.iter().any(|start| name.starts_with(start));
    // A computer that has its network's first address most likely makes that network itself.
    (is_virtual, interface.is_link_local(), interface.ip().is_ipv6(), !is_private, is_gateway)
}

#[cfg(test)]
mod tests {
    use if_addrs::Ifv4Addr;

    use super::*;

    /// A tunnel has no address to broadcast to.
    fn interface(name: &str, ip: [u8; 4], is_tunnel: bool) -> Interface {
        let (ip, netmask) = (Ipv4Addr::from(ip), Ipv4Addr::new(255, 255, 255, 0));
        let broadcast = (!is_tunnel).then_some(ip | !netmask);
        let addr = IfAddr::V4(Ifv4Addr { ip, netmask, prefixlen: 24, broadcast });
        let any = if_addrs::get_if_addrs().expect("there is at least loopback").remove(0);
        Interface { name: name.to_owned(), addr, is_p2p: false, ..any }
    }

    #[test]
    fn the_local_network_comes_before_any_tunnel_or_virtual_machine() {
        let others = [
            interface("wg0", [10, 8, 0, 2], true),
            interface("office", [10, 9, 0, 7], true),
            interface("tailscale0", [100, 101, 2, 3], true),
            interface("Tailscale", [100, 101, 2, 3], false),
            interface("VMware Network Adapter VMnet8", [192, 168, 80, 1], false),
            interface("Ethernet 2", [192, 168, 56, 1], false),
        ];
        for local in [
            interface("wlp3s0", [192, 168, 1, 23], false),
            interface("WLAN", [10, 0, 4, 77], false),
        ] {
            for other in &others {
                assert!(unlikeliness(&local) < unlikeliness(other), "{}", other.name);
            }
        }
    }
}
