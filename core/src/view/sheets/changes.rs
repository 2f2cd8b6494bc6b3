//! What differs on paper from earlier rules: a summary to hand round, and the pieces to print again.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use serde_json::Value as Json;

use super::items::PLACES;
use super::{Item, Sheet, say};
use crate::compile::rules::Ruleset;
use crate::compile::rules::sheets::Layout;
use crate::text::finding::Finding;
use crate::text::{Lang, Text, Word};
use crate::view::effects::NOTHING;
use crate::view::map::Chart;
use crate::view::say::detail;

/// The sections, beside the catalogues, whose changes players must be told of.
const PLAYED: [&str; 10] =
    ["actions", "phases", "setup", "victories", "score", "stats", "effects", "on", "ties", "winners"];
const FEW_PLACES: usize = 16;

impl Ruleset {
    /// What these rules change in the game that they are played on: first a summary, then the new and
    /// changed cards, panels, dice tables and board.
    ///
    /// # Errors
    /// If they are a game of their own, or a formula on a sheet is at fault.
    pub fn changed_sheets(self: &Arc<Self>, lang: Lang) -> Result<Vec<Sheet>, Vec<Finding>> {
        if !self.is_house_rule() && self.sources.settings.is_empty() {
            return Err(vec![Finding::new(say::not_a_variant(&self.title))]);
        }
        let is_own = |index: usize| self.manual.chapters[index].layer > self.foundation;
        let [mut rulebook, _] = self.manual_sheets(lang)?;
        if let Some(Sheet { items, .. }) = &mut rulebook {
            *items = items.drain(..).enumerate().filter(|(index, _)| is_own(*index)).map(|it| it.1).collect();
        }
        self.sheets_after(&self.game_below()?, rulebook, lang)
    }

    /// The same for what differs from any earlier version, with the chapters and terms that now read otherwise.
    ///
    /// # Errors
    /// If a formula on a sheet of either is at fault.
    pub fn sheets_since(
        self: &Arc<Self>,
        earlier: &Arc<Ruleset>,
        lang: Lang,
    ) -> Result<Vec<Sheet>, Vec<Finding>> {
        let (old, mut new) = (earlier.manual_sheets(lang)?, self.manual_sheets(lang)?);
        let is_known = |item: &Item| {
            old.iter()
                .flatten()
                .flat_map(|it| &it.items)
                .any(|it| (&it.title, &it.lines) == (&item.title, &item.lines))
        };
        new.iter_mut().flatten().for_each(|sheet| sheet.items.retain(|item| !is_known(item)));
        self.sheets_after(earlier, new.into_iter().flatten(), lang)
    }

    fn sheets_after(
        self: &Arc<Self>,
        base: &Arc<Ruleset>,
        prose: impl IntoIterator<Item = Sheet>,
        lang: Lang,
    ) -> Result<Vec<Sheet>, Vec<Finding>> {
        let (mut old, mut new) = (base.every_sheet(lang)?, self.every_sheet(lang)?);
        for item in old.iter_mut().flat_map(|sheet| &mut sheet.items) {
            if let Some((section, id)) = item.id.split_once('.') {
                item.id = format!("{section}.{}", self.now_called(&[section], id));
            }
        }
        let mut changes: Vec<Item> = player_counts(base, self, lang).into_iter().collect();
        changes.extend(compare(&old, &mut new, lang));
        let wording = wording(&self.tree.to_json(), false);
        changes.retain(|item| {
            item.corner.is_empty() || !item.id.starts_with("params.") || !wording.contains(&item.id)
        });
        let unworded = self.unworded_changes(base, &changes);
        let notes = (!unworded.is_empty()).then(|| say::unworded(Text::join(unworded, ", ")).word(lang));
        let prose: Vec<Sheet> = prose.into_iter().filter(|sheet| !sheet.items.is_empty()).collect();
        let notes = notes
            .or_else(|| (changes.is_empty() && prose.is_empty()).then(|| say::nothing_differs().word(lang)));
        let title = say::what_changes().word(lang);
        let summary = Sheet {
            layout: Layout::Changes,
            title,
            notes: notes.into_iter().collect(),
            items: changes,
            ..Sheet::default()
        };
        new.retain(|sheet| {
            ![Layout::Summary, Layout::Params, Layout::Table].contains(&sheet.layout)
                && (sheet.chart.is_some() || !sheet.items.is_empty())
        });
        Ok([summary].into_iter().chain(prose).chain(new).collect())
    }

    /// The declared sheets, and plain ones for whatever those leave out.
    fn every_sheet(self: &Arc<Self>, lang: Lang) -> Result<Vec<Sheet>, Vec<Finding>> {
        let mut declared = self.pieces(lang)?;
        let shown: BTreeSet<&str> =
            declared.iter().flat_map(|sheet| &sheet.items).map(|item| item.id.as_str()).collect();
        let mut plain =
            self.fill_sheets(&self.sheets.plain, lang, |entry| !shown.contains(&*self.path_of(entry)))?;
        for sheet in &mut plain {
            sheet.items.retain(|item| !shown.contains(item.id.as_str()));
            // What the rules keep off cards is only listed.
            sheet.layout = if sheet.layout == Layout::Cards { Layout::Table } else { sheet.layout };
        }
        plain.retain(|sheet| sheet.chart.is_none() || declared.iter().all(|it| it.chart.is_none()));
        declared.append(&mut plain);
        declared.iter_mut().for_each(|sheet| sheet.items.retain(|item| item.copies > 0));
        Ok(declared)
    }

    /// The names of the rules that differ with no trace in the summary.
    fn unworded_changes(&self, base: &Ruleset, changes: &[Item]) -> Vec<Text> {
        let mut names = Vec::new();
        for difference in base.diff(self).into_iter().filter(|difference| !difference.is_wording()) {
            let path: Vec<&str> = difference.path.split('.').collect();
            let is_told = |id: &&str| changes.iter().any(|item| item.id.rsplit('.').next() == Some(*id));
            let is_played =
                PLAYED.contains(&path[0]) || path[0] != "bots" && self.catalogues.contains_key(path[0]);
            let is_a_tool = path[0] == "stats" && difference.before.is_none() && path.len() == 2;
            let name = match path[..] {
                ["script", ..] if difference.before.is_some() => say::some_procedures(),
                _ if !is_played || is_a_tool || path[1..].iter().any(is_told) => {
                    continue;
                }
                ["on" | "ties" | "winners", ..] => say::some_procedures(),
                _ => self.name(&path[..path.len().min(2)].join(".")),
            };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}

/// All that sheets take their words from, and what only bots read. A new param that is among it needs no line of its own.
fn wording(rules: &Json, is_printed: bool) -> String {
    match rules {
        Json::Object(map) => map
            .iter()
            .map(|(key, part)| {
                wording(part, is_printed || ["text", "effects", "sheets", "bots"].contains(&key.as_str()))
            })
            .collect(),
        other if is_printed => other.to_string(),
        _ => String::new(),
    }
}

fn player_counts(old: &Ruleset, new: &Ruleset, lang: Lang) -> Option<Item> {
    let [before, lines] = [old, new].map(|rules| vec![rules.player_counts()]);
    (before != lines).then(|| Item { title: say::players().word(lang), before, lines, ..Item::default() })
}

/// Lists what differs, and leaves only that in `new`.
fn compare(old: &[Sheet], new: &mut [Sheet], lang: Lang) -> Vec<Item> {
    let all = || old.iter().flat_map(|sheet| sheet.items.iter().map(move |item| (sheet, item)));
    let earlier: HashMap<_, _> = all().map(|(sheet, item)| ((&sheet.id, &item.id), (sheet, item))).collect();
    // A card is the same card on a sheet that has a new id.
    let cards: HashMap<_, _> =
        all().filter(|(sheet, _)| sheet.layout == Layout::Cards).map(|it| (&it.1.id, it)).collect();
    let places = |sheets: &[Sheet]| {
        sheets
            .iter()
            .flat_map(|it| &it.chart)
            .flat_map(|it| &it.spots)
            .filter(|it| !it.waypoint)
            .map(|it| it.id.clone())
            .collect::<BTreeSet<_>>()
    };
    // A row for each place of a board that is mostly new would only repeat the board.
    let is_new_board =
        2 * places(old).intersection(&places(new)).count() < places(old).len().max(places(new).len());
    let kept: BTreeSet<String> =
        new.iter().flat_map(|sheet| &sheet.items).map(|item| item.id.clone()).collect();
    let mut changes = Vec::new();
    for sheet in new {
        for item in std::mem::take(&mut sheet.items) {
            let was = earlier
                .get(&(&sheet.id, &item.id))
                .or(cards.get(&item.id).filter(|_| sheet.layout == Layout::Cards));
            let has_new_look = was.is_some_and(|(own, was)| {
                (own.size, &was.look, &was.back) != (sheet.size, &item.look, &item.back)
            });
            let was = was.map(|(_, was)| *was);
            if let Some(change) = change(was, &item, has_new_look, lang) {
                // A new line of a blank record tells nothing.
                let is_blank =
                    sheet.layout == Layout::Table && change.lines.is_empty() && change.before.is_empty();
                changes.extend((!is_blank).then(|| Item { group: heading(sheet, &item), ..change }));
                // Cards that are on the table already need no printing again.
                let is_alike =
                    |was: &&Item| !has_new_look && Item { copies: item.copies, ..(*was).clone() } == item;
                let copies = item.copies.saturating_sub(was.filter(is_alike).map_or(0, |was| was.copies));
                sheet.items.extend((copies > 0).then_some(Item { copies, ..item }));
            }
        }
        sheet.new_page = false;
        sheet.chart.take_if(|chart| old.iter().any(|it| it.chart.as_ref() == Some(chart)));
        if let Some(chart) = &sheet.chart {
            let was = old.iter().find_map(|it| it.chart.as_ref());
            changes.push(Item { group: sheet.title.clone(), ..board_change(was, chart, lang) });
        }
    }
    for (sheet, item) in all() {
        if !kept.contains(&item.id) {
            let fate = if sheet.layout == Layout::Params { say::no_longer() } else { say::is_removed() };
            let (before, lines) = (item.statements(lang), vec![fate.word(lang)]);
            changes.push(Item {
                group: heading(sheet, item),
                id: item.id.clone(),
                title: item.title.clone(),
                before,
                lines,
                ..Item::default()
            });
        }
    }
    changes.retain(|item| !is_new_board || !item.id.starts_with(PLACES));
    let mut seen = BTreeSet::new();
    changes.retain(|it| seen.insert((it.id.clone(), it.before.clone(), it.lines.clone())));
    let order: Vec<String> = changes.iter().map(|item| item.group.clone()).collect();
    changes.sort_by_key(|item| order.iter().position(|group| *group == item.group));
    changes
}

/// Names the places and lanes that differ, if they are few.
fn board_change(was: Option<&Chart>, chart: &Chart, lang: Lang) -> Item {
    let (old, new) = (was.map(outline).unwrap_or_default(), outline(chart));
    let only_in = |one: &BTreeSet<String>, other| one.difference(other).cloned().collect::<Vec<_>>();
    let (before, lines) = Some((only_in(&old, &new), only_in(&new, &old)))
        .filter(|(before, lines)| before.len() + lines.len() <= FEW_PLACES)
        .unwrap_or_default();
    Item { title: say::redrawn().word(lang), before, lines, ..Item::default() }
}

/// Each place, and each lane with a dot for each of its waypoints.
fn outline(chart: &Chart) -> BTreeSet<String> {
    let (waypoints, places): (Vec<_>, Vec<_>) = chart.spots.iter().partition(|spot| spot.waypoint);
    let mut dots = HashMap::<&str, usize>::new();
    waypoints
        .iter()
        .filter_map(|spot| spot.id.rsplit_once('_'))
        .for_each(|(lane, _)| *dots.entry(lane).or_default() += 1);
    let lanes = chart.lanes.iter().chain(&chart.wrapping).map(|ends| {
        let [from, to] = ends.map(|end| &chart.spots[end]);
        let count = dots.get(format!("{}_{}", from.id, to.id).as_str()).copied().unwrap_or(0);
        format!("{} –{}– {}", from.name, "•".repeat(count), to.name)
    });
    places.iter().map(|spot| spot.name.clone()).chain(lanes).collect()
}

fn heading(sheet: &Sheet, item: &Item) -> String {
    if item.group.is_empty() { &sheet.title } else { &item.group }.clone()
}

fn change(was: Option<&Item>, item: &Item, has_new_look: bool, lang: Lang) -> Option<Item> {
    let (old, new) = (was.map(|was| was.statements(lang)), item.statements(lang));
    let only_in = |one: &[String], other: &[String]| {
        one.iter().filter(|it| !other.contains(it)).cloned().collect::<Vec<_>>()
    };
    let (mut before, mut lines) = match &old {
        Some(old) => (only_in(old, &new), only_in(&new, old)),
        None if item.lines.is_empty() && item.facts.is_empty() && item.tables.len() == 1 => (Vec::new(), new),
        None => (Vec::new(), Item { tables: Vec::new(), ..item.clone() }.statements(lang)),
    };
    if let Some(was) = was.filter(|was| was.title != item.title) {
        before.insert(0, was.title.clone());
        lines.insert(0, item.title.clone());
    }
    if let Some(was) = was.filter(|was| was.copies != item.copies) {
        before.extend((was.copies == 1).then(|| copies(1)));
        lines.extend((item.copies == 1).then(|| copies(1)));
    }
    lines.extend(has_new_look.then(|| say::new_look().word(lang)));
    let corner = match old {
        None => say::is_new().word(lang),
        Some(_) if before.is_empty() => say::is_added().word(lang),
        Some(_) => String::new(),
    };
    let differs = old.is_none() || !before.is_empty() || !lines.is_empty();
    differs.then(|| Item {
        id: item.id.clone(),
        title: item.title.clone(),
        corner,
        before,
        lines,
        ..Item::default()
    })
}

fn copies(count: usize) -> String {
    format!("× {count}")
}

impl Item {
    /// All that it says, in pieces that can be compared one by one.
    fn statements(&self, lang: Lang) -> Vec<String> {
        let facts = self.facts.iter().filter(|fact| !["", NOTHING].contains(&fact.value.as_str()));
        let facts = facts.map(|fact| {
            detail(format!("{} {}", fact.name, fact.key).trim(), fact.value.replace('\n', ", ")).word(lang)
        });
        let cells = self
            .tables
            .iter()
            .flat_map(|table| table.rows.iter().flat_map(move |row| cells(&table.header, row, lang)));
        let corner = (!self.corner.is_empty())
            .then(|| format!("{} {}", self.corner_name, self.corner).trim().to_owned());
        let marks = corner.into_iter().chain((self.copies > 1).then(|| copies(self.copies)));
        self.lines
            .iter()
            .cloned()
            .chain(facts)
            .chain(cells)
            .chain(marks)
            .filter(|it| !it.is_empty())
            .collect()
    }
}

/// A row of a dice table is one statement, and any other has one for each cell.
fn cells(header: &[String], row: &[String], lang: Lang) -> Vec<String> {
    let statements = match (header, row) {
        ([dice, _, last], [rolls, outcome, odds]) if last == say::odds().get(lang) => {
            vec![detail(dice, format!("{rolls} → {outcome} ({odds})"))]
        }
        ([_, column], [key, cell]) => vec![detail(format!("{column} {key}").trim(), cell)],
        _ => header
            .iter()
            .zip(row)
            .skip(1)
            .map(|(column, cell)| detail(format!("{}, {column}", row[0]), cell))
            .collect(),
    };
    statements.iter().map(|statement| statement.word(lang)).collect()
}
