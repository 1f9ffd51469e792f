//! A game's sounds. The worker only says what to play; the window plays it.

mod decode;
mod mixer;
mod speaker;

pub use decode::length;
use serde::{Deserialize, Serialize};
pub use speaker::Speaker;

use crate::canvas::AssetId;

/// The bytes of a sound file.
pub type File = std::sync::Arc<[u8]>;

/// Each voice plays one sound at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    pub voice: u32,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// It is played again so many times, or without end.
    Play {
        sound: Sound,
        repeats: Option<u32>,
        volume: f32,
    },
    /// It fades for so many seconds.
    Stop(f32),
    Volume(f32),
    Pause(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sound {
    File(AssetId),
    Tone { hertz: f32, seconds: f32 },
}

impl Cue {
    pub fn asset(&self) -> Option<AssetId> {
        match self.order {
            Order::Play { sound: Sound::File(id), .. } => Some(id),
            _ => None,
        }
    }

    /// What it comes to when its moment has passed unheard: only a sound that never ends is still playing.
    pub fn belated(self) -> Self {
        match self.order {
            Order::Play { repeats: Some(_), .. } | Order::Stop(_) => Self { order: Order::Stop(0.0), ..self },
            _ => self,
        }
    }
}
