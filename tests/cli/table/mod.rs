//! `serve`, as a script meets it. `tests/table` has what needs a browser.

mod guards;
mod hosting;
mod protocol;
mod secrecy;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};
use tungstenite::WebSocket;

use crate::desk::{Desk, Output, finish};

const TWO: &str = "--players me,me --names Ann,Bo --seed 1 --port 0 --save g.save";

struct Served {
    child: Option<Child>,
    seats: Vec<Link>,
    spectator: Link,
}

#[derive(Clone, Debug, PartialEq)]
struct Link(String);

impl Served {
    fn new(desk: &Desk, args: &str) -> Served {
        let (mut child, mut line) = (desk.spawn(&format!("serve {args} --json")), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let Ok(said) = serde_json::from_str::<Json>(&line) else { panic!("{}", finish(child).err) };
        let link = |it: &Json| Link(it["link"].as_str().unwrap_or_default().to_owned());
        let seats = said["seats"].as_array().unwrap().iter().map(link).collect();
        Served { child: Some(child), seats, spectator: link(&said["spectator"]) }
    }

    fn type_in(&mut self, line: &str) {
        writeln!(self.child.as_mut().unwrap().stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Types a line that the table is told of, and waits until it has been.
    fn announce(&mut self, line: &str, remark: &str) {
        self.type_in(line);
        until(|| self.spectator.get("/about?what=log").1.contains(remark).then_some(()));
    }

    fn quit(mut self) -> Output {
        self.type_in("quit");
        finish(self.child.take().unwrap())
    }
}

/// As by `kill -9`.
impl Drop for Served {
    fn drop(&mut self) {
        self.child.iter_mut().for_each(|child| drop((child.kill(), child.wait())));
    }
}

fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Some(found) => return found,
            None => assert!(start.elapsed() < Duration::from_secs(60), "it never came"),
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

fn read(mut response: ureq::http::Response<ureq::Body>) -> (u16, String) {
    (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
}

impl Link {
    fn address(&self) -> &str {
        self.0.split('/').nth(2).unwrap()
    }

    fn get(&self, path: &str) -> (u16, String) {
        read(agent().get(format!("{}{path}", self.0)).call().unwrap())
    }

    fn post(&self, verb: &str, body: &str) -> u16 {
        read(agent().post(format!("{}/{verb}", self.0)).send(body).unwrap()).0
    }

    fn state(&self) -> Json {
        serde_json::from_str(&self.get("/state").1).unwrap()
    }

    fn options(&self) -> Vec<String> {
        self.state()["options"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["id"].as_str().unwrap().to_owned())
            .collect()
    }

    /// With the ticket of the moment.
    fn order(&self, verb: &str, answer: &str) -> u16 {
        self.post(verb, &json!({"ticket": self.state()["ticket"], "answer": answer}).to_string())
    }

    /// Waits for each question in turn.
    fn answer(&self, answers: &str) {
        for answer in answers.split(' ') {
            until(|| self.options().pop());
            assert_eq!(self.order("answer", answer), 200, "{answer} among {:?}", self.options());
        }
    }

    fn watch(&self) -> WebSocket<TcpStream> {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        tungstenite::client(format!("{}/live", self.0.replace("http", "ws")), stream).unwrap().0
    }

    /// All that a page is first sent.
    fn page(&self) -> String {
        next_update(&mut self.watch())
    }
}

fn next_update(socket: &mut WebSocket<TcpStream>) -> String {
    let mut line = String::new();
    while !line.ends_with('\n') {
        line += socket.read().unwrap().to_text().unwrap();
    }
    line
}

/// Each turn adds to a pile, with no chance and no secret, until someone has 5.
const PILES: &str = "
name: Piles
players: 2
params: {goal: 5}
kinds: {player: {fields: {pile: integer, motto: integer}}}
phases:
  dawn: {each: player}
  turn: {each: player, turn: one_action}
actions:
  one: {phase: turn, do: player.pile += 1}
  two: {phase: turn, do: player.pile += 2}
  gamble: {phase: turn, do: player.pile += roll(\"d2\")}
  slip: {phase: turn, do: player.pile = 1 / (player.pile - player.pile)}
  vow: {phase: dawn, quiet: true, limit: {times: 1, per: round}, choose: {motto: 1..=3}, do: player.motto = motto}
victories: {tallest: {when: player.pile >= params.goal}}
";

fn piles(desk: &Desk, args: &str) -> Served {
    desk.write("piles.yaml", PILES);
    Served::new(desk, &format!("piles.yaml {args}"))
}

fn heights(link: &Link) -> [i64; 2] {
    ["p1", "p2"].map(|player| link.state()["state"][player]["pile"].as_i64().unwrap())
}
