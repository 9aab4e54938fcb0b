//! Editing the settings.

use strum::VariantArray;

use super::{Choice, Effect, Focus, Screen, navigate};
use crate::settings::{Command, Kind, Setting, Settings, Value};
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::view::{self, Canvas, Status};
use crate::tui::widgets::{Field, Unfit};
use crate::words::keys::{CANCEL, CHANGE, CONFIRM, EDIT};
use crate::words::settings as words;
use ratatui::layout::Rect;

pub struct SettingsScreen {
    /// What a reset goes back to.
    defaults: Settings,
    /// Where the config file is.
    pub path: Option<String>,
    pub row: usize,
    pub field: Option<Field>,
    /// Why the last entry was refused.
    pub refusal: Option<String>,
}

impl SettingsScreen {
    pub fn new(defaults: Settings, path: Option<String>) -> Self {
        Self { defaults, path, row: 0, field: None, refusal: None }
    }

    pub fn setting(&self) -> Setting {
        Setting::VARIANTS[self.row]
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
}

impl Screen for SettingsScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Option<Vec<Effect>> {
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
                    self.field = Some(Field::selecting(cx.settings.get(self.setting()).to_string()))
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
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        view::settings::draw(canvas, area, self, cx)
    }

    fn focus(&self) -> Focus {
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
