//! The game on the board, and how changed settings reach it.

use crate::game::{Board, Side};
use crate::opponent::{Opponent, next_seed};
use crate::progress::Ladder;
use crate::progress::series::{self, Sequel, SequelKind};
use crate::session::{Plan, Session, Setup};
use crate::settings::{Setting, Settings};
use crate::store::Unfinished;

pub struct CurrentGame {
    pub session: Session,
    /// A saved game that is on offer until the player moves in this one.
    pub waiting: Option<Unfinished>,
    /// The size, seat or opponent, where they were set too late for this game.
    pub changed: Vec<Setting>,
}

impl CurrentGame {
    pub fn new(session: Session) -> Self {
        Self { session, waiting: None, changed: Vec::new() }
    }

    /// Starts a game in place of this one.
    pub fn start(&mut self, plan: Plan, settings: &Settings) {
        let last = &self.session;
        // The same two people play on under their names.
        let both = [plan.setup, last.setup()].map(|setup| setup.opponent) == [Opponent::Human; 2];
        let people = last.people.clone().filter(|_| both).unwrap_or(settings.people());
        self.session =
            Session::new(series::continued(plan, last.plan()), people, next_seed(last.seed()));
        if plan.is_free() {
            self.changed.clear();
        }
    }

    /// Whether a changed size, seat or opponent applies at once.
    pub fn takes_changes(&self) -> bool {
        !self.session.is_touched() && self.session.plan().is_free()
    }

    /// `setup` with the settings that were changed during this game.
    pub fn with_changes(&self, setup: Setup, settings: &Settings) -> Setup {
        let (wanted, changed) = (settings.setup(), |setting| self.changed.contains(&setting));
        Setup {
            start: if changed(Setting::Size) { wanted.start } else { setup.start },
            first: if changed(Setting::PlayerStarts) { wanted.first } else { setup.first },
            opponent: if changed(Setting::Opponent) { wanted.opponent } else { setup.opponent },
        }
    }

    /// The game that follows this one, now that `winner` has won it.
    pub fn sequel(&self, winner: Side, ladder: &Ladder, settings: &Settings) -> Sequel {
        let plan = self.session.plan();
        if plan.is_free() && !self.changed.is_empty() {
            return Sequel {
                plan: self.with_changes(plan.setup, settings).into(),
                kind: SequelKind::NewGame,
            };
        }
        series::sequel(plan, winner, ladder)
    }

    /// This game from an empty board, for the choice of another to start from.
    pub fn afresh(&self, settings: &Settings) -> Plan {
        let (plan, start) = (self.session.plan(), Board::empty(self.session.board().size()));
        let setup = self.with_changes(Setup { start, ..plan.setup }, settings);
        if setup == plan.setup { plan } else { setup.into() }
    }
}
