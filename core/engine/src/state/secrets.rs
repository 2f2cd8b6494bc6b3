//! Secrets. Each lies in slots of its own, and fields, lists and the log hold only a handle to it.

use std::hash::{Hash, Hasher};

use super::{Audience, State};
use crate::model::tables::Type;
use crate::model::{Model, Tag, Val, Value};

pub(crate) mod slot {
    /// It may be an earlier secret, which must then be known too.
    pub const VALUE: usize = 0;
    pub const AUDIENCE: usize = 1;
    /// The bag that it came from, where those who have not seen it still count it.
    pub const BAG: usize = 2;
    /// The bag that it went into.
    pub const INTO: usize = 3;
    /// What else it could have been, as far as a stranger can tell.
    pub const AMONG: usize = 4;
    /// The secrets that it was worked out from; `()` if it was drawn or chosen.
    pub const SOURCES: usize = 5;
    /// How many answers there had been when the rules last made use of it; `()` if they never have.
    pub const READ: usize = 6;
    /// Whether it could be `()`. A card could not, so testing for one gives nothing away.
    pub const MAY_BE_NOTHING: usize = 7;
    pub const COUNT: usize = 8;
}

impl State {
    /// `others` are the slots that are not `()`.
    pub(crate) fn add_secret(&mut self, value: Val, audience: Audience, others: &[(usize, Val)]) -> Val {
        let (secret, mut slots) =
            (Val::secret(self.secrets.len(), self.slots.len()), [Val::NONE; slot::COUNT]);
        (slots[slot::VALUE], slots[slot::AUDIENCE]) = (value, Val::small(audience.0.into()));
        others.iter().for_each(|(slot, value)| slots[*slot] = *value);
        self.secrets.push(secret);
        self.grow(&slots);
        secret
    }

    /// Oldest first.
    #[inline]
    pub fn handles(&self) -> &[Val] {
        &self.secrets
    }

    pub(crate) fn audience_of(&self, secret: Val) -> Audience {
        Audience(self.field(secret, slot::AUDIENCE).as_int().unwrap_or(0) as u32)
    }

    /// A value and, for as long as that is a secret, what it holds.
    pub(crate) fn layers(&self, value: Val) -> impl Iterator<Item = Val> {
        let inner = |value: &Val| value.is(Tag::Secret).then(|| self.field(*value, slot::VALUE));
        std::iter::successors(Some(value), inner)
    }

    /// A value, whoever is looking.
    #[inline]
    pub fn truth(&self, mut value: Val) -> Val {
        while value.is(Tag::Secret) {
            value = self.field(value, slot::VALUE);
        }
        value
    }

    pub fn known_to(&self, value: Val) -> Audience {
        let secrets = self.layers(value).filter(|layer| layer.is(Tag::Secret));
        secrets.fold(Audience::EVERYONE, |all, secret| all & self.audience_of(secret))
    }

    pub(crate) fn known_to_all(&self, values: &[Val]) -> Audience {
        values.iter().fold(Audience::EVERYONE, |all, value| all & self.known_to(*value))
    }

    #[inline]
    pub fn is_public(&self, value: Val) -> bool {
        !value.is(Tag::Secret) || self.known_to(value) == Audience::EVERYONE
    }

    /// Whether an answer made it, as against a rule working it out.
    pub fn is_answered(&self, secret: Val) -> bool {
        self.field(secret, slot::SOURCES) == Val::NONE
    }

    /// How many answers there had been when the rules last made use of a secret.
    pub fn last_read(&self, secret: Val) -> Option<u64> {
        self.field(secret, slot::READ).as_int().map(|count| count as u64)
    }

    /// Whether a secret could just as well be any other card of its bag, or option of its question.
    pub fn is_loose(&self, secret: Val) -> bool {
        let among = self.field(secret, slot::AMONG);
        let has_peers =
            self.field(secret, slot::BAG).is(Tag::Bag) || among.is(Tag::List) && among.index() > 0;
        has_peers && self.is_answered(secret) && self.last_read(secret).is_none()
    }

    /// The secrets that one holds or was worked out from.
    pub fn sources_of(&self, secret: Val) -> impl Iterator<Item = Val> {
        let sources = Some(self.field(secret, slot::SOURCES)).filter(|list| list.is(Tag::List));
        let inner = Some(self.field(secret, slot::VALUE)).filter(|value| value.is(Tag::Secret));
        self.heap.cells(sources.unwrap_or(Val::EMPTY)).iter().copied().chain(inner)
    }

    /// Whoever knows all the sources of a secret knows it too. Those before `first` have not changed.
    pub(crate) fn pass_knowledge_on(&mut self, first: usize) {
        for at in first..self.secrets.len() {
            let secret = self.secrets[at];
            let sources = self.field(secret, slot::SOURCES);
            if sources.is(Tag::List) && sources.index() > 0 {
                self.widen(secret, self.known_to_all(self.heap.cells(sources)));
            }
        }
    }

    /// Tells whether that was news to anyone.
    pub(crate) fn widen(&mut self, secret: Val, to: Audience) -> bool {
        let own = self.audience_of(secret);
        if own.includes(to) {
            return false;
        }
        self.write(secret.offset() + slot::AUDIENCE, Val::small((own.0 | to.0).into()));
        if to == Audience::EVERYONE && !self.is_answered(secret) {
            self.write(secret.offset() + slot::SOURCES, Val::EMPTY);
        }
        true
    }

    /// Limits what secrets show to what `viewer` knows.
    pub fn look_as(&mut self, viewer: Option<Audience>) {
        if std::mem::replace(&mut self.viewer, viewer) != viewer {
            self.touch(crate::model::own_slot::VIEWER);
        }
    }

    /// What a secret holds, whoever is looking.
    pub fn secret(&self, model: &Model, secret: usize) -> Value {
        self.unpack(model, self.truth(self.secrets[secret]))
    }

    /// The same, or [`Value::Hidden`] if the viewer does not know it.
    pub fn as_seen(&self, model: &Model, secret: usize) -> Value {
        let is_known = self.viewer.is_none_or(|viewer| self.known_to(self.secrets[secret]).includes(viewer));
        if is_known { self.secret(model, secret) } else { Value::Hidden }
    }

    /// Adds a value to a digest as `viewer` sees it, which does not depend on where anything lies.
    pub fn digest(&self, value: Val, viewer: Audience, hasher: &mut impl Hasher) {
        let value = if self.known_to(value).includes(viewer) { self.truth(value) } else { Val::HIDDEN };
        if value.is_in_heap() || matches!(value.tag(), Tag::Thing | Tag::Bag) {
            (value.head(), value.index()).hash(hasher);
        } else {
            value.hash(hasher);
        }
        if value.is_in_heap() {
            self.heap.cells(value).iter().for_each(|cell| self.digest(*cell, viewer, hasher));
        }
    }

    /// The same for every field. Of a bag, only the size of each layer shows.
    pub fn digest_fields(&self, model: &Model, viewer: Audience, hasher: &mut impl Hasher) {
        for thing in &self.things {
            let kind = &model.kinds[thing.sort()];
            self.field(*thing, kind.exists()).hash(hasher);
            for (slot, field) in kind.fields.iter().enumerate() {
                let value = self.field(*thing, slot);
                match field.of {
                    Type::Bag(_) => {
                        self.heap.cells(value).iter().for_each(|layer| layer.index().hash(hasher))
                    }
                    _ => self.digest(value, viewer, hasher),
                }
            }
        }
    }
}
