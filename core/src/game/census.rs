//! What one game tells of its rules: what was chosen, and how the players grew.

use engine::eval::{Machine, Outcome};
use engine::model::tables::{PLAYER, Rounding, Topic};
use engine::model::{Name, Tag, ThingId, Val};
use engine::play::Ask;
use engine::state::State;

use super::dialogue::truth_of;
use super::faults::{self, Candour};
use super::game::Game;
use super::question::id_of_topic;
use crate::compile::rules::Ruleset;
use crate::text::finding::Finding;

/// How much a game notes as it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Survey {
    /// Nothing.
    #[default]
    Nothing,
    /// What players were offered, and what they chose.
    Choices,
    /// That, and the ruleset's `curves` after each round.
    Curves,
}

/// What a game has noted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// For each of [`Ruleset::options`] that a player was offered, whether one ever chose it.
    pub chosen: Vec<Option<bool>>,
    /// For each round, each of the ruleset's `curves`, added up over the players and rounded down.
    pub curves: Vec<Vec<i64>>,
    /// Each time that one of those options came up, with the seat that chose it or that it befell.
    pub uses: Vec<(usize, Option<usize>)>,
    /// Each pick of the set-up: its seat, its question and its option.
    pub picks: Vec<(usize, Name, Name)>,
}

impl Ruleset {
    /// The path of each action, then of each entry, then of each moment.
    #[doc(hidden)]
    pub fn options(&self) -> Vec<String> {
        let entries = self
            .catalogues
            .iter()
            .flat_map(|(id, it)| it.entries.keys().map(move |entry| format!("{id}.{entry}")));
        let moments = self.moments.keys().map(|id| format!("moments.{id}"));
        self.actions.keys().map(|id| format!("actions.{id}")).chain(entries).chain(moments).collect()
    }

    /// The position of an action or an entry among those.
    #[inline]
    fn option_number(&self, option: Val) -> Option<usize> {
        match option.tag() {
            Tag::Action => Some(option.offset()),
            Tag::Entry => {
                Some(self.actions.len() + self.catalogues[option.sort()].entries_before + option.index())
            }
            _ => None,
        }
    }
}

impl Census {
    /// Notes that a player chose the option at `index`.
    #[inline(always)]
    pub(super) fn note(&mut self, rules: &Ruleset, state: &State, options: Val, index: usize) {
        for (at, option) in state.heap.cells(options).iter().enumerate() {
            let known = option.is(Tag::Action).then(|| self.chosen.get(option.offset()));
            let is_news = known.map_or(option.is(Tag::Entry) || option.is(Tag::Secret), |known| {
                known != Some(&Some(true)) && (at == index || known != Some(&Some(false)))
            });
            if is_news {
                self.note_option(rules, state.truth(*option), at == index);
            }
        }
    }

    #[inline(never)]
    fn note_option(&mut self, rules: &Ruleset, option: Val, is_chosen: bool) {
        let Some(own) = rules.option_number(option) else { return };
        if self.chosen.len() <= own {
            self.chosen.resize(own + 1, None);
        }
        self.chosen[own] = Some(is_chosen || self.chosen[own] == Some(true));
    }

    pub(super) fn note_use(&mut self, rules: &Ruleset, machine: &mut Machine, ask: &Ask, index: usize) {
        let mut option = ask.options.get(&mut machine.state.heap, index);
        if let (Topic::Roll { table: Some(table) }, Some(total)) = (ask.topic, option.as_int()) {
            let table = &rules.model.tables[table];
            option = table.results[(total - table.dice.span().start()) as usize];
        }
        self.uses.extend(rules.option_number(machine.state.truth(option)).map(|option| (option, ask.seat)));
        if let Some(seat) = ask.seat.filter(|_| machine.state.round() == 0) {
            let option = truth_of(machine, ask, index);
            self.picks.push((
                seat,
                id_of_topic(rules, ask.topic).into(),
                machine.state.id_of(machine.model, &option),
            ));
        }
    }

    pub(super) fn note_moment(
        &mut self,
        rules: &Ruleset,
        machine: &mut Machine,
        moment: usize,
        subject: Option<Val>,
    ) {
        let entries: usize = rules.catalogues.values().map(|catalogue| catalogue.entries.len()).sum();
        let subject = subject.map(|it| machine.state.truth(it)).filter(|it| it.is(Tag::Thing));
        let holders =
            subject.and_then(|it| machine.aside(|machine| Ok(machine.holders(it))).ok()).unwrap_or_default();
        let seat = holders.iter().find_map(|holder| machine.state.seat_of(holder.index()));
        self.uses.push((rules.actions.len() + entries + moment, seat));
    }

    pub(super) fn mark(&self) -> [usize; 2] {
        [self.uses.len(), self.picks.len()]
    }

    pub(super) fn forget_since(&mut self, [uses, picks]: [usize; 2]) {
        self.uses.truncate(uses);
        self.picks.truncate(picks);
    }
}

/// Each of the ruleset's `curves`, added up over the players and rounded down.
pub(super) fn curves(rules: &Ruleset, machine: &mut Machine) -> Outcome<Vec<i64>> {
    let total = |machine: &mut Machine, curve| {
        let total = machine.state.seats().try_fold(Val::ZERO, |total, player| {
            machine.shaped(curve, &[machine.state.thing(player)], |it, value| {
                it.numeric(value).and_then(|value| it.add(total, value))
            })
        })?;
        machine.rounded(total, Rounding::Down).and_then(|total| machine.integer(total))
    };
    rules.endgame.curves.values().map(|curve| total(machine, curve.id)).collect()
}

/// Where a player stands, with nothing hidden.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Their score, if the ruleset keeps one.
    pub score: Option<f64>,
    /// The id of what each of the ruleset's `groups` comes to.
    pub groups: Vec<String>,
}

impl Game {
    /// What has been noted, as far as [`super::bot::Autoplay::survey`] asked.
    #[doc(hidden)]
    pub fn census(&self) -> &Census {
        &self.census
    }

    /// The positions, among [`Ruleset::options`], of the entries in a player's own fields and lists.
    #[doc(hidden)]
    pub fn holdings(&self, seat: usize) -> Vec<usize> {
        let (state, player) = (&self.state, self.state.thing(self.player(seat)));
        let values =
            (0..self.rules.kinds[PLAYER].fields.len()).map(|slot| state.truth(state.field(player, slot)));
        let items =
            values.flat_map(|it| if it.is(Tag::List) { state.heap.cells(it).to_vec() } else { vec![it] });
        items.filter_map(|item| self.rules.option_number(state.truth(item))).collect()
    }

    /// Where each player stands. This is for those who measure a game, and not for its players.
    ///
    /// # Errors
    /// If the formula of a group or a line of the score is at fault.
    #[doc(hidden)]
    pub fn standings(&mut self) -> Result<Vec<Standing>, Finding> {
        let (rules, seats) = (&*self.rules, self.state.seats());
        let mut machine = Machine::new(&rules.model, &mut self.state);
        seats
            .map(|player| {
                faults::attempt(rules, &mut machine, Candour::Full, |machine| {
                    standing(rules, machine, player)
                })
            })
            .collect()
    }
}

fn standing(rules: &Ruleset, machine: &mut Machine, player: ThingId) -> Outcome<Standing> {
    let (player, mut standing) = (machine.state.thing(player), Standing { score: None, groups: Vec::new() });
    if !rules.endgame.score.is_empty() {
        standing.score = machine.score(player).and_then(|score| machine.export(score))?.as_float();
    }
    for group in rules.endgame.groups.values() {
        let member = machine.shaped(group.id, &[player], Machine::export)?;
        standing.groups.push(machine.state.id_of(machine.model, &member).to_string());
    }
    Ok(standing)
}
