//! All that line mode writes. An answer is gathered first, and given once its changes are saved.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

use crate::settings::is_dumb_terminal;
use crate::text::lines_for_speech;

#[derive(Clone)]
enum Part {
    Sentences(String),
    /// Lines of standard output that must stay as they are.
    Exact(String),
    Copy(String),
}

pub struct Voice {
    /// Whether it talks to a screen reader. If not, it is the voice of `--plain`.
    pub is_screen_reader: bool,
    answer: Vec<Part>,
    last_answer: Vec<Part>,
}

impl Voice {
    pub fn new(is_screen_reader: bool) -> Self {
        Self { is_screen_reader, answer: Vec::new(), last_answer: Vec::new() }
    }

    pub fn say(&mut self, text: impl Display) {
        self.answer.push(Part::Sentences(text.to_string()));
    }

    pub fn say_all(&mut self, texts: impl IntoIterator<Item = impl Display>) {
        for text in texts {
            self.say(text);
        }
    }

    /// Says a `line` that is not to be broken. The standard output of `--plain` has no place for it.
    pub fn say_exactly(&mut self, line: String) {
        self.answer.push(if self.is_screen_reader {
            Part::Exact(line)
        } else {
            Part::Sentences(line)
        });
    }

    /// Says why a line was no good.
    pub fn refuse(&mut self, why: impl Display) {
        self.say(why);
        self.print_for_scripts("Wrong input try again:");
    }

    /// Asks the player with this `name` for a move or an answer.
    pub fn prompt_for_move(&mut self, name: &str) {
        self.print_for_scripts(format!("{name} turn:"));
    }

    /// Adds to the fixed output, which a screen reader is spared.
    pub fn print_for_scripts(&mut self, lines: impl Display) {
        if !self.is_screen_reader {
            self.answer.push(Part::Exact(lines.to_string()));
        }
    }

    /// Asks any terminal to copy `code`. Some screen readers read that request out.
    pub fn copy_to_clipboard(&mut self, code: String) {
        if self.is_screen_reader && io::stdout().is_terminal() && !is_dumb_terminal() {
            self.say("Copied, if your terminal allows that.");
            self.answer.push(Part::Copy(code));
        }
    }

    /// Under `--plain` it repeats only the sentences, or a script would see a move twice.
    pub fn repeat_last_answer(&mut self) {
        let is_repeated =
            |part: &&Part| self.is_screen_reader || matches!(part, Part::Sentences(_));
        self.answer.extend(self.last_answer.iter().filter(is_repeated).cloned());
    }

    /// Writes out all that was said since the last answer, and keeps it for the word repeat. No
    /// sentence is taken to end inside one of the `names`.
    pub fn write_answer(&mut self, names: &[&str]) -> io::Result<()> {
        self.last_answer = std::mem::take(&mut self.answer);
        let mut out = io::stdout().lock();
        for part in &self.last_answer {
            match part {
                Part::Sentences(text) if self.is_screen_reader => {
                    write!(out, "{}", lines_for_speech(text, names))?;
                }
                Part::Exact(lines) => writeln!(out, "{lines}")?,
                // The game can go on without these two, so their failure is no error.
                Part::Sentences(text) => _ = writeln!(io::stderr(), "{text}"),
                Part::Copy(code) => _ = execute!(out, CopyToClipboard::to_clipboard_from(code)),
            }
        }
        out.flush()
    }
}
