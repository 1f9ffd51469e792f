//! Adds up the voices that are playing.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use super::decode::{Sample, Track};
use super::{Cue, File, Order, Sound};

/// Samples a second.
pub const RATE: u32 = 44_100;
const MOST_VOICES: usize = 64;
/// A tone swells and dies away in this many seconds, so that it does not click.
const EDGE: f32 = 0.01;
const TONE_LEVEL: f32 = 0.4;

type Samples = Box<dyn Iterator<Item = Sample> + Send>;

struct Voice {
    sound: Sound,
    file: Option<File>,
    repeats: Option<u32>,
    samples: Samples,
    /// How many of its own samples go by in one of the mixer's.
    pace: f32,
    /// It is this far from the one of these to the other.
    between: [Sample; 2],
    along: f32,
    volume: f32,
    /// What the volume loses at each sample.
    fade: f32,
    is_paused: bool,
}

fn open(sound: Sound, file: Option<&File>) -> Option<(Samples, u32)> {
    let Sound::Tone { hertz, seconds } = sound else {
        let track = Track::open(file?.clone())?;
        let rate = track.rate;
        return Some((Box::new(track), rate));
    };
    let sample = move |index: u32| {
        let time = f64::from(index) / f64::from(RATE);
        let level = ((time as f32).min(seconds - time as f32) / EDGE).min(1.0) * TONE_LEVEL;
        [((time * f64::from(hertz)).fract() as f32 * TAU).sin() * level; 2]
    };
    Some((Box::new((0..(seconds * RATE as f32) as u32).map(sample)), RATE))
}

impl Voice {
    fn own_sample(&mut self) -> Option<Sample> {
        self.samples.next().or_else(|| {
            if let Some(repeats) = &mut self.repeats {
                *repeats = repeats.checked_sub(1)?;
            }
            self.samples = open(self.sound, self.file.as_ref())?.0;
            self.samples.next()
        })
    }

    /// `None` when it has come to its end.
    fn add_to(&mut self, output: &mut [Sample]) -> Option<()> {
        for sum in output {
            self.along += self.pace;
            while self.along >= 1.0 {
                (self.between, self.along) = ([self.between[1], self.own_sample()?], self.along - 1.0);
            }
            self.volume = Some(self.volume - self.fade).filter(|&volume| volume > 0.0 || self.fade == 0.0)?;
            let [before, after] = self.between;
            for side in 0..2 {
                sum[side] += (before[side] + (after[side] - before[side]) * self.along) * self.volume;
            }
        }
        Some(())
    }
}

#[derive(Default)]
pub struct Mixer {
    voices: BTreeMap<u32, Voice>,
}

impl Mixer {
    pub fn obey(&mut self, Cue { voice, order }: Cue, file: Option<File>) {
        match (order, self.voices.get_mut(&voice)) {
            (Order::Play { sound, repeats, volume }, _) => {
                self.voices.remove(&voice);
                if let Some((samples, rate)) = open(sound, file.as_ref()).filter(|_| self.voices.len() < MOST_VOICES) {
                    let (pace, between) = (rate as f32 / RATE as f32, [[0.0; 2]; 2]);
                    let (along, fade, is_paused) = (0.0, 0.0, false);
                    let new = Voice { sound, file, repeats, samples, pace, between, along, volume, fade, is_paused };
                    self.voices.insert(voice, new);
                }
            }
            (Order::Stop(seconds), Some(own)) if seconds > 0.0 && own.volume > 0.0 => {
                own.fade = own.volume / seconds / RATE as f32;
            }
            (Order::Stop(_), _) => _ = self.voices.remove(&voice),
            (Order::Volume(volume), Some(own)) => own.volume = volume,
            (Order::Pause(is_paused), Some(own)) => own.is_paused = is_paused,
            (_, None) => {}
        }
    }

    pub fn fill(&mut self, output: &mut [Sample]) {
        output.fill([0.0; 2]);
        self.voices.retain(|_, voice| voice.is_paused || voice.add_to(output).is_some());
        output.as_flattened_mut().iter_mut().for_each(|level| *level = level.clamp(-1.0, 1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Half a second of 441 Hz, at 22,050 samples a second.
    const BEEP: &[u8] = include_bytes!("../../tests/drawing/sounds/beep.wav");

    /// How many times the wave rises through nothing in so many seconds, and its height.
    fn listen(mixer: &mut Mixer, seconds: f32) -> (usize, f32) {
        let mut output = vec![[0.0; 2]; (seconds * RATE as f32) as usize];
        mixer.fill(&mut output);
        let rises = output.windows(2).filter(|pair| pair[0][1] < 0.0 && pair[1][1] >= 0.0).count();
        (rises, output.iter().fold(0.0, |most, sample| sample[0].max(most)))
    }

    #[test]
    fn a_file_plays_at_its_own_pitch_as_often_as_it_is_asked_to() {
        assert_eq!(crate::sound::length(BEEP.into()), Some(0.5));
        assert_eq!(crate::sound::length(BEEP[..20].into()), None);
        let mut mixer = Mixer::default();
        let order = Order::Play { sound: Sound::File(0), repeats: Some(1), volume: 0.5 };
        mixer.obey(Cue { voice: 0, order }, Some(BEEP.into()));
        let (rises, height) = listen(&mut mixer, 2.0);
        assert!((439..=441).contains(&rises) && (height - 0.25).abs() < 0.01, "{rises} {height}");
        assert!(mixer.voices.is_empty());
    }

    #[test]
    fn an_endless_tone_pauses_and_fades() {
        let mut mixer = Mixer::default();
        let mut after = |order, seconds| {
            mixer.obey(Cue { voice: 3, order }.belated(), None);
            listen(&mut mixer, seconds).0
        };
        let sound = Sound::Tone { hertz: 100.0, seconds: 0.5 };
        assert_eq!(after(Order::Play { sound, repeats: Some(9), volume: 1.0 }, 1.0), 0, "its moment has passed");
        assert_eq!(after(Order::Play { sound, repeats: None, volume: 1.0 }, 2.005), 200);
        assert_eq!(after(Order::Pause(true), 1.0), 0);
        assert_eq!(after(Order::Pause(false), 0.1), 10);
        mixer.obey(Cue { voice: 3, order: Order::Stop(0.2) }, None);
        assert!((19..=21).contains(&listen(&mut mixer, 1.0).0));
        assert!(mixer.voices.is_empty());
    }
}
