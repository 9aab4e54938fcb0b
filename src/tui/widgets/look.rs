//! The look: what the settings make of styles, signs and names.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::LineGauge;

use super::to_u16;
use crate::game::Side;
use crate::settings::{Command, Marker, Role, Settings, Theme};
use crate::solver::Outcome;
use crate::text::name::PlayerName;
use crate::text::{shorten, to_ascii};
use crate::tui::terminal::widths::with_width_corrections;
use crate::words::{Names, Phrase, Tone};

pub const BOLD: Style = Style::new().bold();
/// Only for lines and for what is over: some terminals make it too faint to read.
pub const FAINT: Style = Style::new().dim();

#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub settings: &'a Settings,
}

impl<'a> Look<'a> {
    pub fn is_ascii(self) -> bool {
        self.settings.theme == Theme::Ascii
    }

    pub fn style(self, role: Role) -> Style {
        if self.settings.is_colored() {
            Style::new().fg(self.settings.colors.get(role))
        } else {
            Style::new()
        }
    }

    pub fn bold_style(self, role: Role) -> Style {
        self.style(role).bold()
    }

    pub fn quiet_style(self) -> Style {
        self.style(Role::Quiet)
    }

    pub fn side_style(self, side: Side) -> Style {
        self.style(if side == Side::Player { Role::Player } else { Role::Opponent })
    }

    /// The sign that tells a side's marks from the other's without colour.
    pub fn side_badge(self, side: Side) -> Span<'static> {
        Span::styled(if side == Side::Player { "●" } else { "○" }, self.side_style(side))
    }

    pub fn outcome_style(self, outcome: Outcome) -> Style {
        match outcome {
            Outcome::Win(_) => self.bold_style(Role::Good),
            Outcome::GIVES_THREE_AWAY => self.quiet_style(),
            Outcome::Loss(_) => self.style(Role::Bad),
        }
    }

    /// `text` as the theme can show it. Whatever is measured has to be in this form first.
    pub fn displayable(self, text: &str) -> String {
        if self.is_ascii() { to_ascii(text) } else { with_width_corrections(text) }
    }

    /// `names`, short enough for a screen of some width.
    pub fn fitted_names(self, names: Names, screen_width: u16) -> Names {
        /// What "'s turn · cell 40" leaves of the narrowest screen.
        const SHORTEST: usize = 11;
        let longest = usize::from(screen_width / 4).clamp(SHORTEST, PlayerName::LONGEST);
        names.map_names(|name| shorten(&self.displayable(name), longest))
    }

    /// What an empty and a marked cell show. The ASCII theme may have to use the standard pair.
    pub fn markers(self) -> [&'a str; 2] {
        let own = self.settings.markers().map(Marker::as_str);
        let usable = !self.is_ascii() || own.iter().all(|marker| marker.is_ascii());
        if usable { own } else { Marker::STANDARD }
    }

    /// A sign for an empty cell that cannot be taken for the mark: the usual one, else the other.
    pub fn sign_unlike_mark(self, [usual, other]: [&'a str; 2]) -> &'a str {
        if self.displayable(usual).eq_ignore_ascii_case(self.markers()[1]) { other } else { usual }
    }

    /// The sign for a place with nothing in it.
    pub fn empty_dot(self) -> &'static str {
        if self.is_ascii() { "." } else { "·" }
    }

    /// The open tab, the chosen row, or the button that Enter presses.
    pub fn chosen_style(self) -> Style {
        self.bold_style(Role::Accent).reversed()
    }

    /// The name of the first key of `command`, if it has one.
    pub fn key_label(self, command: Command) -> Option<String> {
        Some(self.settings.keys.keys_for(command).first()?.label(self.is_ascii()))
    }

    /// How much of something is done, after a `label` that says so.
    pub fn progress_gauge(self, label: &str, done: usize, all: usize) -> LineGauge<'static> {
        LineGauge::default()
            .label(Span::styled(format!("{label} "), BOLD))
            .ratio(f64::from(to_u16(done)) / f64::from(to_u16(all)))
            .filled_symbol("━")
            .filled_style(self.bold_style(Role::Good))
            .unfilled_style(FAINT)
    }

    pub fn styled_lines(self, phrases: &[Phrase]) -> Vec<Line<'static>> {
        phrases.iter().map(|phrase| self.styled_line(phrase)).collect()
    }

    /// `phrase` as a line for ratatui, with each part in the style of its tone.
    pub fn styled_line(self, phrase: &Phrase) -> Line<'static> {
        let style = |tone| match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => BOLD,
            Tone::Quiet => self.quiet_style(),
            Tone::Cell => self.style(Role::Accent),
            Tone::Run => self.bold_style(Role::Run),
            Tone::Good => self.style(Role::Good),
            Tone::Bad => self.style(Role::Bad),
            Tone::Side(side) => self.side_style(side).bold(),
        };
        phrase.parts().map(|(tone, text)| Span::styled(text.to_owned(), style(tone))).collect()
    }
}
