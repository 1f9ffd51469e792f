//! A second worker, which goes over a run again with the same inputs so that Python can be run at any step.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use super::process::Switch;
use super::status::{Board, Status};
use super::{Worker, lock};
use crate::folder::Folder;
use crate::plan::Plan;
use crate::protocol::{Answer, Effect, Job, Message, Order, Program, Question, Recorder, Reply, Request, Scope, Sight};
use crate::recording::Outcome;

/// While it waits for the run to be given more input, it looks this often whether it has been stopped.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Second {
    plan: Plan,
    /// The first run's, which has the inputs.
    board: Arc<Board>,
    progress: Option<Progress>,
    stopper: Stopper,
}

struct Progress {
    worker: Worker,
    /// What the worker is waiting for the reply to.
    question: Question,
    /// The steps before this one have been passed.
    step: usize,
    lines: usize,
    readings: usize,
    frames: usize,
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Stopped,
    /// The worker reached a limit.
    Limit(Outcome),
    Crashed,
}

/// Stops a second worker from any thread.
#[derive(Clone, Default)]
pub struct Stopper(Arc<Mutex<(bool, Option<Switch>)>>);

impl Stopper {
    pub fn stop(&self) {
        let (is_stopped, switch) = &mut *lock(&self.0);
        *is_stopped = true;
        switch.iter().for_each(Switch::kill);
    }

    fn halt(&self) -> Halt {
        if lock(&self.0).0 { Halt::Stopped } else { Halt::Crashed }
    }
}

impl Second {
    pub(super) fn new(plan: Plan, board: Arc<Board>) -> Self {
        Self { plan: Plan { recorder: Recorder::Counting, ..plan }, board, progress: None, stopper: Stopper::default() }
    }

    /// For a prompt without a program.
    pub fn plain() -> Self {
        let plan = Plan::new(Program::new("prompt.py", ""), Folder::default());
        let board = Arc::new(Board::new(Status::new(&plan.inputs), || {}));
        Self::new(plan, board)
    }

    /// Once this has been used, the worker gives no more answers.
    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Works something out just before `step` runs, or at the run's end. No answer affects a later one.
    pub fn evaluate(&mut self, step: usize, request: Request) -> Result<Answer, Halt> {
        let is_kept = request.scope == Scope::Plain;
        let mut progress = self.reach(step)?;
        self.send(&mut progress, &Reply::Order(Order::Evaluate(request)))?;
        let (mut answer, waiting) = (None, progress.question.clone());
        loop {
            self.listen(&mut progress, &mut |message| {
                if let Message::Answer(given) = message {
                    answer = Some(*given);
                }
            })?;
            if let Some(answer) = answer.take_if(|_| progress.question == waiting) {
                self.progress = (is_kept || answer.effect == Effect::Nothing).then_some(progress);
                return Ok(answer);
            }
            // The clock that a prompt reads is not one of the run's readings.
            let reply = match progress.question {
                Question::Clock { .. } if is_kept => Reply::Clock(now()),
                _ => self.reply(&mut progress).unwrap_or(Reply::Line(None)),
            };
            self.send(&mut progress, &reply)?;
        }
    }

    /// Gets ready to answer at `step`.
    pub fn prepare(&mut self, step: usize) -> Result<(), Halt> {
        self.reach(step).map(|progress| self.progress = Some(progress))
    }

    /// Works an expression out at every step, also at those still to come. `tell` is given each change of its value,
    /// and the first step that is not yet known. It ends when that gives false, or when the run has ended.
    pub fn watch(
        mut self,
        text: &str,
        only_truth: bool,
        mut tell: impl FnMut(Vec<(usize, Sight)>, usize) -> bool,
    ) -> Result<(), Halt> {
        let mut progress = self.reach(0)?;
        let mut reply = Some(Reply::Order(Order::Watch { text: text.to_owned(), only_truth }));
        let mut goes_on = true;
        while let Some(next) = reply.take() {
            self.send(&mut progress, &next)?;
            let stopper = self.stopper.clone();
            let heard = self.listen(&mut progress, &mut |message| {
                if let Message::Sights(sights, end) = message
                    && goes_on
                    && !tell(sights, end)
                {
                    goes_on = false;
                    stopper.stop();
                }
            });
            if !goes_on {
                return Ok(());
            }
            heard?;
            while reply.is_none() && !matches!(progress.question, Question::End | Question::Budget) {
                let seen = self.board.status().changes;
                reply = self.reply(&mut progress);
                if self.stopper.halt() == Halt::Stopped || reply.is_none() && self.board.status().is_stopped {
                    return Err(Halt::Stopped);
                }
                drop(self.board.wait(Some(Instant::now() + PATIENCE), |it| reply.is_some() || it.changes != seen));
            }
        }
        Ok(())
    }

    /// The worker is taken out, so that one which fails is not used again.
    fn reach(&mut self, step: usize) -> Result<Progress, Halt> {
        let mut progress = match self.progress.take().filter(|progress| progress.step <= step) {
            Some(progress) => progress,
            None => self.start()?,
        };
        if progress.question != Question::Pause(step) {
            self.send(&mut progress, &Reply::Order(Order::GoTo(step)))?;
            self.listen(&mut progress, &mut |_| {})?;
        }
        while !matches!(progress.question, Question::Pause(paused) if paused >= step)
            && let Some(reply) = self.reply(&mut progress)
        {
            self.send(&mut progress, &reply)?;
            self.listen(&mut progress, &mut |_| {})?;
        }
        progress.step = step;
        Ok(progress)
    }

    fn start(&self) -> Result<Progress, Halt> {
        let worker = Worker::start(Job { is_second: true, ..self.plan.job() }).map_err(|_| Halt::Crashed)?;
        match &mut *lock(&self.stopper.0) {
            (true, _) => return Err(Halt::Stopped),
            (false, switch) => *switch = Some(worker.switch()),
        }
        let mut progress = Progress { worker, question: Question::End, step: 0, lines: 0, readings: 0, frames: 0 };
        self.listen(&mut progress, &mut |_| {})?;
        // It may read files before its first step, and can take no orders then.
        while matches!(progress.question, Question::File(_) | Question::Folder(_) | Question::Clock { .. })
            && let Some(reply) = self.reply(&mut progress)
        {
            self.send(&mut progress, &reply)?;
            self.listen(&mut progress, &mut |_| {})?;
        }
        Ok(progress)
    }

    fn send(&self, progress: &mut Progress, reply: &Reply) -> Result<(), Halt> {
        progress.worker.send(reply).map_err(|_| self.stopper.halt())
    }

    /// Hands on the worker's messages until it asks something.
    fn listen(&self, progress: &mut Progress, hear: &mut dyn FnMut(Message)) -> Result<(), Halt> {
        loop {
            match progress.worker.receive().map_err(|_| self.stopper.halt())? {
                Message::Ask(question) => {
                    progress.question = question;
                    return Ok(());
                }
                Message::Ended(ending) => return Err(Halt::Limit(ending.outcome)),
                message => hear(message),
            }
        }
    }

    /// What the first run was told. `None` if it has not got that far.
    fn reply(&self, progress: &mut Progress) -> Option<Reply> {
        Some(match &progress.question {
            Question::Line { .. } => {
                let status = self.board.status();
                let line = status.inputs.lines.get(progress.lines).map(|(_, line)| line.clone());
                progress.lines += usize::from(line.is_some());
                Reply::Line((line.is_some() || status.has_run_dry).then_some(line)?)
            }
            Question::Clock { .. } => {
                let readings = &self.board.status().inputs.clock;
                progress.readings += 1;
                Reply::Clock(
                    readings.get(progress.readings - 1).or(readings.last()).map_or_else(now, |(_, seconds)| *seconds),
                )
            }
            Question::Frame(_, cadence) if self.plan.goes_on_without(progress.frames + 1, *cadence) => Reply::GoOn,
            Question::Linger { .. } => Reply::Hurry(usize::MAX),
            Question::Frame(..) => {
                let inputs = &self.board.status().inputs;
                progress.frames = Some(progress.frames + 1).filter(|&frame| frame <= inputs.frames)?;
                Reply::Frame(inputs.gestures_before(progress.frames))
            }
            Question::File(name) => Reply::File(self.plan.folder.read(name).map(|bytes| bytes.to_vec())),
            Question::Folder(name) => Reply::Folder(self.plan.folder.list(name)),
            Question::Sleep(_) | Question::Pause(_) => Reply::GoOn,
            Question::Budget | Question::End => return None,
        })
    }
}

fn now() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}
