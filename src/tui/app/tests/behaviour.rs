//! What keys and clicks do.

use crossterm::event::KeyEventKind;

use super::*;
use crate::game::Side;
use crate::solver::analyse;
use crate::tui::Action;

impl Rig {
    /// The lines of the config file.
    fn saved_settings(&self) -> Vec<String> {
        let text = fs::read_to_string(self.folder.path().join("config.toml"));
        text.unwrap_or_default().lines().map(Into::into).collect()
    }

    /// The board on the screen, read off its marks.
    pub fn shown_board(&self) -> Board {
        let (buffer, map) = (self.buffer(), self.map());
        let y = map.board.y + map.board.height / 2;
        let mut cells = Vec::new();
        for x in 0..self.size.width {
            if let Action::Click(cell) = map.target_at(Position::new(x, y)) {
                cells.resize(cell.number(), '.');
                if buffer[(x, y)].symbol() == "O" {
                    cells[cell.index()] = 'O';
                }
            }
        }
        String::from_iter(cells).parse().unwrap()
    }

    /// The last cell that wins on the board that shows.
    pub fn winning_cell(&self) -> Option<crate::game::Cell> {
        analyse(self.shown_board()).winning_moves().pop()
    }

    pub fn solve_exercise(&mut self) -> &mut Self {
        while let Some(cell) = self.winning_cell() {
            self.press(&format!("{cell} Enter"));
        }
        self
    }
}

#[test]
fn digits_extend_a_number_while_it_names_a_cell() {
    let mut rig = Rig::empty(25);
    rig.press("1").shows("· cell 1 ").press("2").shows("· cell 12").press("7").shows("· cell 7");
    rig.press("3").shows("Cell 73 is off the board").press("End L").shows("· cell 25");
    rig.press("Home H 0").shows("· cell 1 ");
}

#[test]
fn a_click_takes_the_cell_that_is_drawn_there() {
    for (cells, width) in [(10, 80), (10, 200), (40, 80), (40, 41), (40, 30)] {
        let mut rig = Rig::new(&".".repeat(cells), &[(Setting::Opponent, "human")]);
        rig.size.width = width;
        let at = rig.press("9").map().cursor;
        rig.press("Left Left").send(click(at.x, at.y));
        // A row that scrolls has moved along with the cursor.
        let expected = if width == 30 { "took 7" } else { "took 9" };
        rig.shows(expected);
    }
}

#[test]
fn a_refused_move_says_why() {
    Rig::empty(10)
        .press("2 Enter Enter")
        .shows("Cell 2 is taken")
        .press("1 Enter Enter")
        .shows("game is over");
}

#[test]
fn stray_keys_do_not_lose_a_game_but_yes_does() {
    let mut rig = Rig::empty(10);
    let board = rig.press("2 Enter").board();
    for stray in ["n n", "n Enter Enter", "n Esc", "w x Enter", "w n", "n 12 Enter Enter"] {
        assert_eq!(rig.press(stray).shows("Player's turn").board(), board);
    }
    assert_eq!(rig.press("n y").board().to_string(), "..........");
}

#[test]
fn the_new_game_dialog_starts_from_the_current_game_and_saves_no_setting() {
    let mut rig = Rig::new(&".".repeat(21), &[(Setting::Opponent, "careful")]);
    rig.press("n")
        .shows("Size ‹ 21 ›")
        .shows("‹ careful ›")
        .shows("‹ Player ›")
        .shows("has no plan");
    rig.shows("You can force a win, moving first")
        .press("Right")
        .shows("Computer can force a win, moving second");
    rig.click_on("Player ›")
        .shows("You can force a win, moving second")
        .click_on("‹ careful")
        .shows("any empty cell");
    rig.press("30 Enter").shows("30 cells").shows("random").shows("Computer took");
    rig.press("1 Enter n 7 Enter")
        .shows("Give up this game?")
        .lacks("‹")
        .click_on("Yes, start anew")
        .shows("7 cells");
    rig.press("n j Left Left")
        .shows("‹ perfect ›")
        .press("Right")
        .shows("Two people")
        .lacks("force");
    assert!(rig.saved_settings().is_empty());
}

#[test]
fn the_end_can_be_undone_and_offers_swapped_seats() {
    let mut rig = Rig::empty(10);
    rig.press("2 Enter 1 Enter").shows("Computer wins! GG").press("u").shows("Player's turn");
    rig.press("r w").shows("Computer took");
    assert_eq!(rig.session().setup().first, Side::Opponent);
    let recent = rig.stored().stats.recent;
    assert!(recent.len() == 1 && recent[0].record.aid.is_none());
}

#[test]
fn a_resumed_game_keeps_its_place_and_swaps_seats_on_its_own_board() {
    let mut earlier = Rig::empty(30);
    earlier.press("20 Enter").stored();
    drop(earlier.app);
    let mut rig = Rig::launch(earlier.folder, "..........", &[]);
    rig.press("@Games Enter");
    rig.shows("· cell 20").press("w y").shows("Computer took");
    assert_eq!(rig.board().size().get(), 30);
}

#[test]
fn every_aid_marks_the_game_as_assisted() {
    for (keys, assisted) in
        [("? Esc s Esc p Esc g", false), ("t", true), ("a a", true), ("u r", true), ("v Esc", true)]
    {
        let mut rig = Rig::empty(10);
        let board = rig.press("2 Enter").board();
        assert_eq!(rig.press(keys).board(), board);
        assert_eq!(rig.session().record().aid.is_some(), assisted, "{keys}");
    }
}

#[test]
fn releases_and_pastes_are_not_commands() {
    let mut rig = Rig::empty(10);
    rig.send(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Right,
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    rig.send(Event::Paste("5\rq".to_owned()));
    assert!(rig.shows("· cell 1 ").shows("ignored").errands.is_empty());
}

#[test]
fn game_settings_wait_for_the_next_game_once_somebody_has_moved() {
    let mut rig = Rig::empty(10);
    assert_eq!(rig.press("s Down Right Esc").board().size().get(), 11);
    assert_eq!(rig.press("1 Enter s Down 20 Enter").shows("next game").board().size().get(), 11);
    assert_eq!(rig.press("Esc n y").board().size().get(), 20);
    assert_eq!(rig.press("s Down Delete").saved_settings(), ["game_plan_size = 10"]);
}

#[test]
fn a_text_field_takes_any_script_altgr_and_paste() {
    let mut rig = Rig::empty(10);
    rig.press("s Enter").send(key(KeyCode::Char('u'), KeyModifiers::CONTROL));
    rig.press("qé山👨‍👩‍👧 Backspace")
        .send(key(KeyCode::Char('@'), KeyModifiers::CONTROL | KeyModifiers::ALT));
    rig.send(Event::Paste("a\x1b[2J".to_owned()));
    rig.shows("Control characters").send(Event::Paste("🔥\r\n".to_owned()));
    assert_eq!(rig.press("Enter").saved_settings(), ["player_name = \"qé山@🔥\""]);
}

#[test]
fn the_name_opens_selected_so_that_typing_replaces_it() {
    for (keys, name) in [("Zuzana", "Zuzana"), ("Backspace Al", "Al"), ("End s", "Players")] {
        let mut rig = Rig::empty(10);
        assert_eq!(
            rig.press("s Enter").press(keys).press("Enter").saved_settings(),
            [format!("player_name = \"{name}\"")]
        );
    }
}

#[test]
fn the_mouse_changes_a_setting_in_either_group() {
    let mut rig = Rig::empty(10);
    rig.click_on("Settings")
        .click_on("Animations")
        .click_on("Animations")
        .click_on("Board size")
        .click_on("‹ 10");
    assert_eq!(rig.saved_settings(), ["animations = false", "game_plan_size = 9"]);
}

#[test]
fn a_refused_or_cancelled_entry_saves_nothing() {
    let mut rig = Rig::new("..........", &[(Setting::PlayerName, "FromAFlag")]);
    rig.press("s Enter x Esc Down Enter 41 Enter").shows("from 5 to 40");
    rig.press("Esc").click_on("Empty cell").press("Enter O Enter").shows("must differ");
    assert!(rig.saved_settings().is_empty());
}

#[test]
fn the_second_hint_goes_to_the_cell() {
    Rig::empty(7).press("t").shows("· cell 1 ").press("t").shows("· cell 4").shows("win in 3");
}

#[test]
fn a_blunder_can_be_retried_and_played_on_from() {
    let mut rig = Rig::empty(5);
    rig.press("1 Enter 2 Enter v").shows("Move 1 of").shows("blunder");
    assert!(!rig.text().contains("ell 3"));
    rig.press("2 Enter")
        .shows("Try again")
        .press("t")
        .shows("Cell 3 leaves")
        .press("Enter")
        .shows("Right.");
    rig.press("o t t Enter").shows("Player wins! GG");
}

#[test]
fn a_review_stacks_the_game_and_a_row_can_be_clicked() {
    let mut rig = Rig::new(".....", &[(Setting::Opponent, "human")]);
    rig.press("1 Enter 4 Enter 2 Enter 3 Enter v").shows("Player against Player 2 · 5 cells");
    let rows: Vec<String> = rig
        .text()
        .lines()
        .filter(|row| row.contains("██"))
        .map(|row| row.replace(' ', ""))
        .collect();
    assert_eq!(
        rows,
        [
            "│›1.●Player1█····│██blunder│",
            "│2.○Player24●··█·│██best│",
            "│3.●Player2●█·○·│██nosafecell│",
            "│4.○Player23●●█○·│██best│",
        ]
    );
    rig.click_on("no safe cell").shows("Move 3 of 4").shows("Player had no safe cell left");
    rig.press("a").shows("Player 2 to move: win in 1");
}

#[test]
fn a_lost_start_is_not_the_players_fault() {
    let mut rig = Rig::empty(6);
    rig.press("1 Enter 2 Enter v").shows("not your fault").press("w").shows("Computer took");
}

#[test]
fn a_lost_start_says_so_and_offers_the_other_seat() {
    Rig::empty(10).shows("you can beat it").lacks("Swap seats");
    let mut rig = Rig::empty(12);
    rig.shows("lost against best play")
        .click_on("Swap seats")
        .shows("Computer took")
        .shows("you can beat it");
}

#[test]
fn a_win_and_a_loss_end_differently_and_their_buttons_work() {
    let mut rig = Rig::empty(5);
    rig.press("1 Enter 2 Enter")
        .shows("Computer wins! GG")
        .shows("let a win slip")
        .lacks("■ Computer");
    rig.click_on("Find the better move").shows("Move 1 of").press("Esc").click_on("Rematch");
    rig.press("3 Enter t t Enter")
        .shows("■ Player wins! GG ■")
        .click_on("Swap seats")
        .shows("Computer took 3");
}

#[test]
fn the_board_stays_put_whatever_stands_under_it() {
    for (width, height) in [(30, 10), (40, 12), (80, 24), (160, 45)] {
        let mut rig = Rig::empty(10);
        rig.size = Size::new(width, height);
        let places =
            ["", "g", "t", "a", "a 2 Enter", "1 Enter"].map(|keys| rig.press(keys).map().board);
        assert_eq!(places, [places[0]; 6]);
    }
}

#[test]
fn puzzles_follow_the_players_results() {
    let mut rig = Rig::empty(10);
    rig.press("p").solve_exercise().shows("streak 1 · level 1").press("Enter").solve_exercise();
    rig.press("Enter").shows("streak 2 · level 2").shows("win in 4");
    rig.press("t")
        .shows("your streak of 2 and level 2")
        .press("t")
        .solve_exercise()
        .press("Enter")
        .shows("streak 0 · level 1");
    let progress = rig.stored().progress;
    assert_eq!((progress.puzzles_solved, progress.puzzles_tried), (2, 3));
}

#[test]
fn the_daily_shows_how_it_stands_and_waits_beside_the_practice_puzzle() {
    let mut rig = Rig::empty(10);
    let practice = rig
        .press("p 7")
        .shows("Daily puzzle 2026-12-25")
        .shows("not done yet")
        .shows("Next in 5 h 30 min")
        .winning_cell();
    rig.click_on("Open it")
        .shows("win in 5")
        .solve_exercise()
        .shows("Solved, with no slip")
        .shows("1 day in a row");
    rig.click_on("Review").shows("Move 1 of 9").press("Esc p").shows("· cell 7");
    assert_eq!(rig.winning_cell(), practice);
    rig.now = "2026-12-26T00:00:00Z".parse().unwrap();
    rig.press("p")
        .shows("2026-12-26")
        .shows("win in 5")
        .shows("Your moves · · · · ·")
        .shows("1 day in a row");
}

#[test]
fn text_that_does_not_fit_scrolls_to_its_end() {
    let mut rig = Rig::empty(10);
    rig.size = Size::new(30, 10);
    rig.press("?")
        .press(&"PageDown ".repeat(9))
        .shows("Previous tab")
        .press(&"Up ".repeat(50))
        .shows("Make three");
}

#[test]
fn leaving_a_field_in_any_way_but_esc_confirms_it_or_says_why_it_cannot() {
    let ways: [fn(&mut Rig); 6] = [
        |rig| _ = rig.click_on("Opponent"),
        |rig| _ = rig.click_on("Ladder"),
        |rig| _ = rig.click_on("menu"),
        |rig| _ = rig.press("Tab"),
        |rig| _ = rig.press("Down"),
        |rig| rig.send(key(KeyCode::Char('c'), KeyModifiers::CONTROL)),
    ];
    for leave in ways {
        let mut rig = Rig::empty(10);
        leave(rig.press("s Enter Robin"));
        assert_eq!(rig.saved_settings(), ["player_name = \"Robin\""]);

        let mut rig = Rig::empty(10);
        leave(rig.press("s Down 41"));
        rig.shows("Board size is not saved.").shows("from 5 to 40").shows("Esc cancel");
        assert!(rig.saved_settings().is_empty());
    }
}

#[test]
fn the_preview_has_the_size_that_is_chosen_or_being_typed() {
    let mut rig = Rig::empty(10);
    rig.press("s Down").shows(" 9 10 ").press("Right").shows(" 10 11 ");
    rig.press("5").shows(" 4 5 ╭").press("Backspace 40").shows(" 35 40 ");
}
