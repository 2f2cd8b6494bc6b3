//! A bot that is another program. `docs/bots.md` gives the protocol.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde_json::{Value as Json, json};
use spacepaper_core::{Finding, Game, Lang, Planner, Question, Text};

use crate::say;

const PROTOCOL: u32 = 1;
const LONGEST_REPLY: u64 = 65_536;
const QUOTED: usize = 80;
const SIGNAL_LAG: Duration = Duration::from_millis(50);

/// One program for one game. It starts at its first question, and is stopped when this is dropped.
pub struct Outside {
    command: String,
    patience: Duration,
    process: Mutex<Option<Process>>,
}

struct Process {
    child: Child,
    requests: Sender<String>,
    replies: Receiver<String>,
    /// How much of the log it has been sent.
    told: usize,
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = (self.child.kill(), self.child.wait());
    }
}

impl Process {
    fn start(command: &str) -> io::Result<Process> {
        let words = split_words(command).unwrap_or_default();
        let (program, args) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut child =
            Command::new(program).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let ((requests, to_send), (received, replies)) = (channel::<String>(), channel());
        // On a thread of its own, since a program that does not read would block the write for ever.
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            to_send.iter().try_for_each(|request| {
                let mut line = Vec::new();
                // One that has already left may still have answered.
                _ = writeln!(input, "{request}");
                output
                    .by_ref()
                    .take(LONGEST_REPLY)
                    .read_until(b'\n', &mut line)
                    .ok()
                    .filter(|length| *length > 0)?;
                received.send(String::from_utf8_lossy(&line).into_owned()).ok()
            })
        });
        Ok(Process { child, requests, replies, told: 0 })
    }

    /// Ctrl-C reaches a bot and the run together, and the run must know of it before it judges the bot.
    fn await_own_signal(&mut self) {
        let has_own_status =
            self.child.try_wait().is_ok_and(|status| status.is_some_and(|it| it.code().is_some()));
        if !has_own_status {
            std::thread::sleep(SIGNAL_LAG);
        }
    }
}

impl Outside {
    /// `command` is split as a shell would, but no shell runs it.
    pub fn new(command: &str, patience: Duration) -> Self {
        Outside { command: command.to_owned(), patience, process: Mutex::new(None) }
    }

    fn ask(&self, process: &mut Option<Process>, game: &Game) -> Result<String, Text> {
        let process = match process {
            Some(process) => process,
            None => process.insert(Process::start(&self.command).map_err(say::cannot_start)?),
        };
        let seat = game.question().and_then(Question::seat);
        _ = process.requests.send(briefing(game, seat, Some(game), process.told).to_string());
        process.told = game.view(seat, Lang::En).log_end();
        let line = process.replies.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => say::too_slow(self.patience.as_secs_f64()),
            RecvTimeoutError::Disconnected => {
                process.await_own_signal();
                say::has_died()
            }
        })?;
        let quoted: String = line.trim().chars().take(QUOTED).collect();
        let answer = match serde_json::from_str::<Json>(&line).unwrap_or_default().get("answer") {
            Some(Json::String(id)) => id.clone(),
            Some(Json::Number(number)) => number.to_string(),
            _ => return Err(say::not_an_answer(quoted)),
        };
        if game.options().contains(&answer) { Ok(answer) } else { Err(say::not_an_option(quoted)) }
    }
}

impl Planner for Outside {
    fn plan(&self, game: &Game) -> Result<String, Finding> {
        let mut process = self.process.lock().unwrap_or_else(PoisonError::into_inner);
        self.ask(&mut process, game).map_err(|cause| {
            *process = None;
            Finding::new(say::outside_bot(&self.command, cause))
        })
    }
}

/// What a program in `seat` is told, with the log from a bookmark on. `asking` is the game, or the fork of it, whose
/// question it has to answer.
#[doc(hidden)]
pub fn briefing(game: &Game, seat: Option<usize>, asking: Option<&Game>, told: usize) -> Json {
    let view = game.view(seat, Lang::En);
    let log = view.log_since(told).into_iter().filter(|line| !line.aside);
    let (ask, choices) = asking
        .and_then(|it| it.view(seat, Lang::En).prompt())
        .map(|prompt| (prompt.ask, prompt.choices))
        .unwrap_or_default();
    json!({
        "protocol": PROTOCOL,
        "seat": seat.map(|seat| seat + 1),
        "round": game.round(),
        "question": asking.and_then(Game::question).map(Question::id),
        "ask": ask,
        "options": choices.iter().map(|it| json!({"id": it.id, "name": it.name, "hint": it.hint})).collect::<Json>(),
        "log": log.map(|line| line.text).collect::<Json>(),
        "state": view.state(),
    })
}

/// Splits a command line as a shell would; `None` if a quote is left open. Where paths have backslashes,
/// those escape nothing.
pub fn split_words(line: &str) -> Option<Vec<String>> {
    shlex::split(&if std::path::MAIN_SEPARATOR == '\\' { line.replace('\\', "/") } else { line.to_owned() })
}
