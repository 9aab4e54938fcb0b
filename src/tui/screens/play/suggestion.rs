//! The one thing beside the plain game that the panel suggests. One key takes it up.

use crate::coach::Course;
use crate::profile::{LessonAdvice, Profile};
use crate::tui::screens::Effect;
use crate::tui::screens::prompt::{Asked, Prompt};
use crate::tui::{Action, Tab};

pub struct Suggestion {
    pub label: String,
    pub effect: Effect,
}

impl Suggestion {
    /// There is none in mid-game, except to name the friend in a game by message.
    pub fn for_profile(profile: &Profile) -> Option<Self> {
        let suggest = |word: &str, effect| Some(Self { label: word.to_owned(), effect });
        let session = profile.session();
        let is_fresh = !session.has_human_move() && !session.board().is_over();
        let is_idle = is_fresh && session.plan().is_ordinary() && !profile.is_guide_on_in_game();
        let advice = profile.lesson_advice();
        if let Some(tag) = session.tag() {
            let name = profile.friend_name(tag);
            let prompt = Prompt::new(Asked::Name, name.map_or("", |name| name.as_str()));
            let label = if name.is_some() { "rename your friend" } else { "name your friend" };
            suggest(label, Effect::OpenDialog(Box::new(prompt)))
        } else if let Some(game) = profile.offered_save() {
            suggest("continue it", Effect::ResumeSave(game.name.clone()))
        } else if let Some(rung) = profile.rung_to_replay_for_star() {
            suggest("again for the star", Effect::Start(rung.into()))
        } else if advice == Some(LessonAdvice::ByHeart) {
            suggest(
                "learn the values",
                Effect::RunAction(Action::OpenLesson(Course::get().by_heart_index())),
            )
        } else if advice == Some(LessonAdvice::Lessons) || (is_idle && !profile.has_progress()) {
            suggest("take the lessons", Effect::RunAction(Action::GoToTab(Tab::Lessons)))
        } else if !is_idle {
            None
        } else if let Some(index) = profile.next_lesson_of_begun_course() {
            suggest(
                &format!("take lesson {}", index + 1),
                Effect::RunAction(Action::OpenLesson(index)),
            )
        } else {
            let rung = profile.next_rung()?;
            suggest(&format!("play rung {}", rung.number()), Effect::Start(rung.into()))
        }
    }
}
