//! The part of `_host` by which a program that draws keeps time and hears the player.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use rustpython_vm::convert::ToPyObject;
use rustpython_vm::{PyObjectRef, VirtualMachine};

use super::{outside, recorder, sources};
use crate::protocol::{Cadence, Gesture, Question, Reply};
use crate::recording::{Edit, Event};
use crate::syntax;

thread_local! {
    static UNFELT: RefCell<VecDeque<Gesture>> = RefCell::default();
    /// Nobody watches a turtle move before this step.
    static UNWATCHED: Cell<usize> = const { Cell::new(0) };
}

/// Waits until the next frame is due and begins it. It gives what the player did as `(kind, key, x, y, button)`, or
/// `None` if there are no more frames.
pub fn next_frame(interval: Option<f64>, cadence: String, vm: &VirtualMachine) -> PyObjectRef {
    let cadence = match cadence.as_str() {
        "events" => Cadence::Events,
        "own" => Cadence::Own,
        _ => Cadence::Driven,
    };
    let question = Question::Frame(interval, cadence);
    let Some(Reply::Frame(gestures)) = (!recorder::is_aside()).then(|| outside::ask(question, vm)) else {
        return vm.ctx.none();
    };
    let tuple = |gesture| match gesture {
        Gesture::KeyDown(key) => ("key-down", key, 0, 0, 0),
        Gesture::KeyUp(key) => ("key-up", key, 0, 0, 0),
        Gesture::MouseDown(x, y) => ("mouse-down", String::new(), x, y, 1),
        Gesture::MouseUp(x, y) => ("mouse-up", String::new(), x, y, 1),
        Gesture::MouseMove(x, y) => ("mouse-move", String::new(), x, y, 0),
        Gesture::ButtonDown(button, x, y) => ("mouse-down", String::new(), x, y, button.into()),
        Gesture::ButtonUp(button, x, y) => ("mouse-up", String::new(), x, y, button.into()),
        Gesture::Wheel(turn, x, y) => ("wheel", String::new(), x, y, i32::from(turn)),
    };
    let told = gestures.iter().map(|gesture| tuple(gesture.clone()).to_pyobject(vm)).collect();
    UNFELT.with_borrow_mut(|unfelt| unfelt.extend(gestures));
    UNWATCHED.set(0);
    recorder::begin_frame();
    vm.ctx.new_list(told).into()
}

/// The program is about to be told of the next of those.
pub fn note_gesture() {
    if let Some(gesture) = UNFELT.with_borrow_mut(VecDeque::pop_front) {
        recorder::emit(&Event::Gesture(gesture));
    }
}

/// The calls that follow are the library's, and not those of the statement that is running.
pub fn rest(vm: &VirtualMachine) {
    recorder::catch_up(vm);
    recorder::emit(&Event::Rest);
}

pub fn show() {
    recorder::emit(&Event::Canvas(Box::new(Edit::Show)));
}

pub fn is_watched() -> bool {
    recorder::steps() >= UNWATCHED.get() && !recorder::is_aside()
}

/// Lets whoever is watching see the canvas for so many seconds. The program cannot tell whether that happened.
pub fn linger(seconds: f64, vm: &VirtualMachine) {
    if is_watched() {
        show();
        if let Reply::Hurry(step) = outside::ask(Question::Linger { seconds, steps: recorder::steps() }, vm) {
            UNWATCHED.set(step);
        }
    }
}

/// The first and last line of each `while` loop in one of the program's files, and whether it is endless.
pub fn while_loops(file: String, vm: &VirtualMachine) -> Vec<PyObjectRef> {
    let loops = sources::get(&file).map(|file| syntax::while_loops(&file.text)).unwrap_or_default();
    loops.into_iter().map(|(lines, is_endless)| (*lines.start(), *lines.end(), is_endless).to_pyobject(vm)).collect()
}
