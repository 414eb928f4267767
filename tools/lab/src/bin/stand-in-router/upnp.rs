//! As much of UPnP's Internet Gateway Device as maps one UDP port.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener, TcpStream, UdpSocket};
use std::thread;

use anyhow::{Context, Result};

use crate::Router;

const SERVICE: &str = "urn:schemas-upnp-org:service:WANIPConnection:1";
/// Another machine in the house has it.
const TAKEN_PORT: u16 = 24625;
const NOT_AUTHORISED: u16 = 606;
const CONFLICT: u16 = 718;
const REMOVAL_ARGUMENTS: &str = "NewRemoteHost NewExternalPort NewProtocol";
const OTHER_ARGUMENTS: &str =
    "NewInternalPort NewInternalClient NewEnabled NewPortMappingDescription NewLeaseDuration";

pub fn serve(router: &Router) -> Result<()> {
    let listener = TcpListener::bind((router.inner_ip, 0))?;
    let searches = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 1900))?;
    searches.join_multicast_v4(&Ipv4Addr::new(239, 255, 255, 250), &router.inner_ip)?;
    let found =
        format!("HTTP/1.1 200 OK\r\nLOCATION: http://{}/device\r\n\r\n", listener.local_addr()?);
    thread::spawn(move || {
        while let Ok((_, client)) = searches.recv_from(&mut [0; 1500]) {
            searches.send_to(found.as_bytes(), client).ok();
        }
    });
    println!("ready");
    loop {
        let (mut stream, _) = listener.accept()?;
        let (first_line, body) = read_request(&stream)?;
        let (status, reply) = match first_line.split(' ').nth(1) {
            Some("/device") => (200, device()),
            Some("/service") => (200, service()),
            _ => control(router, &body)?,
        };
        let length = reply.len();
        write!(
            stream,
            "HTTP/1.1 {status} -\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{reply}"
        )?;
    }
}

fn read_request(stream: &TcpStream) -> Result<(String, String)> {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> =
        (&mut reader).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = head
        .iter()
        .find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let mut body = String::new();
    reader.take(length.unwrap_or(0)).read_to_string(&mut body)?;
    Ok((head.into_iter().next().unwrap_or_default(), body))
}

fn device() -> String {
    format!(
        "<root><device><serviceList><service><serviceType>{SERVICE}</serviceType>\
         <SCPDURL>/service</SCPDURL><controlURL>/control</controlURL></service></serviceList></device></root>"
    )
}

fn service() -> String {
    let action = |name: &str, arguments: &str| {
        let argument =
            |name| format!("<argument><name>{name}</name><direction>in</direction></argument>");
        let arguments: String = arguments.split(' ').map(argument).collect();
        format!("<action><name>{name}</name><argumentList>{arguments}</argumentList></action>")
    };
    let add = action("AddPortMapping", &format!("{REMOVAL_ARGUMENTS} {OTHER_ARGUMENTS}"));
    let delete = action("DeletePortMapping", REMOVAL_ARGUMENTS);
    format!("<scpd><actionList>{add}{delete}</actionList></scpd>")
}

fn control(router: &Router, request: &str) -> Result<(u16, String)> {
    let argument = |name: &str| {
        let (_, rest) =
            request.split_once(&format!("<{name}>")).context("an argument is missing")?;
        anyhow::Ok(rest.split('<').next().unwrap_or_default())
    };
    if request.contains("GetExternalIPAddress") {
        let ip = if router.hide_address { String::new() } else { router.outer_ip.to_string() };
        let address = format!("<NewExternalIPAddress>{ip}</NewExternalIPAddress>");
        return Ok(success("GetExternalIPAddress", &address));
    }
    let port = argument("NewExternalPort")?.parse()?;
    if port == TAKEN_PORT {
        return Ok(failure(CONFLICT));
    }
    if request.contains("DeletePortMapping") {
        router.unmap()?;
        return Ok(success("DeletePortMapping", ""));
    }
    let inside = SocketAddrV4::new(
        argument("NewInternalClient")?.parse()?,
        argument("NewInternalPort")?.parse()?,
    );
    Ok(if router.map(port, inside)? {
        success("AddPortMapping", "")
    } else {
        failure(NOT_AUTHORISED)
    })
}

fn success(action: &str, values: &str) -> (u16, String) {
    (200, envelope(&format!("<{action}Response>{values}</{action}Response>")))
}

fn failure(code: u16) -> (u16, String) {
    let error = format!("<errorCode>{code}</errorCode><errorDescription>No</errorDescription>");
    (500, envelope(&format!("<Fault><detail><UPnPError>{error}</UPnPError></detail></Fault>")))
}

fn envelope(body: &str) -> String {
    format!("<Envelope><Body>{body}</Body></Envelope>")
}
