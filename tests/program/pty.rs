//! The program in a pseudo-terminal.

use std::io::Write;
use std::num::NonZero;
use std::sync::mpsc::{Receiver, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    /// First, so that it is killed before dropping the keyboard types Enter into it.
    pub process: Process,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
    parser: vt100::Parser,
    /// All that the program has written.
    pub written: Vec<u8>,
    modes_at_start: String,
}

pub struct Process(Box<dyn Child + Send + Sync>);

fn side(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap()
}

pub fn command(home: &Home, program: &str, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args.split_terminator(' '));
    command.env_clear();
    home.variables().into_iter().for_each(|(name, value)| command.env(name, value));
    command.cwd(home.path());
    command
}

impl Pty {
    /// The game, once it has drawn a whole frame.
    pub fn launch(home: &Home, args: &str) -> Self {
        let mut pty = Self::spawn(command(home, BINARY, args));
        pty.shows("quit");
        pty
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let process = Process(pair.slave.spawn_command(command).unwrap());
        let (mut source, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        let reader = thread::spawn(move || {
            let mut chunk = [0; 4096];
            while source
                .read(&mut chunk)
                .is_ok_and(|n| n > 0 && sender.send(chunk[..n].to_vec()).is_ok())
            {}
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(side(24), side(80), 0));
        Self {
            master: pair.master,
            keyboard,
            output,
            reader,
            parser,
            written: Vec::new(),
            modes_at_start,
            process,
        }
    }

    /// Types `keys`. They come faster than any typist's, so the game would take them for a paste or
    /// a held Enter. A sideways turn of the wheel, which does nothing else, keeps them apart more
    /// surely than a pause.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        const WHEEL_LEFT: &str = "\x1b[<66;1;1M";
        if !self.screen().alternate_screen() {
            return self.send_bytes(keys.as_bytes());
        }
        let mut typed = String::new();
        let mut is_in_escape = false;
        for key in keys.chars() {
            typed.push(key);
            let ends_escape = key.is_ascii_alphabetic() || key == '~';
            is_in_escape = key == '\x1b' || (is_in_escape && !ends_escape);
            if !is_in_escape && (!key.is_control() || key == '\r') {
                typed += WHEEL_LEFT;
            }
        }
        self.send_bytes(typed.as_bytes())
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.keyboard.write_all(bytes).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "never saw {what}:\n{}", self.screen().contents());
            if let Ok(chunk) = self.output.recv_timeout(Duration::from_millis(10)) {
                self.parser.process(&chunk);
                self.written.extend(chunk);
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| {
            let rows: Vec<String> = pty.screen().rows(0, u16::MAX).collect();
            (rows
                .join(" ")
                .replace(['│', '┃'], " ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                + " ")
                .contains(text)
        })
    }

    /// Checks that the board is that of a new game, by what `c` gives as its code.
    #[track_caller]
    pub fn has_no_move(&mut self) -> &mut Self {
        let is_bare_code = |row: String| row.trim().ends_with(':');
        self.send("c")
            .until("a code with no move", |pty| pty.screen().rows(0, u16::MAX).any(is_bare_code));
        self.send("\r").until("the board", |pty| !pty.screen().rows(0, u16::MAX).any(is_bare_code))
    }

    /// Answers a dialog's question, once that is drawn.
    #[track_caller]
    pub fn yes(&mut self) -> &mut Self {
        self.shows("Yes, ").send("y")
    }

    /// Quits, and waits until the program has let go of everything.
    #[track_caller]
    pub fn quit(&mut self) {
        assert!(self.send("\x03").ends().success());
    }

    /// What the program has printed in the shell, once it has ended.
    pub fn rest_of_output(mut self) -> String {
        // The output ends when the last holder of the terminal's other side has closed it.
        while let Ok(chunk) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&chunk);
        }
        self.screen().contents()
    }

    pub fn screen_is_restored(&self) -> bool {
        let screen = self.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None
            || screen.mouse_protocol_encoding() != vt100::MouseProtocolEncoding::Default;
        !(mouse || screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }

    /// Waits for the end, and checks that the terminal is as it was.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        self.until("a restored screen", Self::screen_is_restored);
        let status = self.process.wait();
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_at_start);
        status
    }

    /// Closes the terminal under the program.
    pub fn hang_up(self) -> Process {
        let Self { mut keyboard, output, reader, process, .. } = self;
        // The reader holds the terminal open, and lets go when it next has something to deliver.
        // Dropping the keyboard types Enter, which does nothing to the game under the help screen.
        drop(output);
        keyboard.write_all(b"?").unwrap();
        reader.join().unwrap();
        process
    }
}

impl Process {
    pub fn id(&self) -> Pid {
        Pid::from_raw(self.0.process_id().unwrap().cast_signed()).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.id(), signal).unwrap();
    }

    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "the program did not end");
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            self.signal(Signal::KILL);
            self.wait();
        }
    }
}
