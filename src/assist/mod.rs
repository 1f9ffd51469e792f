//! Help with writing a program: warnings, completion, and where a name is defined. The program itself is never run.

mod catalogue;
mod complete;
mod outline;
mod reader;
mod recorded;
mod term;
#[cfg(test)]
mod tests;
mod things;
mod warnings;

use std::collections::HashMap;
use std::sync::Arc;

use catalogue::Catalogue;
pub use complete::{Completion, Definition, Suggestion};
use outline::Outline;
pub use warnings::Warning;

use crate::plan::Plan;
use crate::syntax::ProgramKind;

const MOST_MODULES: usize = 60;

/// What is known of one file, and of all that it imports.
pub struct Index {
    own: Outline,
    kind: ProgramKind,
    is_main: bool,
    /// The project's own, by module name.
    modules: HashMap<String, Outline>,
    /// The modules beside it, imported or not.
    neighbours: Vec<String>,
    /// Code that an answer relies on, with the one name that it provides if it does not provide all.
    given: Vec<(Outline, Option<String>)>,
    /// The built-in names, then those of each standard module.
    catalogues: Vec<Arc<Catalogue>>,
    /// The modules that are imported but not known, and so may provide any name.
    strangers: Vec<String>,
}

impl Index {
    /// For the file `name` of a plan, which has this text. It may start workers, so it can take a while.
    pub fn of(plan: &Plan, name: &str, text: &str) -> Self {
        let own = reader::read(name, text);
        let given = plan.program.given().iter();
        let given = given.map(|module| (reader::read(&module.file.name, &module.file.text), module.export.clone()));
        let kind = kind_of(&own, plan);
        let built_in = catalogue::of("", kind);
        let files = plan.folder.list("").unwrap_or_default();
        let neighbours = files.iter().filter(|file| *file != name).filter_map(|file| file.strip_suffix(".py"));
        let mut index = Self {
            kind,
            is_main: name == plan.program.name(),
            modules: HashMap::new(),
            neighbours: neighbours.map(str::to_owned).collect(),
            given: given.collect(),
            strangers: Vec::from_iter(built_in.is_none().then(|| "builtins".to_owned())),
            catalogues: Vec::from_iter(built_in),
            own,
        };
        let mut wanted = index.own.imports.clone();
        let mut done = 0;
        while let Some(module) = wanted.get(done).cloned() {
            done += 1;
            if module.is_empty() || wanted[..done - 1].contains(&module) {
                continue;
            }
            if index.modules.len() + index.catalogues.len() > MOST_MODULES {
                index.strangers.push(module);
            } else if let Some(outline) = own_module(plan, &module) {
                wanted.extend(outline.imports.iter().cloned());
                index.modules.insert(module, outline);
            } else if let Some(catalogue) = catalogue::of(&module, kind) {
                index.catalogues.push(catalogue);
            } else if plan.folder.list(&module.replace('.', "/")).is_err() {
                index.strangers.push(module);
            }
        }
        index
    }

    /// The text that it was made from.
    pub fn text(&self) -> &str {
        &self.own.text
    }

    fn outlines(&self) -> impl Iterator<Item = &Outline> {
        [&self.own].into_iter().chain(self.modules.values()).chain(self.given.iter().map(|(outline, _)| outline))
    }
}

fn own_module(plan: &Plan, module: &str) -> Option<Outline> {
    let stem = module.replace('.', "/");
    [format!("{stem}/__init__.py"), format!("{stem}.py")].into_iter().find_map(|name| {
        let text = match name == plan.program.name() {
            true => plan.program.text().to_owned(),
            false => plan.folder.text(&name)?,
        };
        Some(reader::read(&name, &text))
    })
}

/// A part of a sketch may be opened alone, and a sketch may not be whole yet. Their calls give them away.
fn kind_of(own: &Outline, plan: &Plan) -> ProgramKind {
    let draws = |kind: &ProgramKind| {
        let is_supplied =
            |name: &str| kind.library().is_some_and(|it| it.supplied.split_whitespace().any(|it| it == name));
        let mut called = own.uses.iter().filter(|used| own.text[used.span.end..].starts_with('('));
        called.any(|used| is_supplied(&used.name) && own.home(&used.name, used.scope).is_none())
    };
    let whole = [plan.program.kind(), ProgramKind::of(&own.name, &own.text)].into_iter().find(|kind| kind.has_canvas());
    whole.or_else(|| ProgramKind::SKETCHES.into_iter().find(draws)).unwrap_or_default()
}
