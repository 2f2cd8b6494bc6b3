//! The `spacepaper` binary, as a user runs it.

mod binary;
mod cards;
mod commands;
mod compatibility;
mod desk;
mod docs;
mod files;
mod french;
mod keeping;
mod lab;
mod learned;
#[cfg(unix)]
mod outside;
mod playing;
mod print;
mod questions;
mod renames;
mod reports;
mod rows;
mod saves;
mod secrets;
mod spreadsheets;
mod starters;
mod table;
mod teaching;
#[cfg(unix)]
mod terminal;
mod translations;
mod vigilance;
mod workbench;

use desk::{Desk, Output, finish};
