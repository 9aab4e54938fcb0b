//! Any size and any events.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::screens::{SCREENS, at_screen};
use super::*;
use crate::text::is_control;

impl Rig {
    /// The way to the menu and a key's offer show, and every frame that opens closes.
    fn is_whole(&self) {
        let text = self.text();
        let rows: Vec<&str> = text.trim_matches('\n').lines().collect();
        assert!(
            rows[0].ends_with("menu") && rows.len() == usize::from(self.size.height.min(30)),
            "{text}"
        );
        if self.app.stack.dialog.is_none() {
            let count = |corners: [char; 2]| text.matches(corners).count();
            assert!(count(['╮', '┓']) <= count(['╯', '┛']), "{text}");
        }
    }
}

#[test]
fn every_screen_is_whole_at_every_kind_of_size() {
    let name = "山".repeat(64);
    let awkward = [(Setting::PlayerName, name.as_str()), (Setting::UsedChar, "🔥")];
    let check = |keys| {
        let mut rig = at_screen(keys, &awkward);
        for width in [1, 2, 29, 30, 31, 32, 37, 40, 47, 48, 77, 78, 80, 133, 500] {
            for height in (9..=26).chain([1, 2, 200]) {
                rig.size = Size::new(width, height);
                if crate::tui::app::draw::is_large_enough(rig.size) {
                    rig.is_whole();
                } else if width > 9 {
                    rig.shows("too small");
                } else {
                    assert!(rig.text().starts_with('T'));
                }
            }
        }
    };
    std::thread::scope(|scope| {
        for (_, keys) in SCREENS {
            scope.spawn(move || check(keys));
        }
    });
}

fn event() -> impl Strategy<Value = Event> {
    use KeyCode::*;
    let named = vec![
        Enter, Enter, Enter, Esc, Left, Right, Up, Down, Down, Home, End, PageDown, Delete,
        Backspace, Tab, BackTab,
    ];
    let typed: Vec<char> = "0123456789 hjklurnwtavopsdygce?é中\u{301}\u{202e}".chars().collect();
    prop_oneof![
        8 => prop::sample::select(named).prop_map(|code| key(code, KeyModifiers::NONE)),
        8 => prop::sample::select(typed).prop_map(|c| key(Char(c), KeyModifiers::NONE)),
        1 => (any::<char>(), 0..8u8).prop_map(|(c, held)| key(Char(c), KeyModifiers::from_bits_truncate(held))),
        3 => (0..90u16, 0..26u16).prop_map(|(x, y)| click(x, y)),
        1 => any::<(u16, u16)>().prop_map(|(x, y)| click(x, y)),
        1 => "(?s).{0,9}".prop_map(Event::Paste),
        1 => "([5-9]|[1-4][0-9]|[..O]{9}):([0-9]{1,2},){0,4}".prop_map(Event::Paste),
        1 => (28..100u16, 9..30u16).prop_map(|(x, y)| Event::Resize(x, y)),
        1 => (1..=500u16, 1..=200u16).prop_map(|(x, y)| Event::Resize(x, y)),
    ]
}

/// The time before an event: none, part of an animation, a moment's thought, or past midnight.
fn pause() -> impl Strategy<Value = SignedDuration> {
    prop_oneof![
        4 => Just(SignedDuration::ZERO),
        4 => (1..400i64).prop_map(SignedDuration::from_millis),
        12 => Just(SignedDuration::from_secs(1)),
        1 => Just(SignedDuration::from_hours(9)),
    ]
}

/// Random events at random times leave a sound game, a clean screen, and all of it on the disk.
fn storm(seed: u64) {
    let config = ProptestConfig {
        cases: 36,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(cells in 5..=40usize, events in prop::collection::vec((event(), pause()), 150))| {
        let mut rig = Rig::empty(cells).with_history();
        for (event, pause) in events {
            // A huge screen lasts one event, to keep the test quick.
            let lasting = Size::new(rig.size.width.min(100), rig.size.height.min(30));
            rig.size = if let Event::Resize(x, y) = event { Size::new(x, y) } else { lasting };
            rig.send_after(pause.unsigned_abs(), event);
            rig.app.prepare_frame(rig.now);
            // The loop saves once for a batch of events.
            if !pause.is_zero() {
                rig.app.save_without_frame().unwrap();
                rig.note_frame();
            }
            for cell in &rig.buffer().content {
                let symbol = cell.symbol();
                prop_assert!(matches!(symbol.as_bytes(), [b' ']) || !symbol.contains(is_control));
            }
            let session = rig.session();
            prop_assert_eq!(&Session::resume(session.saved_game().clone()).unwrap(), session);
        }
        let stored = rig.stored();
        let profile = &mut rig.app.cx.profile;
        prop_assert_eq!(stored.stats.results_against_computer(), profile.stats().results_against_computer());
        prop_assert_eq!(stored.progress(), profile.progress());
        let session = profile.session().clone();
        let is_saved = profile.save_and_list_games().iter().any(|saved| saved.session.game() == session.game());
        prop_assert!(is_saved || !session.is_in_progress());
    });
}

#[test]
fn a_storm_of_events_does_no_harm() {
    storm(1);
}

/// Two tests, so that two cores share the work.
#[test]
fn another_storm_of_events_does_no_harm() {
    storm(2);
}
