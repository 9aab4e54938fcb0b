//! A table of events with their times, and what was meant by them.

use std::time::Duration;

use crossterm::event::MouseButton;

use super::*;

/// Each row is a script and the inputs that come out of it, with `|` between them.
///
/// In a script, a word that starts with `+` lets that many milliseconds pass. `+fast` is the longest
/// gap within a paste, and `+slow` is just too long for that. A word in angle brackets is an event,
/// and any other is typed all at once, with `_` for a space. The pretend app raises a question at
/// `t`, and shows a new screen at `y`, Enter, Tab, Esc and a click.
const TABLE: &[(&str, &str)] = &[
    // Pastes.
    ("Sorry,_busy_day⏎see_you", "paste Sorry, busy day⏎see you"),
    ("only⏎", "paste only⏎"),
    ("a +fast b +fast c +fast d +59 e⏎⇥ +59 f +60 g", "paste abcde⏎⇥f|g"),
    ("a +slow bcd", "a|b|c|d"),
    ("a +slow bcde", "a|paste bcde"),
    ("a⏎b⇥cd", "paste a⏎b⇥cd"),
    ("⏎⏎Hi_there", "paste ⏎⏎Hi there"),
    ("Hi <ctrl-enter> you <ctrl-j> two", "paste Hi⏎you⏎two"),
    ("a <release> b <release> <motion> <focus> cd", "FocusGained|paste abcd"),
    ("l <bracketed:text>", "l|paste text"),
    // Keys that a slow line brings together.
    ("lllllh", "l|l|l|l|l|h"),
    ("12⏎", "1|2|Enter"),
    ("ab <left> cd <left>", "a|b|←|c|d|←"),
    ("n14⏎", "n|1|4|Enter"),
    ("hl14⏎", "h|l|1|4|Enter"),
    ("hl12 +300 ⏎", "h|l|1|2|Enter"),
    ("jkhl7h⏎", "j|k|h|l|7|h|Enter"),
    ("555_0142⏎", "paste 555 0142⏎"),
    ("0905123456", "paste 0905123456"),
    ("hl140", "paste hl140"),
    ("hello", "paste hello"),
    // An IME marks its digits as a paste.
    ("<bracketed:１４> +300 ⏎", "１|４|Enter"),
    ("<bracketed:7>", "7"),
    ("<bracketed:140>", "paste 140"),
    // Questions.
    ("t +30 y", "t|y"),
    ("ty <click>", "t"),
    ("tyq", "t|q"),
    // Enter, by its rate.
    ("⏎ +150 ⏎ +150 ⏎ +500 ⏎", "Enter|Enter|Enter|Enter"),
    ("⏎ +500 ⏎ +90 ⏎ +90 ⏎", "Enter"),
    ("⏎ +500 ⏎ +30 ⏎ +150 ⏎", "Enter|Enter"),
    ("_ +500 _ +30 _ +30 _", "Space"),
    ("l ⏎⏎⏎", "l|Enter"),
    ("⏎ +500 ⏎ +30 l", "Enter|Enter|l"),
    ("⏎ +30 l +30 ⏎", "Enter|l|Enter"),
    ("⏎ +500 ⏎ +10 <focus> +20 ⏎", "Enter|FocusGained"),
    // The Enter that has launched the program is still held.
    ("+500 ⏎ +30 ⏎ +30 ⏎", ""),
    // Any other new screen.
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
    fn new(kind: ScreenKind) -> Self {
        let now = Instant::now();
        let (filter, keys) = (InputFilter::new(now), KeyMap::default());
        Self { filter, keys, number: 0, kind, now, meant: vec![] }
    }

    fn run(script: &str, kind: ScreenKind) -> String {
        Self::new(kind).play(script).play("+200").meant.join("|")
    }

    fn play(&mut self, script: &str) -> &mut Self {
        for word in script.split(' ') {
            let pause = match word.strip_prefix('+') {
                Some("fast") => paste::FAST.as_millis() - 1,
                Some("slow") => paste::FAST.as_millis() + 1,
                Some(time) => time.parse().unwrap(),
                None => {
                    for event in events(word) {
                        self.filter.push(event, self.now, &self.keys);
                    }
                    0
                }
            };
            (0..pause).for_each(|_| self.pass_a_millisecond());
        }
        self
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
                ("y" | "Enter" | "Tab" | "Esc" | "click", _) => Some(ScreenKind::Ordinary),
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
        _ if word.starts_with("<bracketed:") => Event::Paste(word[11..word.len() - 1].to_owned()),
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
    for &(script, meant) in TABLE {
        assert_eq!(Bench::run(script, ScreenKind::Ordinary), meant, "{script}");
    }
    assert_eq!(Bench::run("<alt-l>", ScreenKind::TextField), "Alt-l");
    assert_eq!(Bench::run("_ +30 _ +30 _", ScreenKind::TextField), "Space|Space|Space");
    assert_eq!(Bench::run("⏎ <click> <bracketed:text> q", ScreenKind::TooSmall), "q");
}

#[test]
fn a_held_enter_acts_once_however_late_it_starts_to_repeat() {
    for delay in [250, 500, 1000, 2000] {
        for gap in [30, 60, 90] {
            let script = format!("⏎ +{delay}{}", format!(" ⏎ +{gap}").repeat(20));
            assert_eq!(Bench::run(&script, ScreenKind::Ordinary), "Enter", "{delay} {gap}");
        }
    }
}

#[test]
fn every_chat_message_is_one_paste_at_the_slowest_speed_of_a_paste() {
    for message in include_str!("../../../tests/data/chat.txt").lines() {
        let keys: Vec<String> =
            message.replace(' ', "_").chars().map(|it| it.to_string()).collect();
        // In a script, a word that starts with a plus is a pause.
        let script = keys.join(" +fast ").replace("+ ", "# ");
        let meant = Bench::run(&script, ScreenKind::Ordinary);
        assert_eq!(
            meant,
            format!("paste {}", message.replace('+', "#").replace('_', " ").replace('\t', "⇥"))
        );
    }
}

#[test]
fn a_held_letter_repeats_at_its_own_pace_and_only_a_second_enter_waits() {
    let mut bench = Bench::new(ScreenKind::Ordinary);
    for count in 1..=20 {
        assert_eq!(bench.play("l +30").meant.len(), count);
    }
    assert_eq!(bench.play("⏎ +30").meant.len(), 21);
    assert_eq!(bench.play("+500 ⏎ +119").meant.len(), 21);
    assert_eq!(bench.play("+1").meant.len(), 22);
}

#[test]
fn an_arrow_is_ready_at_once_and_mouse_motion_keeps_no_key_waiting() {
    assert!(Bench::new(ScreenKind::Ordinary).play("<left>").filter.has_input());
    let mut bench = Bench::new(ScreenKind::Ordinary);
    assert!(bench.play("l +fast <motion>").meant.is_empty());
    assert_eq!(bench.play("+1").meant, ["l"]);
}

#[test]
fn a_paste_over_a_megabyte_is_refused_as_soon_as_it_is_that_long() {
    let now = Instant::now();
    let (mut filter, keys) = (InputFilter::new(now), KeyMap::default());
    filter.push(Event::Paste("a".repeat(1_000_001)), now, &keys);
    for _ in 0..300_000 {
        filter.push(Event::Key(KeyCode::Char('🙂').into()), now, &keys);
    }
    assert_eq!(filter.ready, [(Input::PasteTooLong, now), (Input::PasteTooLong, now)]);
    filter.note_silence_until(now + Duration::from_secs(1));
    assert_eq!(filter.ready.len(), 2);
}
