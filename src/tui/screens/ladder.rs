//! The ladder: a card for each rung, and how the next one will be played.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::{Effect, Response, Screen};
use crate::game::Side;
use crate::opponent::Opponent;
use crate::profile::Guide;
use crate::progress::{Award, Ladder};
use crate::session::{Purpose, Rung};
use crate::settings::{Command, Role};
use crate::text::width;
use crate::tui::widgets::{BOLD, FAINT, MARGIN, Status, Surface, to_u16};
use crate::tui::{Action, Context, KeyHint};
use crate::words::{self, Phrase, Tone};

/// The rungs stand in rows, which are called flights.
const FLIGHTS: [&str; 4] = ["Warm-up", "Short", "Long", "Longest"];
const CARDS_ACROSS: usize = Rung::COUNT / FLIGHTS.len();
/// The columns for a flight's name, on a screen that is wide enough for it.
const NAME_WIDTH: u16 = 9;
const WIDE_ENOUGH_FOR_NAMES: u16 = 68;
/// The least size of a card with a frame.
const FRAMED_WIDTH: u16 = 6;
const FRAMED_HEIGHT: u16 = 3;
/// The least size of a card that also gives its size and its opponent.
const NAMING_WIDTH: u16 = 11;
const NAMING_HEIGHT: u16 = 4;
/// The least size of a card that also says who starts.
const TELLING_WIDTH: u16 = 12;
const TELLING_HEIGHT: u16 = 5;
/// The rows above the cards: the gauge and the switch.
const TOP_ROWS: u16 = 2;
const INTRO: &str = "Pick any rung. A win with no hint, undo or analysis earns a ✓ or a ★.";

pub struct LadderScreen {
    rung: Rung,
}

impl LadderScreen {
    /// Opens on the rung that is being played, else on the first that is still open.
    pub fn new(cx: &Context) -> Self {
        let rung = match cx.profile.session().plan().purpose {
            Purpose::Rung(rung) => rung,
            _ => cx.profile.next_rung().unwrap_or(Rung::FIRST),
        };
        Self { rung }
    }

    /// Off the ladder's ends, the choice stays as it is.
    fn choose_rung(&mut self, index: Option<usize>) {
        if let Some(rung) = index.and_then(Rung::at_index) {
            self.rung = rung;
        }
    }
}

impl Screen for LadderScreen {
    /// Moves the choice among the rungs, switches the guide for the next one, or starts the chosen
    /// rung.
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        let index = self.rung.index();
        match action {
            Action::Command(Command::Left) => self.choose_rung(index.checked_sub(1)),
            Action::Command(Command::Right) => self.choose_rung(Some(index + 1)),
            Action::Command(Command::Up) => self.choose_rung(index.checked_sub(CARDS_ACROSS)),
            Action::Command(Command::Down) => self.choose_rung(Some(index + CARDS_ACROSS)),
            Action::Command(Command::First) => self.choose_rung(Some(0)),
            Action::Command(Command::Last) => self.choose_rung(Some(Rung::COUNT - 1)),
            Action::Command(Command::Guide) => {
                let is_guided = cx.profile.would_start_with_guide(self.rung);
                let guide = if is_guided { Guide::Off } else { Guide::OnForNextRung };
                return Effect::SetGuide(guide).into();
            }
            Action::Command(Command::Select) => {
                return Effect::Start(self.rung.into()).into();
            }
            Action::ClickRow(picked) => {
                self.choose_rung(Some(*picked));
                return Effect::Start(self.rung.into()).into();
            }
            _ => return Response::Ignored,
        }
        Response::DONE
    }

    /// Draws the progress, the switch for the guide, and a card for each rung in four rows.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let ladder = cx.profile.stats().ladder;
        let area = area.inner(MARGIN);
        let has_names = area.width >= WIDE_ENOUGH_FOR_NAMES;
        let room_for_cards = if has_names { area.width - NAME_WIDTH } else { area.width };
        let card_width = room_for_cards / to_u16(CARDS_ACROSS);
        let card_height = card_height(area.height - TOP_ROWS, card_width);
        let spare = area.height - TOP_ROWS - to_u16(FLIGHTS.len()) * card_height;
        let intro_rows = if width(INTRO) <= area.width.into() { spare.min(1) } else { 0 };
        let gap = (spare - intro_rows).min(1);

        let rows =
            Layout::vertical([Length(1), Length(intro_rows), Length(1), Length(gap), Fill(1)]);
        let [gauge, intro, switch, _, flights] = area.layout(&rows);
        let flights: [Rect; FLIGHTS.len()] =
            flights.layout(&Layout::vertical([card_height; FLIGHTS.len()]));

        draw_gauge(surface, gauge, ladder);
        surface.render(Line::styled(INTRO, look.quiet_style()), intro);
        draw_switch(surface, switch, cx.profile.would_start_with_guide(self.rung));
        let mut rungs = Rung::all();
        for (flight, name) in flights.into_iter().zip(FLIGHTS) {
            let columns = Layout::horizontal([Fill(1), Length(to_u16(CARDS_ACROSS) * card_width)]);
            let [name_area, mut cards] = flight.layout(&columns);
            if has_names {
                let name_area = name_area.inner(Margin::new(0, (card_height - 1) / 2));
                surface.render(Line::styled(name, look.quiet_style()), name_area);
            } else {
                cards.x -= name_area.width / 2;
            }
            let cards: [Rect; CARDS_ACROSS] =
                cards.layout(&Layout::horizontal([card_width; CARDS_ACROSS]));
            for (card, rung) in cards.into_iter().zip(&mut rungs) {
                draw_card(surface, card, rung, ladder.award(rung), rung == self.rung);
            }
        }
        Status::new(look.styled_line(&rung_description(self.rung, ladder.award(self.rung))))
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let arrows = [Command::Left, Command::Right, Command::Up, Command::Down];
        let switch = if cx.profile.would_start_with_guide(self.rung) {
            "without guide"
        } else {
            "with guide"
        };
        vec![
            KeyHint::for_commands(&arrows, "choose"),
            KeyHint::new(Command::Select, "play"),
            KeyHint::new(Command::Guide, switch),
        ]
    }
}

/// The height of each card, where all the flights have to fit into `rows`.
fn card_height(rows: u16, card_width: u16) -> u16 {
    let most = rows / to_u16(FLIGHTS.len());
    if most >= TELLING_HEIGHT && card_width >= TELLING_WIDTH {
        TELLING_HEIGHT
    } else if most >= NAMING_HEIGHT && card_width >= NAMING_WIDTH {
        NAMING_HEIGHT
    } else {
        most.min(FRAMED_HEIGHT)
    }
}

/// Draws a bar for how many rungs are won, and beside it the number of stars.
fn draw_gauge(surface: &mut Surface, area: Rect, ladder: Ladder) {
    let look = surface.look;
    let stars = Line::styled(
        format!("★ {}", words::ladder::stars_text(ladder)),
        look.bold_style(Role::Run),
    );
    let columns = Layout::horizontal([Fill(1), Length(to_u16(stars.width()))]).spacing(1);
    let [gauge_area, stars_area] = area.layout(&columns);
    let gauge = look.progress_gauge(
        &words::ladder::won_text(ladder),
        ladder.count_with_at_least(Award::Tick),
        Rung::COUNT,
    );
    surface.render(gauge, gauge_area);
    surface.render(stars, stars_area);
}

/// How the chosen rung would be played. A click switches it.
fn draw_switch(surface: &mut Surface, area: Rect, guided: bool) {
    let (way, role) = if guided {
        ("With the guide, for a ✓", Role::Good)
    } else {
        ("Without the guide, for a ★", Role::Run)
    };
    surface.render(Span::styled(way, surface.look.bold_style(role)), area);
    surface.hotspots.add_click_target(area, Command::Guide);
}

/// Draws one rung's card: its award and number, and as far as there is room its frame, size, who
/// starts, and an opponent that is less than perfect.
fn draw_card(surface: &mut Surface, area: Rect, rung: Rung, award: Award, is_chosen: bool) {
    let look = surface.look;
    let setup = rung.setup();
    let (mut style, mut border) = match award {
        Award::Star => (look.bold_style(Role::Run), look.style(Role::Run)),
        Award::Tick => (look.bold_style(Role::Good), look.style(Role::Good)),
        Award::None if is_chosen => (look.bold_style(Role::Accent), FAINT),
        Award::None => (BOLD, FAINT),
    };
    let mut lines = BorderType::Rounded;
    if is_chosen {
        border = look.bold_style(Role::Accent);
        lines = BorderType::Thick;
    }
    let mut inside = area;
    if area.height >= FRAMED_HEIGHT && area.width >= FRAMED_WIDTH {
        let mut frame = Block::bordered().border_style(border).border_type(lines);
        if area.height >= NAMING_HEIGHT && setup.opponent != Opponent::Perfect {
            let opponent =
                Span::styled(setup.opponent.name(), look.quiet_style().not_dim().not_bold());
            frame = frame.title_bottom(Line::from(opponent).centered());
        }
        surface.render(frame, area);
        inside = area.inner(Margin::new(1, 1));
    } else if is_chosen {
        style = style.reversed();
    }

    let has_room_for_space = inside.width > 4;
    let space = if award != Award::None && has_room_for_space { " " } else { "" };
    let word = if area.width >= NAMING_WIDTH { "Rung " } else { "" };
    let name = format!("{}{space}{word}{}", words::ladder::award_sign(award), rung.number());
    let indent = inside.width.saturating_sub(to_u16(width(&name))) / 2;
    let name_area = Rect { x: inside.x + indent, width: inside.width - indent, ..inside };
    surface.render(Line::styled(name, style), name_area);
    let order = if setup.first == Side::Player { "you first" } else { "you second" };
    let size = words::game::size_text(setup.start.size());
    let details = [Line::from(size), Line::styled(order, look.quiet_style())];
    for (row, text) in inside.rows().skip(1).zip(details) {
        surface.render(text.centered(), row);
    }
    if is_chosen {
        surface.hotspots.cursor = name_area.as_position();
    }
    surface.hotspots.add_click_target(area, Action::ClickRow(rung.index()));
}

/// The status line for a rung, such as "Rung 10 · 12 cells · perfect computer · You go second, …".
fn rung_description(rung: Rung, award: Award) -> Phrase {
    let setup = rung.setup();
    let standing = match (award, setup.first) {
        (Award::Star, _) => "Won without the guide",
        (Award::Tick, _) => "Won. Win without the guide for a star",
        (Award::None, Side::Player) => "You start, and can force a win",
        (Award::None, Side::Opponent) => "You go second, and can force a win",
    };
    let size = words::game::size_text(setup.start.size());
    let name = Tone::Strong.phrase(format!("Rung {}", rung.number()));
    name + format!(" · {size} · {} computer · {standing}", setup.opponent)
}
