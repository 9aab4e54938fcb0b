//! Stepping through a game, and trying again where a win was thrown away.

mod commentary;

use ratatui::layout::Rect;

use super::cell_cursor::{CellCursor, CursorEvent};
use super::coach_view::{CoachView, toggle_guide_effects, toggle_runs_effects};
use super::{Effect, Feedback, Response, Screen, navigate_list};
use crate::coach::{Attempt, Grade, Hint, Review};
use crate::game::{Cell, Game, Side};
use crate::profile::GameRequest;
use crate::session::GameSetup;
use crate::settings::Command;
use crate::solver::{Analysis, analyse};
use crate::text::as_sentence;
use crate::tui::widgets::{BoardLayout, Emphasis, Panel, Status, Surface};
use crate::tui::{Action, Context, KeyHint};
use crate::words::{self, Names, Tone};

const NO_WIN: &str = "No move wins here.";

pub struct ReviewScreen {
    review: Review,
    row: usize,
    cell_cursor: CellCursor,
    /// The best move, once it is revealed.
    hint: Option<Hint>,
    /// The game on show: before a blunder, else after the move; after a winning retry, with it.
    shown_game: Game,
    /// The solver's answers for the board on show.
    analysis: Analysis,
    shows_analysis: bool,
    /// It came as a code, so neither side is the player's.
    is_shared: bool,
}

impl ReviewScreen {
    /// Opens on the move where the game turned.
    pub fn new(review: Review) -> Self {
        let first_row = review.deciding_move_index().unwrap_or(0);
        let mut screen = Self {
            row: 0,
            cell_cursor: CellCursor::default(),
            hint: None,
            shown_game: review.record.game.clone(),
            analysis: analyse(review.record.game.board()),
            shows_analysis: false,
            is_shared: false,
            review,
        };
        screen.go_to_move(first_row);
        screen
    }

    pub fn of_code(game: Game) -> Self {
        Self { is_shared: true, ..Self::new(words::review::review_of_code(game)) }
    }

    fn show_position(&mut self, game: Game) {
        self.analysis = analyse(game.board());
        self.hint = None;
        self.shown_game = game;
    }

    /// Whether the board stands before the row's move, and waits for another.
    fn is_retrying(&self) -> bool {
        self.shown_game.moves().len() == self.row
    }

    fn can_be_won(&self) -> bool {
        !self.analysis.winning_moves().is_empty()
    }

    /// The analysis includes the guide.
    fn has_guide(&self, cx: &Context) -> bool {
        cx.profile.guide().is_on() || (self.shows_analysis && cx.profile.progress().knows_totals())
    }

    fn has_cursor(&self, cx: &Context) -> bool {
        let shows_pieces = self.has_guide(cx) || self.shows_analysis || cx.shows_runs;
        (self.is_retrying() || shows_pieces) && !self.shown_game.board().is_over()
    }

    fn go_to_move(&mut self, row: usize) {
        self.row = row;
        let Some(graded) = self.review.moves.get(row) else {
            self.cell_cursor = CellCursor::default();
            self.show_position(self.review.record.game.after_moves(row));
            return;
        };
        self.cell_cursor = CellCursor::at(graded.ply.cell);
        let moves_shown = if graded.grade == Grade::Blunder { row } else { row + 1 };
        self.show_position(self.review.record.game.after_moves(moves_shown));
    }

    /// Steps through the game. With no cursor to move, left and right do so too.
    fn step_through_moves(&mut self, action: &Action) -> Response {
        let action = match action {
            Action::Command(Command::Left) => Command::Up.into(),
            Action::Command(Command::Right | Command::Select) => Command::Down.into(),
            other => other.clone(),
        };
        let mut row = self.row;
        if navigate_list(&mut row, self.review.moves.len().max(1), &action).is_none() {
            return Response::Ignored;
        }
        self.go_to_move(row);
        Response::DONE
    }

    /// Tries `cell` in place of the move under review. A winning one is shown on the board, and any
    /// other is explained.
    fn try_other_move(&mut self, cell: Cell) -> Response {
        let tried = self.shown_game.play(cell).and_then(|after| {
            let attempt = Attempt::judge(self.shown_game.board(), cell)?;
            Ok((after, attempt))
        });
        let (after, mut attempt) = match tried {
            Ok(tried) => tried,
            Err(error) => return Effect::warning(as_sentence(error)).into(),
        };
        if !self.can_be_won() {
            return Effect::warning(NO_WIN).into();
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
            self.show_position(after);
        }
        self.cell_cursor.apply_feedback(Feedback::Attempt(attempt));
        Response::DONE
    }

    /// Goes back to before the row's move, and shows the best one.
    fn reveal_best_move(&mut self, cx: &Context) {
        self.show_position(self.review.record.game.after_moves(self.row));
        let taught = cx.profile.vocabulary(self.has_guide(cx)).taught;
        self.hint = Hint::naming_the_cell(self.shown_game.board(), taught);
        self.cell_cursor.apply_feedback(Feedback::Hint(self.hint.as_ref().map(|hint| hint.cell)));
    }

    /// A game from the board on show. In a shared one the player takes the side to move.
    fn setup_to_play_on(&self, cx: &Context) -> GameSetup {
        let start = self.shown_game.board();
        if self.is_shared {
            GameSetup { start, first: Side::Player, opponent: cx.settings().opponent }
        } else {
            GameSetup {
                start,
                first: self.shown_game.turn(),
                opponent: self.review.record.opponent,
            }
        }
    }

    /// Whether swapping who starts would give the game under review, the other way round.
    fn can_swap(&self, cx: &Context) -> bool {
        self.review.record.setup() == cx.profile.session().setup() && cx.profile.can_swap_starter()
    }

    /// Does `command` in the review, and returns any effects that it needs from the app.
    fn respond_to_command(&mut self, command: Command, cx: &Context) -> Response {
        match command {
            Command::Hint => {
                self.reveal_best_move(cx);
                Response::DONE
            }
            Command::Analysis => {
                self.shows_analysis = !self.shows_analysis;
                Response::DONE
            }
            Command::Guide | Command::Runs => {
                let effects = match command {
                    Command::Guide => toggle_guide_effects(self.has_guide(cx), cx),
                    _ => toggle_runs_effects(self.has_guide(cx), cx),
                };
                self.shows_analysis = false;
                Response::Handled(effects)
            }
            Command::Review => Effect::Close.into(),
            Command::SwapSeats if self.can_swap(cx) => Effect::Start(GameRequest::Swapped).into(),
            Command::TakeSuggestion if self.shown_game.board().is_over() => {
                Effect::warning("The game is over here. Go back a move first.").into()
            }
            Command::TakeSuggestion => {
                Effect::Start(GameRequest::Planned(self.setup_to_play_on(cx).into())).into()
            }
            Command::Copy => Effect::CopyAndShow(self.review.record.game.code()).into(),
            _ => self.step_through_moves(&command.into()),
        }
    }

    /// The status line, such as "Move 3 of 7 · cell 5", with the game's code at its right.
    fn status(&self, surface: &Surface, cursor: Option<Cell>) -> Status {
        let place = if self.review.moves.is_empty() {
            "Position".to_owned()
        } else {
            format!("Move {} of {}", self.row + 1, self.review.moves.len())
        };
        let line = surface
            .look
            .styled_line(&(Tone::Strong.phrase(place) + words::game::cursor_suffix(cursor)));
        let code = format!("Game code {}", self.review.record.game.code());
        Status { line, right_alternatives: vec![code] }
    }
}

impl Screen for ReviewScreen {
    /// Gives `action` to the board's cursor if there is one. Otherwise it is a command, or steps
    /// through the moves.
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        if self.has_cursor(cx) {
            match self.cell_cursor.update(action, self.shown_game.board()) {
                Some(CursorEvent::Moved(response)) => return response,
                Some(CursorEvent::Chosen(cell)) if self.is_retrying() => {
                    return self.try_other_move(cell);
                }
                // Here a click only moves the cursor, and Enter steps on.
                Some(CursorEvent::Chosen(_)) if matches!(action, Action::ClickCell(_)) => {
                    return Response::DONE;
                }
                Some(CursorEvent::Chosen(_)) | None => {}
            }
        }
        match action {
            Action::Command(command) => self.respond_to_command(*command, cx),
            _ => self.step_through_moves(action),
        }
    }

    /// Draws the board at the chosen move, the comment on that move, and the list of moves. A
    /// position with no moves gets a panel.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let names = Names::of_record(&self.review.record, &cx.profile);
        let names = look.fitted_names(names, area.width);
        let guide = self.has_guide(cx);
        let cursor = self.has_cursor(cx).then_some(self.cell_cursor.cell);
        let mut coach_view = CoachView::new(
            &self.shown_game,
            &self.cell_cursor,
            cx.profile.vocabulary(guide),
            guide,
            cx,
        );
        coach_view.hint = self.hint.as_ref();
        coach_view.is_spoken_of = self.is_commenting_on_runs();
        let mut board = coach_view.board_view(cx);
        board.cursor = cursor;
        board.analysis = self.shows_analysis.then_some(&self.analysis);
        board.crossed_out = board.crossed_out.or(self.blunder_to_cross_out());
        let said = self.comment_lines(coach_view, &names, cx);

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
            coach_view.draw_panel(surface, board_layout.panels, panel);
        } else {
            let rest = commentary::draw_comment_and_guide(
                surface,
                board_layout.panels,
                &said,
                coach_view.guide_view(),
            );
            self.draw_moves(surface, rest, &names);
        }
        // The list of moves takes the terminal's cursor, unless the board has one.
        if cursor.is_some() {
            surface.hotspots.cursor = cursor_on_board;
        }
        self.status(surface, cursor)
    }

    /// What the keys do at the chosen move.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        use Command::{Analysis, Copy, NewGame, Runs, TakeSuggestion};
        let mut key_hints = vec![KeyHint::for_up_and_down(if self.review.moves.is_empty() {
            "reset"
        } else {
            "step"
        })];
        if self.has_cursor(cx) {
            key_hints.push(KeyHint::for_moving());
        }
        if self.is_retrying() {
            key_hints.push(KeyHint::new(Command::Select, "try"));
        }
        let best = if self.is_retrying() { "answer" } else { "best next move" };
        key_hints.push(KeyHint::new(Command::Hint, best));
        if !self.shown_game.board().is_over() {
            key_hints.push(KeyHint::new(TakeSuggestion, "play from here"));
        }
        key_hints.push(KeyHint::for_guide(self.has_guide(cx)));
        key_hints.extend([Copy, Analysis, Runs, NewGame].map(KeyHint::from));
        if self.can_swap(cx) {
            key_hints.push(Command::SwapSeats.into());
        }
        key_hints
    }
}
