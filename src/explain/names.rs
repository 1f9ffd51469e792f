//! Explains a name, an attribute or a module that cannot be found.

use super::terms::{Subject, Type};
use super::{Cause, Explanation, Scene};
use crate::recording::SiteKind;
use crate::syntax::Library;
use crate::text::{self, nearest};

const BUILT_IN: &str = "print input len range int str float list dict set tuple sum min max abs round sorted reversed \
    enumerate zip open type bool isinstance True False None";
const EXCEPTIONS: &str = "Exception ValueError TypeError IndexError KeyError ZeroDivisionError RuntimeError \
    NotImplementedError StopIteration AssertionError AttributeError NameError FileNotFoundError KeyboardInterrupt";
/// The modules that beginners use.
pub const MODULES: &str =
    "random math time copy json csv re string sys os collections itertools functools heapq datetime";
const MODULE_MEMBERS: [(&str, &str); 4] = [
    ("math", "sqrt pi floor ceil sin cos tan inf hypot gcd"),
    ("random", "randint choice shuffle randrange sample seed uniform"),
    ("time", "sleep"),
    ("copy", "deepcopy"),
];
const LIST_METHODS: &str = "append clear copy count extend index insert pop remove reverse sort";
const STRING_METHODS: &str =
    "capitalize count endswith find format index isalpha isdigit join lower replace split startswith strip title upper";
const DICT_METHODS: &str = "clear copy get items keys pop setdefault update values";
const SET_METHODS: &str = "add clear copy difference discard intersection pop remove union update";
const OTHER_METHODS: &str = "isalnum islower isspace isupper lstrip rstrip splitlines swapcase popitem popleft read readline \
    readlines random time now today";

fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|known| known == name)
}

/// Whether it is one of the methods that beginners use most.
pub fn is_method(name: &str) -> bool {
    [LIST_METHODS, STRING_METHODS, DICT_METHODS, SET_METHODS, OTHER_METHODS].iter().any(|list| is_in(list, name))
}

/// Why a name is unknown, if the name itself says so.
pub fn by_name_alone(name: &str, library: Option<&Library>) -> Option<Cause> {
    let (written, name) = (name, name.to_owned());
    Some(match written {
        _ if let Some((module, _)) = MODULE_MEMBERS.iter().find(|(_, members)| is_in(members, written)) => {
            Cause::InModule { name, module: (*module).to_owned() }
        }
        "null" | "nil" => Cause::NotPython { foreign: name, python: "None".to_owned() },
        _ if written.starts_with("____") => Cause::Gap,
        _ if let Some(library) = library.filter(|library| is_in(library.unsupported, written)) => {
            Cause::Unsupported { name, library: library.name.to_owned() }
        }
        _ if is_in(MODULES, written) => Cause::NotImported { name },
        "raw_input" => Cause::FromPython2 { name, now: "input".to_owned() },
        "xrange" => Cause::FromPython2 { name, now: "range".to_owned() },
        _ => return None,
    })
}

pub fn name(scene: &Scene) -> Option<Explanation> {
    let written = scene.quoted(0)?;
    let name = written.to_owned();
    let source = scene.source();
    if scene.failure.kind == "UnboundLocalError" {
        let globals = scene.state.iter().flat_map(|state| state.frame(0).variables);
        let is_global = globals.into_iter().any(|variable| variable.name == name)
            || source.lines().any(|line| line.starts_with(&format!("{name} =")));
        return Some(if is_global { Cause::NeedsGlobal { name } } else { Cause::NoValueInCall { name } }.into());
    }
    let openings = [format!("{name} ="), format!("def {name}("), format!("class {name}")];
    let defines = |line: &str| openings.iter().any(|opening| line.trim_start().starts_with(opening));
    let defined = (1..).zip(source.lines()).find(|(_, line)| defines(line));
    let near = nearest_name(written, scene);
    let plain = by_name_alone(written, scene.library);
    let plain = plain.filter(|cause| defined.is_none() || !matches!(cause, Cause::InModule { .. }));
    let cause = match (defined, near) {
        (None, None) if scene.line().contains(&format!("{name} +=")) => Cause::NothingToAddTo { name },
        _ if let Some(cause) = plain => cause,
        _ if source.contains(&format!("self.{name} =")) => Cause::NeedsSelf { name },
        (Some((line, code)), _) if code.starts_with([' ', '\t']) => Cause::SetElsewhere { name, line },
        (Some((line, _)), _) => Cause::SetLater { name, line },
        (None, Some(near)) => {
            let clue = text::lookalike(written, &near).or_else(|| text::lookalike(&near, written));
            return Some(Cause::Misspelt { name, near }.and(clue.map(super::lookalike)));
        }
        (None, None) if scene.line().contains(&format!("raise {name}")) => Cause::UnknownException { name },
        (None, None) => Cause::UnknownName { name },
    };
    Some(cause.into())
}

fn nearest_name(name: &str, scene: &Scene) -> Option<String> {
    let variables = scene.variables();
    let first_words =
        scene.source().lines().filter_map(|line| line.trim().trim_start_matches("def ").split([' ', '(']).next());
    let own = variables.iter().map(String::as_str).chain(first_words);
    let own = own.filter(|word| !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || c == '_'));
    let supplied = [BUILT_IN, EXCEPTIONS, scene.library.map_or("", |library| library.supplied)];
    nearest(name, own.chain(supplied.into_iter().flat_map(str::split_whitespace))).map(str::to_owned)
}

pub fn attribute(scene: &Scene) -> Option<Explanation> {
    let owner = scene.quoted(0)?;
    let wanted = scene.quoted(1)?.to_owned();
    if scene.message.contains("has no setter") {
        return Some(Cause::ReadOnly { property: owner.to_owned() }.into());
    }
    if scene.message.starts_with("type object") {
        return Some(Cause::ClassItself { class: owner.to_owned(), wanted }.into());
    }
    if scene.message.starts_with("module") {
        let members = MODULE_MEMBERS.iter().find(|(module, _)| *module == owner).map_or("", |(_, members)| members);
        let library = scene.library.filter(|_| scene.message.ends_with("in Playtrace"));
        let otherwise = library.map_or(Cause::CheckSpelling, |it| Cause::MayBeLeftOut { library: it.name.to_owned() });
        let members = library.map_or(members, |library| library.members);
        let advice = meant(&wanted, members.split_whitespace()).unwrap_or(otherwise);
        return Some(Cause::NotInModule { module: owner.to_owned(), wanted }.and(advice));
    }
    let base = scene.base_and_key(&[SiteKind::Attribute, SiteKind::Target, SiteKind::Operation]).map(|(base, _)| base);
    let fields = scene.state.as_ref().zip(base.and_then(|base| base.value.id())).map(|(state, id)| state.fields(id));
    let fields: Vec<_> = fields.into_iter().flatten().map(|field| field.name).collect();
    let mut advice = if owner == "NoneType" { Vec::new() } else { attribute_advice(scene, owner, &wanted, &fields) };
    if let Some(library) = scene.library.filter(|_| advice.is_empty() && owner.starts_with(char::is_uppercase)) {
        let files = scene.state.iter().flat_map(|state| &state.recording.files);
        let is_own =
            files.map(|file| &*file.text).chain([scene.source()]).any(|text| text.contains(&format!("class {owner}")));
        advice
            .extend((!is_own && owner != "NoneType").then(|| Cause::MayBeLeftOut { library: library.name.to_owned() }));
    }
    let subject = Subject::named(base.map(|base| base.source), Subject::BeforeDot);
    let cause = Cause::NoAttribute { subject, kind: Type::of(owner), wanted };
    Some(Explanation([cause].into_iter().chain(advice).collect()))
}

fn attribute_advice(scene: &Scene, owner: &str, wanted: &str, fields: &[String]) -> Vec<Cause> {
    let source = scene.source();
    let methods = match owner {
        "list" => LIST_METHODS,
        "str" => STRING_METHODS,
        "dict" => DICT_METHODS,
        "set" => SET_METHODS,
        _ => "",
    };
    let instead = |code: &str| vec![Cause::Use { code: code.to_owned() }];
    match (owner, wanted) {
        (_, "length" | "len" | "size") if !methods.is_empty() => instead("len(...)"),
        ("list", "push" | "add") => instead("append"),
        ("set", "append") => instead("add"),
        ("dict", _) if fields.iter().any(|field| field == wanted) => {
            vec![Cause::KeyNotAttribute { key: wanted.to_owned() }]
        }
        ("dict", "append" | "add") => vec![Cause::AssignToKey],
        _ if methods.is_empty() && source.contains(&format!("self.{wanted} =")) => {
            let inherits = source.contains(&format!("class {owner}("));
            [Cause::FieldNotSet { field: wanted.to_owned() }]
                .into_iter()
                .chain(inherits.then_some(Cause::MissingSuper))
                .collect()
        }
        ("str" | "tuple", "append" | "sort" | "remove" | "pop") => vec![Cause::Unchangeable],
        _ => {
            let defined = source.lines().filter_map(|line| line.trim_start().strip_prefix("def ")?.split('(').next());
            let known = fields.iter().map(String::as_str).chain(methods.split_whitespace());
            let drawing = scene.library.map_or("", |library| library.members).split_whitespace();
            Vec::from_iter(meant(wanted, known.chain(defined.chain(drawing).filter(|_| methods.is_empty()))))
        }
    }
}

fn meant<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<Cause> {
    nearest(word, candidates).map(|near| Cause::Meant { near: near.to_owned() })
}

pub fn import(scene: &Scene) -> Option<Explanation> {
    let name = scene.quoted(0)?.to_owned();
    if scene.message.starts_with("cannot import name") {
        return Some(
            Cause::NotInModule { module: scene.quoted(1)?.to_owned(), wanted: name }.and(Cause::CheckSpelling),
        );
    }
    Some(match meant(&name, MODULES.split_whitespace()) {
        Some(advice) => Cause::NoSuchModule { name }.and(advice),
        None => Cause::Unavailable { name }.into(),
    })
}
