//! What a later variant asks that a scenario could not have foreseen. Such questions are answered for
//! it, so that an optional addition does not break unrelated scenarios.

use crate::compile::rules::actions::PASS;
use crate::compile::rules::{Ruleset, id_at};
use crate::game::game::Game;
use crate::game::question::Question;
use engine::model::Value;
use engine::model::tables::Topic;

pub enum StandIn {
    Answer(String),
    Roll,
}

fn is_known(action: usize, game: &Game, home: &Ruleset) -> bool {
    let id = id_at(&game.rules.actions, action);
    home.actions.keys().any(|old| game.rules.now_called(&["actions"], old) == &**id)
}

/// How to answer the current question, if the rules that the scenario was written for never ask it.
pub fn stand_in(game: &Game, home: &Ruleset) -> Option<StandIn> {
    let (question, rules) = (game.question()?, &game.rules);
    let in_new_phase = game
        .state
        .progress
        .flow
        .iter()
        .any(|frame| !home.phases.contains_key(id_at(&rules.phases, frame.phase)));
    match question.topic {
        Topic::Declared(index) if !home.questions.contains_key(&question.id) => {
            let wanted = rules.questions[index].default.as_deref().unwrap_or("no");
            game.options().into_iter().find(|option| option == wanted).map(StandIn::Answer)
        }
        Topic::Menu { .. } if question.may_pass() => {
            let is_old = |option| matches!(option, Value::Action(action) if is_known(action, game, home));
            (in_new_phase || !question.options.values().any(is_old)).then(|| StandIn::Answer(PASS.into()))
        }
        // The one old action would have taken itself.
        Topic::Menu { .. } => {
            let old: Vec<_> = question
                .options
                .values()
                .filter(|option| matches!(option, Value::Action(action) if is_known(*action, game, home)))
                .collect();
            let only = Some(&old).filter(|old| old.len() == 1 && question.options.count() > 1)?;
            Some(StandIn::Answer(game.id_of(&only[0]).to_string()))
        }
        Topic::Roll { table: Some(_) } if !home.tables.contains_key(&question.id) => Some(StandIn::Roll),
        Topic::Roll { .. } | Topic::Draw { .. } | Topic::Pick => in_new_phase.then_some(StandIn::Roll),
        _ => None,
    }
}

/// Whether a question would have prompted a person under the scenario's own rules.
pub fn is_loud(question: &Question, game: &Game, home: &Ruleset) -> bool {
    !question.may_pass() || question.loud.iter().any(|action| is_known(*action, game, home))
}
