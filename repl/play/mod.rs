//! A game among people and bots, whatever shows it to them. It prints nothing.

mod consent;
mod history;
mod pace;
pub mod saved;
pub mod say;
mod shared;
mod waiting;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use spacepaper_core::{Autoplay, Finding, Game, Lang, Links, Question, Save, Text};
use spacepaper_lab::{Seat, Simulation, autoplay};

pub use self::consent::{Motion, Proposal};
use self::history::History;
pub use self::pace::{PASS, Pace};
pub use self::shared::{Shared, Unsaved};
use crate::cli::Dice;
use crate::console::Done;
use crate::store::{self, Slot};
use crate::workers;

/// Follows the seats in a save whose dice are rolled at the table.
const TABLE: &str = "table";

/// Its clones keep the same file, and the same outside programs.
#[derive(Clone)]
pub struct Play {
    pub game: Game,
    pub seats: Vec<Seat>,
    /// The bots, which last as long as the game since one may be another program.
    pub bots: Autoplay,
    pub dice: Dice,
    /// Who gives hints, and plays for `auto`.
    pub adviser: Seat,
    pub paces: Vec<Pace>,
    pub history: History,
    pub links: Option<Links>,
    pub proposal: Option<Proposal>,
    /// Whether a faulty rule stops the game from going on.
    pub halted: bool,
    /// Whether a learned player has yet to learn the rules in play.
    is_untaught: bool,
    slot: Arc<Mutex<Slot>>,
}

impl Play {
    pub fn new(game: Game, seats: Vec<Seat>, dice: Dice, slot: Slot) -> Self {
        let learner = seats.iter().find_map(Seat::learner).cloned();
        let mut play = Play {
            paces: vec![Pace::default(); seats.len()],
            bots: autoplay(&seats),
            is_untaught: learner.is_some(),
            adviser: learner.map_or_else(|| Seat::default_bot(game.rules()), Seat::Learned),
            history: History::of(&game, &seats),
            links: None,
            proposal: None,
            halted: false,
            slot: Arc::new(slot.into()),
            game,
            seats,
            dice,
        };
        play.bots.dice = dice == Dice::Seed;
        play.game.share_screen(&play.people());
        play.recall_half_choice();
        play.recall_last_moves();
        play
    }

    pub fn people(&self) -> Vec<usize> {
        (0..self.seats.len()).filter(|seat| self.seats[*seat] == Seat::Person).collect()
    }

    /// The person whom the game is asking, if it is asking one.
    pub fn asked(&self) -> Option<usize> {
        self.game.question().and_then(Question::seat).filter(|seat| self.seats[*seat] == Seat::Person)
    }

    /// Gives a seat to another player.
    pub fn seat(&mut self, seat: usize, player: Seat) {
        self.is_untaught |= player.learner().is_some();
        self.seats[seat] = player;
        self.paces[seat] = Pace { moved_at: self.paces[seat].moved_at, ..Pace::default() };
        self.rehire(seat);
        self.game.share_screen(&self.people());
        self.proposal = None;
    }

    fn rehire(&mut self, seat: usize) {
        let mut table = autoplay(&self.seats[seat..=seat]);
        (self.bots.bots[seat], self.bots.planners[seat]) = (table.bots.remove(0), table.planners.remove(0));
    }

    pub fn consult(&mut self, adviser: Seat) {
        self.is_untaught |= adviser.learner().is_some();
        self.adviser = adviser;
    }

    /// Gets the learned players and adviser ready for the rules in play.
    pub fn teach(&mut self, lang: Lang) -> Done {
        if !self.is_untaught {
            return Ok(());
        }
        let (rules, players) = (self.game.rules(), self.seats.len());
        for seat in self.seats.iter_mut().chain([&mut self.adviser]) {
            let (Seat::Learned(player) | Seat::LearnedSearch(_, player)) = seat else { continue };
            let mut run = Simulation::new(
                Game::new(rules, players, 0)?,
                vec![Seat::Learned(player.untrained()); players],
                0,
                0,
            );
            workers::training(0, lang, |school, workers| school.prepare(&mut run, workers))?;
            run.seats[0].learner().into_iter().for_each(|trained| player.clone_from(trained));
        }
        (0..players).for_each(|seat| _ = self.seats[seat].learner().is_some().then(|| self.rehire(seat)));
        self.is_untaught = false;
        Ok(())
    }

    /// Goes on in a game under other rules, and says of each bot that those lack who takes its seat.
    pub fn change_rules(&mut self, game: Game) -> Vec<Text> {
        let (mut notices, actions) = (Vec::new(), game.view(None, Lang::En).actions());
        self.game = game;
        for index in 0..self.seats.len() {
            if let Seat::Styled(_) = self.seats[index] {
                self.seats[index] =
                    saved::seat_for(&self.seats[index].saved(), index, &self.game, &mut notices);
                self.rehire(index);
            }
        }
        let rules = self.game.rules();
        let adviser = Seat::parse(&self.adviser.saved(), rules).ok().filter(|it| *it != Seat::Random);
        self.adviser = adviser.unwrap_or_else(|| Seat::default_bot(rules));
        self.is_untaught = self.seats.iter().chain([&self.adviser]).any(|it| it.learner().is_some());
        for pace in &mut self.paces {
            pace.waiting.retain(|intent| actions.iter().any(|action| action.id == intent.words[0]));
            (pace.rehearsal, pace.sealed) = (None, Vec::new());
        }
        (self.history, self.proposal) = (History::default(), None);
        notices
    }

    /// The next game takes this one's file, so that one name serves for a whole campaign.
    pub fn again(&self) -> Result<Play, Finding> {
        let game = self.game.again()?;
        let slot = match self.path() {
            Some(path) => Slot::claim(&path)?,
            None => Slot::fresh(game.rules().sources().name()),
        };
        Ok(Play { links: self.links.clone(), ..Play::new(game, self.seats.clone(), self.dice, slot) })
    }

    pub fn slot(&self) -> MutexGuard<'_, Slot> {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.slot().path().map(PathBuf::from)
    }

    pub fn save_text(&self) -> String {
        let roller = (self.dice == Dice::Table).then(|| TABLE.to_owned());
        let seats: Vec<_> = self.seats.iter().map(Seat::saved).chain(roller).collect();
        Save::text_at_table(&self.game, &seats, &self.intents(), self.links.as_ref())
    }

    /// Writes its file, and says so if that or another has had to move.
    pub fn save(&self) -> Result<Option<Text>, Text> {
        let notice = self.slot().write(&self.save_text())?;
        self.path().inspect(|path| store::note_as_latest(path));
        Ok(notice)
    }
}

/// 128 bits from the operating system. A key owes nothing to the game's seed.
pub fn new_key() -> Result<String, Text> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(say::no_randomness)?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
