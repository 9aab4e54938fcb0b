//! Editing the settings.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;
use strum::VariantArray;

use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::disk::NO_HOME;
use crate::game::{Board, BoardSize, Game, Side};
use crate::settings::{Command, Group, Kind, Role, Setting, Settings, Value};
use crate::text::{sentence, shorten, tail};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{
    BoardView, Field, Grid, Listing, Look, MARGIN, Prose, Status, Surface, Unfit, extent, page,
    titled,
};
use crate::words::keys::{CANCEL, CHANGE, CONFIRM, EDIT};
use crate::words::settings as words;

const LABEL: u16 = 12;
const VALUE: u16 = 22;
/// From this width on, each row has its explanation beside it.
const EXPLAINED: u16 = 102;

pub struct SettingsScreen {
    /// What a reset goes back to.
    defaults: Settings,
    /// Where the config file is.
    path: Option<String>,
    row: usize,
    field: Option<Field>,
    /// Why the last entry was refused.
    refusal: Option<String>,
}

impl SettingsScreen {
    pub fn new(defaults: Settings, path: Option<String>) -> Self {
        Self { defaults, path, row: 0, field: None, refusal: None }
    }

    fn setting(&self) -> Setting {
        ordered()[self.row]
    }

    /// Steps to a neighbouring value. Choices go round; numbers stop at their ends.
    fn turn(&mut self, by: isize, cx: &Context) -> Option<Vec<Effect>> {
        let (choices, now) = (self.setting().choices(), cx.settings.get(self.setting()));
        let at = choices.iter().position(|choice| *choice == now)?;
        let next = match self.setting().describe().kind {
            Kind::Number => at.saturating_add_signed(by).min(choices.len() - 1),
            _ => (at + choices.len()).saturating_add_signed(by) % choices.len(),
        };
        Some(self.confirm(choices[next].clone(), cx))
    }

    fn edit(&mut self, action: &Action, cx: &Context) -> Option<Vec<Effect>> {
        let (setting, field) = (self.setting(), self.field.as_mut()?);
        match action {
            Action::Command(Command::Place) => match setting.parse(field.text()) {
                Ok(value) => return Some(self.confirm(value, cx)),
                Err(bad) => self.refusal = Some(sentence(bad)),
            },
            Action::Command(Command::Back) => self.field = None,
            _ => {
                self.refusal = field.edit(action)?.err().map(|unfit| match unfit {
                    Unfit::Control => words::NO_CONTROLS.to_owned(),
                    Unfit::TooLong => words::too_long(setting),
                });
            }
        }
        Some(Vec::new())
    }

    /// Even a value in force is set again: it may be only a flag's, and not yet the file's.
    fn confirm(&mut self, value: Value, cx: &Context) -> Vec<Effect> {
        if cx.settings.with([value.clone()]).is_err() {
            self.refusal = Some(words::SAME_MARKERS.to_owned());
            return Vec::new();
        }
        self.field = None;
        vec![Effect::Set(value)]
    }

    fn list(&self, surface: &mut Surface, area: Rect, rows: Range<usize>, settings: &Settings) {
        let (look, room) = (surface.look, area.width.saturating_sub(LABEL + 3).min(VALUE));
        let row = |index: usize| {
            let setting = ordered()[index];
            let value = look.text(&words::value(&settings.get(setting)));
            let value = match setting.describe().kind {
                Kind::Text => shorten(&value, room.into()),
                _ => format!("‹ {value} ›"),
            };
            Row::new([
                words::label(setting).into(),
                value.into(),
                Span::styled(words::help(setting), look.quiet()),
            ])
        };
        let widths =
            &[Length(LABEL), Length(room), Fill(1)][..if area.width >= EXPLAINED { 3 } else { 2 }];
        surface.show(Listing { look, rows: rows.clone(), row, widths, chosen: self.row }, area);
        // The list has left the cursor on the chosen row.
        let slot = Rect::new(area.x + LABEL + 3, surface.hotspots.cursor.y, room, 1);
        match &self.field {
            _ if !rows.contains(&self.row) => {}
            Some(field) => surface.show(field.view(look), slot),
            None if self.setting().describe().kind == Kind::Text => {}
            None => {
                surface.hotspots.on_click(slot, Command::Right);
                surface.hotspots.on_click(Rect { width: 2, ..slot }, Command::Left);
            }
        }
    }

    /// Why the last entry was refused, else what the chosen setting does.
    fn note(&self, look: Look, cx: &Context) -> Line<'static> {
        let when = match (
            self.setting().describes_game(),
            cx.profile.game_settings_apply() == crate::profile::Applies::AtOnce,
        ) {
            (true, false) => words::FROM_NEXT_GAME,
            (true, true) => words::AT_ONCE,
            (false, _) => "",
        };
        match &self.refusal {
            Some(refusal) => Line::styled(refusal.clone(), look.strong(Role::Bad)),
            None => Line::from(format!("{} {when}", sentence(words::help(self.setting())))),
        }
    }
}

impl Screen for SettingsScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        let mut respond = || -> Option<Vec<Effect>> {
            self.refusal = None;
            // A click on another row leaves the field as Esc would.
            self.field.take_if(|_| matches!(action, Action::Pick(row) if *row != self.row));
            if self.field.is_some() {
                return self.edit(action, cx);
            }
            let (row, kind) = (self.row, self.setting().describe().kind);
            match (navigate(&mut self.row, Setting::VARIANTS.len(), action), action) {
                // A click on another row only goes there.
                (Some(Choice::Made), _) if self.row == row => match kind {
                    Kind::Choice | Kind::Switch => return self.turn(1, cx),
                    _ => {
                        self.field =
                            Some(Field::selecting(cx.settings.get(self.setting()).to_string()))
                    }
                },
                (Some(_), _) => {}
                (None, Action::Command(Command::Left)) => return self.turn(-1, cx),
                (None, Action::Command(Command::Right)) => return self.turn(1, cx),
                (None, Action::Command(Command::Reset)) => {
                    return Some(self.confirm(self.defaults.get(self.setting()), cx));
                }
                (None, Action::Command(Command::Settings)) => return Some(vec![Effect::Close]),
                (None, Action::Digit(digit)) if kind == Kind::Number => {
                    self.field = Some(Field::new(digit.to_string()));
                }
                (None, _) => return None,
            }
            Some(Vec::new())
        };
        respond().map_or(Response::Ignored, Response::Handled)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let (look, setting) = (surface.look, self.setting());
        let heights =
            Vec::from_iter(Group::VARIANTS.iter().map(|&group| extent(rows_of(group).len()) + 2));
        let (stacked, tallest) =
            (heights.iter().sum::<u16>(), heights.iter().copied().max().unwrap_or(0));
        let (rows, groups) = match (area.width, area.height) {
            (width, height) if height >= stacked + 12 || width < 70 && height >= stacked + 2 => {
                (stacked, Some(Layout::vertical(heights)))
            }
            (70.., height) if height >= tallest + 2 => {
                (tallest, Some(Layout::horizontal(heights.iter().map(|_| Fill(1))).spacing(1)))
            }
            (_, height) => (extent(Setting::VARIANTS.len()).min(height - 3), None),
        };
        let [top, note, picture] =
            page(area, 30).layout(&Layout::vertical([Length(rows), Length(3), Fill(1)]));
        match groups {
            Some(layout) => {
                for (&group, place) in Group::VARIANTS.iter().zip(top.layout_vec(&layout)) {
                    let inside = titled(surface, place, words::group(group));
                    self.list(surface, inside, rows_of(group), &cx.settings);
                }
            }
            None => self.list(surface, top, 0..Setting::VARIANTS.len(), &cx.settings),
        }
        surface.show(Prose { look, lines: vec![self.note(look, cx)] }, note.inner(MARGIN));
        let typed = self.field.as_ref().and_then(|field| setting.parse(field.text()).ok());
        preview(surface, picture, cx.settings.with(typed).as_ref().unwrap_or(&cx.settings));

        let path = self.path.clone().unwrap_or_else(|| sentence(NO_HOME));
        Status::new(Span::styled(
            tail(&look.text(&path), usize::from(area.width) - 2),
            look.quiet(),
        ))
    }

    fn focus(&self, _: &Context) -> Focus {
        match (&self.field, self.setting().describe().kind) {
            (None, _) => Focus::Rows,
            (Some(_), Kind::Number) => Focus::Number,
            (Some(_), _) => Focus::Text,
        }
    }

    /// Goes back to the name, unless an entry is half typed.
    fn reopen(&mut self) {
        if self.field.is_none() {
            (self.row, self.refusal) = (0, None);
        }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let change = match self.setting().describe().kind {
            _ if self.field.is_some() => {
                return vec![
                    Offer::new(Command::Place, CONFIRM),
                    Offer::new(Command::Back, CANCEL),
                ];
            }
            Kind::Text => Offer::new(Command::Place, EDIT),
            _ => Offer::across(CHANGE),
        };
        vec![change, Offer::choosing(), Command::Reset.into()]
    }
}

/// The settings in the order of their rows, which is group by group.
fn ordered() -> Vec<Setting> {
    let mut all = Setting::VARIANTS.to_vec();
    all.sort_by_key(|setting| setting.describe().group);
    all
}

fn rows_of(group: Group) -> Range<usize> {
    let groups = || Setting::all().map(|setting| setting.describe().group);
    groups().filter(|&other| other < group).count()
        ..groups().filter(|&other| other <= group).count()
}

/// A short game, as `settings` would show it.
fn preview(surface: &mut Surface, area: Rect, settings: &Settings) {
    let Ok(size) = BoardSize::new(7) else { return };
    let Ok(game) = Game::replay(Board::empty(size), Side::Player, &[2, 6]) else { return };
    let heights = [7, 5, 3, 1].map(|tile| tile + Grid::TRIM + 2);
    let Some(height) = heights.into_iter().find(|&rows| rows <= area.height) else { return };
    let inside = titled(surface, Rect { height, ..area }, words::PREVIEW);
    surface.render(
        &BoardView::new(Look { settings: settings }, &game, game.board().cell(4).ok()),
        inside,
    );
}
