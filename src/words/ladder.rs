//! The ladder.

use super::game::cells;
use super::stats::Section;
use super::{Phrase, Tone};
use crate::game::Side;
use crate::progress::{Climb, Stats};
use crate::session::{Aid, Rung};

/// The name of each row of rungs.
pub const FLIGHTS: [&str; 4] = ["Warm-up", "Short", "Long", "Longest"];

pub const CROWN: &str = "The whole ladder is yours";

pub fn climb(climb: Climb, won: usize) -> Vec<Phrase> {
    let count = count(won);
    match climb {
        Climb::Completed => vec![
            Tone::Good.of("★ ".repeat(Rung::COUNT).trim_end()),
            Tone::Strong.of(format!("{count}, and not one with help.")),
            "You have beaten a perfect opponent on every even board. There is nothing about this game left to teach you."
                .into(),
        ],
        Climb::Won(rung) if rung.index() + 1 == Rung::COUNT => {
            vec![Tone::Good.of("★ The top rung, on the longest board! ") + Tone::Strong.of(count) + "."]
        }
        Climb::Won(_) => vec![Tone::Good.of("✓ That wins a rung of the ladder: ") + Tone::Strong.of(count) + "."],
        Climb::AlreadyWon => vec![format!("This rung was yours already: {count}.").into()],
        Climb::NotCounted(aid) => {
            let aid = match aid {
                Aid::Hint => "a hint",
                Aid::Analysis => "the analysis",
                Aid::Review => "a review before the end",
                Aid::Undo => "an undo",
                Aid::Position => "a set position",
                Aid::Unknown => "help",
            };
            vec![Tone::Bad.of("This win does not count for the ladder:") + format!(" it had {aid}. Only the guide is allowed.")]
        }
    }
}

/// "12 cells against perfect".
pub fn name(rung: Rung) -> String {
    format!("{} against {}", cells(rung.setup().start.size()), rung.setup().opponent)
}

pub fn next(rung: Rung) -> Phrase {
    format!("Next: {}.", name(rung)).into()
}

/// The ladder for the `stats` command.
pub fn report(stats: &Stats) -> Section {
    let rungs: Vec<Rung> = Rung::all().collect();
    let entry = |&rung: &Rung| {
        let (setup, tick) = (rung.setup(), if stats.ladder.has_won(rung) { '■' } else { '□' });
        format!("{tick} {:<2} {:<7}", setup.start.size(), setup.opponent)
    };
    let row =
        |rungs: &[Rung]| rungs.iter().map(entry).collect::<Vec<_>>().join(" ").trim_end().into();
    let lines = rungs.chunks(Rung::COUNT / FLIGHTS.len()).map(row).collect();
    Section { title: format!("Ladder: {}", count(stats.ladder.won())), lines }
}

pub fn count(won: usize) -> String {
    format!("{won} of {} won", Rung::COUNT)
}

/// "12 cells · perfect · Computer starts, …".
pub fn about(rung: Rung) -> Phrase {
    let setup = rung.setup();
    let seat = match setup.first {
        Side::Player => "You start, and can force a win",
        Side::Opponent => "Computer starts: here the second player can force a win",
    };
    Tone::Strong.of(cells(setup.start.size())) + format!(" · {} · {seat}", setup.opponent)
}
