//! What has been compiled of the student's files, for those who must point into them.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use rustpython_vm::AsObject;
use rustpython_vm::builtins::PyBaseExceptionRef;
use rustpython_vm::compiler::core::SourceLocation;

use crate::recording::{Place, SourceFile};

thread_local! {
    static TEXTS: RefCell<FxHashMap<String, String>> = RefCell::default();
    static PROBED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    /// The latest syntax error, which has no frame to tell where it is.
    static SYNTAX_ERROR: RefCell<Option<(PyBaseExceptionRef, Place)>> = const { RefCell::new(None) };
}

pub fn note(file: &SourceFile) {
    TEXTS.with_borrow_mut(|texts| texts.insert(file.name.clone(), file.text.clone()));
}

pub fn get(name: &str) -> Option<SourceFile> {
    TEXTS.with_borrow(|texts| Some(SourceFile { name: name.to_owned(), text: texts.get(name)?.clone() }))
}

pub fn note_probed(name: &str) {
    if !is_probed(name) {
        PROBED.with_borrow_mut(|names| names.push(name.to_owned()));
    }
}

pub fn is_probed(name: &str) -> bool {
    PROBED.with_borrow(|names| names.iter().any(|probed| probed == name))
}

pub fn note_syntax_error(exception: PyBaseExceptionRef, place: Place) {
    SYNTAX_ERROR.set(Some((exception, place)));
}

pub fn place_of_syntax_error(exception: &PyBaseExceptionRef) -> Option<Place> {
    SYNTAX_ERROR
        .with_borrow(|error| error.as_ref().filter(|(latest, _)| latest.is(exception)).map(|(_, place)| place.clone()))
}

pub fn offset(text: &str, location: SourceLocation) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(location.line.to_zero_indexed()).map(str::len).sum();
    text.floor_char_boundary(line_start + location.character_offset.to_zero_indexed())
}
