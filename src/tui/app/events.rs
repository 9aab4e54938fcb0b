//! From an input to an action, through the key map and the hotspots; and the passing of time.

use std::time::Duration;

use crossterm::event::{KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::layout::{Position, Size};

use super::App;
use super::draw::fits;
use crate::coach::Request;
use crate::profile::Refusal;
use crate::session::RecordId;
use crate::settings::Command;
use crate::tui::input::{Input, ScreenKind, ScreenState};
use crate::tui::keys;
use crate::tui::screens::Focus;
use crate::tui::{Action, Pace, Tab};
use crate::words::Tone;

const SECONDS_A_MINUTE: i64 = 60;

/// What only the loop can do, because it has the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

/// What tells one screen from the next, and a game or an exercise from its end. A press that
/// changes it is not repeated by accident.
#[derive(PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "it is only ever compared as a whole")]
struct Situation {
    tab: Tab,
    screens_opened: usize,
    has_dialog: bool,
    has_review: bool,
    is_typing: bool,
    question: Option<Refusal>,
    game: RecordId,
    game_is_over: bool,
    puzzle: Option<Request>,
    puzzle_is_solved: bool,
    lesson: Option<usize>,
    question_is_answered: bool,
    lesson_is_solved: bool,
}

impl App {
    /// Takes in the time, and what any window has recorded. It comes before each batch of events.
    pub fn catch_up(&mut self, now: Timestamp) {
        let date_before = self.cx.profile.today();
        self.cx.profile.catch_up(now);
        if self.tab == Tab::Puzzles && self.cx.profile.today() != date_before {
            self.return_to_puzzles();
        }
    }

    /// Notes the size of the frames from now on, against which a click is read.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
    }

    /// Acts on `input`, and returns what the loop has to do for it.
    pub fn handle(&mut self, input: Input) -> Vec<Errand> {
        let before = self.situation();
        match input {
            Input::Key(key) => self.handle_key(key),
            Input::Mouse(mouse) if self.cx.settings().mouse => {
                if let Some(action) = self.aimed_at(mouse) {
                    self.act_on(action);
                }
            }
            Input::Mouse(_) => {}
            Input::Paste(text) => _ = self.act_on(Action::Paste(text)),
            Input::PasteTooLong => self.warn("That paste is over 1 MB, so it is ignored."),
            Input::AnswerTooSoon => {
                self.notify("That was too quick. Let go of the key for a second.".into());
            }
            Input::FocusGained => self.follow_config_file(),
            Input::Resize => self.errands.push(Errand::Repaint),
        }
        if self.situation() != before {
            self.screen_number += 1;
        }
        std::mem::take(&mut self.errands)
    }

    /// What the input filter has to know of the screen on top.
    pub(in crate::tui) fn screen_state(&self) -> ScreenState<'_> {
        let kind = match self.focus() {
            _ if !fits(self.size) => ScreenKind::TooSmall,
            _ if self.is_asking() => ScreenKind::Question,
            Focus::Question => ScreenKind::Question,
            Focus::Form => ScreenKind::Form,
            Focus::Text | Focus::Number => ScreenKind::TextField,
            Focus::Page | Focus::Rows | Focus::TextRow | Focus::Selection => ScreenKind::Ordinary,
        };
        ScreenState { number: self.screen_number, kind, keys: &self.cx.settings().keys }
    }

    /// Gets ready for a frame at `now`, and says how long that stays as it is. With `None`, only an
    /// event changes it.
    pub fn advance(&mut self, now: Timestamp) -> Option<Duration> {
        if self.tab == Tab::Play && self.stack.review.is_none() {
            self.cx.profile.forfeit_star_if_guided();
        }
        if self.tab == Tab::Games {
            self.cx.unfinished = self.cx.profile.save_and_list_games();
        }
        if self.tab == Tab::Settings {
            self.cx.near_miss = self.cx.profile.config().near_miss();
        }
        for trouble in self.cx.profile.take_troubles() {
            self.notify(Tone::Bad.of(trouble));
        }
        if let Some(beat) = self.cx.pace.advance(now) {
            return Some(beat);
        }
        if self.tab == Tab::Puzzles {
            // That tab counts down the minutes to the next daily.
            let seconds = SECONDS_A_MINUTE - now.as_second().rem_euclid(SECONDS_A_MINUTE);
            return Some(Duration::from_secs(seconds.unsigned_abs()));
        }
        None
    }

    fn handle_key(&mut self, key: KeyEvent) {
        let action = keys::action(key, &self.cx.settings().keys, self.focus());
        if action == Action::Repaint {
            self.errands.push(Errand::Repaint);
            return;
        }
        let has_acted = self.act_on(action);
        if !has_acted {
            self.notify(keys::does_nothing(key.into(), self.cx.settings(), self.focus()).into());
        }
    }

    fn act_on(&mut self, action: Action) -> bool {
        // Any input ends the pauses of an animation, and the notices about the input before it.
        self.cx.pace = Pace::default();
        let action = self.scrolling(action);
        self.notices.clear();
        // A move is meant for the board that was on show, which the config file may replace.
        let is_a_move =
            self.is_home() && matches!(action, Action::Command(Command::Select) | Action::Click(_));
        if !is_a_move {
            self.follow_config_file();
        }
        let has_acted = self.update(&action);
        if is_a_move {
            self.follow_config_file();
        }
        has_acted
    }

    fn aimed_at(&self, mouse: MouseEvent) -> Option<Action> {
        let position = Position::new(mouse.column, mouse.row);
        let is_over_board = || self.measure().board.contains(position);
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.measure().target_at(position),
            MouseEventKind::Down(_) => Action::Nothing,
            MouseEventKind::ScrollUp if is_over_board() => Command::Left.into(),
            MouseEventKind::ScrollUp => Command::Up.into(),
            MouseEventKind::ScrollDown if is_over_board() => Command::Right.into(),
            MouseEventKind::ScrollDown => Command::Down.into(),
            _ => return None,
        })
    }

    /// `action`, or what it means for text that does not fit.
    fn scrolling(&self, action: Action) -> Action {
        let scroll = || self.measure().scroll;
        let line = match (&action, self.focus()) {
            (Action::Command(Command::PageUp), _) => scroll().by_pages(-1),
            (Action::Command(Command::PageDown), _) => scroll().by_pages(1),
            (Action::Command(Command::Up), Focus::Page) => scroll().by_lines(-1),
            (Action::Command(Command::Down), Focus::Page) => scroll().by_lines(1),
            _ => return action,
        };
        line.map_or(Action::Nothing, Action::ScrollTo)
    }

    fn situation(&self) -> Situation {
        let profile = &self.cx.profile;
        let puzzle = profile.puzzle();
        let lesson = profile.lesson();
        Situation {
            tab: self.tab,
            screens_opened: self.screens_opened,
            has_dialog: self.stack.dialog.is_some(),
            has_review: self.stack.review.is_some(),
            is_typing: self.focus().is_typing(),
            question: profile.question().cloned(),
            game: profile.session().id(),
            game_is_over: profile.session().board().is_over(),
            puzzle: puzzle.map(|puzzle| puzzle.request),
            puzzle_is_solved: puzzle.is_some_and(|puzzle| puzzle.drill.is_solved()),
            lesson: lesson.map(|open| open.index),
            question_is_answered: lesson.is_some_and(|open| open.work.is_answered()),
            lesson_is_solved: lesson.is_some_and(|open| open.work.is_solved()),
        }
    }
}
