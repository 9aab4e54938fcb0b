//! Stand-ins for a terminal that shows nothing but ASCII.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// `text` in ASCII: letters lose their accents, the signs that the program draws get a likeness,
/// and anything else is `?`.
pub fn to_ascii(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        decompose_canonical(c, |part| {
            if part.is_ascii() {
                plain.push(part);
            } else if !is_combining_mark(part) {
                plain.push_str(ascii_stand_in(part));
            }
        });
    }
    plain
}

/// The ASCII text that looks most like `c`, or `?`.
#[rustfmt::skip]
#[expect(clippy::match_same_arms, reason = "the signs are grouped by what they draw")]
fn ascii_stand_in(c: char) -> &'static str {
    match c {
        // Letters that Unicode does not take apart.
        'Ł' => "L", 'ł' => "l", 'Ø' => "O", 'ø' => "o", 'Đ' | 'Ð' => "D", 'đ' | 'ð' => "d",
        'Ħ' => "H", 'ħ' => "h", 'ı' => "i", 'ß' => "ss", 'Þ' => "Th", 'þ' => "th",
        'Æ' => "Ae", 'æ' => "ae", 'Œ' => "Oe", 'œ' => "oe", '’' => "'",

        '─' | '·' | '–' => "-",
        '│' => "|",
        '╭' | '╮' | '╰' | '╯' => "+",
        '█' | '■' | '┃' | '┏' | '┓' | '┗' | '┛' => "#",
        '━' | '≡' => "=",
        '★' => "*",
        '✓' | '🟩' => "+",
        '🟨' => "x",
        '□' => ".",
        '░' => "/",
        '▒' => "_",
        '▓' => "%",
        '◆' => "@",
        '●' => "*",
        '○' | '…' => "~",
        '▲' | '↑' => "^",
        '↓' => "v",
        '‹' | '◀' => "<",
        '›' | '▶' => ">",
        '×' => "x",
        _ => "?",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_its_letters() {
        assert_eq!(
            to_ascii("Ľuboš, Łucja, Søren, Nguyễn, Zoe\u{308}"),
            "Lubos, Lucja, Soren, Nguyen, Zoe"
        );
        assert_eq!(to_ascii("Weiß 山田"), "Weiss ??");
    }

    #[test]
    fn text_that_was_cut_does_not_end_like_a_sentence() {
        assert_eq!(to_ascii("You start, and…"), "You start, and~");
    }
}
