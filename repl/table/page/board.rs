//! The board, which is slow to draw and mostly the same for everyone.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use minijinja::{Value, context};
use spacepaper_core::{Chart, Lang};

use crate::paper;

const KEPT: usize = 4;

/// The last few that were drawn in one language, each as its part of the page.
#[derive(Default)]
pub struct Boards(Mutex<VecDeque<(Chart, Value)>>);

impl Boards {
    pub fn draw(&self, chart: Chart, lang: Lang) -> Value {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, drawn)) = kept.iter().find(|(known, _)| *known == chart) {
            return drawn.clone();
        }
        let named = chart
            .spots
            .iter()
            .filter(|spot| !spot.waypoint && spot.name != spot.id || !spot.pieces.is_empty());
        let values = context! {
            lang => lang.to_string(),
            picture => Value::from_safe_string(paper::live_board(&chart)),
            legend => paper::legend(&chart),
            places => named.map(|spot| context! { path => spot.id, name => spot.name }).collect::<Value>(),
        };
        let drawn = Value::from_safe_string(super::render("board.html", &values));
        kept.truncate(KEPT - 1);
        kept.push_front((chart, drawn.clone()));
        drawn
    }
}
