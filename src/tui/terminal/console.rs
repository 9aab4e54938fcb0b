//! Waiting for the next event of a Windows console, which crossterm reads well.

#[cfg(not(unix))]
use std::{io, time::Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind};

#[derive(Default)]
pub struct Events {
    down: Vec<KeyCode>,
}

impl Events {
    #[cfg(not(unix))]
    pub fn new() -> io::Result<Self> {
        Ok(Self::default())
    }

    /// `None` if no event comes before the `deadline`.
    #[cfg(not(unix))]
    pub fn next(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        use crossterm::event::{poll, read};
        let comes =
            deadline.map_or(Ok(true), |it| poll(it.saturating_duration_since(Instant::now())))?;
        Ok(comes.then(read).transpose()?.map(|event| self.with_alt_codes(event)))
    }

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
        let mut events = Events::default();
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
            .filter_map(|key| events.with_alt_codes(Event::Key(key)).as_key_press_event());
        assert_eq!(pressed.filter_map(|key| key.code.as_char()).collect::<String>(), "éžžŽñ");
    }
}
