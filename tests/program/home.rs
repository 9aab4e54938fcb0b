//! An empty home folder, and running the program in it through pipes.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe1d-tui");

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

pub fn today() -> jiff::civil::Date {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date()
}

/// Runs a `test` of the daily puzzle. If it fails and midnight has passed meanwhile, it runs again.
pub fn within_one_day(test: fn()) {
    let first_day = today();
    match std::panic::catch_unwind(test) {
        Ok(()) => {}
        Err(_) if today() != first_day => test(),
        Err(failure) => std::panic::resume_unwind(failure),
    }
}

pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn config(&self) -> PathBuf {
        self.path().join("config/tictactoe1d-tui/config.toml")
    }

    pub fn data(&self) -> PathBuf {
        self.path().join("data/tictactoe1d-tui")
    }

    /// The files of the unfinished games.
    pub fn saves(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(self.data()).into_iter().flatten().map(|it| it.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|it| it == "json")).collect()
    }

    pub fn with_config(bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        fs::create_dir_all(home.config().parent().unwrap()).unwrap();
        fs::write(home.config(), bytes).unwrap();
        home
    }

    /// The program's whole environment.
    pub fn variables(&self) -> [(&str, OsString); 5] {
        [
            ("HOME", self.path().into()),
            ("XDG_CONFIG_HOME", self.path().join("config").into()),
            ("XDG_DATA_HOME", self.path().join("data").into()),
            ("TERM", "xterm-256color".into()),
            ("LANG", "C.UTF-8".into()),
        ]
    }

    /// `args` are split at spaces.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args.split_terminator(' '))
            .env_clear()
            .envs(self.variables())
            .current_dir(self.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(args), input)
    }

    pub fn stats(&self) -> serde_json::Value {
        serde_json::from_str(&self.run("stats --json", "").out).unwrap()
    }
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The program may end without reading it all.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let obeyed = |c: char| c.is_control() && !"\n\t".contains(c);
        assert!(!out.contains(obeyed) && !err.contains(obeyed), "{out:?} {err:?}");
        Self { status: output.status.code().unwrap(), out, err }
    }

    /// Checks the status, and that standard error has each of `words` in any letter case.
    #[track_caller]
    pub fn says(&self, status: i32, words: &[&str]) -> &Self {
        assert_eq!(self.status, status, "{self:?}");
        for word in words {
            assert!(
                self.err.to_lowercase().contains(&word.to_lowercase()),
                "no {word:?} in {:?}",
                self.err
            );
        }
        self
    }
}
