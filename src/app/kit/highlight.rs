//! Colours Python with syntect. Each line is read alone, so only those in sight need be.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Once, OnceLock};

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align, Color32, Context};
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

use crate::syntax::{Lexis, line_start, quotes};
use crate::views::theme::{self, Theme};

pub const LINE_HEIGHT: f32 = 20.0;
/// Longer lines are left plain.
const LONGEST_LINE: usize = 1000;
const MOST_REMEMBERED: usize = 20_000;

type Ink = fn(&Theme) -> Color32;
/// Stretches of a line, each with where it ends and its entry in `INKS`.
type Tokens = Vec<(usize, Option<usize>)>;

/// The innermost scope that has an entry decides, and the first entry wins.
const INKS: [(&str, Ink); 12] = [
    ("comment", |theme| theme.muted),
    ("string", |theme| theme.good.ink),
    ("constant.character", |theme| theme.good.ink),
    ("constant", |theme| theme.write.ink),
    ("keyword.operator.logical", |theme| theme.accent.ink),
    ("keyword.operator", |theme| theme.text),
    ("keyword", |theme| theme.accent.ink),
    ("storage", |theme| theme.accent.ink),
    ("entity.name", |theme| theme.read.ink),
    ("variable.function", |theme| theme.read.ink),
    ("support", |theme| theme.read.ink),
    ("source.python.embedded", |theme| theme.text),
];

struct Python {
    syntaxes: SyntaxSet,
    scopes: Vec<Scope>,
}

static PYTHON: OnceLock<Python> = OnceLock::new();

thread_local! {
    static LINES: RefCell<HashMap<String, Tokens>> = RefCell::default();
}

/// Loading the grammar takes longer than a frame, so code is plain until it is ready.
fn python(context: &Context) -> Option<&'static Python> {
    static LOADING: Once = Once::new();
    LOADING.call_once(|| {
        let context = context.clone();
        std::thread::spawn(move || {
            let python = Python {
                syntaxes: SyntaxSet::load_defaults_newlines(),
                scopes: INKS.iter().filter_map(|(name, _)| Scope::new(name).ok()).collect(),
            };
            // Its patterns are compiled on first use.
            let sample = "import a\ndef f(x, y=1):\nfor i in [x[0], {1: 'a'}]:  # c\nreturn print(f\"{i}\", a.b)";
            sample.lines().for_each(|line| _ = python.tokens(line));
            PYTHON.get_or_init(|| python);
            context.request_repaint();
        });
    });
    PYTHON.get()
}

pub fn is_ready(context: &Context) -> bool {
    python(context).is_some()
}

impl Python {
    fn tokens(&self, line: &str) -> Option<Tokens> {
        let mut parser = ParseState::new(self.syntaxes.find_syntax_by_extension("py")?);
        let (mut stack, mut tokens) = (ScopeStack::new(), Tokens::new());
        let ink = |stack: &ScopeStack| {
            let mut scopes = stack.as_slice().iter().rev();
            scopes.find_map(|&scope| self.scopes.iter().position(|known| known.is_prefix_of(scope)))
        };
        for (at, change) in parser.parse_line(&format!("{line}\n"), &self.syntaxes).ok()? {
            tokens.push((at, ink(&stack)));
            stack.apply(&change).ok()?;
        }
        tokens.push((line.len(), ink(&stack)));
        Some(tokens)
    }
}

/// What must be read before the line that starts at a place: the opening of the string that it is inside.
pub fn opening(text: &str, lexis: &Lexis, start: usize) -> String {
    let Some(string) = lexis.inside(start) else { return String::new() };
    let is_docstring = text[line_start(text, string)..string].trim().is_empty();
    format!("{}{}", if is_docstring { "" } else { "_=" }, quotes(&text[string..]))
}

fn format(theme: &Theme, ink: Option<usize>, size: f32) -> TextFormat {
    TextFormat {
        line_height: Some((LINE_HEIGHT * size / theme::CODE).round()),
        valign: Align::Center,
        ..TextFormat::simple(theme::mono(size), ink.map_or(theme.text, |ink| INKS[ink].1(theme)))
    }
}

/// Adds one line. Without an `opening` it is left plain.
pub fn append(job: &mut LayoutJob, context: &Context, opening: Option<&str>, line: &str, size: f32) {
    let read = |opening: &str| {
        let (python, whole) = (python(context)?, format!("{opening}{line}"));
        LINES.with_borrow_mut(|known| {
            if known.len() >= MOST_REMEMBERED {
                known.clear();
            }
            Some(known.entry(whole).or_insert_with_key(|whole| python.tokens(whole).unwrap_or_default()).clone())
        })
    };
    let tokens = opening.filter(|_| line.len() <= LONGEST_LINE).and_then(read).unwrap_or_default();
    let (theme, skipped) = (Theme::of(context), opening.map_or(0, str::len));
    let mut done = 0;
    for (end, ink) in tokens.into_iter().chain([(usize::MAX, None)]) {
        let end = end.saturating_sub(skipped).min(line.len());
        if end > done {
            job.append(&line[done..end], 0.0, format(theme, ink, size));
            done = end;
        }
    }
    if job.sections.is_empty() {
        job.append("", 0.0, format(theme, None, size));
    }
}

pub fn job(context: &Context, text: &str, size: f32) -> LayoutJob {
    let (lexis, mut job) = (Lexis::of(text), LayoutJob::default());
    for line in text.split('\n') {
        if !job.sections.is_empty() {
            job.append("\n", 0.0, format(Theme::of(context), None, size));
        }
        let opening = opening(text, &lexis, job.text.len());
        append(&mut job, context, Some(&opening), line, size);
    }
    job
}
