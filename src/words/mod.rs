//! Wording: data in, sentences out, a file a subject. Nothing else looks inside a sentence.

pub mod coach;
pub mod ending;
pub mod frame;
pub mod game;
pub mod guide;
pub mod help;
pub mod keys;
pub mod ladder;
pub mod lesson;
pub mod line_mode;
mod names;
pub mod new_game;
mod phrase;
pub mod puzzle;
pub mod quiz;
pub mod review;
pub mod saved;
pub mod settings;
pub mod share;
pub mod solution;
pub mod stats;

pub use names::Names;
pub use phrase::{Phrase, Tone};
