//! Explains code that Python cannot read.

use super::pasted;
use crate::recording::Failure;

/// A piece of Python's message, and what it means.
const MEANINGS: [(&str, &str); 25] = [
    ("too many nested", "Brackets can go at most 200 deep."),
    ("without a default", "Put the parameters that have a default value last."),
    ("global declaration", "`global` must come before the name is used. Put it at the top of the function."),
    (
        "unicode error",
        "In a string, a backslash starts a special character. Write `/` or `\\\\`, or put `r` before the opening quote.",
    ),
    ("expected '('", "A function's name must be followed by round brackets, even if it has no parameters."),
    ("f-string: expecting", "A `{` in this f-string has no `}`."),
    ("expected ':'", "A line that starts a block, such as `if`, `for`, `while` or `def`, must end with a colon."),
    (
        "unterminated",
        "This string has an opening quote but no closing one. If the text has an apostrophe, put it in double quotes.",
    ),
    ("was never closed", "This bracket is opened but never closed."),
    ("unmatched", "This bracket closes something that was never opened."),
    ("does not match opening", "This bracket is not the same kind as the one it should close."),
    (
        "expected an indented block",
        "After a line ending in a colon, at least one line must be indented. Indent the lines that belong to it.",
    ),
    (
        "unexpected indent",
        "This line is indented, but the line before does not start a block. Line it up with its neighbours.",
    ),
    ("unindent", "This line does not line up with any block above it. Use four spaces for each level."),
    (
        "tabs and spaces",
        "Some lines are indented with the tab character and some with spaces. They look alike, but Python cannot compare them. Use spaces only.",
    ),
    ("':=' instead", "One `=` gives a name a value. To compare two values, write `==`."),
    ("assign to", "Only a name, an item or an attribute can stand on the left of `=`. To compare, write `==`."),
    ("call to 'print'", "`print` is a function, so what it prints goes in round brackets."),
    (
        "forgot a comma",
        "Two values stand side by side with nothing between them. Is a comma, an operator or a quote missing?",
    ),
    ("invalid decimal literal", "A name cannot start with a digit. To multiply, write `*`."),
    ("leading zeros", "A whole number cannot start with 0."),
    ("'return' outside", "`return` works only inside a function. Check this line's indentation."),
    ("loop", "`break` and `continue` work only inside a loop. Check this line's indentation."),
    ("follows keyword", "Once one argument is given by name, those after it must be too."),
    ("'except' or 'finally'", "A `try` block must be followed by `except` or `finally`, lined up with it."),
];

/// What other languages write, and what Python does.
const HABITS: [(&str, &str); 9] = [
    ("else if ", "elif"),
    ("elseif ", "elif"),
    ("&&", "and"),
    ("||", "or"),
    ("===", "=="),
    ("=>", ">="),
    ("=<", "<="),
    ("<>", "!="),
    ("++", "+= 1"),
];

type Sign = fn(&str) -> bool;

/// Slips that show in the line itself, without its strings and comment.
const SLIPS: [(Sign, &str); 15] = [
    (|code| code.starts_with(">>>"), "`>>>` is Python's own prompt, not part of the code. Delete it."),
    (|code| code.starts_with("//") || code.starts_with("/*"), "In Python a comment starts with `#`."),
    (
        |code| code.starts_with("pip "),
        "This is a command for a terminal, not Python. Playtrace cannot install packages.",
    ),
    (|code| code.starts_with("function "), "In Python a function is defined with `def`."),
    (
        |code| {
            ["int ", "var ", "let ", "const ", "string "].iter().any(|word| code.starts_with(word))
                && code.contains(" = ")
        },
        "Python needs no word before a new variable. Start with its name.",
    ),
    (|code| code.replace(' ', "") == "elif:", "`elif` needs a condition. For every other case, write `else`."),
    (|code| code.contains(" then"), "Python has no `then`. End the condition with a colon."),
    (|code| code.starts_with("for ") && code.contains(".."), "To count, write `range(start, stop)`."),
    (|code| code.starts_with("for ") && !code.contains(" in "), "A `for` loop needs `in`, as in `for i in range(3):`."),
    (|code| code.replace("!=", "").contains('!') && !code.contains('{'), "Python writes `not`, not `!`."),
    (
        |code| [" and <", " and >", " or <", " or >", " or =="].iter().any(|part| code.contains(part)),
        "Each side of `and` or `or` must be a whole comparison, as in `x > 1 and x < 5`.",
    ),
    (|code| code.ends_with('=') || code.ends_with(" import"), "This line ends before it is complete."),
    (
        |code| {
            code.split_once('{').is_some_and(|(_, rest)| {
                rest.contains('}')
                    && (rest.contains(" = ")
                        || rest.contains(':') && rest.matches(':').count() <= rest.matches(',').count())
            })
        },
        "In a dictionary, each entry is a key, a colon and a value.",
    ),
    (
        |code| code.split_once(" = ").is_some_and(|(name, _)| name.contains('-') && !name.contains([' ', '['])),
        "A name cannot have a `-` in it. Use `_`.",
    ),
    (
        |code| code.starts_with("print(") && code.ends_with("):"),
        "Only a line that starts a block ends with a colon. Delete it.",
    ),
];

const KEYWORDS: &str = "and as assert break class continue def del elif else except finally for from global if import in is \
    lambda not or pass raise return try while with yield";

pub fn explain(failure: &Failure) -> String {
    let (line, found) = failure.place.as_ref().map_or(("", ""), |place| (place.line_text().trim(), place.text()));
    if let Some(character) =
        found.chars().next().filter(|_| failure.message.starts_with("invalid") && failure.message.contains("character"))
    {
        return pasted::describe(character);
    }
    let code: String = line.split('#').next().unwrap_or_default().split(['"', '\'']).step_by(2).collect();
    let first = code.split([' ', ':', '(']).next().unwrap_or_default();
    if let Some((habit, python)) = HABITS.iter().find(|(habit, _)| code.contains(habit)) {
        return format!("Python does not have `{}`. Write `{python}`.", habit.trim());
    }
    if let Some((_, meaning)) = SLIPS.iter().find(|(shows, _)| shows(code.trim_end())).filter(|_| {
        !failure.message.contains("string") && !failure.message.contains("indent") && !line.ends_with(['"', '\''])
    }) {
        return (*meaning).to_owned();
    }
    if KEYWORDS.split_whitespace().any(|keyword| keyword != first && keyword.eq_ignore_ascii_case(first))
        && code.ends_with(':')
    {
        return format!("Python's own words have no capitals. Write `{}`.", first.to_lowercase());
    }
    if KEYWORDS.split_whitespace().any(|keyword| code.starts_with(&format!("{keyword} = "))) {
        return format!("`{first}` is one of Python's own words, so it cannot be a variable's name.");
    }
    if let Some((name, _)) = code
        .split_once(" = ")
        .filter(|(name, _)| name.contains(' ') && name.chars().all(|c| c.is_alphanumeric() || " _".contains(c)))
        && !KEYWORDS.split_whitespace().any(|keyword| keyword == first)
    {
        return format!("A name cannot have a space in it. Write `{}`.", name.replace(' ', "_"));
    }
    if first == "else" && !code.replace(' ', "").starts_with("else:") && code.len() > "else".len() {
        return "`else` takes no condition. To test another one, write `elif`.".to_owned();
    }
    if let Some((_, meaning)) = MEANINGS.iter().find(|(sign, _)| failure.message.contains(sign)) {
        return (*meaning).to_owned();
    }
    match crate::text::nearest(first, KEYWORDS.split_whitespace()).filter(|_| first.len() > 2 && !code.contains(" = "))
    {
        _ if matches!(first, "else" | "elif" | "except") => {
            format!("This `{first}` must come straight after the block it belongs to, and line up with its first line.")
        }
        Some(keyword) if !KEYWORDS.split_whitespace().any(|keyword| keyword == first) => {
            format!("Python does not know `{first}`. Did you mean `{keyword}`?")
        }
        _ if found.trim().is_empty() => "This line ends before it is complete.".to_owned(),
        _ => format!(
            "Python could not make sense of this line at `{}`. Look just before it for something missing or extra.",
            crate::text::shorten(found.trim(), 30)
        ),
    }
}
