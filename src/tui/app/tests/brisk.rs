//! A brisk player loses no key, and a held key takes nothing away. Here the keys come at their real
//! times, and wait in the filter as they do in the loop.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::screens::{SCREENS, at_screen};
use super::*;

/// A game, Settings, the `n` dialog, a rung, a puzzle, and lessons 7 and 9.
const TOUR: &str = "4 Enter 3 Enter Enter v Enter Right Enter Esc Esc Down Enter 2 Enter \
    s Enter Robin Enter Down Enter Enter Down Enter Enter Space Space Delete y Esc \
    n Right Enter Enter Enter y Tab Enter Enter Enter Enter y Enter t Enter t y t Enter \
    p t t Enter t t Enter t t Enter Enter Enter Tab Home j j j j j j Enter \
    2 Enter Enter 2 Enter Enter 0 Enter Enter 3 Enter Enter 3 Enter Enter 1 Enter Enter n \
    3 Enter Enter 3 Enter Enter 2 Enter Enter 7 Enter Enter 1 Enter Enter 0 Enter Enter";

impl Rig {
    /// Lets `time` pass as the loop does, and counts the inputs that act in it.
    fn pass_time(&mut self, time: Duration) -> usize {
        let end = self.instant + time;
        let mut acted = 0;
        loop {
            while let Some(input) = self.filter.pop(self.app.screen_state()) {
                self.app.handle_input(input, self.now);
                acted += 1;
            }
            self.note_frame();
            let Some(deadline) = self.filter.deadline().filter(|&due| due <= end) else { break };
            self.instant = deadline;
            self.filter.note_silence_until(deadline);
        }
        self.instant = end;
        acted
    }

    /// Presses a key, and counts the inputs that act in the `millis` after it.
    fn tap(&mut self, code: KeyCode, millis: u64) -> usize {
        self.filter.push(key(code, KeyModifiers::NONE), self.instant, &self.app.cx.settings().keys);
        self.pass_time(Duration::from_millis(millis))
    }

    /// All that a player could lose, and the moves on the board.
    fn belongings(&mut self) -> String {
        let profile = &mut self.app.cx.profile;
        let progress = profile.progress().clone();
        let saves = profile.save_and_list_games().len();
        let (stake, moves) = (profile.ladder_stake(), profile.session().game().moves().len());
        format!("{stake:?} {moves} {saves} {progress:?} {:?}", self.saved_settings())
    }
}

#[test]
fn a_player_who_presses_keys_150_to_700_ms_apart_loses_none() {
    let mut slow = Rig::empty(10);
    slow.press(TOUR).shows("Lesson 10 of 15");
    assert_eq!(slow.app.cx.profile.progress().lessons_done.len(), 2);
    for seed in 0..6 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut rig = Rig::empty(10);
        rig.pass_time(Duration::from_secs(1));
        for code in key_codes(TOUR) {
            let pause = if seed == 0 { 150 } else { random.random_range(150..=700) };
            assert_eq!(rig.tap(code, pause), 1, "{code}\n{}", rig.text());
        }
        assert_eq!(rig.wait().text(), slow.text());
        assert_eq!(rig.belongings(), slow.belongings());
    }
}

#[test]
fn a_held_key_takes_no_more_than_one_press_does() {
    let at_stake = [
        "@Ladder End Enter 1 Enter",
        "2 Enter @Ladder",
        "2 Enter @Games",
        "p p",
        "s Enter Al Enter",
        "s j j",
    ];
    let others = ["end", "menu", "new", "confirm", "ladder", "question", "lessons"];
    let others = SCREENS.iter().filter(|(name, _)| others.contains(name)).map(|(_, keys)| *keys);
    for keys in at_stake.into_iter().chain(others) {
        let held = key_codes("Enter Space Delete Backspace Esc Tab y t g a v w d");
        for (code, delay) in held.into_iter().zip([250, 1000, 2000].into_iter().cycle()) {
            let mut rig = at_screen(keys, &[]);
            rig.pass_time(Duration::from_secs(1));
            rig.tap(code, delay);
            let after_one_press = rig.belongings();
            // Before the first move, swapping who starts takes nothing.
            let is_free = code == KeyCode::Char('w') && !rig.session().is_in_progress();
            for _ in 0..12 {
                rig.tap(code, 33);
            }
            rig.pass_time(Duration::from_secs(1));
            assert!(is_free || rig.belongings() == after_one_press, "{code} after {keys}");
        }
    }
}
