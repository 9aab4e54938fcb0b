//! What the two sides are called.

use crate::game::{Side, Tag};
use crate::opponent::Opponent;
use crate::profile::Profile;
use crate::session::{GameRecord, PlayerNames};
use crate::text::name::PlayerName;

const COMPUTER: &str = "Computer";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    sides: [String; 2],
    seating: Seating,
}

/// Who is at the keyboard. That decides when the player is called "you".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seating {
    /// Both sides are called by name.
    TwoPeople,
    /// Sentences call the player "you".
    ByMessage,
    /// They also say "your friend", who has no name yet.
    ByMessageUnnamed,
    /// Sentences do so here too.
    AgainstComputer,
    /// In a lesson or a puzzle, labels do so as well.
    Exercise,
}

/// Where in a sentence a side is named. That decides whether "you" has a capital.
#[derive(Clone, Copy)]
pub enum Place {
    Start,
    Middle,
}

impl Names {
    pub fn new(people: &PlayerNames, opponent: Opponent) -> Self {
        let (other, seating) = match opponent {
            Opponent::Human => (people.friend.as_str(), Seating::TwoPeople),
            _ => (COMPUTER, Seating::AgainstComputer),
        };
        Self { sides: [people.player.as_str(), other].map(str::to_owned), seating }
    }

    /// For a lesson or a puzzle, where the player is just "You".
    pub fn in_exercise() -> Self {
        Self { sides: ["You", COMPUTER].map(str::to_owned), seating: Seating::Exercise }
    }

    pub fn of_record(record: &GameRecord, profile: &Profile) -> Self {
        let names = Self::new(&profile.player_names_in(record), record.opponent);
        match record.tag {
            Some(tag) if profile.friend_name(tag).is_some() => {
                Self { seating: Seating::ByMessage, ..names }
            }
            Some(_) => Self { seating: Seating::ByMessageUnnamed, ..names },
            None => names,
        }
    }

    /// As `of_record`, where a friend with no name may stand beside others.
    pub fn in_list(record: &GameRecord, profile: &Profile) -> Self {
        let mut names = Self::of_record(record, profile);
        if let Some(friend) = record.tag.and_then(|tag| name_among_friends(tag, profile)) {
            names.sides[Side::Opponent as usize] = friend;
        }
        names
    }

    pub fn of_game_on_board(profile: &Profile) -> Self {
        Self::of_record(&profile.session().saved_game().record, profile)
    }

    /// The same names, each as `fit` makes it.
    pub fn map_names(self, fit: impl Fn(&str) -> String) -> Self {
        Self { sides: self.sides.map(|name| fit(&name)), ..self }
    }

    /// What a sentence calls `side` at this `place`: "you", "your friend" or a name.
    pub fn in_sentence(&self, side: Side, place: Place) -> &str {
        match (self.is_you(side), self.seating, place) {
            (true, _, Place::Start) => "You",
            (true, _, Place::Middle) => "you",
            (false, Seating::ByMessageUnnamed, Place::Start) => "Your friend",
            (false, Seating::ByMessageUnnamed, Place::Middle) => "your friend",
            (false, ..) => self.name_of(side),
        }
    }

    /// "Robin's" or "your", at this `place` in a sentence.
    pub fn possessive_in_sentence(&self, side: Side, place: Place) -> String {
        let ending = if self.is_you(side) { "r" } else { "'s" };
        format!("{}{ending}", self.in_sentence(side, place))
    }

    /// "Robin's", for a label.
    pub(super) fn possessive(&self, side: Side) -> String {
        if self.seating == Seating::Exercise {
            self.possessive_in_sentence(side, Place::Start)
        } else {
            format!("{}'s", self.name_of(side))
        }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        side == Side::Opponent
            && matches!(self.seating, Seating::AgainstComputer | Seating::Exercise)
    }

    pub(super) fn is_you(&self, side: Side) -> bool {
        side == Side::Player && self.seating != Seating::TwoPeople
    }

    pub fn name_of(&self, side: Side) -> &str {
        &self.sides[side as usize]
    }
}

/// What a sentence calls the friend of `tag`, where other friends may be meant.
pub fn friend_among_others(tag: Tag, profile: &Profile) -> String {
    name_among_friends(tag, profile).unwrap_or("your friend".to_owned())
}

/// What a list calls the friend of `tag`. The tag tells one who has no name from the others. `None`
/// if they have no name, and there are no others.
fn name_among_friends(tag: Tag, profile: &Profile) -> Option<String> {
    let by_tag =
        profile.has_several_friends().then(|| PlayerName::of_unnamed_friend(Some(tag.friend)));
    Some(profile.friend_name(tag).or(by_tag.as_ref())?.as_str().to_owned())
}
