//! Answers about one place in a text: what may be typed there, which call it is in, and where its name comes from.

use std::collections::HashSet;
use std::ops::Range;

use super::Index;
use super::catalogue::Sort;
use super::outline::{Level, Meaning};
use super::term::Term;
use super::things::{Source, Thing};
use crate::explain::MODULES;
use crate::recording::{Kind, Recording, State};
use crate::reference::{self, Entry};
use crate::syntax::{KEYWORDS, Lexis, line_start, word_at};
use crate::words::t;

const MOST: usize = 60;
const LONGEST_OPERAND: usize = 200;
const PREVIEW: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suggestion {
    pub name: String,
    /// Such as `randint(low, high)`, or only the name if it cannot be called.
    pub signature: String,
    /// One sentence, with code in `backticks`.
    pub help: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// What a suggestion replaces.
    pub span: Range<usize>,
    pub suggestions: Vec<Suggestion>,
}

#[derive(Debug)]
pub enum Definition {
    /// A file of the project, and the bytes of the name in it.
    Own(String, Range<usize>),
    Described(&'static Entry),
}

fn parse(operand: &str, scope: usize) -> Term {
    let parsed = Some(operand).filter(|it| it.len() <= LONGEST_OPERAND).map(ruff_python_parser::parse_expression);
    parsed.and_then(Result::ok).map(|parsed| Term::of(parsed.expr(), scope)).unwrap_or_default()
}

fn library<'a>(names: &str) -> impl Iterator<Item = (String, Source<'a>)> {
    names.split_whitespace().map(|name| (name.to_owned(), Source::Library(name.to_owned())))
}

impl Index {
    /// `text` may be newer than the index.
    pub fn complete(&self, text: &str, at: usize, run: Option<&Recording>) -> Option<Completion> {
        let (lexis, span) = (Lexis::of(text), word_at(text, at).start..at);
        let typed = text[span.clone()].to_lowercase();
        if !lexis.takes_code(at) || typed.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let scope = self.own.scope_at(text, at);
        let state = run.map(|run| self.moment(scope, run));
        let owner = text[..span.start].ends_with('.').then(|| lexis.operand_before(span.start - 1));
        let mut found = match owner {
            Some(owner) if owner.starts_with(|first: char| first.is_ascii_digit()) => return None,
            Some(owner) => self.attributes(owner, scope, state.as_ref()),
            None => self.plain_names(text, span.start, scope),
        };
        let mut seen = HashSet::new();
        found.retain(|(name, _)| {
            let is_wanted =
                name.to_lowercase().starts_with(&typed) && (typed.starts_with('_') || !name.starts_with('_'));
            is_wanted && seen.insert(name.clone())
        });
        // The project's own names come first, and then those that a beginner is taught.
        found.sort_by_cached_key(|(name, source)| {
            let rank = if let Source::Library(name) = source { 1 + u8::from(self.entry(name).is_none()) } else { 0 };
            (rank == 2, !name.starts_with(&text[span.clone()]), rank, name.to_lowercase())
        });
        let describe = |(name, source): (String, Source)| {
            let path = owner.map_or_else(|| name.clone(), |owner| format!("{owner}.{name}"));
            let mut suggestion = self.describe(&name, source);
            if let Some(state) = state.as_ref().filter(|_| suggestion.help.is_empty())
                && let Some(value) = state.look_up(&path).filter(|&value| !state.is_code(value))
            {
                suggestion.help = t!("complete-value", value = state.preview(value, PREVIEW));
            }
            suggestion
        };
        let suggestions: Vec<_> = found.into_iter().take(MOST).map(describe).collect();
        (!suggestions.is_empty()).then_some(Completion { span, suggestions })
    }

    fn plain_names(&self, text: &str, start: usize, scope: usize) -> Vec<(String, Source<'_>)> {
        let resolver = self.resolver();
        let before: Vec<_> = text[line_start(text, start)..start].split_whitespace().collect();
        match before[..] {
            ["import" | "from"] => {
                let own = self.neighbours.iter().map(|name| (name.clone(), Source::Bare));
                own.chain(library(MODULES)).collect()
            }
            ["from", module, "import", ..] => resolver.members(&resolver.module(module)),
            ["def"] if self.own.scopes[scope].level == Level::Class => library("__init__ __str__ __repr__").collect(),
            ["def"] => {
                let handlers = library(self.kind.library().filter(|_| scope == 0).map_or("", |it| it.handlers));
                handlers.filter(|(name, _)| self.own.home(name, 0).is_none()).collect()
            }
            // A new name is being made up.
            [.., "class" | "for" | "as" | "lambda"] => Vec::new(),
            ["def", ..] if !before.iter().any(|word| word.ends_with([':', '=', '>'])) => Vec::new(),
            _ => resolver.names(&self.own, scope).into_iter().chain(library(KEYWORDS)).collect(),
        }
    }

    fn attributes(&self, owner: &str, scope: usize, state: Option<&State>) -> Vec<(String, Source<'_>)> {
        let resolver = self.resolver();
        let recorded = state.and_then(|state| Some((state, state.look_up(owner)?)));
        let thing = resolver.thing(&self.own, &parse(owner, scope));
        let thing = thing.or_else(|| recorded.and_then(|(state, value)| self.recorded_thing(state, value)));
        let mut found = thing.map(|thing| resolver.members(&thing)).unwrap_or_default();
        if let Some((state, value)) = recorded.filter(|(state, value)| state.kind(*value) == Some(Kind::Instance)) {
            let fields = value.id().map(|id| state.fields(id)).unwrap_or_default();
            found.extend(fields.into_iter().map(|field| (field.name, Source::Bare)));
        }
        found
    }

    fn describe(&self, name: &str, source: Source) -> Suggestion {
        let resolver = self.resolver();
        let (parameters, help) = match resolver.origin(source) {
            Source::Own(outline, binding) => match &binding.meaning {
                Meaning::Function(function) => (Some(function.parameters.join(", ")), function.help.clone()),
                Meaning::Class { help, .. } => {
                    let members = resolver.members(&Thing::Class(outline, binding));
                    let maker = members.into_iter().find_map(|(name, source)| match resolver.meaning(source) {
                        Some(Thing::Function(_, maker)) if name == "__init__" => Some(maker.parameters.join(", ")),
                        _ => None,
                    });
                    (Some(maker.unwrap_or_default()), help.clone())
                }
                _ => (None, String::new()),
            },
            Source::Module(_) | Source::Bare => (None, String::new()),
            Source::Library(dotted) => match (self.entry(&dotted), self.member(&dotted)) {
                (Some(entry), _) => {
                    let parameters = entry.heading.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')'));
                    (parameters.map(str::to_owned), entry.first_sentence().to_owned())
                }
                (None, Some(it)) if it.sort != Sort::Value => (Some(it.parameters.clone()), it.help.clone()),
                _ => (None, String::new()),
            },
        };
        let signature = parameters.map_or_else(|| name.to_owned(), |parameters| format!("{name}({parameters})"));
        Suggestion { name: name.to_owned(), signature, help }
    }

    /// What the name or attribute that ends at a place stands for.
    fn source_at(&self, text: &str, lexis: &Lexis, end: usize, run: Option<&Recording>) -> Option<Source<'_>> {
        let (resolver, operand) = (self.resolver(), lexis.operand_before(end));
        let used = (text == self.text()).then(|| self.own.uses.iter().find(|used| used.span.end == end)).flatten();
        let scope = used.map_or_else(|| self.own.scope_at(text, end), |used| used.scope);
        let term = parse(operand, scope);
        let mut sources = resolver.sources_of(&self.own, &term);
        if let (Term::Attribute(_, name), Some((owner, _))) = (&term, operand.rsplit_once('.')) {
            let recorded = || self.attributes(owner, scope, run.map(|run| self.moment(scope, run)).as_ref());
            if sources.is_empty() {
                let is_it = |(own, source): &(String, Source)| own == name && !matches!(source, Source::Bare);
                sources = recorded().into_iter().filter(is_it).map(|(_, source)| source).collect();
            }
            sources.extend(resolver.namesakes(name));
        }
        // A function may declare a name global above the line that first gives it a value.
        let is_at_margin = |source: &Source| matches!(source, Source::Own(outline, it) if line_start(&outline.text, it.span.start) == it.span.start);
        let best = sources.iter().position(is_at_margin).unwrap_or(0);
        sources.into_iter().nth(best).map(|source| resolver.origin(source))
    }

    /// The function whose brackets a place is in, and which of its arguments that is.
    pub fn call_at(&self, text: &str, at: usize, run: Option<&Recording>) -> Option<(Suggestion, usize)> {
        let lexis = Lexis::of(text);
        let mut brackets = std::iter::successors(lexis.open_at(at), |&inner| lexis.open_at(inner));
        let open = brackets.find(|&open| text[open..].starts_with('(') && !word_at(text, open).is_empty())?;
        let name = word_at(text, open);
        if text[name.start..at].matches('\n').count() > 8 || text[..name.start].ends_with("def ") {
            return None;
        }
        let commas = text[open..at].match_indices(',').map(|(offset, _)| open + offset);
        let argument = commas.filter(|&comma| lexis.inside(comma).is_none() && lexis.open_at(comma) == Some(open));
        let suggestion = self.describe(&text[name], self.source_at(text, &lexis, open, run)?);
        suggestion.signature.ends_with(')').then(|| (suggestion, argument.take(20).count()))
    }

    /// For a place in the text that the index was made from.
    pub fn definition(&self, at: usize, run: Option<&Recording>) -> Option<Definition> {
        let word = Some(word_at(self.text(), at)).filter(|word| !word.is_empty())?;
        let name = &self.text()[word.clone()];
        let handlers = self.kind.library().map_or("", |library| library.handlers);
        let is_handler =
            self.text()[..word.start].ends_with("def ") && handlers.split_whitespace().any(|it| it == name);
        let module = || self.modules.get(name).map(Source::Module);
        Some(
            match self
                .source_at(self.text(), &Lexis::of(self.text()), word.end, run)
                .filter(|_| !is_handler)
                .or_else(module)
            {
                Some(Source::Own(outline, binding)) => Definition::Own(outline.name.clone(), binding.span.clone()),
                Some(Source::Module(outline)) => Definition::Own(outline.name.clone(), 0..0),
                Some(Source::Library(dotted)) => Definition::Described(self.entry(&dotted)?),
                Some(Source::Bare) | None => Definition::Described(reference::entry(name, self.kind)?),
            },
        )
    }
}
