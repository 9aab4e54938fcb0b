//! The game itself.

use super::picker::{Picked, Picker};
use super::{Offer, Screen, Step};
use crate::coach::ending::{Ending, Turn};
use crate::coach::guide::Taught;
use crate::game::{Board, Cell, Side};
use crate::opponent::{Opponent, next_seed};
use crate::session::{Aid, Plan, Purpose, Rung, Session, Setup};
use crate::settings::{Command, Setting, Settings};
use crate::store::Unfinished;
use crate::text::sentence;
use crate::tui::action::{Action, Data, Effect};
use crate::tui::context::Context;
use crate::words::{self, game, keys};

#[derive(Debug)]
pub struct PlayScreen {
    pub session: Session,
    pub picker: Picker,
    pub analysis: bool,
    /// A saved game that is on offer until the player moves in this one.
    pub waiting: Option<Unfinished>,
    /// As it was before the latest action, to show while a reply is held back.
    before: Plan,
    /// The settings that were changed too late for this game.
    changed: Vec<Setting>,
}

impl PlayScreen {
    pub fn new(session: Session) -> Self {
        // Where the player left off, which on a scrolling row may be far from the first cell.
        let last = session.game().plies().filter(|ply| session.setup().is_person(ply.side)).last();
        let picker = Picker::at(last.map_or(Cell::FIRST, |ply| ply.cell));
        Self {
            before: session.plan(),
            session,
            picker,
            analysis: false,
            waiting: None,
            changed: Vec::new(),
        }
    }

    pub fn resume(&mut self, saved: Session) {
        *self = Self::new(saved);
    }

    /// Starts a game in place of this one, which is given up if it is in progress.
    pub fn start(&mut self, plan: Plan, cx: &mut Context) {
        cx.effects.extend(self.session.is_in_progress().then_some(Effect::GiveUp));
        // The same two people play on under their names.
        let both = [plan.setup, self.session.setup()].map(|it| it.opponent) == [Opponent::Human; 2];
        let people = self.session.people.clone().filter(|_| both).unwrap_or(cx.settings.people());
        let next = Self::new(Session::new(
            plan.after(self.session.plan()),
            people,
            next_seed(self.session.seed()),
        ));
        let Self { analysis, waiting, changed, .. } = std::mem::replace(self, next);
        self.waiting = waiting;
        match plan.purpose {
            Purpose::Free(_) => self.analysis = analysis,
            Purpose::Rung(_) => self.changed = changed,
            Purpose::Lessons => {
                self.changed = changed;
                cx.set_guide(true);
            }
        }
        self.settle(cx);
    }

    /// Takes up a changed setting. Size, seat and opponent wait for the next free game, unless this
    /// is one in which nobody has moved.
    pub fn adopt(&mut self, setting: Setting, cx: &mut Context) {
        match (setting, &mut self.session.people) {
            (Setting::PlayerName, Some(people)) => people.player = cx.settings.player_name.clone(),
            (Setting::SecondName, Some(people)) => people.second = cx.settings.second_name.clone(),
            _ if setting.describes_game() => self.changed.push(setting),
            _ => return,
        }
        let wanted = self.with_changes(self.session.setup(), &cx.settings);
        match (setting.describes_game(), self.takes_changes()) {
            (false, _) => self.keep(cx),
            (true, false) => cx.notices.push(words::settings::FROM_NEXT_GAME.into()),
            (true, true) if wanted != self.session.setup() => self.start(wanted.into(), cx),
            (true, true) => self.changed.clear(),
        }
    }

    /// Whether a changed size, seat or opponent applies at once.
    pub fn takes_changes(&self) -> bool {
        !self.session.is_touched() && self.session.plan().is_free()
    }

    /// What follows from the state that the game is now in.
    pub fn settle(&mut self, cx: &mut Context) {
        if self.analysis && !self.session.board().is_over() {
            self.session.assist(Aid::Analysis);
        }
        self.waiting.take_if(|_| self.session.is_touched());
        let id = self.session.id();
        cx.effects.extend(self.session.take_record().map(|record| Effect::Record(id, record)));
    }

    fn keep(&self, cx: &mut Context) {
        cx.effects.extend(self.session.is_touched().then(|| Effect::Keep(self.session.clone())));
    }

    fn with_changes(&self, setup: Setup, settings: &Settings) -> Setup {
        let (wanted, changed) = (settings.setup(), |setting| self.changed.contains(&setting));
        Setup {
            start: if changed(Setting::Size) { wanted.start } else { setup.start },
            first: if changed(Setting::PlayerStarts) { wanted.first } else { setup.first },
            opponent: if changed(Setting::Opponent) { wanted.opponent } else { setup.opponent },
        }
    }

    /// The game's plan as it shows. The score does not give a reply away.
    pub fn shown_plan(&self, cx: &Context) -> Plan {
        if cx.pace.is_waiting() { self.before } else { self.session.plan() }
    }

    /// This game from an empty board, for the choice of another to start from.
    pub fn afresh(&self, cx: &Context) -> Plan {
        let (plan, start) = (self.session.plan(), Board::empty(self.session.board().size()));
        let setup = self.with_changes(Setup { start, ..plan.setup }, &cx.settings);
        if setup == plan.setup { plan } else { setup.into() }
    }

    /// The game that follows this one's end, and the word for going on to it.
    pub fn next(&self, cx: &Context) -> (Plan, &'static str) {
        let (plan, won) = (self.session.plan(), self.session.game().winner() == Some(Side::Player));
        let from = match plan.purpose {
            Purpose::Free(_) if self.changed.is_empty() => return (plan.rematch(), keys::REMATCH),
            Purpose::Free(_) => {
                return (
                    self.with_changes(plan.setup, &cx.settings).into(),
                    keys::word(Command::NewGame),
                );
            }
            _ if !won => return (plan, words::ladder::TRY_AGAIN),
            Purpose::Rung(rung) => rung,
            Purpose::Lessons => Rung::FIRST,
        };
        match cx.stats.open_rung(from).map(Plan::from) {
            Some(next) if next == plan => (next, words::ladder::TRY_AGAIN),
            Some(next) => (next, words::ladder::NEXT_RUNG),
            None => (plan.setup.into(), keys::REMATCH),
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Step {
        let (board, setup) = (self.session.board(), self.session.setup());
        match command {
            Command::Undo if !self.session.undo() => cx.warn(game::NOTHING_TO_UNDO),
            Command::Redo if !self.session.redo() => cx.warn(game::NOTHING_TO_REDO),
            Command::Undo | Command::Redo => {}
            Command::Hint if board.is_over() => cx.warn(game::NO_HINT),
            Command::Hint => {
                self.picker.ask_hint(board, Taught::Everything);
                self.session.assist(Aid::Hint);
            }
            Command::Guide => cx.toggle_guide(&mut self.analysis),
            Command::Analysis => self.analysis = !self.analysis,
            Command::Review if self.session.game().moves().is_empty() => {
                cx.warn(game::NOTHING_TO_REVIEW)
            }
            Command::Review => {
                if !board.is_over() {
                    self.session.assist(Aid::Review);
                }
                return Step::Review(self.session.record());
            }
            Command::NewGame if board.is_over() => return Step::Propose(self.next(cx).0),
            Command::SwapSeats => {
                let swapped =
                    Setup { first: setup.first.other(), ..self.with_changes(setup, &cx.settings) };
                return Step::Propose(swapped.into());
            }
            Command::Copy => return Step::Share(self.session.game().code()),
            Command::PlayOn => return self.waiting.clone().map_or(Step::Pass, Step::Continue),
            _ => return Step::Pass,
        }
        Step::Stay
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
        self.before = before.plan();
        self.settle(cx);
        if self.session != before {
            self.keep(cx);
            // The ladder is read from the history, which now has this game.
            let won = self.session.game().winner() == Some(Side::Player);
            let climbs = won && Rung::of(self.session.setup()).is_some();
            cx.effects.extend(climbs.then_some(Effect::Fetch(Data::Stats)));
        }
        step
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        use Command::{
            Analysis, Copy, Guide, NewGame, Place, PlayOn, Redo, Review, SwapSeats, Undo,
        };
        if let Some(ending) = Ending::of(&cx.pace.shown(self.session.game())) {
            let mut offers = vec![Offer::new(NewGame, self.next(cx).1), Review.into()];
            // After a loss, what comes first is what would have helped.
            let lost = !self.session.setup().is_person(ending.winner);
            offers.rotate_left((lost && ending.turn != Turn::Never).into());
            if self.session.plan().is_free() && self.session.setup().opponent != Opponent::Human {
                offers.insert(
                    if lost && ending.turn == Turn::Never { 0 } else { 2 },
                    SwapSeats.into(),
                );
            }
            offers.extend([Undo, Copy].map(Offer::from));
            return offers;
        }
        let mut offers = vec![Offer::moving(), Place.into()];
        offers.extend(self.waiting.as_ref().map(|_| Offer::new(PlayOn, words::saved::CONTINUE)));
        offers.extend([Undo.into(), Guide.into(), self.picker.hint_offer(self.session.board())]);
        offers.extend([NewGame, Analysis, Review, Copy, Redo, SwapSeats].map(Offer::from));
        offers
    }

    fn has_rows(&self) -> bool {
        false
    }
}
