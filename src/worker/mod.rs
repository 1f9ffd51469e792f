//! The process in which student code runs: embedded Python with its console, files and recorder.

#[macro_use]
mod slots;

mod bytecode;
mod canvas;
mod compile;
mod failure;
mod frames;
mod host;
mod interpreter;
mod judge;
mod link;
mod memory;
mod outside;
mod probes;
mod prompt;
mod recorder;
mod repairs;
mod sources;
mod tree;
mod wording;

use std::process::ExitCode;

use rustpython_vm::{PyResult, VirtualMachine};

use crate::protocol::{Job, Limits, Program, Question, Recorder, Task};
use crate::recording::{Ending, Outcome};

/// Python's recursion limit, not the thread's stack, should be what ends a runaway recursion.
const STACK_SIZE: usize = 512 << 20;

/// Starts Python, waits for one job, does it and exits.
pub fn main() -> ExitCode {
    link::open();
    let python = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(|| {
        interpreter::start().enter(|vm| {
            let ready = interpreter::prepare(vm);
            let job = link::job(host::compile_ahead(vm));
            memory::limit(job.limits.memory);
            let is_second = job.is_second;
            let result = ready.and_then(|()| work(job, vm));
            link::finish(&ending(result, is_second, vm))
        })
    });
    // The thread exits the process itself, unless the interpreter panicked.
    if let Ok(python) = python {
        let _ = python.join();
    }
    link::flush();
    ExitCode::FAILURE
}

fn work(job: Job, vm: &VirtualMachine) -> PyResult<()> {
    outside::configure(job.seed, job.limits.output, job.keeps_files);
    prompt::configure(job.alterations, job.is_second);
    match job.task {
        Task::Run(program, recorder) => run(&program, recorder, job.limits, job.is_second, vm),
        Task::Check(check) => judge::check(&check, host::modules(&check.given, vm), vm),
    }
}

fn run(program: &Program, mode: Recorder, limits: Limits, is_second: bool, vm: &VirtualMachine) -> PyResult<()> {
    if matches!(mode, Recorder::Fast | Recorder::Counting) {
        recorder::watch(vm)?;
    }
    let boot = vm.import("_boot", 0)?;
    let driver = program.kind().library().map(|it| vm.call_method(&boot, "driver", (it.driver,))).transpose()?;
    if let Some(driver) = &driver {
        vm.call_method(driver, "install", ())?;
    }
    vm.call_method(&boot, "provide", (host::modules(program.given(), vm),))?;
    recorder::start(mode, limits, vm)?;
    let namespace = vm.call_method(&boot, "run_main", (program.name(), program.text()))?;
    if let Some(driver) = &driver {
        vm.call_method(driver, "play", (namespace,))?;
    }
    if is_second {
        outside::ask(Question::End, vm);
    }
    recorder::stop(vm);
    vm.call_method(&boot, "shut_down", (program.text().contains("__del__"),)).map(drop)
}

fn ending(result: PyResult<()>, is_second: bool, vm: &VirtualMachine) -> Ending {
    let Err(exception) = result else {
        return Outcome::Finished.into();
    };
    let step = if failure::is_fault(&exception, vm) { recorder::raised(&exception, vm) } else { None };
    if is_second {
        outside::ask(Question::End, vm);
    }
    recorder::stop(vm);
    let mut ending = failure::ending(&exception, vm);
    if let Some(failure) = &mut ending.failure {
        failure.step = step;
    }
    ending
}
