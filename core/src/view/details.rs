//! What a thing holds and where it stands, for a face that draws it.

use engine::model::{EntryId, ThingId, Value};

use super::View;
use super::pages::is_worth_showing;
use crate::compile::rules::id_at;
use crate::compile::rules::kinds::{Member, PLACE, PLAYER};
use crate::compile::rules::types::Type;
use crate::text::Word;

/// A field or a stat of a thing, or the things that refer to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detail {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its value in words. For a bag, that is its size.
    pub value: String,
    /// Whether that is nothing, none, no or zero.
    pub is_blank: bool,
    /// Whether [`View::why`] explains it. If it takes an entry, `held` has each with its value.
    pub is_stat: bool,
    /// Whether it is a field that holds a number.
    pub is_figure: bool,
    /// Whether it is a list.
    pub is_list: bool,
    /// Whether it is a bag.
    pub is_bag: bool,
    /// The entries or things in it.
    pub held: Vec<Held>,
}

/// An entry or a thing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Held {
    /// `CATALOGUE.ENTRY`, or a thing's id; `None` if it lies face down.
    pub path: Option<String>,
    /// Its name.
    pub name: String,
    /// What is held of it, in a value by entry.
    pub amount: String,
}

impl View<'_> {
    /// The name of the thing with this id, and all that it has with a name.
    pub fn details(&self, id: &str) -> Option<(String, Vec<Detail>)> {
        let mut things = (0..self.rules().kinds.len()).flat_map(|kind| self.game.state.every(kind));
        let thing = things.find(|thing| self.id_of(&Value::Thing(thing.index())) == id)?.index();
        Some((self.word(&Value::Thing(thing)), self.details_of(thing, true)))
    }

    /// The fields of the player in `seat` or, with none, of the game.
    pub fn holdings(&self, seat: Option<usize>) -> Vec<Detail> {
        let seat = seat.filter(|seat| *seat < self.game.players());
        self.details_of(seat.map_or(engine::model::THE_GAME, |seat| self.game.player(seat)), false)
    }

    pub(super) fn details_of(&self, thing: ThingId, is_whole: bool) -> Vec<Detail> {
        let (rules, kind) = (self.rules(), &self.rules().kinds[self.game.state.thing(thing).sort()]);
        let detail = |(id, member): (&engine::model::Name, &Member)| {
            let (name, of) = match member {
                Member::Field(slot) => (&kind.fields[*slot].name, Some(&kind.fields[*slot].of)),
                Member::Stat(stat) if is_whole => (&rules.stats[*stat].name, None),
                Member::Referrers { kind, .. } if is_whole => (&rules.kinds[*kind].name, None),
                _ => return None,
            };
            // A stat may make no sense for this thing, such as the income of a planet with no owner.
            let value = match member {
                _ if name.is_empty() => None,
                Member::Stat(stat) if !rules.stats[*stat].args.is_empty() => self.by_entry(*stat, thing),
                _ => self.work(|probe| probe.get(&Value::Thing(thing), id)).ok(),
            }?;
            let (value, name) = (self.probe.open(&value), name.word(self.lang));
            Some(Detail {
                id: id.to_string(),
                name,
                value: self.word(&value),
                is_blank: !is_worth_showing(&value),
                is_stat: matches!(member, Member::Stat(_)),
                is_figure: matches!(of, Some(Type::Integer | Type::Fraction)),
                is_list: matches!(of, Some(Type::List(_))),
                is_bag: matches!(of, Some(Type::Bag(_))),
                held: self.held_in(&value, of),
            })
        };
        kind.members.iter().filter_map(detail).collect()
    }

    /// What a stat that takes one entry comes to for each.
    fn by_entry(&self, stat: usize, thing: ThingId) -> Option<Value> {
        let [Type::Entry(catalogue)] = self.rules().stats[stat].args.values().collect::<Vec<_>>()[..] else {
            return None;
        };
        let value = |index| {
            let scope = [Value::Thing(thing), Value::Entry(EntryId { catalogue: *catalogue, index })];
            self.work(|probe| probe.breakdown(stat, &scope)).map(|it| it.value).unwrap_or_default()
        };
        let entries = 0..self.rules().catalogues[*catalogue].entries.len();
        Some(Value::Keyed(*catalogue, Vec::from_iter(entries.map(value)).into()))
    }

    fn held_in(&self, value: &Value, of: Option<&Type>) -> Vec<Held> {
        let held = |value: &Value, amount| Held { path: self.path_of(value), name: self.word(value), amount };
        match (self.probe.open(value), of) {
            (Value::List(items), of) => {
                let of = if let Some(Type::List(item)) = of { Some(&**item) } else { None };
                items.iter().flat_map(|item| self.held_in(item, of)).collect()
            }
            (Value::Keyed(catalogue, values), _) => {
                let values = values.iter().map(|value| self.probe.open(value)).enumerate();
                let each = |(index, value): (usize, Value)| {
                    let amount = if value == Value::Flag(true) { String::new() } else { self.word(&value) };
                    held(&Value::Entry(EntryId { catalogue, index }), amount)
                };
                values.filter(|(_, value)| is_worth_showing(value)).map(each).collect()
            }
            (one @ (Value::Entry(_) | Value::Thing(_)), _) | (one @ Value::Hidden, Some(Type::Entry(_))) => {
                vec![held(&one, String::new())]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn path_of(&self, value: &Value) -> Option<String> {
        match self.probe.open(value) {
            Value::Entry(entry) => {
                Some(format!("{}.{}", id_at(&self.rules().catalogues, entry.catalogue), self.id_of(value)))
            }
            Value::Thing(_) => Some(self.id_of(value)),
            _ => None,
        }
    }

    /// The fields that say where a thing stands, each with its kind: those that places list their things by or, in
    /// rules with no such list, each kind's first that holds a place.
    pub(super) fn position_fields(&self) -> Vec<(usize, usize)> {
        let kinds = &self.rules().kinds;
        let listed = kinds[PLACE].members.values().filter_map(|member| match member {
            Member::Referrers { kind, slot } if kinds[*kind].fields[*slot].of == Type::Thing(PLACE) => {
                Some((*kind, *slot))
            }
            _ => None,
        });
        let first = |kind: usize| {
            Some((kind, kinds[kind].fields.values().position(|it| it.of == Type::Thing(PLACE))?))
        };
        let mut fields: Vec<_> = listed.collect();
        if fields.is_empty() {
            fields.extend((PLAYER..kinds.len()).filter(|kind| *kind != PLACE).filter_map(first));
        }
        fields.dedup_by_key(|(kind, _)| *kind);
        fields
    }

    pub(super) fn field(&self, thing: ThingId, slot: usize) -> Value {
        let id = id_at(&self.rules().kinds[self.game.state.thing(thing).sort()].fields, slot);
        self.probe.open(&self.work(|probe| probe.get(&Value::Thing(thing), id)).unwrap_or_default())
    }

    /// The id of the place that a value is, or stands at.
    pub(super) fn place_of(&self, value: &Value) -> Option<String> {
        let Value::Thing(thing) = self.probe.open(value) else { return None };
        let own = self.game.state.thing(thing).sort();
        let slot = || self.position_fields().into_iter().find(|(kind, _)| *kind == own).map(|(_, slot)| slot);
        self.path_of(&if own == PLACE { Value::Thing(thing) } else { self.field(thing, slot()?) })
    }
}
