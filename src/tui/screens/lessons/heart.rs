//! Values by heart: the table, and then the same with its values hidden and one of them asked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::answer_input::{self, AnswerInput};
use crate::coach::{LARGEST_VALUE, Lesson, Medium, MemoryRound, Recall, group_by_value};
use crate::settings::{Command, Role};
use crate::solver::run_value;
use crate::text::pad;
use crate::tui::KeyHint;
use crate::tui::screens::exercise;
use crate::tui::widgets::{BOLD, FAINT, Look, Panel, Status, Surface};
use crate::words::guide::{RUN, VALUE};
use crate::words::{self, Phrase, Tone};

const TEST_ME: &str = "test me";
/// This is the last lesson, so the game that ends the course follows it.
const REAL_GAME: &str = "play a real game";
/// A lower panel has no frame, and says its news above the table.
const FRAMED_PANEL: u16 = 10;
/// The columns for the name of a row of the table, and for each of its numbers.
const LABEL_WIDTH: usize = 6;
const NUMBER_WIDTH: usize = 3;

pub fn round_key_hints(round: &MemoryRound) -> Vec<KeyHint> {
    match round.recall() {
        Recall::Studying => vec![KeyHint::new(Command::Select, TEST_ME), exercise::skip_hint()],
        _ if round.is_solved() => vec![
            KeyHint::new(Command::Select, REAL_GAME),
            KeyHint::new(Command::TakeSuggestion, words::heart::next_round_label(round)),
        ],
        recall => answer_input::question_key_hints(recall != Recall::Unanswered),
    }
}

/// Draws the lesson on values by heart: the table, the text under it and the buttons. It returns
/// the status line.
pub fn draw_round(
    surface: &mut Surface,
    area: Rect,
    lesson: &Lesson,
    round: &MemoryRound,
    answer_input: AnswerInput,
) -> Status {
    let look = surface.look;
    let is_framed = area.height >= FRAMED_PANEL;
    let room = if is_framed { area.width - Panel::FRAME_COLUMNS } else { area.width };

    let is_studying = round.recall() == Recall::Studying;
    let mut panel = Panel::new(look, words::heart::round_title(round.range()));
    panel.is_frameless = !is_framed;

    let table = table_lines(look, round, room.into(), is_framed || is_studying);
    let said = look.styled_lines(&text_under_table(look, lesson, round, answer_input));
    let has_news = words::heart::answer_feedback(round).is_some() || answer_input.shows_hint;
    let blocks = if has_news && !is_framed { [said, table] } else { [table, said] };
    panel.lines = blocks.join(&Line::default());
    match round.recall() {
        Recall::Studying => panel.add_button(TEST_ME, Command::Select),
        _ if round.is_solved() => panel.add_button(REAL_GAME, Command::Select),
        recall => answer_input.add_buttons(&mut panel, recall != Recall::Unanswered, LARGEST_VALUE),
    }
    if round.is_solved() {
        panel.mark_as_solved(words::lesson::WELL_DONE);
        let label = words::heart::next_round_label(round);
        panel.add_button(label, Command::TakeSuggestion);
    } else if !is_studying {
        panel.title += &format!(" · {} of {}", round.question_number(), round.question_count());
    }

    surface.render_clickable(panel, area);
    if is_studying {
        Status::new(Span::styled("Learn these by heart", BOLD))
    } else {
        answer_input.question_status(look, "Your answer:", round.recall() != Recall::Unanswered)
    }
}

/// The lesson itself while the player studies. After that, how an answer went.
fn text_under_table(
    look: Look,
    lesson: &Lesson,
    round: &MemoryRound,
    answer_input: AnswerInput,
) -> Vec<Phrase> {
    if round.recall() == Recall::Studying {
        let how = match look.key_label(Command::Runs) {
            Some(key) => format!("press {key} to see"),
            None => "use the menu to see".to_owned(),
        };
        let why = lesson.moral.for_medium(Medium::Drawn);
        let mut phrases = vec![format!("{why} {}", words::heart::runs_tip(&how)).into()];
        phrases.extend(words::heart::how_to_remember(round.range()));
        phrases.push(words::heart::round_task(round, Medium::Drawn));
        return phrases;
    }
    if let Some(marked) = words::heart::answer_feedback(round) {
        if round.is_solved() {
            return vec![marked + " " + words::heart::round_result(round)];
        }
        return vec![marked];
    }
    let mut phrases = Vec::from_iter(answer_input.shows_hint.then(|| words::heart::NO_HINT.into()));
    phrases.push(Tone::Strong.phrase(words::heart::question_text(round)));
    phrases
}

/// The round's lengths over their values, in blocks of whole groups that fit the `room`. Unless it
/// is `whole`, it is only the block that has the length that is asked.
fn table_lines(look: Look, round: &MemoryRound, room: usize, whole: bool) -> Vec<Line<'static>> {
    let mut blocks: Vec<Vec<usize>> = Vec::new();
    for group in group_by_value(&round.range().lengths()) {
        let longer = blocks.last().map(|block| [&block[..], &group].concat());
        match longer {
            Some(longer) if length_and_value_rows(look, round, &longer)[0].width() <= room => {
                blocks.pop();
                blocks.push(longer);
            }
            _ => blocks.push(group),
        }
    }
    blocks.retain(|block| whole || block.contains(&round.asked_length()));
    let blocks: Vec<Vec<Line>> =
        blocks.iter().map(|block| length_and_value_rows(look, round, block)).collect();
    blocks.join(&Line::default())
}

/// A row of lengths over a row of values, with a line between groups of equal value.
fn length_and_value_rows(look: Look, round: &MemoryRound, shown: &[usize]) -> Vec<Line<'static>> {
    let label = |name| Line::from(Span::styled(pad(name, LABEL_WIDTH), look.quiet_style()));
    let mut lengths = label(RUN);
    let mut values = label(VALUE);
    for (index, &len) in shown.iter().enumerate() {
        if index > 0 && run_value(shown[index - 1]) != run_value(len) {
            lengths.push_span(Span::styled("│", FAINT));
            values.push_span(Span::styled("│", FAINT));
        }
        let is_asked = len == round.asked_length() && round.recall() != Recall::Studying;
        let (value, style) = match round.visible_value(len) {
            Some(value) if is_asked => (value.to_string(), look.bold_style(Role::Accent)),
            Some(value) => (value.to_string(), BOLD),
            None if is_asked => ("?".to_owned(), look.bold_style(Role::Accent)),
            None => (look.empty_dot().to_owned(), look.quiet_style()),
        };
        let length_style =
            if is_asked { look.bold_style(Role::Accent) } else { look.style(Role::Run) };
        lengths.push_span(Span::styled(pad(&format!("{len:>2}"), NUMBER_WIDTH), length_style));
        values.push_span(Span::styled(pad(&format!("{value:>2}"), NUMBER_WIDTH), style));
    }
    vec![lengths, values]
}
