//! Looking at secrets. Each look is noted, and whatever a script works out after one becomes a secret too.

use super::{Machine, Outcome};
use crate::model::{Tag, Val, own_slot};
use crate::state::{Audience, secret_slot as slot};

impl Machine<'_> {
    /// What a secret holds, if the viewer knows it; any other value as it is.
    #[inline(always)]
    pub fn open(&mut self, value: Val) -> Val {
        if value.is(Tag::Secret) { self.unseal(value) } else { value }
    }

    #[inline(never)]
    fn unseal(&mut self, secret: Val) -> Val {
        let is_known = self.knows(secret);
        if !is_known || self.state.viewer.is_none() && !self.state.is_public(secret) {
            self.glimpse(secret);
        }
        if is_known { self.state.truth(secret) } else { Val::HIDDEN }
    }

    /// Whether the viewer knows a value. The rules know them all.
    pub(super) fn knows(&mut self, value: Val) -> bool {
        let audience = self.audience_for(value);
        self.state.viewer.is_none_or(|viewer| audience.includes(viewer))
    }

    /// Who knows a value, for a result that may be kept.
    pub(super) fn audience_for(&mut self, value: Val) -> Audience {
        let audience = self.state.known_to(value);
        if self.is_keeping {
            let secrets = self.state.layers(value).filter(|layer| layer.is(Tag::Secret));
            let slots = secrets.flat_map(|it| [slot::VALUE, slot::AUDIENCE].map(|slot| it.offset() + slot));
            let viewer = (audience != Audience::EVERYONE).then_some(own_slot::VIEWER);
            self.reads.extend(slots.chain(viewer).map(|slot| slot as u32));
        }
        audience
    }

    /// Notes that the rules have looked at a secret, or that a viewer has tried to.
    pub(super) fn glimpse(&mut self, secret: Val) {
        self.glimpsed.push(secret);
        self.note_use(secret);
    }

    /// Notes that the game may now depend on a secret's value.
    pub(crate) fn note_use(&mut self, mut secret: Val) {
        if self.host.is_none() || self.is_aside || self.state.viewer.is_some() {
            return;
        }
        self.observer.inspect(|observer| observer.glimpse(secret));
        let now = Val::count(self.state.progress.answered.iter().sum::<u64>() as usize);
        while secret.is(Tag::Secret) {
            if self.state.field(secret, slot::READ) != now {
                self.state.write(secret.offset() + slot::READ, now);
            }
            secret = self.state.field(secret, slot::VALUE);
        }
    }

    /// A bookmark among the looks that have been taken.
    #[inline(always)]
    pub fn glimpses(&self) -> usize {
        self.glimpsed.len()
    }

    /// Who knows all that has been looked at since a bookmark. Those looks are then forgotten.
    #[inline(always)]
    pub(crate) fn settle_glimpses(&mut self, start: usize) -> Audience {
        if self.glimpsed.len() <= start {
            return Audience::EVERYONE;
        }
        let audience = self.state.known_to_all(&self.glimpsed[start..]);
        self.glimpsed.truncate(start);
        audience
    }

    /// Does `work` for whoever measures or shows the game, so that its looks are no part of it.
    #[inline]
    pub fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        let (start, was_aside) = (self.glimpses(), std::mem::replace(&mut self.is_aside, true));
        let result = work(self);
        self.is_aside = was_aside;
        result.inspect(|_| self.glimpsed.truncate(start))
    }

    /// Does `work`, and gives nothing if it fails for want of a secret that the viewer lacks.
    pub fn as_far_as_known<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<Option<T>> {
        let (start, bookmark) = (self.glimpses(), self.bookmark());
        match work(self) {
            Err(_) if self.state.viewer.is_some() && self.glimpses() > start => {
                self.recover(bookmark);
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Does `work`, and gives nothing if it touches a secret that the viewer lacks.
    pub fn if_known<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<Option<T>> {
        let start = self.glimpses();
        let result = self.as_far_as_known(work)?;
        let is_hidden = self.state.viewer.is_some() && self.glimpsed.drain(start..).len() > 0;
        Ok(result.filter(|_| !is_hidden))
    }

    #[inline(always)]
    pub(crate) fn is_nothing(&mut self, value: Val) -> bool {
        value == Val::NONE || value.is(Tag::Secret) && self.hides_nothing(value)
    }

    #[cold]
    fn hides_nothing(&mut self, secret: Val) -> bool {
        self.may_be_nothing(secret) && self.unseal(secret) == Val::NONE
    }

    pub(crate) fn may_be_nothing(&self, value: Val) -> bool {
        value == Val::NONE
            || value.is(Tag::Secret) && self.state.field(value, slot::MAY_BE_NOTHING) == Val::TRUE
    }

    /// Opens a secret that may stand for several items or for none. One card stays as it is.
    #[inline]
    pub(super) fn unless_single(&mut self, value: Val) -> Val {
        if !value.is(Tag::Secret) || !self.may_be_nothing(value) && !self.state.truth(value).is(Tag::List) {
            return value;
        }
        let opened = self.unseal(value);
        if opened.is(Tag::List) || opened == Val::NONE { opened } else { value }
    }

    /// Makes `value` as secret as all that has been looked at since a bookmark, or each item of it so.
    #[inline]
    pub(super) fn veiled(&mut self, value: Val, start: usize, by_item: bool) -> Outcome<Val> {
        let value = if self.glimpses() > start { self.veil(value, start)? } else { value };
        if !by_item || !self.state.truth(value).is(Tag::List) {
            return Ok(value);
        }
        self.open(value);
        self.spread(value)
    }

    #[inline(never)]
    fn veil(&mut self, value: Val, start: usize) -> Outcome<Val> {
        let mut sources = self.glimpsed[start..].to_vec();
        self.spend(sources.len())?;
        sources.sort_unstable_by_key(|secret| secret.serial());
        sources.dedup();
        sources.retain(|secret| !self.state.is_public(*secret));
        if self.is_reading || sources.is_empty() {
            return Ok(value);
        }
        self.state.stored += self.weigh(value)?;
        Ok(self.derive_secret(value, &sources, true))
    }

    pub(crate) fn derive_secret(&mut self, value: Val, sources: &[Val], may_be_nothing: bool) -> Val {
        let (audience, sources) = (self.state.known_to_all(sources), self.state.heap.list(sources));
        self.state.stored += sources.index();
        let slots = [(slot::SOURCES, sources), (slot::MAY_BE_NOTHING, Val::flag(may_be_nothing))];
        self.state.add_secret(value, audience, &slots)
    }

    /// Turns a secret list or map into one of secrets, which anyone can count. Anything else stays as it is.
    pub(super) fn spread(&mut self, value: Val) -> Outcome<Val> {
        let (run, audience) = (self.state.truth(value), self.state.known_to(value));
        if !value.is(Tag::Secret) || !matches!(run.tag(), Tag::List | Tag::By | Tag::Record) {
            return Ok(value);
        } else if self.is_reading || audience == Audience::EVERYONE {
            return Ok(self.unseal(value));
        }
        self.note_use(value);
        self.spend(8 * run.index())?;
        let (items, has_gaps) = (self.state.heap.copy(run), self.cells(run).contains(&Val::NONE));
        for at in (0..run.index()).filter(|at| !run.is(Tag::Record) || at % 2 == 1) {
            let item = self.cell(run, at);
            // A card that tells nobody more than they know stays the same card.
            if !item.is(Tag::Secret) || !audience.includes(self.state.known_to(item)) {
                let veiled = self.derive_secret(item, &[value], has_gaps || self.may_be_nothing(item));
                self.state.heap.fill(items, at, veiled);
            }
        }
        Ok(items)
    }

    /// Shows all the secrets in a value to `to`. Gives the value, in the open as far as everyone knows it.
    pub(crate) fn reveal(&mut self, value: Val, to: Audience) -> Outcome<Val> {
        let mut first = self.state.secrets.len();
        let shown = self.show(value, to, &mut first)?;
        self.spend((self.state.secrets.len() - first) / 2)?;
        self.state.pass_knowledge_on(first);
        Ok(shown)
    }

    /// Lowers `first` to the oldest secret that is news.
    fn show(&mut self, given: Val, to: Audience, first: &mut usize) -> Outcome<Val> {
        let mut value = given;
        while value.is(Tag::Secret) {
            self.may_act()?;
            if self.state.widen(value, to) {
                self.observer.inspect(|observer| observer.glimpse(value));
                *first = value.serial().min(*first);
            }
            value = self.state.field(value, slot::VALUE);
        }
        let mut shown = value;
        if matches!(value.tag(), Tag::List | Tag::By | Tag::Record) {
            self.spend(value.index())?;
            shown = self.state.heap.copy(value);
            for at in 0..value.index() {
                let item = self.nested(|it| it.show(it.cell(value, at), to, first))?;
                self.state.heap.fill(shown, at, item);
            }
        }
        Ok(if self.state.is_public(given) { shown } else { given })
    }

    /// Where `list` has this very card, or else an equal one that is no secret, so that none need be looked at.
    pub(super) fn plainly_at(&mut self, list: Val, wanted: Val) -> Option<usize> {
        if self.state.secrets.is_empty() {
            return None;
        }
        let mut card = wanted;
        while card.is(Tag::Secret) {
            if let Some(at) = self.cells(list).iter().position(|item| *item == card) {
                // Which card another secret stands for is that secret's value.
                (card != wanted).then(|| self.unseal(wanted));
                return Some(at);
            }
            card = self.state.field(card, slot::VALUE);
        }
        let is_it = |item: &Val| self.state.is_public(*item) && self.state.truth(*item) == card;
        let has_secrets = self.cells(list).iter().any(|item| item.is(Tag::Secret));
        let at = self.cells(list).iter().position(|item| has_secrets && is_it(item))?;
        self.audience_for(self.cell(list, at));
        self.open(wanted);
        Some(at)
    }
}
