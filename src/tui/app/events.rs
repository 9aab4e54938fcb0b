//! From an input to an action, through the key map and the hotspots; and the passing of time.

use std::time::Duration;

use crossterm::event::{KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::layout::{Position, Size};

use super::draw::is_large_enough;
use super::{App, Handled};
use crate::profile::{InputKind, NextView};
use crate::settings::Command;
use crate::store::SaveError;
use crate::tui::input::{Input, ScreenKind, ScreenState};
use crate::tui::keys;
use crate::tui::screens::Focus;
use crate::tui::{Action, Animation, Tab};
use crate::words;

const SECONDS_A_MINUTE: i64 = 60;

/// What only the loop can do, because it has the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalRequest {
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

impl App {
    /// Notes the size of the frames from now on, against which a click is read.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
    }

    /// Acts on an `input` that came `now`, and returns what the loop has to do for it.
    pub fn handle_input(&mut self, input: Input, now: Timestamp) -> Vec<TerminalRequest> {
        let focus_before = self.focus();
        match input {
            Input::Key(key) => self.handle_key(key, now),
            Input::Mouse(mouse) => {
                if let Some(action) =
                    self.action_for_mouse(mouse).filter(|_| self.cx.settings().mouse)
                {
                    self.handle_action(action, now);
                }
            }
            Input::Paste(text) => _ = self.handle_action(Action::Paste(text), now),
            Input::PasteTooLong => self.show_warning("That paste is over 1 MB, so it is ignored."),
            Input::FocusGained => self.begin_input(InputKind::KeepsQuestion, now),
            Input::Resize => self.terminal_requests.push(TerminalRequest::Repaint),
        }
        if self.focus() != focus_before {
            self.screen_number += 1;
        }
        std::mem::take(&mut self.terminal_requests)
    }

    /// Takes in the time, after a wait that has ended with no input.
    pub fn handle_timeout(&mut self, now: Timestamp) {
        self.begin_input(InputKind::Passive, now);
    }

    /// Saves before the program stops or ends, with no frame to come.
    pub fn save_without_frame(&mut self) -> Result<(), SaveError> {
        self.cx.profile.finish_input(NextView::Other).saved
    }

    /// What the input filter has to know of the screen on top.
    pub(in crate::tui) fn screen_state(&self) -> ScreenState<'_> {
        let kind = match self.focus() {
            _ if !is_large_enough(self.size) => ScreenKind::TooSmall,
            Focus::Question => ScreenKind::Question,
            Focus::Text | Focus::Number => ScreenKind::TextField,
            Focus::Page | Focus::Rows | Focus::RowsOrText | Focus::Selection => {
                ScreenKind::Ordinary
            }
        };
        ScreenState { number: self.screen_number, kind, keys: &self.cx.settings().keys }
    }

    /// Saves, and gets ready for a frame at `now`. It says how long that frame stays as it is. With
    /// `None`, only an event changes it.
    pub fn prepare_frame(&mut self, now: Timestamp) -> Option<Duration> {
        if self.tab == Tab::Games {
            self.cx.unfinished_games = self.cx.profile.save_and_list_games();
        }
        if self.tab == Tab::Settings {
            self.cx.misnamed_config = self.cx.profile.config().find_misnamed_file();
        }
        self.finish_input();
        if let Some(step) = self.cx.animation.advance(now) {
            return Some(step);
        }
        if self.tab == Tab::Puzzles {
            // That tab counts down the minutes to the next daily.
            let seconds = SECONDS_A_MINUTE - now.as_second().rem_euclid(SECONDS_A_MINUTE);
            return Some(Duration::from_secs(seconds.unsigned_abs()));
        }
        None
    }

    fn begin_input(&mut self, kind: InputKind, now: Timestamp) {
        let date_before = self.cx.profile.today();
        let change = self.cx.profile.begin_input(kind, now);
        if self.tab == Tab::Puzzles && self.cx.profile.today() != date_before {
            self.ensure_current_puzzle();
        }
        self.show_settings_change(change);
    }

    /// Has the profile save, and shows what it reports. The reason for a failure to save is given
    /// once, and the tab bar keeps saying "not saving".
    fn finish_input(&mut self) {
        let shows_game = self.tab == Tab::Play && self.stack.review.is_none();
        let view = if shows_game { NextView::GameBoard } else { NextView::Other };
        let report = self.cx.profile.finish_input(view);
        self.show_settings_change(report.settings_change);
        if report.has_changed_elsewhere {
            self.replace_play_screen();
            self.notices.insert(0, words::message::CHANGED_ELSEWHERE.into());
        }
        if report.has_put_aside {
            self.show_notice("Your other game waits on the Games tab.".into());
        }
        for warning in report.warnings {
            self.show_warning(warning);
        }
        let saved = report.saved.and(self.cx.profile.data_folder().check_has_folder());
        let save_error = saved.err().map(|error| error.to_string());
        if let Some(error) = &save_error
            && self.save_error != save_error
        {
            self.show_warning(error);
        }
        self.save_error = save_error;
    }

    /// Looks `key` up in the key map and acts on it. If it does nothing here, a notice says so.
    fn handle_key(&mut self, key: KeyEvent, now: Timestamp) {
        let action = keys::action_for_key(key, &self.cx.settings().keys, self.focus());
        if action == Action::Repaint {
            self.terminal_requests.push(TerminalRequest::Repaint);
            return;
        }
        let handled = self.handle_action(action, now);
        if handled == Handled::No {
            self.show_notice(
                keys::unused_key_notice(key.into(), self.cx.settings(), self.focus()).into(),
            );
        }
    }

    /// Does what a key, a click or a paste asks for.
    fn handle_action(&mut self, action: Action, now: Timestamp) -> Handled {
        // Any input ends the pauses of an animation, and the notices about the input before it.
        self.cx.animation = Animation::default();
        let action = self.as_scroll_action(action);
        self.notices.clear();

        self.begin_input(self.input_kind_of(&action), now);
        self.dispatch_action(&action)
    }

    fn input_kind_of(&self, action: &Action) -> InputKind {
        match action {
            _ if self.focus() == Focus::Question => InputKind::KeepsQuestion,
            Action::Command(Command::Select) | Action::ClickCell(_) if self.is_on_game_board() => {
                InputKind::Move
            }
            _ => InputKind::Other,
        }
    }

    /// What a click or a turn of the wheel means at its place on the screen.
    fn action_for_mouse(&self, mouse: MouseEvent) -> Option<Action> {
        let position = Position::new(mouse.column, mouse.row);
        let is_over_board = || self.current_hotspots().board.contains(position);
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.current_hotspots().action_at(position),
            MouseEventKind::Down(_) => Action::Nothing,
            MouseEventKind::ScrollUp if is_over_board() => Command::Left.into(),
            MouseEventKind::ScrollUp => Command::Up.into(),
            MouseEventKind::ScrollDown if is_over_board() => Command::Right.into(),
            MouseEventKind::ScrollDown => Command::Down.into(),
            _ => return None,
        })
    }

    /// `action`, or what it means for text that does not fit.
    fn as_scroll_action(&self, action: Action) -> Action {
        let scroll = || self.current_hotspots().scroll;
        let line = match (&action, self.focus()) {
            (Action::Command(Command::PageUp), _) => scroll().offset_after_pages(-1),
            (Action::Command(Command::PageDown), _) => scroll().offset_after_pages(1),
            (Action::Command(Command::Up | Command::Down), Focus::Page) if scroll().limit == 0 => {
                return action;
            }
            (Action::Command(Command::Up), Focus::Page) => scroll().offset_after_lines(-1),
            (Action::Command(Command::Down), Focus::Page) => scroll().offset_after_lines(1),
            _ => return action,
        };
        line.map_or(Action::Nothing, Action::ScrollTo)
    }
}
