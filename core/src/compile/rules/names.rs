//! What players call the parts of the rules, and which of those names lack a translation.

use super::Ruleset;
use super::builder::Builder;
use super::victories::EVERYONE_OUT;
use crate::read::languages;
use crate::read::node::{Node, Span};
use crate::read::reader::section;
use crate::read::sources::Layer;
use crate::read::texts::{Gap, in_plain_words};
use crate::text::finding::{Finding, Level};
use crate::text::spelling::{fold, suggest};
use crate::text::{Lang, Text};

/// The sections whose items have no `name` of their own, so that only `names` can give them one.
const NAMELESS: [&str; 5] = ["params", "catalogues", "tables", "groups", "curves"];

impl Builder {
    pub fn names(&mut self, tree: &Node) {
        for (id, node) in self.read.entries(section(tree, "names")) {
            let name = self.read.text(node);
            self.read.names.insert(id.clone(), name);
        }
        for (id, node) in NAMELESS.iter().flat_map(|key| section(tree, key).as_map()).flatten() {
            self.read.untranslated(&**id == "bots", |read| read.name_of(id, node.key_at));
        }
    }
}

impl Ruleset {
    /// What players call the thing at a dotted path, such as `victories.economic`, `races.humans` or
    /// `params.goal`. For anything else, it is what `names` says of the last id, or that id in plain words.
    pub fn name(&self, path: &str) -> Text {
        let (section, id) = path.rsplit_once('.').unwrap_or(("", path));
        if (section, id) == ("victories", EVERYONE_OUT) && self.own_name(section, id).is_none() {
            return super::say::everyone_out();
        }
        self.own_name(section, id)
            .or_else(|| self.names.get(id))
            .or_else(|| self.member_name(id).filter(|_| section != "params"))
            .cloned()
            .unwrap_or_else(|| in_plain_words(id))
    }

    pub(crate) fn own_name(&self, section: &str, id: &str) -> Option<&Text> {
        match section {
            "actions" => self.actions.get(id).map(|action| &action.name),
            "phases" | "setup" => self.phases.get(id).map(|phase| &phase.name),
            "stats" => self.stats.get(id).map(|stat| &stat.name),
            "victories" => self.endgame.victories.get(id).map(|victory| &victory.name),
            _ => self.catalogues.get(section)?.entries.get(id).map(|entry| &entry.name),
        }
    }

    /// The names of some ids, as entries of the first catalogue that has the most of them.
    #[doc(hidden)]
    pub fn entry_names(&self, ids: &[&str]) -> Vec<Text> {
        let known = |catalogue: &&engine::model::Name| {
            ids.iter().filter(|id| self.own_name(catalogue, id).is_some()).count()
        };
        let catalogue =
            self.catalogues.keys().rev().max_by_key(|catalogue| (known(catalogue), &***catalogue != "bots"));
        let name = |id: &&str| self.own_name(catalogue?, id).or_else(|| self.names.get(*id)).cloned();
        ids.iter().map(|id| name(id).unwrap_or_else(|| Text::same(id))).collect()
    }

    /// The id of the entry, field or stat that is called `name` in either language, whatever its case and accents.
    /// Anything else, and any id, comes back as it is.
    #[doc(hidden)]
    pub fn id_of<'a>(&'a self, name: &'a str) -> &'a str {
        let is_id = self.named_ids().any(|(id, _)| id == name);
        self.ids_called(name).next().filter(|_| !is_id).unwrap_or(name)
    }

    /// As [`suggest`], but a word that is the name of a valid id leads to that id.
    pub(crate) fn suggest<S: AsRef<str>>(
        &self,
        message: Text,
        typed: &str,
        valid: impl IntoIterator<Item = S>,
    ) -> Text {
        let valid: Vec<S> = valid.into_iter().collect();
        let meant = self.ids_called(typed).find(|id| valid.iter().any(|it| it.as_ref() == *id));
        suggest(message, meant.unwrap_or(typed), valid)
    }

    pub(super) fn ids_called(&self, name: &str) -> impl Iterator<Item = &str> {
        let typed = fold(name);
        let is_called = move |text: &Text| {
            !typed.is_empty() && [Lang::En, Lang::Fr].iter().any(|lang| fold(text.get(*lang)) == typed)
        };
        self.named_ids().filter(move |(_, text)| is_called(text)).map(|(id, _)| id)
    }

    fn named_ids(&self) -> impl Iterator<Item = (&str, &Text)> {
        let entries =
            self.catalogues.values().flat_map(|it| &it.entries).map(|(id, entry)| (id, &entry.name));
        let fields = self.kinds.values().flat_map(|it| &it.fields).map(|(id, field)| (id, &field.name));
        let stats = self.stats.iter().map(|(id, stat)| (id, &stat.name));
        entries.chain(fields).chain(&self.names).chain(stats).map(|(id, name)| (&**id, name))
    }

    /// The name of a field or a stat of any kind, or of a field of any catalogue.
    pub(crate) fn member_name(&self, id: &str) -> Option<&Text> {
        let of_things = self.kinds.values().filter_map(|kind| kind.fields.get(id)).map(|field| &field.name);
        let of_entries = self.catalogues.values().filter_map(|it| it.fields.get(id)).map(|field| &field.name);
        self.own_name("stats", id)
            .into_iter()
            .chain(of_things)
            .chain(of_entries)
            .find(|name| !name.is_empty())
    }

    /// A warning for each text that gives only one of the two languages. With `all`, also for each text
    /// that is one string of several words, and each id that is shown for want of a name.
    pub fn missing_translations(&self, all: bool) -> Vec<Finding> {
        let warning = |at, message| Finding { level: Level::Warning, at: Some(self.locate(at)), message };
        let mut findings = Vec::new();
        for (at, gap) in self.gaps.iter().filter(|(at, _)| at.line > 0) {
            let is_in_files =
                matches!(gap, Gap::Plain | Gap::Lacks(Lang::Fr)) && self.has_file_for("fr", *at);
            let advice = is_in_files.then(|| self.how_to_translate(*at, "fr")).flatten();
            let message = advice.or_else(|| (all || gap.is_half_done()).then(|| gap.message()));
            findings.extend(message.map(|message| warning(*at, message)));
        }
        if let Some(code) = self.sources.language.as_ref().filter(|_| all) {
            let is_missing = |at: &&Span| self.language_at(**at).as_ref() != Some(code);
            let advice = |at: &Span| Some(warning(*at, self.how_to_translate(*at, code)?));
            findings.extend(self.texts.iter().filter(is_missing).filter_map(advice));
        }
        findings.sort_by(|a, b| a.at.cmp(&b.at));
        findings.dedup();
        findings
    }

    fn layer_at(&self, at: Span) -> Option<&Layer> {
        self.sources.layers.get(*self.layers.get(at.file)?)
    }

    fn language_at(&self, at: Span) -> Option<String> {
        self.files.get(at.file)?.language(self.layer_at(at)?)
    }

    fn has_file_for(&self, code: &str, at: Span) -> bool {
        self.layer_at(at)
            .is_some_and(|it| it.files.iter().any(|file| file.language(it).as_deref() == Some(code)))
    }

    fn how_to_translate(&self, at: Span, code: &str) -> Option<Text> {
        let key = match self.phrases.iter().find(|(own, _)| *own == at) {
            Some((_, words)) => format!("{words:?}"),
            None => {
                let path = self.tree.path_to(at)?;
                let path = path.strip_suffix(".en").or(path.strip_suffix(".fr")).unwrap_or(&path);
                format!("{path}@{}", languages::digest(self.tree.scalar_at(at)?))
            }
        };
        Some(crate::read::say::untranslated(key, code))
    }
}
