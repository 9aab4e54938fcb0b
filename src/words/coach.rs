//! Hints, and why a move wins or loses, said to the side that plays it.

use super::game::outcome;
use crate::coach::drill::Attempt;
use crate::coach::explain::{Flaw, LosingMove, WinningMove};
use crate::coach::hint::{Hint, Plan, Step};
use crate::coach::sum::{Sum, Trap};
use crate::text::list;

pub const HINT: &str = "Hint";
const TERMS: &str = "(A safe cell has no mark within two; a run is a stretch of safe cells.)";
const ORDINALS: [&str; 7] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];

/// What the coach says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub text: String,
    /// What "safe" and "run" mean, if the text uses them.
    pub terms: Option<&'static str>,
}

impl Advice {
    pub fn new(text: impl Into<String>, uses_terms: bool) -> Self {
        Self { text: text.into(), terms: uses_terms.then_some(TERMS) }
    }

    fn between(self, before: &str, after: &str) -> Self {
        Self { text: format!("{before}{}{after}", self.text), ..self }
    }
}

pub fn hint(hint: &Hint) -> Advice {
    let (cell, end) = (hint.cell, outcome(hint.outcome));
    match (&hint.plan, hint.step) {
        (Plan::Win { by: WinningMove { leaves: None, .. }, .. }, Step::Idea) => {
            Advice::new("A win is on offer: one mark completes three.", false)
        }
        (Plan::Win { by: by @ WinningMove { leaves: None, .. }, .. }, Step::Cell) => {
            why_it_wins(by)
        }
        (Plan::Win { by: WinningMove { leaves: Some(sum), .. }, run }, Step::Idea) => {
            Advice::new(format!("You can win. {}", where_to_look(*run, sum.trap())), true)
        }
        (Plan::Win { by, .. }, Step::Cell) => {
            why_it_wins(by).between("", &format!(" It is a {end}."))
        }
        (Plan::Hopeless, Step::Idea) => Advice::new(
            "This position is lost: every empty cell is within two of a mark. \
             You can only hope that your opponent overlooks the three.",
            false,
        ),
        (Plan::Hopeless, Step::Cell) => {
            Advice::new(format!("Cell {cell} is as good as any: each gives three away."), false)
        }
        (Plan::HoldOut { .. }, Step::Idea) => Advice::new(
            "This position is lost against best play. To hold out, stay more than two \
             cells from every mark and leave your opponent many ways to go wrong.",
            false,
        ),
        (Plan::HoldOut { safe, slips }, Step::Cell) => {
            let chances = match slips {
                0 => "Your opponent wins with any safe reply".to_owned(),
                _ => format!("Of {safe} safe replies, {slips} would hand you the win"),
            };
            Advice::new(format!("Cell {cell} holds out longest: a {end}. {chances}."), true)
        }
    }
}

fn where_to_look(run: Option<usize>, trap: Trap) -> String {
    let place = match run.and_then(|index| ORDINALS.get(index)) {
        Some(ordinal) => format!("the {ordinal} run from the left"),
        None => "the only run".to_owned(),
    };
    let aim = match trap {
        Trap::NoSafeCell => "leaves no safe cell",
        Trap::EqualPairs => "leaves runs in equal pairs",
        Trap::Balanced => "leaves you an answer to every reply",
    };
    format!("Look in {place} for a move that {aim}.")
}

pub fn attempt(attempt: &Attempt) -> Advice {
    match attempt {
        Attempt::Right(winning) => why_it_wins(winning).between("Right. ", ""),
        Attempt::Wrong(losing) => why_it_loses(losing).between("", " Try again."),
    }
}

pub fn why_it_wins(WinningMove { cell, leaves, example }: &WinningMove) -> Advice {
    let Some(sum) = leaves else {
        return Advice::new(format!("Cell {cell} completes three in a row."), false);
    };
    let rest = match sum.trap() {
        Trap::NoSafeCell => "so any reply lets you complete three".to_owned(),
        Trap::EqualPairs => "so you can copy each move in the twin run".to_owned(),
        Trap::Balanced => {
            let example =
                example.map(|[theirs, ours]| format!(": if they take {theirs}, you take {ours}"));
            format!("where you have an answer to every move{}", example.unwrap_or_default())
        }
    };
    Advice::new(format!("Cell {cell} leaves {}, {rest}.", what_is_left(sum)), true)
}

/// It does not say what would have won.
pub fn why_it_loses(LosingMove { cell, reply, flaw }: &LosingMove) -> Advice {
    let text = match flaw {
        Flaw::MissesThree => {
            format!("Cell {cell} misses three in a row, and leaves it to your opponent.")
        }
        Flaw::GivesThree => {
            format!(
                "Cell {cell} is within two of a mark, so your opponent completes three at {reply}."
            )
        }
        Flaw::Answered(sum) => {
            let rest = match sum.trap() {
                Trap::NoSafeCell => "so any move lets them complete three",
                Trap::EqualPairs => "so they can copy each move in the twin run",
                Trap::Balanced => "where they have an answer to every move",
            };
            let left = what_is_left(sum);
            format!("After cell {cell} your opponent takes {reply} and leaves you {left}, {rest}.")
        }
    };
    Advice::new(text, matches!(flaw, Flaw::Answered(_)))
}

/// "no safe cell", "one run of 6 safe cells", "safe runs of 1 and 3".
fn what_is_left(sum: &Sum) -> String {
    match sum.lengths() {
        [] => "no safe cell".to_owned(),
        [only] => format!("one run of {only} safe cells"),
        lengths => format!("safe runs of {}", list(lengths, "and")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Board;
    use crate::solver::analyse;

    fn said(board: &str, number: usize) -> String {
        let board: Board = board.parse().unwrap();
        attempt(&Attempt::of(board, board.cell(number).unwrap()).unwrap()).text
    }

    /// The idea and the reason.
    fn hints(board: &str) -> [String; 2] {
        let first = Hint::after(None, board.parse().unwrap()).unwrap();
        [hint(&first).text, hint(&Hint::after(Some(&first), first.board).unwrap()).text]
    }

    #[test]
    fn a_win_is_explained_by_what_it_leaves() {
        assert!(said("OO...", 3).contains("completes three"));
        assert!(said(".....", 3).contains("leaves no safe cell"));
        assert!(said(".............", 7).contains("runs of 4 and 4, so you can copy"));
        assert!(said(".........", 1).contains("one run of 6 safe cells, where"));
    }

    #[test]
    fn a_loss_is_explained_by_the_reply() {
        assert!(said("OO...", 5).contains("misses three"));
        assert!(said("O......", 3).contains("completes three at 2"));
        assert!(said(".....", 2).contains("takes 5 and leaves you no safe cell"));
    }

    #[test]
    fn the_idea_fits_the_position() {
        assert!(hints("O.O..")[0].contains("win is on offer"));
        assert!(hints("......")[0].contains("lost against best play"));
        assert!(hints("..O..")[0].contains("every empty cell"));
        assert!(hints("....O......")[0].contains("second run from the left"));
    }

    #[test]
    fn a_lost_position_counts_the_replies_that_would_throw_the_win_away() {
        // An end cell of 6 leaves a run of 3, where any cell wins; 2 leaves 2, and 3 leaves 1.
        assert!(hints("......")[1].ends_with("Your opponent wins with any safe reply."));
        // Runs of 4 and 4. Taking an end leaves 1 and 4, where only the 4's two ends win.
        assert!(
            hints("......O......")[1].ends_with("Of 5 safe replies, 3 would hand you the win.")
        );
    }

    #[test]
    fn the_idea_names_no_cell_and_the_answer_is_a_best_one_without_jargon() {
        for marks in 0..1 << 12 {
            let text = format!("{marks:018b}").replace('0', ".").replace('1', "O");
            let board: Board = text.parse().unwrap();
            let Some(Hint { cell, .. }) = Hint::after(None, board) else {
                assert!(board.is_over());
                continue;
            };
            let [idea, reason] = hints(&text);
            assert!(!idea.contains(|c: char| c.is_ascii_digit()), "{idea}");
            assert!(analyse(board).best_moves().contains(&cell));
            assert!(reason.starts_with(&format!("Cell {cell} ")), "{reason}");
            assert!(!reason.split(' ').any(|word| ["nim", "XOR", "ply"].contains(&word)));
        }
    }
}
