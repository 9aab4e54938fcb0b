//! Games and results to pass on.

use jiff::civil::Date;

use crate::coach::puzzle::{Level, Request};
use crate::game::CodeError;
use crate::progress::Day;
use crate::text::sentence;

pub const TITLE: &str = "To share";
pub const COPIED: &str = "Copied, if your terminal allows that.";
pub const CLICK: &str = "To select it instead, click it first.";
pub const SELECT: &str = "Select it with the mouse; any key closes this.";

pub const OPEN: &str = "Open a code";
pub const ASK: &str = "Type or paste a game code, such as 18:5,15,10.";
pub const TOO_LONG: &str = "That is too long for a message with a code.";

pub fn refusal(why: &CodeError) -> String {
    match why {
        CodeError::Start(_) => {
            "Pasted text is ignored, unless it is a game code such as 18:5,15,10.".to_owned()
        }
        _ => format!("The pasted code is wrong. {}", sentence(why)),
    }
}

/// How a daily went, with nothing of its position: a square for each move, and the command that
/// opens it. `None` for any other puzzle, and until it is played out.
pub fn daily(request: Request, day: &Day, today: Date) -> Option<String> {
    let Request::Daily { level, date } = request else { return None };
    let square = |number| if day.slips.contains(&number) { '🟨' } else { '🟩' };
    let squares: String = (1..=day.moves?).map(square).collect();
    let flags = [
        (date != today).then(|| format!(" --date {date}")),
        (level != Level::DAILY).then(|| format!(" --level {level}")),
    ];
    Some(format!(
        "{date} {squares} tictactoe1d-tui puzzle --daily{}",
        String::from_iter(flags.into_iter().flatten())
    ))
}
