//! Games and results to pass on.

use jiff::civil::Date;

use crate::game::CodeError;
use crate::text::{count, sentence};

pub const TITLE: &str = "To share";
pub const COPIED: &str = "Copied, if your terminal allows that.";
pub const CLICK: &str = "To select it instead, click it first.";
pub const SELECT: &str = "Select it with the mouse; any key closes this.";

pub fn refusal(why: &CodeError) -> String {
    match why {
        CodeError::Start(_) => {
            "Pasted text is ignored, unless it is a game code such as 18:5,15,10.".to_owned()
        }
        _ => format!("The pasted code is wrong. {}", sentence(why)),
    }
}

/// How a daily went, with nothing of its position.
pub fn daily(date: Date, first_try: bool, run_of_days: usize) -> String {
    let result =
        if first_try { "solved at the first try" } else { "solved, but not at the first try" };
    let run = if run_of_days > 1 {
        format!(", {} in a row", count(run_of_days, "day"))
    } else {
        String::new()
    };
    format!("tictactoe1d-tui daily {date}: {result}{run}")
}
