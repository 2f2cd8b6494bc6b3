//! JSON Schema for editors.

use serde_json::{Value as Json, json};

use super::Ruleset;
use super::catalogues::Shape;
use super::types::Type;
use crate::read::yaml;
use crate::text::Lang;
use engine::model::Value;

impl Ruleset {
    /// JSON Schema for the YAML files of these rules and of variants on them, with the rules' own
    /// params and catalogues.
    pub fn schema(&self) -> Json {
        let sections = yaml::parse(include_str!("schema.yaml"), 0, &mut yaml::Notes::default());
        let mut schema = sections.map(|sections| sections.to_json()).unwrap_or_default();
        for (id, value) in &self.params {
            let of = match value {
                Value::Flag(_) => json!("boolean"),
                Value::List(_) => json!("array"),
                _ => json!(["integer", "string"]),
            };
            schema["properties"]["params"]["properties"][&**id] =
                json!({"anyOf": [{"type": of}, {"type": "object", "required": ["was"]}]});
        }
        // Named stats give completion; an effect under any other id is still allowed.
        let effect = schema["definitions"]["effects"]["additionalProperties"].take();
        let reference = json!({"$ref": "#/definitions/effect"});
        schema["definitions"]["effect"] = effect;
        schema["definitions"]["effect"]["properties"]["stat"]["examples"] =
            self.stats.keys().map(|id| &**id).collect();
        schema["definitions"]["effects"]["properties"] =
            self.stats.keys().map(|id| (&**id, reference.clone())).collect();
        schema["definitions"]["effects"]["additionalProperties"] = reference;
        for (id, catalogue) in self.catalogues.iter().filter(|(id, _)| !id.contains('.')) {
            let mut entry = schema["definitions"]["entry"].clone();
            for (field, definition) in &catalogue.fields {
                let mut shape = if let Shape::Data(of) = &definition.shape {
                    self.type_schema(of)
                } else {
                    schema["definitions"]["code"].clone()
                };
                shape["title"] = definition.name.get(Lang::En).into();
                entry["properties"][&**field] = shape;
            }
            if &**id == "bots" {
                entry["properties"]["rates"] = schema["definitions"]["rates"].clone();
            }
            let reference = json!({"$ref": format!("#/definitions/entry_of_{id}")});
            let known: Json = catalogue.entries.keys().map(|id| (&**id, reference.clone())).collect();
            schema["definitions"][format!("entry_of_{id}")] = entry;
            schema["properties"][&**id] = json!({"properties": known, "additionalProperties": reference});
            // An editor does not see the tag, so takes what follows `!from` for entries.
            for key in ["file", "sheet", "columns", "<<"]
                .into_iter()
                .filter(|key| !catalogue.entries.contains_key(*key))
            {
                schema["properties"][&**id]["properties"][key] = json!({});
            }
        }
        schema
    }

    /// Entries are examples rather than an `enum`, since the file being edited may add more.
    fn type_schema(&self, of: &Type) -> Json {
        let ids = |catalogue: usize| self.catalogues[catalogue].entries.keys().map(|id| &**id);
        match of {
            Type::Integer => json!({"type": "integer"}),
            Type::Fraction | Type::Word => json!({"type": ["integer", "string"]}),
            Type::Flag => json!({"type": "boolean"}),
            Type::Entry(catalogue) => {
                json!({"type": ["string", "null"], "examples": ids(*catalogue).collect::<Json>()})
            }
            Type::List(item) | Type::Bag(item) => {
                json!({"type": ["array", "string", "object"], "items": self.type_schema(item)})
            }
            Type::By(item, catalogue) => {
                let item = self.type_schema(item);
                let known: Json = ids(*catalogue).map(|id| (id, item.clone())).collect();
                json!({"anyOf": [{"type": "object", "properties": known, "additionalProperties": item}, item]})
            }
            Type::Thing(_) | Type::Table(_) | Type::Unknown => json!({}),
        }
    }
}
