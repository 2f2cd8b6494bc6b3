//! The current question, in words.

use super::{View, say};
use crate::compile::rules::actions::PASS;
use crate::compile::rules::id_at;
use crate::compile::rules::wording::Template;
use crate::game::question::{Options, Question};
use crate::game::record::Manner;
use engine::model::Value;
use engine::model::tables::Topic;

/// A question as its player reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// The action that it belongs to, if any, and what has been chosen for that so far.
    pub context: String,
    /// What is asked.
    pub ask: String,
    /// The options, in the order of their numbers.
    pub choices: Vec<Choice>,
    /// Whether they are a run of whole numbers.
    pub is_range: bool,
}

/// One option.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What names it in an answer.
    pub id: String,
    /// Its name.
    pub name: String,
    /// What it costs and does.
    pub hint: String,
    /// Whether it is an action that never causes a prompt.
    pub quiet: bool,
    /// The entry or thing that it is, as [`Held::path`](crate::Held::path).
    pub path: Option<String>,
    /// The id of the place that it is, or stands at.
    pub place: Option<String>,
}

impl View<'_> {
    /// The current question, unless it is another player's, or it would show a secret to anyone watching.
    pub fn prompt(&self) -> Option<Prompt> {
        let is_alone = self.audience.0.count_ones() == 1;
        let question = self.game.question().filter(|question| {
            let is_open = !question.is_secret() && question.known_to.includes(self.audience);
            if question.seat.is_some() {
                question.seat == self.seat && (is_alone || is_open)
            } else {
                is_open
            }
        })?;
        let options = question.options.values().zip(self.game.options());
        Some(Prompt {
            context: self.context(question),
            ask: self.ask(question),
            choices: options.map(|(option, id)| Choice { id, ..self.choice(question, &option) }).collect(),
            is_range: question.dice.is_some() || !matches!(question.options, Options::List(_)),
        })
    }

    fn context(&self, question: &Question) -> String {
        let (action, chosen) = match (question.topic, self.game.deed_start()) {
            // A pick of the set-up is all that its phase holds.
            (Topic::Parameter { index: 0, .. }, _) if self.game.round() == 0 => return String::new(),
            (Topic::Parameter { action, .. }, _) => (Value::Action(action), question.scope[1..].to_vec()),
            (Topic::Declared(_), Some(start)) => {
                let later = self.game.answers[start + 1..]
                    .iter()
                    .take_while(|it| it.is_parameter() && !self.holds_back());
                (self.game.answers[start].value.clone(), later.map(|it| it.value.clone()).collect())
            }
            _ => return String::new(),
        };
        let (action, words) = (self.word(&action), self.word(&Value::list(chosen.iter().cloned())));
        if chosen.is_empty() { action } else { say::detail(action, words).get(self.lang).into() }
    }

    fn priced(&self, price: String, hint: String) -> String {
        let parts = [price, hint].into_iter().filter(|part| !part.is_empty());
        parts.collect::<Vec<_>>().join(if self.lang == crate::text::Lang::En { "; " } else { " ; " })
    }

    /// The actions that are ever quiet and that the player could take as things stand, in any phase.
    pub fn quiet_actions(&self) -> Vec<Choice> {
        if self.seat.is_none() {
            return Vec::new();
        }
        let is_on_offer = |index: usize| {
            let quiet = self.rules().actions[index].quiet.as_ref();
            self.work(|probe| {
                Ok(quiet.map_or(Ok(false), |quiet| probe.holds(quiet, &[self.player()]))?
                    && probe.is_available(index, &self.player())?)
            })
        };
        let actions = (0..self.rules().actions.len())
            .filter(|index| self.game.round() > 0 && is_on_offer(*index) == Ok(true));
        actions.map(|index| self.action(index, true)).collect()
    }

    /// Every action of the ruleset, with no hint.
    pub fn actions(&self) -> Vec<Choice> {
        let plain = |(id, action): (&engine::model::Name, &crate::compile::rules::actions::Action)| Choice {
            id: id.to_string(),
            name: action.name.get(self.lang).into(),
            quiet: action.quiet.is_some(),
            ..Choice::default()
        };
        self.rules().actions.iter().map(plain).collect()
    }

    /// Whether an action is only for the set-up, and that is over.
    #[doc(hidden)]
    pub fn is_bygone(&self, action: &str) -> bool {
        let (phases, action) = (&self.rules().phases, self.rules().actions.get_index_of(action));
        let root = |phase| std::iter::successors(Some(phase), |it: &usize| phases[*it].parent).last();
        let mut own = (0..phases.len())
            .filter(|it| action.is_some_and(|action| phases[*it].actions.contains(&action)))
            .peekable();
        self.game.round() > 0
            && own.peek().is_some()
            && own.all(|phase| root(phase) == Some(engine::model::tables::SETUP))
    }

    fn action(&self, index: usize, quiet: bool) -> Choice {
        let (action, hint) = (Value::Action(index), self.rules().actions[index].hint.as_ref());
        let hint = hint.map(|hint| self.fill(hint, &[self.player()])).unwrap_or_default();
        let hint = self.priced(self.price(&self.rules().actions[index], &[self.player()], true), hint);
        Choice { id: self.id_of(&action), name: self.word(&action), hint, quiet, ..Choice::default() }
    }

    /// An action that leaves nothing to choose shows what it would do, since no question will.
    fn spelt_out(&self, index: usize, choice: Choice) -> Choice {
        let (action, mut scope) = (&self.rules().actions[index], vec![self.player()]);
        for _ in &action.parameters {
            match self.work(|probe| probe.parameter_options(index, &scope)) {
                Ok(options) if options.count() == 1 => scope.push(options.get(0)),
                _ => return choice,
            }
        }
        let Some((_, last)) = action.parameters.last() else { return choice };
        let chosen = self.word(&Value::list(scope[1..].iter().filter(|value| **value != scope[0]).cloned()));
        let hint = last.hint.as_ref().map(|hint| self.fill(hint, &scope)).filter(|hint| !hint.is_empty());
        let summary = || {
            scope.iter().rev().find_map(|value| {
                if let Value::Entry(entry) = value { Some(self.summary(*entry)) } else { None }
            })
        };
        let hint = self.priced(self.price(action, &scope, true), hint.or_else(summary).unwrap_or_default());
        let hint = Some(hint).filter(|hint| !hint.is_empty());
        Choice {
            hint: hint.map_or(chosen.clone(), |hint| say::detail(&chosen, hint).get(self.lang).into()),
            ..choice
        }
    }

    fn ask(&self, question: &Question) -> String {
        let text = match question.topic {
            Topic::Menu { .. } => say::which_action(),
            Topic::Declared(index) => return self.fill(&self.rules().questions[index].ask, &question.scope),
            Topic::Parameter { action, index } => {
                let action = &self.rules().actions[action];
                match &action.parameters[index].ask {
                    Some(ask) => return self.fill(ask, &question.scope),
                    None => say::which_parameter(
                        &action.name,
                        self.rules().name(id_at(&action.parameters, index)),
                    ),
                }
            }
            Topic::Roll { table: Some(table) } => {
                say::roll_on(&self.rules().tables[table].dice, self.table_name(&question.id))
            }
            Topic::Roll { table: None } => say::roll(&question.id),
            Topic::Pick => say::pick(),
            Topic::Draw { .. } => {
                say::draw(self.rules().member_name(&question.id).cloned().unwrap_or_default())
            }
        };
        text.get(self.lang).to_owned()
    }

    /// An entry's own table is called by its field and its entry.
    fn table_name(&self, id: &str) -> crate::text::Text {
        let of_entry = || {
            let [catalogue, entry, field] = id.split('.').collect::<Vec<_>>()[..] else { return None };
            let catalogue = self.rules().catalogues.get(catalogue)?;
            Some(say::table_of(&catalogue.fields.get(field)?.name, &catalogue.entries.get(entry)?.name))
        };
        of_entry().unwrap_or_else(|| self.rules().name(id))
    }

    fn choice(&self, question: &Question, option: &Value) -> Choice {
        let (path, place) = (self.path_of(option), self.place_of(option));
        let mut choice =
            Choice { id: self.id_of(option), name: self.word(option), path, place, ..Choice::default() };
        let hint: Option<&Template> = match (&question.topic, option) {
            (Topic::Menu { .. }, Value::Action(action)) => {
                return self.spelt_out(*action, self.action(*action, !question.loud.contains(action)));
            }
            (Topic::Menu { .. }, _) => {
                return Choice { id: PASS.into(), name: say::pass().get(self.lang).into(), ..choice };
            }
            (Topic::Parameter { action, index }, _) => {
                self.rules().actions[*action].parameters[*index].hint.as_ref()
            }
            (Topic::Declared(index), _) => {
                let declared = &self.rules().questions[*index];
                if let Some(name) = declared.options.get(choice.id.as_str()) {
                    choice.name = name.get(self.lang).to_owned();
                }
                declared.hint.as_ref()
            }
            (Topic::Roll { table: Some(table) }, Value::Int(total)) => {
                return Choice { hint: self.word(self.rules().tables[*table].result(*total)), ..choice };
            }
            _ => None,
        };
        let scope = [&question.scope[..], std::slice::from_ref(option)].concat();
        choice.hint = match (hint, self.probe.open(option)) {
            (Some(hint), _) => self.fill(hint, &scope),
            (None, Value::Entry(entry)) => self.summary(entry),
            _ => String::new(),
        };
        if let Topic::Parameter { action, index } = question.topic {
            // No question showed what an earlier parameter with one option settled.
            let is_first_asked =
                self.game.answers.iter().rev().take(index).all(|it| it.manner == Manner::Forced);
            choice.hint =
                self.priced(self.price(&self.rules().actions[action], &scope, is_first_asked), choice.hint);
        }
        choice
    }
}
