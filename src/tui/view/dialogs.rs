//! The small boxes that open over a screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::area::{below, centred, columns, lowered, take, top};
use super::bars::Status;
use super::canvas::Canvas;
use super::look::{BOLD, FAINT, Look};
use super::wrap::height;
use crate::settings::{Command, Key};
use crate::text::{capital, pad, shorten};
use crate::tui::action::Action;
use crate::tui::screens::discard::Discard;
use crate::tui::screens::menu::Menu;
use crate::tui::screens::new_game::{Field, NewGame};
use crate::words::frame::MENU;
use crate::words::{Names, new_game as words, saved};

const WIDTH: u16 = 28;
const KEY: u16 = 4;

/// It hangs under its button, at the right.
pub fn menu(canvas: &mut Canvas, area: Rect, screen: &Menu) {
    let key = |command| canvas.look.keys(&[command]);
    let rows: Vec<_> =
        screen.entries.iter().map(|it| (it.label.as_str(), it.shortcut.and_then(key))).collect();
    let place =
        Rect { x: area.right() - WIDTH - 1, width: WIDTH, ..top(area, columns(rows.len()) + 2) };
    choices(canvas, area, place, &capital(MENU), &rows, screen.row);
}

pub fn discard(canvas: &mut Canvas, area: Rect, screen: &Discard) {
    let rows = Vec::from_iter(saved::ANSWERS.into_iter().zip(answer_keys(canvas.look)));
    let place = centred(top(lowered(area, 4), 4), WIDTH);
    choices(canvas, area, place, saved::QUESTION, &rows, screen.row);
}

/// Returns what it has to say and has no room for.
pub fn new_game(canvas: &mut Canvas, area: Rect, screen: &NewGame) -> Option<Status> {
    const LABEL: u16 = 10;
    let (look, setup, fields) = (canvas.look, screen.setup, screen.fields());
    let names = look.names(Names::new(None, look.0, setup.opponent), 0);
    let outlook = words::outlook(setup, &names).map(Line::from);
    let place = centred(area, 56);
    let (rows, text) = (columns(fields.len()), height(&outlook, place.width - 4));
    let roomy = area.height >= rows + text + 6;
    let tall = if roomy { rows + text + 6 } else { area.height.min(rows + text + 2) };
    let title = if screen.gives_up { words::QUESTION } else { words::TITLE };
    let mut inside =
        below(canvas.dialog(area, top(lowered(place, tall), tall), title), roomy.into());

    let [no, yes] = answer_keys(look);
    let values =
        [words::size(setup.start), setup.opponent.to_string(), names.of(setup.first).to_owned()];
    let row = |index: usize| {
        let (label, key) = match fields[index] {
            Field::KeepPlaying => (words::KEEP_PLAYING.to_owned(), no.clone()),
            Field::Start if screen.gives_up => (words::GIVE_UP.to_owned(), yes.clone()),
            Field::Start => (capital(words::START), look.keys(&[Command::Place])),
            _ => {
                return Row::new([format!(
                    "{}‹ {} ›",
                    pad(words::LABELS[index], LABEL.into()),
                    values[index]
                )]);
            }
        };
        let key = Span::styled(format!("  {}", key.unwrap_or_default()), FAINT);
        Row::new([Line::from(vec![Span::styled(label, BOLD), key])])
    };
    let list = take(&mut inside, 3);
    canvas.table(list, 0..3, row, &[Fill(1)], screen.row);
    let [said, answers] =
        Layout::vertical([Fill(1), Length(rows - 3 + u16::from(roomy))]).areas(inside);
    canvas.table(answers, 3..fields.len(), row, &[Fill(1)], screen.row);
    for (index, row) in list.rows().enumerate() {
        let value = Rect { x: row.x + 2 + LABEL, width: row.width - 2 - LABEL, ..row };
        canvas.on_click(value, Action::Turn(index, 1));
        canvas.on_click(Rect { width: 2, ..value }, Action::Turn(index, -1));
    }
    canvas.text(below(said, roomy.into()), outlook.to_vec());
    let [seat, _] = outlook;
    said.is_empty().then(|| Status::new(seat))
}

/// The keys for no and yes.
fn answer_keys(look: Look) -> [Option<String>; 2] {
    [
        look.keys(&[Command::Back]),
        look.0.keys.command(Key::YES).is_none().then(|| Key::YES.to_string()),
    ]
}

/// A framed list of labels with their keys.
fn choices(
    canvas: &mut Canvas,
    area: Rect,
    place: Rect,
    title: &str,
    rows: &[(&str, Option<String>)],
    selected: usize,
) {
    let inside = canvas.dialog(area, place, title);
    let row = |(label, key): &(&str, Option<String>)| {
        let key = Line::styled(shorten(key.as_deref().unwrap_or(""), KEY.into()), FAINT);
        Row::new([Line::from((*label).to_owned()), key.right_aligned()])
    };
    canvas.table(
        inside,
        0..rows.len(),
        |index| row(&rows[index]),
        &[Fill(1), Length(KEY)],
        selected,
    );
}
