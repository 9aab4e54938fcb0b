//! Games and results to pass on.

pub const TITLE: &str = "To share";
pub const COPIED: &str = "Copied, if your terminal allows that.";
pub const CLICK: &str = "To select it instead, click it first.";
pub const SELECT: &str = "Select it with the mouse; any key closes this.";

pub const OPEN: &str = "Open a code";
pub const ASK: &str = "Type or paste a game code, such as 18:5,15,10.";
pub const TOO_LONG: &str = "That is too long for a message with a code.";
