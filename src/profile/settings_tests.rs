//! The settings say what the next game is, whatever the player does in whatever order.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::{Board, Side};
use crate::session::{GameSetup, Rung};
use crate::settings::{ConfigFile, Setting, Settings, ThisLaunch, Value};
use crate::solver::analyse;

const POSITION: &str = "O.......";

#[derive(Clone, Debug)]
enum Step {
    Menu(Value),
    Reset(Setting),
    Dialog(Vec<Value>),
    EditFile(Value),
    Swap,
    Rung(usize),
    Move,
    /// Plays the game to its end, and takes the one that follows.
    Finish,
    Relaunch {
        flags: Vec<Value>,
        has_position: bool,
    },
}

/// The stack as a player would keep it on paper: each layer's values by their keys.
#[derive(Default)]
struct Paper {
    file: BTreeMap<&'static str, Value>,
    launch: BTreeMap<&'static str, Value>,
    position: Option<Board>,
}

impl Paper {
    fn end_flag(&mut self, setting: Setting) {
        self.launch.remove(setting.key());
        self.position.take_if(|_| setting == Setting::Size);
    }

    fn save(&mut self, value: &Value) {
        self.end_flag(value.setting());
        self.file.insert(value.setting().key(), value.clone());
    }

    fn settings(&self) -> Settings {
        let layers = self.file.values().chain(self.launch.values()).cloned();
        let mut settings = Settings::default().with_values(layers).unwrap();
        settings.start = self.position.unwrap_or(settings.start);
        settings
    }

    fn file_text(&self) -> String {
        self.file.iter().map(|(key, value)| format!("{key} = {}\n", value.to_toml())).collect()
    }

    fn swap(&mut self, last: GameSetup) {
        self.launch.insert("player_starts", Value::PlayerStarts(last.first == Side::Opponent));
    }
}

/// Few values, so that one is often chosen again.
fn value() -> impl Strategy<Value = Value> {
    use Setting::{Opponent, PlayerName, PlayerStarts, Size};
    let texts = vec![
        (Size, "8"),
        (Size, "10"),
        (Size, "13"),
        (Opponent, "perfect"),
        (Opponent, "careful"),
        (Opponent, "human"),
        (PlayerStarts, "true"),
        (PlayerStarts, "false"),
        (PlayerName, "Ann"),
        (PlayerName, "Player"),
    ];
    select(texts).prop_map(|(setting, text)| setting.parse(text).unwrap())
}

fn step() -> impl Strategy<Value = Step> {
    let values = || prop::collection::vec(value(), 0..3);
    prop_oneof![
        value().prop_map(Step::Menu),
        value().prop_map(|value| Step::Reset(value.setting())),
        values().prop_map(Step::Dialog),
        value().prop_map(Step::EditFile),
        Just(Step::Swap),
        (0..6usize).prop_map(Step::Rung),
        Just(Step::Move),
        Just(Step::Finish),
        (values(), any::<bool>())
            .prop_map(|(flags, has_position)| Step::Relaunch { flags, has_position }),
    ]
}

fn config_path(folder: &Path) -> PathBuf {
    folder.join("config.toml")
}

fn launch(folder: &Path, flags: ThisLaunch) -> Profile {
    let file = ConfigFile::locate(Some(config_path(folder)));
    let config = Config::load(Settings::default(), file).unwrap().with_flags(flags).unwrap();
    let launch =
        Launch { front_end: FrontEnd::FullScreen, config, seed: 1, now: Timestamp::UNIX_EPOCH };
    let mut profile = Profile::new(DataFolder::new(Some(folder.to_owned())), launch);
    profile.resume_latest_save();
    profile
}

fn make_a_move(profile: &mut Profile) {
    if let Some(cell) = analyse(profile.session().board()).best_moves().pop() {
        profile.play_move(cell).unwrap();
    }
}

fn finish(profile: &mut Profile, paper: &mut Paper) {
    let last = profile.session().plan();
    while !profile.session().board().is_over() {
        make_a_move(profile);
        if profile.session().board().is_over() {
            assert_eq!(
                profile.stats().recent[0].record.people,
                Some(paper.settings().player_names())
            );
        }
    }
    profile.start_requested_game(&profile.default_game_request()).unwrap();
    assert_eq!(profile.session().plan().is_ordinary(), last.is_ordinary());
}

/// Takes `step` both in the profile and on paper.
fn take(step: Step, mut profile: Profile, paper: &mut Paper, folder: &Path) -> Profile {
    match step {
        Step::Menu(value) => {
            assert!(profile.change_setting(&value).errors.is_empty());
            paper.save(&value);
        }
        Step::Reset(setting) => {
            assert!(profile.reset_setting(setting).errors.is_empty());
            paper.end_flag(setting);
            paper.file.remove(setting.key());
        }
        Step::Dialog(values) => {
            for value in &values {
                paper.save(value);
            }
            profile.start_requested_game(&GameRequest::Ordinary(values)).unwrap();
            assert!(profile.can_apply_settings_at_once());
        }
        Step::EditFile(value) => {
            if paper.file.get(value.setting().key()) != Some(&value) {
                paper.save(&value);
            }
            fs::write(config_path(folder), paper.file_text()).unwrap();
            assert!(profile.begin_input(InputKind::Other, profile.now).errors.is_empty());
        }
        Step::Swap => {
            paper.swap(profile.session().setup());
            profile.start_requested_game(&GameRequest::Swapped).unwrap();
        }
        Step::Rung(index) => {
            profile.start_requested_game(&Rung::at_index(index).unwrap().into()).unwrap();
        }
        Step::Move => make_a_move(&mut profile),
        Step::Finish => finish(&mut profile, paper),
        Step::Relaunch { flags, has_position } => {
            profile.save().unwrap();
            drop(profile);
            paper.launch = flags.iter().map(|flag| (flag.setting().key(), flag.clone())).collect();
            paper.position = has_position.then(|| POSITION.parse().unwrap());
            return launch(folder, ThisLaunch::new(flags, paper.position));
        }
    }
    profile
}

#[test]
fn the_settings_the_file_and_the_game_that_starts_never_disagree() {
    let config = ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(steps in prop::collection::vec(step(), 30))| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(config_path(folder.path()), "").unwrap();
        let mut paper = Paper::default();
        let mut profile = launch(folder.path(), ThisLaunch::default());
        for step in steps {
            let is_a_change = matches!(step, Step::Menu(_) | Step::Reset(_) | Step::EditFile(_));
            let before = profile.session().clone();
            profile = take(step, profile, &mut paper, folder.path());

            prop_assert_eq!(profile.settings(), &paper.settings());
            let written = fs::read_to_string(config_path(folder.path())).unwrap();
            prop_assert_eq!(written.parse::<toml::Table>(), paper.file_text().parse());
            if profile.can_apply_settings_at_once() {
                // Only in a rematch for two may the other side start.
                let (setup, wanted) = (profile.session().setup(), paper.settings().game_setup());
                let is_rematch = profile.session().plan() != setup.into();
                let takes_turns = is_rematch && setup.opponent == Opponent::Human;
                prop_assert!(setup == wanted || (takes_turns && setup == wanted.with_other_starter()));
            }
            if is_a_change && (before.has_human_move() || !before.plan().is_ordinary()) {
                prop_assert_eq!(profile.session(), &before);
            }
        }
    });
}

#[test]
fn a_save_that_has_settings_and_names_opens_under_those_in_force() {
    let folder = tempfile::tempdir().unwrap();
    let save = include_str!("../../tests/data/stored/v1-settings/game.json");
    fs::write(folder.path().join("game.json"), save).unwrap();
    fs::write(config_path(folder.path()), "game_plan_size = 7").unwrap();
    let mut profile = launch(folder.path(), ThisLaunch::default());
    assert_eq!(profile.session().game().code(), "18:2,12");
    assert_eq!(profile.session().record().people, None);
    assert_eq!(profile.next_setup_if_different().unwrap().start.size().get(), 7);

    make_a_move(&mut profile);
    profile.save().unwrap();
    let saved: serde_json::Value =
        fs::read_to_string(folder.path().join("game.json")).unwrap().parse().unwrap();
    assert!(saved["played"] == 4 && saved["settings"].is_null());
}
