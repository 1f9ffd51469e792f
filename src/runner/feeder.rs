//! The thread that listens to one worker and answers its questions.

use std::sync::{Arc, MutexGuard};
use std::time::{Duration, Instant, SystemTime};

use super::{Audience, Channel, Plan, Shared, Wait, Worker, crash, lock};
use crate::protocol::{Gesture, Message, Question, Reply};
use crate::recording::{Ending, Outcome};

/// A sketch in the window forgets its oldest frames when its recording reaches this size.
const ROLLING_BYTES: usize = 500 << 20;

pub struct Feeder {
    worker: Worker,
    plan: Plan,
    channel: Arc<Channel>,
    on_news: Box<dyn Fn() + Send>,
    /// Seconds slept without waiting, which the run's clock is ahead by.
    skipped: f64,
    last_frame: Instant,
}

impl Feeder {
    pub(super) fn new(worker: Worker, plan: Plan, channel: Arc<Channel>, on_news: Box<dyn Fn() + Send>) -> Self {
        Self { worker, plan, channel, on_news, skipped: 0.0, last_frame: Instant::now() }
    }

    pub fn feed(mut self) {
        let ending = loop {
            if let Err(ending) = self.serve() {
                break ending;
            }
        };
        let mut shared = lock(&self.channel.shared);
        shared.recording.ending.get_or_insert(ending);
        (shared.waiting, shared.replaying) = (Wait::Nothing, false);
        drop(shared);
        self.announce();
    }

    fn announce(&self) {
        self.channel.changed.notify_all();
        (self.on_news)();
    }

    /// Handles one message, or gives the run's ending.
    fn serve(&mut self) -> Result<(), Ending> {
        let lost = |_| crash("the Python interpreter crashed, perhaps on something nested too deeply");
        match self.worker.receive().map_err(lost)? {
            Message::Events(events) => {
                let mut shared = lock(&self.channel.shared);
                shared.recording.extend(events).map_err(|error| crash(&error.to_string()))?;
                if self.plan.limits.rolling && shared.recording.bytes() > ROLLING_BYTES {
                    shared.recording.forget_oldest_frames();
                }
                drop(shared);
                self.announce();
                Ok(())
            }
            Message::Ask(question) => {
                let channel = self.channel.clone();
                let reply = self.answer(question, &channel)?;
                self.worker.send(&reply).map_err(lost)
            }
            Message::Ended(ending) => Err(ending),
            _ => Ok(()),
        }
    }

    fn answer(&mut self, question: Question, channel: &Channel) -> Result<Reply, Ending> {
        let mut shared = lock(&channel.shared);
        let step = shared.recording.end();
        Ok(match question {
            Question::Line => {
                let mut line = self.plan.inputs.lines.get(shared.inputs.lines.len()).map(|(_, line)| line.clone());
                if line.is_none() && self.plan.audience != Audience::Nobody {
                    shared = self.wait(channel, shared, Wait::Line, None, |shared| !shared.lines.is_empty())?;
                    line = shared.lines.pop_front().flatten();
                }
                shared.inputs.lines.extend(line.clone().map(|line| (step, line)));
                Reply::Line(line)
            }
            Question::Clock => {
                let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
                let replayed = self.plan.inputs.clock.get(shared.inputs.clock.len());
                // After a replay the clock carries on from where it had got to.
                self.skipped = replayed.map_or(self.skipped, |(_, seconds)| seconds - now);
                let seconds = replayed.map_or(now + self.skipped, |(_, seconds)| *seconds);
                shared.inputs.clock.push((step, seconds));
                Reply::Clock(seconds)
            }
            Question::Sleep(seconds) => {
                let watched = matches!(self.plan.audience, Audience::Window | Audience::Terminal { waits: true });
                if watched && !self.is_replaying(&shared) {
                    let until =
                        Duration::try_from_secs_f64(seconds).ok().and_then(|time| Instant::now().checked_add(time));
                    drop(self.wait(channel, shared, Wait::Nothing, until, |_| false)?);
                } else {
                    self.skipped += seconds;
                }
                Reply::GoOn
            }
            Question::File(name) => {
                let bytes = self.plan.folder.read(&name);
                shared.files_read.extend(bytes.clone().map(|bytes| (name, bytes)));
                Reply::File(bytes.map(|bytes| bytes.to_vec()))
            }
            Question::Folder(name) => Reply::Folder(self.plan.folder.list(&name)),
            Question::Frame(interval) => Reply::Frame(self.next_frame(channel, shared, interval)?),
            Question::Budget if self.plan.audience == Audience::Window => {
                drop(self.wait(channel, shared, Wait::Budget, None, |shared| shared.unrecorded)?);
                Reply::GoOn
            }
            Question::Budget => return Err(Outcome::StepLimit.into()),
        })
    }

    fn is_replaying(&self, shared: &Shared) -> bool {
        let (planned, used) = (&self.plan.inputs, &shared.inputs);
        used.frames < planned.frames
            || used.clock.len() < planned.clock.len()
            || planned.lines.get(used.lines.len()).is_some_and(|(step, _)| *step > 0)
    }

    fn next_frame<'a>(
        &mut self,
        channel: &'a Channel,
        mut shared: MutexGuard<'a, Shared>,
        interval: Option<f64>,
    ) -> Result<Vec<Gesture>, Ending> {
        let frame = shared.inputs.frames + 1;
        shared.replaying = frame <= self.plan.inputs.frames;
        let gestures = if shared.replaying {
            let planned = &self.plan.inputs.gestures;
            let rest = &planned[planned.partition_point(|(before, _)| *before < frame)..];
            rest.iter().take_while(|(before, _)| *before == frame).map(|(_, gesture)| gesture.clone()).collect()
        } else if self.plan.audience == Audience::Window {
            let time = Duration::from_secs_f64(interval.unwrap_or(1.0 / 60.0).clamp(0.0, 3600.0));
            // A late frame is not made up for by hurrying the next ones.
            self.last_frame = (self.last_frame + time).max(Instant::now());
            shared =
                self.wait(channel, shared, Wait::Frame, Some(self.last_frame), |shared| shared.frames_allowed > 0)?;
            let may_begin = |shared: &Shared| {
                shared.frames_allowed > 0 || !shared.paused && (interval.is_some() || !shared.gestures.is_empty())
            };
            shared = self.wait(channel, shared, Wait::Frame, None, may_begin)?;
            shared.frames_allowed = shared.frames_allowed.saturating_sub(1);
            std::mem::take(&mut shared.gestures)
        } else {
            return Err(Outcome::Finished.into());
        };
        shared.inputs.frames = frame;
        shared.inputs.gestures.extend(gestures.iter().map(|gesture| (frame, gesture.clone())));
        Ok(gestures)
    }

    /// Waits until `done` or the deadline. Fails if the run is stopped meanwhile.
    fn wait<'a>(
        &self,
        channel: &Channel,
        mut shared: MutexGuard<'a, Shared>,
        reason: Wait,
        deadline: Option<Instant>,
        done: impl Fn(&Shared) -> bool,
    ) -> Result<MutexGuard<'a, Shared>, Ending> {
        shared.waiting = reason;
        self.announce();
        shared = channel.wait(shared, deadline, |shared| done(shared) || shared.recording.ending.is_some());
        shared.waiting = Wait::Nothing;
        shared.recording.ending.clone().map_or(Ok(shared), Err)
    }
}
