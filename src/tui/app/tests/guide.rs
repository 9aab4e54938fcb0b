//! The guide, and what the coach draws.

use super::*;

/// Seven runs, the most that a board holds.
const SEVEN: &str = "...O.....O.....O.....O.....O.....O......";

#[test]
fn it_draws_the_method_and_not_the_answer() {
    let mut rig = Rig::new("....O.........O...", &[]);
    rig.press("g 9").shows("╰─ 2 ─╯").shows("› 5 2").shows("╰1╯").shows("Total 2 · 2 ·");
    rig.shows("Cell 9 leaves").shows("The other runs are worth 0 together, so what you");
    rig.shows("Run 1 2 3 4 5 ").shows("Value 1 1 1 2 2 ");
    let shaded = rig.text().lines().nth(6).unwrap().matches("░░░").count();
    assert_eq!((shaded, rig.text().matches("▒▒▒").count()), (8, 3));
    // Only cell 10 wins, and nothing tells it from the others.
    rig.press("Right a").shows("Cell 10: win in 3").shows("+3").shows("Total 2");
    rig.press("a").lacks("win in").lacks("+").shows("Total 2");
    rig.press("a g").lacks("Total").lacks("win in");
}

#[test]
fn all_seven_runs_fit_80_by_24() {
    let rows = |text: String| text.matches(" 1  · · 1").count() + text.matches(" 2  · 2 ·").count();
    for keys in ["g", "a", "g t", "g 40 Enter v Left"] {
        let text = Rig::new(SEVEN, &[(Setting::Opponent, "human")])
            .with_lessons(9)
            .press(keys)
            .shows("Total 2")
            .text();
        assert_eq!(rows(text.clone()), 7 + 1, "{text}");
    }
}

#[test]
fn the_pieces_are_bracketed_with_their_values_and_parts_at_any_size() {
    let mut rig = Rig::empty(40);
    rig.press("g 13").shows("Cell 13 leaves").shows("has to be worth 0.");
    rig.shows("›40")
        .shows("─ 40 ─")
        .shows("─ 10 ─")
        .shows("─ 25 ─")
        .shows("10 1 · · 1")
        .shows("25 2 · 2 ·");
    rig.size = Size::new(30, 10);
    rig.shows("─ 10 ─╯").shows("╰25─").shows("─ 40 ─").shows("Leaves 1 and 2; other runs 0");
    rig.size = Size::new(120, 40);
    let text = rig.shows("─ 40 ─").shows("39 40").text();
    let rows: Vec<&str> = text.lines().map(|row| row.trim_matches([' ', '│'])).collect();
    let blocks = rows.windows(2).filter(|pair| pair[1].starts_with("Run   ")).map(|pair| pair[0]);
    assert!(
        blocks.clone().count() > 1 && blocks.into_iter().all(|above| !above.starts_with("Value"))
    );
    Rig::new(SEVEN, &[]).press("g 37").shows("Cell 37 leaves a run of 1, worth 1.");
}

#[test]
fn it_stays_on_across_games_puzzles_and_reviews_and_costs_nothing() {
    let mut rig = Rig::empty(20);
    rig.press("g 1 Enter v").shows("Total").shows("blunder");
    rig.press("Esc n Enter y").shows("Total").press("p").shows("Total").solve_exercise();
    assert_eq!(rig.stored().progress().puzzles_solved, 1);
}

#[test]
fn a_hint_lights_its_run_and_a_wrong_move_draws_its_refutation() {
    let mut rig = Rig::after_lesson(9, "....O.........O...");
    rig.press("t").shows("━ 5 ━").shows("The total is 2").shows("worth 0.");
    rig.press("t")
        .shows("Cell 10 leaves runs of 2 and 1, worth 1 and 1: a total of 0.")
        .lacks("━ 5");
    rig.press("8 Enter v 8 Enter").shows("a total of 1, not 0");
    let (played, text) = (rig.session().game().moves()[1], rig.text());
    rig.shows(&format!("reply on cell {played}"));
    assert!(text.contains("▓×▓") && text.contains("▓▓▓"), "{text}");
    rig.press("Right").lacks("▓").shows("Find a move that wins");
}

#[test]
fn a_table_that_does_not_fit_has_the_lengths_that_the_board_needs() {
    let mut rig = Rig::empty(34);
    rig.press("g")
        .shows("30 31 32 33 34")
        .press("8")
        .shows("Run 1 2 3 4 5 6 7 8 9 10 11 12 13 … 17 18");
}

#[test]
fn the_runs_show_on_any_board_with_no_value_and_cost_no_star() {
    Rig::empty(18).press("g 5").shows("worth").shows("Total").shows("Value");
    let mut rig = Rig::empty(10);
    rig.press("@Ladder Down Down Enter g").shows("only safe cells").press("m 5");
    rig.shows("─ 18 ─").shows("─ 11 ─").shows("▒").lacks("worth").lacks("Total").shows("for the ★");
    rig.press("Enter").shows("░").shows("for the ★").press("m").lacks("░");
    for board in ["p", "e 18:5,15 Enter j Enter", "@Lessons End Up Up Enter"] {
        let mut rig = Rig::empty(10);
        rig.press(&format!("g {board} m")).shows("╯").lacks("Total").lacks("Value");
        let with_runs = rig.text().matches('╰').count();
        assert!(with_runs > rig.press("m").text().matches('╰').count() || board.contains(':'));
    }
}

/// The numbers between `label` and the next full stop.
fn figures(text: &str, label: &str) -> Option<Vec<usize>> {
    let left: String = text.lines().filter_map(|row| row.split('│').nth(1)).collect();
    let sentence = flowed(&left).split_once(label)?.1.split('.').next()?.to_owned();
    Some(sentence.split(' ').filter_map(|word| word.parse().ok()).collect())
}

/// The values in the side panel's rows for the cursor's pieces.
fn values_of_pieces(text: &str) -> Vec<usize> {
    let rows = text.lines().filter_map(|row| row.split('│').nth(3));
    let pieces = rows.skip_while(|row| !row.contains("leaves")).skip(1);
    pieces.filter_map(|row| row.split_whitespace().nth(1)?.parse().ok()).collect()
}

#[test]
fn the_guide_alone_is_enough_to_beat_perfect() {
    for (cells, starts) in [(18, "true"), (22, "false"), (24, "true"), (40, "true")] {
        let mut rig = Rig::new(&".".repeat(cells), &[(Setting::PlayerStarts, starts)]);
        rig.press("g");
        while !rig.board().can_complete_three() {
            // Walk the cursor until the pieces' values make what the other runs do.
            let leaves_0 = |text: String| {
                let pieces = figures(&text, ", worth")
                    .or(figures(&text, "which leaves value"))
                    .unwrap_or_else(|| values_of_pieces(&text));
                figures(&text, "has to be worth")
                    .is_some_and(|wanted| pieces.iter().fold(wanted[0], |sum, it| sum ^ it) == 0)
            };
            rig.press("Home");
            assert!((0..cells).any(|_| leaves_0(rig.text()) || {
                rig.press("Right");
                false
            }));
            rig.press("Enter");
        }
        let third = rig.shows("can complete three").board().completing_cells()[0];
        rig.press(&format!("{third} Enter")).shows("Player wins! GG");
        assert!(rig.session().record().first_help.is_none());
    }
}

#[test]
fn a_newcomer_gets_the_guides_words_explained_and_an_analysis_without_them() {
    Rig::empty(10).press("g").shows("A run is safe cells side by side").shows("Total 1");
    Rig::empty(10).with_lessons(9).press("g").lacks("A run is safe cells side by side");
    Rig::empty(10).with_lessons(9).press("a").shows("+3").shows("Total 1");
    Rig::empty(10).press("a").shows("+3").lacks("Total 1").press("g").shows("Total 1");
}

#[test]
fn the_analysis_keeps_its_legend_under_a_hint() {
    Rig::empty(10).press("a t").shows("Hint").shows("! loses at once");
}
