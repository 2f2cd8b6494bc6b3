//! How `learned` teaches itself any rules, by playing them.

mod lesson;
mod method;
mod practice;
mod school;
mod shelf;
mod training;

pub use self::school::School;
