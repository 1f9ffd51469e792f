//! What the interpreter has: its built-in names, and those of its modules. It is asked once, so no list can go stale.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use crate::folder::Folder;
use crate::plan::{Inputs, Plan};
use crate::protocol::{Program, Recorder};
use crate::recording::{Outcome, SourceFile};
use crate::runner::{Run, lock};
use crate::syntax::ProgramKind;

const TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Function,
    Class,
    Value,
}

pub struct Member {
    pub sort: Sort,
    pub parameters: String,
    pub help: String,
}

/// By dotted name, such as `random.choice` or `str.upper`.
pub type Catalogue = BTreeMap<String, Member>;

type Known = HashMap<(String, ProgramKind), Option<Arc<Catalogue>>>;

/// The empty name is that of the built-in names. `None` if there is no such module.
pub fn of(module: &str, kind: ProgramKind) -> Option<Arc<Catalogue>> {
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
    let key = (module.to_owned(), if module.is_empty() { kind } else { ProgramKind::Console });
    if let Some(known) = lock(&KNOWN).get(&key) {
        return known.clone();
    }
    let program = Program::of_kind(key.1, SourceFile::new("describe.py", include_str!("describe.py")));
    let inputs = Inputs::default().typing(&[module.to_owned()]);
    let run = Run::complete(Plan { inputs, recorder: Recorder::Off, ..Plan::new(program, Folder::default()) }, TIME);
    let recording = run.read();
    let outcome = recording.ending.as_ref()?.outcome;
    let catalogue =
        (outcome == Outcome::Finished).then(|| recording.console.output().lines().filter_map(member).collect());
    let catalogue = catalogue.map(Arc::new);
    if outcome != Outcome::TimeLimit {
        lock(&KNOWN).insert(key, catalogue.clone());
    }
    catalogue
}

fn member(line: &str) -> Option<(String, Member)> {
    let [name, sort, parameters, help] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    let sort = match sort {
        "function" => Sort::Function,
        "class" => Sort::Class,
        _ => Sort::Value,
    };
    Some((name.to_owned(), Member { sort, parameters: parameters.to_owned(), help: help.to_owned() }))
}
