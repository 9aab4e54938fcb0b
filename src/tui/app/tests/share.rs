//! Game codes, out and in.

use super::*;
use crate::game::Game;
use crate::settings::Theme;
use crate::solver::analyse;

impl Rig {
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()));
        self
    }

    /// Pastes an unfinished game, and chooses to review it.
    pub fn review(&mut self, code: &str) -> &mut Self {
        self.paste(code).press("Down Enter")
    }

    pub fn copied(&mut self) -> String {
        let Some(TerminalRequest::Copy(text)) = self.press("c").terminal_requests.pop() else {
            panic!()
        };
        text
    }
}

#[test]
fn c_copies_and_shows_the_code_of_the_game_review_or_puzzle_at_hand() {
    let mut rig = Rig::new("O...O.....", &[(Setting::Opponent, "human")]);
    assert_eq!(rig.press("8 Enter").copied(), "O...O.....:8");
    assert!(
        rig.shows("O...O.....:8").app.is_using_mouse()
            && !rig.click_on("O...O").app.is_using_mouse()
    );
    assert!(rig.press("Right").shows("· cell 9").app.is_using_mouse());
    assert_eq!(rig.review("18: 5 15 10").copied(), "18:5,15,10");
    let puzzle = rig.press("p").copied();
    assert_eq!(rig.press("Esc").solve_exercise().copied(), puzzle);
}

#[test]
fn the_dailys_line_has_a_square_for_each_move_and_nothing_of_the_position() {
    let mut rig = Rig::empty(10);
    rig.press("p p");
    for slip in ["", "t y", "", "", ""] {
        let cell = analyse(rig.press(slip).shown_board()).best_moves()[0];
        rig.press(&format!("Home {cell} Enter"));
    }
    rig.shows("Solved: one mistake").shows("Your moves ✓ × ✓ ✓ ✓").shows("✓ 1 day in a row");
    assert_eq!(rig.copied(), "2026-12-25 🟩🟨🟩🟩🟩 tictactoe1d-tui puzzle --daily");
    assert!(
        rig.press("Esc")
            .app
            .cx
            .profile
            .change_setting(&crate::settings::Value::Theme(Theme::Ascii))
            .errors
            .is_empty()
    );
    rig.size = Size::new(30, 10);
    rig.shows("one mistake").shows("+ x + + +").press("c").shows("+ x + + +");
}

#[test]
fn the_click_that_allows_selecting_leaves_the_code_where_it_is() {
    for (width, height) in
        (30..=100).step_by(10).flat_map(|width| (10..=26).map(move |height| (width, height)))
    {
        let mut rig = Rig::empty(10);
        rig.size = Size::new(width, height);
        let before = rig.press("2 Enter c").map().cursor;
        assert_eq!(rig.click_on("10:2").shows("Select it").map().cursor, before);
    }
}

#[test]
fn a_code_selected_from_a_narrow_screen_reads_back_whole() {
    let code = format!("O{}:4,7,10,13,16,19,22,25,28,31,34,37,40", ".".repeat(39));
    let mut rig = Rig::empty(10);
    rig.size = Size::new(30, 10);
    let text = rig.review(&code).press("c").text();
    let rows: Vec<&str> = text.lines().skip(2).take(4).collect();
    assert_eq!(Game::from_code(&rows.join("\n")).map(|game| game.code()), Ok(code), "{text}");
}

#[test]
fn the_menu_and_the_games_tab_open_a_code_that_is_typed_or_pasted() {
    let mut rig = Rig::empty(10);
    rig.click_on("menu")
        .click_on("Open a shared game")
        .press("quick:_18:5,x Enter")
        .shows("\"x\" is not");
    rig.press("Backspace 15 Enter Down Enter")
        .shows("Move 1 of 2")
        .press("Esc")
        .shows("Player's turn");
    rig.go(Tab::Games).click_on("open a shared game").paste("Try this:\r\n12:3\r\n").press("Enter");
    rig.press("Down Enter").shows("12 cells").press("Esc").shows("Recent games");
}

#[test]
fn a_pasted_code_opens_in_review_and_leaves_the_game_alone() {
    let mut rig = Rig::empty(10);
    let session = rig.press("2 Enter").session().clone();
    rig.review("`18:5,15,8`\n")
        .shows("Player 1's mark on cell 8 was a blunder")
        .press("a t Esc")
        .shows("Player's turn");
    rig.paste("O...O.....")
        .shows("A position to study")
        .click_on("Analysis")
        .shows("Player 1 to move: win in 2");
    rig.paste("18:5,5").shows("Move 2: cell 5 is taken");
    assert!(*rig.session() == session && rig.stored().stats.recent.is_empty());
    rig.press("o").shows("Give up your game?").press("y").shows("perfect").shows("Player's turn");
    assert_eq!(rig.board().to_string(), "O...O.....");
}

#[test]
fn opening_a_code_names_a_damaged_record_once() {
    for tab in [Tab::Play, Tab::Games] {
        let mut rig = Rig::empty(10);
        fs::write(rig.folder.path().join("practice.jsonl"), "junk\n").unwrap();
        let text = rig.go(tab).paste("5:1,2,3").wait().shows("Move 2 of 3").text();
        assert_eq!(text.matches("Skipped").count(), 1, "{text}");
    }
}
