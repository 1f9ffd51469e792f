//! The jobs and messages that pass between the runner and a worker.

mod job;
mod prompt;
mod verdict;

use std::io::{self, Read, Write};

pub use job::{Check, Job, Limits, Module, Program, Recorder, Task};
pub use prompt::{Alteration, Answer, Effect, Order, PICTURED, Request, Scope, Sight};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use verdict::{Case, Data, Finding, Judgement, Slip, Subject, Verdict};

use crate::recording::Ending;
pub use crate::recording::Gesture;

/// The hidden subcommand that turns this binary into a worker.
pub const WORKER_COMMAND: &str = "worker";

/// No message is larger than the worker's memory could make it.
const LARGEST_MESSAGE: usize = 1 << 30;

/// From the worker.
#[derive(Debug, Serialize, Deserialize)]
pub enum Message<'a> {
    /// Whole encoded events.
    Events(#[serde(serialize_with = "in_one_piece")] &'a [u8]),
    /// The worker waits for the matching [`Reply`].
    Ask(Question),
    /// A check is running the answer's top-level statement on this line.
    Loading(u32),
    /// A check has tried this many of that many cases.
    Progress(usize, usize),
    /// The case that a check is about to try, in case it never comes back.
    Trying(Box<Case>),
    Verdict(Box<Verdict>),
    Answer(Box<Answer>),
    /// Each step at which a watch changed, among those before this one that have not been told.
    Sights(Vec<(usize, Sight)>, usize),
    Wrote(Writing),
    Ended(Ending),
}

/// A change that a program has made in its own folder.
#[derive(Debug, Serialize, Deserialize)]
pub struct Writing {
    pub name: String,
    /// How many steps had begun.
    pub steps: usize,
    pub alter: Alter,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Alter {
    /// The file now has this size, and this piece in it.
    Bytes {
        at: usize,
        piece: Vec<u8>,
        size: usize,
    },
    MakeFolder,
    Remove,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// These two say how many steps have begun.
    Line {
        steps: usize,
    },
    Clock {
        steps: usize,
    },
    Sleep(f64),
    File(String),
    Folder(String),
    /// The program is ready for its next frame, due this many seconds after the last. With `None`, it waits for input.
    Frame(Option<f64>, Cadence),
    /// A turtle is on its way, for anyone who is watching to see.
    Linger {
        seconds: f64,
        steps: usize,
    },
    /// The step budget is spent.
    Budget,
    /// A second worker is about to run this step.
    Pause(usize),
    /// A second worker's program has ended.
    End,
}

/// Whose loop a frame belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cadence {
    /// The library's. The run ends when its frames do.
    Driven,
    /// An event loop, which returns when the frames end. Input begins a frame at once, and no time passes in that one.
    Events,
    /// The program's own. If the run was given no number of frames, it goes on without them.
    Own,
}

/// From the runner.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Job(Box<Job>),
    /// `None` at the end of input.
    Line(Option<String>),
    Clock(f64),
    File(Result<Vec<u8>, Refusal>),
    Folder(Result<Vec<String>, Refusal>),
    Frame(Vec<Gesture>),
    /// After a wait; or without a frame; or, at the step budget, unrecorded.
    GoOn,
    /// Do not linger before this step, or the next frame.
    Hurry(usize),
    /// A second worker carries it out, and then asks again.
    Order(Order),
}

/// Why a program cannot read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Missing,
    IsFolder,
    Outside,
    TooLarge,
    Unreadable,
}

/// By default a slice would be written a byte at a time.
fn in_one_piece<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// Writes one message without allocating, which a worker that is out of memory relies on.
pub fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let size = postcard::experimental::serialized_size(message).map_err(io::Error::other)?;
    to.write_all(&(size as u32).to_le_bytes())?;
    postcard::to_io(message, &mut *to).map_err(io::Error::other)?;
    to.flush()
}

/// Reads the bytes of one message into `buffer`.
pub fn receive_bytes(from: &mut impl Read, buffer: &mut Vec<u8>) -> io::Result<()> {
    let mut size = [0; 4];
    from.read_exact(&mut size)?;
    let size = u32::from_le_bytes(size) as usize;
    buffer.clear();
    if size > LARGEST_MESSAGE || from.take(size as u64).read_to_end(buffer)? < size {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(())
}

pub fn receive<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    let mut buffer = Vec::new();
    receive_bytes(from, &mut buffer)?;
    postcard::from_bytes(&buffer).map_err(io::Error::other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_cut_anywhere_is_an_error() {
        let mut bytes = Vec::new();
        send(&mut bytes, &Question::File("map.csv".to_owned())).unwrap();
        assert_eq!(receive::<Question>(&mut &bytes[..]).unwrap(), Question::File("map.csv".to_owned()));
        for cut in 0..bytes.len() {
            assert!(receive::<Question>(&mut &bytes[..cut]).is_err());
        }
    }
}
