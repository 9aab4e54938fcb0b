//! The statistics as lines of text, for the `stats` command and the screen alike.

use super::Stats;
use crate::coach::lesson::Course;
use crate::game::BoardSize;
use crate::opponent::Opponent;
use crate::text::count;

pub struct Section {
    pub title: String,
    pub lines: Vec<String>,
}

impl Stats {
    pub fn headline(&self) -> String {
        let total = self.total();
        format!(
            "{} against the computer: {} won, {} lost",
            count(total.games(), "game"),
            total.wins,
            total.losses
        )
    }

    /// The report, with its strip and chart fitted to `columns`.
    pub fn report(&self, columns: usize) -> [Section; 4] {
        [self.results(), self.sizes(columns), self.form(columns), self.practice()]
    }

    fn results(&self) -> Section {
        let row = |opponent| {
            let [alone, helped] = [false, true].map(|assisted| self.tally(opponent, assisted));
            let helped = format!("{}-{}", helped.wins, helped.losses);
            format!("{opponent:<7} {:>5} {:>4} {helped:>9}", alone.wins, alone.losses)
        };
        let played =
            |&it: &Opponent| self.tally(it, false).games() + self.tally(it, true).games() > 0;
        let listed = Opponent::ALL.into_iter().filter(|it| *it != Opponent::Human || played(it));
        Section {
            title: "Opponent  Won Lost  Assisted".to_owned(),
            lines: listed.map(row).collect(),
        }
    }

    fn sizes(&self, columns: usize) -> Section {
        let all: Vec<BoardSize> = BoardSize::all().collect();
        let per_row = if columns > all.len() { all.len() } else { 20 };
        let lines = all.chunks(per_row).flat_map(|sizes| {
            let boxes =
                sizes.iter().map(|size| if self.sizes_won.contains(size) { '■' } else { '□' });
            let ruler: String = sizes.iter().step_by(5).map(|size| format!("{size:<5}")).collect();
            [boxes.collect(), ruler.trim_end().to_owned()]
        });
        let title = format!("Sizes won against perfect: {} of {}", self.sizes_won.len(), all.len());
        Section { title, lines: lines.collect() }
    }

    fn form(&self, columns: usize) -> Section {
        let shown = || self.form.iter().take(columns.saturating_sub(5)).rev();
        let bars =
            |of: bool| shown().map(|&won| if won == of { '█' } else { '·' }).collect::<String>();
        let mut lines = vec![format!("Won  {}", bars(true)), format!("Lost {}", bars(false))];
        if self.form.is_empty() {
            lines = vec!["No unassisted game yet.".to_owned()];
        }
        lines.push(format!("Streak {}, best {}", count(self.streak, "win"), self.best_streak));
        if let Some(share) = (100 * self.kept_won).checked_div(self.won_positions) {
            lines.push(format!("Won positions kept won: {share}% of {}", self.won_positions));
        }
        Section { title: "Recent form".to_owned(), lines }
    }

    fn practice(&self) -> Section {
        let (it, lessons) = (&self.progress, &Course::get().lessons);
        let done = lessons.iter().filter(|lesson| it.lessons_done.contains(&lesson.id)).count();
        let puzzles = format!(
            "Puzzles {} of {}, level {}, streak {}",
            it.puzzles_solved, it.puzzles_tried, it.puzzle_level, it.puzzle_streak
        );
        Section {
            title: "Practice".to_owned(),
            lines: vec![puzzles, format!("Lessons {done} of {}", lessons.len())],
        }
    }
}
