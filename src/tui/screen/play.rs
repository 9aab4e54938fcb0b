//! The game itself.

use super::picker::{Picked, Picker};
use super::{Offer, Screen, Step};
use crate::coach::ending::{Ending, Turn};
use crate::coach::guide::Taught;
use crate::game::Cell;
use crate::opponent::next_seed;
use crate::session::{Session, Setup};
use crate::settings::{Command, Setting};
use crate::text::sentence;
use crate::tui::action::{Action, Effect};
use crate::tui::context::Context;
use crate::words::game as words;
use crate::words::keys::{REMATCH, word};

#[derive(Debug)]
pub struct PlayScreen {
    pub session: Session,
    pub picker: Picker,
    pub analysis: bool,
    /// The game that follows this one: the same again, but for settings changed since.
    pub next: Setup,
    /// A resumed game may have nothing to do with `next`, which then comes from the settings.
    resumed: bool,
}

impl PlayScreen {
    pub fn new(session: Session) -> Self {
        let (picker, next) = (Picker::at(Cell::FIRST), session.setup());
        Self { session, picker, analysis: false, next, resumed: false }
    }

    /// Shows a saved game in place of the new one, which then comes next.
    pub fn resume(&mut self, saved: Session) {
        // Where the player left off, which on a scrolling row may be far from the first cell.
        let setup = saved.setup();
        let last = saved.game().plies().filter(|ply| setup.is_person(ply.side)).last();
        self.picker = Picker::at(last.map_or(Cell::FIRST, |ply| ply.cell));
        (self.session, self.resumed) = (saved, true);
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Step {
        let (board, setup) = (self.session.board(), self.session.setup());
        match command {
            Command::Undo if !self.session.undo() => cx.warn(words::NOTHING_TO_UNDO),
            Command::Redo if !self.session.redo() => cx.warn(words::NOTHING_TO_REDO),
            Command::Undo | Command::Redo => {}
            Command::Hint if board.is_over() => cx.warn(words::NO_HINT),
            Command::Hint => {
                self.picker.ask_hint(board, Taught::Everything);
                self.session.assist();
            }
            Command::Guide => cx.toggle_guide(&mut self.analysis),
            Command::Analysis => self.analysis = !self.analysis,
            Command::Review if self.session.game().moves().is_empty() => {
                cx.warn(words::NOTHING_TO_REVIEW)
            }
            Command::Review => {
                if !board.is_over() {
                    self.session.assist();
                }
                return Step::Review(self.session.record());
            }
            Command::NewGame if board.is_over() => return Step::Propose(self.next),
            Command::NewGame => return Step::Propose(cx.settings.setup()),
            Command::SwapSeats => {
                let same = if self.resumed { setup } else { self.next };
                return Step::Propose(Setup { first: setup.first.other(), ..same });
            }
            _ => return Step::Pass,
        }
        Step::Stay
    }

    pub fn start(&mut self, setup: Setup, cx: &mut Context) {
        let session = Session::new(setup, next_seed(self.session.seed()));
        if self.session.is_in_progress() {
            cx.effects.push(Effect::Keep(session.clone()));
        }
        *self = Self { analysis: self.analysis, ..Self::new(session) };
        self.settle(cx);
    }

    /// Takes up a changed size, seat or opponent: at once if nobody has moved.
    pub fn adopt(&mut self, setting: Setting, cx: &mut Context) {
        let wanted = cx.settings.setup();
        match setting {
            Setting::Size => self.next.start = wanted.start,
            Setting::PlayerStarts => self.next.first = wanted.first,
            Setting::Opponent => self.next.opponent = wanted.opponent,
            _ => return,
        }
        self.resumed = false;
        if self.session.is_touched() {
            cx.notices.push(crate::words::settings::FROM_NEXT_GAME.into());
        } else {
            self.start(self.next, cx);
        }
    }

    /// What follows from the state that the game is now in.
    pub fn settle(&mut self, cx: &mut Context) {
        if self.analysis && !self.session.board().is_over() {
            self.session.assist();
        }
        cx.effects.extend(self.session.take_record().map(Effect::Record));
    }
}

impl Screen for PlayScreen {
    fn update(&mut self, action: &Action, cx: &mut Context) -> Step {
        let before = self.session.clone();
        let step = match (self.picker.update(action, before.board(), cx), action) {
            (Some(Picked::Chosen(cell)), _) => {
                match self.session.play(cell) {
                    Ok(()) => cx.moved(before.game().moves().len(), self.session.game()),
                    Err(error) => cx.warn(sentence(error)),
                }
                Step::Stay
            }
            (Some(Picked::Moved), _) => Step::Stay,
            (None, Action::Command(command)) => self.command(*command, cx),
            (None, _) => Step::Pass,
        };
        self.settle(cx);
        if self.session != before && self.session.is_touched() {
            cx.effects.push(Effect::Keep(self.session.clone()));
        }
        step
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        use Command::{Analysis, Guide, NewGame, Place, Redo, Review, SwapSeats, Undo};
        let board = self.session.board();
        if let Some(ending) = Ending::of(&cx.pace.shown(self.session.game())) {
            let again = if self.next == self.session.setup() { REMATCH } else { word(NewGame) };
            let mut offers =
                vec![Offer::new(NewGame, again), Review.into(), SwapSeats.into(), Undo.into()];
            // After a loss, what comes first is what would have helped.
            match ending.turn {
                _ if self.session.setup().is_person(ending.winner) => {}
                Turn::Never => offers[..3].rotate_right(1),
                Turn::LastMove | Turn::Earlier(..) => offers.swap(0, 1),
            }
            return offers;
        }
        let first = [
            Offer::moving(),
            Place.into(),
            Undo.into(),
            Guide.into(),
            self.picker.hint_offer(board),
        ];
        first
            .into_iter()
            .chain([NewGame, Analysis, Review, Redo, SwapSeats].map(Offer::from))
            .collect()
    }

    fn has_rows(&self) -> bool {
        false
    }
}
