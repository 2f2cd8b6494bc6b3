//! A page as it is sent: only the parts that have changed.

use std::sync::{Mutex, PoisonError};

use axum::extract::ws::Utf8Bytes;
use serde_json::json;

/// A socket keeps a buffer as large as the largest message that it has sent.
const LONGEST_MESSAGE: usize = 32 << 10;

pub struct Parts {
    /// Each part, and the ticket, as a member of a JSON object.
    members: Vec<String>,
    /// Which of them were last asked for, and those messages, since every spectator wants the same.
    last_update: Mutex<(Vec<usize>, Vec<Utf8Bytes>)>,
}

impl Parts {
    pub fn of<'a>(parts: impl Iterator<Item = (&'a str, String)>) -> Parts {
        let members = parts.map(|(name, text)| format!("{}:{}", json!(name), json!(text))).collect();
        Parts { members, last_update: Mutex::default() }
    }

    /// Those that differ from what a page already has, as a line of JSON in as many messages as it takes.
    pub fn since(&self, shown: Option<&Parts>) -> Vec<Utf8Bytes> {
        let is_new = |at: &usize| shown.is_none_or(|shown| shown.members[*at] != self.members[*at]);
        let changed: Vec<usize> = (0..self.members.len()).filter(is_new).collect();
        if changed.is_empty() {
            return Vec::new();
        }
        let mut last = self.last_update.lock().unwrap_or_else(PoisonError::into_inner);
        if last.0 != changed {
            let members: Vec<&str> = changed.iter().map(|at| &*self.members[*at]).collect();
            *last = (changed, messages(&format!("{{{}}}\n", members.join(","))));
        }
        last.1.clone()
    }
}

fn messages(mut line: &str) -> Vec<Utf8Bytes> {
    let next = || {
        let (piece, rest) = line.split_at(line.floor_char_boundary(LONGEST_MESSAGE));
        line = rest;
        (!piece.is_empty()).then(|| piece.into())
    };
    std::iter::from_fn(next).collect()
}
