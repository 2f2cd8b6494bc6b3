//! The `spacepaper` binary, as a user runs it.

mod commands;
mod desk;
mod docs;
mod files;
mod lab;
#[cfg(unix)]
mod outside;
mod playing;
mod reports;
mod saves;
mod secrets;
#[cfg(unix)]
mod terminal;
mod workbench;

use desk::{Desk, Output, finish};
