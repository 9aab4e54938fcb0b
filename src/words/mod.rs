//! The sentences that more than one front end or screen uses: data in, sentences out, a file a
//! subject. A label that only one screen has lives in that screen.

pub mod coach;
pub mod ending;
pub mod game;
pub mod guide;
pub mod heart;
pub mod keys;
pub mod ladder;
pub mod lesson;
pub mod message;
mod names;
mod phrase;
pub mod puzzle;
pub mod quiz;
pub mod review;
pub mod saved;
pub mod settings;
pub mod solution;
pub mod spoken_game;
pub mod spoken_guide;
pub mod spoken_review;
pub mod stake;
pub mod stats;

pub use names::{Names, Place, friend_among_others};
pub use phrase::{Phrase, Tone};
