//! What stands around every screen.

pub const TITLE: &str = "Three in a row";
pub const PLAY: &str = "Play";
pub const LADDER: &str = "Ladder";
pub const PUZZLES: &str = "Puzzles";
pub const LESSONS: &str = "Lessons";
pub const GAMES: &str = "Games";
pub const SETTINGS: &str = "Settings";
pub const MENU: &str = "menu";
pub const CLOSE: &str = "Close";
pub const NOT_SAVING: &str = "not saving";

pub fn too_small(columns: u16, rows: u16) -> String {
    format!("Terminal too small: needs {columns}x{rows}")
}

pub fn go_to(tab: &str) -> String {
    format!("Go to {tab}")
}
