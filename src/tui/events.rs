//! The terminal's events, on a channel. A thread that only reads lets resizes, a hang-up and
//! deadlines through while crossterm waits for the rest of a key.

use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode, KeyEventKind};
use jiff::Timestamp;

/// Each with the time that it came, for it may have to wait while another is handled.
pub type Events = Receiver<io::Result<(Event, Timestamp)>>;

pub fn listen() -> io::Result<Events> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    super::terminal::signals::watch(sender.clone())?;
    thread::Builder::new().spawn(move || {
        let mut keyboard = Keyboard::default();
        loop {
            let event =
                event::read().map(|event| (keyboard.with_alt_codes(event), Timestamp::now()));
            if event.is_err() | sender.send(event).is_err() {
                break;
            }
        }
    })?;
    Ok(events)
}

/// The keys that are held down, which only Windows tells.
#[derive(Default)]
struct Keyboard {
    down: Vec<KeyCode>,
}

impl Keyboard {
    /// A character typed as an Alt code is reported only as a release, with no key down.
    fn with_alt_codes(&mut self, event: Event) -> Event {
        let Event::Key(key) = event else { return event };
        let is_alt_code =
            self.down.is_empty() && key.code.as_char().is_some_and(|it| !it.is_ascii());
        match (key.kind, self.down.iter().position(|&code| code == key.code)) {
            (KeyEventKind::Release, _) if is_alt_code => return Event::Key(key.code.into()),
            (KeyEventKind::Release, Some(at)) => _ = self.down.remove(at),
            // Shift or a dead key made it another character than went down.
            (KeyEventKind::Release, None) => _ = self.down.pop(),
            (_, None) => self.down.push(key.code),
            (_, Some(_)) => {}
        }
        event
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    #[test]
    fn an_alt_code_types_once_and_so_does_an_ordinary_key() {
        use KeyEventKind::{Press, Release};
        let mut keyboard = Keyboard::default();
        let keys = [
            ('é', Release),
            ('ž', Press),
            ('ž', Press),
            ('ž', Release),
            ('Ž', Press),
            ('ž', Release),
            ('ñ', Release),
        ];
        let keys = keys
            .map(|(c, kind)| KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind));
        let pressed = keys
            .into_iter()
            .filter_map(|key| keyboard.with_alt_codes(Event::Key(key)).as_key_press_event());
        assert_eq!(pressed.filter_map(|key| key.code.as_char()).collect::<String>(), "éžžŽñ");
    }
}
