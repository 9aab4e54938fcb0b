//! The row above the board: the players, and between them what the game is for.

use crate::coach::Medium;
use crate::game::{Game, Side};
use crate::profile::Stake;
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
    stake: Option<Stake>,
) -> Players<'a> {
    let size = words::game::cells(plan.setup.start.size());
    let with_size = |brief: &Phrase| brief.clone() + Tone::Quiet.of(format!(" · {size}"));
    let brief = match (plan.purpose, stake) {
        (_, Some(stake)) => tone(stake).of(words::stake::standing(stake, Medium::Drawn)),
        (Purpose::Free(score), _) if score == Score::default() => Tone::Quiet.of(&size),
        (Purpose::Free(score), _) => {
            Tone::Strong.of(format!("{} – {}", score.of(Side::Player), score.of(Side::Opponent)))
        }
        _ => Tone::Quiet.of("Lessons"),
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

fn tone(stake: Stake) -> Tone {
    match stake {
        Stake::For(Award::Star) => Tone::Run,
        Stake::For(_) => Tone::Good,
        Stake::Owned(_) | Stake::Helped(_) => Tone::Quiet,
    }
}
