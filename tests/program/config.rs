//! Reading the config file and the flags.

use std::fs;

use serde_json::Value;

use crate::home::{Home, Run, fixture};

fn shown(run: &Run) -> Value {
    toml::from_str(&run.says(0, &[]).out).unwrap()
}

#[test]
fn files_as_people_save_them_give_their_expected_results() {
    let expected = fs::read(fixture("configs/expected.json")).unwrap();
    for (name, expected) in serde_json::from_slice::<serde_json::Map<_, _>>(&expected).unwrap() {
        let run = Home::with_config(fs::read(fixture("configs").join(&name)).unwrap())
            .run("config show", "");
        let words = |key: &str| -> Vec<&str> {
            expected[key].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
        };
        match expected["settings"].as_object() {
            Some(settings) => settings
                .iter()
                .for_each(|(key, value)| assert_eq!(&shown(&run)[key], value, "{name}")),
            None => drop(run.says(2, &words("error_has")).says(2, &["config.toml", "line "])),
        }
        run.says(run.status, &words("warning_has"));
    }
}

#[test]
fn each_slip_is_named_with_its_line_and_key() {
    let cases: [(&str, &[&str]); 18] = [
        ("\nmouse\u{a0}= true", &["line 2", "mouse", "no-break space"]),
        ("```toml\nmouse = true\n```", &["line 1", "code fence"]),
        ("mouse = true\rMOUSE = false", &["line 2", "mouse", "twice", "line 1"]),
        ("mouse = true\nmouse = false", &["line 2", "mouse", "twice"]),
        ("opponent = perfect", &["opponent", "quotes", "careful"]),
        ("opponent = 'hard'", &["opponent", "hard", "random, careful, strong, perfect or human"]),
        ("game_plan_size: 12", &["game_plan_size", "colon"]),
        ("game_plan_size = 12.5", &["game_plan_size", "5 to 40"]),
        ("player_name = 7", &["player_name", "quotes"]),
        ("a\x1b[2J = 1", &["line 1"]),
        ("[keys]\nquit = 'q'\nundo = ['u', 'Q']", &["line 3", "undo", "quit", "letter case"]),
        ("[keys]\nhint = 'ctrl-z'", &["hint", "suspend"]),
        ("[colors]\ngood = '#aé123'", &["line 2", "good", "#rrggbb"]),
        (
            "[colors]\naccent = #1a1b26",
            &["line 2", "accent", "a colour needs quotes", "\"#1a1b26\""],
        ),
        ("[colors]\ngood=#00ff00 # green", &["a colour needs quotes", "\"#00ff00\""]),
        ("used_position_char = #", &["needs quotes", "\"#\""]),
        ("mouse = # later", &["no value"]),
        ("keys = 1", &["[keys]"]),
    ];
    for (text, words) in cases {
        Home::with_config(text).run("config show", "").says(2, words);
    }
}

#[test]
fn an_unknown_or_misplaced_key_only_warns() {
    let run =
        Home::with_config("size = 12\n[keys]\nudno = 'z'\nmouse = false").run("config show", "");
    run.says(
        0,
        &["did you mean game_plan_size?", "line 3", "did you mean undo?", "mouse belongs above"],
    );
}

#[test]
fn an_unknown_key_is_told_its_table_or_a_key_that_is_really_like_it() {
    for (line, advice) in [
        ("undo = 'z'", "belongs under [keys]"),
        ("accent = 'red'", "belongs under [colors]"),
        ("[keys]\ngood = 2", "belongs under [colors]"),
        ("player = 'Robin'", "did you mean player_name?"),
        ("board_size = 9", "did you mean game_plan_size?"),
        ("oponent = 'random'", "did you mean opponent?"),
        ("difficulty = 'easy'", "config show lists the keys"),
        ("sound = false", "config show lists the keys"),
    ] {
        Home::with_config(line).run("config show", "").says(0, &[advice]);
    }
}

#[test]
fn colour_may_be_spelled_with_a_u() {
    let home = Home::with_config("theme = 'Colour'\n[colors]\nbad = 1\n[colours]\ngood = 2");
    let run = Run::of(home.command("config show").env("NO_COLOR", "1"), "");
    let settings = shown(&run);
    assert_eq!([&settings["colors"]["bad"], &settings["colors"]["good"]], ["1", "2"]);
    assert!(settings["theme"] == "color" && run.err.is_empty());
}

#[test]
fn a_default_key_gives_way_with_a_warning_if_it_was_the_actions_last() {
    let show = |keys: &str| Home::with_config(format!("[keys]\n{keys}")).run("config show", "");
    for (key, loser) in [("a", "analysis"), ("G", "guide"), ("esc", "back")] {
        let run = show(&format!("hint = '{key}'"));
        run.says(0, &["line 2", &format!("leaves {loser} with no key")]);
        assert_eq!(shown(&run)["keys"][loser], serde_json::json!([]));
    }
    let run = show("hint = 'h'\nundo = 'r'\nredo = 'u'");
    assert_eq!(shown(&run)["keys"]["left"], serde_json::json!(["left"]));
    assert_eq!(run.err, "");
    show("hint = 'a'\nanalysis = 'a'").says(2, &["both analysis and hint; give each"]);
}

#[test]
fn a_named_file_must_be_a_file_of_sensible_size() {
    let home = Home::with_config("#".repeat(1 << 20) + "\n");
    home.run("config show", "").says(2, &["1 MiB"]);
    home.run("--config nowhere.toml", "").says(2, &["nowhere.toml", "does not exist"]);
    home.run("--config config", "").says(2, &["folder"]);
    if cfg!(unix) {
        home.run("--config /dev/zero", "").says(2, &["1 MiB"]);
    }
}

#[test]
fn flags_beat_the_file_which_beats_the_environment() {
    let home =
        Home::with_config("game_plan_size = 12\nplayer_starts = false\nempty_position_char = 'X'");
    let settings =
        shown(&home.run("--size 20 --empty-char O config show --player-starts --used-char X", ""));
    assert!(settings["game_plan_size"] == 20 && settings["player_starts"] == true);
    let theme = |home: &Home, name, value| {
        shown(&Run::of(home.command("config show").env(name, value), ""))["theme"].clone()
    };
    assert_eq!(theme(&home, "NO_COLOR", "1"), "mono");
    assert_eq!(theme(&home, "NO_COLOR", ""), "color");
    assert_eq!(theme(&home, "TERM", "linux"), "ascii");
    assert_eq!(theme(&Home::with_config("theme = 'mono'"), "TERM", "linux"), "mono");
    for locale in ["en_IN", "en_US", "sr_RS@latin", "UTF-8", "de_DE.utf8@euro"] {
        assert_eq!(theme(&home, "LANG", locale), "color", "{locale}");
    }
    for locale in ["C", "POSIX", "en_IN.ISO-8859-1", "ja_JP.eucJP"] {
        assert_eq!(theme(&home, "LC_ALL", locale), "ascii", "{locale}");
    }
    assert_eq!(theme(&Home::with_config("theme = 'color'"), "NO_COLOR", "1"), "color");
}

#[test]
fn what_is_shown_reads_back_the_same() {
    let text = "player_name = 'a \"b\" \\'\n[Colors]\nGood = '#00AA77'\nbad = 9\nframe = 'Default'\n[keys]\nNew-Game = 'F2'";
    let first = Home::with_config(text).run("config show", "");
    assert_eq!(shown(&first)["keys"]["new_game"][0], "f2");
    assert_eq!(Home::with_config(&first.out).run("config show", "").out, first.out);
}

#[test]
fn init_writes_the_example_once() {
    let home = Home::new();
    assert_eq!(std::path::Path::new(home.run("config path", "").out.trim_end()), home.config());
    home.run("config init", "").says(0, &[]);
    assert_eq!(
        fs::read_to_string(home.config()).unwrap(),
        include_str!("../../config.example.toml")
    );
    fs::write(home.config(), "mine").unwrap();
    home.run("config init", "").says(2, &["already exists"]);
    assert_eq!(fs::read(home.config()).unwrap(), b"mine");
}

#[test]
fn a_bad_flag_says_what_is_allowed() {
    for (args, allowed) in [
        ("--size 41", "5 to 40"),
        ("--size -1", "5 to 40"),
        ("--opponent \x1b[2J", "careful"),
        ("--used-char XX", "one visible character"),
        ("--empty-char O", "must differ (--empty-char sets empty_position_char)"),
        ("--position ..\x1b..", "O or X"),
        ("--position OOO..", "over"),
        ("--position ..... --size 6", "5 cells"),
        ("--seed x", "whole number"),
        ("--\x1b[2J", "unexpected"),
        ("puzzle --level 6", "1 to 5"),
        ("puzzle --daily --date 2026-02-30", "YYYY-MM-DD"),
        ("puzzle --date 2026-02-03", "--daily"),
    ] {
        assert_eq!(Home::new().run(args, "").says(2, &[allowed]).out, "");
    }
}

#[cfg(unix)]
#[test]
fn a_tilde_in_the_named_path_is_the_home_folder() {
    let home = Home::new();
    home.run("--config=~/t.toml config init", "").says(0, &[]);
    assert!(home.path().join("t.toml").is_file() && !home.path().join("~").exists());
}

#[test]
fn a_file_with_nearly_the_right_name_is_named_and_neither_read_nor_touched() {
    for name in [
        "config.toml.txt",
        "config.yaml",
        "settings.toml",
        "Settings.ini",
        "game.toml",
        "config.example.toml",
        "tictactoe1d-tui.toml",
        "../tictactoe1d-tui.toml",
    ] {
        let home = Home::with_config("game_plan_size = 18");
        let path = home.config().with_file_name(name);
        fs::rename(home.config(), &path).unwrap();
        let found = format!("Found {}, but settings", name.trim_start_matches("../"));
        assert_eq!(shown(home.run("config show", "").says(0, &[&found]))["game_plan_size"], 10);
        #[cfg(unix)]
        {
            let mut pty = crate::pty::Pty::launch(&home, "");
            pty.shows(&found).send("sj").shows("How many cells").shows(&found).quit();
        }
        assert_eq!(fs::read(&path).unwrap(), b"game_plan_size = 18");
        fs::write(home.config(), "").unwrap();
        assert_eq!(home.run("config show", "").err, "");
    }
}
