//! Changing one value in a config file's text. It is spliced in, so every other byte survives.

use super::diagnose::Fault;
use super::entry::{entries, parseable};
use super::parse::table;
use super::{Setting, Value};

pub fn with_value(text: &str, value: &Value) -> Result<String, Fault> {
    let source = parseable(text);
    let root = table(&source)?;
    let entries = entries(&root);
    let mut text = text.to_owned();
    let setting = value.setting();
    let value = value.to_toml().to_string();
    if let Some(entry) = entries.iter().find(|entry| entry.key() == setting.key()) {
        text.replace_range(entry.value.span(), &value);
        return Ok(text);
    }

    // A new key goes under the last setting, or else above the first table, which would claim it.
    let at = match entries.iter().rfind(|entry| Setting::with_key(&entry.key()).is_some()) {
        Some(last) => next_line(&source, last.value.span().end),
        None => entries.first().map_or(source.len(), |first| above_comments(&source, first.at)),
    };
    let newline = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let before = source[..at].trim_start_matches('\u{feff}');
    let lead = if before.is_empty() || before.ends_with('\n') { "" } else { newline };
    text.insert_str(at, &format!("{lead}{} = {value}{newline}", setting.key()));
    Ok(text)
}

fn next_line(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |end| from + end + 1)
}

/// The start of the line at `at`, or of the comment that stands directly over it.
fn above_comments(text: &str, at: usize) -> usize {
    let body = text[..at].trim_start_matches('\u{feff}');
    let line_start = body.rfind('\n').map_or(0, |end| end + 1);
    let above = body[..line_start].split_inclusive('\n').rev();
    let comment: usize =
        above.take_while(|line| line.trim_start().starts_with('#')).map(str::len).sum();
    at - (body.len() - line_start) - comment
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resized(text: &str) -> String {
        with_value(text, &Setting::Size.parse("12").unwrap()).unwrap()
    }

    #[test]
    fn a_changed_value_leaves_every_other_byte() {
        let file = "\u{feff}# mine\r\nother = 1\nGame-Plan-Size\t= '9'  # small\r\n\r\n[keys]";
        assert_eq!(resized(file), file.replace("'9'", "12"));
    }

    #[test]
    fn a_new_key_goes_above_the_tables_with_the_files_line_ends() {
        assert_eq!(resized(""), "game_plan_size = 12\n");
        assert_eq!(resized("# note"), "# note\ngame_plan_size = 12\n");
        assert_eq!(resized("mouse = true # on"), "mouse = true # on\ngame_plan_size = 12\n");
        assert_eq!(
            resized("mouse = true\r[keys]\r"),
            "mouse = true\rgame_plan_size = 12\r[keys]\r"
        );
        assert_eq!(resized("\u{feff}[keys]\r\n"), "\u{feff}game_plan_size = 12\r\n[keys]\r\n");
        assert_eq!(
            resized("# top\n\n# my keys\n[keys]\n"),
            "# top\n\ngame_plan_size = 12\n# my keys\n[keys]\n"
        );
    }
}
