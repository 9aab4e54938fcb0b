//! Choosing the next game: its size, its opponent and who starts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::game::{Board, BoardSize, Side};
use crate::opponent::Opponent;
use crate::session::{Plan, Setup};
use crate::settings::Command;
use crate::text::pad;
use crate::tui::widgets::{
    BOLD, Dialog, Listing, Look, MARGIN, POINTER_WIDTH, Panel, Prose, Status, Surface, extent,
    height, placed,
};
use crate::tui::{Action, Context, Offer, Step};
use crate::words::{self, Names};

const LABEL_WIDTH: u16 = 10;
const ARROW_WIDTH: u16 = 2;
/// The empty rows around and between the dialog's three parts, where there is room for them.
const GAPS: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Size,
    Opponent,
    Starter,
    Start,
}

const ITEMS: [Item; 4] = [Item::Size, Item::Opponent, Item::Starter, Item::Start];
/// How many of the items hold a value.
const VALUES: usize = 3;

pub struct NewGame {
    row: usize,
    setup: Setup,
    /// What the dialog opened with. Any other setup is a free game.
    proposed: Plan,
    /// A digit that the next one may extend to a size; else 0.
    typed: usize,
}

impl NewGame {
    pub fn new(cx: &Context) -> Self {
        let proposed = cx.profile.afresh();
        Self { row: 0, setup: proposed.setup, proposed, typed: 0 }
    }

    fn plan(&self) -> Plan {
        if self.setup == self.proposed.setup { self.proposed } else { self.setup.into() }
    }

    /// A number that is no size changes nothing.
    fn resize(&mut self, cells: usize) {
        if let Ok(size) = BoardSize::new(cells) {
            self.setup.start = Board::empty(size);
        }
    }

    /// `digit` extends the one `typed` before it if that gives a size, and else starts a number.
    fn type_digit(&mut self, typed: usize, digit: usize) {
        self.row = 0;
        let extended = typed * 10 + digit;
        if typed > 0 && BoardSize::new(extended).is_ok() {
            self.resize(extended);
        } else {
            self.typed = digit;
            self.resize(digit);
        }
    }

    fn turn(&mut self, step: Step) {
        match ITEMS[self.row] {
            Item::Size => self.resize(step.within(self.setup.start.size().get(), usize::MAX)),
            Item::Opponent => {
                let all = Opponent::ALL;
                let index = all.iter().position(|&other| other == self.setup.opponent).unwrap_or(0);
                self.setup.opponent = all[step.round(index, all.len())];
            }
            Item::Starter => self.setup = self.setup.swapped(),
            Item::Start => {}
        }
    }

    fn row(&self, look: Look, names: &Names, item: Item) -> Row<'static> {
        let (label, value) = match item {
            Item::Size => ("Size", self.setup.start.size().to_string()),
            Item::Opponent => ("Opponent", self.setup.opponent.to_string()),
            Item::Starter => ("Starts", names.of(self.setup.first).to_owned()),
            Item::Start => {
                let key = format!("  {}", look.key(Command::Place).unwrap_or_default());
                return Row::new([Span::styled("Start", BOLD) + Span::styled(key, look.quiet())]);
            }
        };
        Row::new([format!("{}‹ {value} ›", pad(label, LABEL_WIDTH.into()))])
    }

    /// Which seat can force a win, and what the opponent does. Two people are left to find out.
    fn outlook(&self, names: &Names) -> Vec<Line<'static>> {
        let opponent = Line::from(words::game::opponent(self.setup.opponent));
        if self.setup.opponent == Opponent::Human {
            return vec![opponent, Line::default()];
        }
        let favourite = self.setup.favourite();
        let who = if favourite == Side::Player { "You" } else { names.of(favourite) };
        let seat = if favourite == self.setup.first { "first" } else { "second" };
        vec![format!("{who} can force a win, moving {seat}.").into(), opponent]
    }
}

impl Screen for NewGame {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        let typed = std::mem::take(&mut self.typed);
        match (navigate(&mut self.row, ITEMS.len(), action), action) {
            // A click on a value's name only goes there. Enter starts from any row.
            (_, Action::Pick(_)) if self.row < VALUES => {}
            (Some(Choice::Made), _) => return Effect::Propose(self.plan()).into(),
            (Some(Choice::Moved), _) => {}
            (None, Action::Turn(row, step)) => {
                self.row = (*row).min(VALUES - 1);
                self.turn(*step);
            }
            (None, Action::Command(Command::Left)) => self.turn(Step::Back),
            (None, Action::Command(Command::Right)) => self.turn(Step::On),
            (None, Action::Digit(digit)) => self.type_digit(typed, usize::from(*digit)),
            // A yes answers ahead the question whether to give up the game on the board.
            (None, Action::Yes) => return Effect::Start(self.plan()).into(),
            (None, Action::Command(Command::NewGame)) => return Effect::Close.into(),
            (None, _) => return Response::Ignored,
        }
        Response::DONE
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let look = surface.look;
        let names = look.names(Names::new(None, look.settings, self.setup.opponent), 0);
        let outlook = self.outlook(&names);
        let room = Dialog::WIDE.min(area.inner(MARGIN).width) - Panel::SIDES;
        let needed = extent(ITEMS.len()) + height(&outlook, room) + Panel::ENDS;
        let gap = if area.height >= needed + GAPS { 1 } else { 0 };

        let place = placed(area, Dialog::WIDE, needed + GAPS * gap);
        let inside = Dialog { title: "New game", behind: area, place }.open(surface);
        let rows = Layout::vertical([Length(extent(VALUES)), Fill(1), Length(1)]);
        let [values_area, outlook_area, start_area] =
            inside.layout(&rows.spacing(gap).vertical_margin(gap));

        let row = |index: usize| self.row(look, &names, ITEMS[index]);
        for (rows, place) in [(0..VALUES, values_area), (VALUES..ITEMS.len(), start_area)] {
            surface.show(Listing { look, rows, row, widths: &[Fill(1)], chosen: self.row }, place);
        }
        let arrows = [Length(POINTER_WIDTH + LABEL_WIDTH), Length(ARROW_WIDTH), Fill(1)];
        for (index, place) in values_area.rows().enumerate() {
            let [_, back, on] = place.layout(&Layout::horizontal(arrows));
            surface.hotspots.on_click(back, Action::Turn(index, Step::Back));
            surface.hotspots.on_click(on, Action::Turn(index, Step::On));
        }
        // With no room for the outlook, its first line goes to the status bar.
        let status = if outlook_area.is_empty() {
            Status::new(outlook[0].clone())
        } else {
            Status::default()
        };
        surface.show(Prose { look, lines: outlook }, outlook_area);
        status
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut offers = vec![Offer::new(Command::Place, "start"), Offer::choosing()];
        if self.row < VALUES {
            offers.insert(0, Offer::across("change"));
        }
        offers
    }
}
