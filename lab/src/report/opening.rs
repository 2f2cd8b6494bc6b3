//! Who played and why, how good they are, and what their games therefore cannot tell.

use spacepaper_core::Text;

use super::Report;
use crate::run::lineup::{Credentials, Lineup, Why};
use crate::run::matchup::Matchup;
use crate::run::tally::Usage;
use crate::say;

/// A rule is used by all if those who do not are fewer than one in this many.
const SELDOM: u64 = 20;

impl Report<'_> {
    /// Who played and why, and how they do against random players and the ruleset's bot.
    pub fn opening(&self) -> Vec<String> {
        let Some(first) = self.lineups.first() else {
            let bots =
                self.tallies.iter().take(1).flat_map(|tally| &tally.wins).filter(|(id, _)| &**id == "bot");
            let names: Vec<Text> =
                bots.flat_map(|(_, bots)| bots.keys()).map(|bot| self.member_name("bot", bot)).collect();
            return self.words((!names.is_empty()).then(|| say::players(Text::join(names, ", "))));
        };
        let names = Text::join(first.kinds.iter().map(|it| self.member_name("bot", &it.player)), ", ");
        let mut lines = vec![match self.lineups.last().unwrap_or(first).why {
            Why::NoChoices => say::no_choices(),
            Why::Named => say::players_named(names),
            Why::Rated => say::players_rated(names),
            Why::Unrated => say::players_unrated(names, self.some_names(&first.unrated)),
            Why::NoBot => say::players_no_bot(names),
        }];
        lines.extend(
            self.shares_players
                .map(|is_shared| if is_shared { say::same_learners() } else { say::own_learners() }),
        );
        for (side, lineup) in self.lineups.iter().enumerate() {
            let on_side =
                |line| if self.lineups.len() > 1 { say::on_side(["A", "B"][side], line) } else { line };
            lines.extend(lineup.kinds.iter().filter_map(|player| self.strength(lineup, player)).map(on_side));
        }
        self.words(lines)
    }

    fn strength(&self, lineup: &Lineup, player: &Credentials) -> Option<Text> {
        let against = |matchup: &Matchup, rivals: Text| match matchup
            .scores
            .map(|it| it.map(|it| Text::figures(format!("{it:.1}"))))
        {
            Some([own, usual]) => say::scores_beside(own, rivals, usual, matchup.games),
            None => say::wins_against(
                Text::percent(matchup.rate.value),
                matchup.games,
                rivals,
                Text::percent(matchup.usual_rate),
            ),
        };
        let random = player.against_random.iter().map(|matchup| (matchup, say::random_players()));
        let bot = player.against_bot.iter().zip(lineup.bot.iter().map(|bot| self.member_name("bot", bot)));
        let results: Vec<Text> = random.chain(bot).map(|(it, rivals)| against(it, rivals)).collect();
        (!results.is_empty())
            .then(|| say::strength(self.member_name("bot", &player.player), Text::join(results, "; ")))
    }

    /// What these games cannot tell, and why.
    pub fn doubts(&self) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(self.lineups.iter().any(|lineup| lineup.too_weak).then(say::too_weak));
        let unrated = self.lineups.last().filter(|it| it.why == Why::Named).map_or(&[][..], |it| &it.unrated);
        lines.extend((!unrated.is_empty()).then(|| say::cannot_rate(self.some_names(unrated))));
        let is_used = |path: &&str| {
            self.tallies.iter().flat_map(|it| &it.usage).any(|(own, it)| &**own == *path && it.times > 0)
        };
        let mut unused: Vec<&str> =
            self.tallies.iter().flat_map(|tally| tally.never_used()).filter(|path| !is_used(path)).collect();
        unused.sort_unstable();
        unused.dedup();
        let (declined, unseen): (Vec<&str>, Vec<&str>) = unused
            .into_iter()
            .partition(|path| self.tallies.iter().any(|it| it.never_chosen().any(|own| own == *path)));
        lines.extend((!declined.is_empty()).then(|| say::never_wanted(self.names(&declined))));
        lines.extend((!unseen.is_empty()).then(|| say::never_used(self.names(&unseen))));
        if let Some(comparison) = self.comparison {
            lines.extend(comparison.missing.iter().map(say::figure_missing));
            let slight =
                Text::join(comparison.slight.iter().map(|at| self.gap_name(&comparison.gaps[*at])), ", ");
            lines.extend((!slight.is_empty()).then(|| say::may_be_manner(slight)));
        } else {
            let usage = self.tallies.iter().flat_map(|tally| &tally.usage);
            let is_general =
                |it: &Usage| it.users.games > it.games && it.others.games * SELDOM < it.users.games;
            let general: Vec<&str> =
                usage.filter(|(_, it)| is_general(it)).map(|(path, _)| &**path).collect();
            lines.extend((!general.is_empty()).then(|| say::used_by_all(self.some_names(&general))));
        }
        self.words(lines)
    }

    /// Whether these players can speak for the rules at all.
    pub(super) fn is_fit(&self) -> bool {
        self.lineups.iter().all(|it| !it.too_weak && (it.why != Why::Named || it.unrated.is_empty()))
    }

    fn some_names(&self, paths: &[impl AsRef<str>]) -> Text {
        const MOST: usize = 5;
        let names = self.names(&paths.iter().take(MOST).map(AsRef::as_ref).collect::<Vec<_>>());
        if paths.len() > MOST { say::and_more(names, paths.len() - MOST) } else { names }
    }
}
