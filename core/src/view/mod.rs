//! One player's view of a game, in one language. Everything that is shown goes through it.

mod costs;
pub mod details;
mod effects;
mod explain;
mod formulas;
pub mod help;
pub mod log;
pub mod map;
mod obstacles;
pub mod pages;
mod parts;
pub mod prompt;
mod reasons;
pub mod say;
mod score;
pub mod sheets;
mod state;
pub mod typed;
mod words;

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::compile::rules::Ruleset;
use crate::compile::rules::formula::Formula;
use crate::compile::rules::phases::ROUND;
use crate::compile::typed::{may_act, read as read_typed};
use crate::game::game::Game;
use crate::game::probe::{Probe, Probed, is_veiled};
use crate::game::record::Answer;
use crate::read::node::Span;
use crate::text::finding::Finding;
use crate::text::{Lang, printable};
use engine::model::Value;
use engine::state::Audience;

/// What one player can see. It gives out no seed and no secret of another player's.
///
/// A text whose blank cannot be filled shows the fault in its place, so that play can go on;
/// [`View::faults`] lists those.
pub struct View<'a> {
    game: &'a Game,
    probe: Probe<'a>,
    seat: Option<usize>,
    /// Who is looking. A secret shows only if all of them know it.
    audience: Audience,
    lang: Lang,
    /// Whether a card's marks are kept, for those who can set them.
    is_for_paper: bool,
    faults: RefCell<Vec<Finding>>,
    /// The share of a step's budget that each formula has used.
    costs: RefCell<FxHashMap<Span, f64>>,
}

impl Game {
    /// The game as the player in `seat` sees it or, with no seat, as an onlooker does.
    pub fn view(&self, seat: Option<usize>, lang: Lang) -> View<'_> {
        let seat = seat.filter(|seat| *seat < self.players());
        let audience = seat.map_or(Audience::EVERYONE, |seat| Audience::of([seat]));
        View {
            game: self,
            probe: self.probe(Some(audience)),
            seat,
            audience,
            lang,
            is_for_paper: false,
            faults: RefCell::default(),
            costs: RefCell::default(),
        }
    }
}

impl<'a> View<'a> {
    /// The same view on a screen that the players in `seats` can see too, so without what they do not know.
    #[must_use]
    pub fn watched_by(mut self, seats: impl IntoIterator<Item = usize>) -> Self {
        self.audience.0 |= Audience::of(seats.into_iter().filter(|seat| *seat < self.game.players())).0;
        self.probe.look_as(Some(self.audience));
        self
    }

    /// The same view with only what anyone may know, be they no player at all.
    #[must_use]
    pub fn in_public(mut self) -> Self {
        self.audience = Audience::EVERYONE;
        self.probe.look_as(Some(self.audience));
        self
    }

    /// The id of what each secret holds, among those that the viewer knows, oldest first.
    #[doc(hidden)]
    pub fn known_secrets(&self) -> Vec<String> {
        let state = &self.game.state;
        let answered = state.handles().iter().filter(|secret| state.is_answered(**secret));
        let opened = answered.map(|secret| self.probe.open(&Value::Secret(secret.serial())));
        opened.filter(|value| *value != Value::Hidden).map(|value| self.id_of(&value)).collect()
    }

    /// Whether it lacks any secret that its own player knows, because others are watching.
    #[doc(hidden)]
    pub fn holds_back(&self) -> bool {
        let (state, own) = (&self.game.state, Audience::of(self.seat));
        let mut audiences = state.handles().iter().map(|secret| state.known_to(*secret));
        audiences.any(|audience| audience.includes(own) && !audience.includes(self.audience))
    }

    /// Whether code could change the game, so that it is an edit and no mere expression.
    #[doc(hidden)]
    pub fn is_edit(&self, code: &str) -> bool {
        read_typed(self.rules(), code, &["player"]).is_ok_and(|body| may_act(self.rules(), &body))
    }

    fn rules(&self) -> &Ruleset {
        &self.game.rules
    }

    fn player(&self) -> Value {
        self.seat.map_or(Value::None, |seat| Value::Thing(self.game.player(seat)))
    }

    /// Gives `work` a budget of its own, since a view may be kept for a long time.
    fn work<T>(&self, work: impl FnOnce(&Probe) -> Probed<T>) -> Result<T, Finding> {
        self.probe.renew_budget();
        work(&self.probe)
    }

    /// The same where a fault is only noted.
    fn noting<T>(&self, work: impl FnOnce(&Probe) -> Probed<T>) -> Option<T> {
        self.work(work)
            .map_err(|fault| self.faults.borrow_mut().extend(Some(fault).filter(|it| !is_veiled(it))))
            .ok()
    }

    /// Works out a formula that recurs on every row, card or place. All its uses share one budget, or a
    /// loop in it would run to the limit thousands of times.
    fn metered<T>(
        &self,
        formula: &Formula,
        args: &[Value],
        shape: impl FnOnce(&Probe<'a>, &Value) -> Probed<T>,
    ) -> Probed<T> {
        if self.costs.borrow().get(&formula.at).is_some_and(|cost| *cost > 1.0) {
            return Err(self.probe.blame(Finding::new(say::too_costly()), formula.at));
        }
        let before = self.probe.share_spent();
        let result = self.probe.expecting(formula, args, shape);
        *self.costs.borrow_mut().entry(formula.at).or_default() += self.probe.share_spent() - before;
        result
    }

    /// The faults met while wording texts.
    pub fn faults(&self) -> Vec<Finding> {
        self.faults.borrow().clone()
    }

    /// The name of the player in `seat`.
    pub fn player_name(&self, seat: usize) -> String {
        self.player_name_in(self.lang, seat)
    }

    fn player_name_in(&self, lang: Lang, seat: usize) -> String {
        self.game.name_in(seat).map_or_else(|| say::player(seat + 1).get(lang).to_owned(), str::to_owned)
    }

    /// The round and the phase.
    pub fn moment(&self) -> String {
        let (flow, round) = (&self.game.state.progress.flow, self.game.round());
        let root = flow.first().map_or(ROUND, |frame| frame.phase);
        let mut words = self.rules().phases[root].name.get(self.lang).to_owned();
        if root == ROUND {
            words += &format!(" {round}");
        }
        if self.game.answers.iter().any(Answer::is_by_hand) {
            words += &format!(" ({})", say::edited().get(self.lang));
        }
        flow.get(1).map_or(words.clone(), |frame| {
            format!("{words} · {}", self.rules().phases[frame.phase].name.get(self.lang))
        })
    }

    /// The ruleset's status line.
    pub fn status(&self) -> String {
        self.seat.map(|seat| self.status_of(seat)).unwrap_or_default()
    }

    /// Whether the rules have a status line, which may still be empty for now.
    pub fn has_status(&self) -> bool {
        self.rules().views.status.is_some()
    }

    /// Any player's status line, as far as the viewer knows it.
    pub fn status_of(&self, seat: usize) -> String {
        let status = self.rules().views.status.as_ref().filter(|_| seat < self.game.players());
        status.map(|status| self.fill(status, &[Value::Thing(self.game.player(seat))])).unwrap_or_default()
    }

    /// The name of the victory that ended the game, once one has.
    pub fn victory(&self) -> Option<String> {
        Some(
            self.rules()
                .name(&format!("victories.{}", self.game.ending()?.victory))
                .get(self.lang)
                .to_owned(),
        )
    }

    /// Works out a Rhai expression, in which `player` is the viewer and things go by their ids.
    ///
    /// # Errors
    /// If the expression is at fault, or tries to change something.
    pub fn eval(&self, expression: &str) -> Result<String, Finding> {
        Ok(self.word(&self.value_of(expression)?))
    }

    fn value_of(&self, expression: &str) -> Result<Value, Finding> {
        self.work(|probe| probe.eval(expression, &[("player", self.player())]))
    }

    fn shown<T>(&self, result: Result<T, Finding>, word: impl FnOnce(T) -> String) -> String {
        printable(&result.map(word).unwrap_or_else(|fault| {
            let text = format!("[{}]", fault.summary().get(self.lang));
            self.faults.borrow_mut().push(fault);
            text
        }))
    }
}
