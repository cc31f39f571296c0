//! The files that a server hands out.

use std::io::{Read, Write};
use std::net::TcpStream;

use flate2::read::GzDecoder;
use ttt_tests::Home;
use ttt_tests::rooms::Program;

/// The whole response to a request, which is sent as it is written. Its body is unpacked.
fn ask(link: &str, request: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(link.split('/').nth(2).unwrap()).unwrap();
    write!(stream, "{request} HTTP/1.1\r\nHost: ttt\r\nConnection: close\r\n{headers}\r\n")
        .unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    let body =
        response.split_off(response.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    let mut text = String::from_utf8(response).unwrap();
    match text.contains("content-encoding: gzip") {
        true => GzDecoder::new(&body[..]).read_to_string(&mut text).unwrap(),
        false => (&body[..]).read_to_string(&mut text).unwrap(),
    };
    text
}

#[test]
fn a_file_is_compressed_for_a_browser_that_takes_that() {
    let (home, script) = (home_with_site("web"), "the same line\n".repeat(1000));
    home.write("web/main.js", &script);
    let server = Program::start(&home, "ttt serve --web web");
    for (taken, is_compressed) in [
        ("gzip, deflate, br", true),
        ("br;q=1.0, gzip;q=0.5", true),
        ("gzip;q=0", false),
        ("br", false),
    ] {
        let response =
            ask(&server.link(), "GET /main.js", &format!("Accept-Encoding: {taken}\r\n"));
        assert!(response.ends_with(&script) && response.contains("vary: accept-encoding"));
        assert_eq!(!response.contains("content-length: 14000"), is_compressed, "{taken}");
    }
}

fn home_with_site(folder: &str) -> Home {
    let home = Home::new();
    home.write(&format!("{folder}/index.html"), "the page");
    home.write(&format!("{folder}/rooms.js"), "export const canJoin = false;");
    home
}

#[test]
fn only_the_sites_own_files_are_served() {
    let home = home_with_site("web");
    for name in ["secret.js", "web/.secret.js", "web/inner/secret.js", "web/secret.key"] {
        home.write(name, "a secret");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../secret.js", home.path().join("web/link.js")).unwrap();
    let server = Program::start(&home, "ttt serve --web web");
    let link = server.link();
    let page = ask(&link, "GET /?room=x", "");
    assert!(
        page.starts_with("HTTP/1.1 200")
            && page.contains("text/html")
            && page.ends_with("the page")
    );
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    for known in [tag, &tag[2..], &format!("\"other\", {tag}")] {
        let response = ask(&link, "GET /index.html", &format!("If-None-Match: {known}\r\n"));
        assert!(response.starts_with("HTTP/1.1 304"), "{known}");
    }
    assert!(ask(&link, "GET /", "If-None-Match: W/\"other\"\r\n").ends_with("the page"));
    assert!(ask(&link, "GET /rooms.js", "").ends_with("true;\n"));
    let outside = home.path().join("secret.js");
    for path in [
        "../secret.js",
        "%2e%2e/secret.js",
        "..\\secret.js",
        ".secret.js",
        "inner/secret.js",
        "inner/",
        "secret.key",
        "link.js",
        outside.to_str().unwrap(),
    ] {
        let response = ask(&link, &format!("GET /{path}"), "");
        assert!(response.starts_with("HTTP/1.1 40") && !response.contains("a secret"), "{path}");
    }
    assert!(ask(&link, "PUT /index.html", "").starts_with("HTTP/1.1 405"));
    assert!(ask(&link, "GET /socket", "").contains("A proxy must pass on the header Upgrade"));
}

#[test]
#[cfg(unix)]
fn the_site_is_found_where_the_package_puts_it() {
    let home = home_with_site("usr/share/ttt/web");
    let program = home.write("usr/bin/ttt", "");
    // Written by another process, so that no thread of this one has it open when it starts.
    assert_eq!(
        home.shell(&format!("rm usr/bin/ttt && cp {} usr/bin", ttt_tests::binary("ttt").display()))
            .status,
        Some(0)
    );
    let host = Program::spawn(
        std::process::Command::new(program).arg("host").env_clear().envs(home.environment()),
    );
    assert!(ask(&host.link(), "GET /", "").ends_with("the page"));
    assert!(ask(&host.link(), "GET /rooms.js", "").ends_with("canOpen = false;\n"));
}

#[test]
fn without_a_site_it_says_how_to_build_one_and_how_to_let_others_in() {
    let (server, link) = super::serve("");
    assert!(link.starts_with("http://127.0.0.1:"));
    server.wait_for("add --lan");
    server.wait_for("cargo xtask web");
    assert!(ask(&link, "GET /", "").contains("ttt join"));
}
