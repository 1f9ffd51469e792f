//! Everything from outside that a run depended on. With its source, this replays it exactly.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use crate::protocol::{Alteration, Gesture};

/// An input, with the number of steps that had begun when it arrived.
pub type Timed<T> = (usize, T);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Inputs {
    pub seed: u64,
    /// Each with its newline. An empty one is an end of input.
    pub lines: Vec<Timed<String>>,
    pub clock: Vec<Timed<f64>>,
    /// What the player did before each frame, by frame number.
    pub gestures: Vec<(usize, Gesture)>,
    /// How many frames were played.
    pub frames: usize,
    /// In the order of their steps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Alteration>,
}

impl Inputs {
    /// No inputs yet, and a new seed.
    pub fn fresh() -> Self {
        // Small enough to read out, and to survive JSON readers that use floats.
        Self::seeded(RandomState::new().hash_one(0) % 1_000_000_000)
    }

    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn typing(mut self, lines: &[String]) -> Self {
        self.lines = lines.iter().map(|line| (0, format!("{line}\n"))).collect();
        self
    }

    pub fn gestures_before(&self, frame: usize) -> Vec<Gesture> {
        let rest = &self.gestures[self.gestures.partition_point(|(before, _)| *before < frame)..];
        rest.iter().take_while(|(before, _)| *before == frame).map(|(_, gesture)| gesture.clone()).collect()
    }

    /// What lets go of every key and button that is down after its frames, and after some gestures more.
    pub fn releases(&self, more: &[Gesture]) -> Vec<Gesture> {
        let played = self.gestures.iter().filter(|(frame, _)| *frame <= self.frames).map(|(_, gesture)| gesture);
        let (mut keys, mut buttons, mut pointer) = (BTreeSet::new(), BTreeSet::new(), (0, 0));
        for gesture in played.chain(more) {
            pointer = gesture.point().unwrap_or(pointer);
            match gesture {
                Gesture::KeyDown(key) => keys.insert(key),
                Gesture::KeyUp(key) => keys.remove(key),
                Gesture::MouseDown(..) => buttons.insert(1),
                Gesture::MouseUp(..) => buttons.remove(&1),
                Gesture::ButtonDown(button, ..) => buttons.insert(*button),
                Gesture::ButtonUp(button, ..) => buttons.remove(button),
                Gesture::MouseMove(..) | Gesture::Wheel(..) => false,
            };
        }
        let buttons = buttons.into_iter().map(|button| Gesture::button(button, false, pointer));
        keys.into_iter().cloned().map(Gesture::KeyUp).chain(buttons).collect()
    }

    /// Only what had arrived before `step` ran, which is in `frame`.
    pub fn until(mut self, step: usize, frame: usize) -> Self {
        self.lines.retain(|(arrived, _)| *arrived <= step);
        self.clock.retain(|(arrived, _)| *arrived <= step);
        self.gestures.retain(|(before, _)| *before <= frame);
        self.frames = self.frames.min(frame);
        self.changes.retain(|change| change.step <= step);
        self
    }
}
