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
}

impl View<'_> {
    /// A bookmark at the log's end, for [`View::log_since`].
    pub fn log_end(&self) -> usize {
        self.game.log.len()
    }

    /// The lines from a bookmark on; 0 gives them all, take-backs included.
    pub fn log_since(&self, bookmark: usize) -> Vec<LogLine> {
        let mut notes = self.game.take_backs.iter().filter(|_| bookmark == 0).peekable();
        let mut lines = Vec::new();
        for index in bookmark..=self.game.log.len() {
            while let Some(note) = notes.next_if(|note| note.after <= index) {
                lines.push(LogLine {
                    round: note.round,
                    text: say::take_back().get(self.lang).into(),
                    alert: false,
                });
            }
            let entry = self.game.log.get(index).filter(|entry| entry.audience.includes(self.audience));
            lines.extend(entry.map(|entry| self.line(entry)));
        }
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
        LogLine { round: entry.round, text, alert }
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
