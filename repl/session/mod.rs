//! A game at the keyboard. A session takes lines and prints; where they come from is not its concern.

mod advice;
mod completion;
mod help;
mod history;
pub mod narration;
mod numbering;
mod pace;
mod privacy;
pub mod saved;
mod say;
mod verbs;
mod vocabulary;
mod waiting;
mod workbench;

use spacepaper_core::support::{Fit, printable};
use spacepaper_core::{Autoplay, Finding, Game, Lang, Question, Ruleset, Save, View};
use spacepaper_lab::{Seat, autoplay};

use self::history::History;
use self::numbering::Numbering;
use self::pace::Pace;
use self::privacy::Screen;
use self::vocabulary::Verb;
use crate::cli::{Cli, Dice, language};
use crate::console::{Console, Done, FAINT, Failure, NOTICE, PLAIN, STRONG};
use crate::store::{self, Slot};

/// Follows the seats in a save whose dice are rolled at the table.
const TABLE: &str = "table";
/// Lines of the log that a resumed game recalls.
const RECALLED: usize = 8;

/// Runs a command of the command line on the rules in play, and gives any game that it starts.
pub type Commands = fn(Cli, Option<&Ruleset>, Console) -> Done<Option<Session>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Continue,
    Quit,
}

pub struct Session {
    game: Game,
    seats: Vec<Seat>,
    /// The bots, which last as long as the game since one may be another program.
    bots: Autoplay,
    dice: Dice,
    console: Console,
    commands: Commands,
    slot: Slot,
    /// The files that `save FILE` has written.
    copies: Vec<Slot>,
    /// The person who was asked last, whose view is shown.
    reader: usize,
    /// How much of the log has been told, and the round of its last line.
    told: (usize, Option<i64>),
    screen: Screen,
    /// How much of the log each seat has been told in private.
    confided: Vec<usize>,
    paces: Vec<Pace>,
    /// Who gives hints, and plays for `auto`.
    adviser: Seat,
    history: History,
    numbering: Numbering,
    /// An action being chosen ahead of its phase.
    rehearsal: Option<Game>,
    /// Whether a faulty rule stops the game from going on.
    halted: bool,
    unsaved: bool,
}

impl Session {
    pub fn new(
        mut game: Game,
        seats: Vec<Seat>,
        dice: Dice,
        slot: Slot,
        console: Console,
        commands: Commands,
    ) -> Self {
        let logged = game.view(None, console.lang).log_end();
        let mut bots = autoplay(&seats);
        game.share_screen(&privacy::people(&seats));
        bots.dice = dice == Dice::Seed;
        let mut session = Session {
            reader: seats.iter().position(|seat| *seat == Seat::Person).unwrap_or(0),
            told: (logged.saturating_sub(RECALLED), None),
            screen: Screen::Shared,
            confided: privacy::last_told(&game, &seats),
            paces: seats.iter().map(|_| Pace::default()).collect(),
            bots,
            adviser: seats
                .iter()
                .find_map(Seat::learner)
                .cloned()
                .map_or_else(|| Seat::default_bot(game.rules()), Seat::Learned),
            history: History::of(&game, &seats),
            numbering: Numbering::default(),
            rehearsal: None,
            halted: false,
            unsaved: false,
            game,
            seats,
            dice,
            console,
            commands,
            slot,
            copies: Vec::new(),
        };
        session.recall_half_choice();
        session
    }

    pub fn has_people(&self) -> bool {
        self.seats.contains(&Seat::Person) || self.dice == Dice::Table
    }

    /// Introduces the game, and plays to the first question.
    pub fn begin(&mut self) -> Done {
        self.teach()?;
        let (console, rules) = (self.console, self.game.rules());
        console.line(STRONG, rules.title())?;
        for text in [rules.about(), rules.credits()].into_iter().filter(|text| !text.is_empty()) {
            console.line(FAINT, text)?;
        }
        rules.caveat().map_or(Ok(()), |caveat| console.line(NOTICE, caveat))?;
        let view = self.view();
        let seats = self.seats.iter().enumerate().map(|(index, seat)| match seat {
            Seat::Person => say::seat(view.player_name(index), say::a_person()),
            Seat::Styled(id) if console.lang != Lang::En => {
                say::seat(view.player_name(index), say::a_bot(rules.name(&format!("bots.{id}"))))
            }
            Seat::Random => say::seat(view.player_name(index), say::a_bot(say::random())),
            bot => say::seat(view.player_name(index), say::a_bot(bot)),
        });
        console.line(PLAIN, spacepaper_core::Text::join(seats, " · "))?;
        if self.has_people() {
            console.line(FAINT, say::welcome())?;
        }
        drop(view);
        self.proceed()
    }

    /// Takes one line. A mistake is explained and changes nothing; only failing to print is an error.
    pub fn handle(&mut self, line: &str) -> Done<Then> {
        match self.interpret(line.trim()) {
            Err(Failure::Output(error)) => Err(Failure::Output(error)),
            Err(Failure::Findings(findings)) if findings.iter().all(|finding| finding.at.is_none()) => {
                findings.iter().for_each(|finding| self.console.aside(&finding.message));
                Ok(Then::Continue)
            }
            Err(failure) => {
                self.console.report(&failure);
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
        self.game.question().filter(|question| question.is_menu() && self.rehearsal.is_none())?;
        let whole = self.loud_actions().into_iter().map(|action| format!("{action} {line}"));
        let mut accepted =
            whole.filter(|whole| line.parse::<i64>().is_err() && self.game.clone().enter(whole).is_ok());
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
            _ if self.game.ending().is_some() => Finding::new(say::game_is_over()),
            _ if self.halted => Finding::new(say::halted()),
            _ => refusal,
        }
    }

    fn answer(&mut self, line: &str) -> Done {
        if self.rehearsal.is_some() {
            return self.rehearse(line);
        }
        let start = self.input_start();
        self.game.enter(line).map_err(|refusal| self.with_its_reason(refusal, line))?;
        self.history.note_input(start);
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

    /// How many answers came before what the person is deciding now.
    fn input_start(&self) -> usize {
        self.game.action_start().unwrap_or(self.game.answers().len())
    }

    /// The game that typed answers go to.
    fn listener(&self) -> &Game {
        self.rehearsal.as_ref().unwrap_or(&self.game)
    }

    /// The game at the menu that the current question is, or came from.
    fn menu(&self) -> Option<Game> {
        match self.game.action_start() {
            Some(start) => self.game.rewound(start).ok(),
            None => self.game.question().is_some_and(Question::is_menu).then(|| self.game.clone()),
        }
    }

    fn view(&self) -> View<'_> {
        self.view_of(&self.game)
    }

    fn save_text(&self) -> String {
        let roller = (self.dice == Dice::Table).then(|| TABLE.to_owned());
        let seats: Vec<_> = self.seats.iter().map(Seat::saved).chain(roller).collect();
        Save::text_with(&self.game, &seats, &self.intents())
    }

    fn autosave(&mut self) {
        let written = self.slot.write(&self.save_text());
        self.unsaved = written.is_err();
        self.slot.path().filter(|_| !self.unsaved).inspect(|path| store::note_as_latest(path));
        if let Ok(Some(notice)) | Err(notice) = written {
            self.console.aside(&notice);
        }
    }

    /// Says how to go on later, and whether all is well.
    pub fn finish(&mut self) -> Done {
        self.screen = Screen::Shared;
        if self.console.json {
            self.console.document(&narration::summary(&self.game))?;
        } else if let Some(path) = self.slot.path().filter(|_| !self.unsaved && self.game.ending().is_none())
        {
            self.console.line(FAINT, say::resume_with())?;
            let lang = self.console.lang;
            let lang = language::of_the_rules().or((lang != language::locale()).then(|| lang.to_string()));
            let lang = lang.map(|lang| format!(" --lang {lang}")).unwrap_or_default();
            self.console.raw(&printable(&format!("  spacepaper resume {}{lang}", store::as_typed(path))))?;
        }
        if self.halted || self.unsaved { Err(Failure::Reported) } else { Ok(()) }
    }
}
