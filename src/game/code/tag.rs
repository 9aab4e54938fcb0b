//! The tag that says which game by message a line belongs to, such as `kqfzm` or `kqfzm2`.

use std::fmt::{self, Display};
use std::num::NonZero;
use std::str::FromStr;

use crate::text::is_number;

/// Consonants spell no word. There is no `x`, because that is a marked cell in a position.
const CONSONANTS: &str = "bcdfghjklmnpqrstvwz";
const LENGTH: usize = 5;

/// The letters of a tag. All the games with one friend share them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FriendId([char; LENGTH]);

/// One game by message: the friend, and which of the games with that friend it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag {
    pub friend: FriendId,
    /// The first game is 1, which is not written.
    number: NonZero<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TagError;

impl Tag {
    /// The tag of a first game, with letters that `seed` chooses.
    pub fn from_seed(mut seed: u64) -> Self {
        let choices = CONSONANTS.len() as u64;
        let mut letters = ['b'; LENGTH];
        for letter in &mut letters {
            let index = usize::try_from(seed % choices).unwrap_or(0);
            *letter = char::from(CONSONANTS.as_bytes()[index]);
            seed /= choices;
        }
        Self { friend: FriendId(letters), number: NonZero::<u32>::MIN }
    }

    /// The tag of the game before this one. `None` for a first game.
    pub fn of_game_before(self) -> Option<Self> {
        Some(Self { number: NonZero::new(self.number.get() - 1)?, ..self })
    }

    /// The tag of the game after this one. `None` once the numbers have run out.
    pub fn of_rematch(self) -> Option<Self> {
        Some(Self { number: self.number.checked_add(1)?, ..self })
    }
}

impl Display for FriendId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_iter(self.0))
    }
}

impl Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number.get() {
            1 => write!(f, "{}", self.friend),
            number => write!(f, "{}{number}", self.friend),
        }
    }
}

impl FromStr for FriendId {
    type Err = TagError;

    /// A phone may have given it a capital. A `y` is read too, though no new tag has one.
    fn from_str(text: &str) -> Result<Self, TagError> {
        let letters: Vec<char> = text.to_ascii_lowercase().chars().collect();
        if !letters.iter().all(|&letter| CONSONANTS.contains(letter) || letter == 'y') {
            return Err(TagError);
        }
        letters.try_into().map(Self).map_err(|_| TagError)
    }
}

impl FromStr for Tag {
    type Err = TagError;

    fn from_str(text: &str) -> Result<Self, TagError> {
        let (letters, digits) = text.split_at_checked(LENGTH).ok_or(TagError)?;
        let number = match digits {
            "" => NonZero::<u32>::MIN,
            _ if is_number(digits) => digits.parse().map_err(|_| TagError)?,
            _ => return Err(TagError),
        };
        Ok(Self { friend: letters.parse()?, number })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_tag_is_five_consonants_without_x_and_a_rematch_adds_its_number() {
        for seed in (0..2000).map(|step: u64| step.wrapping_mul(0x9e37_79b9_7f4a_7c15)) {
            let tag = Tag::from_seed(seed);
            let text = tag.to_string();
            assert!(text.len() == 5 && !text.contains(['a', 'e', 'i', 'o', 'u', 'x']), "{text}");
            assert_eq!(text.parse(), Ok(tag));
            assert_eq!(tag.of_rematch().unwrap().to_string(), text + "2");
        }
    }

    #[test]
    fn other_words_are_no_tags() {
        for word in ["hello", "kqfz", "kqfzmb", "kqfxm", "kqfzm0", "kqfzm+2", "kqfzñ", ""] {
            assert_eq!(word.parse::<Tag>(), Err(TagError), "{word}");
        }
    }
}
