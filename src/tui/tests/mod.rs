//! The whole app without a terminal: events in, frames and effects out.

mod behaviour;
mod frame;
mod guide;
mod keys;
mod ladder;
mod pace;
mod screens;
mod share;
mod storm;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::action::Effect;
use super::{App, input, view};
use crate::game::Board;
use crate::session::{Session, Setup};
use crate::settings::{Setting, Settings};
use crate::store::{Finished, Stats, Store};
use crate::text::width;

struct Rig {
    app: App,
    size: Size,
    effects: Vec<Effect>,
    stats: Stats,
}

/// The history that the first release stored.
fn stored_stats() -> Stats {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/stored/v1");
    let mut stats = Store::new(Some(folder.into())).stats(&mut Vec::new());
    // The day on screen depends on the time zone.
    let noon =
        jiff::tz::TimeZone::system().to_timestamp(jiff::civil::date(2026, 12, 25).at(12, 0, 0, 0));
    stats.recent.iter_mut().for_each(|game| game.at = *noon.as_ref().unwrap());
    stats
}

impl Rig {
    fn new(start: &str, changes: &[(Setting, &str)]) -> Self {
        let settings = Settings::default()
            .with(changes.iter().map(|(setting, text)| setting.parse(text).unwrap()))
            .unwrap();
        let session = Session::new(
            Setup { start: start.parse().unwrap(), ..settings.setup() }.into(),
            settings.people(),
            1,
        );
        let mut app =
            App::new(settings, Settings::default(), Some("~/config.toml".to_owned()), session);
        app.cx.now = "2026-12-25T18:30:00Z".parse().unwrap();
        Self { app, size: Size::new(80, 24), effects: Vec::new(), stats: Stats::default() }
    }

    fn empty(cells: usize) -> Self {
        Self::new(&".".repeat(cells), &[])
    }

    fn send(&mut self, event: Event) {
        input::separate(event, &self.app.cx.settings.keys)
            .into_iter()
            .for_each(|it| self.handle(it));
    }

    fn handle(&mut self, event: Event) {
        input::handle(event, &mut self.app, self.size);
        for effect in std::mem::take(&mut self.app.cx.effects) {
            match &effect {
                Effect::Fetch(_) => {
                    self.app.cx.stats = self.stats.clone();
                    self.app.fetched();
                }
                Effect::Practise(practice) => self.stats.progress.add(practice.clone()),
                Effect::Record(_, record) => {
                    self.stats.add(Finished { at: self.app.cx.now, record: record.clone() })
                }
                _ => {}
            }
            self.effects.push(effect);
        }
    }

    /// As `hurry`, and then waits until the screen is still.
    fn press(&mut self, keys: &str) -> &mut Self {
        self.hurry(keys).wait()
    }

    fn wait(&mut self) -> &mut Self {
        let mut now = std::time::Instant::now();
        while let Some(deadline) = self.app.cx.pace.advance(now) {
            now = deadline;
        }
        self
    }

    /// Presses named keys, and types any other word.
    fn hurry(&mut self, keys: &str) -> &mut Self {
        use KeyCode::*;
        let named = [
            Backspace, BackTab, Delete, Down, End, Enter, Esc, Home, Left, PageDown, Right, Tab, Up,
        ];
        for word in keys.split_whitespace() {
            match named.into_iter().find(|code| format!("{code:?}") == word) {
                Some(code) => self.send(key(code, KeyModifiers::NONE)),
                None => {
                    word.chars().for_each(|c| self.send(key(KeyCode::Char(c), KeyModifiers::NONE)))
                }
            }
        }
        self
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty((Position::ORIGIN, self.size).into());
        let cursor = view::draw(&self.app, &mut buffer).cursor;
        assert!(buffer.area.contains(cursor), "{cursor} is outside {}", self.size);
        buffer
    }

    fn text(&self) -> String {
        let buffer = self.buffer();
        let row = |cells: &[ratatui::buffer::Cell]| {
            let (mut row, mut covered) = (String::new(), false);
            for cell in cells {
                // The column after a wide character belongs to it.
                if !std::mem::take(&mut covered) {
                    let symbol = cell.symbol();
                    covered = symbol.len() > 1 && width(symbol) > 1;
                    row += symbol;
                }
            }
            row.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(self.size.width.into()).map(row).collect()
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        assert!(flowed(&text).contains(wanted), "no {wanted:?} in\n{text}");
        self
    }

    #[track_caller]
    fn lacks(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!flowed(&text).contains(unwanted), "{unwanted:?} in\n{text}");
        self
    }

    /// Clicks on the first place where `label` stands.
    #[track_caller]
    fn click_on(&mut self, label: &str) -> &mut Self {
        let text = self.text();
        let found =
            (0..).zip(text.lines()).find_map(|(y, row)| Some((width(&row[..row.find(label)?]), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {label:?} in\n{text}"));
        self.send(click(x as u16, y));
        self
    }

    fn board(&self) -> Board {
        self.app.play.session.board()
    }
}

/// `text` on one line and without frames, as a sentence reads across its line breaks.
fn flowed(text: &str) -> String {
    text.replace(['│', '┃'], " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn key(code: KeyCode, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(code, modifiers))
}

fn click(column: u16, row: u16) -> Event {
    let kind = MouseEventKind::Down(MouseButton::Left);
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}
