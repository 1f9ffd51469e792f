//! Reads Python without running it, for the window and the worker alike.

mod bans;
mod definitions;
mod kind;
mod lexis;
mod libraries;
mod literal;
mod loops;
mod strings;

pub use bans::{BANNABLE_KEYWORDS, banned_use, can_be_banned};
pub use definitions::{definitions, functions, is_sound, without_body};
pub use kind::ProgramKind;
pub use lexis::{Lexis, is_word, line_start, quotes, word_at};
pub use libraries::Library;
pub use literal::{Literal, with_sets_sorted};
pub use loops::while_loops;
use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{PySourceType, Stmt};
use ruff_python_parser::{Mode, lexer, parse_unchecked_source};
pub use strings::strings;

/// The parser recurses, so it gets a stack of its own and nothing that nests more deeply than this.
const DEEPEST: usize = 10_000;
const STACK_SIZE: usize = 256 << 20;

pub const KEYWORDS: &str = "and as assert break class continue def del elif else except finally for from global if \
    import in is lambda not or pass raise return try while with yield";

pub fn tokens(text: &str) -> impl Iterator<Item = TokenKind> {
    let mut lexer = lexer::lex(text, Mode::Module);
    std::iter::repeat_with(move || lexer.next_token()).take_while(|token| *token != TokenKind::EndOfFile)
}

pub fn has_while_loop(text: &str) -> bool {
    tokens(text).any(|token| token == TokenKind::While)
}

/// The first part of each module's name that a text imports, at any depth.
pub fn imports(text: &str) -> Vec<String> {
    #[derive(Default)]
    struct Imports(Vec<String>);

    impl StatementVisitor<'_> for Imports {
        fn visit_stmt(&mut self, statement: &Stmt) {
            let first = |name: &str| name.split('.').next().unwrap_or(name).to_owned();
            match statement {
                Stmt::Import(import) => self.0.extend(import.names.iter().map(|alias| first(&alias.name))),
                Stmt::ImportFrom(import) => self.0.extend(import.module.as_deref().map(first)),
                _ => statement_visitor::walk_stmt(self, statement),
            }
        }
    }

    let read = || {
        let mut imports = Imports::default();
        imports.visit_body(&parse_unchecked_source(text, PySourceType::Python).syntax().body);
        imports.0
    };
    safely(text, read).unwrap_or_default()
}

/// Lets `read` parse `text`, or pieces of it. `None` if the text nests too deeply for that.
pub fn safely<T: Send>(text: &str, read: impl FnOnce() -> T + Send) -> Option<T> {
    if !is_shallow(text) {
        return None;
    }
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, read).ok()?.join().ok()
    })
}

/// A token can deepen the tree by one level at most, and a comma or a new line undoes its item's levels.
fn is_shallow(text: &str) -> bool {
    let mut openings = Vec::new();
    let mut depth = 0;
    for token in tokens(text) {
        match token {
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace | TokenKind::Indent | TokenKind::Lambda => {
                depth += 1;
                openings.push(depth);
            }
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace | TokenKind::Dedent => {
                depth = openings.pop().unwrap_or(depth);
            }
            TokenKind::Comma | TokenKind::Newline => depth = openings.last().copied().unwrap_or(0),
            TokenKind::NonLogicalNewline | TokenKind::Comment => {}
            _ => depth += 1,
        }
        if depth > DEEPEST {
            return false;
        }
    }
    true
}
