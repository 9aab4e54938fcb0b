//! Text whose parts say what they are, so that a screen can style them without reading them.

use std::fmt::{self, Display};
use std::ops::Add;

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Quiet,
    /// The name of the cursor's cell.
    Cell,
    /// A run's length.
    Run,
    Good,
    Bad,
    Side(Side),
}

impl Tone {
    pub fn phrase(self, text: impl Display) -> Phrase {
        Phrase(vec![(self, text.to_string())])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(Vec<(Tone, String)>);

impl Phrase {
    pub fn parts(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.0.iter().map(|(tone, text)| (*tone, text.as_str()))
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(vec![(Tone::Plain, text)])
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: Into<Self>> Add<T> for Phrase {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().try_for_each(|(_, text)| f.write_str(text))
    }
}

/// How every lesson gives its example.
pub fn as_example(text: &str) -> Phrase {
    Tone::Strong.phrase("Example: ") + text
}

/// How every lesson gives its task.
pub fn as_task(text: &str) -> Phrase {
    Tone::Strong.phrase(format!("Your task: {text}"))
}
