//! The small core of SpacePaper. A [`model::Model`], a [`state::State`] and the answers so far give a new
//! state, a question or a fault. Programs use it through `spacepaper-core`.
//!
//! Each module uses only those before it: [`model`], [`state`], [`eval`], [`play`].

#![allow(missing_docs, reason = "its only user is spacepaper-core, which has the documented API")]

pub mod eval;
pub mod model;
pub mod play;
pub mod state;
