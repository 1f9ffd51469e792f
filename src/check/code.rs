//! Has a worker judge code, and decides what a worker that stalls or dies means.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::Watch;
use crate::course::{Code, Exercise, ExerciseKind, GAP};
use crate::folder::Folder;
use crate::protocol::{Case, Check, Finding, Job, Limits, Message, Question, Reply, Task, Verdict};
use crate::recording::{Ending, Outcome};
use crate::runner::Worker;
use crate::syntax;
use crate::words::t;

/// How long one top-level statement of an answer may take before it is left out.
const STATEMENT_TIME: Duration = Duration::from_secs(2);
/// How long the worker may go without finishing a case.
const CASE_TIME: Duration = Duration::from_secs(8);
/// Once an answer has failed, how long a step of the search for a better message may take.
const REFINING_TIME: Duration = Duration::from_secs(3);
const TOTAL_TIME: Duration = Duration::from_secs(60);
const MOST_SKIPPED: usize = 12;
const POLL: Duration = Duration::from_millis(50);

enum News {
    Loading(u32),
    Progress(usize, usize),
    Trying(Box<Case>),
    Verdict(Box<Verdict>),
    Ended(Ending),
}

/// What one worker found out.
#[derive(Default)]
struct Attempt {
    /// The line of the answer's top level that was running, or 0.
    loading: u32,
    case: Option<Case>,
    /// How many cases were right.
    done: usize,
    verdict: Option<Verdict>,
    /// `None` if the worker died.
    ending: Option<Ending>,
}

pub fn judge(exercise: &Exercise, code: &Code, answer: &str, watch: &Watch) -> Verdict {
    let judge = |answer: &str| {
        let verdict = try_cases(exercise, code, answer, watch);
        // A student may use anything to try their function out.
        let judged = verdict.definitions.as_deref().filter(|_| code.function.is_some()).unwrap_or(answer);
        let is_right =
            verdict.passed() || matches!(verdict.finding, Finding::NotRecursive | Finding::OverBudget { .. });
        match syntax::banned_use(judged, &code.method.ban).filter(|_| is_right) {
            Some((name, line)) => Verdict { finding: Finding::Banned { name, line }, case: None, ..verdict },
            None => verdict,
        }
    };
    let mut verdict = judge(answer);
    if let Some(own) = breach(&verdict.finding) {
        verdict.mistake =
            code.mistakes.iter().position(|mistake| breach(&judge(&mistake.source).finding) == Some(own.clone()));
    }
    verdict
}

/// The same for all answers that break one rule of an exercise's method.
fn breach(finding: &Finding) -> Option<Finding> {
    match finding {
        Finding::Banned { name, .. } => Some(Finding::Banned { name: name.clone(), line: 0 }),
        Finding::NotRecursive | Finding::OverBudget { .. } => Some(finding.clone()),
        _ => None,
    }
}

fn try_cases(exercise: &Exercise, code: &Code, answer: &str, watch: &Watch) -> Verdict {
    let has_gap = |line: &str| {
        line.split('#').next().is_some_and(|code| code.contains(GAP) && code.matches(['"', '\'']).count() == 0)
    };
    let unfilled = |line: &&str| {
        has_gap(line) || line.contains(GAP) && code.starter.contains(*line) && !code.solution.contains(line.trim())
    };
    if exercise.kind == ExerciseKind::Gaps
        && let Some(index) = answer.lines().position(|line| unfilled(&line) && !line.trim_start().starts_with('#'))
    {
        return Finding::Gap { line: index + 1 }.into();
    }
    let mut check = Check {
        answer: answer.to_owned(),
        function: code.function.clone(),
        has_while: syntax::has_while_loop(answer),
        task: exercise.task.blocks.iter().map(|block| block.text() + "\n").collect(),
        solution: code.solution.clone(),
        cases: code.cases.clone(),
        given: code.given.clone(),
        mistakes: code.mistakes.iter().map(|mistake| mistake.source.clone()).collect(),
        recursion: code.method.recursion,
        steps: code.method.steps,
        skip: Vec::new(),
    };
    let deadline = Instant::now() + TOTAL_TIME;
    loop {
        let attempt = match attempt(&check, &code.folder, deadline, watch) {
            Ok(attempt) => attempt,
            Err(error) => return Finding::Faulty(t!("python-not-started", error = error.to_string())).into(),
        };
        if attempt.verdict.is_some() || attempt.loading == 0 || check.skip.len() == MOST_SKIPPED || watch.is_cancelled()
        {
            return conclude(attempt, check.has_while);
        }
        check.skip.push(attempt.loading);
    }
}

fn attempt(check: &Check, folder: &Folder, deadline: Instant, watch: &Watch) -> std::io::Result<Attempt> {
    let worker = Worker::start(Job::new(Task::Check(check.clone()), 0, Limits::default()))?;
    let (switch, folder) = (worker.switch(), folder.clone());
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || listen(worker, &folder, &sender));

    let mut attempt = Attempt::default();
    let mut heard = Instant::now();
    while attempt.ending.is_none() {
        let patience = match attempt {
            Attempt { verdict: Some(_), .. } => REFINING_TIME,
            Attempt { loading: 0, .. } => CASE_TIME,
            _ => STATEMENT_TIME,
        };
        match receiver.recv_timeout(POLL) {
            _ if watch.is_cancelled() || Instant::now() > deadline => attempt.ending = Some(Outcome::TimeLimit.into()),
            Err(RecvTimeoutError::Timeout) if heard.elapsed() > patience => {
                attempt.ending = Some(Outcome::TimeLimit.into())
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
            Ok(news) => {
                heard = Instant::now();
                attempt.hear(news, watch);
            }
        }
    }
    switch.kill();
    Ok(attempt)
}

impl Attempt {
    fn hear(&mut self, news: News, watch: &Watch) {
        match news {
            News::Loading(line) => self.loading = line,
            News::Progress(done, total) => {
                self.case = None;
                if self.verdict.is_none() {
                    self.done = self.done.max(done);
                    watch.report(done, total);
                }
            }
            News::Trying(case) => self.case = Some(*case),
            News::Verdict(verdict) => self.verdict = Some(*verdict),
            News::Ended(ending) => self.ending = Some(ending),
        }
    }
}

/// Passes on a worker's messages until it ends. A check has its own clock, which only sleeping moves.
fn listen(mut worker: Worker, folder: &Folder, sender: &mpsc::Sender<News>) -> Option<()> {
    let mut clock = 0.0;
    loop {
        let news = match worker.receive().ok()? {
            Message::Events(_) | Message::Answer(_) | Message::Sights(..) | Message::Wrote(_) => continue,
            Message::Loading(line) => News::Loading(line),
            Message::Progress(done, total) => News::Progress(done, total),
            Message::Trying(case) => News::Trying(case),
            Message::Verdict(verdict) => News::Verdict(verdict),
            Message::Ended(ending) => News::Ended(ending),
            Message::Ask(question) => {
                let reply = match question {
                    Question::File(name) => Reply::File(folder.read(&name).map(|bytes| bytes.to_vec())),
                    Question::Folder(name) => Reply::Folder(folder.list(&name)),
                    Question::Clock { .. } => Reply::Clock(clock),
                    Question::Linger { .. } => Reply::Hurry(usize::MAX),
                    Question::Sleep(seconds) => {
                        clock += seconds;
                        Reply::GoOn
                    }
                    Question::Line { .. }
                    | Question::Frame(..)
                    | Question::Budget
                    | Question::Pause(_)
                    | Question::End => Reply::Line(None),
                };
                worker.send(&reply).ok()?;
                continue;
            }
        };
        sender.send(news).ok()?;
    }
}

fn conclude(attempt: Attempt, has_while: bool) -> Verdict {
    if let Some(verdict) = attempt.verdict {
        return verdict;
    }
    let finding = match attempt.ending {
        Some(Ending { outcome: Outcome::TimeLimit, .. }) => Finding::OutOfTime { done: attempt.done, has_while },
        Some(Ending { outcome: Outcome::MemoryLimit, .. }) => Finding::OutOfMemory,
        Some(Ending { failure: Some(failure), .. }) => {
            let cause = match &failure.place {
                Some(at) => t!("in-file", file = at.file.name.as_str(), line = at.line, cause = failure.last_line()),
                None => failure.last_line(),
            };
            return Finding::Faulty(cause).into();
        }
        Some(Ending { outcome: Outcome::Stopped, .. }) => Finding::AsksForInput,
        _ => Finding::CrashedPython,
    };
    Verdict { case: attempt.case, ..finding.into() }
}
