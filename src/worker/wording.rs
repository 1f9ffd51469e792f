//! Words errors as CPython does, so that a student who looks one up finds it.

use std::ops::Range;

/// Parser and compiler messages that map straight to CPython's.
const SYNTAX: [(&str, &str); 9] = [
    ("Unexpected indentation", "unexpected indent"),
    ("Positional argument cannot follow keyword argument", "positional argument follows keyword argument"),
    ("Parameter without a default", "parameter without a default follows parameter with a default"),
    ("Expected a newline after line continuation", "unexpected character after line continuation character"),
    (
        "Invalid decimal integer literal",
        "leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers",
    ),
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
    let line = &text[line_start..line_end];
    let before = &text[line_start..span.start];
    let found = &text[span.clone()];
    let keyword = line.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let last_character = || {
        text.floor_char_boundary(text[..span.start].trim_end().len().saturating_sub(1))
            ..text[..span.start].trim_end().len()
    };

    if message.starts_with("Got unexpected token")
        && let Some(character) = found.chars().next().filter(|character| !character.is_ascii())
    {
        let code = u32::from(character);
        let visible = !character.is_whitespace() && character.escape_debug().count() == 1;
        let message = if visible {
            format!("invalid character '{character}' (U+{code:04X})")
        } else {
            format!("invalid non-printable character U+{code:04X}")
        };
        return (message, span);
    }
    if message.to_lowercase().contains("indent") && mixes_tabs(text, line_end) {
        let indent = line.len() - line.trim_start().len();
        return (
            "inconsistent use of tabs and spaces in indentation".to_owned(),
            line_start..line_start + indent.max(1).min(line.len()),
        );
    }
    let number = crate::text::line_of(text, span.start);
    if message.contains("unexpected unicode") {
        return ("(unicode error) 'unicodeescape' codec can't decode bytes: truncated escape".to_owned(), span);
    }
    if line.contains("f\"")
        && line.matches('{').count() > line.matches('}').count()
        && line.matches('"').count().is_multiple_of(2)
    {
        return ("f-string: expecting '}'".to_owned(), span);
    }
    // An apostrophe ends a string early, and what the parser then trips over is beside the point.
    let unclosed = unclosed_quote(line)
        .filter(|_| !line.contains("\"\"\"") && !line.contains("'''") && !message.contains("triple"));
    if let Some(at) = unclosed {
        return (format!("unterminated string literal (detected at line {number})"), line_start + at..line_end);
    }
    if message.contains("missing closing quote") || message.contains("unterminated") {
        let triple = found.trim_start_matches(char::is_alphabetic).starts_with("\"\"\"") || found.starts_with("'''");
        let kind = if triple { "triple-quoted string" } else { "string" };
        return (
            format!(
                "unterminated {kind} literal (detected at line {})",
                if triple { text.lines().count() as u32 } else { number }
            ),
            span.start.min(line_end.saturating_sub(1)).max(line_start)..line_end,
        );
    }
    if let Some((message, at)) = brackets(text, span.start) {
        return (message, at..at + 1);
    }
    if let Some(rest) = message.strip_prefix("Expected an indented block after ") {
        let header = text[..span.end].rfind(':').map_or(span.start, |colon| colon);
        let line = crate::text::line_of(text, header);
        let next = text[header..]
            .find('\n')
            .map(|end| text.len() - text[header + end..].trim_start().len())
            .filter(|&next| next < text.len());
        let blamed = next.map_or(header..header + 1, |next| next..text.ceil_char_boundary(next + 1));
        return (format!("expected an indented block after {} on line {line}", rest.replace('`', "'")), blamed);
    }
    let message = if let Some((_, cpython)) = SYNTAX.iter().find(|(start, _)| message.starts_with(start)) {
        (*cpython).to_owned()
    } else if found == "=" && !line.contains("===") && matches!(keyword, "if" | "elif" | "while") {
        "invalid syntax. Maybe you meant '==' or ':=' instead of '='?".to_owned()
    } else if message.starts_with("Expected `:`") || message.starts_with("Expected ':'") {
        let span = if found.trim().is_empty() { last_character() } else { span };
        return ("expected ':'".to_owned(), span);
    } else if keyword == "def" && !line.contains('(') {
        "expected '('".to_owned()
    } else if before.trim() == "print" {
        "Missing parentheses in call to 'print'. Did you mean print(...)?".to_owned()
    } else if message.starts_with("Expected `,`") || message.starts_with("Expected ','") {
        "invalid syntax. Perhaps you forgot a comma?".to_owned()
    } else if message == "Invalid assignment target" {
        let target = match found {
            "True" | "False" | "None" => return (format!("cannot assign to {found}"), span),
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

/// Where a string begins that the line never ends.
fn unclosed_quote(line: &str) -> Option<usize> {
    let mut open = None;
    let mut characters = line.char_indices();
    while let Some((at, character)) = characters.next() {
        match (open, character) {
            (None, '#') => break,
            (None, '"' | '\'') => open = Some((at, character)),
            (Some(_), '\\') => {
                characters.next();
            }
            (Some((_, quote)), _) if quote == character => open = None,
            _ => {}
        }
    }
    open.map(|(at, _)| at)
}

fn message_is_about_indent(before: &str) -> bool {
    before.trim().is_empty()
}

fn mixes_tabs(text: &str, end: usize) -> bool {
    let indents = || {
        text[..end]
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(|line| &line[..line.len() - line.trim_start().len()])
    };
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
            Some((bracket, _)) => {
                return Some((
                    format!("closing parenthesis '{closer}' does not match opening parenthesis '{bracket}'"),
                    at,
                ));
            }
            None => return Some((format!("unmatched '{closer}'"), at)),
        }
    }
    open.into_iter().rfind(|&(_, at)| at <= reported).map(|(bracket, at)| (format!("'{bracket}' was never closed"), at))
}

/// The interpreter's messages and CPython's. Each `{}` stands for any text, which keeps its order.
const RUNTIME: [(&str, &str); 12] = [
    (
        "str indices must be integers or slices or classes that override __index__ operator, not '{}'",
        "string indices must be integers, not '{}'",
    ),
    (
        "local variable '{}' referenced before assignment",
        "cannot access local variable '{}' where it is not associated with a value",
    ),
    ("index out of range", "string index out of range"),
    (
        "{} indices must be integers or slices or classes that override __index__ operator, not '{}'",
        "{} indices must be integers or slices, not {}",
    ),
    ("'{}' does not support item assignment", "'{}' object does not support item assignment"),
    ("'{}' does not support item deletion", "'{}' object doesn't support item deletion"),
    ("unsupported operand type(s) for +: 'str' and '{}'", "can only concatenate str (not \"{}\") to str"),
    ("unsupported operand type(s) for +=: 'str' and '{}'", "can only concatenate str (not \"{}\") to str"),
    ("Cannot add list and {}", "can only concatenate list (not \"{}\") to list"),
    ("Cannot add tuple and {}", "can only concatenate tuple (not \"{}\") to tuple"),
    ("Expected type '{}' but '{}' found.", "expected {} instance, {} found"),
    ("maximum recursion depth exceeded{}", "maximum recursion depth exceeded"),
];

/// The pieces of `message` that stand where `pattern` has `{}`.
fn holes<'a>(pattern: &str, message: &'a str) -> Option<Vec<&'a str>> {
    let mut fixed = pattern.split("{}");
    let mut rest = message.strip_prefix(fixed.next()?)?;
    let mut found = Vec::new();
    for next in fixed {
        let (hole, after) = if next.is_empty() { (rest, "") } else { rest.split_once(next)? };
        found.push(hole);
        rest = after;
    }
    rest.is_empty().then_some(found)
}

/// The message for an exception raised while running `code`.
pub fn runtime(kind: &str, message: String, code: &str) -> String {
    let message = as_in_cpython(&message).filter(|_| !code.starts_with("raise ")).unwrap_or(message);
    let method = code.rsplit_once('(').map_or("", |(callee, _)| callee.rsplit('.').next().unwrap_or_default());
    let calls = |name: &str| code.contains(&format!(".{name}("));
    let hole = |pattern| holes(pattern, &message).map(|found| found[0]);
    match kind {
        "TypeError" if message.starts_with("exceptions must be classes") => {
            return "exceptions must derive from BaseException".to_owned();
        }
        _ if code.starts_with("raise ") => return message,
        "ValueError" if message.ends_with(" is not in list") => {
            return format!("list.{}(x): x not in list", if calls("remove") { "remove" } else { "index" });
        }
        "IndexError" if calls("format") && message.starts_with("tuple") => {
            return "Replacement index out of range for positional args tuple".to_owned();
        }
        _ => {}
    }
    if let Some(kind) =
        hole("'{}' object cannot be interpreted as an integer").filter(|_| code.contains('*') && !code.ends_with(')'))
    {
        return format!("can't multiply sequence by non-int of type '{kind}'");
    }
    if let Some(kind) = hole("expected str instance, {} found").filter(|_| calls("write")) {
        return format!("write() argument must be str, not {kind}");
    }
    // The interpreter counts a method's own object among its arguments.
    for bound in ["most", "least"] {
        if let Some([wanted, given]) =
            holes(&format!("expected at {bound} {{}} arguments, got {{}}"), &message).as_deref()
            && let (Ok(wanted), Ok(given), true) = (wanted.parse::<usize>(), given.parse::<usize>(), calls(method))
        {
            return format!(
                "{method}() takes at {bound} {} ({} given)",
                crate::text::count(wanted.saturating_sub(1), "argument"),
                given.saturating_sub(1)
            );
        }
    }
    message
}

/// CPython's wording, for the messages that can be told without seeing the code.
fn as_in_cpython(message: &str) -> Option<String> {
    RUNTIME.iter().find_map(|(theirs, cpython)| {
        Some(holes(theirs, message)?.iter().fold((*cpython).to_owned(), |text, hole| text.replacen("{}", hole, 1)))
    })
}
