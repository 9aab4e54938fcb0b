//! Editing the settings.

use strum::VariantArray;
use tui_input::{Input, InputRequest};

use super::{Offer, Screen, Step, navigate};
use crate::settings::{Command, Kind, Setting, Value};
use crate::text::{is_control, sentence};
use crate::tui::action::{Action, Effect};
use crate::tui::context::Context;
use crate::words::keys::{CANCEL, CHANGE, CONFIRM, EDIT};
use crate::words::settings as words;

/// Far more than any value takes, and little enough to draw at every key.
const FIELD_BYTES: usize = 8192;

#[derive(Debug, Default)]
pub struct SettingsScreen {
    pub row: usize,
    /// The text being edited.
    pub field: Option<Input>,
    /// Whether the field's text is selected, so that typing replaces it.
    pub selected: bool,
    /// Why the last entry was refused.
    pub refusal: Option<String>,
}

impl SettingsScreen {
    pub fn setting(&self) -> Setting {
        Setting::VARIANTS[self.row]
    }

    /// Goes back to the name, unless an entry is half typed.
    pub fn reopen(&mut self) {
        if self.field.is_none() {
            *self = Self::default();
        }
    }

    fn activate(&mut self, cx: &mut Context) -> Step {
        if matches!(self.setting().describe().kind, Kind::Choice | Kind::Switch) {
            return self.turn(1, cx);
        }
        self.field = Some(Input::new(cx.settings.get(self.setting()).to_string()));
        self.selected = true;
        Step::Stay
    }

    /// Steps to a neighbouring value. Choices go round; numbers stop at their ends.
    fn turn(&mut self, by: isize, cx: &mut Context) -> Step {
        let (choices, now) = (self.setting().choices(), cx.settings.get(self.setting()));
        let Some(at) = choices.iter().position(|choice| *choice == now) else { return Step::Pass };
        let next = match self.setting().describe().kind {
            Kind::Number => at.saturating_add_signed(by).min(choices.len() - 1),
            _ => (at + choices.len()).saturating_add_signed(by) % choices.len(),
        };
        self.confirm(choices[next].clone(), cx)
    }

    fn edit(&mut self, action: &Action, cx: &mut Context) -> Step {
        let Some(field) = &mut self.field else { return Step::Stay };
        match action {
            Action::Command(Command::Place) => {
                match Setting::VARIANTS[self.row].parse(field.value()) {
                    Ok(value) => return self.confirm(value, cx),
                    Err(bad) => self.refusal = Some(sentence(bad)),
                }
            }
            Action::Command(Command::Back) => self.field = None,
            Action::Edit(InputRequest::InsertChar(typed)) => self.insert(&typed.to_string()),
            // Copying a line often takes its end along.
            Action::Paste(text) => self.insert(text.trim_end_matches(['\r', '\n'])),
            Action::Edit(request) => {
                let erases =
                    matches!(request, InputRequest::DeletePrevChar | InputRequest::DeleteNextChar);
                let whole = std::mem::take(&mut self.selected) && erases;
                field.handle(if whole { InputRequest::DeleteLine } else { *request });
            }
            _ => return Step::Pass,
        }
        Step::Stay
    }

    fn insert(&mut self, text: &str) {
        let Some(field) = &mut self.field else { return };
        if text.contains(is_control) {
            self.refusal = Some(words::NO_CONTROLS.to_owned());
        } else if field.value().len() + text.len() > FIELD_BYTES {
            self.refusal = Some(words::too_long(self.setting()));
        } else {
            if std::mem::take(&mut self.selected) {
                field.reset();
            }
            for typed in text.chars() {
                field.handle(InputRequest::InsertChar(typed));
            }
        }
    }

    fn confirm(&mut self, value: Value, cx: &mut Context) -> Step {
        let setting = self.setting();
        match cx.settings.with([value.clone()]) {
            Err(_) => self.refusal = Some(words::SAME_MARKERS.to_owned()),
            Ok(changed) => {
                self.field = None;
                // Even a value in force may be only a flag's, and not yet the file's.
                cx.effects.push(Effect::SaveSetting(value));
                cx.settings = changed;
                return Step::Changed(setting);
            }
        }
        Step::Stay
    }
}

impl Screen for SettingsScreen {
    fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        self.refusal = None;
        // A click on another row leaves the field as Esc would.
        self.field.take_if(|_| matches!(action, Action::Pick(row) if *row != self.row));
        if self.field.is_some() {
            return self.edit(action, cx);
        }
        let row = self.row;
        match (navigate(&mut self.row, Setting::VARIANTS.len(), action), action) {
            // A click on another row only goes there.
            (Some(true), _) if self.row == row => self.activate(cx),
            (Some(_), _) => Step::Stay,
            (None, Action::Command(Command::Left)) => self.turn(-1, cx),
            (None, Action::Command(Command::Right)) => self.turn(1, cx),
            (None, Action::Command(Command::Reset)) => {
                self.confirm(cx.defaults.get(self.setting()), cx)
            }
            (None, Action::Command(Command::Settings)) => Step::Close,
            (None, Action::Digit(digit)) if self.setting().describe().kind == Kind::Number => {
                (self.field, self.selected) = (Some(Input::new(digit.to_string())), false);
                Step::Stay
            }
            (None, _) => Step::Pass,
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
