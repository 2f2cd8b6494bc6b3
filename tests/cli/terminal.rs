//! The real line editor, in a pseudo-terminal.

use rexpect::session::{Options, PtySession, spawn_with_options};

use crate::Desk;

/// Only a failing test waits this long.
const PATIENCE_MS: u64 = 60_000;

fn terminal(desk: &Desk, args: &str) -> PtySession {
    let mut command = desk.command(args);
    command.env("TERM", "xterm");
    spawn_with_options(command, Options::new().timeout_ms(Some(PATIENCE_MS)).strip_ansi_escape_codes(true))
        .unwrap()
}

/// Waits for `text` and then for the prompt, and presses `keys`.
fn after(session: &mut PtySession, text: &str, keys: &str) {
    session.exp_string(text).unwrap();
    session.exp_string("> ").unwrap();
    session.send(keys).unwrap();
    session.flush().unwrap();
}

#[test]
fn tab_completes_history_recalls_and_control_keys_behave() {
    let desk = Desk::new();
    let mut session = terminal(&desk, "play --seed 11");
    after(&mut session, "Which race do you lead?", "hum\t\r");
    after(&mut session, "Player 1 picks Humans.", "show fina\t\r");
    after(&mut session, "gold income +2", "\x1b[A\r");
    after(&mut session, "gold income +2", "half a line\x03");
    after(&mut session, "Ctrl-C again", "financier\rsupernova\r");
    after(&mut session, "Player 1 picks Supernova.", "\x04");
    session.exp_string("spacepaper resume").unwrap();
    session.exp_eof().unwrap();
    assert!(desk.read("home/history").contains("show financier"));
}

#[test]
fn ctrl_c_stops_a_long_command_but_not_the_game() {
    let desk = Desk::new();
    let mut session = terminal(&desk, "play pig --seed 1");
    after(&mut session, "What do you do?", "simulate --games 1000000000\r");
    // Until the line editor hands the terminal back, Ctrl-C would only be a key.
    session.exp_string("Playing").unwrap();
    session.send_control('c').unwrap();
    after(&mut session, "Games: ", "roll\r");
    after(&mut session, "Player 1 rolls", "quit\r");
    session.exp_eof().unwrap();
}
