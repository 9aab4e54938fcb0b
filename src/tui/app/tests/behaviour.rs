//! What keys and clicks do.

use crossterm::event::KeyEventKind;

use super::*;
use crate::game::Side;
use crate::solver::analyse;
use crate::tui::Action;

impl Rig {
    /// The board on the screen, read off its marks.
    pub fn shown_board(&self) -> Board {
        let (buffer, map) = (self.buffer(), self.map());
        let y = map.board.y + map.board.height / 2;
        let mut cells = Vec::new();
        for x in 0..self.size.width {
            if let Action::ClickCell(cell) = map.action_at(Position::new(x, y)) {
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
    assert_eq!(rig.press("n Enter y").board().to_string(), "..........");
}

#[test]
fn the_end_can_be_undone_and_offers_swapped_seats() {
    let mut rig = Rig::empty(10);
    rig.press("2 Enter 1 Enter").shows("Computer wins! GG").press("u").shows("Player's turn");
    rig.press("r w").shows("Computer took");
    assert_eq!(rig.session().setup().first, Side::Opponent);
    let recent = rig.stored().stats.recent;
    assert!(recent.len() == 1 && recent[0].record.first_help.is_none());
}

#[test]
fn a_resumed_game_keeps_its_place_and_a_swap_takes_the_size_from_the_settings() {
    let mut earlier = Rig::empty(30);
    earlier.press("20 Enter").stored();
    drop(earlier.app);
    let mut rig = Rig::launch(earlier.folder, "..........", &[]);
    rig.press("@Games Enter");
    rig.shows("· cell 20").press("w y").shows("Computer took");
    assert_eq!(rig.board().size().get(), 10);
}

#[test]
fn every_aid_marks_the_game_as_assisted() {
    for (keys, assisted) in
        [("? Esc s Esc p Esc g", false), ("t", true), ("a a", true), ("u r", true), ("v Esc", true)]
    {
        let mut rig = Rig::empty(10);
        let board = rig.press("2 Enter").board();
        assert_eq!(rig.press(keys).board(), board);
        assert_eq!(rig.session().record().first_help.is_some(), assisted, "{keys}");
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
    assert!(rig.shows("· cell 1 ").shows("ignored").terminal_requests.is_empty());
}

#[test]
fn the_second_hint_goes_to_the_cell() {
    Rig::empty(7).press("t").shows("· cell 1 ").press("t").shows("· cell 4").shows("win in 3");
}

#[test]
fn a_blunder_can_be_retried_and_played_on_from() {
    let mut rig = Rig::empty(5);
    rig.press("1 Enter 2 Enter v").shows("Move 1 of").shows("blunder");
    rig.press("2 Enter")
        .shows("Try again")
        .press("t")
        .shows("Cell 3 leaves")
        .press("Enter")
        .shows("Right.");
    Rig::empty(5).press("1 Enter 2 Enter v").lacks("ell 3");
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
    let mut rig = Rig::empty(12);
    rig.shows("a win only by going second")
        .click_on("Swap who starts")
        .shows("Computer took")
        .shows("you can beat it");
    Rig::empty(10).shows("you can beat it by going first").lacks("Swap who starts");
}

#[test]
fn a_win_and_a_loss_end_differently_and_their_buttons_work() {
    let mut rig = Rig::empty(5);
    rig.press("1 Enter 2 Enter")
        .shows("Computer wins! GG")
        .shows("threw away a win")
        .shows("╭─ Computer wins");
    rig.click_on("Find the better move").shows("Move 1 of").press("Esc").click_on("Rematch");
    rig.press("3 Enter t t Enter")
        .shows("■ Player wins! GG ■")
        .click_on("Swap who starts")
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
    rig.press("p")
        .solve_exercise()
        .shows("Practice, level 1")
        .shows("streak 1")
        .press("Enter")
        .solve_exercise();
    rig.press("Enter").shows("Practice, level 2").shows("streak 2").shows("Win in 4 moves");
    rig.press("t")
        .shows("your streak of 2 and level 2")
        .press("y")
        .solve_exercise()
        .press("Enter")
        .shows("Practice, level 1")
        .shows("streak 0");
    let progress = rig.stored().progress().clone();
    assert_eq!((progress.puzzles_solved, progress.puzzles_tried), (2, 3));
}

#[test]
fn the_daily_shows_how_it_stands_and_waits_beside_the_practice_puzzle() {
    let mut rig = Rig::empty(10);
    let practice = rig
        .press("p 7")
        .shows("Daily puzzle 2026-12-25")
        .shows("not solved it yet")
        .shows("Next one in 5 h 30 min")
        .winning_cell();
    rig.click_on("Open it")
        .shows("Win in 5 moves")
        .solve_exercise()
        .shows("Solved, with no mistake")
        .shows("1 day in a row");
    rig.click_on("Review").shows("Move 1 of 9").press("Esc p").shows("· cell 7");
    assert_eq!(rig.winning_cell(), practice);
    rig.now = "2026-12-26T00:00:00Z".parse().unwrap();
    rig.press("p")
        .shows("2026-12-26")
        .shows("Win in 5 moves")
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
