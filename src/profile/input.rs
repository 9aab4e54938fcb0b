//! The two calls with which a front end surrounds the player's input. They do, in the right order,
//! all that has to come before and after it.

use jiff::Timestamp;

use super::{FrontEnd, Profile, SettingsChange};
use crate::store::{SaveError, StoreWarning};

/// What the profile has to know of an input before it is acted on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    /// A move. It is meant for the board that was shown, so a changed config file waits until after it.
    Move,
    /// It leaves an open question standing, because it may be the answer to it, or is no key at all.
    KeepsQuestion,
    /// It changes nothing, such as the passing of time.
    Passive,
    /// Any other. It is a no to an open question.
    Other,
}

/// What the player is about to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextView {
    /// The game's board, drawn with the guide if that is on.
    GameBoard,
    Other,
}

/// What a front end has to tell the player after a batch of input.
pub struct InputReport {
    pub settings_change: SettingsChange,
    /// Whether another window or machine has changed the game by message that was on the board.
    pub has_changed_elsewhere: bool,
    /// Whether an unfinished game has made way for another, and stays saved.
    pub has_put_aside: bool,
    /// What could not be read. Each warning is given once.
    pub warnings: Vec<StoreWarning>,
    /// What cannot be written is tried again after the next batch.
    pub saved: Result<(), SaveError>,
}

impl Profile {
    /// Call this before acting on an input. It takes in the time, what any window has recorded, and
    /// any change to the config file, which it returns.
    pub fn begin_input(&mut self, kind: InputKind, now: Timestamp) -> SettingsChange {
        self.now = now;
        self.storage.read_new_records();
        if matches!(kind, InputKind::Move | InputKind::Other) {
            self.open_question = None;
            self.line_question = None;
        }
        if kind != InputKind::Passive {
            self.follow_other_windows();
        }
        self.is_config_reload_due |= kind != InputKind::Passive;
        match kind {
            InputKind::Move | InputKind::Passive => SettingsChange::default(),
            InputKind::KeepsQuestion | InputKind::Other => self.reload_config_if_due(),
        }
    }

    /// Call this after a batch of one or more inputs, before the player sees or hears its result.
    /// It saves, so that what they have seen is on the disk.
    pub fn finish_input(&mut self, view: NextView) -> InputReport {
        let settings_change = self.reload_config_if_due();
        if view == NextView::GameBoard {
            self.forfeit_star_if_guided();
        }
        let saved = self.save();
        self.read_games_by_message();
        InputReport {
            settings_change,
            has_changed_elsewhere: std::mem::take(&mut self.has_changed_unseen),
            has_put_aside: self.put_aside.take().is_some_and(|id| id != self.session().id()),
            warnings: self.storage.take_new_warnings(),
            saved,
        }
    }

    /// `--plain` reads the config file only once, so that a script's output never changes under it.
    fn reload_config_if_due(&mut self) -> SettingsChange {
        let was_due = std::mem::take(&mut self.is_config_reload_due);
        if was_due && self.front_end != FrontEnd::Plain {
            self.reload_config()
        } else {
            SettingsChange::default()
        }
    }
}
