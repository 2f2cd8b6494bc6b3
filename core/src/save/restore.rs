//! Rebuilds a save's position, and checks all that the engine relies on, since saves get passed around and edited.

use engine::eval::Machine;
use engine::model::limits::{NESTING, SHOWN_VALUES};
use engine::play::Event;
use engine::state::{Flow, Inventory, Progress, Secret, Stage, State, Thing, Verdict};

use super::say;
use super::values::Decoder;
use super::write::MANNERS;
use crate::compile::rules::Ruleset;
use crate::compile::rules::actions::PASS;
use crate::compile::rules::id_at;
use crate::compile::rules::kinds::PLACE;
use crate::compile::rules::types::Type;
use crate::compile::rules::victories::EVERYONE_OUT;
use crate::game::game::Game;
use crate::game::history::TakeBack;
use crate::game::record::{Answer, LogEntry, Manner, Source};
use crate::read::limits;
use crate::read::node::Node;
use crate::read::reader::{Reader, section};
use crate::read::yaml;
use engine::model::Value;

/// Counts are kept well below the point where adding to one could overflow.
pub const COUNT: usize = u32::MAX as usize;

pub fn answer_of(node: &Node, players: usize, read: &mut Reader) -> Option<Answer> {
    let line = read.word(node);
    let marked = MANNERS.iter().find_map(|(word, manner)| Some((line.strip_prefix(word)?, *manner)));
    let (line, manner) = marked.unwrap_or((line, Manner::Chosen));
    let parse = || {
        let [source, question, option] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
        let mut sources = (0..players).map(Source::Seat).chain([Source::Chance, Source::Edit]);
        let source = sources.find(|known| known.to_string() == source)?;
        Some(Answer { source, question: question.into(), option: option.into(), manner, value: Value::None })
    };
    let answer = parse();
    answer.is_none().then(|| read.error(node.at, say::damaged()));
    answer
}

pub fn restore(game: &mut Game, tree: &Node, text: &str, read: &mut Reader, lenient: bool) {
    let [checkpoint, things] = ["checkpoint", "things"].map(|key| read.need(tree, key));
    let mut world = game.inventory();
    let fixed = world.things.iter().map(|thing| thing.id.clone());
    let ids = fixed
        .chain(
            read.entries(things)
                .into_iter()
                .filter(|(_, node)| !lenient || node.get("kind").is_some())
                .map(|(id, _)| id.clone()),
        )
        .map(|id| (id, ()))
        .collect();
    let (secrets, players) = (read.list(section(checkpoint, "secrets")).len(), game.players());
    let mut decoder = Decoder { read, rules: &game.rules, things: ids, secrets, players, lenient };

    game.answers = decoder.each(tree, "answers", |it, node| answer_of(node, it.players, it.read));
    decoder.things(things, &mut world);
    let log = decoder.read.need(tree, "log");
    if !decoder.read.list(log).is_empty() {
        decoder.damaged::<()>(log);
    }
    _ = yaml::sift(text, 0, limits::SAVE_NESTING, &mut yaml::Notes::default(), &mut |section, id, item| {
        match (section, id) {
            ("log", None) => game.log.extend(decoder.if_possible(|decoder| decoder.log_entry(&item))),
            ("things", Some(id)) => decoder.fields(id, &item, &mut world),
            _ => {}
        }
        None
    });
    game.take_backs = decoder.each(tree, "take_backs", |decoder, note| {
        let (round, after) = (section(note, "round"), section(note, "after"));
        Some(TakeBack { round: decoder.read.integer(round), after: decoder.read.count(after, 0, COUNT) })
    });
    let settled = decoder.read.need(checkpoint, "answers");
    (game.settled, game.logged) = (decoder.read.count(settled, 0, game.answers.len()), game.log.len());
    game.editing = decoder.read.flag(section(checkpoint, "editing"));
    if let Some(seats) = checkpoint.get("keyboard") {
        game.keyboard = decoder.audience(Some(seats));
    }
    if decoder.read.failed() {
        return;
    }
    let progress = decoder.checkpoint(checkpoint, &mut world);
    if world.things.len() > limits::THINGS {
        decoder.damaged::<()>(things);
    }
    if !read.failed() {
        game.state = State::restored(&game.rules.model, players, &world);
        game.state.progress = progress;
        check_types(&game.rules, &mut game.state, &world, things, read);
        game.settle_afresh();
    }
}

fn check_types(rules: &Ruleset, state: &mut State, world: &Inventory, things: &Node, read: &mut Reader) {
    let mut machine = Machine::new(&rules.model, state);
    for (index, thing) in world.things.iter().enumerate() {
        let fields = rules.kinds[thing.kind].fields.iter().enumerate();
        for (slot, (id, field)) in fields.filter(|(slot, (_, field))| thing.slots[*slot] != field.default) {
            let stored = match &field.of {
                Type::Bag(card) => Type::List(Box::new(Type::List(card.clone()))),
                other => other.clone(),
            };
            let value = machine.state.field(machine.state.thing(index), slot);
            machine.renew();
            let fitted =
                machine.attempt(|machine| machine.fit(value, &stored).and_then(|it| machine.export(it)));
            let plain = |value: &Value| value.with_secrets(&mut |secret| world.secrets[secret].value.clone());
            if !fitted.is_ok_and(|fitted| plain(&fitted) == plain(&thing.slots[slot])) {
                read.error(section(things, &thing.id).key_at, say::wrong_type(id));
            }
        }
    }
}

/// How many values there are within one, and how deep, given the same for each earlier secret.
fn weigh(value: &Value, secrets: &[(usize, usize)]) -> (usize, usize) {
    let items = match value {
        Value::Secret(secret) => return secrets[*secret],
        Value::List(items) | Value::Record(items) => &items[..],
        Value::Keyed(_, items) | Value::Phrase(_, items) => items,
        Value::Words(words) => &words.1,
        _ => return (1, 0),
    };
    let weights = items.iter().map(|item| weigh(item, secrets));
    weights.fold((1, 1), |(size, depth), item| (size.saturating_add(item.0), depth.max(item.1 + 1)))
}

impl Decoder<'_> {
    fn each<T>(
        &mut self,
        node: &Node,
        key: &str,
        mut read: impl FnMut(&mut Self, &Node) -> Option<T>,
    ) -> Vec<T> {
        let items = self.read.need(node, key);
        self.read.list(items).iter().filter_map(|item| read(self, item)).collect()
    }

    /// Leaves out, when the rules have changed, what play can go on without.
    fn if_possible<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (before, value) = (self.read.findings.len(), read(self));
        if self.lenient && self.read.findings.drain(before..).count() > 0 { None } else { value }
    }

    fn log_entry(&mut self, node: &Node) -> Option<LogEntry> {
        let chosen: fn(usize) -> Event = |action| Event::Chosen(Some(action));
        let events = [("chosen", chosen), ("action", Event::Action), ("foiled", Event::Foiled)];
        let deed = events.into_iter().find_map(|(key, event)| Some((node.get(key)?, event)));
        let (event, count) = if section(node, "chosen").as_str() == Some(PASS) {
            (Event::Chosen(None), 1)
        } else if let Some((action, event)) = deed {
            let action = self.action(action)?;
            (event(action), self.rules.actions[action].parameters.len() + 1)
        } else {
            let key = self.read.need(node, "text");
            let message = self.read.one_of(key, self.rules.messages.keys())?;
            (Event::Message(message), self.rules.messages[message].args.len())
        };
        let (round, audience) =
            (self.read.integer(section(node, "round")), self.audience(node.get("audience")));
        Some(LogEntry { round, event, args: self.arguments(node, count)?, audience, values_so_far: 0 })
    }

    fn action(&mut self, node: &Node) -> Option<usize> {
        let id = self.rules.now_called(&["actions"], self.read.word(node));
        self.read.position(id, node.at, self.rules.actions.keys())
    }

    fn slot(&mut self, kind: usize, field: &str, at: crate::read::node::Span) -> Option<usize> {
        let field = self.rules.now_called(&["kinds", id_at(&self.rules.kinds, kind), "fields"], field);
        self.read.position(field, at, self.rules.kinds[kind].fields.keys())
    }

    /// Adds the things that play has created.
    fn things(&mut self, things: &Node, world: &mut Inventory) {
        for (id, node) in self.read.pairs(things) {
            if self.things.get_index_of(id).is_some_and(|index| index >= world.things.len()) {
                let Some(thing) = self.created(id, node) else { return };
                world.things.push(thing);
            }
        }
    }

    fn fields(&mut self, id: &str, node: &Node, world: &mut Inventory) {
        // A place that the new rules lack matters only if something refers to it.
        let Some(index) = self.things.get_index_of(id).filter(|index| *index < world.things.len()) else {
            return;
        };
        let fields = &self.rules.kinds[world.things[index].kind].fields;
        if !self.lenient {
            world.things[index].slots = fields.values().map(|field| field.default.clone()).collect();
        }
        for (field, value) in self.read.pairs(section(node, "fields")) {
            if let Some(slot) = self.if_possible(|it| it.slot(world.things[index].kind, field, value.key_at))
            {
                world.things[index].slots[slot] = self.value_or(value, &fields[slot].default);
            }
        }
    }

    fn created(&mut self, id: &engine::model::Name, node: &Node) -> Option<Thing> {
        let kind = self.read.need(node, "kind");
        let kind = self.read.one_of(kind, self.rules.kinds.keys().skip(PLACE + 1))? + PLACE + 1;
        let [number, exists] = ["number", "exists"].map(|key| self.read.need(node, key));
        Some(Thing {
            named_after: self.value(section(node, "named_after")),
            number: self.read.count(number, 0, COUNT),
            exists: self.read.flag(exists),
            slots: self.rules.kinds[kind].fields.values().map(|field| field.default.clone()).collect(),
            kind,
            id: id.clone(),
        })
    }

    fn checkpoint(&mut self, node: &Node, world: &mut Inventory) -> Progress {
        let mut state = Progress::default();
        [state.steps, state.round_began, state.decisions] =
            ["steps", "round_began", "decisions"].map(|key| {
                let count = self.read.need(node, key);
                self.read.count(count, 0, COUNT) as u64
            });
        state.answered =
            self.each(node, "streams", |decoder, count| Some(decoder.read.count(count, 0, COUNT) as u64));
        if state.answered.len() != self.players + 1 {
            self.damaged::<()>(node.get("streams").unwrap_or(node));
        }
        let chances = self.read.list(section(node, "chances"));
        state.chances = chances.iter().filter_map(|chance| self.chance(chance)).collect();
        state.chances.sort_unstable();
        self.each(node, "flow", |decoder, frame| decoder.frame(frame, &mut state.flow));
        state.uses = self.each(node, "used", |decoder, used| {
            let action = decoder.if_possible(|decoder| decoder.action(section(used, "action")));
            Some((action?, decoder.thing(section(used, "by"))?))
        });
        self.secrets(node, world);
        state.result =
            node.get("ending").filter(|ending| !ending.is_null()).and_then(|ending| self.ending(ending));
        state
    }

    fn chance(&mut self, node: &Node) -> Option<(u64, u64)> {
        let read = |(stream, position): (&str, &str)| {
            Some((u64::from_str_radix(stream, 16).ok()?, position.parse::<u32>().ok()?.into()))
        };
        node.as_str().and_then(|text| text.split_once(':')).and_then(read).or_else(|| self.damaged(node))
    }

    fn frame(&mut self, node: &Node, flow: &mut Flow) -> Option<()> {
        let phases = &self.rules.phases;
        let [phase, stage] = ["phase", "stage"].map(|key| self.read.need(node, key));
        let phase = self.read.one_of(phase, phases.keys())?;
        let children = phases[phase].children.iter().map(|child| id_at(phases, *child));
        let done = node.get("after").filter(|after| !after.is_null());
        let next = done.map_or(Some(0), |after| self.read.one_of(after, children).map(|last| last + 1))?;
        let stage = self.read.one_of(stage, ["start", "first", "actions", "phases"])?;
        flow.enter(phase);
        flow.line_up(self.each(node, "queue", Self::thing).into_iter());
        flow.top().stage = [Stage::Start, Stage::First, Stage::Actions, Stage::Child(next)][stage];
        flow.top().acted = self.read.flag(section(node, "acted"));
        Some(())
    }

    /// Each may refer only to those before it, or it could hold itself.
    fn secrets(&mut self, checkpoint: &Node, world: &mut Inventory) {
        let (count, secrets) = (self.secrets, self.read.need(checkpoint, "secrets"));
        let mut weights = Vec::new();
        for node in self.read.list(secrets) {
            self.secrets = world.secrets.len();
            let Some(secret) = self.secret(node, world) else { break };
            weights.push(weigh(&secret.value, &weights));
            if weights.last().is_some_and(|(size, depth)| *size > SHOWN_VALUES || *depth > NESTING + 1) {
                break;
            }
            world.secrets.push(secret);
        }
        self.secrets = count;
        if world.secrets.len() != count {
            self.damaged::<()>(secrets);
        }
    }

    fn secret(&mut self, node: &Node, world: &Inventory) -> Option<Secret> {
        let [value, among, sources] = ["value", "among", "sources"].map(|key| self.value(section(node, key)));
        let is_list = |it: &Value| matches!(it, Value::None | Value::List(_));
        if !is_list(&among)
            || !is_list(&sources)
            || !sources.items().iter().all(|it| matches!(it, Value::Secret(_)))
        {
            return self.damaged(node);
        }
        let read = node.get("read").map_or(Some(0), |read| {
            (read.as_str() != Some("false")).then(|| self.read.count(read, 0, COUNT) as u64)
        });
        Some(Secret {
            audience: self.audience(node.get("audience")),
            bag: self.bag(section(node, "bag"), world)?,
            into: self.bag(section(node, "into"), world)?,
            may_be_nothing: node.get("optional").map_or(value == Value::None, |flag| self.read.flag(flag)),
            among: if among.items().is_empty() { Value::None } else { among },
            value,
            sources,
            read,
        })
    }

    fn bag(&mut self, node: &Node, world: &Inventory) -> Option<Value> {
        if node.is_null() {
            return Some(Value::None);
        }
        let thing = self.thing(section(node, "of"))?;
        let fields = &self.rules.kinds[world.things[thing].kind].fields;
        let field = self.read.word(section(node, "field"));
        let slot = self.slot(world.things[thing].kind, field, node.at)?;
        if matches!(fields[slot].of, Type::Bag(_)) {
            Some(Value::Bag(thing, slot))
        } else {
            self.damaged(node)
        }
    }

    fn ending(&mut self, node: &Node) -> Option<Verdict> {
        let victories: Vec<&str> = self.rules.victories().chain([EVERYONE_OUT]).collect();
        let [victory, sides] = ["victory", "sides"].map(|key| self.read.need(node, key));
        Some(Verdict {
            victory: Some(self.read.one_of(victory, &victories)?).filter(|index| index + 1 < victories.len()),
            winners: self.seats(section(node, "winners")),
            sides: self.read.count(sides, 1, limits::PLAYERS),
            tie: section(node, "tie").as_str().and_then(|id| self.rules.endgame.ties.get_index_of(id)),
        })
    }
}
