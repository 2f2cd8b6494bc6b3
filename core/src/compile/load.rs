//! From sources to a checked ruleset.

use std::sync::Arc;

use super::rules::{Ruleset, builder};
use super::{check, emit, link};
use crate::read::sources::Sources;
use crate::text::finding::Finding;

impl Ruleset {
    /// Merges and checks `sources`.
    ///
    /// # Errors
    /// Every finding, if any of them is an error.
    pub fn load(sources: Sources) -> Result<Arc<Ruleset>, Vec<Finding>> {
        let (builder::Builder { mut read, mut rules, snippets, .. }, scripts) = builder::build(&sources)?;
        let is_complete = link::link(&scripts, snippets, &sources, &mut rules, &mut read);
        let facts = check::check(&mut rules, &sources, is_complete, &mut read);
        if !read.failed() {
            rules.model = emit::model(&rules, &facts, &mut read);
        }
        if read.failed() {
            return Err([read.finish(), sources.strays].concat());
        }
        let warnings = [sources.strays.clone(), read.finish()].concat();
        Ok(Arc::new(Ruleset {
            sources,
            warnings,
            files: read.files,
            layers: read.layers,
            names: read.names,
            gaps: read.gaps,
            texts: read.texts,
            ..rules
        }))
    }
}
