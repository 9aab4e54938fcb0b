//! Wording: data in, sentences out, a file a subject. Nothing else looks inside a sentence.

pub mod coach;
pub mod game;
pub mod guide;
pub mod keys;
pub mod lesson;
mod phrase;
pub mod review;
pub mod stats;

pub use phrase::{Phrase, Tone};
