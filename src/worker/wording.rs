//! Words errors as CPython does, so that a student who looks one up finds it.

use std::ops::Range;

/// Parser and compiler messages that map straight to CPython's.
const SYNTAX: [(&str, &str); 9] = [
    ("Unexpected indentation", "unexpected indent"),
    ("Positional argument cannot follow keyword argument", "positional argument follows keyword argument"),
    ("Parameter without a default", "parameter without a default follows a parameter with a default"),
    ("Expected a newline after line continuation", "unexpected character after line continuation character"),
    ("Invalid decimal integer literal", "leading zeros in decimal integer literals are not permitted"),
    ("Invalid augmented assignment target", "illegal expression for augmented assignment"),
    ("Multiple exception types", "multiple exception types must be parenthesized"),
    ("Expected `except` or `finally`", "expected 'except' or 'finally' block"),
    ("unindent does not match", "unindent does not match any outer indentation level"),
];

/// The message for a syntax error, and the stretch of `text` to blame.
pub fn syntax(message: &str, span: Range<usize>, text: &str) -> (String, Range<usize>) {
    let span = text.floor_char_boundary(span.start)..text.floor_char_boundary(span.end);
    let line_start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
    let line_end = text[span.start..].find('\n').map_or(text.len(), |length| span.start + length);
    let (line, before, found) = (&text[line_start..line_end], &text[line_start..span.start], &text[span.clone()]);
    let keyword = line.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let last_character = || text.floor_char_boundary(text[..span.start].trim_end().len().saturating_sub(1))..text[..span.start].trim_end().len();

    if message.starts_with("Got unexpected token")
        && let Some(character) = found.chars().next().filter(|character| !character.is_ascii())
    {
        let code = u32::from(character);
        let visible = !character.is_whitespace() && character.escape_debug().count() == 1;
        let message = if visible { format!("invalid character '{character}' (U+{code:04X})") } else { format!("invalid non-printable character U+{code:04X}") };
        return (message, span);
    }
    if message.to_lowercase().contains("indent") && mixes_tabs(text, line_end) {
        let indent = line.len() - line.trim_start().len();
        return ("inconsistent use of tabs and spaces in indentation".to_owned(), line_start..line_start + indent.max(1).min(line.len()));
    }
    if message.contains("missing closing quote") || message.contains("unterminated") {
        let triple = found.trim_start_matches(char::is_alphabetic).starts_with("\"\"\"") || found.starts_with("'''");
        let kind = if triple { "triple-quoted string" } else { "string" };
        return (format!("unterminated {kind} literal"), span.start.min(line_end.saturating_sub(1)).max(line_start)..line_end);
    }
    if let Some((message, at)) = brackets(text, span.start) {
        return (message, at..at + 1);
    }
    if let Some(rest) = message.strip_prefix("Expected an indented block after ") {
        let header = text[..span.end].rfind(':').map_or(span.start, |colon| colon);
        let line = super::compile::line_of(text, header);
        return (format!("expected an indented block after {} on line {line}", rest.replace('`', "'")), header..header + 1);
    }
    let message = if let Some((_, cpython)) = SYNTAX.iter().find(|(start, _)| message.starts_with(start)) {
        (*cpython).to_owned()
    } else if found == "=" && matches!(keyword, "if" | "elif" | "while") {
        "invalid syntax. Maybe you meant '==' or ':=' instead of '='?".to_owned()
    } else if message.starts_with("Expected `:`") || message.starts_with("Expected ':'") {
        let span = if found.trim().is_empty() { last_character() } else { span };
        return ("expected ':'".to_owned(), span);
    } else if before.trim() == "print " || before.trim() == "print" {
        "Missing parentheses in call to 'print'. Did you mean print(...)?".to_owned()
    } else if message.starts_with("Expected `,`") || message.starts_with("Expected ','") {
        "invalid syntax. Perhaps you forgot a comma?".to_owned()
    } else if message == "Invalid assignment target" {
        let target = match found {
            "True" | "False" | "None" => found,
            _ if found.ends_with(')') => "function call",
            _ if found.starts_with(['"', '\'']) || found.parse::<f64>().is_ok() => "literal",
            _ => "expression",
        };
        format!("cannot assign to {target} here. Maybe you meant '==' instead of '='?")
    } else if before.ends_with(|c: char| c.is_ascii_digit()) && found.starts_with(char::is_alphabetic) {
        "invalid decimal literal".to_owned()
    } else if message.starts_with(char::is_uppercase) {
        format!("invalid syntax: {}{}", message[..1].to_lowercase(), message[1..].replace('`', "'"))
    } else {
        message.to_owned()
    };
    (message, if found.trim().is_empty() && !message_is_about_indent(before) { last_character() } else { span })
}

fn message_is_about_indent(before: &str) -> bool {
    before.trim().is_empty()
}

fn mixes_tabs(text: &str, end: usize) -> bool {
    let indents = || text[..end].lines().filter(|line| !line.trim().is_empty()).map(|line| &line[..line.len() - line.trim_start().len()]);
    indents().any(|indent| indent.contains('\t')) && indents().any(|indent| indent.contains(' '))
}

/// A bracket that explains an error reported at `reported`, with its offset.
fn brackets(text: &str, reported: usize) -> Option<(String, usize)> {
    use rustpython_vm::compiler::ast::token::TokenKind;
    use rustpython_vm::compiler::parser;

    let parsed = parser::parse_unchecked(text, parser::Mode::Module.into());
    let mut open: Vec<(char, usize)> = Vec::new();
    for token in parsed.tokens() {
        let (kind, range) = token.as_tuple();
        let at = range.start().to_usize();
        let (closer, opener) = match kind {
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => {
                open.extend(text.get(at..)?.chars().next().map(|bracket| (bracket, at)));
                continue;
            }
            TokenKind::Rpar => (')', '('),
            TokenKind::Rsqb => (']', '['),
            TokenKind::Rbrace => ('}', '{'),
            _ => continue,
        };
        match open.pop() {
            Some((bracket, _)) if bracket == opener => {}
            _ if at > reported => return None,
            Some((bracket, _)) => return Some((format!("closing parenthesis '{closer}' does not match opening parenthesis '{bracket}'"), at)),
            None => return Some((format!("unmatched '{closer}'"), at)),
        }
    }
    open.into_iter().rfind(|&(_, at)| at <= reported).map(|(bracket, at)| (format!("'{bracket}' was never closed"), at))
}

/// The message for an exception raised while running.
pub fn runtime(kind: &str, message: String) -> String {
    match kind {
        "ModuleNotFoundError" => format!("{message} (it is not available in Playtrace)"),
        "RecursionError" => "maximum recursion depth exceeded".to_owned(),
        _ => message,
    }
}
