//! What kind of program a file is, and what follows from that.

use std::collections::{HashMap, HashSet};

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, PySourceType, Stmt};
use ruff_python_parser::parse_unchecked_source;
use serde::{Deserialize, Serialize};

use super::libraries::{self, Library};

/// The imports of no more of a project's files than this are followed.
const MOST_FILES: usize = 60;
const HANDLERS: [&str; 2] = ["setup", "draw"];
/// A program that calls one of these without defining it expects Processing to.
const SUPPLIED: [&str; 2] = ["size", "background"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProgramKind {
    #[default]
    Console,
    Processing,
    Turtle,
    PygameZero,
    Pygame,
}

impl ProgramKind {
    pub fn of(name: &str, text: &str) -> Self {
        Self::of_project(name, text, |_| None)
    }

    /// `own` gives the text of a module that is the project's own, and so is not the library of that name.
    pub fn of_project(name: &str, text: &str, own: impl Fn(&str) -> Option<String>) -> Self {
        if name.ends_with(".pyde") {
            return Self::Processing;
        }
        let imported = foreign_imports(text, own);
        let is_imported = |kind: &Self| kind.library().and_then(|it| it.module).is_some_and(|it| imported.contains(it));
        let may_have_hooks = ["draw", "update", "on_", "Actor"].iter().any(|sign| text.contains(sign));
        let outline = may_have_hooks.then(|| super::safely(text, || Outline::of(text))).flatten().unwrap_or_default();
        let by_import = Self::SKETCHES.into_iter().find(is_imported);
        match by_import {
            Some(kind @ (Self::PygameZero | Self::Turtle)) => kind,
            None if outline.is_sketch() && outline.expects_processing() => Self::Processing,
            _ if outline.is_pygame_zero(imported.contains("pgzero")) => Self::PygameZero,
            Some(kind) => kind,
            None if outline.is_sketch() => Self::Processing,
            None => Self::Console,
        }
    }

    /// Every kind that has a library. A program that imports two is of the earlier kind.
    pub const SKETCHES: [Self; 4] = [Self::Processing, Self::PygameZero, Self::Turtle, Self::Pygame];

    pub fn library(self) -> Option<&'static Library> {
        match self {
            Self::Console => None,
            Self::Processing => Some(&libraries::PROCESSING),
            Self::Turtle => Some(&libraries::TURTLE),
            Self::PygameZero => Some(&libraries::PYGAME_ZERO),
            Self::Pygame => Some(&libraries::PYGAME),
        }
    }

    /// Whether it draws on a canvas, frame by frame.
    pub fn has_canvas(self) -> bool {
        self.library().is_some()
    }

    /// How many frames a run plays when nothing says otherwise, so that it opens on a picture.
    pub fn opening_frames(self) -> usize {
        usize::from(self.has_canvas())
    }
}

/// What a text and the project's files that it uses import from elsewhere.
fn foreign_imports(text: &str, own: impl Fn(&str) -> Option<String>) -> HashSet<String> {
    let imports = |text: &str| if text.contains("import") { super::imports(text) } else { Vec::new() };
    let (mut waiting, mut files, mut foreign) = (imports(text), HashSet::new(), HashSet::new());
    while let Some(module) = waiting.pop().filter(|_| files.len() < MOST_FILES) {
        if files.contains(&module) || foreign.contains(&module) {
            continue;
        }
        match own(&module) {
            Some(text) => {
                waiting.extend(imports(&text));
                files.insert(module);
            }
            None => _ = foreign.insert(module),
        }
    }
    foreign
}

/// Which names a program's parts use.
#[derive(Default)]
struct Outline {
    /// The top-level functions that have no parameters.
    plain_functions: HashSet<String>,
    /// The names that each function or class uses. The top level is under the empty name.
    uses: HashMap<String, HashSet<String>>,
    called: HashSet<String>,
    bound: HashSet<String>,
    /// Whether it has `from … import *`.
    imports_all: bool,
    /// The top-level definition that is being read.
    within: String,
}

impl Outline {
    fn of(text: &str) -> Self {
        let mut outline = Self::default();
        let whole = parse_unchecked_source(text, PySourceType::Python);
        if whole.errors().is_empty() {
            for statement in &whole.syntax().body {
                let is_plain = statement.as_function_def_stmt().is_some_and(|function| function.parameters.is_empty());
                outline.add(std::slice::from_ref(statement), is_plain);
            }
            return outline;
        }
        // An open bracket or quote would swallow all that follows, so each statement is read alone.
        for statement in top_level_statements(text) {
            let header = statement.lines().next().unwrap_or_default();
            let after_name = header.split_once('(').map_or("", |(_, rest)| rest);
            let has_parameters = after_name.trim_start().starts_with(|c: char| c.is_alphabetic() || "_*".contains(c));
            outline.add(&parse_unchecked_source(statement, PySourceType::Python).syntax().body, !has_parameters);
        }
        outline
    }

    /// Takes in one top-level statement, which a syntax error may have cut into several.
    fn add(&mut self, pieces: &[Stmt], is_plain: bool) {
        self.within = match pieces.first() {
            Some(Stmt::FunctionDef(function)) => function.name.to_string(),
            Some(Stmt::ClassDef(class)) => class.name.to_string(),
            _ => String::new(),
        };
        self.uses.entry(self.within.clone()).or_default();
        if is_plain && pieces.first().is_some_and(Stmt::is_function_def_stmt) {
            self.plain_functions.insert(self.within.clone());
        }
        self.visit_body(pieces);
    }

    fn expects_processing(&self) -> bool {
        SUPPLIED.iter().any(|&name| self.called.contains(name) && !self.bound.contains(name))
    }

    /// A card game may have `setup` and `draw` too, but then it gets to them by itself.
    fn is_sketch(&self) -> bool {
        HANDLERS.iter().all(|&name| self.plain_functions.contains(name))
            && (self.expects_processing() || !self.runs_any(&HANDLERS))
    }

    /// It defines a hook that it leaves to be called, and uses what only Pygame Zero would give it.
    fn is_pygame_zero(&self, imports_pgzero: bool) -> bool {
        let is_given = |name: &str| self.uses.values().any(|used| used.contains(name)) && !self.bound.contains(name);
        let is_hook = |name: &&str| match *name {
            _ if self.plain_functions.contains(*name) => true,
            "draw" => false,
            "update" => self.uses.contains_key(*name) && (self.bound.contains("dt") || is_given("screen")),
            _ => self.uses.contains_key(*name),
        };
        let hooks: Vec<_> = libraries::PYGAME_ZERO.handlers.split(' ').filter(is_hook).collect();
        let has_size = ["WIDTH", "HEIGHT"].iter().all(|&name| self.bound.contains(name)) && !self.is_sketch();
        let expects_it = imports_pgzero
            || hooks.iter().any(|hook| hook.starts_with("on_"))
            || has_size
            || libraries::PYGAME_ZERO.supplied.split(' ').any(is_given);
        is_given("Actor") && !self.imports_all || expects_it && !hooks.is_empty() && !self.runs_any(&hooks)
    }

    fn runs_any(&self, functions: &[&str]) -> bool {
        let mut reached = HashSet::from([""]);
        let mut waiting = vec![""];
        while let Some(name) = waiting.pop() {
            for used in self.uses.get(name).into_iter().flatten() {
                if reached.insert(used) {
                    waiting.push(used);
                }
            }
        }
        functions.iter().any(|name| reached.contains(name))
    }
}

impl<'a> Visitor<'a> for Outline {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            // A name alone does nothing. It is how the parser reads stray words.
            Stmt::Expr(alone) if alone.value.is_name_expr() => return,
            Stmt::FunctionDef(function) => {
                self.bound.insert(function.name.to_string());
                self.bound.extend(function.parameters.iter().map(|parameter| parameter.name().to_string()));
            }
            Stmt::ClassDef(class) => _ = self.bound.insert(class.name.to_string()),
            Stmt::Import(import) => {
                self.bound.extend(import.names.iter().map(|it| it.asname.as_ref().unwrap_or(&it.name).to_string()));
            }
            Stmt::ImportFrom(import) => {
                self.imports_all |= import.names.iter().any(|alias| &alias.name == "*");
                let names = import.names.iter().map(|alias| alias.asname.as_ref().unwrap_or(&alias.name).to_string());
                self.bound.extend(names);
            }
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx.is_load() => {
                self.uses.entry(self.within.clone()).or_default().insert(name.id.to_string());
            }
            Expr::Name(name) => self.bound.extend([name.id.to_string()]),
            Expr::Call(call) => self.called.extend(call.func.as_name_expr().map(|name| name.id.to_string())),
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }
}

/// Cuts a text before each line that begins with a word at the left margin.
fn top_level_statements(text: &str) -> Vec<&str> {
    let line_starts = text.match_indices('\n').map(|(at, _)| at + 1);
    let mut statements = Vec::new();
    let mut start = 0;
    for next in line_starts.filter(|&at| text[at..].starts_with(char::is_alphabetic)).chain([text.len()]) {
        statements.push(&text[start..next]);
        start = next;
    }
    statements
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOTH: &str = "def setup():\n    deck.clear()\n\ndef draw():\n    print(deck)\n\n";

    fn kind(text: &str) -> ProgramKind {
        ProgramKind::of("a.py", text)
    }

    #[test]
    fn a_program_that_gets_to_them_itself_is_no_sketch() {
        for rest in [
            "setup()\n",
            "if __name__ == '__main__':\n    setup()\n    draw()\n",
            "def main():\n    while True:\n        draw()\nmain()\n",
            "def turn():\n    draw()\ndef main():\n    turn()\nimport sys\nsys.exit(main())\n",
            "class Game:\n    def run(self):\n        draw()\nGame().run()\n",
            "for command in [setup, draw]:\n    command()\n",
            "def size():\n    return 52\nprint(size(), draw())\n",
            "def main():\n    draw(\nmain()\n",
        ] {
            assert_eq!(kind(&format!("{BOTH}{rest}")), ProgramKind::Console, "{rest}");
        }
        assert_eq!(kind("def setup():\n    pass\ndef draw(deck):\n    pass\n"), ProgramKind::Console);
        assert_eq!(kind(&format!("'''\n{BOTH}'''\n")), ProgramKind::Console);
    }

    #[test]
    fn a_sketch_may_restart_itself() {
        for rest in [
            "",
            "def keyPressed():\n    setup()\n",
            "'''\nsetup()\n'''\n",
            "def restart():\n    background(0)\n    setup()\nbuttons = [restart]\n",
            "class Ball:\n    def draw(self):\n        pass\nBall().draw()\n",
        ] {
            assert_eq!(kind(&format!("{BOTH}{rest}")), ProgramKind::Processing, "{rest}");
        }
    }

    #[test]
    fn a_syntax_error_does_not_change_the_kind() {
        let sketch = format!("x = [1]\n{BOTH}def keyPressed():\n    if x:\n        setup()\n");
        let console = format!("x = [1]\n{BOTH}def main():\n    print('go')\n    draw()\n\nmain()\n");
        for (text, wanted) in [(sketch, ProgramKind::Processing), (console, ProgramKind::Console)] {
            let punctuation = text.match_indices([':', ')', ']', '\'']);
            let slips = punctuation.map(|(at, _)| format!("{}{}", &text[..at], &text[at + 1..]));
            for slip in slips.chain([format!("'''\n{text}"), format!("print(\n{text}")]) {
                assert_eq!(kind(&slip), wanted, "{slip}");
            }
        }
    }

    #[test]
    fn a_library_is_known_by_its_import_or_by_its_names() {
        use ProgramKind::*;
        let own = |module: &str| match module {
            "snake" => Some("import food\n".to_owned()),
            "food" => Some("import snake\nfrom turtle import Turtle\n".to_owned()),
            "pygame" => Some(String::new()),
            _ => None,
        };
        for (text, alone, in_project) in [
            ("def f():\n    import turtle as t\nprint(", Turtle, Turtle),
            ("import snake\n", Console, Turtle),
            ("import pygame.locals\n", Pygame, Console),
            ("import pygame, pgzrun\n", PygameZero, PygameZero),
            ("import pygame\ndef draw():\n    screen.clear()\n", PygameZero, PygameZero),
            ("import pygame\nWIDTH = HEIGHT = 9\ndef draw():\n    pass\nwhile 1:\n    draw()\n", Pygame, Console),
            ("WIDTH = HEIGHT = 9\ndef update(dt):\n    pass\n", PygameZero, PygameZero),
            ("WIDTH = HEIGHT = 9\ndef draw(board):\n    pass\ndef update(board):\n    pass\n", Console, Console),
            ("hero = Actor('hero')\n", PygameZero, PygameZero),
            ("class Actor:\n    pass\nActor()\n", Console, Console),
            ("from film import *\nActor()\n", Console, Console),
            ("def update():\n    print(screen)\nupdate()\n", Console, Console),
            ("WIDTH = HEIGHT = 9\ndef setup():\n    pass\ndef draw():\n    pass\n", Processing, Processing),
            ("# import turtle\nprint('import pygame')\n", Console, Console),
        ] {
            assert_eq!((kind(text), ProgramKind::of_project("a.py", text, own)), (alone, in_project), "{text}");
        }
    }

    #[test]
    fn endless_nesting_is_not_parsed() {
        for piece in ["-", "(", "lambda a, b: ", "1 + ", "a."] {
            assert_eq!(kind(&format!("{BOTH}x = {}1\n", piece.repeat(100_000))), ProgramKind::Console);
            assert_eq!(kind(&format!("{BOTH}x = {}a\n", piece.repeat(3_000))), ProgramKind::Processing);
        }
        assert_eq!(kind(&format!("{BOTH}x = [{}]\n", "(1, 2), ".repeat(50_000))), ProgramKind::Processing);
    }
}
