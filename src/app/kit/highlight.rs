//! Colours Python with syntect, remembering lines so that typing stays quick.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{Once, OnceLock};

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align, Color32, Context};
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

use crate::views::theme::{self, Theme};

pub const LINE_HEIGHT: f32 = 20.0;
/// Longer lines, and longer programs, are left plain.
const LONGEST_LINE: usize = 1000;
const LONGEST_TEXT: usize = 200_000;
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
    /// Lines that begin and end outside any string or bracket mean the same wherever they are.
    static LINES: RefCell<HashMap<String, Tokens>> = RefCell::default();
    /// Whole texts, which are asked for again in every frame.
    static TEXTS: RefCell<HashMap<String, Tokens>> = RefCell::default();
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
            python.tokens(
                "import a\ndef f(x, y=1):\n    for i in [x[0], {1: 'a'}]:  # c\n        return print(f\"{i}\", a.b)\n",
            );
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
    fn tokens(&self, text: &str) -> Option<Tokens> {
        let (mut parser, mut stack) =
            (ParseState::new(self.syntaxes.find_syntax_by_extension("py")?), ScopeStack::new());
        let mut advance = |parser: &mut ParseState, line: &str| {
            let mut tokens = Tokens::new();
            let ink = |stack: &ScopeStack| {
                stack
                    .as_slice()
                    .iter()
                    .rev()
                    .find_map(|&scope| self.scopes.iter().position(|known| known.is_prefix_of(scope)))
            };
            for (at, change) in parser.parse_line(line, &self.syntaxes).ok()? {
                tokens.push((at, ink(&stack)));
                stack.apply(&change).ok()?;
            }
            tokens.push((line.len(), ink(&stack)));
            Some(tokens)
        };
        advance(&mut parser, "\n")?;
        let outside = parser.clone();
        let (mut all, mut start) = (Tokens::new(), 0);
        for line in text.split_inclusive('\n') {
            let began_outside = parser == outside;
            let tokens = match LINES.with_borrow(|lines| lines.get(line).filter(|_| began_outside).cloned()) {
                Some(tokens) => tokens,
                None if line.len() > LONGEST_LINE => vec![(line.len(), None)],
                None => advance(&mut parser, line)?,
            };
            if began_outside && parser == outside {
                LINES.with_borrow_mut(|lines| remember(lines, line, &tokens, MOST_REMEMBERED));
            }
            all.extend(tokens.into_iter().map(|(end, ink)| (start + end, ink)));
            start += line.len();
        }
        Some(all)
    }
}

fn remember(known: &mut HashMap<String, Tokens>, text: &str, tokens: &Tokens, most: usize) {
    if known.len() >= most {
        known.clear();
    }
    known.entry(text.to_owned()).or_insert_with(|| tokens.clone());
}

pub fn job(context: &Context, text: &str, size: f32) -> LayoutJob {
    let theme = Theme::of(context);
    let parse = || {
        let tokens = python(context).filter(|_| text.len() < LONGEST_TEXT)?.tokens(text)?;
        TEXTS.with_borrow_mut(|texts| remember(texts, text, &tokens, 64));
        Some(tokens)
    };
    let tokens = TEXTS.with_borrow(|texts| texts.get(text).cloned()).or_else(parse).unwrap_or_default();
    let line_height = Some((LINE_HEIGHT * size / theme::CODE).round());
    let format = |ink: Option<usize>| TextFormat {
        line_height,
        valign: Align::Center,
        ..TextFormat::simple(theme::mono(size), ink.map_or(theme.text, |ink| INKS[ink].1(theme)))
    };
    let mut job = LayoutJob::default();
    for (end, ink) in tokens.into_iter().chain([(text.len(), None)]) {
        if end > job.text.len() || job.sections.is_empty() {
            job.append(&text[job.text.len()..end], 0.0, format(ink));
        }
    }
    job
}
