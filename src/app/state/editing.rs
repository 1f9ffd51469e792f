//! What the editor's special keys do to a text and its selection, both in bytes.

use std::ops::Range;

use crate::course::GAP;
use crate::syntax::line_start;

const INDENT: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    NewLine,
    Indent,
    Outdent,
    /// In the indentation, it deletes a whole level.
    Backspace,
    Comment,
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// Gives the new selection.
pub fn apply(edit: Edit, text: &mut String, selection: Range<usize>) -> Range<usize> {
    let before = &text[line_start(text, selection.start)..selection.start];
    // After some code, Tab goes to the next gap while there is one.
    let gaps = || text.match_indices(GAP).map(|(at, _)| at);
    if edit == Edit::Indent
        && !before.trim().is_empty()
        && !text[selection.clone()].contains('\n')
        && let Some(gap) = gaps().find(|&at| at >= selection.end).or_else(|| gaps().next())
    {
        return gap..gap + GAP.len();
    }
    let (replaced, inserted) = match edit {
        Edit::NewLine => {
            let (code, indent) = (before.split(" #").next().unwrap_or(before).trim(), indent_of(before));
            let ends_block = matches!(code.split(' ').next(), Some("return" | "break" | "continue" | "pass" | "raise"));
            let indent = if code.ends_with([':', '(', '[', '{']) && !code.starts_with('#') {
                format!("{indent}{INDENT}")
            } else {
                indent.strip_suffix(INDENT).filter(|_| ends_block).unwrap_or(indent).to_owned()
            };
            (selection, format!("\n{indent}"))
        }
        Edit::Indent if selection.is_empty() => (selection, INDENT[before.chars().count() % 4..].to_owned()),
        Edit::Backspace if selection.is_empty() && !before.is_empty() && before.bytes().all(|byte| byte == b' ') => {
            (selection.start - 1 - (before.len() - 1) % 4..selection.start, String::new())
        }
        Edit::Backspace if selection.is_empty() => {
            (text.floor_char_boundary(selection.start.saturating_sub(1))..selection.end, String::new())
        }
        Edit::Backspace => (selection, String::new()),
        _ => return change_lines(edit, text, selection),
    };
    let caret = replaced.start + inserted.len();
    text.replace_range(replaced, &inserted);
    caret..caret
}

fn change_lines(edit: Edit, text: &mut String, selection: Range<usize>) -> Range<usize> {
    // A selection that ends at the start of a line does not take in that line.
    let last = selection.end - usize::from(!selection.is_empty() && text[..selection.end].ends_with('\n'));
    let span = line_start(text, selection.start)..text[last..].find('\n').map_or(text.len(), |length| last + length);
    let lines: Vec<_> = text[span.clone()].split('\n').collect();
    let filled = || lines.iter().filter(|line| !line.trim().is_empty());
    let margin = filled().map(|line| indent_of(line).len()).min().unwrap_or(0);
    let all_comments = filled().all(|line| line.trim_start().starts_with('#'));
    let change = |line: &&str| match edit {
        Edit::Outdent => line.strip_prefix('\t').unwrap_or(&line[indent_of(line).len().min(4)..]).to_owned(),
        _ if line.trim().is_empty() => (*line).to_owned(),
        Edit::Comment if all_comments => {
            line.replacen(if line.trim_start().starts_with("# ") { "# " } else { "#" }, "", 1)
        }
        Edit::Comment => format!("{}# {}", &line[..margin], &line[margin..]),
        _ => format!("{INDENT}{line}"),
    };
    let changed = lines.iter().map(change).collect::<Vec<_>>().join("\n");
    let end = span.start + changed.len();
    text.replace_range(span.clone(), &changed);
    if selection.is_empty() {
        let caret = text.floor_char_boundary(end.saturating_sub(span.end - selection.end).max(span.start));
        return caret..caret;
    }
    span.start..end
}

/// Puts `new` in place of each span, and gives where the last one ends. The spans are in order.
pub fn replace(text: &mut String, spans: impl Iterator<Item = Range<usize>>, new: &str) -> Option<usize> {
    let (mut changed, mut done, mut end) = (String::new(), 0, None);
    for span in spans.filter(|span| text.get(span.clone()).is_some()) {
        changed.extend([&text[done..span.start], new]);
        (done, end) = (span.end, Some(changed.len()));
    }
    *text = changed + &text[done..];
    end
}

/// Moves a line of a put-in-order answer, and gives it an indentation.
pub fn arrange(text: &str, from: usize, to: usize, level: usize) -> String {
    let mut lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect();
    if from < lines.len() {
        let line = lines.remove(from);
        lines.insert(to.min(lines.len()), INDENT.repeat(level) + line.trim_start());
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `|` marks the caret, or both ends of the selection.
    fn after(edit: Edit, marked: &str) -> String {
        let (start, mut text) = (marked.find('|').unwrap(), marked.replace('|', ""));
        let end = (marked.rfind('|').unwrap()).saturating_sub(1).max(start);
        let selection = apply(edit, &mut text, start..end);
        if !selection.is_empty() {
            text.insert(selection.end, '|');
        }
        text.insert(selection.start, '|');
        text
    }

    #[test]
    fn a_new_line_is_indented_as_python_expects() {
        assert_eq!(after(Edit::NewLine, "    if żółw:  # why|"), "    if żółw:  # why\n        |");
        assert_eq!(after(Edit::NewLine, "    x = 1|"), "    x = 1\n    |");
        assert_eq!(after(Edit::NewLine, "    return x|"), "    return x\n|");
    }

    #[test]
    fn tab_and_shift_tab_move_whole_lines() {
        assert_eq!(after(Edit::Indent, "a|b\n\nc\n|d"), "|    ab\n\n    c|\nd");
        assert_eq!(after(Edit::Outdent, "|    a\n  b\n\tc|"), "|a\nb\nc|");
        assert_eq!(after(Edit::Outdent, "    你|好"), "你|好");
        assert_eq!(after(Edit::Indent, "a|"), "a   |");
        assert_eq!(after(Edit::Indent, "a = 1|\nb = ____"), "a = 1\nb = |____|");
    }

    #[test]
    fn comments_toggle_at_the_margin() {
        assert_eq!(after(Edit::Comment, "|  if a:\n    b|"), "|  # if a:\n  #   b|");
        assert_eq!(after(Edit::Comment, "|  # if a:\n  #   b|"), "|  if a:\n    b|");
    }

    #[test]
    fn backspace_takes_a_level_of_indentation() {
        assert_eq!(after(Edit::Backspace, "      |a"), "    |a");
        assert_eq!(after(Edit::Backspace, "    |a"), "|a");
        assert_eq!(after(Edit::Backspace, "  a |"), "  a|");
        assert_eq!(after(Edit::Backspace, "ż|ó|ł"), "ż|ł");
        assert_eq!(after(Edit::Backspace, "aż|"), "a|");
        assert_eq!(after(Edit::Backspace, "|a"), "|a");
    }

    #[test]
    fn a_line_moves_and_indents() {
        assert_eq!(arrange("b\nif a:\n", 0, 1, 1), "if a:\n    b\n");
    }
}
