//! The terminal's events, with escape sequences that arrived in two pieces made whole.
//!
//! A long burst of input, or a slow link, can end a read just after a sequence's ESC. crossterm
//! then reports the Esc key and the rest as typed letters, so an arrow would open the menu.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode};

/// How long after an ESC the rest of a sequence may come. No person types that fast.
const GAP: Duration = Duration::from_millis(25);

/// With no time at all, crossterm's `poll` does not look.
const GLANCE: Duration = Duration::from_micros(3);

#[derive(Default)]
pub struct Events {
    /// Read while looking for the rest of a sequence, and no part of it.
    held: Option<Event>,
}

impl Events {
    pub fn has_more(&self) -> io::Result<bool> {
        Ok(self.held.is_some() || event::poll(GLANCE)?)
    }

    pub fn comes_before(&self, deadline: Instant) -> io::Result<bool> {
        Ok(self.held.is_some() || event::poll(deadline.saturating_duration_since(Instant::now()))?)
    }

    /// Waits for an event. `None` for a broken sequence that is no known key.
    pub fn read(&mut self) -> io::Result<Option<Event>> {
        let event = self.held.take().map_or_else(event::read, Ok)?;
        if event != Event::Key(KeyCode::Esc.into())
            || self.next_char(|c| matches!(c, '[' | 'O'))?.is_none()
        {
            return Ok(Some(event));
        }
        let mut sequence = String::new();
        while !sequence.ends_with(|c| matches!(c, '@'..='~'))
            && let Some(c) = self.next_char(|c| c.is_ascii_graphic())?
        {
            sequence.push(c);
        }
        if sequence == "200~" {
            return self.paste().map(Some);
        }
        Ok(key(&sequence).map(|code| Event::Key(code.into())))
    }

    /// The character that follows at once, if it is `wanted`.
    fn next_char(&mut self, wanted: impl Fn(char) -> bool) -> io::Result<Option<char>> {
        self.held = event::poll(GAP)?.then(event::read).transpose()?;
        let found = self.held.as_ref().and_then(typed).filter(|&c| wanted(c));
        self.held.take_if(|_| found.is_some());
        Ok(found)
    }

    /// crossterm drops the end mark of a paste whose start it missed, so a pause ends it.
    fn paste(&mut self) -> io::Result<Event> {
        let mut text = String::new();
        while event::poll(GAP)? {
            match event::read()? {
                resize @ Event::Resize(..) => self.held = Some(resize),
                event => text.extend(typed(&event)),
            }
        }
        Ok(Event::Paste(text))
    }
}

fn typed(event: &Event) -> Option<char> {
    event.as_key_press_event()?.code.as_char()
}

/// The key that sends `ESC [` or `ESC O`, and then `sequence`.
fn key(sequence: &str) -> Option<KeyCode> {
    Some(match sequence {
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        "H" | "1~" | "7~" => KeyCode::Home,
        "F" | "4~" | "8~" => KeyCode::End,
        "2~" => KeyCode::Insert,
        "3~" => KeyCode::Delete,
        "5~" => KeyCode::PageUp,
        "6~" => KeyCode::PageDown,
        _ => return None,
    })
}
