//! Breaking styled lines at spaces. ratatui's own wrapping does not say how many lines it made.

use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use super::area::columns;
use crate::text::width;

/// `line` as lines of at most `columns`. A word longer than that is cut.
pub fn wrap(line: Line<'static>, columns: usize) -> Vec<Line<'static>> {
    if line.iter().map(|span| width(&span.content)).sum::<usize>() <= columns {
        return vec![line];
    }
    let (mut rows, mut row, mut used) = (Vec::new(), Vec::new(), 0);
    for word in words(&line, columns) {
        let visible: usize = word.iter().map(|part| width(part.content.trim_end())).sum();
        if used + visible > columns && visible > 0 {
            rows.push(std::mem::take(&mut row));
            used = 0;
        }
        used += word.iter().map(|part| width(&part.content)).sum::<usize>();
        row.extend(word);
    }
    rows.push(row);
    let finish = |mut spans: Vec<Span<'static>>| {
        while spans.pop_if(|last| last.content.trim_end().is_empty()).is_some() {}
        if let Some(last) = spans.last_mut() {
            last.content = last.content.trim_end().to_owned().into();
        }
        Line { spans, style: line.style, alignment: line.alignment }
    };
    rows.into_iter().map(finish).collect()
}

/// The rows that `lines` take when wrapped.
pub fn height(lines: &[Line<'static>], width: u16) -> u16 {
    columns(lines.iter().map(|line| wrap(line.clone(), width.into()).len()).sum())
}

/// What has to stay together, with the space after it. A word may change style on the way.
fn words(line: &Line, longest: usize) -> Vec<Vec<Span<'static>>> {
    let mut words: Vec<Vec<Span>> = Vec::new();
    for span in &line.spans {
        let part = |text: &str| Span::styled(text.to_owned(), span.style);
        for piece in span.content.split_inclusive(' ') {
            let open =
                words.last_mut().filter(|word| word.iter().all(|it| !it.content.ends_with(' ')));
            match open {
                _ if width(piece.trim_end()) > longest => {
                    words.extend(piece.graphemes(true).map(|it| vec![part(it)]))
                }
                Some(word) => word.push(part(piece)),
                None => words.push(vec![part(piece)]),
            }
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(spans: &[&'static str], columns: usize) -> Vec<String> {
        wrap(Line::from_iter(spans.iter().copied()), columns).iter().map(Line::to_string).collect()
    }

    #[test]
    fn lines_break_at_spaces_and_long_words_by_columns() {
        assert_eq!(
            wrapped(&["one two three 山田太郎山田"], 7),
            ["one two", "three", "山田太", "郎山田"]
        );
    }

    #[test]
    fn a_full_stop_stays_with_a_number_of_another_style() {
        assert_eq!(wrapped(&["run of ", "5", "."], 8), ["run of", "5."]);
    }
}
