//! What each screen looks like.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::*;

/// The keys that lead to each screen, from an empty board of ten cells.
pub const SCREENS: [(&str, &str); 34] = [
    ("start", ""),
    ("hint", "2 Enter t"),
    ("guide", "g 2 Enter"),
    ("analysis", "a 5"),
    ("end", "2 Enter 1 Enter"),
    ("review", "2 Enter 1 Enter v"),
    ("menu", "Esc"),
    ("new", "n"),
    ("confirm", "2 Enter w"),
    ("share", "2 Enter c"),
    ("code", "e 18:5,x Enter"),
    ("friend", "e 18:5,15,8 Enter"),
    ("turn", "e kqfzm Space 18:5 Enter"),
    ("send", "e kqfzm Space 18:5 Enter 15 Enter o Ann Enter"),
    ("rename", "e kqfzm Space 18:5 Enter o"),
    ("differs", "e kqfzm Space 18:5 Enter 15 Enter o Ann Enter e kqfzm Space 18:5,9,12 Enter"),
    ("which", "e kqfzn Space 18:5,15,9,12 Enter"),
    (
        "rematch",
        "e kqfzm Space 18:5 Enter 7 Enter e kqfzm Space 18:5,7,6 Space kqfzm2 Space 18: Enter",
    ),
    (
        "unfinished",
        "2 Enter e wdrtb Space 14:7 Enter e kqfzm Space 18:5 Enter 8 Enter o Ann Enter @Games",
    ),
    ("help", "?"),
    ("settings", "s Enter"),
    ("ladder", "@Ladder"),
    ("question", "@Ladder Down Enter g"),
    ("puzzle", "p"),
    ("lessons", "@Lessons"),
    ("lesson", "@Lessons End k k k Enter"),
    (
        "table",
        "@Lessons Home j j j j j j Enter 2 Enter Enter 2 Enter Enter 0 Enter Enter Right Right Right",
    ),
    ("together", "@Lessons End k k k k k k k Enter"),
    ("columns", "@Lessons End k k k k k k k Enter 3 Enter Enter 3 Enter Enter"),
    ("heart", "@Lessons End k Enter Enter 9 Enter"),
    ("study", "@Lessons End k Enter"),
    ("runs", "m 5"),
    ("daily", "p p t y"),
    ("stats", "@Games"),
];

pub fn at_screen(keys: &str, changes: &[(Setting, &str)]) -> Rig {
    let mut rig = Rig::new("..........", changes).with_history();
    rig.press(keys);
    rig
}

#[test]
fn each_screen_at_the_usual_and_the_smallest_size() {
    for (name, keys) in SCREENS {
        let newcomer = ["start", "menu"].contains(&name);
        // The folder's name differs from run to run, and no screen here writes a setting.
        let mut config = Config::without_file(Settings::default());
        config.file = Some(ConfigFile::at("~/config.toml"));
        let mut rig = Rig::with_config(tempfile::tempdir().unwrap(), config, "..........", &[]);
        if !newcomer {
            rig = rig.with_history();
        }
        rig.press(keys);
        if name == "help" && cfg!(windows) {
            // It has no Ctrl-Z there.
            continue;
        }
        // A save has the date of its file, which is the day on which the test runs.
        for game in &mut rig.app.cx.unfinished_games {
            game.saved_at = super::local_noon().try_into().unwrap();
        }
        let usual = rig.text();
        rig.size = Size::new(30, 10);
        assert_snapshot!(name, format!("{usual}{}\n{}", "=".repeat(30), rig.text()));
    }
}

#[test]
fn forty_cells_with_the_analysis() {
    let start = ".........O............O.................";
    let looks = [(Setting::Theme, "color"), (Setting::Theme, "ascii"), (Setting::UsedChar, "中")];
    let frames = looks.map(|look| Rig::new(start, &[look]).press("a End").text());
    assert_snapshot!("forty", frames.join("\n"));
}

#[test]
fn the_winning_three_are_joined_in_the_winners_colour_and_the_rest_fade() {
    for (keys, colour) in [("3 Enter", Color::Indexed(31)), ("9 Enter", Color::Indexed(133))] {
        let buffer = Rig::new(&format!("OO{}O", ".".repeat(15)), &[]).press(keys).buffer();
        let marks: Vec<Position> =
            buffer.area.positions().filter(|&at| buffer[at].symbol() == "O").collect();
        for x in marks[0].x..=marks[2].x {
            let cell = &buffer[(x, marks[0].y)];
            assert!(cell.fg == colour && cell.modifier.contains(Modifier::REVERSED));
        }
        assert!(buffer[marks[3]].modifier.contains(Modifier::DIM));
    }
}

#[test]
fn the_cursor_is_a_heavy_frame_in_the_colour_of_whoever_is_to_move() {
    for cells in [5, 10, 25, 40] {
        let mut rig = Rig::new(&".".repeat(cells), &[(Setting::Opponent, "human")]);
        for (keys, colour) in [("Home", Color::Indexed(31)), ("Enter End", Color::Indexed(133))] {
            let buffer = rig.press(keys).buffer();
            let corners = buffer.content.iter().filter(|cell| "┏┓┗┛".contains(cell.symbol()));
            assert_eq!(corners.map(|cell| cell.fg).collect::<Vec<_>>(), [colour; 4]);
        }
    }
}

#[test]
fn at_either_end_of_forty_cells_the_cursor_is_a_whole_box_and_a_run_a_whole_bracket() {
    let mut rig = Rig::new(&format!("...O{}O...", ".".repeat(32)), &[]);
    for key in ["g", "End"] {
        let text = rig.press(key).text();
        assert!(text.contains("┏━┓") && text.contains("┃ ┃") && text.contains("┗━┛"), "{text}");
        assert_eq!(text.matches("╰1╯").count(), 2, "{text}");
    }
}

#[test]
fn nothing_that_has_to_be_read_is_faint() {
    let dialogs =
        ["menu", "new", "confirm", "code", "friend", "rename", "differs", "which", "question"];
    for (name, keys) in SCREENS.into_iter().filter(|(name, _)| !dialogs.contains(name)) {
        let buffer = at_screen(keys, &[]).buffer();
        let faint = buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::DIM));
        // The marks that took no part in the winning three fade.
        let read = faint
            .map(ratatui::buffer::Cell::symbol)
            .filter(|&symbol| symbol.is_ascii() && !" O".contains(symbol));
        assert_eq!(read.collect::<String>(), "", "{name}");
    }
}

#[test]
fn a_crowded_ruler_keeps_every_fifth_number_and_the_cursors() {
    Rig::empty(40)
        .press("27")
        .shows(" 1 5 10 15 20 25 27 30 35 40 ")
        .press("11")
        .shows(" 5 11 15 ");
}

#[test]
fn mono_has_no_colour_and_ascii_nothing_else() {
    for (_, keys) in SCREENS {
        let mono = at_screen(keys, &[(Setting::Theme, "mono")]).buffer();
        assert!(mono.content.iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset));
        let exotic =
            [(Setting::Theme, "ascii"), (Setting::PlayerName, "山田"), (Setting::UsedChar, "🔥")];
        assert!(at_screen(keys, &exotic).text().is_ascii());
        // A character of our own with no stand-in would show as a question mark.
        let [ascii, color] =
            ["ascii", "color"].map(|it| at_screen(keys, &[(Setting::Theme, it)]).text());
        assert_eq!(ascii.matches('?').count(), color.matches('?').count(), "{ascii}");
    }
}

#[test]
fn ascii_writes_a_name_without_its_accents() {
    let mut rig = Rig::new(".....", &[(Setting::Theme, "ascii"), (Setting::PlayerName, "Ľuboš")]);
    rig.shows("Lubos's turn").press("s").shows("Your name Lubos");
}

#[test]
fn the_grid_stays_aligned_with_any_pair_of_markers() {
    for (empty, used) in [("·", "🔥"), ("中", "x"), ("⬜", "👨‍👩‍👧"), (" ", "e\u{301}")]
    {
        for cells in [10, 19, 26] {
            let markers = [(Setting::EmptyChar, empty), (Setting::UsedChar, used)];
            let mut rig = Rig::new(&format!("...O{}", ".".repeat(cells - 4)), &markers);
            let (buffer, board) = (rig.press("End").buffer(), rig.map().board);
            let columns = |symbols: &str| -> std::collections::BTreeSet<u16> {
                board
                    .positions()
                    .filter(|&at| symbols.contains(buffer[at].symbol()))
                    .map(|at| at.x)
                    .collect()
            };
            assert_eq!(columns("╭┬╮┏┓").len(), cells + 1);
            assert!(columns("╭┬╮┏┓").is_subset(&columns("│┃")));
        }
    }
}

#[test]
fn a_terminal_that_is_too_small_says_so_and_takes_no_move() {
    let mut rig = Rig::empty(10);
    rig.size = Size::new(29, 10);
    rig.press("Enter").shows("too small").size = Size::new(30, 10);
    assert_eq!(rig.shows("Player's turn").board().to_string(), "..........");
}

#[test]
fn in_a_wide_review_the_grades_stay_near_their_rows() {
    let mut rig = at_screen("2 Enter 1 Enter v", &[]);
    let mut row_at = |width| {
        rig.size = Size::new(width, 45);
        let text = rig.shows("● who is winning ○").text();
        let row = text.lines().find(|row| row.contains(" 1. ")).unwrap();
        row.trim_matches([' ', '│']).chars().count()
    };
    let usual = row_at(80);
    assert!(row_at(160) <= usual + 4);
}
