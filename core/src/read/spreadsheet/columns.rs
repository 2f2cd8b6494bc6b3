//! What a catalogue can take from a sheet, and under which headings.

use engine::model::Name;

use super::choices::forms;
use crate::read::node::Node;
use crate::read::reader::section;
use crate::text::spelling::fold;

pub const ID: &str = "id";
pub const NAME: &str = "name";
pub const TEXT: &str = "text";
/// A text that is a template, as no other cell is.
pub const BLANKS: &str = "text with blanks";
pub const COPIES: &str = "copies";
/// Stands for the sheet's name, where no column has this heading.
pub const SHEET: &str = "sheet";

/// Headings over what is only for the designer.
pub const NOTES: &str =
    "note notes comment comments commentaire commentaires remarque remarques remarks todo";

/// What every entry can have: its key, the headings that surely mean it, and those that do if none of these is there.
const BUILT_IN: [(&str, Shape, &str, &str); 13] = [
    (ID, Shape::Word, "id", ""),
    (NAME, Shape::Word, "name nom nameen cardname nomdelacarte", "title titre card carte"),
    ("name.fr", Shape::Word, "namefr nomfr", ""),
    (TEXT, Shape::Text, "text texte", "texten cardtext rulestext description effect effects effet effets"),
    ("text.fr", Shape::Text, "textfr textefr", ""),
    (BLANKS, Shape::Template, "textwithblanks", ""),
    ("text with blanks.fr", Shape::Template, "textwithblanksfr", ""),
    (
        COPIES,
        Shape::Integer,
        "copies exemplaires",
        "qty count cnt quantity quantite qte nombre nb nbex noofcopies numberofcopies",
    ),
    ("like", Shape::Choice(None), "like", ""),
    ("reconstructed", Shape::Flag, "reconstructed", ""),
    ("effects", Shape::Yaml, "effectsyaml", ""),
    ("on", Shape::Yaml, "onyaml", ""),
    ("rates", Shape::Yaml, "ratesyaml", ""),
];

/// How a cell is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Integer,
    Fraction,
    Flag,
    Word,
    /// Words for a template, which has no blanks for all its braces.
    Text,
    Template,
    Code,
    Yaml,
    /// One of this catalogue, or of the one being read. A one-of list goes by `CATALOGUE.FIELD`.
    Choice(Option<Name>),
    List(Box<Shape>),
    By(Box<Shape>, Name),
}

impl Shape {
    pub fn of_field(catalogue: &str, id: &str, field: &Node) -> Shape {
        match field.get("one_of") {
            Some(_) => Shape::Choice(Some(format!("{catalogue}.{id}").into())),
            None => Shape::of_type(field.get("type").unwrap_or(field).as_str().unwrap_or("word")),
        }
    }

    /// A type that is wrong is reported where it is declared.
    fn of_type(text: &str) -> Shape {
        let inner = |item: &str| Box::new(Shape::of_type(item));
        if text.split(' ').count() > crate::read::limits::NESTING {
            return Shape::Yaml;
        }
        if let Some(item) = text.strip_prefix("list of (").and_then(|rest| rest.strip_suffix(')')) {
            return Shape::List(inner(item));
        }
        match (text.rsplit_once(" by "), text.trim().split_once(" of "), text.trim()) {
            (Some((item, by)), ..) => Shape::By(inner(item), by.trim().into()),
            (_, Some(("list" | "bag", item)), _) => Shape::List(inner(item)),
            (_, Some(_), _) => Shape::Yaml,
            (.., "integer") => Shape::Integer,
            (.., "fraction") => Shape::Fraction,
            (.., "flag") => Shape::Flag,
            (.., "word") => Shape::Word,
            (.., "formula" | "script") => Shape::Code,
            (.., other) => Shape::Choice(Some(other.into())),
        }
    }
}

/// A key of an entry, or a part of one, as in `cost.gold`.
pub struct Target<'n> {
    pub path: String,
    pub shape: Shape,
    /// As [`heading`] spells them, best first.
    pub headings: Vec<String>,
    /// How many of those leave no doubt.
    pub sure: usize,
    /// The declaration of a whole field.
    pub field: Option<&'n Node>,
}

impl Target<'_> {
    /// The entry's key, and the part of it.
    pub fn keys(&self) -> (&str, Option<&str>) {
        let (key, part) =
            self.path.split_once('.').map_or((&*self.path, None), |(key, part)| (key, Some(part)));
        (if key == BLANKS { TEXT } else { key }, part)
    }

    pub fn is_a_name(&self) -> bool {
        [ID, NAME].contains(&&*self.path)
    }
}

/// Case, accents and spaces make no difference. A heading that is only a sign is kept as it is.
pub fn heading(text: &str) -> String {
    Some(fold(&text.replace('#', "no")))
        .filter(|folded| !folded.is_empty())
        .unwrap_or_else(|| text.trim().replace('\u{fe0f}', ""))
}

pub fn heads_names(text: &str) -> bool {
    text.len() < 20 && BUILT_IN[..2].iter().any(|(_, _, sure, _)| sure.split(' ').any(|it| it == fold(text)))
}

/// Whether two headings are those of a tally, such as `Type` and `Count`.
pub fn head_a_tally(label: &str, figure: &str) -> bool {
    let is_among = |text: &str, words: &str| words.split(' ').any(|it| it == fold(text));
    is_among(figure, "count cnt nombre nb")
        && !BUILT_IN.iter().any(|(_, _, sure, others)| is_among(label, sure) || is_among(label, others))
}

/// The declared fields come first, so they have first pick of the headings. `entries_of` lists a catalogue's ids.
pub fn targets<'n>(
    catalogue: &str,
    fields: &'n Node,
    names: &Node,
    entries_of: impl Fn(&str) -> Vec<Name>,
) -> Vec<Target<'n>> {
    let mut targets = Vec::new();
    for (id, field) in fields.as_map().into_iter().flatten() {
        let (shape, named) = (
            Shape::of_field(catalogue, id, field),
            forms(section(field, NAME)).chain(forms(section(names, id))),
        );
        let others =
            BUILT_IN.iter().filter(|it| it.0 == &**id).flat_map(|it| it.2.split(' ').chain(it.3.split(' ')));
        let headings =
            [&**id].into_iter().chain(named).chain(others).map(heading).filter(|it| !it.is_empty()).collect();
        targets.push(Target {
            path: id.to_string(),
            shape: shape.clone(),
            headings,
            sure: 1,
            field: Some(field),
        });
        let Shape::By(item, by) = shape else { continue };
        for part in entries_of(&by) {
            let headings = vec![heading(&format!("{id}{part}")), heading(&format!("{part}{id}"))];
            targets.push(Target {
                path: format!("{id}.{part}"),
                shape: (*item).clone(),
                headings,
                sure: 1,
                field: None,
            });
        }
    }
    for (path, shape, sure, others) in BUILT_IN.into_iter().filter(|it| fields.get(it.0).is_none()) {
        let headings = sure.split(' ').chain(others.split_whitespace()).map(String::from).collect();
        targets.push(Target {
            path: path.into(),
            shape,
            headings,
            sure: sure.split(' ').count(),
            field: None,
        });
    }
    targets
}
