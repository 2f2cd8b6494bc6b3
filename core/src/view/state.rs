//! The position as data, for programs.

use serde_json::{Value as Json, json};

use super::View;
use crate::compile::rules::id_at;
use crate::compile::rules::types::Type;
use engine::model::Value;

impl View<'_> {
    /// Each thing by id, with its `kind` and its fields. Things and entries go by their ids, a bag by the
    /// cards that the viewer counts in it, and another's secret is `"?"`.
    pub fn state(&self) -> Json {
        let world = self.game.inventory();
        let things =
            world.things.iter().enumerate().filter(|(_, thing)| thing.exists).map(|(index, thing)| {
                let fields =
                    self.rules().kinds[thing.kind].fields.iter().enumerate().map(|(slot, (id, field))| {
                        let is_bag = matches!(field.of, Type::Bag(_));
                        (
                            &**id,
                            self.datum(&if is_bag {
                                self.work(|probe| probe.get(&Value::Bag(index, slot), "cards"))
                                    .unwrap_or_default()
                            } else {
                                thing.slots[slot].clone()
                            }),
                        )
                    });
                let kind = ("kind", json!(**id_at(&self.rules().kinds, thing.kind)));
                (&*thing.id, [kind].into_iter().chain(fields).collect::<Json>())
            });
        things.collect()
    }

    fn datum(&self, value: &Value) -> Json {
        match self.probe.open(value) {
            Value::None => Json::Null,
            Value::Flag(flag) => json!(flag),
            Value::Int(number) => json!(number),
            Value::List(items) => items.iter().map(|item| self.datum(item)).collect(),
            Value::Keyed(by, values) => {
                let ids = self.rules().catalogues[by].entries.keys();
                ids.zip(values.iter()).map(|(id, value)| (&**id, self.datum(value))).collect()
            }
            other => json!(self.id_of(&other)),
        }
    }
}
