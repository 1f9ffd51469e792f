//! `tests/errors.yaml` checks the words of the common errors. These check what is concluded.

use std::sync::Arc;
use std::time::Duration;

use super::{Cause, Explanation};
use crate::folder::Folder;
use crate::plan::Plan;
use crate::protocol::{Program, Recorder};
use crate::runner::Run;

/// With and without a recording. The first file is the one that is run.
fn explanations(files: &[(&str, &str)]) -> [Explanation; 2] {
    let folder = files.iter().map(|(name, text)| ((*name).to_owned(), text.as_bytes().into())).collect();
    let plan = Plan::new(Program::new(files[0].0, files[0].1), Folder::Memory(Arc::new(folder)));
    [Recorder::Fast, Recorder::Off].map(|recorder| {
        let run = Run::complete(Plan { recorder, ..plan.clone() }, Duration::from_secs(120));
        let recording = run.read();
        super::failure(recording.failure().unwrap(), Some(&recording))
    })
}

#[track_caller]
fn expect(source: &str, cause: &Cause) {
    for explanation in explanations(&[("a.py", source)]) {
        assert!(explanation.0.contains(cause), "{source}: {explanation:?}");
    }
}

#[test]
fn a_function_that_was_never_called_is_named() {
    for (line, function) in [
        ("for name, count in stock.items:\n    pass", "stock.items"),
        ("print('a' in stock.keys)", "stock.keys"),
        ("a, b = text.split", "text.split"),
        ("print(len(text.strip().split))", "text.strip().split"),
        ("print(text.split[0])", "text.split"),
        ("print(text.lower.strip())", "text.lower"),
        ("print('split: ' + text.upper)", "text.upper"),
        ("print(roll + 1)", "roll"),
        ("print(int(input))", "input"),
    ] {
        let source = format!("stock, text = {{'a': 1}}, 'a b'\ndef roll():\n    return 4\n{line}\n");
        expect(&source, &Cause::NeverCalled { function: function.to_owned() });
    }
}

#[test]
fn a_file_that_hides_a_module_is_named() {
    let hidden = Explanation::from(Cause::HiddenModule { module: "random".to_owned() });
    for program in ["import random\nrandom.randint(1, 6)\n", "from random import randint\n"] {
        assert_eq!(explanations(&[("random.py", program)]), [hidden.clone(), hidden.clone()]);
        assert_eq!(explanations(&[("a.py", program), ("random.py", "x = 1\n")]), [hidden.clone(), hidden.clone()]);
    }
    for files in [&[("a.py", "import random\nrandom.dice\n")][..], &[("a.py", "import b\nb.dice\n"), ("b.py", "")]] {
        assert!(matches!(explanations(files)[0].0[0], Cause::NotInModule { .. }));
    }
}

#[test]
fn only_a_raise_that_works_is_on_purpose() {
    expect("if True: raise IndexError('no')\n", &Cause::OnPurpose);
    expect("raise IndexEror\n", &Cause::Misspelt { name: "IndexEror".to_owned(), near: "IndexError".to_owned() });
    expect("raise Oops('no')\n", &Cause::UnknownException { name: "Oops".to_owned() });
    expect("raise 'ValueError'\n", &Cause::RaiseNeedsException);
    expect("raise ValueError(1 / 0)\n", &Cause::DivisionByZero);
}

#[test]
fn none_is_blamed_on_a_missing_return_only_when_it_came_from_a_call() {
    let prelude = "def make():\n    return [[None]]\ndef nothing():\n    pass\nboard = make()\n";
    for line in ["print(board[0][0] + 1)", "board[0][0].upper()", "len(board[0][0])"] {
        expect(&format!("{prelude}{line}\n"), &Cause::NoneInCell { cell: "board[0][0]".to_owned() });
    }
    for explanation in explanations(&[("a.py", &format!("{prelude}cell = board[0][0]\ncell.upper()\n"))]) {
        assert!(!explanation.0.contains(&Cause::NoneFromCall));
    }
    for line in ["nothing() + 1", "row = board.sort()\nrow[0]", "got = nothing()\nfor x in got:\n    pass"] {
        expect(&format!("{prelude}{line}\n"), &Cause::NoneFromCall);
    }
}

#[test]
fn a_letter_from_another_alphabet_is_named() {
    let name = "U+0430 CYRILLIC SMALL LETTER A".to_owned();
    expect("name = 1\nprint(nаme)\n", &Cause::Lookalike { typed: 'а', name, meant: 'a' });
}
