//! The puzzle to practise on and the daily one, of which one shows.

mod daily;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cell_cursor::CellCursor;
use super::coach_view::{CoachView, toggle_guide_effects, toggle_runs_effects};
use super::exercise;
use super::{Effect, Feedback, Focus, Response, Screen};
use crate::profile::{Exercise, Profile, Puzzle};
use crate::settings::{Command, Role};
use crate::tui::widgets::{
    BOLD, BoardLayout, Emphasis, Look, Panel, PanelStyle, Status, Surface, split_off_right_panel,
};
use crate::tui::{Action, Context, KeyHint, Tab};
use crate::words;

/// The width of the invitation to the daily, beside a practice puzzle.
const INVITATION_WIDTH: u16 = 31;
/// The width that the puzzle's own panel keeps beside it, without the guide and with it.
const TEXT_WIDTH: u16 = 44;
const GUIDE_WIDTH: u16 = 76;
/// The place in the key bar that follows the hint.
const AFTER_HINT: usize = 4;
const INTRO: &str = "Only a few cells lead to a win. Mark one, and go on until you beat the computer. If you quit half way, it is not saved.";

#[derive(Default)]
pub struct PuzzlesScreen {
    cell_cursor: CellCursor,
    /// The cursor in the practice puzzle, while the daily shows.
    practice_cursor: CellCursor,
}

impl PuzzlesScreen {
    /// Goes from practice to the daily, or back.
    fn switch_daily_and_practice(&mut self, from: &Puzzle) -> Response {
        let left = std::mem::take(&mut self.cell_cursor);
        if from.is_daily() {
            self.cell_cursor = std::mem::take(&mut self.practice_cursor);
        } else {
            self.practice_cursor = left;
        }
        Effect::SwitchPuzzle.into()
    }
}

impl Screen for PuzzlesScreen {
    /// Acts on a key in the open puzzle: goes to another puzzle, does a command, or moves the
    /// cursor and tries a cell.
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        let profile = &cx.profile;
        let Some(puzzle) = profile.puzzle() else { return Response::Ignored };
        let is_done = puzzle.is_done(profile.progress());
        if exercise::is_request_for_next(action, is_done) {
            if puzzle.is_daily() {
                return self.switch_daily_and_practice(puzzle);
            }
            self.cell_cursor = CellCursor::default();
            return Effect::NextPuzzle.into();
        }
        match action {
            Action::Command(Command::Puzzles) => self.switch_daily_and_practice(puzzle),
            Action::Command(Command::Guide) => {
                Response::Handled(toggle_guide_effects(profile.guide().is_on(), cx))
            }
            Action::Command(Command::Runs) => {
                Response::Handled(toggle_runs_effects(profile.guide().is_on(), cx))
            }
            Action::Command(Command::Copy) => {
                Effect::CopyAndShow(words::puzzle::text_to_share(puzzle, profile)).into()
            }
            Action::Command(Command::TakeSuggestion) if profile.is_new_to_puzzles() => {
                Effect::RunAction(Action::GoToTab(Tab::Lessons)).into()
            }
            Action::Command(Command::Review) => match profile.exercise_review(Exercise::Puzzle) {
                Ok(review) => Effect::OpenReview(Box::new(review)).into(),
                Err(why) => Effect::warning(words::game::refusal_text(&why)).into(),
            },
            _ if is_done => Response::Ignored,
            _ => exercise::update_drill_cursor(
                Exercise::Puzzle,
                &puzzle.drill,
                &mut self.cell_cursor,
                action,
            ),
        }
    }

    fn receive_feedback(&mut self, feedback: Feedback) {
        self.cell_cursor.apply_feedback(feedback);
    }

    /// What the keys do in the open puzzle.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let Some(puzzle) = cx.profile.puzzle() else { return Vec::new() };
        let is_done = puzzle.is_done(cx.profile.progress());
        if is_done && puzzle.is_daily() {
            return key_hints_after_daily();
        }
        let mut key_hints = if is_done {
            vec![exercise::next_hint(), Command::Review.into()]
        } else {
            exercise::drill_key_hints(&puzzle.drill, cx.profile.guide().is_on())
        };
        if puzzle.is_daily() {
            // The key would lead to practice, as the next hint says. No daily is skipped.
            key_hints.retain(|key_hint| key_hint.commands != [Command::NewGame]);
        }
        let other_kind = if puzzle.is_daily() { "practice" } else { "daily" };
        key_hints.push(KeyHint::new(Command::Puzzles, other_kind));
        key_hints.push(Command::Copy.into());
        if !is_done && !cx.profile.guide().is_on() {
            let knows_runs = cx.profile.progress().knows_runs() && !puzzle.is_daily();
            let place = if knows_runs { AFTER_HINT } else { key_hints.len() };
            key_hints.insert(place, Command::Runs.into());
        }
        key_hints
    }

    /// Draws the open puzzle: its header, its board, a panel with the task or the result, and any
    /// invitation to the daily.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let profile = &cx.profile;
        let Some(puzzle) = profile.puzzle() else { return Status::default() };
        let game = cx.animation.visible_part_of(puzzle.drill.game());
        let is_done = puzzle.is_done(profile.progress());
        let vocabulary = profile.exercise_vocabulary(Exercise::Puzzle);
        let guide = profile.guide().is_on() && !is_done;
        let mut coach_view = CoachView::new(&game, &self.cell_cursor, vocabulary, guide, cx);
        coach_view.hint = puzzle.drill.hint();
        let mut board = coach_view.board_view(cx);
        if is_done {
            board.cursor = None;
        }

        let board_layout = BoardLayout::lay_out(area, &board, Emphasis::Board);
        let (panel_area, invitation_area) = if puzzle.is_daily() {
            (board_layout.panels, None)
        } else if coach_view.guide_view().is_some() {
            split_off_right_panel(board_layout.panels, INVITATION_WIDTH, GUIDE_WIDTH)
        } else {
            split_off_right_panel(board_layout.panels, INVITATION_WIDTH, TEXT_WIDTH)
        };

        draw_puzzle_header(surface, board_layout.header, puzzle, profile);
        surface.render_clickable(&board, board_layout.board);
        let room = panel_area.width - Panel::FRAME_COLUMNS;
        let panel = match (is_done, puzzle.is_daily()) {
            (false, _) => task_panel(look, puzzle, coach_view, profile, room),
            (true, true) => daily_result_panel(look, puzzle, profile, room),
            (true, false) => practice_result_panel(look, puzzle, profile),
        };
        coach_view.draw_panel(surface, panel_area, panel);
        if let Some(invitation_area) = invitation_area {
            surface.render_clickable(daily::invitation_panel(look, profile), invitation_area);
        }
        if is_done && !puzzle.drill.is_solved() {
            return Status::new(Span::styled("You have solved this one.", BOLD));
        }
        exercise::exercise_status(look, coach_view, cx)
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Page
    }
}

fn key_hints_after_daily() -> Vec<KeyHint> {
    vec![
        KeyHint::new(Command::Copy, "share"),
        Command::Review.into(),
        KeyHint::new(Command::NewGame, "practice"),
    ]
}

/// Which puzzle is open, and how it stands.
fn draw_puzzle_header(surface: &mut Surface, area: Rect, puzzle: &Puzzle, profile: &Profile) {
    let (title, standing) = if let Some(date) = puzzle.request.date() {
        (words::puzzle::daily_title(date), daily::countdown_text(profile.now()))
    } else {
        let streak = profile.progress().puzzle_streak;
        (format!("Practice, level {}", puzzle.level), format!("streak {streak}"))
    };
    let at_right = Span::styled(standing, surface.look.quiet_style());
    exercise::draw_header(surface, area, &title, at_right.into());
}

/// The task with any advice. It has `room` columns inside.
fn task_panel<'a>(
    look: Look<'a>,
    puzzle: &Puzzle,
    coach_view: CoachView,
    profile: &Profile,
    room: u16,
) -> Panel<'a> {
    let mut panel = Panel::new(look, words::puzzle::task_text(puzzle.drill.outcome()));
    panel.add_lines(coach_view.advice_with_terms(look));
    panel.always_show_title = panel.lines.is_empty();
    if coach_view.guide_view().is_some() {
        return panel;
    }
    let has_slipped = !puzzle.result(profile.progress()).slips.is_empty();
    let has_rules = panel.lines.is_empty() && profile.is_new_to_puzzles() && !has_slipped;
    if panel.lines.is_empty() {
        if has_rules {
            panel.add_line(words::game::main_rule());
            panel.add_button("Show the guide", Command::Guide);
            panel.add_button("Take the lessons", Command::TakeSuggestion);
        }
        panel.add_line(if puzzle.is_counted() { INTRO } else { words::puzzle::NOT_COUNTED });
    }
    if puzzle.is_daily() && !has_rules {
        panel.lines.push(Line::default());
        panel.lines.extend(daily::summary_lines(look, puzzle, profile, room));
    }
    panel
}

/// The panel for a daily that is done: how each move went, the week, and buttons for what to do
/// next.
fn daily_result_panel<'a>(
    look: Look<'a>,
    puzzle: &Puzzle,
    profile: &Profile,
    room: u16,
) -> Panel<'a> {
    let day = puzzle.result(profile.progress());
    let style = look.style(Role::Good);
    let mut panel = Panel::new(look, words::puzzle::solved_text(day.slips.len()));
    panel.always_show_title = true;
    panel.mood =
        if day.is_clean() { PanelStyle::Festive(style) } else { PanelStyle::Tinted(style) };
    panel.lines = daily::summary_lines(look, puzzle, profile, room);
    if !puzzle.is_counted() && puzzle.drill.is_solved() {
        panel.add_line(words::puzzle::NOT_COUNTED);
    }
    for key_hint in key_hints_after_daily() {
        panel.add_button(&key_hint.label, key_hint.commands[0]);
    }
    panel
}

fn practice_result_panel<'a>(look: Look<'a>, puzzle: &Puzzle, profile: &Profile) -> Panel<'a> {
    let is_clean = puzzle.drill.slips().is_empty();
    let result = words::puzzle::practice_result_text(is_clean, profile.progress().puzzle_streak);
    let mut panel = exercise::solved_panel(look, "Solved", result, "Next puzzle");
    panel.add_button("Review", Command::Review);
    panel
}
