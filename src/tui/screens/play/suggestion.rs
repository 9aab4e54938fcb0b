//! The one thing beside the plain game that the panel suggests. One key takes it up.

use crate::coach::lesson::Course;
use crate::profile::{Profile, Remedy};
use crate::session::Rung;
use crate::store::SaveName;
use crate::tui::action::Action;
use crate::tui::screens::Effect;
use crate::tui::tab::Tab;

pub enum Suggestion {
    SavedGame(SaveName),
    Lessons,
    /// The lesson with this index.
    Lesson(usize),
    Rung(Rung),
    /// The rung that was just won with the guide.
    Star(Rung),
    ByHeart,
}

impl Suggestion {
    /// There is none in mid-game.
    pub fn of(profile: &Profile) -> Option<Self> {
        if let Some(game) = profile.offered_save() {
            return Some(Self::SavedGame(game.name.clone()));
        }
        if let Some(rung) = profile.star_on_offer() {
            return Some(Self::Star(rung));
        }
        match profile.remedy() {
            Some(Remedy::Lessons) => return Some(Self::Lessons),
            Some(Remedy::ByHeart) => return Some(Self::ByHeart),
            None => {}
        }
        let session = profile.session();
        let is_fresh = !session.is_touched() && !session.board().is_over();
        if !is_fresh || !session.plan().is_free() || profile.game_has_guide() {
            None
        } else if !profile.has_progress() {
            Some(Self::Lessons)
        } else if let Some(index) = profile.lesson_under_way() {
            Some(Self::Lesson(index))
        } else {
            profile.next_rung().map(Self::Rung)
        }
    }

    pub fn word(&self) -> String {
        match self {
            Self::SavedGame(_) => "continue it".to_owned(),
            Self::Lessons => "take the lessons".to_owned(),
            Self::Lesson(index) => format!("take lesson {}", index + 1),
            Self::Rung(rung) => format!("play rung {}", rung.number()),
            Self::Star(_) => "again for the star".to_owned(),
            Self::ByHeart => "learn the values".to_owned(),
        }
    }

    pub fn effect(self) -> Effect {
        match self {
            Self::SavedGame(name) => Effect::Continue(name),
            Self::Lessons => Effect::Run(Action::Go(Tab::Lessons)),
            Self::Lesson(index) => Effect::Run(Action::Lesson(index)),
            Self::Rung(rung) | Self::Star(rung) => Effect::Start(rung.into()),
            Self::ByHeart => Effect::Run(Action::Lesson(Course::get().by_heart())),
        }
    }
}
