//! The row above the board: the players, and between them what the game is for.

use crate::game::{Game, Side};
use crate::progress::Award;
use crate::session::{Plan, Purpose, Score};
use crate::tui::widgets::{Look, Players};
use crate::words::{self, Names, Phrase, Tone};

/// `stake` is what the game counts for, if it is a rung.
pub fn players<'a>(
    look: Look<'a>,
    names: &'a Names,
    game: &'a Game,
    plan: Plan,
    stake: Option<Award>,
) -> Players<'a> {
    let size = words::game::cells(plan.setup.start.size());
    let with_size = |brief: &Phrase| brief.clone() + Tone::Quiet.of(format!(" · {size}"));
    let brief = match plan.purpose {
        Purpose::Free(score) if score == Score::default() => Tone::Quiet.of(&size),
        Purpose::Free(score) => {
            Tone::Strong.of(format!("{} – {}", score.of(Side::Player), score.of(Side::Opponent)))
        }
        Purpose::Lessons => Tone::Quiet.of("Lessons"),
        Purpose::Rung(_) => match stake.unwrap_or_default() {
            Award::Star => Tone::Run.of("for the ★"),
            Award::Tick => Tone::Good.of("for the ✓"),
            Award::None => Tone::Quiet.of("does not count"),
        },
    };
    let full = match plan.purpose {
        Purpose::Free(score) if score == Score::default() => brief.clone(),
        Purpose::Free(_) | Purpose::Lessons => with_size(&brief),
        Purpose::Rung(rung) => {
            Tone::Quiet.of(format!("Ladder {} · ", rung.number())) + brief.clone()
        }
    };
    Players {
        look,
        names,
        game,
        opponent: plan.setup.opponent,
        full: look.line(&full),
        brief: look.line(&brief),
        brief_beats_names: stake.is_some(),
    }
}
