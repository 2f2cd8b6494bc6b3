//! From files to one merged tree in which every value knows where it was written.

mod clashes;
pub mod decode;
pub mod folder;
pub mod lacks;
pub mod languages;
mod leavings;
pub mod limits;
pub mod node;
pub mod overlay;
pub mod reader;
pub mod renames;
pub mod rulebook;
pub mod say;
pub mod settings;
mod slips;
pub mod sources;
pub mod spreadsheet;
pub mod stack;
mod strays;
pub mod texts;
pub mod yaml;
