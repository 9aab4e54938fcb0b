//! What shows when.

use std::time::Duration;

use ratatui::style::Color;

use super::*;

impl Rig {
    /// Lets one beat pass, and says how long it was.
    fn step(&mut self) -> Duration {
        let length = self.app.prepare_frame(self.now).unwrap();
        assert_eq!(self.app.prepare_frame(self.now + length / 2), Some(length / 2));
        self.now += length;
        self.app.prepare_frame(self.now);
        length
    }

    fn marks_in(&self, colour: Color) -> usize {
        self.buffer()
            .content
            .iter()
            .filter(|cell| cell.symbol() == "O" && cell.fg == colour)
            .count()
    }
}

#[test]
fn the_mark_shows_alone_then_the_reply_and_then_the_three_light_up() {
    Rig::new("O.........", &[]).press("2 Enter").shows("GG").shows("rematch");
    let mut rig = Rig::new("O.........", &[]);
    rig.hurry("2 Enter").shows("Computer's turn Player took 2").lacks("GG").lacks("rematch");
    assert_eq!(rig.marks_in(Color::Indexed(133)), 0);
    assert!((300..=360).contains(&rig.step().as_millis()));
    assert_eq!(rig.shows("Computer took 3").marks_in(Color::Indexed(133)), 1);
    assert!((0..3).map(|_| rig.step()).sum::<Duration>() < Duration::from_millis(500));
    assert_eq!(rig.marks_in(Color::Indexed(133)), 3);
    assert_eq!(rig.app.prepare_frame(rig.now), None);
}

#[test]
fn any_key_or_click_ends_the_wait_and_is_handled() {
    Rig::empty(20).hurry("1 Enter Right").shows("Player's turn · cell 2 Computer took");
    Rig::empty(20).hurry("1 Enter x").shows("Player's turn");
    Rig::empty(20).hurry("1 Enter").click_on("undo").shows("Player's turn").lacks("took");
    let keys = "1 Enter 20 Enter 10 Enter";
    let slow = keys.split(' ').fold(&mut Rig::empty(40), |rig, key| rig.press(key)).board();
    assert_eq!(Rig::empty(40).hurry(keys).board(), slow);
}

#[test]
fn nothing_waits_with_animations_off_or_between_two_people() {
    for setting in [(Setting::Animations, "false"), (Setting::Opponent, "human")] {
        let mut rig = Rig::new("O.........", &[setting]);
        assert_eq!(rig.hurry("2 Enter").app.prepare_frame(Timestamp::MIN), None);
    }
}
