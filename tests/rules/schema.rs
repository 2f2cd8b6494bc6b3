//! The schema allows every key that the bundled rules use, and no key that `check` refuses.

use serde_json::{Value as Json, json};

use crate::{bundled, load};

/// The paths in `value` that `schema` has no property for.
fn unknown_keys(value: &Json, schema: &Json, root: &Json, path: &str) -> Vec<String> {
    let schema = schema["$ref"].as_str().map_or(schema, |reference| root.pointer(&reference[1..]).unwrap());
    let pairs = value.as_object().into_iter().flatten();
    let unknown =
        pairs.flat_map(|(key, value)| match (&schema["properties"][key], &schema["additionalProperties"]) {
            (Json::Null, Json::Bool(false)) => vec![format!("{path}{key}")],
            (Json::Null, inner) | (inner, _) => unknown_keys(value, inner, root, &format!("{path}{key}.")),
        });
    unknown.collect()
}

#[test]
fn every_bundled_ruleset_fits_its_schema() {
    for (id, rules) in bundled() {
        let schema = rules.schema();
        assert_eq!(unknown_keys(&rules.value(None).unwrap(), &schema, &schema, ""), [""; 0], "{id}");
    }
}

#[test]
fn the_schema_knows_a_rulesets_own_catalogues() {
    let schema = load("spacepaper").schema();
    let patch = json!({"races": {"elves": {"home": "terra", "hoem": 1}}, "leaders": {"financier": {"effects": {"range": {"ad": 1}}}}});
    assert_eq!(
        unknown_keys(&patch, &schema, &schema, ""),
        ["races.elves.hoem", "leaders.financier.effects.range.ad"]
    );
}
