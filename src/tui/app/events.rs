//! From a terminal event to an action, through the key map and the hotspots; and the passing of time.

use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::layout::{Position, Size};

use super::App;
use super::draw::fits;
use crate::coach::Request;
use crate::profile::Refusal;
use crate::session::RecordId;
use crate::settings::Command;
use crate::tui::keys;
use crate::tui::repeat::Press;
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
pub(super) struct Situation {
    tab: Tab,
    screens_opened: usize,
    has_dialog: bool,
    has_review: bool,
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

    pub fn handle(&mut self, event: Event, size: Size, now: Timestamp) -> Vec<Errand> {
        self.size = size;
        match event {
            Event::FocusGained => {
                self.guard.gain_focus(now);
                self.follow_config_file();
            }
            Event::FocusLost => self.guard.lose_focus(),
            _ => {
                for event in keys::separate(event, &self.cx.settings().keys, self.focus()) {
                    self.act_on(&event, now);
                }
            }
        }
        std::mem::take(&mut self.errands)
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

    /// Notes that the player can now see the app as it is.
    pub fn note_frame(&mut self) {
        self.drawn = Some(self.situation());
    }

    /// Whether the top screen waits for a yes that the player cannot give yet, as no frame has shown it.
    pub fn has_unseen_question(&self) -> bool {
        let takes_a_yes = self.is_asking() || matches!(self.focus(), Focus::Form | Focus::Question);
        takes_a_yes && self.drawn != Some(self.situation())
    }

    fn act_on(&mut self, event: &Event, now: Timestamp) {
        let Some(mut action) = self.action_of(event) else { return };
        if action == Action::Repaint {
            self.errands.push(Errand::Repaint);
            return;
        }
        let press = press_of(event);
        if let Some(press) = press
            && self.guard.holds_back(press, now)
        {
            return;
        }
        // The pace ends only now, because a click means what was on the screen.
        self.cx.pace = Pace::default();
        // Nobody should move on a board that they cannot see.
        let leaves = matches!(action, Action::Command(Command::Quit) | Action::Suspend);
        if !fits(self.size) && !leaves {
            return;
        }
        // Where a paste comes as keys, its letters must not answer what its first ones have asked.
        if self.has_unseen_question() && !leaves {
            if self.focus() != Focus::Form {
                return;
            } else if action == Action::Yes {
                action = Command::Select.into();
            }
        }
        let action = self.scrolling(action);
        self.notices.clear();
        // A move is meant for the board that was on show, which the config file may replace.
        let is_a_move =
            self.is_home() && matches!(action, Action::Command(Command::Select) | Action::Click(_));
        if !is_a_move {
            self.follow_config_file();
        }
        let before = self.situation();
        let has_acted = self.update(&action);
        if is_a_move {
            self.follow_config_file();
        }

        let Some(press) = press else { return };
        let could_place = action == Command::Select.into() || matches!(press, Press::Click(_));
        if could_place && self.situation() != before {
            self.guard.arm(press, now);
        }
        if !has_acted && let Press::Key(key) = press {
            self.notify(keys::does_nothing(key, self.cx.settings(), self.focus()).into());
        }
    }

    fn action_of(&self, event: &Event) -> Option<Action> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                Some(keys::action(*key, &self.cx.settings().keys, self.focus()))
            }
            Event::Paste(text) => Some(Action::Paste(text.clone())),
            Event::Mouse(mouse) if self.cx.settings().mouse => self.aimed_at(*mouse),
            _ => None,
        }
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

fn press_of(event: &Event) -> Option<Press> {
    match *event {
        Event::Key(key) => Some(Press::Key(key.into())),
        Event::Mouse(MouseEvent { kind: MouseEventKind::Down(_), column, row, .. }) => {
            Some(Press::Click(Position::new(column, row)))
        }
        _ => None,
    }
}
