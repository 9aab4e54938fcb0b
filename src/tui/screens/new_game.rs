//! The short cut to the three settings that say what the next game is.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::prompt::{Asked, Prompt};
use super::{Effect, ListEvent, Response, Screen, navigate_list};
use crate::game::BoardSize;
use crate::profile::GameRequest;
use crate::settings::{Command, Setting, Settings, Value};
use crate::text::pad;
use crate::tui::widgets::{
    BOLD, Dialog, Listing, Look, POINTER_WIDTH, Panel, Prose, Status, Surface, dialog_area, to_u16,
    wrapped_height,
};
use crate::tui::{Action, Context, Direction, KeyHint};
use crate::words;

const LABEL_WIDTH: u16 = 11;
const ARROW_WIDTH: u16 = 2;
/// The rows that the outlook always has, so that the dialog keeps its size as the values change.
const OUTLOOK_ROWS: u16 = 2;
/// The empty rows around and between the dialog's three parts, where there is room for them.
const GAPS: u16 = 4;
const WILL_BE_SAVED: &str = "This is saved in Settings.";

/// The rows that hold a value. The two after them start a game.
const SETTINGS: [Setting; 3] = [Setting::Size, Setting::Opponent, Setting::PlayerStarts];
const START: usize = SETTINGS.len();
const INVITE: usize = START + 1;
const ROWS: usize = INVITE + 1;

#[derive(Default)]
pub struct NewGame {
    row: usize,
    /// What the player has changed here. Every other row shows the setting in force.
    changes: Vec<Value>,
    /// A digit that the next one may extend to a size; else 0.
    pending_digit: usize,
}

impl NewGame {
    /// The settings as they will be if the game is started.
    fn settings_with_changes(&self, cx: &Context) -> Settings {
        cx.settings().with_values(self.changes.clone()).unwrap_or_else(|_| cx.settings().clone())
    }

    fn game_request(&self) -> GameRequest {
        GameRequest::Ordinary(self.changes.clone())
    }

    /// A row that is turned back to the game that the settings give is no longer changed.
    fn set_value(&mut self, value: Value, cx: &Context) {
        self.changes.retain(|change| change.setting() != value.setting());
        if cx.settings().with_values([value.clone()]).as_ref() != Ok(cx.settings()) {
            self.changes.push(value);
        }
    }

    /// `digit` extends the one `typed` before it if that gives a size, and else starts a number.
    fn type_digit(&mut self, typed: usize, digit: usize, cx: &Context) {
        self.row = 0;
        let mut size = BoardSize::new(typed * 10 + digit);
        if typed == 0 || size.is_err() {
            self.pending_digit = digit;
            size = BoardSize::new(digit);
        }
        if let Ok(size) = size {
            self.set_value(Value::Size(size), cx);
        }
    }

    fn step_chosen_value(&mut self, direction: Direction, cx: &Context) {
        if let Some(&setting) = SETTINGS.get(self.row)
            && let Some(value) =
                direction.next_value(&self.settings_with_changes(cx).value_of(setting))
        {
            self.set_value(value, cx);
        }
    }

    /// What kind of game Enter would start.
    fn game_description(&self, cx: &Context) -> String {
        let settings = self.settings_with_changes(cx);
        if self.row == INVITE {
            let size = words::game::size_text(settings.start.size());
            format!("You start, on {size}. After each move you send your friend a line of text.")
        } else {
            words::game::opponent_description(settings.game_setup())
        }
    }

    /// "Start", with its key unless that key would invite a friend.
    fn start_label(&self, look: Look) -> Line<'static> {
        let key =
            look.key_label(Command::Select).filter(|_| self.row != INVITE).unwrap_or_default();
        Span::styled("Start", BOLD) + Span::styled(format!("  {key}"), look.quiet_style())
    }

    /// The row of one `setting`: its label, its value between arrows, and a note if that holds only
    /// for this launch.
    fn value_row(&self, look: Look, setting: Setting, cx: &Context) -> Row<'static> {
        let label = pad(words::settings::label(setting), LABEL_WIDTH.into());
        let value = words::settings::value_text(&self.settings_with_changes(cx).value_of(setting));
        let mut line = Line::from(format!("{label}‹ {value} ›"));
        let is_changed = self.changes.iter().any(|change| change.setting() == setting);
        if !is_changed && cx.profile.config().is_for_this_launch(setting) {
            let has_position = setting == Setting::Size && !cx.settings().start.is_empty();
            let note = if has_position { "your position" } else { words::settings::THIS_LAUNCH };
            line.push_span(Span::styled(format!(" {note}"), look.quiet_style()));
        }
        Row::new([line])
    }
}

impl Screen for NewGame {
    /// Moves between the rows, changes the chosen row's value, or starts a game.
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        let typed = std::mem::take(&mut self.pending_digit);
        match (navigate_list(&mut self.row, ROWS, action), action) {
            // A click on a value's name only goes there. Enter starts from there too.
            (_, Action::ClickRow(_)) if self.row < START => {}
            (Some(ListEvent::Chosen), _) if self.row == INVITE => {
                let asked = Asked::NameToInvite(self.settings_with_changes(cx).start.size());
                return Effect::OpenDialog(Box::new(Prompt::new(asked, ""))).into();
            }
            (Some(ListEvent::Chosen), _) => {
                return Effect::Start(self.game_request()).into();
            }
            (Some(ListEvent::Moved), _) => {}
            (None, Action::ClickArrow(row, direction)) => {
                self.row = *row;
                self.step_chosen_value(*direction, cx);
            }
            (None, Action::Command(Command::Left)) => {
                self.step_chosen_value(Direction::Previous, cx);
            }
            (None, Action::Command(Command::Right)) => self.step_chosen_value(Direction::Next, cx),
            (None, Action::Digit(digit)) => self.type_digit(typed, usize::from(*digit), cx),
            (None, Action::Command(Command::NewGame)) => return Effect::Close.into(),
            (None, _) => return Response::Ignored,
        }
        Response::DONE
    }

    /// Draws the dialog: the three settings, a sentence about the game that they give, and the two
    /// ways to start.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let outlook = vec![Line::from(self.game_description(cx))];
        let room = Dialog::text_width(area);
        let needed =
            to_u16(ROWS) + wrapped_height(&outlook, room).max(OUTLOOK_ROWS) + Panel::FRAME_ROWS;
        let gap = if area.height >= needed + GAPS { 1 } else { 0 };

        let place = dialog_area(area, Dialog::WIDE, needed + GAPS * gap);
        let inside = Dialog { title: "New game", behind: area, place }.draw_box(surface);
        let rows = Layout::vertical([Length(to_u16(START)), Fill(1), Length(to_u16(ROWS - START))]);
        let [values_area, outlook_area, start_area] =
            inside.layout(&rows.spacing(gap).vertical_margin(gap));

        let row = |index: usize| match SETTINGS.get(index) {
            Some(&setting) => self.value_row(look, setting, cx),
            None if index == START => Row::new([self.start_label(look)]),
            None => Row::new([invite_label(room - POINTER_WIDTH)]),
        };
        for (rows, place) in [(0..START, values_area), (START..ROWS, start_area)] {
            surface.render_clickable(
                Listing { look, rows, row, widths: &[Fill(1)], chosen: self.row },
                place,
            );
        }
        let arrows = [Length(POINTER_WIDTH + LABEL_WIDTH), Length(ARROW_WIDTH), Fill(1)];
        for (index, place) in values_area.rows().enumerate() {
            let [_, back, on] = place.layout(&Layout::horizontal(arrows));
            surface.hotspots.add_click_target(back, Action::ClickArrow(index, Direction::Previous));
            surface.hotspots.add_click_target(on, Action::ClickArrow(index, Direction::Next));
        }

        // What has no room in the dialog goes to the status bar.
        let mut status = Status::default();
        if outlook_area.is_empty() {
            status = Status::new(outlook[0].clone());
        }
        if !self.changes.is_empty() && self.row != INVITE {
            let taken = usize::from(POINTER_WIDTH) + self.start_label(look).width();
            if taken + WILL_BE_SAVED.len() < usize::from(start_area.width) {
                surface.render(Line::from(WILL_BE_SAVED).right_aligned(), start_area);
            } else {
                status = Status::new(WILL_BE_SAVED);
            }
        }
        surface.render_clickable(Prose { look, lines: outlook }, outlook_area);
        status
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let select = if self.row == INVITE { "invite" } else { "start" };
        let mut key_hints = vec![KeyHint::new(Command::Select, select), KeyHint::for_choosing()];
        if self.row < START {
            key_hints.insert(0, KeyHint::for_left_and_right("change"));
        }
        key_hints
    }
}

/// The fuller label, if it fits the `room`.
fn invite_label(room: u16) -> String {
    let full = format!("{}, by message", words::message::INVITE);
    if full.len() <= room.into() { full } else { words::message::INVITE.to_owned() }
}
