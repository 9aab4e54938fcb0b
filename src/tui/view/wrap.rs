//! Breaking styled lines at spaces. ratatui's own wrapping does not say how many lines it made.

use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::width;

pub fn line_width(line: &Line) -> usize {
    line.spans.iter().map(|span| width(&span.content)).sum()
}

/// `line` as lines of at most `columns`. A word longer than that is cut.
pub fn wrap(line: Line<'static>, columns: usize) -> Vec<Line<'static>> {
    if line_width(&line) <= columns {
        return vec![line];
    }
    let (mut rows, mut row, mut used) = (Vec::new(), Vec::new(), 0);
    for span in &line.spans {
        for word in span.content.split_inclusive(' ') {
            let too_long = width(word.trim_end()) > columns;
            let pieces = if too_long { word.graphemes(true).collect() } else { vec![word] };
            for piece in pieces {
                if used + width(piece.trim_end()) > columns && !piece.trim_end().is_empty() {
                    rows.push(std::mem::take(&mut row));
                    used = 0;
                }
                used += width(piece);
                row.push(Span::styled(piece.to_owned(), span.style));
            }
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_long_words_by_columns() {
        let rows = wrap(Line::from("one two three 山田太郎山田"), 7);
        let rows: Vec<String> = rows.iter().map(Line::to_string).collect();
        assert_eq!(rows, ["one two", "three", "山田太", "郎山田"]);
    }
}
