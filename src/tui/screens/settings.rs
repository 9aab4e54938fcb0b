//! Editing the settings.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Row};
use strum::VariantArray;

use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::disk::{NO_HOME, shown};
use crate::game::{Board, Game, Side};
use crate::settings::{Command, Complaint, Group, Kind, Role, Setting, Settings, Value};
use crate::text::{sentence, shorten, tail};
use crate::tui::widgets::{
    BoardView, Edited, Field, Grid, Listing, Look, MARGIN, POINTER_WIDTH, Panel, Prose, Status,
    Surface, extent, page, tallest_tile, titled,
};
use crate::tui::{Action, Context, Offer, Step};
use crate::words;

const LABEL_WIDTH: u16 = 13;
/// Where a row's value starts: after the pointer, the label and a space.
const VALUE_COLUMN: u16 = POINTER_WIDTH + LABEL_WIDTH + 1;
const VALUE_WIDTH: u16 = 22;
/// From this width on, each row has its explanation beside it.
const WIDE_ENOUGH_TO_EXPLAIN: u16 = 106;
const WIDE_ENOUGH_FOR_TWO_GROUPS: u16 = 70;
/// The rows for the note on a narrow screen, and on one that is wide enough for two groups.
const NOTE_ROWS: u16 = 3;
const WIDE_NOTE_ROWS: u16 = 2;
/// The rows under the groups that leave room for some of the note, and for a large preview too.
const ROOM_FOR_NOTE: u16 = 2;
const ROOM_FOR_PREVIEW: u16 = 12;
const PAGE_ROWS: u16 = 30;

#[derive(Default)]
pub struct SettingsScreen {
    row: usize,
    /// The value that is being typed.
    field: Option<Field>,
    /// Why the last entry was refused.
    refusal: Option<String>,
}

impl SettingsScreen {
    fn setting(&self) -> Setting {
        Setting::VARIANTS[self.row]
    }

    fn kind(&self) -> Kind {
        self.setting().describe().kind
    }

    /// Steps to a neighbouring value. Choices go round; numbers stop at their ends.
    fn turn(&mut self, step: Step, cx: &Context) -> Response {
        let choices = self.setting().choices();
        let current = cx.settings().get(self.setting());
        let Some(index) = choices.iter().position(|choice| *choice == current) else {
            return Response::Ignored;
        };
        let next = if self.kind() == Kind::Number {
            step.within(index, choices.len())
        } else {
            step.round(index, choices.len())
        };
        self.confirm(choices[next].clone(), cx)
    }

    /// What Enter does on the chosen row.
    fn open(&mut self, cx: &Context) -> Response {
        if matches!(self.kind(), Kind::Choice | Kind::Switch) {
            return self.turn(Step::On, cx);
        }
        self.field = Some(Field::selecting(cx.settings().get(self.setting()).to_string()));
        Response::DONE
    }

    fn edit(&mut self, action: &Action, cx: &Context) -> Response {
        let setting = self.setting();
        let Some(field) = &mut self.field else { return Response::Ignored };
        match action {
            Action::Command(Command::Place) => match setting.parse(field.text()) {
                Ok(value) => return self.confirm(value, cx),
                Err(bad) => self.refusal = Some(sentence(bad)),
            },
            Action::Command(Command::Back) => self.field = None,
            Action::LeaveField => {
                let response = self.edit(&Command::Place.into(), cx);
                let Some(why) = self.refusal.take() else { return response };
                let label = words::settings::label(setting);
                return Effect::warn(format!("{label} is not saved. {why}")).into();
            }
            _ => match field.edit(action) {
                Edited::NoEdit => return Response::Ignored,
                Edited::Done => {}
                Edited::HasControl => {
                    let refusal = "Control characters and line breaks are not allowed.";
                    self.refusal = Some(refusal.to_owned());
                }
                Edited::TooLong => {
                    self.refusal = Some(format!("That is too long; use {}.", setting.allowed()));
                }
            },
        }
        Response::DONE
    }

    /// Even a value in force is set again: it may be only a flag's, and not yet the file's.
    fn confirm(&mut self, value: Value, cx: &Context) -> Response {
        if cx.settings().with([value.clone()]).is_err() {
            self.refusal = Some(Complaint::SameMarkers.to_string());
            return Response::DONE;
        }
        self.field = None;
        Effect::Set(value).into()
    }

    fn draw_rows(&self, surface: &mut Surface, area: Rect, rows: Range<usize>) {
        let look = surface.look;
        let value_width = area.width.saturating_sub(VALUE_COLUMN).min(VALUE_WIDTH);
        let mut widths = vec![Length(LABEL_WIDTH), Length(value_width)];
        if area.width >= WIDE_ENOUGH_TO_EXPLAIN {
            widths.push(Fill(1));
        }
        let has_chosen_row = rows.contains(&self.row);
        let row = |index: usize| row(look, Setting::VARIANTS[index], value_width);
        surface.show(Listing { look, rows, row, widths: &widths, chosen: self.row }, area);
        if !has_chosen_row {
            return;
        }

        // The list has left the cursor on the chosen row.
        let value_area =
            Rect::new(area.x + VALUE_COLUMN, surface.hotspots.cursor.y, value_width, 1);
        if let Some(field) = &self.field {
            surface.show(field.view(look), value_area);
        } else if self.kind() != Kind::Text {
            let left_arrow = Rect { width: 2, ..value_area };
            surface.hotspots.on_click(value_area, Command::Right);
            surface.hotspots.on_click(left_arrow, Command::Left);
        }
    }

    /// Why the last entry was refused, else what the chosen setting does.
    fn note(&self, look: Look, cx: &Context) -> Line<'static> {
        if let Some(refusal) = &self.refusal {
            return Line::styled(refusal.clone(), look.strong(Role::Bad));
        }
        let help = sentence(words::settings::help(self.setting()));
        if !self.setting().describes_game() {
            return help.into();
        }
        let when = if cx.profile.settings_apply_at_once() {
            "This applies at once: you have not moved yet."
        } else {
            "This applies from the next game."
        };
        format!("{help} {when}").into()
    }

    /// The settings with the value that is being typed, if that is a good one so far.
    fn with_typed_value(&self, settings: &Settings) -> Settings {
        let typed = self.field.as_ref().and_then(|field| self.setting().parse(field.text()).ok());
        settings.with(typed).unwrap_or_else(|_| settings.clone())
    }
}

impl Screen for SettingsScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        self.refusal = None;
        // A click on another row only goes there.
        if let Action::Pick(row) = *action
            && row != self.row
        {
            self.row = row.min(Setting::VARIANTS.len() - 1);
            return Response::DONE;
        }
        if self.field.is_some() {
            return self.edit(action, cx);
        }
        match navigate(&mut self.row, Setting::VARIANTS.len(), action) {
            Some(Choice::Made) => return self.open(cx),
            Some(Choice::Moved) => return Response::DONE,
            None => {}
        }
        match action {
            Action::Command(Command::Left) => self.turn(Step::Back, cx),
            Action::Command(Command::Right) => self.turn(Step::On, cx),
            Action::Command(Command::Reset) => {
                self.confirm(cx.profile.config().defaults.get(self.setting()), cx)
            }
            Action::Command(Command::Settings) => Effect::Close.into(),
            Action::Digit(digit) if self.kind() == Kind::Number => {
                self.field = Some(Field::new(digit.to_string()));
                Response::DONE
            }
            _ => Response::Ignored,
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let (list_rows, groups) = arrangement(area);
        let note_rows =
            if area.width >= WIDE_ENOUGH_FOR_TWO_GROUPS { WIDE_NOTE_ROWS } else { NOTE_ROWS };
        let rows = Layout::vertical([Length(list_rows), Length(note_rows), Fill(1)]);
        let [list_area, note_area, preview_area] = page(area, PAGE_ROWS).layout(&rows);

        if let Some(groups) = groups {
            for (&group, place) in Group::VARIANTS.iter().zip(list_area.layout_vec(&groups)) {
                let inside = titled(surface, place, group.into());
                self.draw_rows(surface, inside, rows_of(group));
            }
        } else {
            self.draw_rows(surface, list_area, 0..Setting::VARIANTS.len());
        }
        surface.show(Prose { look, lines: vec![self.note(look, cx)] }, note_area.inner(MARGIN));
        draw_preview(surface, preview_area, &self.with_typed_value(cx.settings()));

        let path = match &cx.profile.config().file {
            Some(file) => shown(file.path()),
            None => sentence(NO_HOME),
        };
        let path = tail(&look.text(&path), area.inner(MARGIN).width.into());
        Status::new(Span::styled(path, look.quiet()))
    }

    fn focus(&self, _: &Context) -> Focus {
        match (&self.field, self.kind()) {
            (None, _) => Focus::Rows,
            (Some(_), Kind::Number) => Focus::Number,
            (Some(_), _) => Focus::Text,
        }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        if self.field.is_some() {
            return vec![
                Offer::new(Command::Place, "confirm"),
                Offer::new(Command::Back, "cancel"),
            ];
        }
        let change = if self.kind() == Kind::Text {
            Offer::new(Command::Place, "edit")
        } else {
            Offer::across("change")
        };
        vec![change, Offer::choosing(), Command::Reset.into()]
    }
}

/// The rows that the settings get in `area`, and how their groups share them: one over the other,
/// or side by side. With too little room for either, they are one list.
fn arrangement(area: Rect) -> (u16, Option<Layout>) {
    let framed_rows = |&group: &Group| extent(rows_of(group).len()) + Panel::ENDS;
    let heights: Vec<u16> = Group::VARIANTS.iter().map(framed_rows).collect();
    let stacked: u16 = heights.iter().sum();
    let tallest = heights.iter().copied().max().unwrap_or(0);
    let is_wide = area.width >= WIDE_ENOUGH_FOR_TWO_GROUPS;
    let room_under_stack = if is_wide { ROOM_FOR_PREVIEW } else { ROOM_FOR_NOTE };
    if area.height >= stacked + room_under_stack {
        (stacked, Some(Layout::vertical(heights)))
    } else if is_wide && area.height >= tallest + ROOM_FOR_NOTE {
        (tallest, Some(Layout::horizontal(vec![Fill(1); heights.len()]).spacing(1)))
    } else {
        (extent(Setting::VARIANTS.len()).min(area.height - NOTE_ROWS), None)
    }
}

fn rows_of(group: Group) -> Range<usize> {
    let start = Setting::all().filter(|setting| setting.describe().group < group).count();
    let count = Setting::all().filter(|setting| setting.describe().group == group).count();
    start..start + count
}

fn row(look: Look, setting: Setting, value_width: u16) -> Row<'static> {
    let value = look.text(&words::settings::value(&look.settings.get(setting)));
    let value = if setting.describe().kind == Kind::Text {
        shorten(&value, value_width.into())
    } else {
        format!("‹ {value} ›")
    };
    let help = Span::styled(words::settings::help(setting), look.quiet());
    Row::new([words::settings::label(setting).into(), value.into(), help])
}

/// The start of a game, as `settings` would show it.
fn draw_preview(surface: &mut Surface, area: Rect, settings: &Settings) {
    const MOVES: [usize; 2] = [2, 5];
    const CURSOR: usize = 3;
    let Ok(game) = Game::replay(Board::empty(settings.size), Side::Player, &MOVES) else { return };
    let board = BoardView::new(Look { settings }, &game, game.board().cell(CURSOR).ok());
    let room_for_tile = area.height.saturating_sub(Grid::TRIM + Panel::ENDS);
    if room_for_tile == 0 {
        return;
    }
    let height = tallest_tile(&board, area, room_for_tile) + Grid::TRIM + Panel::ENDS;
    let mut inside = titled(surface, Rect { height, ..area }, "Preview");
    // The longest rows need the columns of the frame's sides, as they do in a game.
    if !board.grid(inside).has_dividers() {
        inside = Rect { x: 0, width: surface.buffer.area.width, ..inside };
        surface.render(Clear, inside);
    }
    surface.render(&board, inside);
}
