//! What `help` says of the game, from the same source as the printed rules.

use engine::model::{EntryId, Value};

use super::pages::Page;
use super::sheets::Item;
use super::{View, say};
use crate::compile::rules::id_at;
use crate::compile::rules::kinds::{GAME, PLAYER};
use crate::compile::rules::stats::Stat;
use crate::compile::rules::wording::Part;
use crate::text::finding::Finding;
use crate::text::spelling::{fold, suggest};
use crate::text::{Lang, Text, Word};

const MOST_PAGES: usize = 4;

/// A heading of the rulebook, and what follows it up to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chapter {
    /// From 1.
    pub level: usize,
    /// Its heading.
    pub title: String,
    /// Its text, in Markdown, with the blanks filled.
    pub markdown: String,
}

#[derive(Clone, Copy)]
enum Topic {
    Term(usize),
    Action(usize),
    /// A phase, a victory or a line of the score.
    Step(usize),
    Stat(usize),
    Field(usize, usize),
    Entry(EntryId),
    Catalogue(usize),
    Param(usize),
}

impl View<'_> {
    /// The rulebook, if the rules have one.
    pub fn chapters(&self) -> Vec<Chapter> {
        let chapter = |it: &crate::compile::rules::manual::Chapter| {
            let words = |part: &Part| match part {
                Part::Words(words) => crate::text::printable(&words.replace('\t', "    ")),
                blank => {
                    as_text(&self.shown(self.work(|_| self.fill_part(self.lang, blank, &[], 0)), |it| it))
                }
            };
            Chapter {
                level: it.level,
                title: self.fill(&it.title, &[]),
                markdown: it.body.parts(self.lang).iter().map(words).collect(),
            }
        };
        self.rules().manual.chapters.iter().map(chapter).collect()
    }

    /// The printed summary: a page for the set-up, one for the round, and so on.
    pub fn rules_in_brief(&self) -> Vec<Page> {
        let page =
            |items: &[Item]| Page::new(items[0].group.clone(), Vec::new(), items.iter().map(row).collect());
        self.turn_summary().chunk_by(|a, b| a.group == b.group).map(page).collect()
    }

    pub(super) fn term_name(&self, index: usize) -> Text {
        let (id, term) = self.rules().manual.glossary.get_index(index).expect("the index is the glossary's");
        term.name.clone().unwrap_or_else(|| self.rules().name(id))
    }

    /// A page for each action, phase, figure, entry or term that `word` names or, failing that, starts.
    ///
    /// # Errors
    /// If it names nothing.
    pub fn help(&self, word: &str) -> Result<Vec<Page>, Finding> {
        let (steps, typed) = (self.turn_summary(), fold(word));
        let topics = self.topics(&steps);
        let search = |test: fn(&str, &str) -> bool| {
            let is_it = |(id, name, _): &&(String, Text, Topic)| {
                // "AV (advantage)" goes by either.
                let names = [Lang::En, Lang::Fr]
                    .into_iter()
                    .flat_map(|lang| name.get(lang).split(['(', ')', ',']).chain([name.get(lang)]));
                !typed.is_empty() && names.chain([&**id]).any(|it| test(&fold(it), &typed))
            };
            Some(topics.iter().filter(is_it).collect::<Vec<_>>()).filter(|found| !found.is_empty())
        };
        let found = search(|name, typed| name == typed || typed.strip_suffix('s') == Some(name));
        let Some(found) = found.or_else(|| search(|name, typed| name.starts_with(typed))) else {
            let near = crate::text::spelling::nearest(word, topics.iter().map(|(id, ..)| id));
            return Err(Finding::new(suggest(say::nothing_to_explain(word), word, near)));
        };
        let page = |(_, name, topic): &&(String, Text, Topic)| Page {
            title: name.word(self.lang),
            ..self.topic(*topic, &steps)
        };
        let mut pages: Vec<Page> = found.iter().map(page).collect();
        if pages.iter().any(|page| page.lines.len() + page.rows.len() > 0) {
            pages.retain(|page| page.lines.len() + page.rows.len() > 0);
        }
        pages.dedup_by(|later, earlier| {
            let is_more = fold(&later.title) == fold(&earlier.title) && earlier.rows.is_empty();
            if is_more {
                later.lines.retain(|line| !earlier.lines.contains(line));
                earlier.lines.append(&mut later.lines);
                earlier.rows.append(&mut later.rows);
            }
            is_more
        });
        pages.truncate(MOST_PAGES);
        Ok(pages)
    }

    fn topics(&self, steps: &[Item]) -> Vec<(String, Text, Topic)> {
        let (rules, mut all) = (self.rules(), Vec::new());
        let mut add = |id: &str, name: &Text, topic| {
            all.extend((!name.is_empty()).then(|| (id.to_owned(), name.clone(), topic)))
        };
        rules
            .manual
            .glossary
            .keys()
            .enumerate()
            .for_each(|(at, id)| add(id, &self.term_name(at), Topic::Term(at)));
        rules.actions.iter().enumerate().for_each(|(at, (id, it))| add(id, &it.name, Topic::Action(at)));
        for (at, step) in steps.iter().enumerate().filter(|(_, it)| !it.id.starts_with("actions.")) {
            add(step.id.rsplit('.').next().unwrap_or_default(), &Text::same(&step.title), Topic::Step(at));
        }
        rules.stats.iter().enumerate().for_each(|(at, (id, it))| add(id, &it.name, Topic::Stat(at)));
        for (kind, own) in rules.kinds.values().enumerate() {
            own.fields
                .iter()
                .enumerate()
                .for_each(|(at, (id, it))| add(id, &it.name, Topic::Field(kind, at)));
        }
        for (catalogue, (id, own)) in
            rules.catalogues.iter().enumerate().filter(|(_, (id, _))| &***id != "bots")
        {
            let entry = |index| Topic::Entry(EntryId { catalogue, index });
            own.entries.iter().enumerate().for_each(|(at, (id, it))| add(id, &it.name, entry(at)));
            (!id.contains('.')).then(|| add(id, &rules.name(id), Topic::Catalogue(catalogue)));
        }
        rules
            .params
            .keys()
            .enumerate()
            .for_each(|(at, id)| add(id, &rules.name(&format!("params.{id}")), Topic::Param(at)));
        all
    }

    fn topic(&self, topic: Topic, steps: &[Item]) -> Page {
        let (rules, lines) = (self.rules(), |lines: Vec<String>| Page { lines, ..Page::default() });
        match topic {
            Topic::Term(index) => lines(vec![self.fill(&rules.manual.glossary[index].text, &[])]),
            Topic::Action(index) => self.action_page(index),
            Topic::Step(index) => {
                let inner = steps[index + 1..]
                    .iter()
                    .take_while(|it| it.depth > steps[index].depth && it.group == steps[index].group);
                Page { rows: inner.map(row).collect(), ..lines(steps[index].lines.clone()) }
            }
            Topic::Stat(index) => self.stat_page(index),
            Topic::Field(kind, slot) => lines(self.field_lines(kind, slot)),
            Topic::Entry(entry) => self.entry(entry),
            Topic::Catalogue(catalogue) => self.catalogue(catalogue),
            Topic::Param(index) => lines(vec![self.word(&rules.params[index])]),
        }
    }

    /// What the action with this id does, and what stands in its way now.
    pub fn action_help(&self, id: &str) -> Option<Page> {
        let (index, _, action) = self.rules().actions.get_full(id)?;
        Some(Page { title: action.name.word(self.lang), ..self.action_page(index) })
    }

    pub(super) fn action_page(&self, index: usize) -> Page {
        let (item, phases) = (self.action_item(index, 0), self.phases_of(index));
        let limit = (!item.corner.is_empty()).then(|| Text::same(&item.corner));
        let when = Text::join((!phases.is_empty()).then_some(phases).into_iter().chain(limit), ", ");
        let obstacles =
            self.why_not(&[id_at(&self.rules().actions, index)]).map(|page| page.rows).unwrap_or_default();
        let when = (!when.is_empty()).then(|| say::when_taken(when));
        let notes = when.into_iter().chain(obstacles.iter().map(|row| say::not_now(&row[0])));
        Page {
            lines: item.lines.into_iter().chain(notes.map(|it| it.word(self.lang))).collect(),
            ..Page::default()
        }
    }

    /// The names of the entries that have an effect on a stat.
    pub(super) fn sources_of(&self, stat: &Stat) -> Vec<Text> {
        let mut entries: Vec<EntryId> = stat.effects.iter().filter_map(|effect| effect.source).collect();
        entries.sort_by_key(|entry| (entry.catalogue, entry.index));
        entries.dedup();
        entries.into_iter().map(|entry| self.rules().entry(entry).name.clone()).collect()
    }

    fn stat_page(&self, index: usize) -> Page {
        let (id, stat) = (id_at(&self.rules().stats, index), &self.rules().stats[index]);
        let (sources, holder) = (self.sources_of(stat), &self.rules().kinds[stat.of].name);
        let lines = (stat.of > PLAYER).then(|| say::each_has_one(holder, id)).into_iter();
        let lines = lines.chain((!sources.is_empty()).then(|| say::changed_by(Text::join(sources, ", "))));
        let rows = self.why(&[id]).map(|page| page.rows).unwrap_or_default();
        Page { lines: lines.map(|it| it.word(self.lang)).collect(), rows, ..Page::default() }
    }

    fn field_lines(&self, kind: usize, slot: usize) -> Vec<String> {
        let (rules, id) = (self.rules(), id_at(&self.rules().kinds[kind].fields, slot));
        let holder = if kind == GAME { Value::Thing(engine::model::THE_GAME) } else { self.player() };
        let now = (kind <= PLAYER).then(|| self.work(|probe| probe.get(&holder, id)).ok()).flatten();
        let now = now.map(|it| {
            if matches!(it, Value::Int(_) | Value::Flag(_)) || super::pages::is_worth_showing(&it) {
                it
            } else {
                Value::Word(say::none().word(self.lang).into())
            }
        });
        let now = now.map(|it| {
            if kind == GAME { say::it_is_now(self.word(&it)) } else { say::you_have(self.word(&it)) }
        });
        let is_paid_in_it = |it: &crate::compile::rules::costs::Cost| {
            rules.program.routines[it.purse.id].text.split(['.', '[']).nth(1) == Some(id)
        };
        let uses: Vec<_> = rules
            .actions
            .values()
            .filter(|it| it.costs.iter().any(is_paid_in_it))
            .map(|it| &it.name)
            .collect();
        let uses = (!uses.is_empty()).then(|| say::pays_for(Text::join(uses, ", ")));
        now.into_iter().chain(uses).map(|line| line.word(self.lang)).collect()
    }
}

fn row(item: &Item) -> Vec<String> {
    let limit = (!item.corner.is_empty()).then(|| format!("({})", item.corner));
    vec![
        format!("{}{}", "· ".repeat(item.depth.min(usize::from(!item.facts.is_empty()))), item.title),
        item.lines.iter().cloned().chain(limit).collect::<Vec<_>>().join(" "),
    ]
}

/// So that a name is never taken for Markdown.
fn as_text(words: &str) -> String {
    words.chars().flat_map(|c| "\\`*_[]<>#|".contains(c).then_some('\\').into_iter().chain([c])).collect()
}
