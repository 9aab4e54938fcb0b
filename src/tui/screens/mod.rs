//! A file for each screen, with its state, its keys, its labels and its drawing. A screen is shown
//! a [`Context`], and returns the [`Effect`]s that it wants. It does no I/O.

mod cell_cursor;
mod coach_view;
pub mod confirm;
mod exercise;
pub mod games;
pub mod help;
pub mod ladder;
pub mod lessons;
pub mod line_question;
pub mod menu;
pub mod new_game;
pub mod play;
pub mod prompt;
pub mod puzzles;
pub mod question;
pub mod review;
pub mod settings;
pub mod share;

use std::fmt::Display;

use ratatui::layout::Rect;

use super::widgets::{Status, Surface};
use super::{Action, Context, KeyHint};
use crate::coach::{Attempt, Review};
use crate::game::{BoardSize, Cell, Pasted};
use crate::profile::{Exercise, GameRequest, Guide, HelpKind, LineAnswer};
use crate::session::{GameRecord, Session};
use crate::settings::{Command, Setting, Value};
use crate::store::SaveName;
use crate::text::name::PlayerName;
use crate::words::{self, Phrase, Tone};

pub trait Screen {
    fn update(&mut self, action: &Action, cx: &Context) -> Response;

    /// Takes the profile's answer to an effect that this screen returned.
    fn receive_feedback(&mut self, _feedback: Feedback) {}

    /// What its own keys do, the most useful first.
    fn key_hints(&self, _cx: &Context) -> Vec<KeyHint> {
        Vec::new()
    }

    /// Returns what it wants in the status bar.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status;

    fn focus(&self, _cx: &Context) -> Focus {
        Focus::Rows
    }
}

pub enum Response {
    /// The action is not for this screen. The app may have a use for it.
    Ignored,
    Handled(Vec<Effect>),
}

impl Response {
    /// The screen has changed itself, and wants nothing more.
    pub const DONE: Self = Self::Handled(Vec::new());
}

impl From<Effect> for Response {
    fn from(effect: Effect) -> Self {
        Self::Handled(vec![effect])
    }
}

/// What the keys go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Up and down scroll the text that does not fit.
    Page,
    /// Up and down choose a row.
    Rows,
    /// As `Rows`, and `y` says yes. Only input that comes after it is drawn can answer.
    Question,
    /// As `Rows`, but a character and Backspace come as they would in a field, whatever they are
    /// bound to. The screen decides whether they start a text.
    RowsOrText,
    /// Keys type into a field.
    Text,
    /// As `Text`, and the digit row types digits on any keyboard.
    Number,
    /// The mouse is left to the terminal, to select text with.
    Selection,
}

impl Focus {
    pub fn is_typing(self) -> bool {
        matches!(self, Self::Text | Self::Number)
    }
}

pub enum Effect {
    /// Show a notice until the next key.
    Notify(Phrase),
    OpenDialog(Box<dyn Screen>),
    OpenReview(Box<Review>),
    Close,
    /// Hand an action to the screen that is on top by then.
    RunAction(Action),
    /// Take in a friend's line, or a code.
    OpenPasted(Pasted),
    /// Copy this text, and show it.
    CopyAndShow(String),
    ChangeSetting(Value),
    ResetSetting(Setting),

    // For the game on the board.
    PlayMove(Cell),
    Redo,
    RequestHelp(HelpKind),
    HideAnalysis,
    SetGuide(Guide),
    ShowRuns(bool),
    /// Start a game, after asking if one would be lost.
    Start(GameRequest),
    ResumeSave(SaveName),
    DiscardSave(SaveName),

    // For games by message.
    Invite(BoardSize, Option<PlayerName>),
    OpenRematch(Box<GameRecord>),
    RenameFriend(PlayerName),
    AnswerLine(LineAnswer),

    // For puzzles and lessons.
    TryExerciseMove(Exercise, Cell),
    ExerciseHint(Exercise),
    NextPuzzle,
    SwitchPuzzle,
    BeginLesson(usize),
    CloseLesson,
    Answer(u16),
    NextQuestion,
    NextRound,
}

impl Effect {
    /// Whether a double click may do it twice. Any other effect may lead to a new screen, which the
    /// second click must not act on.
    pub fn is_repeatable(&self) -> bool {
        use Effect::{
            ChangeSetting, ExerciseHint, HideAnalysis, Redo, RequestHelp, SetGuide, ShowRuns,
        };
        matches!(self, ChangeSetting(_) | Redo | RequestHelp(_) | ExerciseHint(_))
            || matches!(self, HideAnalysis | SetGuide(_) | ShowRuns(_))
    }

    pub fn warning(text: impl Display) -> Self {
        Self::Notify(Tone::Bad.phrase(text))
    }

    /// Copies and shows the line or the code of `session`, if it has one yet.
    pub fn share_game(session: &Session, cx: &Context) -> Self {
        match cx.profile.text_to_share(session) {
            Some(text) => Self::CopyAndShow(text),
            None => Self::Notify(words::message::MOVE_FIRST.into()),
        }
    }
}

/// What the profile has to say to the screen that asked.
pub enum Feedback {
    /// A hint was given, which may name a cell.
    Hint(Option<Cell>),
    Attempt(Attempt),
}

/// What an action did in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ListEvent {
    Moved,
    Chosen,
}

/// Moves `row` within `count` rows. `None` if the action is not one for lists.
fn navigate_list(row: &mut usize, count: usize, action: &Action) -> Option<ListEvent> {
    let last = count.checked_sub(1)?;
    let (wanted, choice) = match action {
        Action::Command(Command::Up) => (row.saturating_sub(1), ListEvent::Moved),
        Action::Command(Command::Down) => (*row + 1, ListEvent::Moved),
        Action::Command(Command::First) => (0, ListEvent::Moved),
        Action::Command(Command::Last) => (last, ListEvent::Moved),
        Action::Command(Command::Select) => (*row, ListEvent::Chosen),
        Action::ClickRow(picked) => (*picked, ListEvent::Chosen),
        _ => return None,
    };
    *row = wanted.min(last);
    Some(choice)
}
