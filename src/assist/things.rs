//! Works out, as far as the code tells, what kind of thing an expression is and what its attributes are.

use std::ops::Bound;

use super::Index;
use super::catalogue::{Member, Sort};
use super::outline::{Binding, Function, Meaning, Outline};
use super::term::Term;
use crate::reference;

/// How many look-ups one question may take. Names can be defined in terms of each other.
const FUEL: usize = 400;

/// What functions give, where that is not plain from the interpreter. Other methods of a string give a string.
const RESULTS: [(&str, &str); 10] = [
    ("str", "input repr chr format file.read file.readline"),
    ("list", "sorted list.copy str.split str.splitlines file.readlines random.sample"),
    ("int", "len ord str.count str.find str.index list.count list.index random.randint"),
    ("dict", "dict.copy"),
    ("file", "open"),
    ("PImage", "loadImage createImage"),
    ("turtle.TurtleScreen", "turtle.Screen turtle.getscreen"),
    ("pygame.font.Font", "pygame.font.SysFont"),
    ("pygame.Rect", "pygame.Surface.get_rect pygame.Rect.move pygame.Rect.copy pygame.Rect.inflate"),
    (
        "pygame.Surface",
        "pygame.display.set_mode pygame.image.load pygame.font.Font.render pygame.Surface.convert \
        pygame.Surface.convert_alpha pygame.transform.scale pygame.transform.rotate pygame.transform.flip",
    ),
];

#[derive(Clone)]
pub enum Thing<'a> {
    Module(&'a Outline),
    Function(&'a Outline, &'a Function),
    /// A class of the project's, or an object of one.
    Class(&'a Outline, &'a Binding),
    Instance(&'a Outline, &'a Binding),
    /// Something of the interpreter's, by its dotted name; or an object of such a class.
    Library(String),
    Object(String),
    List(Box<Thing<'a>>),
}

/// What a name stands for.
#[derive(Clone)]
pub enum Source<'a> {
    Own(&'a Outline, &'a Binding),
    Module(&'a Outline),
    Library(String),
    /// Something of the project's, of which only the name is known.
    Bare,
}

pub struct Resolver<'a> {
    index: &'a Index,
    fuel: std::cell::Cell<usize>,
}

impl Index {
    pub(super) fn resolver(&self) -> Resolver<'_> {
        Resolver { index: self, fuel: FUEL.into() }
    }

    pub(super) fn member(&self, dotted: &str) -> Option<&Member> {
        self.catalogues.iter().find_map(|catalogue| catalogue.get(dotted))
    }

    /// A class of a module goes by its own name in the reference, and a turtle's method by its function's.
    pub(super) fn entry(&self, dotted: &str) -> Option<&'static reference::Entry> {
        let shorter = dotted.match_indices('.').map(|(at, _)| &dotted[at + 1..]).filter(|rest| rest.contains('.'));
        let function =
            dotted.strip_prefix("turtle.").and_then(|rest| Some(format!("turtle.{}", rest.split_once('.')?.1)));
        [dotted]
            .into_iter()
            .chain(shorter)
            .chain(function.as_deref())
            .find_map(|name| reference::entry(name, self.kind))
    }

    /// The interpreter's names directly under a dotted one, or the built-in names for an empty one.
    pub(super) fn library_members<'a>(&self, owner: &str) -> Vec<(String, Source<'a>)> {
        let prefix = if owner.is_empty() { String::new() } else { format!("{owner}.") };
        let from = (Bound::Included(prefix.as_str()), Bound::Unbounded);
        let known = self.catalogues.iter().flat_map(|catalogue| {
            catalogue.range::<str, _>(from).map(|(name, _)| name.as_str()).take_while(|name| name.starts_with(&prefix))
        });
        let entries = reference::entries().iter().filter(|entry| !entry.kind.has_canvas() || entry.kind == self.kind);
        let described = entries.flat_map(reference::Entry::names).filter(|_| !owner.is_empty());
        let inner = known.chain(described).filter_map(|name| name.strip_prefix(&prefix)).filter(|it| !it.contains('.'));
        inner.map(|name| (name.to_owned(), Source::Library(format!("{prefix}{name}")))).collect()
    }
}

fn own<'a>(outline: &'a Outline, bindings: &'a [Binding]) -> impl Iterator<Item = (String, Source<'a>)> {
    bindings.iter().map(move |binding| (binding.name.clone(), Source::Own(outline, binding)))
}

impl<'a> Resolver<'a> {
    fn spend(&self) -> Option<()> {
        self.fuel.set(self.fuel.get().checked_sub(1)?);
        Some(())
    }

    /// Every name that can be used in a scope, the nearest first. One that is bound twice comes twice.
    pub fn names(&self, outline: &'a Outline, scope: usize) -> Vec<(String, Source<'a>)> {
        let mut names: Vec<_> =
            outline.visible(scope).flat_map(|it| own(outline, &outline.scopes[it].bindings)).collect();
        names.extend(self.supplied(outline));
        names
    }

    /// The names that a file has without binding them.
    pub fn supplied(&self, outline: &'a Outline) -> Vec<(String, Source<'a>)> {
        let mut names: Vec<_> = outline.stars.iter().flat_map(|module| self.members(&self.module(module))).collect();
        for (given, export) in &self.index.given {
            names.extend(own(given, &given.scopes[0].bindings).filter(|(name, _)| export.iter().all(|it| it == name)));
        }
        names.extend(self.index.library_members(""));
        names
    }

    pub fn sources(&self, outline: &'a Outline, name: &str, scope: usize) -> Vec<Source<'a>> {
        match outline.home(name, scope) {
            Some(home) => outline.bindings(name, home).map(|binding| Source::Own(outline, binding)).collect(),
            None if outline.stars.is_empty() && self.index.given.is_empty() => {
                Vec::from_iter(self.index.member(name).map(|_| Source::Library(name.to_owned())))
            }
            None => named(self.supplied(outline), name),
        }
    }

    /// Where the name or attribute that a term ends in comes from.
    pub fn sources_of(&self, outline: &'a Outline, term: &Term) -> Vec<Source<'a>> {
        match term {
            Term::Name(name, scope) => self.sources(outline, name, *scope),
            Term::Attribute(owner, name) => {
                self.thing(outline, owner).map(|owner| named(self.members(&owner), name)).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    pub fn module(&self, name: &str) -> Thing<'a> {
        self.index.modules.get(name).map_or_else(|| Thing::Library(name.to_owned()), Thing::Module)
    }

    /// Follows an import to what it brings in.
    pub fn origin(&self, source: Source<'a>) -> Source<'a> {
        let (Source::Own(_, binding), Some(())) = (&source, self.spend()) else { return source };
        let found = match &binding.meaning {
            Meaning::Module(name) => {
                Some(self.index.modules.get(name).map_or(Source::Library(name.clone()), Source::Module))
            }
            Meaning::Imported { module, name } => named(self.members(&self.module(module)), name).into_iter().next(),
            _ => None,
        };
        found.map_or(source, |found| self.origin(found))
    }

    pub fn members(&self, thing: &Thing<'a>) -> Vec<(String, Source<'a>)> {
        if self.spend().is_none() {
            return Vec::new();
        }
        match thing {
            Thing::Module(outline) => {
                let starred = outline.stars.iter().flat_map(|module| self.members(&self.module(module)));
                own(outline, &outline.scopes[0].bindings).chain(starred).collect()
            }
            Thing::Class(outline, class) | Thing::Instance(outline, class) => {
                let Meaning::Class { scope, bases, .. } = &class.meaning else { return Vec::new() };
                let scope = &outline.scopes[*scope];
                let inherited =
                    bases.iter().filter_map(|base| self.thing(outline, base)).flat_map(|it| self.members(&it));
                own(outline, &scope.fields).chain(own(outline, &scope.bindings)).chain(inherited).collect()
            }
            Thing::Library(name) | Thing::Object(name) if !name.is_empty() => {
                let prefix = format!("{name}.");
                let inner =
                    self.index.modules.iter().filter_map(|(it, outline)| Some((it.strip_prefix(&prefix)?, outline)));
                let inner = inner.map(|(name, outline)| (name.to_owned(), Source::Module(outline)));
                self.index.library_members(name).into_iter().chain(inner).collect()
            }
            Thing::List(_) => self.index.library_members("list"),
            _ => Vec::new(),
        }
    }

    pub fn meaning(&self, source: Source<'a>) -> Option<Thing<'a>> {
        match self.origin(source) {
            Source::Module(outline) => Some(Thing::Module(outline)),
            Source::Library(name) => Some(Thing::Library(name)),
            Source::Bare => None,
            Source::Own(outline, binding) => match &binding.meaning {
                Meaning::Value(term) => self.thing(outline, term),
                Meaning::Function(function) => Some(Thing::Function(outline, function)),
                Meaning::Class { .. } => Some(Thing::Class(outline, binding)),
                Meaning::Module(_) | Meaning::Imported { .. } => None,
            },
        }
    }

    pub fn thing(&self, outline: &'a Outline, term: &Term) -> Option<Thing<'a>> {
        self.spend()?;
        let object = |class: &str| Thing::Object(class.to_owned());
        match term {
            Term::Unknown => None,
            Term::Literal(class) => Some(object(class)),
            Term::Name(..) | Term::Attribute(..) => {
                self.sources_of(outline, term).into_iter().find_map(|source| self.meaning(source))
            }
            Term::List(item) => Some(self.thing(outline, item).map_or(object("list"), |it| Thing::List(Box::new(it)))),
            Term::Item(whole) => match self.thing(outline, whole)? {
                Thing::List(item) => Some(*item),
                Thing::Object(class) if class == "str" || class == "file" => Some(object("str")),
                _ => self.added_to(outline, whole),
            },
            Term::Call(callee) => match self.thing(outline, callee)? {
                Thing::Class(outline, class) => Some(Thing::Instance(outline, class)),
                Thing::Function(outline, function) => self.thing(outline, &function.result),
                Thing::Library(name) if self.index.member(&name).is_some_and(|it| it.sort == Sort::Class) => {
                    Some(Thing::Object(name))
                }
                Thing::Library(name) => {
                    let known = RESULTS.iter().find(|(_, functions)| functions.split(' ').any(|it| it == name));
                    let usual = name.starts_with("str.").then_some("str");
                    known.map(|(class, _)| *class).or(usual).map(object)
                }
                _ => None,
            },
        }
    }

    /// What the program puts in a container that starts empty.
    fn added_to(&self, outline: &'a Outline, container: &Term) -> Option<Thing<'a>> {
        let home = |outline, term| match self.origin(self.sources_of(outline, term).into_iter().next()?) {
            Source::Own(_, binding) => Some(std::ptr::from_ref(binding)),
            _ => None,
        };
        let wanted = home(outline, container)?;
        self.index.outlines().find_map(|outline| {
            let additions = outline.additions.iter().filter(|(other, _)| other.tip() == container.tip());
            let mut own = additions.filter(|(other, _)| home(outline, other) == Some(wanted));
            own.find_map(|(_, item)| self.thing(outline, item))
        })
    }

    /// Whatever any class of the project has under a name.
    pub fn namesakes(&self, name: &str) -> Vec<Source<'a>> {
        let mut found = Vec::new();
        for outline in self.index.outlines() {
            for class in outline.scopes.iter().filter(|scope| scope.level == super::outline::Level::Class) {
                let members = class.bindings.iter().chain(&class.fields).filter(|member| member.name == name);
                found.extend(members.map(|member| Source::Own(outline, member)));
            }
        }
        found
    }
}

fn named<'a>(all: Vec<(String, Source<'a>)>, name: &str) -> Vec<Source<'a>> {
    all.into_iter().filter(|(own, _)| own == name).map(|(_, source)| source).collect()
}
