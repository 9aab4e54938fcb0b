//! Text as a screen reader takes it best. It speaks a line at a time, and cuts a word that the
//! terminal has wrapped in two.

use unicode_truncate::UnicodeTruncateStr;

use super::width;

/// No line reaches the last column of the usual terminal.
const WIDEST: usize = 79;
/// Two sentences that are no wider than this share a line.
const SHORT: usize = 26;

/// `paragraph` with a line for each sentence, or for two short ones. No sentence ends inside one
/// of the `names`, whatever full stops that has.
pub fn lines_for_speech(paragraph: &str, names: &[&str]) -> String {
    let divided = one_sentence_per_line(paragraph, names);
    let mut sentences = divided.lines().peekable();
    let mut lines = String::new();
    while let Some(sentence) = sentences.next() {
        lines += &wrap_sentence(sentence);
        if let Some(second) = sentences.next_if(|next| width(sentence).max(width(next)) <= SHORT) {
            lines += &format!(" {second}");
        }
        lines += "\n";
    }
    lines
}

/// `paragraph` with a line break after each sentence. A full stop inside one of the `names` ends
/// none.
fn one_sentence_per_line(paragraph: &str, names: &[&str]) -> String {
    let places = names.iter().flat_map(|name| paragraph.match_indices(name));
    let named: Vec<_> = places.map(|(start, name)| start..start + name.len()).collect();
    let mut divided = paragraph.to_owned();
    for (sign, _) in paragraph.match_indices(['.', '?', '!']) {
        let is_in_a_name = named.iter().any(|name| name.contains(&sign));
        if paragraph[sign + 1..].starts_with(' ') && !is_in_a_name {
            divided.replace_range(sign + 1..sign + 2, "\n");
        }
    }
    divided
}

/// `sentence` in lines that fit. A reader pauses where a line ends, so it ends at a comma or a
/// colon if it can.
fn wrap_sentence(sentence: &str) -> String {
    let mut lines = String::new();
    let mut rest = sentence.trim();
    while width(rest) > WIDEST {
        let head = rest.unicode_truncate(WIDEST).0;
        let pause = head.rfind(", ").max(head.rfind(": "));
        let end = pause.map(|sign| sign + 1).or(head.rfind(' ')).unwrap_or(head.len());
        if end == 0 {
            break;
        }
        lines += &format!("{}\n", &rest[..end]);
        rest = rest[end..].trim_start();
    }
    lines + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_one_sentence_or_two_short_ones() {
        let said = "Right. Computer took 15. Your move! Is this sentence one of the long ones? No.";
        let lines =
            "Right. Computer took 15.\nYour move!\nIs this sentence one of the long ones?\nNo.\n";
        assert_eq!(lines_for_speech(said, &[]), lines);
    }

    #[test]
    fn a_long_sentence_breaks_at_a_comma_else_at_a_space_else_anywhere() {
        let half = "word ".repeat(9) + "end";
        assert_eq!(lines_for_speech(&format!("{half}, {half}"), &[]), format!("{half},\n{half}\n"));
        for text in ["word ".repeat(40), "猫".repeat(100)] {
            let lines = lines_for_speech(&text, &[]);
            assert!(lines.lines().all(|line| (1..80).contains(&width(line))), "{lines}");
            assert_eq!(lines.replace(['\n', ' '], ""), text.replace(' ', ""));
            assert!(!lines.contains("wor\n"));
        }
    }
}
