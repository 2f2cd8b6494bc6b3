//! Works out a stat: base, then set, add, multiply, rounding and bounds.

use smallvec::SmallVec;

use super::{Machine, Outcome};
use crate::model::code::Operator;
use crate::model::names::Kept;
use crate::model::tables::{Effect, Operation, PLACE, PLAYER, Stat, Type};
use crate::model::{FunctionId, THE_GAME, Tag, Val};
use crate::state::cache::{Node, key_of};

const STAT_COST: usize = 20;

pub type Holders = SmallVec<[Val; 4]>;
type Scope = SmallVec<[Val; 8]>;
/// The effects that are held, in order, each with its level.
type Levels = SmallVec<[(usize, i64); 8]>;

#[derive(Clone, Copy)]
pub struct Applied {
    /// Its position among the stat's.
    pub effect: usize,
    pub level: i64,
    pub amount: Val,
}

/// A stat that another one's base read.
pub struct Reading {
    pub stat: usize,
    /// The thing, then the arguments.
    pub args: Vec<Val>,
    pub value: Val,
}

pub struct Breakdown {
    pub readings: Vec<Reading>,
    pub base: Val,
    pub effects: Vec<Applied>,
    pub value: Val,
}

impl Machine<'_> {
    /// `args` are the thing, then as many as the stat takes.
    pub fn stat(&mut self, index: usize, args: &[Val]) -> Outcome<Val> {
        let (types, fitted) = (&self.model.stats[index].args, &mut SmallVec::new());
        let fits = |(arg, of): (&Val, &Type)| of.plainly_holds(*arg);
        let is_plain = args.len() == types.len() + 1 && args[1..].iter().zip(types).all(fits);
        let args = if is_plain {
            args
        } else {
            *fitted = self.stat_arguments(index, args)?;
            fitted
        };
        let (source, key) = (self.model.functions.len() + index, key_of(&mut self.state.heap, args));
        self.memoised(source, &key, self.supposed, |it| it.work_stat_out(index, args, None))
    }

    fn stat_arguments(&mut self, index: usize, args: &[Val]) -> Outcome<SmallVec<[Val; 4]>> {
        let (stat, mut fitted) = (&self.model.stats[index], SmallVec::new());
        self.count_arguments(stat.id, stat.args.len(), args.len() - 1)?;
        fitted.push(args[0]);
        for (arg, of) in args[1..].iter().zip(&stat.args) {
            fitted.push(self.fit(*arg, of)?);
        }
        Ok(fitted)
    }

    pub(super) fn work_stat_out(
        &mut self,
        index: usize,
        args: &[Val],
        notes: Option<&mut Breakdown>,
    ) -> Outcome<Val> {
        let (stat, mut holders, mut scope) = (&self.model.stats[index], Holders::new(), Scope::new());
        self.prepare(args, &mut holders, &mut scope);
        let (holders, scope) = (&holders[..], &mut scope[..]);
        self.spend(STAT_COST + stat.effects.len() + holders.len() * holders.len() / 2)?;
        let base = self.amount(stat, stat.base, scope)?;
        let (mut levels, mut applied) = (Levels::new(), SmallVec::<[Applied; 8]>::new());
        self.find_levels(stat, holders, &mut levels);
        for (effect, level) in &levels {
            if let Some(amount) = self.amount_of(stat, &stat.effects[*effect], *level, scope)? {
                self.apply(stat, Applied { effect: *effect, level: *level, amount }, &mut applied);
            }
        }
        if self.observer.is_some() {
            applied.iter().for_each(|it| self.witness(stat.effects[it.effect].entry, true));
        }
        if let Some(notes) = notes {
            (notes.base, notes.effects) = (base, applied.to_vec());
        }
        self.total(stat, base, &applied, scope)
    }

    /// The scope is the thing, its player, the arguments, and room for an entry and its level. Both lists are
    /// filled where they lie, since a move would cost as much as a simple stat.
    #[inline(always)]
    fn prepare(&mut self, args: &[Val], holders: &mut Holders, scope: &mut Scope) {
        self.find_holders(args[0], holders);
        let (thing, player, [no, one]) = (args[0], player_among(holders), [Val::NONE, Val::ONE]);
        match args[1..] {
            [] => *scope = Scope::from_buf_and_len([thing, player, no, one, no, no, no, no], 4),
            [arg] => *scope = Scope::from_buf_and_len([thing, player, arg, no, one, no, no, no], 5),
            _ => *scope = long_scope(&[&[thing, player], &args[1..], &[no, one]]),
        }
    }

    #[inline(always)]
    fn amount(&mut self, stat: &Stat, formula: FunctionId, scope: &[Val]) -> Outcome<Val> {
        self.expecting(formula, scope, |it, value| {
            if stat.is_flag { it.flag_or_number(value) } else { it.numeric(value) }
        })
    }

    #[inline(always)]
    fn find_levels(&mut self, stat: &Stat, holders: &[Val], levels: &mut Levels) {
        stat.standing.iter().for_each(|effect| levels.push((*effect, 1)));
        for source in &stat.sources {
            for holder in holders.iter().filter(|holder| holder.sort() == source.kind) {
                let held = self.read(holder.offset() + source.slot);
                for (entry, effect) in source.effects.iter().filter(|_| held != Val::NONE) {
                    let copies = if held.is(Tag::Entry) {
                        i64::from(held == *entry)
                    } else {
                        self.copies(held, *entry)
                    };
                    if copies > 0 {
                        add_level(levels, *effect, copies);
                    }
                }
            }
        }
    }

    #[inline]
    fn amount_of(
        &mut self,
        stat: &Stat,
        effect: &Effect,
        level: i64,
        scope: &mut [Val],
    ) -> Outcome<Option<Val>> {
        if let [.., entry, its_level] = scope {
            (*entry, *its_level) = (effect.entry, self.state.heap.integer(level));
        }
        if !self.holds_or(true, effect.when, scope)? {
            return Ok(None);
        }
        let formula = effect.amounts[(level as usize).min(effect.amounts.len()) - 1];
        self.amount(stat, formula, scope).map(Some)
    }

    #[inline]
    fn apply(&self, stat: &Stat, next: Applied, applied: &mut SmallVec<[Applied; 8]>) {
        let sort =
            |applied: &Applied| (stat.effects[applied.effect].group, stat.effects[applied.effect].operation);
        let rival = sort(&next).0.and_then(|_| applied.iter_mut().find(|other| sort(other) == sort(&next)));
        match rival {
            Some(rival) if self.order(rival.amount, next.amount).is_lt() => *rival = next,
            Some(_) => {}
            None => applied.push(next),
        }
    }

    #[inline]
    fn total(&mut self, stat: &Stat, base: Val, applied: &[Applied], scope: &[Val]) -> Outcome<Val> {
        let total = applied.iter().try_fold(base, |total, it| match stat.effects[it.effect].operation {
            Operation::Set => Ok(it.amount),
            Operation::Add => self.add(total, it.amount),
            Operation::Multiply => self.operate(Operator::Multiply, total, it.amount),
            Operation::Min => self.operate(Operator::Max, total, it.amount),
            Operation::Max => self.operate(Operator::Min, total, it.amount),
        });
        let mut total = self.blaming(stat.base, total)?;
        if let Some(way) = stat.rounding {
            total = self.rounded(total, way)?;
        }
        for (bound, operator) in [(stat.min, Operator::Max), (stat.max, Operator::Min)] {
            let Some(bound) = bound else { continue };
            let bound = self.expecting(bound, scope, Self::numeric)?;
            total = self.operate(operator, total, bound)?;
        }
        Ok(if stat.is_flag { Val::flag(self.order(total, Val::ZERO).is_gt()) } else { total })
    }

    /// The thing, its owners that have not been removed, and the game: whoever's entries bear on it.
    pub fn holders(&mut self, thing: Val) -> Holders {
        let mut holders = Holders::new();
        self.find_holders(thing, &mut holders);
        holders
    }

    #[inline(always)]
    fn find_holders(&mut self, thing: Val, holders: &mut Holders) {
        let game = self.state.thing(THE_GAME);
        let owner = self.model.kinds[thing.sort()].owner.map(|slot| self.read(thing.offset() + slot));
        let is_free = self.model.kinds[PLAYER].owner.is_none();
        match owner.unwrap_or(Val::NONE) {
            Val::NONE if thing != game => *holders = Holders::from_buf_and_len([thing, game, game, game], 2),
            owner if owner.is_thing_of(PLAYER) && is_free && thing != game => {
                *holders = Holders::from_buf_and_len([thing, owner, game, game], 3);
            }
            _ => self.follow_owners(thing, holders),
        }
    }

    #[inline(never)]
    fn follow_owners(&mut self, thing: Val, holders: &mut Holders) {
        let (mut next, game) = (thing, self.state.thing(THE_GAME));
        while next.is(Tag::Thing) && next != game && holders.iter().all(|holder| *holder != next) {
            holders.push(next);
            let owner = self.model.kinds[next.sort()].owner.map(|slot| self.read(next.offset() + slot));
            next = owner.map_or(Val::NONE, |owner| self.open(owner));
        }
        if holders.iter().skip(1).any(|owner| owner.sort() > PLACE) {
            let exists =
                |it: &mut Self, owner: Val| it.read(owner.offset() + it.model.kinds[owner.sort()].exists());
            holders.retain(|holder| *holder == thing || exists(self, *holder) == Val::TRUE);
        }
        holders.push(game);
    }

    /// How many of an entry a `held` field's value holds.
    #[inline]
    fn copies(&mut self, held: Val, entry: Val) -> i64 {
        match held.tag() {
            Tag::By => match self.open(self.cell(held, entry.index())) {
                Val::TRUE => 1,
                count => self.state.heap.whole(count).unwrap_or(0).max(0),
            },
            Tag::List => {
                self.fuel -= held.index() as i64;
                (0..held.index()).filter(|at| self.open(self.cell(held, *at)) == entry).count() as i64
            }
            _ => i64::from(self.open(held) == entry),
        }
    }

    /// Whether a thing itself holds any of these entries.
    pub(crate) fn holds_any(&mut self, holder: Val, entries: &[Val]) -> bool {
        self.model.kinds[holder.sort()].held.iter().any(|(slot, catalogue)| {
            let mut own = entries.iter().filter(|entry| entry.sort() == *catalogue);
            own.any(|entry| self.copies(self.state.field(holder, *slot), *entry) > 0)
        })
    }

    /// Works a stat out afresh, keeping each contribution.
    pub fn breakdown(&mut self, index: usize, args: &[Val]) -> Outcome<Breakdown> {
        let args = self.stat_arguments(index, args)?;
        let mut notes =
            Breakdown { readings: Vec::new(), base: Val::ZERO, effects: Vec::new(), value: Val::ZERO };
        notes.value = self.reading(|machine| machine.work_stat_out(index, &args, Some(&mut notes)))?;
        let mut scope = Scope::new();
        self.prepare(&args, &mut Holders::new(), &mut scope);
        // With no function's result recalled, the stats that it reads count as the base's own.
        let credits = std::mem::replace(&mut self.state.credits, vec![i32::MIN / 2; self.model.sources]);
        self.is_keeping = true;
        let base = self.evaluate(self.model.stats[index].base, &scope);
        (self.state.credits, self.is_keeping) = (credits, false);
        base?;
        notes.readings =
            std::mem::take(&mut self.reads).into_iter().filter_map(|it| self.reading_at(it)).collect();
        Ok(notes)
    }

    fn reading_at(&mut self, node: Node) -> Option<Reading> {
        let (model, state) = (self.model, &mut *self.state);
        let (stat, args) = if let Some((source, key)) = state.cache.origin(node)? {
            let stat = source.checked_sub(model.functions.len()).filter(|stat| *stat < model.stats.len())?;
            let args = key.get(..=model.stats[stat].args.len());
            (stat, args.map_or_else(|| [&key[..3], state.heap.cells(key[3])].concat(), Vec::from))
        } else {
            let thing =
                *state.things[..state.things.partition_point(|it| it.offset() <= node as usize)].last()?;
            let kind = &model.kinds[thing.sort()];
            let how = kind.kept.get((node as usize - thing.offset()).checked_sub(kind.first_kept)?)?;
            let Kept::Stat(stat) = *how else { return None };
            (stat, vec![thing])
        };
        Some(Reading { stat, args, value: state.cache.value(&mut state.slots, node) })
    }
}

#[inline(never)]
fn long_scope(parts: &[&[Val]]) -> Scope {
    parts.iter().copied().flatten().copied().collect()
}

fn add_level(levels: &mut Levels, effect: usize, copies: i64) {
    match levels.binary_search_by_key(&effect, |held| held.0) {
        Ok(at) => levels[at].1 = levels[at].1.saturating_add(copies),
        Err(at) if at == levels.len() => levels.push((effect, copies)),
        Err(at) => levels.insert(at, (effect, copies)),
    }
}

/// The player among `holders`, if there is one.
#[inline]
pub fn player_among(holders: &[Val]) -> Val {
    holders.iter().copied().find(|holder| holder.is_thing_of(PLAYER)).unwrap_or(Val::NONE)
}
