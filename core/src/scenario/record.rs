//! Turns a game that was played into a scenario.

use serde_json::{Value as Json, json};

use crate::compile::rules::actions::MENU;
use crate::compile::rules::kinds::PLAYER;
use crate::game::bot::Autoplay;
use crate::game::game::Game;
use crate::game::record::{Answer, Manner, Source};
use crate::text::finding::Finding;
use engine::model::Value;
use engine::model::tables::slot::SEAT;

#[derive(Default)]
struct Recorder {
    /// Each step's key and text.
    steps: Vec<(String, Json)>,
    dice: Vec<Json>,
    /// The round of the last step.
    round: i64,
    /// The menus passed without a prompt since that step, with what they offered.
    passed: Vec<(Source, Vec<String>)>,
}

impl Recorder {
    fn note(&mut self, answer: &Answer, game: &Game) {
        if answer.source == Source::Chance {
            return self.dice.push(
                answer.option.parse::<i64>().map_or_else(|_| json!(*answer.option), |total| json!(total)),
            );
        }
        if game.round() > self.round.max(1) && game.question().is_some_and(|question| question.is_menu()) {
            // Of several rounds that went by unprompted, the last is enough.
            self.steps.pop_if(|(key, goal)| key == "until" && goal != "question");
            self.steps.push(("until".into(), json!(format!("round {}", game.round() - 1))));
            self.passed.clear();
            self.round = game.round();
        }
        if answer.manner == Manner::Quiet {
            return self.passed.push((answer.source, game.options()));
        }
        let action = game.action_start().map(|start| &game.answers[start..]);
        match (action, self.steps.last_mut()) {
            (Some(begun), Some((_, Json::String(line))))
                if begun.iter().any(|part| part.manner != Manner::Forced) =>
            {
                *line = format!("{line} {}", answer.option);
            }
            (Some(begun), _) => self
                .steps
                .push((answer.source.to_string(), json!(format!("{} {}", begun[0].option, answer.option)))),
            (None, _) => self.begin(answer),
        }
        self.passed.clear();
    }

    fn begin(&mut self, answer: &Answer) {
        let (seat, option) = (answer.source.to_string(), answer.option.to_string());
        // The scenario would otherwise take the action at the first of those menus.
        let too_early = |(source, offered): &&(Source, Vec<String>)| {
            *source == answer.source && offered.contains(&option)
        };
        if &*answer.question == MENU && option != crate::compile::rules::actions::PASS {
            self.steps.extend(
                self.passed.iter().filter(too_early).map(|_| ("decline".into(), json!({&seat: option}))),
            );
        }
        self.steps.push((seat, json!(option)));
    }
}

impl Game {
    /// A scenario that plays this game again, and expects the round, the ending and the players' numbers
    /// to be as they are now. A map whose only key is `!remove` or `!replace` stands for that tag.
    ///
    /// # Errors
    /// If its answers do not lead to this position under its present rules.
    pub fn to_scenario(&self) -> Result<Json, Finding> {
        let (mut game, mut recorder) =
            (Game::new(&self.rules, self.players(), self.seed)?, Recorder::default());
        let answers = &self.answers[..self.action_start().unwrap_or(self.answers.len())];
        for answer in answers.iter().filter(|answer| answer.manner != Manner::Forced) {
            if answer.source != Source::Edit
                || game.checkpoint.progress.steps > 0
                || game.question().is_some()
            {
                game.run(&Autoplay::default())?;
            }
            if answer.source == Source::Edit {
                recorder.steps.extend(game.question().map(|_| ("until".into(), json!("question"))));
                recorder.steps.push(("do".into(), json!(*answer.option)));
                game.edit(&answer.option)?;
            } else {
                recorder.note(answer, &game);
                game.answer(&answer.option)?;
            }
        }
        if self.question().is_some() || self.ending().is_some() {
            game.run(&Autoplay::default())?;
            if game.figures() != self.figures() {
                return Err(Finding::new(super::say::rules_changed_midway()));
            }
        }
        recorder
            .steps
            .push(("until".into(), json!(if self.ending().is_some() { "end" } else { "question" })));
        recorder.steps.push(("expect".into(), self.figures()));
        let settings = crate::read::settings::by_path(&self.rules.sources.settings);
        let steps: Vec<Json> = recorder.steps.into_iter().map(|(key, step)| json!({key: step})).collect();
        let parts = [
            ("players", json!(self.players())),
            ("set", settings),
            ("dice", json!(recorder.dice)),
            ("steps", json!(steps)),
        ];
        Ok(parts.into_iter().filter(|(_, part)| *part != json!({}) && *part != json!([])).collect())
    }

    fn figures(&self) -> Json {
        let fields = &self.rules.kinds[PLAYER].fields;
        let mut figures =
            json!({"game.round": self.round(), "ending": self.ending().map(|ending| &*ending.victory)});
        for player in self.state.seats().map(|player| self.state.particulars(&self.rules.model, player)) {
            // A field with no name is the ruleset's own bookkeeping.
            let named = fields
                .iter()
                .zip(&player.slots)
                .skip(SEAT + 1)
                .filter(|((_, field), _)| !field.name.is_empty());
            let numbers = named.filter_map(|((id, _), value)| match value {
                Value::Int(number) => Some((&**id, json!(number))),
                Value::Fraction(number) => Some((&**id, json!(number.to_string()))),
                _ => None,
            });
            figures[&*player.id] = numbers.collect();
        }
        figures
    }
}
