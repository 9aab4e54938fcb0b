//! Stepping through a game, and trying again where a win was thrown away.

mod commentary;

use ratatui::layout::Rect;

use super::coaching::Coaching;
use super::picker::{Picked, Picker};
use super::{Effect, Focus, Screen, navigate};
use crate::coach::drill::Attempt;
use crate::coach::guide::Taught;
use crate::coach::review::{Grade, Graded};
use crate::game::{Cell, Game, Side};
use crate::opponent::Opponent;
use crate::session::{People, Record, Setup};
use crate::settings::Command;
use crate::solver::{analyse, is_won};
use crate::text::name::PlayerName;
use crate::text::{capital, sentence};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{Button, Emphasis, Panel, Stage, Status, Surface};
use crate::words;
use crate::words::Names;

pub struct ReviewScreen {
    record: Record,
    /// None for a position that is only studied.
    moves: Vec<Graded>,
    row: usize,
    picker: Picker,
    /// The board on show: before a blunder, else after the move; after a winning retry, with it.
    shown: Game,
    analysis: bool,
    /// It came as a code, so neither side is the player's.
    shared: bool,
}

impl ReviewScreen {
    /// Opens on the move that lost a person the game, else on their first blunder.
    pub fn new(record: Record) -> Self {
        let (moves, shown) = (Graded::all(&record.game), record.game.clone());
        let mut screen = Self {
            record,
            moves,
            row: 0,
            picker: Picker::at(Cell::FIRST),
            shown,
            analysis: false,
            shared: false,
        };
        screen.go_to(screen.turning_point().unwrap_or(0));
        screen
    }

    pub fn shared(game: Game) -> Self {
        let [player, second] = words::review::STRANGERS.map(PlayerName::standard);
        let people = Some(People { player, second });
        Self { shared: true, ..Self::new(Record::to_review(game, Opponent::Human, people)) }
    }

    /// A game from the board on show. In a shared one the player takes the side to move.
    fn play_on(&self, cx: &Context) -> Setup {
        match self.shared {
            true => Setup { start: self.shown.board(), first: Side::Player, ..cx.settings.setup() },
            false => {
                Setup { start: self.shown.board(), first: self.shown.turn(), ..self.record.setup() }
            }
        }
    }

    /// Whether the board stands before the row's move, and waits for another.
    fn is_retrying(&self) -> bool {
        self.shown.moves().len() == self.row
    }

    /// Whether there is a cursor on the board.
    fn is_picking(&self, cx: &Context) -> bool {
        (self.is_retrying() || self.analysis || cx.guide) && !self.shown.board().is_over()
    }

    fn turning_point(&self) -> Option<usize> {
        let blunder =
            |it: &Graded| it.grade == Grade::Blunder && self.record.setup().is_person(it.ply.side);
        let lost = |it: &Graded| self.record.game.winner() == Some(it.ply.side.other());
        let decisive = self.moves.iter().rposition(|it| blunder(it) && lost(it));
        decisive.or(self.moves.iter().position(blunder))
    }

    fn go_to(&mut self, row: usize) {
        let graded = self.moves.get(row);
        self.shown = self
            .record
            .game
            .rewound(row + usize::from(graded.is_some_and(|it| it.grade != Grade::Blunder)));
        (self.row, self.picker) = (row, Picker::at(graded.map_or(Cell::FIRST, |it| it.ply.cell)));
    }

    fn retry(&mut self, cell: Cell) -> Result<(), String> {
        let mut attempt = match Attempt::of(self.shown.board(), cell) {
            Ok(_) if !is_won(self.shown.board()) => return Err(words::review::NO_WIN.to_owned()),
            Ok(attempt) => attempt,
            Err(error) => return Err(sentence(error)),
        };
        match (&mut attempt, &self.moves[self.row..]) {
            (Attempt::Right(_), _) => {
                self.shown = self.shown.play(cell).unwrap_or(self.shown.clone())
            }
            // The game's own reply is the example, if it was a good one.
            (Attempt::Wrong(wrong), [played, reply, ..])
                if played.ply.cell == cell && reply.played.is_win() =>
            {
                wrong.reply = reply.ply.cell;
            }
            _ => {}
        }
        self.picker.attempt = Some(attempt);
        Ok(())
    }

    /// Goes back to before the row's move, and shows the best one.
    fn reveal(&mut self, taught: Taught) {
        self.shown = self.record.game.rewound(self.row);
        (0..2).for_each(|_| self.picker.ask_hint(self.shown.board(), taught));
    }

    /// What the action asks of the app.
    fn ask(&mut self, action: &Action, cx: &Context) -> Option<Effect> {
        let Action::Command(command) = action else { return None };
        Some(match command {
            Command::Guide => Effect::toggle_guide(&mut self.analysis, cx),
            Command::Review => Effect::Close,
            Command::SwapSeats if !self.shared => {
                Effect::Propose(self.record.setup().swapped().into())
            }
            Command::PlayOffered if self.shown.board().is_over() => {
                Effect::warn(words::review::OVER_HERE)
            }
            Command::PlayOffered => Effect::Propose(self.play_on(cx).into()),
            Command::Copy => Effect::Share(self.record.game.code()),
            _ => return None,
        })
    }

    fn step(&mut self, action: &Action) -> Option<()> {
        // With no cursor to move, left and right step through the game too.
        let action = match action {
            Action::Command(Command::Left) => &Command::Up.into(),
            Action::Command(Command::Right | Command::Place) => &Command::Down.into(),
            other => other,
        };
        let mut row = self.row;
        navigate(&mut row, self.moves.len().max(1), action).map(|_| self.go_to(row))
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Option<Vec<Effect>> {
        let board = self.shown.board();
        let picked = self.is_picking(cx).then(|| self.picker.update(action, board)).flatten();
        match (picked, action) {
            (Some(Picked::Chosen(cell)), _) if self.is_retrying() => {
                return Some(Vec::from_iter(self.retry(cell).err().map(Effect::warn)));
            }
            (Some(_), Action::Command(Command::Place)) => self.step(action)?,
            (Some(Picked::Moved(said)), _) => return Some(said),
            (Some(Picked::Chosen(_)), _) => {}
            (None, Action::Command(Command::Hint)) => {
                self.reveal(cx.vocabulary(cx.guide || self.analysis).taught)
            }
            (None, Action::Command(Command::Analysis)) => self.analysis = !self.analysis,
            (None, _) => match self.ask(action, cx) {
                Some(effect) => return Some(vec![effect]),
                None => self.step(action)?,
            },
        }
        Some(Vec::new())
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let (look, graded) = (surface.look, self.moves.get(self.row));
        let names = Names::new(self.record.people.as_ref(), look.settings, self.record.opponent);
        let (names, guide) = (look.names(names, area.width), cx.guide || self.analysis);
        let coaching = Coaching::new(&self.shown, &self.picker, cx.vocabulary(guide), guide);
        let coaching = Coaching { subject: self.subject(), ..coaching };
        let blunder = graded.filter(|graded| graded.grade == Grade::Blunder && self.is_retrying());
        let mut board = coaching.board(look);
        let cursor = self.is_picking(cx).then_some(self.picker.cell);
        board.cursor = cursor;
        board.answers = self.analysis.then(|| analyse(self.shown.board()));
        board.crossed = board.crossed.or(blunder.map(|graded| graded.ply.cell));
        let stage = Stage::set(
            surface,
            area,
            board,
            if graded.is_some() { Emphasis::Panels } else { Emphasis::Board },
        );

        let (said, on_board) = (self.verdict(look, coaching, &names), surface.hotspots.cursor);
        if graded.is_some() {
            let rest = commentary::comment(surface, stage.panels, said, coaching.guide());
            self.list(surface, rest, &names);
        } else {
            let button =
                |command| Button::keyed(look, &capital(words::keys::word(command)), command);
            let ways = [Command::Guide, Command::Analysis, Command::PlayOffered]
                .into_iter()
                .filter(|_| !guide);
            let panel = Panel { lines: said, ..Panel::new(look, words::review::STUDY) };
            coaching.draw(surface, stage.panels, panel.with_buttons(ways.map(button)));
        }
        if cursor.is_some() {
            surface.hotspots.cursor = on_board;
        }
        let step = words::review::step(self.row, self.moves.len()) + words::game::at(cursor);
        Status { line: look.line(&step), aside: self.record.game.code() }
    }

    fn focus(&self) -> Focus {
        Focus::Rows
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        use Command::{Analysis, Copy, Guide, Hint, NewGame, Place, PlayOffered, SwapSeats};
        let offers = [
            Some(Offer::down(if self.moves.is_empty() {
                words::keys::START_OVER
            } else {
                words::keys::STEP
            })),
            self.is_picking(cx).then(Offer::moving),
            self.is_retrying().then(|| Offer::new(Place, words::keys::TRY)),
            Some(Offer::new(Hint, words::keys::REVEAL)),
        ];
        let others = [PlayOffered, Copy, Guide, Analysis, NewGame]
            .into_iter()
            .chain((!self.shared).then_some(SwapSeats));
        offers.into_iter().flatten().chain(others.map(Offer::from)).collect()
    }
}
