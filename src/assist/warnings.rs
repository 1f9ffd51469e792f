//! Slips that can be seen without running a program. Where there is doubt, it says nothing.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::time::Duration;

use super::Index;
use super::catalogue::Sort;
use super::outline::{Binding, Level, Manner, Meaning, Suspect, Use};
use super::term::Term;
use super::things::{Source, Thing};
use crate::explain::{self, Cause, Explanation, MODULES};
use crate::folder::Folder;
use crate::plan::Plan;
use crate::protocol::{Program, Recorder};
use crate::recording::SourceFile;
use crate::runner::Run;
use crate::syntax::ProgramKind;
use crate::text::{line_of, nearest};

const MOST: usize = 50;
const COMPILE_TIME: Duration = Duration::from_secs(10);
/// A program that uses one of these can make and read names out of sight.
const MAGIC: [&str; 6] = ["globals", "locals", "vars", "exec", "builtins", "__builtins__"];
/// Playtrace has only a part of these, so a name that is not there need be no slip.
const PARTIAL: [&str; 3] = ["os", "posix", "signal"];
/// No object that a beginner meets has data under these names.
const ONLY_METHODS: &str = "lower upper strip split capitalize isdigit isalpha isalnum isnumeric islower isupper";

#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub span: Range<usize>,
    pub explanation: Explanation,
}

type Found = (Range<usize>, Cause);

impl Index {
    /// In the order of the text. A syntax error is the only warning, since it makes the rest doubtful.
    pub fn warnings(&self) -> Vec<Warning> {
        if self.own.is_broken {
            return Vec::from_iter(self.syntax_error());
        }
        let suspects = self.own.suspects.iter().filter_map(|(span, it)| Some((span.clone(), self.confirm(it, span)?)));
        let mut found: Vec<_> = suspects.chain(self.misspelt_handlers()).collect();
        if !self.own.uses_any(&MAGIC) && !self.own.uses_any(&["eval"]) {
            found.extend(self.missing_globals());
        }
        if self.strangers.is_empty() && !self.outlines().any(|outline| outline.uses_any(&MAGIC)) {
            found.extend(self.unknown_names());
        }
        found.sort_by_key(|(span, _)| span.start);
        found.dedup_by_key(|(span, _)| span.start);
        found.into_iter().take(MOST).map(|(span, cause)| Warning { span, explanation: cause.into() }).collect()
    }

    /// The interpreter is asked, so that the warning says what a run would. It cannot get as far as running anything.
    fn syntax_error(&self) -> Option<Warning> {
        let program = Program::of_kind(ProgramKind::Console, SourceFile::new(&self.own.name, self.text()));
        let run =
            Run::complete(Plan { recorder: Recorder::Off, ..Plan::new(program, Folder::default()) }, COMPILE_TIME);
        let recording = run.read();
        let failure = recording.failure()?;
        Some(Warning { span: failure.place.as_ref()?.span.clone(), explanation: explain::failure(failure, None) })
    }

    fn unknown_names(&self) -> Vec<Found> {
        let supplied: HashSet<_> = self.resolver().supplied(&self.own).into_iter().map(|(name, _)| name).collect();
        let globals: HashSet<_> = self.own.scopes[0].bindings.iter().map(|binding| binding.name.as_str()).collect();
        let is_unknown = |used: &&Use| {
            let is_known = supplied.contains(&used.name) || globals.contains(used.name.as_str());
            !is_known
                && !used.is_guarded
                && !used.name.starts_with("__")
                && self.own.home(&used.name, used.scope).is_none()
        };
        self.own
            .uses
            .iter()
            .filter(is_unknown)
            .take(MOST)
            .map(|used| (used.span.clone(), self.why_unknown(used)))
            .collect()
    }

    fn why_unknown(&self, used: &Use) -> Cause {
        let (name, scopes) = (used.name.clone(), &self.own.scopes);
        let class = &scopes[scopes[used.scope].parent];
        if class.level == Level::Class && class.fields.iter().chain(&class.bindings).any(|field| field.name == name) {
            return Cause::NeedsSelf { name };
        }
        let locals = scopes.iter().filter(|scope| scope.level == Level::Function).flat_map(|scope| &scope.bindings);
        let elsewhere = locals.filter(|local| local.manner == Manner::Assigned).find(|local| local.name == name);
        let home = self.modules.iter().filter(|(_, outline)| outline.home(&name, 0).is_some()).map(|(it, _)| it).min();
        let visible = self.resolver().names(&self.own, used.scope);
        let taught =
            visible.iter().filter(|(_, it)| !matches!(it, Source::Library(name) if self.entry(name).is_none()));
        let near = nearest(&name, taught.map(|(name, _)| name.as_str())).map(str::to_owned);
        match (explain::by_name_alone(&name, self.kind.library()), elsewhere, home, near) {
            (_, Some(local), ..) => Cause::SetElsewhere { name, line: line_of(self.text(), local.span.start) as usize },
            (Some(cause), ..) => cause,
            _ if self.neighbours.contains(&name) => Cause::NotImported { name },
            (.., Some(module), _) => Cause::InModule { name, module: module.clone() },
            (.., Some(near)) => Cause::Misspelt { name, near },
            _ => Cause::UnknownName { name },
        }
    }

    fn missing_globals(&self) -> Vec<Found> {
        let own = &self.own;
        let is_variable = |binding: &&Binding| matches!(binding.meaning, Meaning::Value(_));
        let globals = own.scopes[0].bindings.iter().filter(is_variable).filter(|it| it.manner == Manner::Assigned);
        let globals: HashSet<_> = globals.map(|binding| binding.name.as_str()).collect();
        // The first use of each such name, by the scope that it is taken from.
        let mut first_uses = HashMap::new();
        for (order, used) in own.uses.iter().enumerate().filter(|(_, used)| globals.contains(used.name.as_str())) {
            first_uses.entry((used.name.as_str(), own.home(&used.name, used.scope))).or_insert((order, used));
        }
        let mut found = Vec::new();
        for (index, scope) in own.scopes.iter().enumerate().filter(|(_, scope)| scope.level == Level::Function) {
            let mut seen = HashSet::new();
            for first in scope.bindings.iter().filter(|it| globals.contains(it.name.as_str()) && seen.insert(&it.name))
            {
                let name = first.name.clone();
                if first.manner == Manner::Parameter
                    || own.visible(index).skip(1).find(|&it| own.bindings(&name, it).next().is_some()) != Some(0)
                {
                    continue;
                }
                let only_updates = own.bindings(&name, index).all(|binding| binding.manner == Manner::Updated);
                match first_uses.get(&(first.name.as_str(), Some(index))) {
                    Some((order, used)) if *order < first.after && used.scope == index && !used.is_guarded => {
                        found.extend(
                            (only_updates || !used.may_come_later)
                                .then(|| (used.span.clone(), Cause::NeedsGlobal { name })),
                        );
                    }
                    None if first.manner == Manner::Assigned
                        && first_uses.contains_key(&(first.name.as_str(), Some(0))) =>
                    {
                        found.push((first.span.clone(), Cause::HidesGlobal { name }));
                    }
                    _ => {}
                }
            }
        }
        found
    }

    fn misspelt_handlers(&self) -> Vec<Found> {
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        let mut found = Vec::new();
        for (index, scope) in self.own.scopes.iter().enumerate() {
            let handlers = match (scope.level, self.kind.library()) {
                (Level::Module, Some(library)) if self.is_main => library.handlers,
                (Level::Class, _) => "__init__",
                _ => continue,
            };
            for binding in &scope.bindings {
                let (Meaning::Function(function), name) = (&binding.meaning, &binding.name) else { continue };
                let is_meant = |handler: &&str| {
                    let is_near = strsim::damerau_levenshtein(&plain(name), &plain(handler))
                        <= handler.len() / 8 + usize::from(index == 0 && handler.len() < 8);
                    // `__int__` is a real method, but has no parameters.
                    let is_other = index > 0
                        && (!name.starts_with('_')
                            || !name.ends_with('_')
                            || name == "__int__" && function.parameters.iter().all(|it| it.contains('=')));
                    is_near && !is_other && self.own.bindings(handler, index).next().is_none()
                };
                let is_handler = handlers.split_whitespace().any(|handler| handler == name);
                if let Some(meant) = handlers.split_whitespace().filter(|_| !is_handler).find(is_meant)
                    && self.outlines().map(|outline| mentions(&outline.text, name)).sum::<usize>()
                        <= self.definitions_of(name)
                {
                    found.push((
                        binding.span.clone(),
                        Cause::MisspeltHandler { name: name.clone(), meant: meant.to_owned() },
                    ));
                }
            }
        }
        found
    }

    fn definitions_of(&self, name: &str) -> usize {
        self.outlines().flat_map(|outline| &outline.scopes).filter(|scope| scope.name == name).count()
    }

    fn confirm(&self, suspect: &Suspect, span: &Range<usize>) -> Option<Cause> {
        let is_uncalled = match suspect {
            Suspect::Comparison => return Some(Cause::ComparesOnly),
            Suspect::Member(term) => return self.missing_member(term),
            Suspect::Import(module, None) => return self.missing_module(module),
            Suspect::Import(module, Some(name)) => {
                let near = self.near_member(&self.resolver().module(module), name)?;
                return Some(Cause::Misspelt { name: name.clone(), near });
            }
            Suspect::Alone(term) => self.is_function(term, explain::is_method),
            Suspect::Tested(term) => self.is_function(term, is_only_method),
            Suspect::Shown(Term::Attribute(_, name)) => is_only_method(name) && !self.is_data(name),
            Suspect::Shown(_) => false,
        };
        is_uncalled.then(|| Cause::NeverCalled { function: self.text()[span.clone()].to_owned() })
    }

    fn is_data(&self, attribute: &str) -> bool {
        self.outlines().any(|outline| outline.stored.contains(attribute))
            || !self.resolver().namesakes(attribute).iter().all(|source| self.is_plain_function(source))
    }

    fn is_plain_function(&self, source: &Source) -> bool {
        match self.resolver().origin(source.clone()) {
            Source::Own(_, binding) => matches!(&binding.meaning, Meaning::Function(it) if !it.is_decorated),
            Source::Library(name) => self.member(&name).is_some_and(|member| member.sort == Sort::Function),
            Source::Module(_) | Source::Bare => false,
        }
    }

    /// `is_method` tells by the name alone, for an object of which nothing is known.
    fn is_function(&self, term: &Term, is_method: fn(&str) -> bool) -> bool {
        let resolver = self.resolver();
        let sources = resolver.sources_of(&self.own, term);
        let is_sure = !sources.is_empty() && sources.iter().all(|source| self.is_plain_function(source));
        match term {
            Term::Name(name, _) => {
                is_sure && !self.kind.library().is_some_and(|library| library.two_faced.contains(&name.as_str()))
            }
            Term::Attribute(_, name) if self.is_data(name) => false,
            Term::Attribute(_, name) if sources.is_empty() => {
                is_method(name) || !resolver.namesakes(name).is_empty() && self.strangers.is_empty()
            }
            _ => is_sure,
        }
    }

    fn missing_module(&self, module: &str) -> Option<Cause> {
        self.strangers.iter().find(|stranger| *stranger == module)?;
        let is_near = |known: &&str| {
            *known != module && strsim::damerau_levenshtein(&known.to_lowercase(), &module.to_lowercase()) <= 1
        };
        let near = self.neighbours.iter().map(String::as_str).chain(MODULES.split(' ')).find(is_near)?;
        Some(Cause::Misspelt { name: module.to_owned(), near: near.to_owned() })
    }

    fn missing_member(&self, term: &Term) -> Option<Cause> {
        let Term::Attribute(owner, name) = term else { return None };
        let Term::Name(module, scope) = &**owner else { return None };
        let is_module = |binding: &Binding| matches!(binding.meaning, Meaning::Module(_));
        self.own.bindings(module, self.own.home(module, *scope)?).all(is_module).then_some(())?;
        let near = self.near_member(&self.resolver().thing(&self.own, owner)?, name)?;
        Some(Cause::Misspelt { name: format!("{module}.{name}"), near: format!("{module}.{near}") })
    }

    /// Only a near miss counts, since a module can get names in ways that cannot be seen.
    fn near_member(&self, module: &Thing, name: &str) -> Option<String> {
        let is_whole = match module {
            Thing::Library(name) => !PARTIAL.contains(&name.as_str()),
            Thing::Module(outline) => !outline.is_broken && !outline.name.ends_with("__init__.py"),
            _ => false,
        };
        let is_stored = self.outlines().any(|outline| outline.stored.contains(name));
        let members = self.resolver().members(module);
        if !is_whole || is_stored || name.starts_with('_') || members.iter().any(|(own, _)| own == name) {
            return None;
        }
        nearest(name, members.iter().map(|(name, _)| name.as_str())).map(str::to_owned)
    }
}

fn is_only_method(name: &str) -> bool {
    ONLY_METHODS.split(' ').any(|method| method == name)
}

fn mentions(text: &str, name: &str) -> usize {
    text.match_indices(name).filter(|(at, _)| crate::syntax::word_at(text, *at).len() == name.len()).count()
}
