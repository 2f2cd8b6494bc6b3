//! Two variants that know nothing of each other, and whose changes to one thing do not add up. The later
//! wins, and a warning names both.

use super::node::{Data, Node, Patch, Span};
use super::overlay::Overlay;
use super::say;
use engine::model::{Map, Name};

/// Sections whose keys are the engine's own, and not ids.
const FIXED: [&str; 3] = ["board", "map", "search"];
/// Keys that hold items by id, within an item.
const COLLECTIONS: [&str; 10] =
    ["effects", "on", "fields", "derived", "phases", "choose", "columns", "lines", "places", "lanes"];
/// Items that exist before anyone writes them.
const BUILT_IN: [&str; 4] = ["kinds.game", "kinds.player", "kinds.place", "catalogues.bots"];

/// Something that a variant took out, by `!remove` or by leaving it out of a `!replace`.
pub struct Removal {
    pub path: String,
    pub at: Span,
    position: usize,
    node: Node,
}

impl Overlay<'_> {
    fn path(&self) -> String {
        self.path.join(".")
    }

    fn are_rivals(&self, earlier: Span, later: Span) -> bool {
        let [earlier, later] = [earlier, later].map(|at| self.reader.layer_of(at));
        earlier.zip(later).is_some_and(|(earlier, later)| self.sources.are_rivals(earlier, later))
    }

    /// Whether a rival has removed what `patch` is for. Unless `patch` removes it too, it comes back whole.
    pub(super) fn restore(&mut self, map: &mut Map<Node>, key: &Name, patch: &Node) -> bool {
        if self.removals.is_empty() || self.is_settled || map.contains_key(key) {
            return false;
        }
        let path = self.path();
        let is_it = |removal: &Removal| removal.path == path && self.are_rivals(removal.at, patch.key_at);
        let Some(index) = self.removals.iter().rposition(is_it) else { return false };
        if patch.patch != Patch::Remove {
            let Removal { at, position, node, .. } = self.removals.remove(index);
            self.reader.warn(patch.key_at, say::patches_the_removed(path, self.reader.locate(at)));
            map.shift_insert(position.min(map.len()), key.clone(), node);
        }
        true
    }

    /// Whether `old` and `new` each define one item from nothing, so that merging gives neither's.
    pub(super) fn warn_if_both_create(&mut self, old: &Node, new: &Node) -> bool {
        if self.is_settled || !self.are_rivals(old.key_at, new.key_at) {
            return false;
        }
        let path = self.path();
        let [.., parent, _] = &self.path[..] else { return false };
        let is_item = match self.path.len() {
            2 => !FIXED.contains(&&**parent) && !BUILT_IN.contains(&path.as_str()),
            _ => COLLECTIONS.contains(&&**parent),
        };
        // Two like effects would count as one; anything else that both write alike is simply shared.
        let is_shared = old.to_json() == new.to_json() && !["effects", "on"].contains(&&**parent);
        let is_clash = is_item && !is_shared && !self.rewritten.contains(&old.key_at);
        if is_clash {
            self.reader.warn(new.key_at, say::both_create(path, self.reader.locate(old.key_at)));
        }
        is_clash
    }

    /// Notes that `new` takes the place of `old`, the item at `position`, or removes it.
    pub(super) fn displace(&mut self, old: Node, position: usize, new: &Node) {
        let path = self.path();
        if !self.is_settled && (new.patch == Patch::Remove || old.to_json() != new.to_json()) {
            self.warn_of_loss(&path, &old, new);
        }
        let kept = (new.patch != Patch::Remove).then_some(new);
        self.note_removals(path, old, position, kept, new.key_at);
    }

    fn warn_of_loss(&mut self, path: &str, old: &Node, new: &Node) {
        let comes_back = |removal: &&Removal| {
            let inner = removal.path.strip_prefix(path).and_then(|rest| rest.strip_prefix('.'));
            self.are_rivals(removal.at, new.key_at)
                && inner.is_some_and(|it| super::overlay::find(new, it).is_ok())
        };
        let lost = self.written_by_rival(old, new.key_at);
        let Some(at) = lost.or_else(|| self.removals.iter().find(comes_back).map(|it| it.at)) else { return };
        let (key, other) = (path.rsplit('.').next().unwrap_or(path), self.reader.locate(at));
        let message = match new.patch {
            Patch::Remove => say::removes_the_patched(path, other),
            _ if old.as_map().is_some() => say::replaces_the_patched(path, other),
            _ => say::variants_clash(key, other),
        };
        self.reader.warn(new.key_at, message);
    }

    fn written_by_rival(&self, node: &Node, own: Span) -> Option<Span> {
        let within = || node.as_map()?.values().find_map(|inner| self.written_by_rival(inner, own));
        self.are_rivals(node.key_at, own).then_some(node.key_at).or_else(within)
    }

    fn note_removals(&mut self, path: String, old: Node, position: usize, kept: Option<&Node>, at: Span) {
        let Some(kept) = kept else { return self.removals.push(Removal { path, at, position, node: old }) };
        self.rewritten.insert(kept.key_at);
        let (Data::Map(inner), Some(_)) = (old.data, kept.as_map()) else { return };
        for (position, (key, node)) in inner.into_iter().enumerate() {
            self.note_removals(format!("{path}.{key}"), node, position, kept.get(&key), at);
        }
    }
}
