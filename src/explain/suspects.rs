//! Finds where a stray `None` or an uncalled function came from. It goes by the code, so it needs no recording.

use super::names::is_method;
use super::terms::Type;
use super::{Cause, Explanation, Scene};
use crate::recording::{SiteKind, Value};
use crate::syntax::is_word;

pub fn add(explanation: Explanation, scene: &Scene) -> Explanation {
    let named: Vec<_> = scene.message.split(|c: char| !is_word(c)).collect();
    // "method" alone is also a word of ordinary messages.
    let is_function = |name: &&str| Type::of(name) == Type::Function && (name.contains('_') || is_quoted(name, scene));
    if named.contains(&"NoneType") {
        explanation.and(source_of_none(scene))
    } else if named.iter().any(is_function) && !explanation.0.contains(&Cause::SuperNotCalled) {
        let function = uncalled(scene.code(), scene).or_else(|| uncalled(scene.line(), scene));
        match function.map(|function| Cause::NeverCalled { function: function.to_owned() }) {
            _ if explanation.0.contains(&Cause::CallNeedsRound) && !scene.code().contains('.') => explanation,
            Some(cause) => cause.into(),
            None => explanation.and(Cause::ForgotCall),
        }
    } else {
        explanation
    }
}

fn is_quoted(name: &str, scene: &Scene) -> bool {
    [format!("'{name}'"), format!("\"{name}\""), format!("{name} object")]
        .iter()
        .any(|form| scene.message.contains(form))
}

/// The first function in some code that has no `(` after it, with whatever it is taken from.
fn uncalled<'a>(code: &'a str, scene: &Scene) -> Option<&'a str> {
    let mut start = 0;
    for word in code.split_inclusive(|c: char| !is_word(c)) {
        let name = word.trim_end_matches(|c: char| !is_word(c));
        let (before, after) = (&code[..start], &code[start + name.len()..]);
        start += word.len();
        let is_defined = scene.source().contains(&format!("def {name}("));
        let is_function = is_defined || name == "input" || before.ends_with('.') && is_method(name);
        let is_in_text = before.matches(['"', '\'']).count() % 2 == 1;
        if is_function && !is_in_text && !after.trim_start().starts_with('(') && !before.ends_with("key=") {
            return Some(&code[operand_start(before)..before.len() + name.len()]);
        }
    }
    None
}

/// Where the chain of names, dots and brackets begins that `code` ends in.
fn operand_start(code: &str) -> usize {
    let mut depth = 0;
    for (at, character) in code.char_indices().rev() {
        match character {
            ')' | ']' => depth += 1,
            '(' | '[' if depth > 0 => depth -= 1,
            _ if depth > 0 || is_word(character) || ".\"'".contains(character) => {}
            _ => return at + character.len_utf8(),
        }
    }
    0
}

fn source_of_none(scene: &Scene) -> Option<Cause> {
    let suspects = suspects(scene);
    let is_call = |code: &str| code.ends_with(')') && !code.contains(".get(") && !code.contains(".pop(");
    let from_call = |code: &&str| is_call(assigned_to(code, scene).unwrap_or(code));
    match suspects[..] {
        _ if suspects.iter().any(from_call) => Some(Cause::NoneFromCall),
        [cell] if cell.ends_with(']') => Some(Cause::NoneInCell { cell: cell.to_owned() }),
        _ => None,
    }
}

/// The pieces of the failing code that were `None`, or without a recording those that may have been.
fn suspects<'a>(scene: &'a Scene) -> Vec<&'a str> {
    use SiteKind::{Attribute, Call, Loop, Operation, Statement, Subscript, Target};
    let parts = scene.parts(&[Attribute, Call, Loop, Operation, Statement, Subscript, Target]);
    let nones: Vec<_> = parts.iter().filter(|part| part.value == Value::None).map(|part| part.source).collect();
    if !nones.is_empty() {
        return nones;
    }
    let code = scene.code().lines().next().unwrap_or_default();
    let before = |mark: &str| code.rfind(mark).map(|at| &code[operand_start(&code[..at])..at]);
    let base = match scene.quoted(1) {
        Some(attribute) if scene.failure.kind == "AttributeError" => before(&format!(".{attribute}")),
        _ if scene.message.contains("subscriptable") || scene.message.contains("support item") => before("["),
        _ if code.starts_with("for ") => before(":"),
        _ => None,
    };
    // In `len(items)` it is the argument that was `None`, not the call.
    let arguments =
        code.strip_suffix(')').and_then(|call| call.split_once('(')).filter(|(name, _)| !name.contains(' '));
    let operands = arguments.map_or(code, |(_, inside)| inside).split([' ', ',']);
    base.map_or_else(
        || operands.filter(|operand| operand.starts_with(char::is_alphabetic)).collect(),
        |base| vec![base],
    )
}

/// What the last assignment to a name, up to the failing line, gave it.
fn assigned_to<'a>(name: &str, scene: &'a Scene) -> Option<&'a str> {
    let failing = scene.failure.place.as_ref()?.line as usize;
    let value = |line: &'a str| line.trim().strip_prefix(name)?.trim_start().strip_prefix('=');
    let value = scene.source().lines().take(failing).filter_map(value).last()?;
    Some(value.split(" #").next()?.trim())
}
