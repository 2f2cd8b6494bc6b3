//! From files to one merged tree in which every value knows where it was written.

pub mod decode;
mod leavings;
pub mod node;
pub mod overlay;
pub mod reader;
pub mod say;
mod slips;
pub mod sources;
pub mod stack;
pub mod texts;
pub mod yaml;
