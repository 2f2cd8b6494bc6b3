//! The real line editor, in a pseudo-terminal.

use rexpect::session::{Options, PtySession, spawn_with_options};

use crate::Desk;
use crate::secrets::{AMBUSH, ambush};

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

#[test]
fn a_secret_waits_for_enter_and_stays_out_of_the_history_and_the_scrollback() {
    let desk = ambush("crushing", "assault");
    let mut command = desk.command(&format!("{AMBUSH} me,me"));
    command.env("TERM", "xterm");
    let mut session = spawn_with_options(command, Options::new().timeout_ms(Some(PATIENCE_MS))).unwrap();
    after(&mut session, "Pass the keyboard to Player 2", "turtle\r");
    after(&mut session, "press Enter first", "\r");
    session.exp_string("\x1b[?1049h").unwrap();
    after(&mut session, "Barricade", "barricade\r");
    after(&mut session, "In which slot?", "s4b 2\r");
    session.exp_string("\x1b[?1049l").unwrap();
    after(&mut session, "[S4b 2f", "quit\r");
    session.exp_eof().unwrap();
    let history = desk.read("home/history");
    assert!(history.contains("quit") && !history.contains("s4b"), "{history}");
}

#[test]
fn completion_is_the_same_whatever_a_rivals_secrets_are() {
    let [one, other] = [("crushing", "assault"), ("military", "normal")].map(|(card, tactic)| {
        let desk = ambush(card, tactic);
        let mut session = terminal(&desk, &format!("{AMBUSH} bot,me"));
        after(&mut session, "Which tactic", "\t\tshow c\t\t\x15show m\t\t\x15quit\r");
        session.exp_string("spacepaper resume").unwrap()
    });
    assert!(one.contains("barricade") && one.contains("crushing"), "{one}");
    assert_eq!(one, other);
}

#[test]
fn a_key_that_is_not_utf8_loses_only_its_line() {
    let desk = Desk::new();
    let mut session = terminal(&desk, "play pig --players me,me --save g.save");
    after(&mut session, "What do you do?", "ab");
    std::io::Write::write_all(&mut session.process().get_file_handle().unwrap(), b"\xeat").unwrap();
    session.flush().unwrap();
    after(&mut session, "press Enter", "r\r");
    after(&mut session, "\n", "hold\r");
    after(&mut session, "Player 2", "quit\r");
    session.exp_eof().unwrap();
    assert!(desk.read("g.save").contains("answers:\n- p1 action hold\ncheckpoint"));
}
