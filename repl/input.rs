//! Reads lines for a session: with rustyline on a terminal, plainly from anything else.

use std::cell::RefCell;
use std::io::{self, BufRead, Read, Write};
use std::rc::Rc;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper, Highlighter, Hinter, Validator};

use crate::console::{Console, Done, Failure};
use crate::session::{Session, Then};
use crate::{interrupt, say, store};

const PROMPT: &str = "> ";
const LONGEST_LINE: u64 = 4096;

pub fn play(mut session: Session, console: Console) -> Done {
    let is_editable = console.is_editable();
    if is_editable {
        interrupt::catch(session.has_people());
    }
    session.begin()?;
    let session = Rc::new(RefCell::new(session));
    let has_people = session.borrow().has_people();
    let played = match (has_people, is_editable) {
        (false, _) if interrupt::has_come() => Err(Failure::Stopped),
        (false, _) => Ok(()),
        (true, true) => edit_lines(&session, console),
        (true, false) => read_lines(&mut session.borrow_mut(), console),
    };
    let finished = session.borrow_mut().finish();
    played.and(finished)
}

fn read_lines(session: &mut Session, console: Console) -> Done {
    let mut input = io::stdin().lock();
    loop {
        if console.is_interactive() {
            write!(io::stdout(), "{PROMPT}").and_then(|()| io::stdout().flush()).map_err(Failure::Output)?;
        }
        let mut line = Vec::new();
        let length =
            input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(say::cannot_read)?;
        if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            return Err(say::line_too_long(LONGEST_LINE).into());
        }
        match std::str::from_utf8(&line) {
            // A table needs no terminal, and goes on until a signal ends it.
            _ if length == 0 && session.is_hosting() && !console.is_interactive() => loop {
                std::thread::park();
            },
            _ if length == 0 => return Ok(()),
            Ok(line) if session.handle(line.trim_start_matches('\u{feff}'))? == Then::Quit => return Ok(()),
            Ok(_) => {}
            Err(_) => console.aside(&say::line_not_utf8()),
        }
    }
}

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Completion(Rc<RefCell<Session>>);

impl Completer for Completion {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..cursor].rfind(' ').map_or(0, |space| space + 1);
        Ok((start, self.0.borrow().completions(&line[..start], &line[start..cursor])))
    }
}

fn edit_lines(session: &Rc<RefCell<Session>>, console: Console) -> Done {
    let config = Config::builder().completion_type(CompletionType::List).build();
    let mut editor = Editor::<Completion, FileHistory>::with_config(config).map_err(say::cannot_read)?;
    editor.set_helper(Some(Completion(session.clone())));
    // History is a convenience: the game goes on without it.
    let history = store::home().join("history");
    _ = editor.load_history(&history);
    let (mut warned, mut is_garbled) = (false, false);
    loop {
        let typed = match editor.readline(PROMPT) {
            // The editor has dropped the start of the line, and its end alone could be taken for a move.
            Ok(_) if std::mem::take(&mut is_garbled) => continue,
            Ok(typed) => typed,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                if !std::mem::replace(&mut is_garbled, true) {
                    console.aside(&say::key_not_utf8());
                }
                continue;
            }
            Err(ReadlineError::Interrupted) if !std::mem::replace(&mut warned, true) => {
                console.aside(&say::how_to_quit());
                continue;
            }
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(()),
            Err(error) => return Err(say::cannot_read(error).into()),
        };
        warned = false;
        // The next player could recall what was typed in private.
        if !session.borrow().is_private() {
            _ = editor.add_history_entry(&typed);
            _ = editor.append_history(&history);
        }
        // A paste can hold several lines.
        for line in typed.trim_end().split(['\n', '\r']) {
            interrupt::forget();
            if session.borrow_mut().handle(line)? == Then::Quit {
                return Ok(());
            }
        }
    }
}
