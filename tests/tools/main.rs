//! Tests that need Chromium or GNU parallel on the path: `cargo test --test tools`.

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../cli/desk.rs"]
mod desk;

mod browser;
mod report;
mod shards;
mod sheets;
