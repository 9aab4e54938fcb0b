//! A lesson's text, which may speak of a picture only where there is one.

use serde::Deserialize;

/// How a lesson reaches the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// In the full screen, beside its picture.
    Drawn,
    /// In line mode, by words alone.
    Spoken,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Wording {
    Same(String),
    Differs { drawn: String, spoken: String },
}

impl Wording {
    pub fn for_medium(&self, medium: Medium) -> &str {
        match (self, medium) {
            (Self::Same(text), _) => text,
            (Self::Differs { drawn, .. }, Medium::Drawn) => drawn,
            (Self::Differs { spoken, .. }, Medium::Spoken) => spoken,
        }
    }
}
