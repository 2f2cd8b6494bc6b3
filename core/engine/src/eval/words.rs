//! Words that scripts make.

use std::borrow::Cow;

use super::{Cause, Machine, Outcome, Shape};
use crate::model::limits::{self, Limit};
use crate::model::names::{Section, spell, word};
use crate::model::packing::{Span, parcel};
use crate::model::val::Parcel;
use crate::model::{Tag, Val};

impl<'a> Machine<'a> {
    /// `word` must be a word.
    pub fn text(&self, word: Val) -> Cow<'a, str> {
        self.model.names.text(&self.state.heap, word)
    }

    fn word_for(&mut self, text: &str) -> Outcome<Val> {
        if text.chars().count() > limits::ITEMS {
            return self.exceed(Limit::Characters);
        }
        self.spend(2 * text.len()).map(|()| self.model.names.word(&mut self.state.heap, text))
    }

    pub(super) fn thing_id(&mut self, thing: Val) -> Val {
        if thing.index() < self.state.seats().end {
            return self.model.ids[thing.index()];
        }
        let id = self.state.id(self.model, thing.index()).clone();
        self.model.names.word(&mut self.state.heap, &id)
    }

    fn letters(&mut self, word: Val) -> Val {
        if word.is(Tag::Text) { word } else { spell(&mut self.state.heap, self.model.names.name(word)) }
    }

    /// A word as the list of its letters, or anything else as a list.
    pub(super) fn letters_or_items(&mut self, value: Val) -> Outcome<Val> {
        if !value.is_word() {
            return self.listed(value);
        }
        let text = self.text(value);
        let letters = text.chars().map(|letter| self.word_for(letter.encode_utf8(&mut [0; 4])));
        let letters = letters.collect::<Outcome<Vec<_>>>()?;
        Ok(self.state.heap.list(&letters))
    }

    pub(super) fn word_sum(&mut self, a: Val, b: Val) -> Outcome<Val> {
        if self.model.names.is_beyond(a.index().max(b.index())) {
            let (b, a) = (self.letters(b), self.letters(a));
            return self.concatenated(a, b);
        }
        self.word_for(&(self.text(a) + self.text(b)))
    }

    /// The gathered parts of a text in backticks, as one word.
    pub(super) fn interpolated(&mut self, start: usize) -> Outcome<Val> {
        let mut text = String::new();
        (start..self.gathered.len())
            .try_for_each(|at| self.spell_out(self.gathered[at], false, &mut text))?;
        self.word_for(&text)
    }

    #[inline(never)]
    pub(super) fn in_writing(&mut self, value: Val) -> Outcome<Val> {
        let mut text = String::new();
        self.spell_out(value, false, &mut text)?;
        self.word_for(&text)
    }

    /// Adds a value to `text` as Rhai writes it, but a thing or an entry by its id.
    fn spell_out(&mut self, value: Val, is_inner: bool, text: &mut String) -> Outcome {
        let value = self.open(value);
        if text.len() > 4 * limits::ITEMS {
            return self.exceed(Limit::Characters);
        }
        match value.tag() {
            Tag::Flag => text.push_str(if value == Val::TRUE { "true" } else { "false" }),
            Tag::Word | Tag::Text if is_inner => text.push_str(&format!("{:?}", self.text(value))),
            Tag::List => self.spell_all(value, ["[", "]"], &[", "], text)?,
            Tag::Record => self.spell_all(value, ["#{", "}"], &[", ", ": "], text)?,
            _ if value == Val::NONE => text.push_str(if is_inner { "()" } else { "" }),
            _ if value == Val::HIDDEN => text.push('?'),
            _ if value.is_parcel(Parcel::Range) => {
                let Span { start, end, step, has_end } = Span::of(&self.state.heap, value);
                let plain = || format!("{start}..{}{end}", if has_end { "=" } else { "" });
                text.push_str(&if step == 1 { plain() } else { format!("range({start}, {end}, {step})") });
            }
            _ => text.push_str(&self.export(value).map(|value| self.state.id_of(self.model, &value))?),
        }
        Ok(())
    }

    fn spell_all(&mut self, run: Val, ends: [&str; 2], separators: &[&str], text: &mut String) -> Outcome {
        text.push_str(ends[0]);
        for at in 0..run.index() {
            text.push_str(if at == 0 { "" } else { separators[at % separators.len()] });
            self.nested(|machine| machine.spell_out(machine.cell(run, at), true, text))?;
        }
        text.push_str(ends[1]);
        Ok(())
    }

    /// Scripts test for Rhai's own names of types.
    #[inline(never)]
    pub(super) fn type_of(&mut self, value: Val) -> Outcome<Val> {
        let value = self.open(value);
        self.word_for(match value.tag() {
            Tag::Flag => "bool",
            Tag::Word | Tag::Text => "string",
            Tag::List => "array",
            Tag::Record => "map",
            _ if self.state.heap.whole(value).is_some() => "i64",
            _ if value == Val::NONE => "()",
            _ if value.is_parcel(Parcel::Range) && Span::of(&self.state.heap, value).has_end => "range=",
            _ if value.is_parcel(Parcel::Range) => "range",
            _ => "thing",
        })
    }

    /// Words and numbers make a word at once. Anything else waits for its reader's language.
    #[inline(never)]
    pub(super) fn join(&mut self, list: Val, separator: Val) -> Outcome<Val> {
        let separator = self.open(separator);
        self.expect(separator.is_word(), Shape::Word, separator)?;
        let list = self.listed(list)?;
        self.spend(list.index())?;
        let said = self.cells(list).iter().copied().filter(|item| ![Val::NONE, word::EMPTY].contains(item));
        let cells: Vec<Val> = [separator].into_iter().chain(said).collect();
        // A viewer gets a `?` for each secret, and not one for them all.
        let seen = |item: &Val| if self.state.viewer.is_some() { *item } else { self.state.truth(*item) };
        if !cells.iter().map(seen).all(|item| item.is_word() || item.is_number()) {
            return Ok(self.state.heap.run(parcel(Parcel::Joined), &cells));
        }
        let (mut text, separator) = (String::new(), self.text(separator));
        for (at, item) in cells[1..].iter().enumerate() {
            text.push_str(if at == 0 { "" } else { &separator });
            self.spell_out(*item, false, &mut text)?;
        }
        self.word_for(&text)
    }

    /// The position of a message, whose id must be followed by its arguments.
    #[inline(always)]
    pub(crate) fn message(&mut self, args: &[Val]) -> Outcome<usize> {
        let message = self.index_in(Section::Messages, args[0])?;
        self.count_arguments(args[0], self.model.messages[message], args.len() - 1).map(|()| message)
    }

    #[inline]
    pub(crate) fn count_arguments(&mut self, name: Val, expected: usize, given: usize) -> Outcome {
        if expected == given { Ok(()) } else { self.fail(Cause::Arguments { name, expected, given }) }
    }

    #[inline(never)]
    pub(super) fn phrase(&mut self, args: &[Val]) -> Outcome<Val> {
        let message = self.message(args)?;
        let phrase = self.state.heap.run(parcel(Parcel::Phrase), args);
        self.state.heap.fill(phrase, 0, Val::count(message));
        Ok(phrase)
    }
}
