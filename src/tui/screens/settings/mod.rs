//! Editing the settings.

mod note;
mod preview;
mod rows;
mod typing;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use strum::VariantArray;

use self::rows::Rows;
use self::typing::Typed;
use super::{Effect, Focus, ListEvent, Response, Screen, confirm, navigate_list};
use crate::disk::{NO_HOME, display_path};
use crate::game::Pasted;
use crate::settings::{Command, Kind, Setting, Settings, SettingsError, Value};
use crate::text::{as_sentence, shorten_from_start};
use crate::tui::widgets::{Edited, Field, MARGIN, Prose, Status, Surface, wrapped_height};
use crate::tui::{Action, Context, Direction, KeyHint};
use crate::words;
use tui_input::InputRequest::{DeletePrevChar, InsertChar};

/// The rows that the note always has, so that the preview under it stays put.
const NOTE_ROWS: u16 = 2;

#[derive(Default)]
pub struct SettingsScreen {
    row: usize,
    /// The value that is being typed.
    field: Option<Field>,
    /// Why the last entry was refused.
    refusal: Option<String>,
    /// Whether a word is being typed with no field open. The Enter that ends it changes no value.
    is_in_stray_word: bool,
}

impl SettingsScreen {
    fn chosen_setting(&self) -> Setting {
        Setting::VARIANTS[self.row]
    }

    fn chosen_kind(&self) -> Kind {
        self.chosen_setting().description().kind
    }

    fn step_chosen_value(&mut self, direction: Direction, cx: &Context) -> Response {
        match direction.next_value(&cx.settings().value_of(self.chosen_setting())) {
            Some(value) => self.save_if_allowed(value, cx),
            None => Response::Ignored,
        }
    }

    /// What Enter does on the chosen row.
    fn edit_or_step_chosen(&mut self, cx: &Context) -> Response {
        if matches!(self.chosen_kind(), Kind::Choice | Kind::Switch) {
            return self.step_chosen_value(Direction::Next, cx);
        }
        self.field = Some(Field::with_selected_text(
            cx.settings().value_of(self.chosen_setting()).to_string(),
        ));
        Response::DONE
    }

    /// Opens an empty field for the chosen row, and hands it what was `typed`.
    fn open_field_with(&mut self, typed: &Action, cx: &Context) -> Response {
        self.field = Some(Field::default());
        self.update_field(typed, cx)
    }

    /// Acts on a character that is typed with no field open.
    fn respond_to_character(
        &mut self,
        typed: char,
        was_in_stray_word: bool,
        cx: &Context,
    ) -> Response {
        match typing::meaning_of(typed, self.chosen_kind(), was_in_stray_word, &cx.settings().keys)
        {
            Typed::Text(first) => self.open_field_with(&Action::Edit(InsertChar(first)), cx),
            Typed::Command(step @ (Command::Up | Command::Down)) => {
                self.is_in_stray_word = was_in_stray_word;
                navigate_list(&mut self.row, Setting::VARIANTS.len(), &step.into());
                if was_in_stray_word { self.say_what_to_press(cx) } else { Response::DONE }
            }
            Typed::Command(command) => Effect::RunAction(command.into()).into(),
            Typed::Stray => {
                self.is_in_stray_word = true;
                self.say_what_to_press(cx)
            }
            Typed::Unused => Response::Ignored,
        }
    }

    fn say_what_to_press(&self, cx: &Context) -> Response {
        let key = |command| cx.look().key_label(command).unwrap_or("a click".to_owned());
        let how = match self.chosen_kind() {
            Kind::Text => {
                format!("Start with a capital, or press {} to edit.", key(Command::Select))
            }
            _ => format!(
                "Letters do nothing here. Press {} or {} to change this.",
                key(Command::Left),
                key(Command::Right)
            ),
        };
        Effect::Notify(how.into()).into()
    }

    /// Acts on a key in the open text field: edits the text, saves it, or abandons it.
    fn update_field(&mut self, action: &Action, cx: &Context) -> Response {
        let setting = self.chosen_setting();
        let Some(field) = &mut self.field else { return Response::Ignored };
        match action {
            Action::Command(Command::Select) => match setting.parse(field.text()) {
                Ok(value) => return self.save_if_allowed(value, cx),
                Err(bad) => self.refusal = Some(as_sentence(bad)),
            },
            Action::Command(Command::Back) => self.field = None,
            Action::LeaveField if !field.is_edited() => self.field = None,
            Action::LeaveField => {
                let response = self.update_field(&Command::Select.into(), cx);
                let Some(why) = self.refusal.take() else { return response };
                let label = words::settings::label(setting);
                return Effect::warning(format!("{label} is not saved. {why}")).into();
            }
            _ => match field.apply_edit(action) {
                Edited::NoEdit => return Response::Ignored,
                Edited::Done => {}
                Edited::Refused(why) => self.refusal = Some(why.to_owned()),
            },
        }
        Response::DONE
    }

    /// Even a value in force is set again: it may be only a flag's, and not yet the file's.
    fn save_if_allowed(&mut self, value: Value, cx: &Context) -> Response {
        if cx.settings().with_values([value.clone()]).is_err() {
            self.refusal = Some(SettingsError::SameMarkers.to_string());
            return Response::DONE;
        }
        self.field = None;
        Effect::ChangeSetting(value).into()
    }

    /// The settings with the value that is being typed, if that is a good one so far.
    fn with_typed_value(&self, settings: &Settings) -> Settings {
        let typed =
            self.field.as_ref().and_then(|field| self.chosen_setting().parse(field.text()).ok());
        settings.with_values(typed).unwrap_or_else(|_| settings.clone())
    }
}

impl Screen for SettingsScreen {
    /// Moves between the settings, changes or resets the chosen one, or hands `action` to its open
    /// field.
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        self.refusal = None;
        let was_in_stray_word = std::mem::take(&mut self.is_in_stray_word);
        let is_text_row = self.chosen_kind() == Kind::Text;
        // A click on another row only goes there.
        if let Action::ClickRow(row) = *action
            && row != self.row
        {
            self.row = row.min(Setting::VARIANTS.len() - 1);
            return Response::DONE;
        }
        if self.field.is_some() {
            return self.update_field(action, cx);
        }
        if was_in_stray_word && !is_text_row && *action == Command::Select.into() {
            return self.say_what_to_press(cx);
        }
        match navigate_list(&mut self.row, Setting::VARIANTS.len(), action) {
            Some(ListEvent::Chosen) => return self.edit_or_step_chosen(cx),
            Some(ListEvent::Moved) => return Response::DONE,
            None => {}
        }
        match action {
            Action::Command(Command::Left) => self.step_chosen_value(Direction::Previous, cx),
            Action::Command(Command::Right) => self.step_chosen_value(Direction::Next, cx),
            Action::ClickArrow(row, direction) => {
                self.row = *row;
                self.step_chosen_value(*direction, cx)
            }
            Action::Edit(InsertChar(typed)) => {
                self.respond_to_character(*typed, was_in_stray_word, cx)
            }
            Action::Edit(DeletePrevChar) if is_text_row => self.edit_or_step_chosen(cx),
            Action::Edit(DeletePrevChar) | Action::Command(Command::Remove) => {
                Effect::OpenDialog(Box::new(confirm::resetting(self.chosen_setting(), cx))).into()
            }
            // A friend's line is meant for its game, and is no name.
            Action::Paste(text) if is_text_row && !Pasted::has_line(text) => {
                self.open_field_with(action, cx)
            }
            _ => Response::Ignored,
        }
    }

    /// Draws the settings, a note on the chosen one, and a preview of the board. The status line
    /// has the config file's path.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let config = cx.profile.config();
        let rows = Rows { config, chosen: self.row, field: self.field.as_ref() };
        let note = look.styled_lines(&note::note_lines(
            self.chosen_setting(),
            self.refusal.as_deref(),
            cx,
        ));
        let whole = area.inner(MARGIN);
        let list_rows = rows::settings_height(whole);
        let note_rows = wrapped_height(&note, whole.inner(MARGIN).width).max(NOTE_ROWS);
        let note_rows = note_rows.min(whole.height - list_rows);
        let layout = Layout::vertical([Length(list_rows), Length(note_rows), Fill(1)]);
        let [_, note_area, preview_area] = whole.layout(&layout);

        rows.draw(surface, whole);
        surface.render_clickable(Prose { look, lines: note }, note_area.inner(MARGIN));
        preview::draw_preview(surface, preview_area, &self.with_typed_value(cx.settings()));

        let path = match &config.file {
            Some(file) => display_path(file.path()),
            None => as_sentence(NO_HOME),
        };
        let path = shorten_from_start(&look.displayable(&path), whole.width.into());
        Status::new(Span::styled(path, look.quiet_style()))
    }

    fn focus(&self, _: &Context) -> Focus {
        match (&self.field, self.chosen_kind()) {
            (None, _) => Focus::RowsOrText,
            (Some(_), Kind::Number) => Focus::Number,
            (Some(_), _) => Focus::Text,
        }
    }

    /// What the keys do with the chosen setting.
    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if self.field.is_some() {
            return vec![
                KeyHint::new(Command::Select, "confirm"),
                KeyHint::new(Command::Back, "cancel"),
            ];
        }
        let change = if self.chosen_kind() == Kind::Text {
            KeyHint::new(Command::Select, "edit")
        } else {
            KeyHint::for_left_and_right("change")
        };
        vec![change, KeyHint::for_choosing(), Command::Remove.into()]
    }
}
