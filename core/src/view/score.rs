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

    /// What parted those who met a victory together, unless the score sheet shows it.
    pub fn tie_break(&self) -> Option<String> {
        let verdict = self.game.state.progress.result.as_ref()?;
        let (id, measure) = self.rules().endgame.ties.get_index(verdict.tie?)?;
        let figure = |player| self.work(|probe| probe.evaluate(measure, &[Value::Thing(player)])).ok();
        let is_score = |player| {
            !self.rules().endgame.score.is_empty()
                && figure(player) == self.work(|it| it.score(player)).ok().map(|it| it.1)
        };
        let seats = || self.game.state.seats();
        let figures = seats()
            .filter_map(|it| Some(format!("{} ({})", self.word(&Value::Thing(it)), self.word(&figure(it)?))));
        let line = say::decided_by(self.rules().name(id), figures.collect::<Vec<_>>().join(", "));
        (verdict.tie != Some(0) || !seats().all(is_score)).then(|| line.get(self.lang).to_owned())
    }

    /// A player's points on each line, then the total.
    fn column(&self, player: ThingId) -> Result<Vec<String>, Finding> {
        let (lines, total) = self.work(|probe| probe.score(player))?;
        let total = self.word(&total) + if lines.contains(&Value::Hidden) { " + ?" } else { "" };
        Ok(lines.iter().map(|points| self.word(points)).chain([total]).collect())
    }
}
