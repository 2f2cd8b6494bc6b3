//! Plays a game for the sake of learning from it.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use spacepaper_core::{Bot, Finding, Random, Ruleset, Survey, Text, Turn};

use crate::players::learned::brain::Brain;
use crate::players::learned::sight::Sight;
use crate::players::styled::{RandomBot, Styled};
use crate::run::Simulation;

/// The stream that arranges practice games; no game uses it for anything else.
const ARRANGING: u64 = u64::MAX - 3;
/// A game in which one seat has so many decisions is given up.
const MOST_DECISIONS: usize = 10_000;
/// In a hundred games, those against the ruleset's bot, and those in which a seat makes its picks at random.
const SPARRING: usize = 25;
const ADVENTURES: usize = 15;
/// And those in which it has a fad for some new actions, without which it would seldom meet a reward that takes
/// several of them in a row.
const FADS: usize = 15;
const MOST_FADS: usize = 3;

pub struct Decision {
    pub sight: Sight,
    pub chosen: usize,
    pub chance: f32,
    pub round: i64,
}

/// One seat's part in a game.
pub struct Episode {
    pub decisions: Vec<Decision>,
    /// Its share of the win, and its final lead in score, if the game came to an end.
    pub result: Option<(f32, f32)>,
    pub score: f32,
}

struct Apprentice {
    brain: Arc<Brain>,
    /// Whether it makes the picks of the set-up at random, so as to meet those that it would not make.
    is_adventurous: bool,
    fads: Vec<String>,
    decisions: Mutex<Vec<Decision>>,
}

impl Bot for Apprentice {
    fn answer(&self, turn: &mut Turn) -> Result<usize, Finding> {
        let (mut decisions, round) =
            (self.decisions.lock().unwrap_or_else(PoisonError::into_inner), turn.round());
        if decisions.len() >= MOST_DECISIONS {
            return Err(Finding::new(Text::default()));
        } else if self.is_adventurous && round == 0 {
            return RandomBot.answer(turn);
        }
        let note = |sight: &Sight, chosen, chance| {
            decisions.push(Decision { sight: sight.clone(), chosen, chance, round })
        };
        self.brain.choose(turn, 1.0, &self.fads, note)
    }
}

/// Whom it plays against.
#[derive(Clone, Copy)]
pub enum Company {
    /// Itself and, now and then, the ruleset's bot.
    Itself,
    /// The run's other players.
    Others,
}

/// The ids of the actions that the ruleset's bot, if it has one, knows nothing of.
pub fn new_actions(rules: &Ruleset) -> Vec<String> {
    let paths = rules
        .bots()
        .next()
        .map_or_else(|| rules.options(), |bot| [rules.unrated_by(bot), rules.novelties()].concat());
    let ids: BTreeSet<_> = paths.iter().filter_map(|path| path.strip_prefix("actions.")).collect();
    ids.into_iter().map(str::to_owned).collect()
}

fn fads(actions: &[String], random: &mut Random) -> Vec<String> {
    let count = if !actions.is_empty() && random.below(100) < FADS { 1 + random.below(MOST_FADS) } else { 0 };
    (0..count).map(|_| actions[random.below(actions.len())].clone()).collect()
}

pub fn practise(
    run: &Simulation,
    company: Company,
    actions: &[String],
    brain: &Arc<Brain>,
    index: u64,
) -> Vec<Episode> {
    let (mut random, mut table) = (Random::new(run.seed, ARRANGING, index), run.undrafted(index));
    let is_sparring = random.below(100) < SPARRING;
    let partner = run.start.rules().bots().next().filter(|_| is_sparring);
    let mut apprentices = Vec::new();
    for seat in 0..run.seats.len() {
        let is_first = run.player_in(index, seat) == 0;
        let is_adventurous = random.below(100) < ADVENTURES;
        let fads = fads(actions, &mut random);
        let apprentice =
            Arc::new(Apprentice { brain: brain.clone(), is_adventurous, fads, decisions: Mutex::default() });
        let bot: Arc<dyn Bot> = match company {
            Company::Others if !is_first => continue,
            Company::Itself
                if let Some(style) = partner.filter(|_| seat != index as usize / 2 % run.seats.len()) =>
            {
                Arc::new(Styled(style.to_owned()))
            }
            _ => apprentice.clone(),
        };
        (table.bots[seat], table.planners[seat]) = (Some(bot), None);
        apprentices.push((seat, apprentice));
    }
    (table.audit, table.survey) = (false, Survey::Nothing);
    let played = run.dealt(index, table, |game, table| game.rush(table));
    let ending = played.ok().and_then(|mut game| Some((game.standings().ok()?, game.ending()?.clone())));
    let episode = |(seat, apprentice): (usize, Arc<Apprentice>)| {
        let decisions =
            std::mem::take(&mut *apprentice.decisions.lock().unwrap_or_else(PoisonError::into_inner));
        let Some((standings, ending)) = &ending else {
            return Episode { decisions, result: None, score: 0.0 };
        };
        let score = |seat: usize| standings[seat].score.unwrap_or(0.0) as f32;
        let best = (0..standings.len()).filter(|other| *other != seat).map(score).reduce(f32::max);
        let share = match &ending.winners[..] {
            [] if standings.len() > 1 => 1.0 / standings.len() as f32,
            winners => f32::from(winners.contains(&seat)) / ending.sides.max(1) as f32,
        };
        Episode { decisions, result: Some((share, score(seat) - best.unwrap_or(0.0))), score: score(seat) }
    };
    apprentices.into_iter().map(episode).filter(|episode| !episode.decisions.is_empty()).collect()
}
