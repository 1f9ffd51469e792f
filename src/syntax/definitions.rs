//! The functions that a program defines, apart from what it does with them.

use ruff_python_ast::Stmt;
use ruff_python_parser::parse_module;
use ruff_text_size::Ranged;

use super::{is_word, line_start, safely};

/// `None` if the text has a syntax error.
fn with_statements<T: Send>(text: &str, read: impl FnOnce(&[Stmt]) -> T + Send) -> Option<T> {
    safely(text, || parse_module(text).ok().map(|parsed| read(&parsed.syntax().body)))?
}

pub fn is_sound(text: &str) -> bool {
    with_statements(text, |_| ()).is_some()
}

/// The names of those at the top level.
pub fn functions(text: &str) -> Vec<String> {
    let names =
        |body: &[Stmt]| body.iter().filter_map(Stmt::as_function_def_stmt).map(|it| it.name.to_string()).collect();
    with_statements(text, names).unwrap_or_default()
}

/// A program without the statements that only try `function` out, print, or wait for input.
pub fn definitions(text: &str, function: &str) -> Option<String> {
    with_statements(text, |body| {
        let mut unavailable = vec!["input", function];
        let mut kept = Vec::new();
        for statement in body {
            let source = &text[statement.range()];
            match statement {
                Stmt::FunctionDef(_) | Stmt::ClassDef(_) | Stmt::Import(_) | Stmt::ImportFrom(_) => kept.push(source),
                Stmt::Assign(_) | Stmt::AnnAssign(_) => {
                    let (targets, value) = source.split_once('=').unwrap_or((source, ""));
                    if value.split(|it| !is_word(it)).any(|word| unavailable.contains(&word)) {
                        unavailable.extend(targets.split(|it| !is_word(it)).filter(|word| !word.is_empty()));
                    } else {
                        kept.push(source);
                    }
                }
                _ => {}
            }
        }
        kept.join("\n\n\n") + "\n"
    })
}

/// A program in which a function has only its docstring left.
pub fn without_body(text: &str, function: &str) -> Option<String> {
    with_statements(text, |body| {
        let own = body.iter().filter_map(Stmt::as_function_def_stmt).rfind(|it| it.name.as_str() == function)?;
        let first = own.body.first()?;
        let has_docstring = first.as_expr_stmt().is_some_and(|it| it.value.is_string_literal_expr());
        let before = &text[line_start(text, first.start().to_usize())..first.start().to_usize()];
        let indent = if before.trim().is_empty() { before } else { "    " };
        // Comments in the body may tell how it is done, so the cut is straight after the colon.
        let signature = own.returns.as_ref().map_or(own.parameters.end(), |returns| returns.end()).to_usize();
        let colon = signature + text[signature..].find(':')?;
        let docstring = if has_docstring { format!("\n{indent}{}", &text[first.range()]) } else { String::new() };
        let end = own.end().to_usize();
        let rest = text[end..].find('\n').map_or("\n", |at| &text[end + at..]);
        Some(format!("{}{docstring}\n{indent}pass{rest}", &text[..=colon]))
    })?
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROGRAM: &str = "import math\nBASE = 2\nn = int(input())\nm = n + 1\ndef f(x) -> int:  # how\n\t\"\"\"Doc.\"\"\"\n\t# Double it.\n\treturn BASE * x  # so\nr = f(m)\nprint(r)\n";

    #[test]
    fn definitions_neither_wait_nor_print() {
        let kept = definitions(PROGRAM, "f").unwrap();
        assert!(kept.starts_with("import math\n\n\nBASE = 2\n\n\ndef f") && kept.ends_with("BASE * x\n"), "{kept}");
        assert_eq!(definitions("def f(:\n", "f"), None);
    }

    #[test]
    fn a_starter_keeps_nothing_of_the_body_but_its_docstring() {
        let starter = without_body(PROGRAM, "f").unwrap();
        assert!(starter.ends_with("def f(x) -> int:\n\t\"\"\"Doc.\"\"\"\n\tpass\nr = f(m)\nprint(r)\n"), "{starter}");
        assert_eq!(without_body("def f(): return 1", "f").unwrap(), "def f():\n    pass\n");
    }
}
