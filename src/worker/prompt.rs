//! Runs code that is not the program's, between two of its steps: a prompt's, a watch's, or a "what if".

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::BuildHasher;

use rustpython_vm::builtins::{PyCode, PyDictRef, PyFloat, PyInt};
use rustpython_vm::scope::Scope as Namespace;
use rustpython_vm::{AsObject, PyObjectRef, PyRef, PyResult, VirtualMachine};

use super::recorder::{self, Variables};
use super::{compile, failure, link, outside};
use crate::protocol::{Alteration, Answer, Effect, Message, Order, Question, Request, Scope, Sight};
use crate::recording::{Event, SourceFile};
use crate::text::shorten;

/// The file that such code is said to come from.
pub const FILE: &str = "<prompt>";

const LONGEST_SIGHT: usize = 120;
const BATCH: usize = 2048;

#[derive(Default)]
struct Errands {
    /// The step at which to ask for orders.
    pause: Option<usize>,
    alterations: VecDeque<Alteration>,
    watch: Option<Watch>,
    /// The last text that was compiled, and what it gave.
    compiled: Vec<(String, Snippet)>,
}

#[derive(Clone)]
struct Snippet {
    code: PyRef<PyCode>,
    has_value: bool,
}

struct Watch {
    text: String,
    only_truth: bool,
    /// Every name in it, also those of attributes.
    names: Vec<String>,
    /// The values of those names when it was last worked out, if none of them can change.
    inputs: Option<Vec<Option<PyObjectRef>>>,
    latest: Sight,
    unsent: Vec<(usize, Sight)>,
}

thread_local! {
    static ERRANDS: RefCell<Errands> = RefCell::default();
    /// What has been printed, while that is not to go to the console.
    static PRINTED: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// A second worker asks for orders before its first step.
pub fn configure(alterations: Vec<Alteration>, is_second: bool) {
    ERRANDS.set(Errands { pause: is_second.then_some(0), alterations: alterations.into(), ..Errands::default() });
    schedule();
}

/// Tells the recorder at which step this module is next needed.
fn schedule() {
    ERRANDS.with_borrow(|errands| {
        let steps = errands.alterations.front().map(|alteration| alteration.step).into_iter().chain(errands.pause);
        recorder::interrupt_at(if errands.watch.is_some() { 0 } else { steps.min().unwrap_or(usize::MAX) });
    });
}

/// False unless the text belongs to an answer.
pub fn capture(text: &str) -> bool {
    PRINTED.with_borrow_mut(|printed| printed.as_mut().map(|printed| printed.push_str(text)).is_some())
}

/// Makes the alterations that are due before `step`.
pub fn alter(step: usize, vm: &VirtualMachine) {
    while let Some(due) = ERRANDS.with_borrow_mut(|errands| errands.alterations.pop_front_if(|next| next.step <= step))
    {
        recorder::catch_up(vm);
        recorder::emit(&Event::Altered(due.statement.clone()));
        let change = || {
            let variables = recorder::variables(due.frame, vm);
            let (namespace, snippet) = (variables.all(vm)?, snippet(&due.statement, vm)?);
            let before = namespace.copy();
            vm.run_code_obj(snippet.code, Namespace::with_builtins(None, namespace.clone(), vm))?;
            variables.take_over(&before, &namespace, vm)
        };
        if let (Err(error), _) = recorder::aside(change, vm) {
            let complaint = failure::describe(&error, vm).last_line() + "\n";
            recorder::emit(&Event::Print(crate::recording::Stream::Error, complaint));
        }
    }
    schedule();
}

/// Called when `step` is about to run.
pub fn visit(step: usize, vm: &VirtualMachine) {
    if ERRANDS.with_borrow_mut(|errands| errands.pause.take_if(|pause| *pause <= step)).is_some() {
        outside::ask(Question::Pause(step), vm);
    }
    look(step, vm);
    schedule();
}

pub fn obey(order: Order, vm: &VirtualMachine) {
    match order {
        Order::GoTo(step) => ERRANDS.with_borrow_mut(|errands| errands.pause = Some(step)),
        Order::Evaluate(request) => link::send(&Message::Answer(Box::new(evaluate(&request, vm)))),
        Order::Watch { text, only_truth } => {
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
            let names =
                words.filter(|word| word.starts_with(|it: char| !it.is_ascii_digit())).map(str::to_owned).collect();
            let watch = Watch { text, only_truth, names, inputs: None, latest: Sight::Absent, unsent: Vec::new() };
            ERRANDS.with_borrow_mut(|errands| errands.watch = Some(watch));
        }
    }
    schedule();
}

fn snippet(text: &str, vm: &VirtualMachine) -> PyResult<Snippet> {
    const MOST_KEPT: usize = 32;
    let file = SourceFile::new(FILE, text.trim());
    let find = |errands: &Errands| errands.compiled.iter().find(|(known, _)| known == text).map(|(_, it)| it.clone());
    if let Some(snippet) = ERRANDS.with_borrow(find) {
        super::sources::note(&file);
        return Ok(snippet);
    }
    let (code, has_value) = compile::snippet(file, vm)?;
    let snippet = Snippet { code, has_value };
    ERRANDS.with_borrow_mut(|errands| {
        errands.compiled.truncate(MOST_KEPT);
        errands.compiled.insert(0, (text.to_owned(), snippet.clone()));
    });
    Ok(snippet)
}

/// `None` for a statement.
fn run(snippet: Snippet, namespace: PyDictRef, vm: &VirtualMachine) -> PyResult<Option<PyObjectRef>> {
    vm.run_code_obj(snippet.code, Namespace::with_builtins(None, namespace.clone(), vm))?;
    snippet.has_value.then(|| namespace.get_item(compile::VALUE, vm)).transpose()
}

fn evaluate(request: &Request, vm: &VirtualMachine) -> Answer {
    PRINTED.set(Some(String::new()));
    let work = || {
        if !request.allows_statements {
            compile::ensure_expression(&SourceFile::new(FILE, request.text.trim()), vm)?;
        }
        let snippet = snippet(&request.text, vm)?;
        let namespace = match request.scope {
            Scope::Frame(depth) => recorder::variables(depth, vm).all(vm)?,
            Scope::Plain => recorder::variables(0, vm).globals,
        };
        let value = run(snippet, namespace, vm)?;
        let text = value.as_ref().map(|value| value.repr(vm)).transpose()?;
        Ok((value, text.map(|text| text.to_string())))
    };
    let (result, effect) = recorder::aside(|| work().map_err(|error| Box::new(failure::describe(&error, vm))), vm);
    let value = result.as_ref().ok().and_then(|(value, _)| value.as_ref()).filter(|_| request.wants_picture);
    let picture = value.map(|value| recorder::portrait(value, vm)).unwrap_or_default();
    Answer { result: result.map(|(_, text)| text), printed: PRINTED.take().unwrap_or_default(), picture, effect }
}

/// Works out the watched expression, if there is one, and reports it if it has changed.
pub fn look(step: usize, vm: &VirtualMachine) {
    let Some(mut watch) = ERRANDS.with_borrow_mut(|errands| errands.watch.take()) else { return };
    let variables = recorder::variables_with(&watch.names, vm);
    let inputs: Vec<_> = watch.names.iter().map(|name| variables.get(name, vm)).collect();
    let address = |input: &Option<PyObjectRef>| input.as_ref().map(|input| input.get_id());
    if watch.inputs.as_ref().is_none_or(|earlier| !earlier.iter().map(address).eq(inputs.iter().map(address))) {
        PRINTED.set(Some(String::new()));
        let (sight, effect) = recorder::aside(|| watch.sight(&variables, &inputs, vm), vm);
        PRINTED.take();
        let sight = if effect == Effect::Changed { Sight::Meddles } else { sight };
        // A NaN is not equal to itself, but it is no change.
        let is_nan = |sight: &Sight| matches!(sight, Sight::Number(number) if number.is_nan());
        if sight != watch.latest && !(is_nan(&sight) && is_nan(&watch.latest)) {
            watch.unsent.push((step, sight.clone()));
            watch.latest = sight;
        }
        let types = &vm.ctx.types;
        let fixed = [types.int_type, types.float_type, types.bool_type, types.str_type, types.none_type];
        let is_fixed = |input: &PyObjectRef| fixed.iter().any(|class| input.class().is(*class));
        let is_settled = effect == Effect::Nothing && inputs.iter().flatten().all(is_fixed);
        watch.inputs = is_settled.then_some(inputs);
    }
    let (is_over, is_due) =
        (watch.latest == Sight::Meddles, watch.unsent.len() >= BATCH || step.is_multiple_of(BATCH * 4));
    ERRANDS.with_borrow_mut(|errands| errands.watch = Some(watch));
    if is_over || is_due {
        report(step + 1);
    }
}

/// Sends what the watch has seen at the steps before `end`.
pub fn report(end: usize) {
    if let Some(sights) = ERRANDS.with_borrow_mut(|errands| Some(std::mem::take(&mut errands.watch.as_mut()?.unsent))) {
        link::send(&Message::Sights(sights, end));
    }
}

impl Watch {
    fn sight(&self, variables: &Variables, inputs: &[Option<PyObjectRef>], vm: &VirtualMachine) -> Sight {
        let work = || {
            let namespace = vm.ctx.new_dict();
            namespace.set_item("__name__", variables.globals.get_item("__name__", vm)?, vm)?;
            for (name, value) in self.names.iter().zip(inputs) {
                value.clone().map(|value| namespace.set_item(name.as_str(), value, vm)).transpose()?;
            }
            let value = run(snippet(&self.text, vm)?, namespace, vm)?.unwrap_or_else(|| vm.ctx.none());
            if self.only_truth || value.class().is(vm.ctx.types.bool_type) {
                return value.try_to_bool(vm).map(Sight::Truth);
            }
            let whole = value.downcast_ref_if_exact::<PyInt>(vm).and_then(|it| it.as_bigint().try_into().ok());
            let number = || value.downcast_ref_if_exact::<PyFloat>(vm).map(|it| Sight::Number(it.to_f64()));
            whole.map(Sight::Whole).or_else(number).map(Ok).unwrap_or_else(|| {
                let text = value.repr(vm)?.to_string();
                Ok(Sight::Text(shorten(&text, LONGEST_SIGHT).into(), rustc_hash::FxBuildHasher.hash_one(&text) as u32))
            })
        };
        work().unwrap_or_else(|error: rustpython_vm::builtins::PyBaseExceptionRef| {
            if error.fast_isinstance(vm.ctx.exceptions.name_error) {
                return Sight::Absent;
            }
            Sight::Error(shorten(&failure::describe(&error, vm).last_line(), LONGEST_SIGHT).into())
        })
    }
}
