//! The ladder.

use super::game::cells;
use super::stats::Section;
use super::{Phrase, Tone};
use crate::game::Side;
use crate::progress::{Award, Climb, Ladder};
use crate::session::{Aid, Rung};
use crate::text::count;

/// The name of each row of rungs.
pub const FLIGHTS: [&str; 4] = ["Warm-up", "Short", "Long", "Longest"];

pub const FOR_THE_STAR: &str = "again for the star";

/// The title for a ladder on which every rung has `award`.
pub fn crown(award: Award) -> &'static str {
    if award == Award::Star { "Every star is yours" } else { "The whole ladder is yours" }
}

pub fn sign(award: Award) -> &'static str {
    match award {
        Award::None => "",
        Award::Tick => "✓",
        Award::Star => "★",
    }
}

pub fn climb(climb: Climb, ladder: &Ladder) -> Vec<Phrase> {
    let (won, stars) = (won(ladder), stars(ladder));
    let row = |tone: Tone, award| tone.of(vec![sign(award); Rung::COUNT].join(" "));
    match climb {
        Climb::Completed(Award::Star) => vec![
            row(Tone::Run, Award::Star),
            Tone::Strong.of(format!("{stars}: every rung from memory, with no help and no guide.")),
            "You now play this game perfectly. There is nothing left to teach you.".into(),
        ],
        Climb::Completed(_) => vec![
            row(Tone::Good, Award::Tick),
            Tone::Strong.of(format!("{won}, and not one with help.")),
            format!("You have beaten a perfect opponent on every even board, and have {stars}. Win without the guide for the rest.").into(),
        ],
        Climb::Earned(_, Award::Star) => {
            vec![Tone::Run.of("★ A star, for a win without the guide: ") + Tone::Strong.of(format!("{won}, {stars}")) + "."]
        }
        Climb::Earned(rung, _) if rung.index() + 1 == Rung::COUNT => {
            vec![Tone::Good.of("✓ The top rung, on the longest board! ") + Tone::Strong.of(won) + "."]
        }
        Climb::Earned(..) => vec![Tone::Good.of("✓ That wins a rung of the ladder: ") + Tone::Strong.of(won) + "."],
        Climb::AlreadyWon => vec![format!("This rung was yours already: {won}.").into()],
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
pub fn report(ladder: &Ladder) -> Section {
    let rungs: Vec<Rung> = Rung::all().collect();
    let entry = |&rung: &Rung| {
        let tick = match ladder.award(rung) {
            Award::None => '□',
            Award::Tick => '■',
            Award::Star => '★',
        };
        let setup = rung.setup();
        format!("{tick} {:<2} {:<7}", setup.start.size(), setup.opponent)
    };
    let row =
        |rungs: &[Rung]| rungs.iter().map(entry).collect::<Vec<_>>().join(" ").trim_end().into();
    let lines = rungs.chunks(Rung::COUNT / FLIGHTS.len()).map(row).collect();
    Section { title: format!("Ladder: {}, {}", won(ladder), stars(ladder)), lines }
}

pub fn won(ladder: &Ladder) -> String {
    format!("{} of {} won", ladder.count(Award::Tick), Rung::COUNT)
}

pub fn stars(ladder: &Ladder) -> String {
    count(ladder.count(Award::Star), "star")
}

/// "12 cells · perfect · Computer starts, …".
pub fn about(rung: Rung, award: Award) -> Phrase {
    let setup = rung.setup();
    let seat = match (award, setup.first) {
        (Award::Star, _) => "Won from memory",
        (Award::Tick, _) => "Won. Win without the guide for a star",
        (Award::None, Side::Player) => "You start, and can force a win",
        (Award::None, Side::Opponent) => "Computer starts: here the second player can force a win",
    };
    Tone::Strong.of(cells(setup.start.size())) + format!(" · {} · {seat}", setup.opponent)
}
