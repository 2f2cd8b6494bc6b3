//! Who may call the table, and how much.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::{Link, Served, TWO, next_update, piles, until};
use crate::desk::Desk;

/// The head of the reply to a request with these headers.
fn head(link: &Link, path: &str, headers: &str) -> String {
    let (mut stream, mut reply) = (TcpStream::connect(link.address()).unwrap(), String::new());
    let key = link.0.rsplit('/').next().unwrap();
    write!(stream, "GET /{key}{path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
    _ = stream.read_to_string(&mut reply);
    reply.split("\r\n\r\n").next().unwrap().to_lowercase()
}

#[test]
fn it_answers_only_to_its_links_and_its_own_names() {
    let desk = Desk::new();
    let table = piles(&desk, TWO);
    let (ann, own) = (&table.seats[0], table.seats[0].address());
    assert!(own.starts_with("127.0.0.1:") && ann.0.rsplit('/').next().unwrap().len() == 32);
    let status = |headers: &str| head(ann, "/state", headers)[9..12].to_owned();
    for headers in [format!("Host: {own}\r\nOrigin: http://{own}"), "Host: localhost:9000".into()] {
        assert_eq!(status(&headers), "200", "{headers}");
    }
    let origins = ["null", "http://127.0.0.1:1", "http://example.test"]
        .map(|it| format!("Host: {own}\r\nOrigin: {it}"));
    let hosts = ["example.test", "localhost.example.test", "example.test@localhost", ""]
        .map(|it| format!("Host: {it}"));
    origins.iter().chain(&hosts).for_each(|headers| assert_eq!(status(headers), "403", "{headers}"));
    for wrong in [
        ann.0[..ann.0.len() - 1].to_owned(),
        format!("{}0", ann.0),
        format!("http://{own}/assets/..%2Fg.save"),
    ] {
        assert_eq!([Link(wrong.clone()).get("").0, Link(wrong).get("/state").0], [404; 2]);
    }
    for path in ["", "/state", "/nothing/here"] {
        let head = head(ann, path, "Host: localhost");
        assert!(
            head.contains("policy: default-src 'none'") && head.contains("referrer-policy: no-referrer"),
            "{head}"
        );
        assert!(!head.contains("unsafe") && !head.contains("access-control"), "{head}");
    }
}

#[test]
fn a_proxys_name_is_taken_only_where_the_host_gave_it() {
    let (desk, stranger) = (Desk::new(), Desk::new());
    let public = piles(&desk, &format!("{TWO} --url https://games.example.test/t/")).seats[0].clone();
    assert!(public.0.starts_with("https://games.example.test/t/"));
    stranger.write("g.save", desk.read("g.save"));
    let local = Served::new(&stranger, "g.save").seats[0].clone();
    assert!(local.0.starts_with("http://127.0.0.1:"));
    let mut table = Served::new(&desk, "g.save");
    assert_eq!(table.seats[0], public);
    assert!(
        head(&local, "/state", "Host: games.example.test\r\nOrigin: https://games.example.test")
            .contains(" 200 ")
    );
    assert!(
        head(&local, "/state", "Host: games.example.test\r\nOrigin: https://other.example.test")
            .contains(" 403 ")
    );
    table.type_in("link");
    assert!(table.quit().err.contains('█'), "a link that a phone can follow has a QR code");
}

#[test]
fn no_client_can_take_all_the_room() {
    let desk = Desk::new();
    let table = piles(&desk, TWO);
    let (ann, mut watching) = (&table.seats[0], table.seats[1].watch());
    next_update(&mut watching);
    assert_eq!(ann.post("note", &format!(r#"{{"ticket": "", "answer": "{}"}}"#, "x".repeat(9000))), 413);
    assert!(!head(ann, "", &format!("Host: localhost\r\nPadding: {}", "x".repeat(40_000))).contains(" 200 "));
    let stall = |_| {
        let mut stream = TcpStream::connect(ann.address()).unwrap();
        write!(stream, "GET /").unwrap();
        stream
    };
    let mut stalled: Vec<_> = (0..600).map(stall).collect();
    ann.answer("two");
    until(|| next_update(&mut watching).contains("Ann: two").then_some(()));
    assert!(!matches!(stalled[0].read(&mut [0]), Ok(1)), "the oldest has given way");
}
