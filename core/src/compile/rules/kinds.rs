//! Kinds of things, and their fields.

pub use engine::model::tables::{GAME, PLACE, PLAYER};

use super::builder::Builder;
use super::formula::Formula;
use super::types::Type;
use super::{Ruleset, id_at, say};
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use crate::text::Text;
use engine::model::{Map, Name, Value};

#[derive(Default)]
pub struct Kind {
    pub name: Text,
    pub fields: Map<Field>,
    pub members: Map<Member>,
    /// The slot of `owner`, through which effects reach the thing.
    pub owner: Option<usize>,
    /// The slots whose entries give effects and reactions, each with its catalogue.
    pub held: Vec<(usize, usize)>,
    pub named_after: Option<usize>,
    pub lettered: bool,
}

pub struct Field {
    pub name: Text,
    pub of: Type,
    pub default: Value,
    pub writable: bool,
    /// Whether the next game starts with its value.
    pub lasting: bool,
}

pub enum Member {
    Field(usize),
    Derived(Formula),
    /// The things of `kind` whose `slot` holds this one.
    Referrers {
        kind: usize,
        slot: usize,
    },
    Stat(usize),
}

impl Ruleset {
    /// What can follow a dot for things of a kind, to suggest.
    pub(crate) fn members_of(&self, kind: usize) -> Vec<Name> {
        let of_place = self.board.properties().into_iter().filter(|_| kind == PLACE);
        self.kinds[kind].members.keys().cloned().chain(of_place.map(Name::from)).collect()
    }
}

impl Builder {
    pub fn name_kinds(&mut self, kinds: &Node) {
        let declared = self.read.entries(kinds);
        for id in ["game", "player", "place"].map(Name::from).iter().chain(declared.iter().map(|(id, _)| *id))
        {
            if self.rules.catalogues.contains_key(id) {
                self.read.error(section(kinds, id).key_at, say::name_taken(id));
            }
            let kind = Kind::default();
            self.rules.kinds.insert(id.clone(), kind);
        }
        self.built_in(GAME, "round", Type::Integer, false);
        self.built_in(GAME, "first_player", Type::Thing(PLAYER), true);
        self.built_in(PLAYER, "seat", Type::Integer, false);
        self.built_in(PLAYER, "out", Type::Flag, true);
    }

    fn built_in(&mut self, kind: usize, id: &str, of: Type, writable: bool) {
        let field =
            Field { name: Text::default(), default: self.rules.zero(&of), of, writable, lasting: false };
        self.add_field(kind, id.into(), field, Span::default());
    }

    fn add_field(&mut self, kind: usize, id: Name, field: Field, at: Span) {
        let (slot, _) = self.rules.kinds[kind].fields.insert_full(id.clone(), field);
        self.add_member(kind, id, Member::Field(slot), at);
    }

    pub fn add_member(&mut self, kind: usize, id: Name, member: Member, at: Span) {
        if &*id == "id" || self.rules.kinds[kind].members.insert(id.clone(), member).is_some() {
            self.read.error(at, say::name_taken(id));
        }
    }

    pub fn kinds(&mut self, kinds: &Node) {
        let ids: Vec<Name> = self.rules.kinds.keys().cloned().collect();
        for (kind, id) in ids.iter().enumerate() {
            self.kind(kind, id, section(kinds, id));
        }
        for (kind, id) in ids.iter().enumerate() {
            for (member, node) in self.read.entries(section(section(kinds, id), "derived")) {
                self.label = Some(member.clone());
                let derived = match node.as_map() {
                    Some(_) => self.referrers(kind, node),
                    None => Some(Member::Derived(self.formula(node, &[id]))),
                };
                self.add_member(
                    kind,
                    member.clone(),
                    derived.unwrap_or(Member::Derived(Formula::default())),
                    node.key_at,
                );
            }
        }
    }

    fn kind(&mut self, kind: usize, id: &str, node: &Node) {
        let keys = ["name", "fields", "derived", "named_after", "lettered"];
        self.read.keys(node, if kind > PLACE { &keys } else { &keys[..3] });
        for (field, node) in self.read.entries(section(node, "fields")) {
            self.field(kind, field, node);
        }
        let (is_built_in, kind) = (kind <= PLACE, &mut self.rules.kinds[kind]);
        kind.name = self.read.untranslated(is_built_in, |read| read.name(node, id));
        kind.lettered = self.read.flag(section(node, "lettered"));
        kind.named_after =
            node.get("named_after").and_then(|field| self.read.one_of(field, kind.fields.keys()));
        kind.owner =
            kind.fields.get_index_of("owner").filter(|slot| matches!(kind.fields[*slot].of, Type::Thing(_)));
    }

    fn field(&mut self, kind: usize, id: &Name, node: &Node) {
        if node.as_map().is_some() {
            self.read.keys(node, &["name", "type", "one_of", "default", "held", "lasting", "resets"]);
        }
        let of = self.field_type(node, &format!("{}.{id}", id_at(&self.rules.kinds, kind)));
        if self.read.flag(section(node, "held")) {
            let kind = &mut self.rules.kinds[kind];
            match held_catalogue(&of) {
                Some(catalogue) => kind.held.push((kind.fields.len(), catalogue)),
                None if of == Type::Unknown => {}
                None => self.read.error(node.key_at, say::cannot_hold()),
            }
        }
        let (name, default) = (self.read.name(node, id), self.default_of(node, &of));
        let lasting = self.read.flag(section(node, "lasting"));
        if lasting && (kind > PLAYER || !can_last(&of)) {
            self.read.error(node.key_at, say::cannot_last());
        }
        let field = Field { name, default, of, lasting, writable: true };
        self.add_field(kind, id.clone(), field, node.key_at);
    }

    fn referrers(&mut self, referred: usize, node: &Node) -> Option<Member> {
        self.read.keys(node, &["all", "by"]);
        let (all, by) = (self.read.need(node, "all"), self.read.need(node, "by"));
        let kind = self.read.one_of(all, self.rules.kinds.keys())?;
        let slot = self.read.one_of(by, self.rules.kinds[kind].fields.keys())?;
        if ![Type::Thing(referred), Type::Unknown].contains(&self.rules.kinds[kind].fields[slot].of) {
            self.read.error(by.at, say::not_a_reference_to(id_at(&self.rules.kinds, referred)));
        }
        Some(Member::Referrers { kind, slot })
    }
}

fn held_catalogue(of: &Type) -> Option<usize> {
    match of {
        Type::Entry(catalogue) => Some(*catalogue),
        Type::List(item) if matches!(**item, Type::Entry(_)) => held_catalogue(item),
        Type::By(item, catalogue) if matches!(**item, Type::Integer | Type::Flag) => Some(*catalogue),
        _ => None,
    }
}

/// Things do not outlive their game.
fn can_last(of: &Type) -> bool {
    match of {
        Type::List(item) => can_last(item) && !matches!(**item, Type::By(..)),
        Type::By(item, _) => can_last(item),
        other => !matches!(other, Type::Thing(_) | Type::Bag(_)),
    }
}
