//! The row above the board: the players, and between them what the game is for.

use crate::coach::Medium;
use crate::game::{Game, Side};
use crate::profile::{LadderStake, Profile};
use crate::progress::Award;
use crate::session::{GamePlan, Purpose, Score};
use crate::tui::widgets::{Look, Players};
use crate::words::{self, Names, Phrase, Tone};

/// The row above the board: both players, and between them the rung, the score or the board's size.
/// `plan` is that of `game`, which may be a move behind the game in the `profile`.
pub fn players_header<'a>(
    look: Look<'a>,
    names: &'a Names,
    game: &'a Game,
    plan: GamePlan,
    profile: &Profile,
) -> Players<'a> {
    let size = words::game::size_text(plan.setup.start.size());
    let with_size =
        |brief: Phrase| (brief.clone(), brief + Tone::Quiet.phrase(format!(" · {size}")));
    let stake = profile.ladder_stake();
    let score = match plan.purpose {
        Purpose::Ordinary(score) => score,
        _ => profile.score_against_friend().unwrap_or_default(),
    };
    let (brief, full) = match (plan.purpose, stake) {
        (Purpose::Rung(rung), Some(stake)) => {
            let brief = stake_tone(stake).phrase(words::stake::stake_text(stake, Medium::Drawn));
            (brief.clone(), Tone::Quiet.phrase(format!("Rung {} · ", rung.number())) + brief)
        }
        (Purpose::Lessons, _) => with_size(Tone::Quiet.phrase("Lessons")),
        _ if score == Score::default() => (Tone::Quiet.phrase(&size), Tone::Quiet.phrase(&size)),
        _ => {
            let wins =
                format!("{} – {}", score.wins_of(Side::Player), score.wins_of(Side::Opponent));
            with_size(Tone::Strong.phrase(wins))
        }
    };
    Players {
        look,
        names,
        game,
        is_waiting: profile.session().is_waiting(),
        opponent: plan.setup.opponent,
        full: look.styled_line(&full),
        brief: look.styled_line(&brief),
        brief_beats_names: stake.is_some(),
    }
}

fn stake_tone(stake: LadderStake) -> Tone {
    match stake {
        LadderStake::For(Award::Star) => Tone::Run,
        LadderStake::For(_) => Tone::Good,
        LadderStake::Owned(_) | LadderStake::Helped(_) => Tone::Quiet,
    }
}
