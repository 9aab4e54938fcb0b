//! The theme, as styles and names.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::LineGauge;

use crate::coach::survey::Prospect;
use crate::game::Side;
use crate::settings::{Command, Key, KeyMap, Marker, Role, Settings, Theme};
use crate::text::{ascii, shorten, width};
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

    pub fn strong(self, role: Role) -> Style {
        self.style(role).bold()
    }

    pub fn quiet(self) -> Style {
        self.style(Role::Quiet)
    }

    pub fn side(self, side: Side) -> Style {
        self.style(if side == Side::Player { Role::Player } else { Role::Opponent })
    }

    /// The sign that tells a side's marks from the other's without colour.
    pub fn badge(self, side: Side) -> Span<'static> {
        Span::styled(if side == Side::Player { "●" } else { "○" }, self.side(side))
    }

    pub fn prospect(self, prospect: Prospect) -> Style {
        match prospect {
            Prospect::Wins => self.strong(Role::Good),
            Prospect::Loses => self.style(Role::Bad),
            Prospect::GivesAway => self.quiet(),
        }
    }

    /// `text` as the theme can show it. Whatever is measured has to be in this form first.
    pub fn text(self, text: &str) -> String {
        if self.is_ascii() { ascii(text) } else { text.to_owned() }
    }

    /// `names`, short enough for a screen of some width.
    pub fn names(self, names: Names, screen_width: u16) -> Names {
        // On the narrowest screen, "'s turn · cell 40" leaves 11 columns.
        let longest = usize::from(screen_width / 4).clamp(11, 64);
        names.map(|name| shorten(&self.text(name), longest))
    }

    /// What an empty and a marked cell show. The ASCII theme may have to use the standard pair.
    pub fn markers(self) -> [&'a str; 2] {
        let own = self.settings.markers().map(Marker::as_str);
        let usable = !self.is_ascii() || own.iter().all(|marker| marker.is_ascii());
        if usable { own } else { Marker::STANDARD }
    }

    /// A sign for an empty cell that cannot be taken for the mark: the usual one, else the other.
    pub fn unlike_mark(self, [usual, other]: [&'a str; 2]) -> &'a str {
        if self.text(usual).eq_ignore_ascii_case(self.markers()[1]) { other } else { usual }
    }

    /// The sign for a place with nothing in it.
    pub fn dot(self) -> &'static str {
        if self.is_ascii() { "." } else { "·" }
    }

    /// The open tab, the chosen row or the first button.
    pub fn chosen(self) -> Style {
        self.strong(Role::Accent).reversed()
    }

    /// The name of the first key of `command`, if it has one.
    pub fn key(self, command: Command) -> Option<String> {
        Some(self.settings.keys.keys(command).first()?.label(self.is_ascii()))
    }

    /// As `keys`, a part for each command. A slash divides them, unless they are arrows.
    pub fn labels(self, map: &KeyMap, commands: &[Command]) -> Option<Vec<String>> {
        let label = |&command: &Command| Some(map.keys(command).first()?.label(self.is_ascii()));
        let mut labels: Vec<String> = commands.iter().map(label).collect::<Option<_>>()?;
        if labels.iter().any(|label| label.is_ascii() || width(label) != 1) {
            labels.iter_mut().skip(1).for_each(|label| label.insert(0, '/'));
        }
        Some(labels)
    }

    /// The keys for no and for yes.
    pub fn answer_keys(self) -> [Option<String>; 2] {
        let yes = self.settings.keys.command(Key::YES).is_none().then(|| Key::YES.to_string());
        [self.key(Command::Back), yes]
    }

    /// How much of something is done, after a `label` that says so.
    pub fn gauge(self, label: &str, done: usize, all: usize) -> LineGauge<'static> {
        LineGauge::default()
            .label(Span::styled(format!("{label} "), BOLD))
            .ratio(done as f64 / all as f64)
            .filled_symbol("━")
            .filled_style(self.strong(Role::Good))
            .unfilled_style(FAINT)
    }

    pub fn line(self, phrase: &Phrase) -> Line<'static> {
        let style = |tone| match tone {
            Tone::Plain => Style::new(),
            Tone::Strong => BOLD,
            Tone::Quiet => self.quiet(),
            Tone::Cell => self.style(Role::Accent),
            Tone::Run => self.strong(Role::Run),
            Tone::Good => self.style(Role::Good),
            Tone::Bad => self.style(Role::Bad),
            Tone::Alarm => self.strong(Role::Bad),
            Tone::Side(side) => self.side(side).bold(),
        };
        phrase.parts().map(|(tone, text)| Span::styled(text.to_owned(), style(tone))).collect()
    }
}
