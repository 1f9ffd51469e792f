//! Runs every example in the reference.

use std::time::Duration;

use super::{Watch, on_all_cores};
use crate::course::Fault;
use crate::recording::Outcome;
use crate::reference::Entry;
use crate::runner::Run;

const RUN_TIME: Duration = Duration::from_secs(60);

pub fn example_faults(entries: &[Entry], watch: &Watch) -> Vec<Fault> {
    let fault = |entry: &Entry| Some(Fault::new(&entry.file, entry.line, what_is_wrong(entry)?));
    on_all_cores(entries, watch, fault).into_iter().flatten().collect()
}

fn what_is_wrong(entry: &Entry) -> Option<String> {
    let run = Run::complete(entry.plan(), RUN_TIME);
    let recording = run.read();
    let printed = recording.console.output();
    Some(match (recording.failure(), recording.ending.as_ref()?.outcome) {
        (Some(failure), _) => format!("the example fails with {}", failure.last_line()),
        (None, Outcome::Finished) if printed.trim_end() != entry.output.trim_end() => {
            format!("the example prints {printed:?}, not {:?}", entry.output)
        }
        (None, Outcome::Finished) => return None,
        (None, limit) => crate::explain::outcome(limit).to_string(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_must_finish_and_print_what_it_says() {
        let entry = |example: &str| Entry { example: example.to_owned(), output: "2\n".to_owned(), ..Entry::default() };
        let faults = example_faults(&["print(2)", "print(3)", "print(2)\n1 / 0"].map(entry), &Watch::default());
        let messages: Vec<_> = faults.iter().map(|fault| &fault.message).collect();
        let failing = "the example fails with ZeroDivisionError: division by zero";
        assert_eq!(messages, [r#"the example prints "3\n", not "2\n""#, failing]);
    }
}
