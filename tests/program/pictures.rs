//! The pictures in `assets/` are what the real program draws. After a change to the screens:
//! `REDRAW=1 cargo test pictures`.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use vt100::{Cell, Color, Screen};

use crate::home::Home;
use crate::pty::Pty;

/// A character's width and height, and the space around the screen, in pixels.
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const MARGIN: u16 = 14;

const PAPER: &str = "#1c1c1c";
const INK: &str = "#dde1ea";
const FADED: &str = "#7d818b";
/// xterm's values for the default colours.
const PALETTE: [(u8, &str); 6] = [
    (31, "#0087af"),
    (64, "#5f8700"),
    (67, "#5f87af"),
    (133, "#af5faf"),
    (166, "#d75f00"),
    (243, "#767676"),
];

#[test]
fn the_pictures_show_the_program_as_it_is() {
    for (name, args, keys) in [
        ("game", "--name Robin --size 18 --seed 3", "5\r10\r13"),
        ("guide", "--size 18 --seed 3", "5\rg9"),
        ("settings", "--config config.toml", "sj"),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/{name}.svg"));
        let home = Home::new();
        fs::write(home.path().join("config.toml"), "player_name = 'Robin'\ngame_plan_size = 18")
            .unwrap();
        let mut pty = Pty::launch(&home, args);
        pty.send(keys);
        if std::env::var_os("REDRAW").is_some() {
            let drawn = Instant::now() + Duration::from_secs(1);
            fs::write(&path, svg(pty.until("a pause", |_| Instant::now() > drawn).screen()))
                .unwrap();
        }
        let stored = fs::read_to_string(&path).unwrap();
        pty.until(&format!("{name}.svg (REDRAW=1 updates it)"), |it| svg(it.screen()) == stored);
    }
}

fn svg(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let (rows, columns) = (rows.get(), columns.get());
    let (width, height) = (columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN);
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let shapes: String = cells
        .map(|(row, column)| {
            draw(screen.cell(row, column).unwrap(), MARGIN + column * WIDTH, MARGIN + row * HEIGHT)
        })
        .collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-size='16' text-anchor='middle' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n\
         <rect width='{width}' height='{height}' rx='10' fill='{PAPER}'/>\n{shapes}</svg>\n"
    )
}

/// Each character has its own place, so that the reader's font cannot shift the columns.
fn draw(cell: &Cell, x: u16, y: u16) -> String {
    let (mut ink, mut shapes) = (INK, String::new());
    if let Color::Idx(index) = cell.fgcolor() {
        ink = PALETTE.into_iter().find(|(known, _)| *known == index).unwrap().1;
    }
    if cell.inverse() {
        ink = if cell.dim() { FADED } else { ink };
        shapes += &format!(
            "<path d='M{x} {y}h{WIDTH}v{HEIGHT}h-{WIDTH}z' fill='{ink}' stroke='{ink}'/>\n"
        );
        ink = PAPER;
    }
    let text = cell.contents().trim().replace('&', "&amp;").replace('<', "&lt;");
    let dim = if cell.dim() { " opacity='.55'" } else { "" };
    if let Some(path) = box_drawing(&text) {
        let weight = if "━┃┏┓┗┛".contains(&text) { " stroke-width='3'" } else { "" };
        shapes += &format!("<path d='M{x} {y}{path}' fill='none' stroke='{ink}'{weight}{dim}/>\n");
    } else if let Some(depth) = ["░", "▒", "▓", "█"].iter().position(|it| *it == text) {
        let shade = format!(" opacity='{}'", [0.3, 0.5, 0.7, 1.0][depth]);
        shapes += &format!("<path d='M{x} {y}h{WIDTH}v{HEIGHT}h-{WIDTH}z' fill='{ink}'{shade}/>\n");
    } else if !text.is_empty() {
        let bold = if cell.bold() { " font-weight='bold'" } else { "" };
        let (x, y) = (x + WIDTH / 2, y + HEIGHT * 3 / 4);
        shapes += &format!("<text x='{x}' y='{y}' fill='{ink}'{bold}{dim}>{text}</text>\n");
    }
    shapes
}

/// Lines from a cell's top left corner. Fonts leave gaps between these characters.
fn box_drawing(text: &str) -> Option<&'static str> {
    Some(match text {
        "─" | "━" => "m0 10h10",
        "│" | "┃" => "m5 0v20",
        "┬" => "m0 10h10m-5 0v10",
        "┴" => "m0 10h10m-5 0v-10",
        "╭" => "m5 20v-5q0-5 5-5",
        "╮" => "m5 20v-5q0-5-5-5",
        "╰" => "m5 0v5q0 5 5 5",
        "╯" => "m5 0v5q0 5-5 5",
        "┏" => "m5 20v-10h5",
        "┓" => "m5 20v-10h-5",
        "┗" => "m5 0v10h5",
        "┛" => "m5 0v10h-5",
        _ => return None,
    })
}
