//! The ladder, and a series.

use super::*;
use crate::game::Side;
use crate::session::Rung;
use crate::settings::{Command, Theme, Value};
use crate::solver::analyse;

impl Rig {
    pub fn win(&mut self) -> &mut Self {
        while let Some(cell) = analyse(self.board()).best_moves().pop() {
            self.press(&format!("Home {cell} Enter"));
        }
        assert_eq!(self.session().game().winner(), Some(Side::Player));
        self
    }

    fn lose(&mut self) -> &mut Self {
        while !self.board().is_over() {
            let (board, analysis) = (self.board(), analyse(self.board()));
            let worst =
                board.empty_cells().into_iter().min_by_key(|&cell| analysis.outcome_of(cell));
            self.press(&format!("Home {} Enter", worst.unwrap()));
        }
        self
    }
}

#[test]
fn n_leads_from_rung_to_rung_and_the_last_is_an_occasion() {
    let mut rig = Rig::empty(10);
    rig.press("g @Ladder").shows("0 of 24 won").press("Right Enter");
    for (won, rung) in (1..).zip(Rung::all().cycle().skip(1).take(24)) {
        assert_eq!(rig.session().setup(), rung.setup());
        rig.shows(&format!("Rung {} · for the ✓", rung.index() + 1))
            .win()
            .shows(&format!("{won} of 24 won"));
        assert_eq!(rig.text().contains("The whole ladder"), won == 24);
        assert_eq!(rig.map().scroll.limit, 0, "{}", rig.text());
        rig.press("n");
    }
    // The ladder goes round again for the stars, without the guide.
    for stars in 1..=24 {
        rig.shows("for the ★").lacks("Total").win().shows(&format!("{stars} star"));
        assert_eq!(rig.text().contains("Every star is yours"), stars == 24);
        assert_eq!(rig.map().scroll.limit, 0, "{}", rig.text());
        rig.press("n");
    }
    assert_eq!(rig.go(Tab::Ladder).text().matches('★').count(), 24 + 3);
}

#[test]
fn a_glance_at_the_guide_costs_the_star_and_the_win_offers_another_go() {
    let mut rig = Rig::empty(10);
    rig.press("@Ladder Down Enter").shows("for the ★").press("g y g").shows("for the ✓");
    rig.press("g")
        .shows("Total")
        .win()
        .shows("1 of 24 won")
        .click_on("Again for the star")
        .lacks("Total");
    rig.shows("Rung 7 · for the ★").go(Tab::Ladder).shows("✓ Rung 7").shows("0 stars");
    rig.press("@Play g y @Ladder Enter")
        .shows("for the ★")
        .win()
        .shows("1 star")
        .lacks("for the star");
    for (theme, star) in [(Theme::Mono, "★7"), (Theme::Ascii, "*7")] {
        assert!(rig.app.cx.profile.change_setting(&Value::Theme(theme)).errors.is_empty());
        rig.size = Size::new(30, 10);
        rig.go(Tab::Ladder).shows(star).shows("1 star");
    }
}

#[test]
fn a_loss_offers_another_try_and_a_win_with_help_says_why_it_did_not_count() {
    let mut rig = Rig::empty(10);
    rig.press("@Ladder Down Left Enter").shows("Rung 6 ·").lose().shows("Find the better move");
    assert!(
        rig.app
            .current_key_hints()
            .iter()
            .all(|key_hint| key_hint.commands != [Command::SwapSeats])
    );
    rig.click_on("Try again").shows("Rung 6 ·").press("t y t").win().shows("it had a hint");
    rig.click_on("Try again").press("1 Enter u y").win().shows("it had an undo");
    rig.press("n").win().shows("1 of 24 won").shows("Next: 6 cells against the perfect computer");
    rig.press("u r").shows("won this rung already").press("n").shows("Computer took");
}

#[test]
fn a_free_game_wins_its_rung_too() {
    Rig::empty(7).win().shows("1 of 24 won").press("n").shows("1 – 0").win().lacks("of 24");
}

#[test]
fn a_series_counts_each_game_once_and_ends_with_the_opponent() {
    let mut rig = Rig::empty(9);
    rig.win().press("n").hurry("1 Enter 2 Enter").shows("1 – 0").wait().shows("1 – 1");
    rig.press("u r").shows("1 – 1").press("w").lose().shows("1 – 2");
    rig.press("s j j j Left Esc n").shows("strong").lacks(" – ");
}

#[test]
fn two_people_take_turns_to_start() {
    let mut rig = Rig::new(".....", &[(Setting::Opponent, "human")]);
    for (first, score) in
        [(Side::Player, "1 – 0"), (Side::Opponent, "1 – 1"), (Side::Player, "2 – 1")]
    {
        assert_eq!(rig.session().setup().first, first);
        rig.press("1 Enter 2 Enter 3 Enter").shows(score).press("n");
    }
}
