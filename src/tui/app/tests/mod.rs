//! The whole app without a terminal, on a temporary folder: events in, frames and files out.

mod animation;
mod behaviour;
mod brisk;
mod config;
mod first_screen;
mod frame;
mod guide;
mod keys;
mod ladder;
mod lessons;
mod message;
mod new_game;
mod screens;
mod settings;
mod shading;
mod share;
mod stakes;
mod storm;

use std::cell::RefCell;
use std::fs;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use jiff::{SignedDuration, Timestamp};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use super::{App, TerminalRequest};
use crate::game::Board;
use crate::profile::{FrontEnd, Launch, Profile};
use crate::session::Session;
use crate::settings::{Config, ConfigFile, Setting, Settings, ThisLaunch};
use crate::store::{DataFolder, Logs};
use crate::text::width;
use crate::tui::Tab;
use crate::tui::input::InputFilter;
use crate::tui::widgets::Hotspots;

thread_local! {
    /// Every screen on which this test has looked for something with [`Rig::shows`].
    static SEEN: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Noon on the day of every test. Screens show local dates, so it is in this machine's time zone.
fn local_noon() -> Timestamp {
    let noon = jiff::civil::date(2026, 12, 25).at(12, 0, 0, 0);
    jiff::tz::TimeZone::system().to_timestamp(noon).unwrap()
}

struct Rig {
    app: App,
    folder: TempDir,
    size: Size,
    now: Timestamp,
    instant: Instant,
    filter: InputFilter,
    /// All that the loop was asked to do.
    terminal_requests: Vec<TerminalRequest>,
}

impl Rig {
    fn new(start: &str, changes: &[(Setting, &str)]) -> Self {
        Self::launch(tempfile::tempdir().unwrap(), start, changes)
    }

    fn launch(folder: TempDir, start: &str, changes: &[(Setting, &str)]) -> Self {
        let path = folder.path().join("config.toml");
        let file = fs::OpenOptions::new().create(true).append(true).open(&path);
        drop(file.unwrap());
        // An empty board stands in for the default one, so that the file starts out empty.
        let mut defaults = Settings::default();
        defaults.start = Board::empty(start.parse::<Board>().unwrap().size());
        let config = Config::load(defaults, ConfigFile::locate(Some(path))).unwrap();
        Self::with_config(folder, config, start, changes)
    }

    /// The `changes` are as flags, and so is a `start` that has marks.
    fn with_config(
        folder: TempDir,
        config: Config,
        start: &str,
        changes: &[(Setting, &str)],
    ) -> Self {
        let values = changes.iter().map(|(setting, text)| setting.parse(text).unwrap()).collect();
        let position = start.parse().ok().filter(|board: &Board| !board.is_empty());
        let config = config.with_flags(ThisLaunch::new(values, position)).unwrap();
        let now = "2026-12-25T18:30:00Z".parse().unwrap();
        let launch = Launch { front_end: FrontEnd::FullScreen, config, seed: 1, now };
        let app = App::new(Profile::new(DataFolder::new(Some(folder.path().to_owned())), launch));
        let (instant, filter) = (Instant::now(), InputFilter::new(Instant::now()));
        Self {
            app,
            folder,
            size: Size::new(80, 24),
            now,
            instant,
            filter,
            terminal_requests: Vec::new(),
        }
    }

    fn empty(cells: usize) -> Self {
        Self::new(&".".repeat(cells), &[])
    }

    /// Adds the sample history and practice results, as if they were of today at noon.
    fn with_history(mut self) -> Self {
        let dated = |line: &str| {
            let mut game: serde_json::Value = line.parse().unwrap();
            game["finished"] = local_noon().to_string().into();
            format!("{game}\n")
        };
        let history = include_str!("../../../../tests/data/stored/v1/history.jsonl");
        let practice = include_str!("../../../../tests/data/stored/v1/practice.jsonl");
        let history: String = history.lines().map(dated).collect();
        fs::write(self.folder.path().join("history.jsonl"), history).unwrap();
        fs::write(self.folder.path().join("practice.jsonl"), practice).unwrap();
        self.app.handle_timeout(self.now);
        self
    }

    /// Records the first `count` lessons as done.
    fn with_lessons(mut self, count: usize) -> Self {
        let line = |id| format!("{{\"version\":1,\"kind\":\"lesson\",\"id\":\"{id}\"}}\n");
        let lessons = &crate::coach::Course::get().lessons[..count];
        let lines: String = lessons.iter().map(|lesson| line(&lesson.id)).collect();
        fs::write(self.folder.path().join("practice.jsonl"), lines).unwrap();
        self.app.handle_timeout(self.now);
        self
    }

    /// Sends `event` a good while after the frame before it.
    fn send(&mut self, event: Event) {
        self.note_frame();
        self.send_after(Duration::from_millis(800), event);
    }

    fn note_frame(&mut self) {
        self.app.resize(self.size);
        self.filter.note_frame(self.app.screen_state(), self.instant);
    }

    /// Does what the loop does for an `event` that comes after a `pause`, and is not part of a paste.
    fn send_after(&mut self, pause: Duration, event: Event) {
        self.now += pause;
        self.instant += pause;
        self.filter.push(event, self.instant, &self.app.cx.settings().keys);
        self.filter.note_silence_until(self.instant + Duration::from_secs(1));
        self.app.resize(self.size);
        self.app.handle_timeout(self.now);
        while let Some(input) = self.filter.pop(self.app.screen_state()) {
            self.terminal_requests.extend(self.app.handle_input(input, self.now));
        }
    }

    /// What is in the folder, once all is written.
    fn stored(&mut self) -> Logs {
        self.app.save_without_frame().unwrap();
        Logs::load(&DataFolder::new(Some(self.folder.path().to_owned())))
    }

    fn go(&mut self, tab: Tab) -> &mut Self {
        self.app.prepare_frame(self.now);
        self.app.notices.clear();
        self.app.go_to_tab(tab);
        self
    }

    fn map(&self) -> Hotspots {
        self.app.draw(&mut Buffer::empty((Position::ORIGIN, self.size).into()))
    }

    fn session(&self) -> &Session {
        self.app.cx.profile.session()
    }

    /// As `hurry`, and then waits until the screen is still.
    fn press(&mut self, keys: &str) -> &mut Self {
        self.hurry(keys).wait()
    }

    fn wait(&mut self) -> &mut Self {
        while let Some(time) = self.app.prepare_frame(self.now).filter(|time| time.as_secs() == 0) {
            self.now += time;
        }
        self
    }

    /// Presses the keys that `key_codes` reads, and goes to a tab that is named after `@`.
    fn hurry(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            match word.strip_prefix('@') {
                Some(name) => _ = self.go(Tab::all().find(|tab| tab.name() == name).unwrap()),
                None => key_codes(word)
                    .into_iter()
                    .for_each(|it| self.send(key(it, KeyModifiers::NONE))),
            }
        }
        self
    }

    fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty((Position::ORIGIN, self.size).into());
        let cursor = self.app.draw(&mut buffer).cursor;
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
        SEEN.with_borrow_mut(|seen| seen.push_str(&flowed(&text)));
        self
    }

    /// The test has to have seen `unwanted` before, in the opposite case. Otherwise this check would
    /// pass for ever once that text is reworded.
    #[track_caller]
    fn lacks(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!flowed(&text).contains(unwanted), "{unwanted:?} in\n{text}");
        let was_seen = SEEN.with_borrow(|seen| seen.contains(unwanted));
        assert!(was_seen, "this test has never seen {unwanted:?}");
        self
    }

    /// Clicks on the first place where `label` stands.
    #[track_caller]
    fn click_on(&mut self, label: &str) -> &mut Self {
        let text = self.text();
        let found =
            (0..).zip(text.lines()).find_map(|(y, row)| Some((width(&row[..row.find(label)?]), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {label:?} in\n{text}"));
        self.send(click(x.try_into().unwrap(), y));
        self
    }

    fn board(&self) -> Board {
        self.session().board()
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

/// The keys that are named in `keys`, and those that type any other word.
fn key_codes(keys: &str) -> Vec<KeyCode> {
    use KeyCode::*;
    let named =
        [Backspace, BackTab, Delete, Down, End, Enter, Esc, Home, Left, PageDown, Right, Tab, Up];
    let codes = |word: &str| match named.into_iter().find(|code| format!("{code:?}") == word) {
        Some(code) => vec![code],
        None if word == "Space" => vec![Char(' ')],
        None => word.chars().map(Char).collect(),
    };
    keys.split_whitespace().flat_map(codes).collect()
}
