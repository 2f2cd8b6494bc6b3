//! Answers as people type them: a number, an id, a name, the start of one, or several on a line.

use super::View;
use crate::game::game::Game;
use crate::game::question::{Options, Question};
use crate::game::record::{Answer, Manner, Source};
use crate::game::say;
use crate::text::finding::Finding;
use crate::text::spelling::{fold, suggest};
use crate::text::{Lang, Text};
use engine::model::Value;

/// A name may run over this many words.
const LONGEST_NAME: usize = 5;

/// How well typed words match an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Not at all.
    None,
    /// They start one of the later words of its id.
    Inside,
    /// They start its id or name.
    Start,
    /// They are its number, id or name.
    Whole,
}

/// The options that match best, how well, and with how many of the words.
struct Matches {
    fit: Fit,
    words: usize,
    found: Vec<usize>,
}

struct Candidate {
    id: String,
    spellings: [String; 3],
}

impl Candidate {
    fn name(view: &View, value: &Value) -> Text {
        if view.id_of(value) == crate::compile::rules::actions::PASS {
            crate::view::say::pass()
        } else {
            view.name_of(value)
        }
    }

    fn new(view: &View, value: &Value) -> Self {
        let (id, name) = (view.id_of(value), Candidate::name(view, value));
        Candidate { spellings: [fold(&id), fold(name.get(Lang::En)), fold(name.get(Lang::Fr))], id }
    }

    fn fit(&self, typed: &str, folded: &str) -> Fit {
        // Folding drops signs, so numbers are only ever taken as they are.
        if self.id.parse::<i64>().is_ok() || folded.is_empty() {
            if self.id == typed { Fit::Whole } else { Fit::None }
        } else if self.spellings.iter().any(|spelling| spelling == folded) {
            Fit::Whole
        } else if typed.parse::<i64>().is_ok() {
            Fit::None
        } else if self.spellings.iter().any(|spelling| spelling.starts_with(folded)) {
            Fit::Start
        } else if self.id.split('_').any(|word| word.starts_with(folded)) {
            Fit::Inside
        } else {
            Fit::None
        }
    }
}

fn best_matches(candidates: &[Candidate], words: &[&str]) -> Matches {
    // Nobody types a name with `_` in it, so such an id is whole, whatever follows.
    let is_id =
        words.first().is_some_and(|word| word.contains('_') && candidates.iter().any(|it| it.id == *word));
    let attempts = (1..=words.len().min(if is_id { 1 } else { LONGEST_NAME })).map(|count| {
        let typed = words[..count].join(" ");
        let folded = fold(&typed);
        let fits: Vec<Fit> = candidates.iter().map(|candidate| candidate.fit(&typed, &folded)).collect();
        let fit = fits.iter().copied().max().unwrap_or(Fit::None);
        let best = || (0..fits.len()).filter(|index| fits[*index] == fit);
        // `om` means `omega` rather than `omega_2`, which has a longer start of its own.
        let is_stem = |stem: &usize| {
            let start = format!("{}_", candidates[*stem].id);
            best().all(|other| {
                candidates[other].id == candidates[*stem].id || candidates[other].id.starts_with(&start)
            })
        };
        let exact =
            candidates.iter().position(|candidate| candidate.id == typed).or_else(|| best().find(is_stem));
        // `b` means `beta_b` rather than `beta_a`.
        let has_word = |index: &usize| candidates[*index].id.split('_').any(|word| word == folded);
        let is_by_word = fit == Fit::Inside && best().any(|index| has_word(&index));
        let found = exact
            .map_or_else(|| best().filter(|it| !is_by_word || has_word(it)).collect(), |index| vec![index]);
        Matches { fit, words: count, found }
    });
    let none = Matches { fit: Fit::None, words: 0, found: Vec::new() };
    attempts
        .filter(|attempt| attempt.fit > Fit::None)
        .max_by_key(|attempt| (attempt.fit, attempt.words))
        .unwrap_or(none)
}

impl Question {
    /// Whether the options are numbers, so that a typed number is the answer and not its position.
    pub fn is_numeric(&self) -> bool {
        !matches!(&self.options, Options::List(values) if !values.iter().any(|value| matches!(value, Value::Int(_))))
    }
}

impl Game {
    /// Answers one or more questions of the current step from a typed line. A line that names
    /// another action backs out of a half-chosen one.
    ///
    /// # Errors
    /// If a word matches no option or several, or the step fails. Nothing has changed then.
    pub fn enter(&mut self, line: &str) -> Result<(), Finding> {
        let line = self.rules.in_new_words(line);
        let words: Vec<&str> = line.split_whitespace().collect();
        let mut game = self.listener(&words).1;
        let question = game.question().ok_or_else(|| Finding::new(say::nothing_asked()))?;
        let (seat, start) = (question.seat, game.settled);
        let mut implied = game.forced_since(start, seat);
        let (mut words, whole) = (&words[..], words.len());
        while !words.is_empty() {
            let asked =
                game.question().is_some_and(|question| question.seat == seat && game.settled == start);
            let options = if asked { game.option_matches(words) } else { best_matches(&[], words) };
            let repeated = game.matches(implied.iter().cloned(), words, seat);
            // An answer that had to be so still takes its place on the line.
            let is_begun = !game.question().is_some_and(Question::is_parameter);
            let is_in_run =
                words.len() < whole && repeated.fit >= if is_begun { Fit::Start } else { Fit::Whole };
            if repeated.fit > options.fit || is_in_run {
                implied.drain(..=repeated.found[0]);
                words = &words[repeated.words..];
                continue;
            }
            let (given, ids) = (game.answers.len(), game.options());
            if let ([index], true) = (&options.found[..], game.question().is_some_and(Question::is_menu))
                && let Some(word) = game.misplaced(&ids[*index], &words[options.words..])
            {
                return Err(Finding::new(say::not_an_option(word)));
            }
            match options.found[..] {
                [index] => game.answer(&ids[index])?,
                [] => return Err(game.refusal(words[0], asked, &implied)),
                _ if game.is_overlooked() => return Err(Finding::new(say::not_an_option(words[0]))),
                _ => return Err(Finding::new(say::ambiguous(words[0], game.names_of(&options.found)))),
            }
            implied = game.forced_since(given + 1, seat);
            words = &words[options.words..];
        }
        *self = game;
        Ok(())
    }

    /// A word that names what a parameter refuses must not pass on to the next, as it would if the parameter had only
    /// one option left.
    fn misplaced<'w>(&self, action: &str, mut words: &[&'w str]) -> Option<&'w str> {
        let (seat, (index, _, action)) = (self.question()?.seat, self.rules.actions.get_full(action)?);
        let view = self.view(seat, Lang::En);
        let mut scope = vec![view.player()];
        for parameter in action.parameters.values() {
            let (word, allowed) = (words.first()?, view.probe.parameter_options(index, &scope).ok()?);
            let all =
                view.probe.expecting(&parameter.from, &scope, crate::game::probe::Probe::options).ok()?;
            let (own, any) =
                (self.matches(allowed.values(), words, seat), self.matches(all.values(), words, seat));
            match own.found[..] {
                _ if allowed.count() == 1 && any.fit > own.fit && word.parse::<i64>().is_err() => {
                    return Some(word);
                }
                [found] => {
                    (scope, words) = ([&scope[..], &[allowed.get(found)]].concat(), &words[own.words..])
                }
                _ => scope.push((allowed.count() == 1).then(|| allowed.get(0))?),
            }
        }
        None
    }

    /// How well the start of `line` matches something that [`Game::enter`] would take.
    #[doc(hidden)]
    pub fn fit(&self, line: &str) -> Fit {
        self.listener(&line.split_whitespace().collect::<Vec<_>>()).0
    }

    /// This game, or the same one backed out of its half-chosen action if that suits `words` better.
    fn listener(&self, words: &[&str]) -> (Fit, Game) {
        let fit = |game: &Game| {
            let seat = game.question().and_then(Question::seat);
            game.option_matches(words)
                .fit
                .max(game.matches(game.forced_since(game.settled, seat), words, seat).fit)
        };
        let is_number = words.first().is_some_and(|word| word.parse::<i64>().is_ok());
        let menu = self.action_start().filter(|_| !is_number).and_then(|start| self.wound_back(start).ok());
        match menu.map(|menu| (fit(&menu), menu)) {
            Some((better, menu)) if better > fit(self) => (better, menu),
            _ => (fit(self), self.clone()),
        }
    }

    /// The latest answers that gave themselves, which a line may still spell out.
    fn forced_since(&self, start: usize, seat: Option<usize>) -> Vec<Value> {
        let is_implied = |answer: &&Answer| {
            answer.manner == Manner::Forced && Some(answer.source) == seat.map(Source::Seat)
        };
        let latest = self.answers[start..].iter().rev().take_while(|answer| answer.manner == Manner::Forced);
        let mut values: Vec<Value> = latest.filter(is_implied).map(|answer| answer.value.clone()).collect();
        values.reverse();
        values
    }

    fn matches(
        &self,
        values: impl IntoIterator<Item = Value>,
        words: &[&str],
        seat: Option<usize>,
    ) -> Matches {
        let view = self.view(seat, Lang::En);
        best_matches(
            &values.into_iter().map(|value| Candidate::new(&view, &value)).collect::<Vec<_>>(),
            words,
        )
    }

    fn option_matches(&self, words: &[&str]) -> Matches {
        let Some(question) = self.question() else { return best_matches(&[], words) };
        if let Some(dice) = &question.dice
            && let Some(total) = crate::compile::rules::dice::total_of(dice, words)
        {
            return Matches { fit: Fit::Whole, words: words.len(), found: vec![dice.position(total)] };
        } else if question.dice.is_some() && words.len() > 1 {
            return best_matches(&[], words);
        }
        let number = words.first().and_then(|word| word.parse::<usize>().ok());
        match number
            .filter(|number| !question.is_numeric() && (1..=question.options.count()).contains(number))
        {
            Some(number) => Matches { fit: Fit::Whole, words: 1, found: vec![number - 1] },
            None if let Some(blind) =
                self.options().iter().position(|id| id.starts_with('?') && Some(&&**id) == words.first()) =>
            {
                Matches { fit: Fit::Whole, words: 1, found: vec![blind] }
            }
            None => self.matches(question.options.values(), words, question.seat),
        }
    }

    /// The names of some options, or their ids if those do not tell them apart.
    fn names_of(&self, options: &[usize]) -> Text {
        let (question, ids) = (self.question(), self.options());
        let view = self.view(question.and_then(Question::seat), Lang::En);
        let names: Vec<Text> = options
            .iter()
            .filter_map(|at| Some(Candidate::name(&view, &question?.options.get(*at))))
            .collect();
        let is_clear = names.iter().enumerate().all(|(at, name)| !names[..at].contains(name));
        if is_clear { Text::join(names, ", ") } else { Text::join(options.iter().map(|at| &ids[*at]), ", ") }
    }

    /// Whether someone at the same screen may not see the options.
    fn is_overlooked(&self) -> bool {
        self.question().is_some_and(|question| !question.known_to.includes(self.keyboard))
    }

    fn refusal(&self, word: &str, asked: bool, implied: &[Value]) -> Finding {
        let Some(question) = self.question().filter(|_| asked) else {
            let ids = implied.iter().map(|value| self.view(None, Lang::En).id_of(value));
            let ids = ids.filter(|_| self.keyboard.0 == 0 || self.state.handles().is_empty());
            let message =
                if implied.is_empty() { say::word_too_many(word) } else { say::not_an_option(word) };
            return Finding::new(suggest(message, word, ids));
        };
        let count = question.options.count();
        Finding::new(match (&question.options, word.parse::<i64>()) {
            _ if self.is_overlooked() => say::not_an_option(word),
            _ if let Some(dice) = &question.dice => {
                say::not_these_dice(dice, dice.span().start(), dice.span().end())
            }
            (Options::List(_), Ok(_)) if !question.is_numeric() => say::out_of_range(1, count),
            // Ids are shorter to type, but they are English.
            (Options::List(values), _) => Text::with(|lang| {
                let view = self.view(question.seat, lang);
                let name = |value| Candidate::name(&view, value).get(lang).to_lowercase();
                let spellings =
                    if lang == Lang::En { self.options() } else { values.iter().map(name).collect() };
                suggest(say::not_an_option(word), word, spellings).get(lang).to_owned()
            }),
            (numbers, _) => {
                let [first, last] =
                    [0, count - 1].map(|index| numbers.get(index).as_number().unwrap_or_default());
                say::out_of_range(first, last)
            }
        })
    }
}
