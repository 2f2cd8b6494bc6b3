//! The bundled rulesets, played through the library.

mod false_alarms;
mod known_values;
mod pinned;
mod scenarios;
mod schema;
mod secrecy;
mod sequel;
mod suite;
mod words;

use std::sync::Arc;

use spacepaper_core::Ruleset;

fn load(id: &str) -> Arc<Ruleset> {
    let sources = spacepaper::bundle().gather(id).unwrap();
    Ruleset::load(sources).unwrap_or_else(|findings| panic!("{id}: {}", findings[0]))
}

fn bundled() -> Vec<(String, Arc<Ruleset>)> {
    spacepaper::bundle().ids().map(|id| (id.to_owned(), load(id))).collect()
}

fn snapshot(name: &str, text: &str) {
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}
