//! Serving the site on loopback, to try it.

use std::net::Ipv4Addr;

use tiny_http::{Header, Response, Server};
use xtask::Result;

use crate::site::Files;

pub(crate) fn serve(files: &Files, port: u16) -> Result {
    let server = Server::http((Ipv4Addr::LOCALHOST, port));
    let server = server
        .map_err(|cause| format!("cannot listen on port {port} ({cause}): choose another"))?;
    println!("Link: http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() { "index.html" } else { path };
        let response = match (files.get(name), Header::from_bytes("Content-Type", media_type(name)))
        {
            (Some(content), Ok(header)) => Response::from_data(&content[..]).with_header(header),
            _ => Response::from_string("The site has no such file.").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
