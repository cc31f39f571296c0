//! Requests as a script sends them, byte for byte, so that a test can also send broken ones.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

/// The header of a body that `multipart` has made.
pub const MULTIPART: &str = "Content-Type: multipart/form-data; boundary=BOUNDARY\r\n";

/// A server's answer.
#[derive(Debug)]
pub struct Reply {
    /// Such as 200.
    pub status: u16,
    /// Where it sends a browser on to, if it does.
    pub location: String,
    /// Its content.
    pub body: Vec<u8>,
}

impl Reply {
    /// The answer to a GET.
    pub fn get(address: &str) -> Self {
        Self::read(begin("GET", address, ""))
    }

    /// The answer to a POST. Each of the headers ends its line.
    pub fn post(address: &str, headers: &str, body: impl AsRef<[u8]>) -> Self {
        let headers = format!("{headers}Content-Length: {}\r\n", body.as_ref().len());
        let mut stream = begin("POST", address, &headers);
        // A server may answer before it has read everything.
        let _ = stream.write_all(body.as_ref());
        Self::read(stream)
    }

    /// The answer that comes on a connection.
    pub fn read(mut stream: TcpStream) -> Self {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            let mut byte = [0];
            stream.read_exact(&mut byte).unwrap();
            head.push(byte[0].into());
        }
        let header =
            |name| head.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
        let mut body = vec![0; header("content-length: ").parse().unwrap()];
        stream.read_exact(&mut body).unwrap();
        Self {
            status: head[9..12].parse().unwrap(),
            location: header("location: ").to_owned(),
            body,
        }
    }

    /// Its content as text.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }
}

/// Sends a request up to its body.
pub fn begin(method: &str, address: &str, headers: &str) -> TcpStream {
    let (host, path) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(900))).unwrap();
    stream
        .write_all(format!("{method} /{path} HTTP/1.1\r\nHost: {host}\r\n{headers}\r\n").as_bytes())
        .unwrap();
    stream
}

/// A body that has each file's name and content as the field `work`.
pub fn multipart(files: &[(&str, &[u8])]) -> Vec<u8> {
    let parts = files.iter().flat_map(|(name, content)| {
        let head = format!("--BOUNDARY\r\nContent-Disposition: form-data; name=\"work\"; filename=\"{name}\"\r\n\r\n");
        [head.as_bytes(), content, b"\r\n"].concat()
    });
    parts.chain(*b"--BOUNDARY--\r\n").collect()
}
