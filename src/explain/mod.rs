//! Turns an error or a step into a plain sentence. Code and values are set in `backticks`.

mod lookups;
mod names;
mod pasted;
mod scene;
mod step;
mod syntax;
mod types;
mod values;

pub use pasted::{lookalike, mend};
use scene::Scene;
pub use step::step;

use crate::recording::{Failure, Outcome, Recording};

/// Why an error happened. With its recording, the sentence uses the real values.
pub fn failure(failure: &Failure, recording: Option<&Recording>) -> String {
    let scene = Scene::new(failure, recording);
    if scene.line().trim_start().starts_with("raise ") && !failure.message.contains("must derive from") {
        return "The program raised this error on purpose. Step back to see what led here.".to_owned();
    }
    let particular = match failure.kind.as_str() {
        "SyntaxError" | "IndentationError" | "TabError" => Some(syntax::explain(failure)),
        "IndexError" => lookups::index(&scene),
        "KeyError" => lookups::key(&scene),
        "NameError" | "UnboundLocalError" => names::name(&scene),
        "AttributeError" => names::attribute(&scene),
        "ModuleNotFoundError" | "ImportError" => names::import(&scene),
        "TypeError" => types::explain(&scene),
        _ => values::explain(&scene),
    };
    particular.unwrap_or_else(|| in_general(&failure.kind).to_owned())
}

fn in_general(kind: &str) -> &'static str {
    match kind {
        "IndexError" => {
            "An index is outside the list or string. Counting starts at 0, so the last index is one less than the length."
        }
        "KeyError" => "What you asked for is not in the dictionary or set. Test with `in` first.",
        "TypeError" => "A value here is not the kind of thing this line needs. Step back and look at each one.",
        "ValueError" => "A value here is the right kind of thing, but not one this line can use.",
        "AssertionError" => "The condition after `assert` was false.",
        "StopIteration" => "`next` was asked for another item, but there are none left.",
        "OverflowError" => "This number is too large to work with.",
        "EOFError" => "The program asked for input, but there was nothing more to read.",
        "PermissionError" => {
            "A program here can read only the files in its own folder, and changes nothing on the disk."
        }
        "UnicodeDecodeError" => "The file is not UTF-8 text. Save it again with the UTF-8 encoding.",
        "InterpreterCrash" => "Python itself stopped. Everything up to that moment is still here to step through.",
        "SystemExit" => "The program ended itself and reported a failure.",
        _ => "The program stopped at this line. Step back to see the values that led here.",
    }
}

/// Why a run ended, if not with an error.
pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Finished => "The program has finished.",
        Outcome::Error => "The program stopped with an error.",
        Outcome::StepLimit => "The program reached the limit on recorded steps. Is there a loop that never ends?",
        Outcome::TimeLimit => "The program ran out of time. Is there a loop that never ends?",
        Outcome::MemoryLimit => "The program ran out of memory. Does something keep growing, or is a number enormous?",
        Outcome::OutputLimit => "The program reached the limit on output. Is it printing in a loop that never ends?",
        Outcome::Stopped => "The program was stopped.",
    }
}
