//! Stepping through a game, and trying again where a win was thrown away.

mod commentary;

use ratatui::layout::Rect;

use super::coaching::{Coaching, toggle_runs};
use super::picker::{Picked, Picker};
use super::{Effect, Feedback, Response, Screen, navigate};
use crate::coach::{Attempt, Grade, Hint, Review, Taught};
use crate::game::{Cell, Game, Side};
use crate::profile::{GameRequest, Guide};
use crate::session::GameSetup;
use crate::settings::Command;
use crate::solver::{Analysis, analyse};
use crate::text::as_sentence;
use crate::tui::widgets::{BoardLayout, Emphasis, Panel, Status, Surface};
use crate::tui::{Action, Context, Offer};
use crate::words::{self, Names, Tone};

const NO_WIN: &str = "No move wins here.";

pub struct ReviewScreen {
    review: Review,
    row: usize,
    picker: Picker,
    /// The best move, once it is revealed.
    hint: Option<Hint>,
    /// The game on show: before a blunder, else after the move; after a winning retry, with it.
    shown: Game,
    /// The solver's answers for the board on show.
    answers: Analysis,
    shows_answers: bool,
    /// It came as a code, so neither side is the player's.
    is_shared: bool,
}

impl ReviewScreen {
    /// Opens on the move where the game turned.
    pub fn new(review: Review) -> Self {
        let first_row = review.deciding_move_index().unwrap_or(0);
        let mut screen = Self {
            row: 0,
            picker: Picker::default(),
            hint: None,
            shown: review.record.game.clone(),
            answers: analyse(review.record.game.board()),
            shows_answers: false,
            is_shared: false,
            review,
        };
        screen.go_to(first_row);
        screen
    }

    pub fn shared(game: Game) -> Self {
        Self { is_shared: true, ..Self::new(words::review::review_of_code(game)) }
    }

    fn show(&mut self, game: Game) {
        self.answers = analyse(game.board());
        self.hint = None;
        self.shown = game;
    }

    /// Whether the board stands before the row's move, and waits for another.
    fn is_retrying(&self) -> bool {
        self.shown.moves().len() == self.row
    }

    fn can_be_won(&self) -> bool {
        !self.answers.winning_moves().is_empty()
    }

    /// The analysis includes the guide.
    fn has_guide(&self, cx: &Context) -> bool {
        self.shows_answers || cx.profile.guide().is_on()
    }

    fn has_cursor(&self, cx: &Context) -> bool {
        let shows_pieces = self.has_guide(cx) || cx.shows_runs;
        (self.is_retrying() || shows_pieces) && !self.shown.board().is_over()
    }

    fn go_to(&mut self, row: usize) {
        self.row = row;
        let Some(graded) = self.review.moves.get(row) else {
            self.picker = Picker::default();
            self.show(self.review.record.game.after_moves(row));
            return;
        };
        self.picker = Picker::at(graded.ply.cell);
        let moves_shown = if graded.grade == Grade::Blunder { row } else { row + 1 };
        self.show(self.review.record.game.after_moves(moves_shown));
    }

    /// Steps through the game. With no cursor to move, left and right do so too.
    fn step(&mut self, action: &Action) -> Response {
        let action = match action {
            Action::Command(Command::Left) => Command::Up.into(),
            Action::Command(Command::Right | Command::Select) => Command::Down.into(),
            other => other.clone(),
        };
        let mut row = self.row;
        if navigate(&mut row, self.review.moves.len().max(1), &action).is_none() {
            return Response::Ignored;
        }
        self.go_to(row);
        Response::DONE
    }

    fn retry(&mut self, cell: Cell) -> Response {
        let tried = self.shown.play(cell).and_then(|after| {
            let attempt = Attempt::judge(self.shown.board(), cell)?;
            Ok((after, attempt))
        });
        let (after, mut attempt) = match tried {
            Ok(tried) => tried,
            Err(error) => return Effect::warn(as_sentence(error)).into(),
        };
        if !self.can_be_won() {
            return Effect::warn(NO_WIN).into();
        }
        if let Attempt::Wrong(wrong) = &mut attempt {
            // The game's own reply is the example, if it was a good one.
            if let [played, reply, ..] = &self.review.moves[self.row..]
                && played.ply.cell == cell
                && reply.played.is_win()
            {
                wrong.reply = reply.ply.cell;
            }
        } else {
            self.show(after);
        }
        self.picker.hear(Feedback::Attempt(attempt));
        Response::DONE
    }

    /// Goes back to before the row's move, and shows the best one.
    fn reveal(&mut self, cx: &Context) {
        self.show(self.review.record.game.after_moves(self.row));
        let taught = cx.profile.vocabulary(self.has_guide(cx)).taught;
        self.hint = Hint::naming_the_cell(self.shown.board(), taught);
        self.picker.hear(Feedback::Hint(self.hint.as_ref().map(|hint| hint.cell)));
    }

    /// A game from the board on show. In a shared one the player takes the side to move.
    fn play_on(&self, cx: &Context) -> GameSetup {
        let start = self.shown.board();
        if self.is_shared {
            GameSetup { start, first: Side::Player, opponent: cx.settings().opponent }
        } else {
            GameSetup { start, first: self.shown.turn(), opponent: self.review.record.opponent }
        }
    }

    /// Whether swapping who starts would give the game under review, the other way round.
    fn can_swap(&self, cx: &Context) -> bool {
        self.review.record.setup() == cx.profile.session().setup() && cx.profile.can_swap_starter()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Response {
        match command {
            Command::Hint => {
                self.reveal(cx);
                Response::DONE
            }
            Command::Analysis => {
                self.shows_answers = !self.shows_answers;
                Response::DONE
            }
            Command::Guide => {
                let was_on = self.has_guide(cx);
                self.shows_answers = false;
                let mut effects =
                    vec![Effect::SetGuide(if was_on { Guide::Off } else { Guide::On })];
                if !was_on && cx.profile.vocabulary(false).taught < Taught::Everything {
                    effects.push(Effect::Say(words::guide::where_words_are_explained().into()));
                }
                Response::Handled(effects)
            }
            Command::Runs => {
                let effects = toggle_runs(self.has_guide(cx), cx);
                self.shows_answers = false;
                Response::Handled(effects)
            }
            Command::Review => Effect::Close.into(),
            Command::SwapSeats if self.can_swap(cx) => Effect::Propose(GameRequest::Swapped).into(),
            Command::TakeSuggestion if self.shown.board().is_over() => {
                Effect::warn("The game is over here. Go back a move first.").into()
            }
            Command::TakeSuggestion => {
                Effect::Propose(GameRequest::Planned(self.play_on(cx).into())).into()
            }
            Command::Copy => Effect::Share(self.review.record.game.code()).into(),
            _ => self.step(&command.into()),
        }
    }

    /// "Move 3 of 7 · cell 5", with the game's code.
    fn status(&self, surface: &Surface, cursor: Option<Cell>) -> Status {
        let place = if self.review.moves.is_empty() {
            "Position".to_owned()
        } else {
            format!("Move {} of {}", self.row + 1, self.review.moves.len())
        };
        let line = surface
            .look
            .styled_line(&(Tone::Strong.phrase(place) + words::game::cursor_suffix(cursor)));
        Status { line, right_texts: vec![self.review.record.game.code()] }
    }
}

impl Screen for ReviewScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        if self.has_cursor(cx) {
            match self.picker.update(action, self.shown.board()) {
                Some(Picked::Moved(response)) => return response,
                Some(Picked::Chosen(cell)) if self.is_retrying() => return self.retry(cell),
                // Here a click only moves the cursor, and Enter steps on.
                Some(Picked::Chosen(_)) if matches!(action, Action::Click(_)) => {
                    return Response::DONE;
                }
                Some(Picked::Chosen(_)) | None => {}
            }
        }
        match action {
            Action::Command(command) => self.command(*command, cx),
            _ => self.step(action),
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let names = Names::of_record(&self.review.record, &cx.profile);
        let names = look.fitted_names(names, area.width);
        let guide = self.has_guide(cx);
        let cursor = self.has_cursor(cx).then_some(self.picker.cell);
        let mut coaching =
            Coaching::new(&self.shown, &self.picker, cx.profile.vocabulary(guide), guide, cx);
        coaching.hint = self.hint.as_ref();
        coaching.subject = self.subject();
        let mut board = coaching.board(cx);
        board.cursor = cursor;
        board.analysis = self.shows_answers.then_some(&self.answers);
        board.crossed_out = board.crossed_out.or(self.blunder_on_show());
        let said = self.verdict(coaching, &names, cx);

        let is_position = self.review.moves.is_empty();
        let emphasis = if is_position { Emphasis::Board } else { Emphasis::Panels };
        let board_layout = BoardLayout::lay_out(area, &board, emphasis);

        surface.render_clickable(&board, board_layout.board);
        let cursor_on_board = surface.hotspots.cursor;
        if is_position {
            let mut panel = Panel::new(look, "A position to study");
            panel.add_lines(said);
            if !guide {
                panel.add_button("Guide", Command::Guide);
                panel.add_button("Analysis", Command::Analysis);
                panel.add_button("Play from here", Command::TakeSuggestion);
            }
            coaching.draw_panel(surface, board_layout.panels, panel);
        } else {
            let rest = commentary::draw(surface, board_layout.panels, &said, coaching.guide());
            self.draw_moves(surface, rest, &names);
        }
        // The list of moves takes the terminal's cursor, unless the board has one.
        if cursor.is_some() {
            surface.hotspots.cursor = cursor_on_board;
        }
        self.status(surface, cursor)
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        use Command::{Analysis, Copy, NewGame, Runs, TakeSuggestion};
        let mut offers =
            vec![Offer::down(if self.review.moves.is_empty() { "reset" } else { "step" })];
        if self.has_cursor(cx) {
            offers.push(Offer::moving());
        }
        if self.is_retrying() {
            offers.push(Offer::new(Command::Select, "try"));
        }
        offers.push(Offer::new(Command::Hint, "answer"));
        if !self.shown.board().is_over() {
            offers.push(Offer::new(TakeSuggestion, "play on"));
        }
        offers.push(Offer::guide(self.has_guide(cx)));
        offers.extend([Copy, Analysis, Runs, NewGame].map(Offer::from));
        if self.can_swap(cx) {
            offers.push(Command::SwapSeats.into());
        }
        offers
    }
}
