//! The score sheet.

use super::pages::Page;
use super::{View, say};
use crate::text::finding::Finding;
use engine::model::{ThingId, Value};

impl View<'_> {
    /// Every player's score as things stand, line by line. It has no rows if the ruleset keeps no score.
    ///
    /// # Errors
    /// If a line's formula is at fault.
    pub fn score_sheet(&self) -> Result<Page, Finding> {
        let (lines, players) = (&self.rules().endgame.score, Vec::from_iter(self.game.state.seats()));
        let columns = players.iter().map(|player| self.column(*player)).collect::<Result<Vec<_>, _>>()?;
        let total = say::total();
        let names = lines.iter().map(|line| &line.name).chain((!lines.is_empty()).then_some(&total));
        let rows = names.enumerate().filter(|(_, name)| !name.is_empty()).map(|(row, name)| {
            let cells = columns.iter().map(|column| column[row].clone());
            [name.get(self.lang).to_owned()].into_iter().chain(cells).collect()
        });
        let names = (0..players.len()).map(|seat| self.player_name(seat));
        Ok(Page {
            title: say::score().get(self.lang).into(),
            header: [String::new()].into_iter().chain(names).collect(),
            rows: rows.collect(),
            ..Page::default()
        })
    }

    /// A player's points on each line, then the total.
    fn column(&self, player: ThingId) -> Result<Vec<String>, Finding> {
        let (lines, total) = self.work(|probe| probe.score(player))?;
        let total = self.word(&total) + if lines.contains(&Value::Hidden) { " + ?" } else { "" };
        Ok(lines.iter().map(|points| self.word(points)).chain([total]).collect())
    }
}
