//! `solve`: positions from the arguments or a stream, each answered as it comes.

use std::collections::BTreeMap;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Write};

use clap::ArgMatches;
use encoding_rs_io::DecodeReaderBytes;

use super::args::{Cli, SolveArgs};
use super::config::load_settings_or_defaults;
use super::solution::Render;
use super::{CliError, print_to_stderr, solution};
use crate::game::{LongBoard, PositionError, is_space_or_quote};
use crate::settings::Setting;
use crate::text::lines::{Lines, RawLine};
use crate::text::{is_number, quoted};

const BUFFER: usize = 1 << 16;
const LONE_COUNT: &str = "is a count, with no position after it; a position has . for an empty \
                          cell and O for a mark";

/// Runs `solve` on the positions in the arguments, or with none on standard input.
pub(super) fn run(cli: &Cli, args: SolveArgs, matches: &ArgMatches) -> Result<(), CliError> {
    #[cfg(unix)]
    super::signals::let_signals_end_process_1()?;
    let render: Render = if args.json {
        solution::write_json
    } else if cli.uses_screen_reader(&load_settings_or_defaults(cli)) {
        solution::write_for_screen_reader
    } else {
        solution::write_for_people
    };
    let out = io::stdout().lock();
    // They are answered in the order given, so that a script can pair off the answers.
    let places = |id| {
        matches
            .subcommand_matches("solve")
            .and_then(|solve| solve.indices_of(id))
            .into_iter()
            .flatten()
    };
    let mut questions = BTreeMap::new();
    questions.extend(
        places("positions")
            .zip(args.positions.iter().map(|text| parse_position(text.as_encoded_bytes()))),
    );
    questions.extend(places("rows").zip(args.rows.into_iter().map(Ok)));
    if questions.is_empty() {
        // Waiting for input would look like a hang to someone who thinks that they have asked.
        if cli.start.position.is_some() || cli.flags.has(Setting::Size) {
            let advice = "what to solve goes after the command: solve POSITION, or solve --size N";
            return Err(CliError::Input(advice.to_owned()));
        }
        if io::stdin().is_terminal() {
            print_to_stderr("solve", "type one position a line, such as ..O......");
        }
        return solve_stream(io::stdin().lock(), out, render);
    }
    let mut batch = Batch::new(out, render);
    for (number, asked) in (1..).zip(questions.into_values()) {
        match asked {
            Ok(position) => batch.write_solution(&position)?,
            Err(why) => batch.report_bad_line(format!("argument {number}{why}"))?,
        }
    }
    batch.finish()
}

/// Solves each line of `input`, and writes the answer with `render`. A bad line is reported, and
/// the rest are still solved.
pub fn solve_stream(input: impl Read, out: impl Write, render: Render) -> Result<(), CliError> {
    let most_cells = *LongBoard::LENGTHS.end();
    // No spelling takes more than two bytes a cell, so the rest is room for spaces and quotes.
    let most_bytes = 3 * most_cells;
    let decoded = BufReader::with_capacity(BUFFER, DecodeReaderBytes::new(input));
    let mut lines = Lines::new(decoded, most_bytes);
    let mut batch = Batch::new(out, render);
    let mut number = 0u64;
    let mut is_first = true;
    // What to say if the input starts with a count, and no position follows it.
    let mut lone_count = None;
    while let Some(line) = lines.read_with_idle_hook(|| batch.out.flush())? {
        number += 1;
        let RawLine::Whole(bytes) = line else {
            is_first = false;
            batch.report_bad_line(format!(
                "line {number}: too long; a position has at most {most_cells} cells"
            ))?;
            continue;
        };
        match parse_position(bytes) {
            Ok(position) => {
                lone_count = None;
                batch.write_solution(&position)?;
            }
            Err(why) => {
                let text = String::from_utf8_lossy(bytes);
                let text = text.trim_matches(is_space_or_quote);
                if text.is_empty() {
                    continue;
                }
                // The files of programming contests start with their number of cases.
                let is_count = is_first && is_number(text);
                if !is_count {
                    batch.report_bad_line(format!("line {number}{why}"))?;
                } else if text != "0" {
                    lone_count = Some(format!("line {number}: {} {LONE_COUNT}", quoted(text)));
                }
            }
        }
        is_first = false;
    }
    if let Some(message) = lone_count {
        batch.report_bad_line(message)?;
    }
    batch.finish()
}

/// The position, or the rest of a message that starts with where it was found.
fn parse_position(bytes: &[u8]) -> Result<LongBoard, String> {
    // The strict check is much the faster, and nearly every line passes it.
    let parsed = match str::from_utf8(bytes) {
        Ok(text) => text.parse(),
        Err(_) => String::from_utf8_lossy(bytes).parse(),
    };
    parsed.map_err(|error| match error {
        PositionError::Character { column, found: char::REPLACEMENT_CHARACTER | '\0' } => {
            format!(", column {column}: this is not UTF-8 text; save the file as UTF-8")
        }
        PositionError::Character { .. } => format!(", {error}"),
        PositionError::Length { .. } => format!(": {error}"),
    })
}

struct Batch<W: Write> {
    out: BufWriter<W>,
    render: Render,
    text: Vec<u8>,
    has_bad_line: bool,
}

impl<W: Write> Batch<W> {
    fn new(out: W, render: Render) -> Self {
        Self {
            out: BufWriter::with_capacity(2 * BUFFER, out),
            render,
            text: Vec::new(),
            has_bad_line: false,
        }
    }

    fn write_solution(&mut self, position: &LongBoard) -> io::Result<()> {
        self.text.clear();
        (self.render)(position, &mut self.text);
        self.out.write_all(&self.text)
    }

    fn report_bad_line(&mut self, message: String) -> io::Result<()> {
        self.has_bad_line = true;
        // Flushed first, so that answers and messages reach a terminal in order.
        self.out.flush()?;
        print_to_stderr("error", message);
        Ok(())
    }

    fn finish(mut self) -> Result<(), CliError> {
        self.out.flush()?;
        if self.has_bad_line { Err(CliError::Reported) } else { Ok(()) }
    }
}
