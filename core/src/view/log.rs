//! The log, as one player may read it.

use super::{View, say};
use crate::game::record::LogEntry;
use crate::text::Word;
use engine::model::Value;
use engine::play::Event;

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LogLine {
    /// The round; 0 during set-up.
    pub round: i64,
    /// What happened.
    pub text: String,
    /// Whether the ruleset marks it as worth stopping for, and it concerns the reader.
    pub alert: bool,
    /// Whether it tells of the people at the table, and no rule wrote it.
    pub aside: bool,
}

impl View<'_> {
    /// A bookmark at the log's end, for [`View::log_since`].
    pub fn log_end(&self) -> usize {
        self.game.log.len()
    }

    /// The lines from a bookmark on; 0 gives them all, with the take-backs and remarks.
    pub fn log_since(&self, bookmark: usize) -> Vec<LogLine> {
        let lines = self.lines_since(bookmark).into_iter().map(|(_, line)| line);
        lines.filter(|line| bookmark == 0 || !line.aside).collect()
    }

    /// The last `count` lines and the remarks among them, each with the bookmark that is just before it.
    pub fn log_tail(&self, count: usize) -> Vec<(usize, LogLine)> {
        let entries = self.game.log.iter().enumerate().rev();
        let first =
            entries.filter(|(_, entry)| entry.audience.includes(self.audience)).nth(count.saturating_sub(1));
        let mut lines = self.lines_since(first.map_or(0, |(at, _)| at));
        // Where a remark stands among the lines that the reader cannot see must not show.
        let skipped = first.map_or(0, |_| lines.iter().take_while(|(_, line)| line.aside).count());
        lines.split_off(skipped)
    }

    fn lines_since(&self, bookmark: usize) -> Vec<(usize, LogLine)> {
        let (game, taken_back) = (self.game, say::take_back());
        let remarks = game.margin.remarks.iter().map(|it| (it.after, it.round, &it.text));
        let asides = game.take_backs.iter().map(|it| (it.after, it.round, &taken_back)).chain(remarks);
        let asides = asides.filter(|(after, ..)| *after >= bookmark).map(|(after, round, text)| {
            (after, LogLine { round, text: text.word(self.lang), alert: false, aside: true })
        });
        let entries =
            game.log.iter().enumerate().skip(bookmark).filter(|(_, it)| it.audience.includes(self.audience));
        let mut lines: Vec<_> = asides.chain(entries.map(|(at, entry)| (at, self.line(entry)))).collect();
        lines.sort_by_key(|(at, _)| *at);
        lines
    }

    fn line(&self, entry: &LogEntry) -> LogLine {
        let (text, alert) = match entry.event {
            Event::Message(message) => {
                let message = &self.rules().messages[message];
                (self.fill(&message.text, &entry.args), message.alert && self.concerns_reader(&entry.args))
            }
            Event::Action(action) | Event::Chosen(Some(action)) => (self.deed(action, &entry.args), false),
            Event::Chosen(None) => {
                (say::action_taken(self.word(&entry.args[0]), say::pass()).word(self.lang), false)
            }
            Event::Foiled(action) => (say::foiled(self.deed(action, &entry.args)).word(self.lang), false),
        };
        LogLine { round: entry.round, text, alert, aside: false }
    }

    /// `args` are the player, then the parameters.
    fn deed(&self, action: usize, args: &[Value]) -> String {
        let words: Vec<String> =
            [&Value::Action(action)].into_iter().chain(&args[1..]).map(|it| self.word(it)).collect();
        say::action_taken(self.word(&args[0]), words.join(" ")).word(self.lang)
    }

    /// Whether the entry names the reader or something of theirs, or else names no player at all.
    fn concerns_reader(&self, args: &[Value]) -> bool {
        let things = args.iter().flat_map(Value::items).filter_map(|arg| {
            if let Value::Thing(thing) = self.probe.open(arg) { Some(thing) } else { None }
        });
        let players: Vec<Value> = things.map(|thing| self.probe.player_of(thing)).collect();
        players.contains(&self.player()) || players.iter().all(|player| *player == Value::None)
    }
}
