//! A catalogue as CSV that `!from` reads back the same.

use serde_json::Value as Json;

use super::columns::{self, BLANKS, ID, Shape, TEXT, Target};
use super::figures::guarded;
use super::values::{EMPTY, NONE};
use crate::read::node::{Data, Node};
use crate::read::reader::{is_id, section};
use crate::read::yaml::write::to_line;

/// Without it, Excel garbles accents.
const MARK: &str = "\u{feff}";

pub fn csv(tree: &Node, catalogue: &str) -> String {
    let (entries, fields) =
        (section(tree, catalogue), section(section(section(tree, "catalogues"), catalogue), "fields"));
    let mut targets = columns::targets(catalogue, fields, &Node::default(), |_| Vec::new());
    // The id and the name lead, and what is long comes last.
    targets.sort_by_key(|it| {
        (it.shape == Shape::Yaml, it.keys().0 == TEXT, ![ID, columns::NAME].contains(&it.keys().0))
    });
    let all = || entries.as_map().into_iter().flatten();
    let has_blanks = all().any(|(_, entry)| has_blank(section(entry, TEXT)));
    targets.retain(|it| it.keys().0 != TEXT || it.path.starts_with(BLANKS) == has_blanks);
    let column = |target: &Target| {
        let cell = |(id, entry): (&engine::model::Name, &Node)| match &*target.path {
            ID => id.to_string(),
            "like"
                if !has_all_of(
                    entry,
                    section(entries, section(entry, "like").as_str().unwrap_or_default()),
                ) =>
            {
                String::new()
            }
            _ => cell(entry, target).map(|text| guarded(&text)).unwrap_or_default(),
        };
        let heading = if target.shape == Shape::Yaml && target.field.is_none() {
            format!("{} (YAML)", target.path)
        } else {
            target.path.clone()
        };
        [heading].into_iter().chain(all().map(cell)).collect::<Vec<String>>()
    };
    let mut columns: Vec<_> = targets.iter().map(|target| (target, column(target))).collect();
    columns.retain(|(it, cells)| {
        it.path == ID
            || it.field.is_some() && it.shape != Shape::Code
            || cells[1..].iter().any(|it| !it.is_empty())
    });
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in 0..=all().count() {
        // A row that has only its id would be taken for a heading.
        let is_bare = columns[1..].iter().all(|(_, cells)| cells[row].is_empty());
        let cells =
            columns.iter().map(|(_, cells)| if is_bare && cells[row].is_empty() { "-" } else { &cells[row] });
        writer.write_record(cells).expect("memory takes any write");
    }
    let text = String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned();
    if text.is_ascii() { text } else { format!("{MARK}{text}") }
}

fn has_blank(text: &Node) -> bool {
    match &text.data {
        Data::Scalar { text, .. } => text.replace("{{", "").contains('{'),
        Data::Map(forms) => forms.values().any(has_blank),
        other => matches!(other, Data::List(_)),
    }
}

/// An entry is written with all that it takes from its model, so it must not take back what it dropped.
fn has_all_of(entry: &Node, model: &Node) -> bool {
    let mut keys = model.as_map().into_iter().flatten().filter(|(key, _)| &***key != columns::NAME);
    keys.all(|(key, value)| entry.get(key).is_some_and(|own| has_all_of(own, value)))
}

fn cell(entry: &Node, target: &Target) -> Option<String> {
    let (key, part) = target.keys();
    let mut value = entry.get(key)?;
    if target.field.is_none() && matches!(target.shape, Shape::Word | Shape::Text | Shape::Template) {
        value = if value.as_map().is_some() {
            value.get(part.unwrap_or("en"))?
        } else {
            part.is_none().then_some(value)?
        };
    }
    let has_default = target.field.is_some_and(|field| field.get("default").is_some());
    Some(match (&value.data, &target.shape) {
        (Data::Null, Shape::Choice(_)) if has_default => NONE.into(),
        (Data::Null, Shape::List(_)) if has_default => "[]".into(),
        (Data::Null, _) => return None,
        (Data::List(items), _) if items.is_empty() && !has_default => return None,
        (Data::Scalar { text, .. }, Shape::Word | Shape::Text)
            if text.is_empty() && (has_default || target.field.is_none()) =>
        {
            EMPTY.into()
        }
        (Data::Scalar { text, .. }, Shape::Text) => text.trim().replace("{{", "{").replace("}}", "}"),
        (Data::Scalar { text, .. }, Shape::Template) if text.is_empty() || text.starts_with('[') => {
            flow(&Json::from([text.as_str()]))
        }
        (Data::Scalar { text, .. }, Shape::List(item)) if **item == Shape::Word && !is_id(text) => {
            flow(&Json::from([text.as_str()]))
        }
        (Data::Scalar { text, .. }, _) => text.trim().into(),
        (_, Shape::Code) => as_code(value),
        _ => plain(value, &target.shape).unwrap_or_else(|| flow(&value.to_json())),
    })
}

fn as_code(formula: &Node) -> String {
    let listed = formula.as_list().map(|items| items.iter().map(as_code).collect::<Vec<_>>().join(", "));
    listed.map_or_else(|| formula.as_str().unwrap_or_default().into(), |items| format!("[{items}]"))
}

/// As in `4; 8` or `gold 2, ore 1`, where that reads back.
fn plain(value: &Node, shape: &Shape) -> Option<String> {
    let parts: Vec<String> = match (&value.data, shape) {
        (Data::Scalar { text, .. }, Shape::Word) => return is_id(text).then(|| text.clone()),
        (Data::Scalar { text, .. }, Shape::Integer | Shape::Fraction | Shape::Flag | Shape::Choice(_)) => {
            return Some(text.clone());
        }
        (Data::List(items), Shape::List(item)) if !matches!(**item, Shape::List(_)) => {
            items.iter().map(|it| plain(it, item)).collect::<Option<_>>()?
        }
        (Data::Map(amounts), Shape::By(item, _)) if [Shape::Integer, Shape::Fraction].contains(item) => {
            amounts
                .iter()
                .map(|(key, it)| Some(format!("{key} {}", plain(it, item)?)))
                .collect::<Option<_>>()?
        }
        _ => return None,
    };
    (!parts.is_empty()).then(|| parts.join(if value.as_list().is_some() { "; " } else { ", " }))
}

/// YAML on one line, with no more quotes than it needs.
pub fn flow(value: &Json) -> String {
    let is_bare = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && text.ends_with(char::is_alphanumeric)
            && text.chars().all(|c| c.is_alphanumeric() || "_.- /".contains(c))
            && !["true", "false", "null"].contains(&&*text.to_lowercase())
    };
    match value {
        Json::String(text) if is_bare(text) => text.clone(),
        Json::Array(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Json::Object(map) => {
            let pairs =
                map.iter().map(|(key, value)| format!("{}: {}", flow(&key.as_str().into()), flow(value)));
            format!("{{{}}}", pairs.collect::<Vec<_>>().join(", "))
        }
        other => to_line(other),
    }
}
