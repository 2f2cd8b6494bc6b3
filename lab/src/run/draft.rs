//! Takes some picks of the set-up out of the bots' hands.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use spacepaper_core::support::suggest;
use spacepaper_core::{Autoplay, Bot, Finding, Game, Planner, Question, Random, Ruleset, Text, Turn};

use super::{MOST_DEALS, Simulation};
use crate::say;

/// Enough set-ups to meet a pick that only some of them have.
const REHEARSALS: usize = 50;
/// Picks that no deal allows in this share of the most deals would too often fail a game.
const RARITY: u64 = 10;

/// Which picks are dealt at random, and which are fixed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// Each pick's name, with an option for each player in turn, or none if it is dealt.
    picks: Vec<(String, Vec<String>)>,
}

/// A pick goes by its question's id, or by its parameter's: `race` for `pick_race.race`.
pub(super) fn name_of(question: &str) -> &str {
    question.rsplit('.').next().unwrap_or(question)
}

pub(super) fn is_called(question: &str, name: &str) -> bool {
    question == name || name_of(question) == name
}

impl Draft {
    /// `deal` has names, and `pick` has `NAME=OPTION,OPTION…`, where an empty option leaves that player free.
    ///
    /// # Errors
    /// If the rules ask no question of that name.
    pub fn new(rules: &Ruleset, deal: &[String], pick: &[String]) -> Result<Draft, Text> {
        let is_asked = |name: &str| rules.questions().any(|id| is_called(id, name));
        let pick_id = |name: &str| {
            if is_asked(name.trim()) { name.trim() } else { rules.id_of(name.trim()) }.to_owned()
        };
        let fixed = pick.iter().map(|pick| {
            let (name, options) = pick.split_once('=').ok_or_else(say::bad_pick)?;
            Ok((
                pick_id(name),
                options.split(',').map(|option| rules.id_of(option.trim()).to_owned()).collect(),
            ))
        });
        let dealt = deal.iter().map(|name| Ok((pick_id(name), Vec::new())));
        let picks: Vec<(String, Vec<String>)> = fixed.chain(dealt).collect::<Result<_, Text>>()?;
        match picks.iter().find(|(name, _)| !is_asked(name)) {
            Some((name, _)) => Err(suggest(say::no_such_pick(name), name, rules.questions().map(name_of))),
            None => Ok(Draft { picks }),
        }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.picks.iter().map(|(name, _)| name.as_str()).collect::<BTreeSet<_>>().into_iter()
    }

    pub(super) fn has_fixed_picks(&self) -> bool {
        self.picks.iter().any(|(_, fixed)| !fixed.is_empty())
    }

    /// Has the draft answer for the bot in `seat`, which is the `player`-th of those listed. It sets `refusals` if a
    /// fixed pick is not on offer.
    pub(super) fn impose(
        &self,
        table: &mut Autoplay,
        seat: usize,
        player: usize,
        refusals: &Arc<AtomicBool>,
    ) {
        if self.picks.is_empty() {
            return;
        }
        if let Some(bot) = &mut table.bots[seat] {
            *bot = Arc::new(Drafted {
                draft: self.clone(),
                player,
                refusals: refusals.clone(),
                inner: bot.clone(),
            });
        } else if let Some(planner) = &mut table.planners[seat] {
            *planner = Arc::new(Drafted {
                draft: self.clone(),
                player,
                refusals: refusals.clone(),
                inner: planner.clone(),
            });
        }
    }

    /// The position of the option that the draft imposes on `player`, given the one that they would like.
    fn settle(
        &self,
        player: usize,
        question: &str,
        options: &[String],
        random: &mut Random,
        wish: impl FnOnce() -> Result<usize, Finding>,
    ) -> Result<usize, Finding> {
        let picks = || self.picks.iter().filter(|(name, _)| is_called(question, name));
        if let Some(own) = picks().filter_map(|(_, fixed)| fixed.get(player)).find(|own| !own.is_empty()) {
            let refusal = || Finding::new(suggest(say::pick_not_offered(own, question), own, options));
            return options.iter().position(|option| option == own).ok_or_else(refusal);
        }
        let is_free = |index: &usize| !picks().any(|(_, fixed)| fixed.contains(&options[*index]));
        let wish = if picks().any(|(_, fixed)| fixed.is_empty()) { None } else { Some(wish()?) };
        let free: Vec<usize> = (0..options.len()).filter(is_free).collect();
        Ok(wish.filter(is_free).or_else(|| free.get(random.below(free.len().max(1))).copied()).unwrap_or(0))
    }

    /// Plays a set-up at random, and adds its questions to `asked`. A faulty rule only ends it early, since
    /// the run itself will report that.
    fn rehearse(&self, run: &Simulation, index: u64, asked: &mut Vec<String>) -> Result<(), Finding> {
        let (mut game, dice) = (run.start.reseeded(index), Autoplay::with([]));
        while game.run(&dice).is_ok() && game.round() == 0 {
            let Some((question, seat)) = game.question().and_then(|it| Some((it.id(), it.seat()?))) else {
                break;
            };
            let (options, mut random) = (game.options(), game.planners_random());
            let wish = random.below(options.len());
            let choice =
                self.settle(run.player_in(index, seat), question, &options, &mut random, || Ok(wish))?;
            asked.push(question.to_owned());
            if game.answer(&options[choice]).is_err() {
                break;
            }
        }
        Ok(())
    }
}

impl Simulation {
    /// Tries the draft on a few set-ups, before any game is played.
    ///
    /// # Errors
    /// If a pick is never asked there, has more options than there are players, or is always refused.
    pub fn check_draft(&self) -> Result<(), Text> {
        let (picks, players) = (&self.draft.picks, self.seats.len());
        if let Some((name, fixed)) = picks.iter().find(|(_, fixed)| fixed.len() > players) {
            return Err(say::too_many_picks(name, fixed.len(), players));
        }
        let (mut asked, mut refusals) = (Vec::new(), Vec::new());
        let mut unasked: Vec<&str> = picks.iter().map(|(name, _)| name.as_str()).collect();
        for index in 0..if picks.is_empty() { 0 } else { MOST_DEALS / RARITY } {
            let start = asked.len();
            let result = self.draft.rehearse(self, index, &mut asked);
            unasked.retain(|name| !asked[start..].iter().any(|question| is_called(question, name)));
            match result {
                Ok(()) if unasked.is_empty() => return Ok(()),
                Ok(()) if index as usize - refusals.len() >= REHEARSALS => break,
                Ok(()) => {}
                Err(refusal) => refusals.push((asked.len() - start, refusal.message)),
            }
        }
        // The earliest refusal had the most options to suggest.
        let is_always_refused = refusals.len() as u64 == MOST_DEALS / RARITY;
        if let Some((_, refusal)) =
            refusals.into_iter().min_by_key(|(at, _)| *at).filter(|_| is_always_refused)
        {
            return Err(refusal);
        }
        let known: BTreeSet<&str> = asked.iter().map(|question| name_of(question)).collect();
        unasked.first().map_or(Ok(()), |name| Err(suggest(say::not_in_setup(name), name, known)))
    }
}

struct Drafted<T> {
    draft: Draft,
    player: usize,
    refusals: Arc<AtomicBool>,
    inner: T,
}

impl<T> Drafted<T> {
    fn settle(
        &self,
        question: &str,
        options: &[String],
        random: &mut Random,
        wish: impl FnOnce() -> Result<usize, Finding>,
    ) -> Result<usize, Finding> {
        let mut was_free = false;
        let choice = self.draft.settle(self.player, question, options, random, || {
            was_free = true;
            wish()
        });
        self.refusals.fetch_or(choice.is_err() && !was_free, Ordering::Relaxed);
        choice
    }
}

impl Bot for Drafted<Arc<dyn Bot>> {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        if turn.round() > 0 {
            return self.inner.answer(turn);
        }
        let options: Vec<String> = (0..turn.options()).map(|index| turn.option(index).to_string()).collect();
        let (question, mut random) = (turn.question().id().to_owned(), turn.random.clone());
        self.settle(&question, &options, &mut random, || self.inner.answer(turn))
    }
}

impl Planner for Drafted<Arc<dyn Planner>> {
    fn plan(&self, game: &Game) -> Result<String, Finding> {
        if game.round() > 0 {
            return self.inner.plan(game);
        }
        let (mut options, question) = (game.options(), game.question().map_or("", Question::id));
        let wish =
            || self.inner.plan(game).map(|id| options.iter().position(|option| *option == id).unwrap_or(0));
        let index = self.settle(question, &options, &mut game.planners_random(), wish)?;
        Ok(options.swap_remove(index))
    }
}
