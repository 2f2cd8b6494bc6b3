//! A game at the keyboard. A session takes lines and prints; where they come from is not its concern.

mod advice;
mod completion;
mod help;
mod history;
pub mod hosting;
pub mod invitations;
pub mod narration;
mod numbering;
mod pace;
mod privacy;
mod say;
mod verbs;
mod vocabulary;
mod waiting;
mod workbench;

use spacepaper_core::support::{Fit, printable};
use spacepaper_core::{Finding, Game, Ruleset, Text, View};
use spacepaper_lab::Seat;

use self::hosting::Hosting;
use self::numbering::Numbering;
use self::privacy::Screen;
use self::vocabulary::Verb;
use crate::cli::{Cli, Dice, language};
use crate::console::{Console, Done, FAINT, Failure, NOTICE, PLAIN, STRONG};
use crate::play::{self, Play};
use crate::store::{self, Slot};

/// Lines of the log that a resumed game recalls.
const RECALLED: usize = 8;

/// Runs a command of the command line on the rules in play, and gives any game that it starts.
pub type Commands = fn(Cli, Option<&Ruleset>, Console) -> Done<Option<Play>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Continue,
    Quit,
}

pub struct Session {
    play: Play,
    console: Console,
    commands: Commands,
    /// The files that `save FILE` has written.
    copies: Vec<Slot>,
    /// The person who was asked last, whose view is shown.
    reader: usize,
    /// How much of the log has been told, and the round of its last line.
    told: (usize, Option<i64>),
    screen: Screen,
    /// How much of the log each seat has been told in private.
    confided: Vec<usize>,
    numbering: Numbering,
    /// Set if the players are elsewhere, and this is their host's terminal.
    hosting: Option<Hosting>,
    unsaved: bool,
}

impl Session {
    pub fn new(play: Play, console: Console, commands: Commands) -> Self {
        let rehearsing = play.paces.iter().position(|pace| pace.rehearsal.is_some());
        Session {
            reader: rehearsing.or(play.asked()).or(play.people().first().copied()).unwrap_or(0),
            told: (play.log_end().saturating_sub(RECALLED), None),
            screen: Screen::Shared,
            // Each is sure to have been told all that came before their last choice.
            confided: play.paces.iter().map(|pace| pace.moved_at).collect(),
            numbering: Numbering::default(),
            hosting: None,
            unsaved: false,
            copies: Vec::new(),
            play,
            console,
            commands,
        }
    }

    pub fn has_people(&self) -> bool {
        self.play.seats.contains(&Seat::Person) || self.play.dice == Dice::Table || self.is_hosting()
    }

    /// Introduces the game, and plays to the first question.
    pub fn begin(&mut self) -> Done {
        if self.is_hosting() {
            return self.open_table();
        }
        self.play.teach(self.console.lang)?;
        let (console, rules) = (self.console, self.play.game.rules());
        console.line(STRONG, rules.title())?;
        for text in [rules.about(), rules.credits()].into_iter().filter(|text| !text.is_empty()) {
            console.line(FAINT, text)?;
        }
        rules.caveat().map_or(Ok(()), |caveat| console.line(NOTICE, caveat))?;
        let seat = |(index, seat): (usize, &Seat)| {
            let who = if *seat == Seat::Person { say::a_person() } else { play::say::bot(seat, rules) };
            say::seat(play::say::name_of(&self.play.game, index), who)
        };
        console.line(PLAIN, Text::join(self.play.seats.iter().enumerate().map(seat), " · "))?;
        if self.has_people() {
            console.line(FAINT, say::welcome())?;
        }
        self.proceed()
    }

    /// Takes one line. A mistake is explained and changes nothing; only failing to print is an error.
    pub fn handle(&mut self, line: &str) -> Done<Then> {
        let line = line.trim();
        match if self.is_hosting() { self.interpret_as_host(line) } else { self.interpret(line) } {
            Err(Failure::Output(error)) => Err(Failure::Output(error)),
            Err(failure) => {
                self.console.explain(&failure);
                Ok(Then::Continue)
            }
            then => then,
        }
    }

    /// A whole word beats the start of one; then the game's words beat the REPL's.
    fn interpret(&mut self, line: &str) -> Done<Then> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if self.is_passing() {
            return match Verb::named(word, self.console.lang).1 {
                _ if line.is_empty() => self.take_keyboard().map(|()| Then::Continue),
                Some(Verb::Hint | Verb::Back) | None => Err(say::press_enter_first().into()),
                Some(verb) => self.obey(verb, rest.trim()),
            };
        }
        if line.is_empty() || line.starts_with('#') {
            return if line.is_empty() && self.console.is_interactive() { self.present() } else { Ok(()) }
                .map(|()| Then::Continue);
        }
        if self.is_kept_from_host() {
            let verb = Verb::named(word, self.console.lang).1.ok_or_else(|| self.kept_from_host(word))?;
            return self.obey(verb, rest.trim());
        }
        let line = &self.renumbered(line)?;
        let (as_answer, (as_action, action), (as_verb, verb)) =
            (self.listener().fit(line), self.action_named(word), Verb::named(word, self.console.lang));
        match (verb, action) {
            _ if as_answer > Fit::None && as_answer >= as_action.max(as_verb) => self.answer(line)?,
            // A command that would leave the game gives way to any reading of the line as a move.
            (Some(Verb::Command(_)), _) if self.listener().clone().enter(line).is_ok() => {
                self.answer(line)?
            }
            (_, Some(action)) if as_action >= as_verb => self.ask_ahead(&action, rest)?,
            (Some(verb), _) => return self.obey(verb, rest.trim()),
            (None, _) => {
                self.answer(&self.with_its_action(line).ok_or_else(|| self.not_understood(line, word))?)?
            }
        }
        Ok(Then::Continue)
    }

    /// A line may leave out its action, if only one of those that caused the prompt would take it.
    fn with_its_action(&self, line: &str) -> Option<String> {
        self.play.game.question().filter(|question| question.is_menu() && !self.is_rehearsing())?;
        let whole = self.play.loud_actions().into_iter().map(|action| format!("{action} {line}"));
        let mut accepted =
            whole.filter(|whole| line.parse::<i64>().is_err() && self.play.game.clone().enter(whole).is_ok());
        accepted.next().filter(|_| accepted.next().is_none())
    }

    fn not_understood(&self, line: &str, word: &str) -> Finding {
        let refusal = self
            .listener()
            .clone()
            .enter(line)
            .err()
            .unwrap_or_else(|| Finding::new(say::not_understood(word)));
        match spacepaper_core::support::nearest(word, self.first_words()) {
            Some(near) if word.parse::<i64>().is_err() => {
                Finding::new(spacepaper_core::support::suggest(say::not_understood(word), word, [near]))
            }
            _ if self.play.game.ending().is_some() => Finding::new(say::game_is_over()),
            _ if self.play.halted => Finding::new(say::halted()),
            _ => refusal,
        }
    }

    fn answer(&mut self, line: &str) -> Done {
        if self.is_rehearsing() {
            return self.rehearse(line);
        }
        let mut game = self.play.game.clone();
        game.enter(line).map_err(|refusal| self.with_its_reason(refusal, line))?;
        self.play.decide(Some(self.reader), game);
        self.tell_table(say::host_answered(self.name_of(self.reader)));
        self.proceed()
    }

    /// Adds the rule that stands in the way of a line which spells out an action.
    fn with_its_reason(&self, refusal: Finding, line: &str) -> Finding {
        let words: Vec<&str> = line.split_whitespace().collect();
        let is_action = refusal.at.is_none() && words.len() > 1 && self.action_named(words[0]).1.is_some();
        // A reason that quotes a word of the line only says again that it is no option.
        let quotes = |reason: &str, word: &str| {
            reason.contains(&format!("“{word}”")) || reason.contains(&format!("« {word} »"))
        };
        let adds_something = |row: &Vec<String>| !words.iter().any(|word| quotes(&row[0], word));
        let page = is_action.then(|| self.view().why_not(&words).ok()).flatten();
        match page.and_then(|page| page.rows.into_iter().next()).filter(adds_something) {
            Some(row) => Finding::new(say::refused_since(refusal.message, &row[0])),
            None => refusal,
        }
    }

    /// The game that typed answers go to. What a player at a table is choosing ahead is not for the host.
    fn listener(&self) -> &Game {
        if self.is_hosting() { &self.play.game } else { self.play.listener(self.reader) }
    }

    fn is_rehearsing(&self) -> bool {
        !self.is_hosting() && self.play.paces[self.reader].rehearsal.is_some()
    }

    fn view(&self) -> View<'_> {
        self.view_of(&self.play.game)
    }

    fn name_of(&self, seat: usize) -> Text {
        play::say::name_of(&self.play.game, seat)
    }

    /// A table saves what its host changes.
    fn autosave(&mut self) {
        if let Some(hosting) = &mut self.hosting {
            return hosting.has_changed = true;
        }
        let written = self.play.save();
        self.unsaved = written.is_err();
        if let Ok(Some(notice)) | Err(notice) = written {
            self.console.aside(&notice);
        }
    }

    /// Says how to go on later, and whether all is well.
    pub fn finish(&mut self) -> Done {
        self.screen = Screen::Shared;
        self.catch_up();
        if self.console.json && !self.is_hosting() {
            self.console.document(&narration::summary(&self.play.game))?;
        } else if let Some(path) =
            self.play.path().filter(|_| !self.unsaved && self.play.game.ending().is_none())
        {
            self.console.line(FAINT, say::resume_with())?;
            let lang = self.console.lang;
            let lang = language::of_the_rules().or((lang != language::locale()).then(|| lang.to_string()));
            let lang = lang.map(|lang| format!(" --lang {lang}")).unwrap_or_default();
            let command = if self.is_hosting() { "serve" } else { "resume" };
            self.console
                .raw(&printable(&format!("  spacepaper {command} {}{lang}", store::as_typed(&path))))?;
        }
        if self.play.halted || self.unsaved { Err(Failure::Reported) } else { Ok(()) }
    }
}
