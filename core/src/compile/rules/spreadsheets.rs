//! From a spreadsheet to rules, and back.

use std::path::Path;

use super::builder::SECTIONS;
use super::catalogues::RESERVED;
use super::{Ruleset, say};
use crate::compile::syntax::{GLOBALS, is_reserved};
use crate::read::spreadsheet::export;
use crate::read::spreadsheet::guess::Guess;
use crate::text::Lang;
use crate::text::finding::Finding;

/// The types that every game has, and what a sheet calls its item.
const TYPES: [&str; 9] =
    ["integer", "fraction", "flag", "word", "formula", "script", "player", "place", "entry"];

impl Ruleset {
    /// A catalogue as CSV, which `!from` reads back the same.
    ///
    /// # Errors
    /// If there is no such catalogue.
    pub fn csv(&self, catalogue: &str) -> Result<String, Finding> {
        let known = || {
            self.catalogues.keys().filter(|id| {
                self.tree.get(id).is_some()
                    || self.catalogues.get_index_of(*id) > Some(0) && !id.contains('.')
            })
        };
        let named = [catalogue]
            .into_iter()
            .chain(self.ids_called(catalogue))
            .find(|id| known().any(|it| **it == **id));
        let id = named.ok_or_else(|| self.suggest(say::no_such_catalogue(catalogue), catalogue, known()))?;
        Ok(export::csv(&self.tree, id))
    }
}

impl Guess {
    /// Guesses the declarations for the spreadsheet at `path`.
    ///
    /// # Errors
    /// If it holds no deck, or the deck would not load under them.
    pub fn checked(path: &Path, title: &str, lang: Lang) -> Result<Guess, Vec<Finding>> {
        let is_no_catalogue = |id: &str| {
            SECTIONS.contains(&id) || GLOBALS.contains(&id) || TYPES.contains(&id) || is_reserved(id)
        };
        let is_no_field =
            |id: &str| RESERVED.contains(&id) || ["was", "sheet"].contains(&id) || is_reserved(id);
        let (guess, sources) = Guess::of(path, title, lang, [is_no_catalogue, is_no_field])?;
        Ruleset::load(sources).map(|_| guess)
    }
}
