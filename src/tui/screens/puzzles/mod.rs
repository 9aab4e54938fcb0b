//! The puzzle to practise on and the daily one, of which one shows.

mod daily;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::coaching::Coaching;
use super::picker::Picker;
use super::review::ReviewScreen;
use super::{Effect, Focus, Screen, exercise};
use crate::coach::puzzle::Request;
use crate::game::Cell;
use crate::opponent::Opponent;
use crate::progress::{Award, Puzzle};
use crate::session::Record;
use crate::settings::{Command, Role};
use crate::solver::analyse;
use crate::text::{capital, sentence};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{BOLD, Button, Links, Look, Mood, Panel, Status, Surface, beside};
use crate::words::{Phrase, puzzle as words, share};

/// The width of the daily's panel beside a practice puzzle.
const DAILY: u16 = 31;

pub struct PuzzlesScreen {
    puzzle: Puzzle,
    picker: Picker,
    /// The one of the other kind, as it was left.
    other: Option<(Puzzle, Picker)>,
}

impl PuzzlesScreen {
    pub fn new(request: Request, cx: &Context) -> Self {
        let puzzle = Puzzle::new(request, &cx.stored.stats.progress, cx.today());
        Self { puzzle, picker: Picker::at(Cell::FIRST), other: None }
    }

    fn is_daily(&self) -> bool {
        self.puzzle.request.date().is_some()
    }

    fn next(&self, cx: &Context) -> (Puzzle, Picker) {
        let next = self.puzzle.next(&cx.stored.stats.progress, cx.today(), cx.game.session.seed());
        (next, Picker::at(Cell::FIRST))
    }

    /// From practice to today's daily, or back.
    fn switch(&mut self, cx: &Context) {
        let today = Request::daily(cx.today());
        let kept = self.other.take().filter(|(other, _)| self.is_daily() || other.request == today);
        let (puzzle, picker) = kept.unwrap_or_else(|| match self.is_daily() {
            true => self.next(cx),
            false => {
                (Puzzle::new(today, &cx.stored.stats.progress, cx.today()), Picker::at(Cell::FIRST))
            }
        });
        self.other = Some((
            std::mem::replace(&mut self.puzzle, puzzle),
            std::mem::replace(&mut self.picker, picker),
        ));
    }

    /// The line that tells how a daily went, once it is played out.
    fn line_to_share(&self, cx: &Context) -> Option<String> {
        share::daily(
            self.puzzle.request,
            &self.puzzle.result(&cx.stored.stats.progress),
            cx.today(),
        )
    }

    fn command(&mut self, command: Command, cx: &Context) -> Option<Effect> {
        let drill = &self.puzzle.drill;
        Some(match command {
            // The position goes without the moves that solve it.
            Command::Copy => {
                Effect::Share(self.line_to_share(cx).unwrap_or(drill.game().rewound(0).code()))
            }
            Command::Guide => Effect::ShowGuide(!cx.guide),
            Command::Review if drill.is_solved() => Effect::open(ReviewScreen::new(
                Record::to_review(drill.game().clone(), Opponent::Perfect, None),
            )),
            Command::Review => Effect::warn(words::FINISH_FIRST),
            _ => return None,
        })
    }

    /// The two kinds of puzzle, and how the open one stands.
    fn header(&self, look: Look, width: u16, cx: &Context) -> (Links<'static>, Vec<Line<'static>>) {
        let (date, progress) = (self.puzzle.request.date(), &cx.stored.stats.progress);
        let daily = if width >= 60 {
            words::daily_title(date.unwrap_or(cx.today()))
        } else {
            capital(words::DAILY)
        };
        let kinds = [(capital(words::PRACTICE), !self.is_daily()), (daily, self.is_daily())];
        let kinds = kinds.into_iter().fold(Links::default(), |row, (name, open)| match open {
            true => row.text(Span::styled(format!(" {name} "), BOLD.reversed())),
            false => row.link(format!(" {name} "), Command::Puzzles),
        });
        if !self.is_daily() {
            return (
                kinds,
                vec![look.line(&words::standing(progress.puzzle_streak, self.puzzle.level))],
            );
        }
        let squares = daily::squares(look, &self.puzzle, progress, 1);
        let countdown = Span::styled(format!("  {}", words::countdown(cx.now)), look.quiet());
        (kinds, vec![squares.clone() + countdown, squares])
    }

    /// The task with any advice, or the result. It has `room` columns inside.
    fn panel<'a>(&self, look: Look<'a>, coaching: Coaching, room: u16, cx: &Context) -> Panel<'a> {
        let (Puzzle { drill, counts, .. }, progress) = (&self.puzzle, &cx.stored.stats.progress);
        let uncounted = (!counts).then(|| Phrase::from(words::NOT_COUNTED));
        let summary =
            self.is_daily().then(|| daily::summary(look, &self.puzzle, progress, cx.today(), room));
        let button = |offer: Offer| {
            Some(Button::keyed(look, &capital(offer.word), *offer.commands.first()?))
        };
        match (analyse(drill.game().board()).outcome(), summary) {
            (Some(left), summary) => {
                let mut panel =
                    Panel { lines: coaching.advice(look), ..Panel::new(look, words::task(left)) };
                if panel.lines.is_empty() && coaching.guide().is_none() {
                    panel = Panel { title_matters: true, ..panel }
                        .saying([uncounted.unwrap_or(words::INTRO.into())]);
                }
                if let Some(summary) = summary.filter(|_| coaching.guide().is_none()) {
                    panel.lines.extend([Line::default()].into_iter().chain(summary));
                }
                panel
            }
            (None, Some(lines)) => {
                let day = self.puzzle.result(progress);
                let style = look.style(Role::Good);
                let mood = if day.award() == Award::Star {
                    Mood::Festive(style)
                } else {
                    Mood::Tinted(style)
                };
                let panel = Panel {
                    title_matters: true,
                    mood,
                    lines,
                    ..Panel::new(look, words::solved(&day))
                };
                panel.saying(uncounted).with_buttons(self.offers(cx).into_iter().filter_map(button))
            }
            (None, None) => {
                let result = words::result(drill.slips().is_empty(), progress.puzzle_streak);
                exercise::solved(look, words::SOLVED, result, words::NEXT)
                    .with_buttons(button(Command::Review.into()))
            }
        }
    }
}

impl Screen for PuzzlesScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Option<Vec<Effect>> {
        let leaves = exercise::leaves(action, self.puzzle.drill.is_solved());
        match action {
            _ if leaves && !self.is_daily() => (self.puzzle, self.picker) = self.next(cx),
            _ if leaves || *action == Command::Puzzles.into() => self.switch(cx),
            _ => {
                let taught = cx.vocabulary(cx.guide).taught;
                let mut effects = match (
                    exercise::update(&mut self.puzzle.drill, &mut self.picker, taught, action),
                    action,
                ) {
                    (Some(effects), _) => effects,
                    (None, Action::Command(command)) => vec![self.command(*command, cx)?],
                    (None, _) => return None,
                };
                effects.extend(self.puzzle.take_record().map(Effect::Practise));
                return Some(effects);
            }
        }
        Some(Vec::new())
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let solved = self.puzzle.drill.is_solved();
        let copy = self
            .line_to_share(cx)
            .map_or(Command::Copy.into(), |_| Offer::new(Command::Copy, words::SHARE));
        if solved && self.is_daily() {
            return vec![
                copy,
                Command::Review.into(),
                Offer::new(Command::NewGame, words::PRACTICE),
            ];
        }
        let mut offers = exercise::offers(&self.puzzle.drill, &self.picker);
        offers.extend(solved.then_some(Command::Review.into()));
        offers.push(Offer::new(
            Command::Puzzles,
            if self.is_daily() { words::PRACTICE } else { words::DAILY },
        ));
        offers.push(copy);
        offers
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let (look, days) = (surface.look, &cx.stored.stats.progress.days);
        let game = &cx.pace.shown(self.puzzle.drill.game());
        let coaching = Coaching::new(game, &self.picker, cx.vocabulary(cx.guide), cx.guide);
        let (stage, status) =
            exercise::stage(surface, area, coaching, cx, self.header(look, area.width, cx));

        // The guide needs the room more.
        let least = if coaching.guide().is_some() { 76 } else { 44 };
        let (area, aside) =
            if self.is_daily() { (stage.panels, None) } else { beside(stage.panels, DAILY, least) };
        coaching.draw(surface, area, self.panel(look, coaching, area.width - Panel::SIDES, cx));
        if let Some(place) = aside {
            let mut panel = Panel::new(look, words::daily_title(cx.today()))
                .saying([words::today(&days.on(cx.today()))]);
            panel.lines.extend(daily::week(look, days, cx.today(), 3));
            let run = [words::run_of_days(days.run(cx.today())), words::countdown(cx.now)];
            let open = Button::keyed(look, words::PLAY_DAILY, Command::Puzzles);
            surface.show(
                panel.saying(run.map(|text| sentence(text).into())).with_buttons([open]),
                place,
            );
        }
        status
    }

    fn scene(&self) -> Option<(u64, bool)> {
        Some((self.puzzle.request.seed(), self.puzzle.drill.is_solved()))
    }

    fn focus(&self) -> Focus {
        Focus::Page
    }
}
