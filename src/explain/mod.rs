//! Works out why an error happened and what a step does. The results are data, worded only when shown.

mod cause;
mod deed;
mod drawing;
mod lookups;
mod names;
mod pasted;
mod scene;
mod step;
mod suspects;
mod syntax;
mod terms;
mod types;
mod values;

use std::fmt;

pub use cause::Cause;
pub use names::{MODULES, by_name_alone, is_method};
pub use pasted::{lookalike, mend};
use scene::Scene;
pub use step::step;

use crate::recording::{Failure, Origin, Outcome, Recording, State};

/// A cause, and whatever else helps. In its words, code and values are set in `backticks`.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation(Vec<Cause>);

impl Cause {
    fn and(self, more: impl Into<Option<Cause>>) -> Explanation {
        Explanation::from(self).and(more)
    }
}

impl Explanation {
    fn and(mut self, more: impl Into<Option<Cause>>) -> Self {
        self.0.extend(more.into());
        self
    }

    /// Whether [`mend`] can put it right.
    pub fn is_from_pasting(&self) -> bool {
        use Cause::{PastedInvisible, PastedMark, PastedSpace, TabsAndSpaces};
        matches!(self.0.first(), Some(PastedInvisible { .. } | PastedMark { .. } | PastedSpace { .. } | TabsAndSpaces))
    }
}

impl From<Cause> for Explanation {
    fn from(cause: Cause) -> Self {
        Self(vec![cause])
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&crate::words::sentences(self.0.iter().map(Cause::to_string)))
    }
}

/// Why an error happened. With a recording of its steps, the explanation uses the real values.
pub fn failure(failure: &Failure, recording: Option<&Recording>) -> Explanation {
    of_scene(Scene::new(failure, recording))
}

/// For code that is not the program's, and was run at this moment of it.
pub fn failure_in(failure: &Failure, state: Option<State>) -> Explanation {
    let mut scene = Scene::new(failure, state.as_ref().map(|state| state.recording));
    scene.state = state;
    of_scene(scene)
}

fn of_scene(scene: Scene) -> Explanation {
    let failure = scene.failure;
    if failure.origin == Origin::Raise && failure.kind != "AssertionError" {
        return Cause::OnPurpose.into();
    }
    if let Some(module) = failure.hidden_module.clone() {
        return Cause::HiddenModule { module }.into();
    }
    if let Some(explanation) = scene.library.and_then(|_| drawing::explain(&scene)) {
        return explanation;
    }
    let particular = match failure.kind.as_str() {
        "SyntaxError" | "IndentationError" | "TabError" => Some(syntax::explain(failure).into()),
        "IndexError" => lookups::index(&scene),
        "KeyError" => lookups::key(&scene),
        "NameError" | "UnboundLocalError" => names::name(&scene),
        "AttributeError" => names::attribute(&scene).map(|explanation| suspects::add(explanation, &scene)),
        "ModuleNotFoundError" | "ImportError" => names::import(&scene),
        "TypeError" => Some(suspects::add(types::explain(&scene).unwrap_or(Cause::AnyType.into()), &scene)),
        _ => values::explain(&scene),
    };
    particular.unwrap_or_else(|| in_general(&failure.kind).into())
}

fn in_general(kind: &str) -> Cause {
    match kind {
        "IndexError" => Cause::AnyIndex,
        "KeyError" => Cause::AnyKey,
        "ValueError" => Cause::AnyValue,
        "StopIteration" => Cause::Exhausted,
        "OverflowError" => Cause::Overflow,
        "EOFError" => Cause::EndOfInput,
        "PermissionError" => Cause::NotPermitted,
        "UnicodeDecodeError" => Cause::NotUtf8,
        "InterpreterCrash" => Cause::Crash,
        "SystemExit" => Cause::Exit,
        _ => Cause::Stopped,
    }
}

/// Why a run ended.
pub fn outcome(outcome: Outcome) -> Cause {
    match outcome {
        Outcome::Finished => Cause::Finished,
        Outcome::Error => Cause::Failed,
        Outcome::StepLimit => Cause::StepLimit,
        Outcome::TimeLimit => Cause::TimeLimit,
        Outcome::MemoryLimit => Cause::MemoryLimit,
        Outcome::OutputLimit => Cause::OutputLimit,
        Outcome::Stopped => Cause::WasStopped,
    }
}

#[cfg(test)]
mod tests;
