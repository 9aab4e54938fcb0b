//! A table of events with their times, and what was meant by them.

use std::time::Duration;

use crossterm::event::MouseButton;

use super::*;

/// Each row is a script and the inputs that come out of it, with `|` between them.
///
/// In a script, a word that starts with `+` lets that many milliseconds pass. A word in angle
/// brackets is an event, and any other is typed all at once, with `_` for a space. The pretend app
/// raises a question at `t` and a form at `n`, answers them at `t` and `y`, and shows a new screen
/// at Enter, Tab, Esc and a click.
const TABLE: [(&str, &str); 32] = [
    // Pastes.
    ("Sorry,_busy_day⏎see_you", "paste Sorry, busy day⏎see you"),
    ("only⏎", "paste only⏎"),
    ("a +4 b +4 c +4 d +59 e⏎⇥ +59 f +60 g", "paste abcde⏎⇥f|g"),
    ("a +6 bcd", "a|b|c|d"),
    ("a +6 bcde", "a|paste bcde"),
    ("a⏎b⇥cd", "paste a⏎b⇥cd"),
    ("⏎⏎Hi_there", "paste ⏎⏎Hi there"),
    ("Hi <ctrl-enter> you <ctrl-j> two", "paste Hi⏎you⏎two"),
    ("a <release> b <release> <motion> <focus> cd", "FocusGained|paste abcd"),
    ("l <bracketed>", "l|paste text"),
    // Keys that a slow line brings together.
    ("lllllh", "l|l|l|l|l|h"),
    ("12⏎", "1|2|Enter"),
    ("ab <left> cd <left>", "a|b|←|c|d|←"),
    ("n14⏎", "n|1|4|Enter"),
    // Questions.
    ("t +800 t", "t|t"),
    ("t +200 t +700 t +760 t", "t|AnswerTooSoon|AnswerTooSoon|t"),
    ("t +100 y", "t|y"),
    ("tt", "t"),
    ("ty <click>", "t"),
    ("tyq", "t|q"),
    ("ny +100 y", "n|y"),
    ("t +800 t +500 t +30 t", "t|t"),
    // Any other new screen.
    ("⏎ +500 ⏎ +500 ⏎", "Enter|Enter"),
    ("⏎ +100 l +100 ⏎", "Enter|l|Enter"),
    ("⇥ +100 ⇥ +100 <esc> +100 <esc>", "Tab|Tab|Esc|Esc"),
    ("<click> +460 <click> +500 <click> +640 <click>", "click|click"),
    // The window's focus.
    ("<focus> +20 <click> +1000 <click>", "FocusGained|click"),
    ("<unfocus> +9000 <click> +1000 <click>", "click"),
    ("<focus> ⏎", "FocusGained|Enter"),
    // Alt.
    ("<alt-tab-release> <motion>", ""),
    ("<alt-tab>", "Shift-Tab"),
    ("<alt-l>", "Esc|l"),
];

/// The filter with a pretend app behind it. A frame takes a millisecond to appear.
struct Bench {
    filter: InputFilter,
    keys: KeyMap,
    number: usize,
    kind: ScreenKind,
    now: Instant,
    meant: Vec<String>,
}

impl Bench {
    fn run(script: &str, kind: ScreenKind) -> String {
        let (filter, keys) = Default::default();
        let mut bench = Self { filter, keys, number: 0, kind, now: Instant::now(), meant: vec![] };
        for word in script.split(' ').chain(["+100"]) {
            match word.strip_prefix('+') {
                Some(time) => (0..time.parse().unwrap()).for_each(|_| bench.pass_a_millisecond()),
                None => events(word).into_iter().for_each(|it| bench.filter.push(it, bench.now)),
            }
        }
        bench.meant.join("|")
    }

    fn pass_a_millisecond(&mut self) {
        self.now += Duration::from_millis(1);
        self.filter.note_silence_until(self.now);
        loop {
            let screen = ScreenState { number: self.number, kind: self.kind, keys: &self.keys };
            let Some(input) = self.filter.pop(screen) else {
                return self.filter.note_frame(screen, self.now);
            };
            let name = name_of(&input);
            let next = match (name.as_str(), self.kind) {
                ("t", ScreenKind::Ordinary) => Some(ScreenKind::Question),
                ("n", _) => Some(ScreenKind::Form),
                ("t" | "y" | "Enter" | "Tab" | "Esc" | "click", _) => Some(ScreenKind::Ordinary),
                _ => None,
            };
            if let Some(kind) = next {
                (self.number, self.kind) = (self.number + 1, kind);
            }
            self.meant.push(name);
        }
    }
}

fn events(word: &str) -> Vec<Event> {
    use KeyCode::{Char, Enter, Esc, Left, Tab};
    let key = |code, modifiers| Event::Key(KeyEvent::new(code, modifiers));
    let release =
        |code, held| Event::Key(KeyEvent::new_with_kind(code, held, KeyEventKind::Release));
    let mouse = |kind| Event::Mouse(MouseEvent { kind, column: 0, row: 0, modifiers: NONE });
    let character = |c| match c {
        '⏎' => key(Enter, NONE),
        '⇥' => key(Tab, NONE),
        '_' => key(Char(' '), NONE),
        _ => key(Char(c), NONE),
    };
    vec![match word {
        "<left>" => key(Left, NONE),
        "<esc>" => key(Esc, NONE),
        "<ctrl-enter>" => key(Enter, KeyModifiers::CONTROL),
        "<ctrl-j>" => key(Char('j'), KeyModifiers::CONTROL),
        "<alt-l>" => key(Char('l'), KeyModifiers::ALT),
        "<alt-tab>" => key(Tab, KeyModifiers::ALT),
        "<alt-tab-release>" => release(Tab, KeyModifiers::ALT),
        "<release>" => release(Char('z'), NONE),
        "<click>" => mouse(MouseEventKind::Down(MouseButton::Left)),
        "<motion>" => mouse(MouseEventKind::Moved),
        "<focus>" => Event::FocusGained,
        "<unfocus>" => Event::FocusLost,
        "<bracketed>" => Event::Paste("text".to_owned()),
        _ => return word.chars().map(character).collect(),
    }]
}

const NONE: KeyModifiers = KeyModifiers::NONE;

fn name_of(input: &Input) -> String {
    match input {
        Input::Key(key) => Key::from(*key).label(false),
        Input::Mouse(_) => "click".to_owned(),
        Input::Paste(text) => format!("paste {}", text.replace('\n', "⏎").replace('\t', "⇥")),
        other => format!("{other:?}"),
    }
}

#[test]
fn each_row_of_the_table_gives_what_was_meant() {
    for (script, meant) in TABLE {
        assert_eq!(Bench::run(script, ScreenKind::Ordinary), meant, "{script}");
    }
    assert_eq!(Bench::run("<alt-l>", ScreenKind::TextField), "Alt-l");
    assert_eq!(Bench::run("⏎ <click> <bracketed> q", ScreenKind::TooSmall), "q");
}

#[test]
fn a_held_key_acts_once_however_late_it_starts_to_repeat() {
    for (key, name) in [("t", "t"), ("n", "n"), ("⏎", "Enter")] {
        for delay in [200, 500, 700] {
            let script = format!("{key} +{delay}{}", format!(" {key} +33").repeat(90));
            assert_eq!(
                Bench::run(&script, ScreenKind::Ordinary).replace("|AnswerTooSoon", ""),
                name
            );
        }
    }
}

#[test]
fn an_arrow_is_ready_at_once_and_mouse_motion_keeps_no_key_waiting() {
    let mut filter = InputFilter::default();
    let start = Instant::now();
    filter.push(events("<left>").remove(0), start);
    assert!(filter.has_input());

    let mut filter = InputFilter::default();
    filter.push(events("l").remove(0), start);
    for millisecond in 1..=5 {
        assert!(!filter.has_input());
        filter.push(events("<motion>").remove(0), start + Duration::from_millis(millisecond));
    }
    assert!(filter.has_input());
}

#[test]
fn a_paste_over_a_megabyte_is_refused_as_soon_as_it_is_that_long() {
    let now = Instant::now();
    let mut filter = InputFilter::default();
    filter.push(Event::Paste("a".repeat(1_000_001)), now);
    for _ in 0..300_000 {
        filter.push(Event::Key(KeyCode::Char('🙂').into()), now);
    }
    assert_eq!(filter.ready, [(Input::PasteTooLong, now), (Input::PasteTooLong, now)]);
    filter.note_silence_until(now + Duration::from_secs(1));
    assert_eq!(filter.ready.len(), 2);
}
