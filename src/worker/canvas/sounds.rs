//! Puts a program's sounds in its recording, for the window to play.

use std::sync::Arc;

use rustpython_vm::builtins::{PyBytesRef, PyTupleRef};
use rustpython_vm::{PyObjectRef, PyResult, TryFromObject, VirtualMachine};

use super::assets::{self, Handle};
use super::{emit, pen};
use crate::recording::Edit;
use crate::sound::{self, Cue, Order, Sound};

/// Gives it with its length in seconds.
pub fn load_sound(name: String, file: PyBytesRef, vm: &VirtualMachine) -> PyResult<(Handle, f64)> {
    let file: Arc<[u8]> = file.as_bytes().into();
    let length = sound::length(file.clone());
    let length = length.ok_or_else(|| vm.new_value_error(format!("{name} is not a WAV, Ogg, MP3 or FLAC sound")))?;
    Ok((Handle::of(file), length))
}

/// The sound is a handle, or a tone's pitch and length. With fewer than no repeats, it never ends.
pub fn play(voice: u32, sound: PyObjectRef, repeats: i32, volume: f64, vm: &VirtualMachine) -> PyResult<()> {
    let sound = if let Some(Handle(asset)) = sound.downcast_ref::<Handle>().map(|handle| &**handle) {
        assets::announce(asset);
        Sound::File(asset.id())
    } else {
        let [hertz, seconds] = pen::array(&*PyTupleRef::try_from_object(vm, sound)?, vm)?;
        Sound::Tone { hertz, seconds }
    };
    cue(voice, Order::Play { sound, repeats: repeats.try_into().ok(), volume: volume as f32 });
    Ok(())
}

pub fn cue(voice: u32, order: Order) {
    emit(Edit::Sound(Cue { voice, order }));
}
