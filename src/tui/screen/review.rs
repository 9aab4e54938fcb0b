//! Stepping through a game, and trying again where a win was thrown away.

use super::picker::{Picked, Picker};
use super::{Offer, Screen, Step, navigate};
use crate::coach::drill::Attempt;
use crate::coach::review::{Grade, Graded};
use crate::game::{Cell, Game, Ply};
use crate::session::{Record, Setup};
use crate::settings::Command;
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::context::{Context, Message};
use crate::words;

#[derive(Debug)]
pub struct ReviewScreen {
    pub record: Record,
    /// Never empty.
    pub moves: Vec<Graded>,
    pub row: usize,
    pub picker: Picker,
    /// The board on show: before a blunder, else after the move; after a winning retry, with it.
    pub shown: Game,
    pub feedback: Option<Message>,
    pub analysis: bool,
}

impl ReviewScreen {
    /// Opens on the move that lost a person the game, else on their first blunder.
    /// `None` for a game with no move.
    pub fn new(record: Record) -> Option<Self> {
        let moves = Graded::all(&record.game);
        let (picker, shown) = (Picker::at(moves.first()?.ply.cell), record.game.clone());
        let mut screen =
            Self { record, moves, row: 0, picker, shown, feedback: None, analysis: false };
        screen.go_to(screen.turning_point().unwrap_or(0));
        Some(screen)
    }

    pub fn setup(&self) -> Setup {
        Setup::of(&self.record.game, self.record.opponent)
    }

    fn turning_point(&self) -> Option<usize> {
        let blunder =
            |it: &Graded| it.grade == Grade::Blunder && self.setup().is_person(it.ply.side);
        let lost = |it: &Graded| self.record.game.winner() == Some(it.ply.side.other());
        self.moves
            .iter()
            .rposition(|it| blunder(it) && lost(it))
            .or(self.moves.iter().position(blunder))
    }

    /// Whether the board waits for a better move than the one that was played.
    pub fn is_retrying(&self) -> bool {
        self.shown.moves().len() == self.row
    }

    fn go_to(&mut self, row: usize) {
        let Graded { ply, grade, .. } = self.moves[row];
        self.shown = self.record.game.rewound(row + usize::from(grade != Grade::Blunder));
        (self.row, self.picker, self.feedback) = (row, Picker::at(ply.cell), None);
    }

    fn retry(&mut self, ply: Ply, cell: Cell, cx: &mut Context) {
        match Attempt::of(ply.before, cell) {
            Ok(attempt) => {
                if let (Attempt::Right(_), Ok(after)) = (&attempt, self.shown.play(cell)) {
                    self.shown = after;
                }
                self.feedback = Some(attempt.into());
            }
            Err(error) => cx.warn(sentence(error)),
        }
    }

    fn reveal(&mut self, cx: &Context) {
        self.go_to(self.row);
        let graded = self.moves[self.row];
        self.picker.cell = graded.answer().map_or(graded.ply.cell, |(best, _)| best.cell);
        self.feedback = Some(
            words::review::answer(graded, &words::Names::new(&cx.settings, self.record.opponent))
                .into(),
        );
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        let (ply, mut row) = (self.moves[self.row].ply, self.row);
        let picking = self.is_retrying() || self.analysis;
        match (
            picking.then(|| self.picker.update(action, self.shown.board(), cx)).flatten(),
            action,
        ) {
            (Some(Picked::Chosen(cell)), _) if self.is_retrying() => self.retry(ply, cell, cx),
            (Some(_), _) => {}
            (None, Action::Command(Command::Hint)) => self.reveal(cx),
            (None, Action::Command(Command::Analysis)) => self.analysis = !self.analysis,
            (None, Action::Command(Command::Review)) => return Step::Close,
            (None, Action::Command(Command::NewGame)) => return Step::Propose(self.setup().into()),
            (None, Action::Command(Command::PlayOn)) if self.shown.board().is_over() => {
                cx.warn(words::review::OVER_HERE);
            }
            (None, Action::Command(Command::PlayOn)) => {
                let setup =
                    Setup { start: self.shown.board(), first: self.shown.turn(), ..self.setup() };
                return Step::Propose(setup.into());
            }
            (None, Action::Command(Command::SwapSeats)) => {
                return Step::Propose(self.setup().swapped().into());
            }
            (None, _) => {
                // With no cursor to move, left and right step through the game too.
                let action = match action {
                    Action::Command(Command::Left) => &Action::Command(Command::Up),
                    Action::Command(Command::Right | Command::Place) => {
                        &Action::Command(Command::Down)
                    }
                    other => other,
                };
                if navigate(&mut row, self.moves.len(), action).is_none() {
                    return Step::Pass;
                }
                self.go_to(row);
            }
        }
        Step::Stay
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut offers = vec![Offer::down(words::keys::STEP)];
        if self.is_retrying() {
            offers.extend([Offer::moving(), Offer::new(Command::Place, words::keys::TRY)]);
        }
        offers.push(Offer::new(Command::Hint, words::keys::REVEAL));
        offers.extend([Command::PlayOn, Command::Analysis, Command::SwapSeats].map(Offer::from));
        offers
    }
}
