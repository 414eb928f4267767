//! As much of PCP (RFC 6887) and NAT-PMP (RFC 6886) as maps one UDP port.

use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4, UdpSocket};

use anyhow::Result;

use crate::{Protocol, Router};

/// Never the one that was asked for.
const OUTER_PORT: u16 = 40_000;
/// In seconds, so that a test sees it renewed.
const LIFETIME: u32 = 2;
const REPLY: u8 = 0x80;
const SUCCESS: u8 = 0;
const UNSUPPORTED_VERSION: u8 = 1;
const NOT_AUTHORISED: u8 = 2;
const EPOCH: [u8; 4] = [0, 0, 0, 1];

pub fn serve(router: &Router) -> Result<()> {
    let socket = UdpSocket::bind((router.inner_ip, 5351))?;
    println!("ready");
    loop {
        let mut request = [0; 60];
        let (_, SocketAddr::V4(client)) = socket.recv_from(&mut request)? else { continue };
        let reply = match (router.protocol, request[0], request[1]) {
            (Protocol::Pcp, ..) => pcp_map(router, *client.ip(), request)?,
            (_, 0, 0) => [&[0, REPLY, 0, SUCCESS], &EPOCH[..], &router.outer_ip.octets()].concat(),
            (_, 0, _) => nat_pmp_map(router, *client.ip(), request)?,
            (_, _, opcode) => [[0, REPLY | opcode, 0, UNSUPPORTED_VERSION], EPOCH].concat(),
        };
        socket.send_to(&reply, client)?;
    }
}

/// Gives the result code, the lifetime and the outer port. A lifetime of 0 asks for removal.
fn apply(
    router: &Router,
    ip: Ipv4Addr,
    port: &[u8],
    lifetime: &[u8],
) -> Result<(u8, [u8; 4], [u8; 2])> {
    if lifetime == [0; 4] {
        router.unmap()?;
        return Ok((SUCCESS, [0; 4], [0; 2]));
    }
    let is_granted =
        router.map(OUTER_PORT, SocketAddrV4::new(ip, u16::from_be_bytes(port.try_into()?)))?;
    Ok((
        if is_granted { SUCCESS } else { NOT_AUTHORISED },
        LIFETIME.to_be_bytes(),
        OUTER_PORT.to_be_bytes(),
    ))
}

fn nat_pmp_map(router: &Router, client: Ipv4Addr, request: [u8; 60]) -> Result<Vec<u8>> {
    let inner_port = &request[4..6];
    let (result, lifetime, port) = apply(router, client, inner_port, &request[8..12])?;
    Ok([&[0, REPLY | request[1], 0, result], &EPOCH, inner_port, &port, &lifetime].concat())
}

fn pcp_map(router: &Router, client: Ipv4Addr, request: [u8; 60]) -> Result<Vec<u8>> {
    let (result, lifetime, port) = apply(router, client, &request[40..42], &request[4..8])?;
    let header =
        [[2, REPLY | request[1], 0, result], lifetime, EPOCH, [0; 4], [0; 4], [0; 4]].concat();
    // The nonce, the protocol and the inner port go back as they came.
    Ok([&header, &request[24..42], &port, &router.outer_ip.to_ipv6_mapped().octets()].concat())
}
