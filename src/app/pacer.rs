//! Hands the window its input in batches that cannot get out of order.
//!
//! On a slow computer one frame may bring several keys. Within a frame, shortcuts act before any text box
//! sees its keys, and a click moves the keyboard before either. So whatever can change where typing goes
//! gets a frame of its own.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Key, Modifiers, Plugin, RawInput, Ui};

/// With larger textures, a sketch's letters could fill a gigabyte before their atlas is cleared.
const LARGEST_TEXTURE: usize = 4096;

#[derive(Default)]
pub struct Pacer {
    waiting: VecDeque<Event>,
    holds_typing: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Typing,
    Click,
    Decides(Key, Modifiers),
}

/// `None` for an event whose place among the others does not matter.
fn effect(event: &Event) -> Option<Effect> {
    match *event {
        Event::Key { key, modifiers, pressed: true, .. } => {
            use Key::{Backspace, Enter, Escape, PageDown, PageUp, Tab};
            let is_shortcut = modifiers.command && !modifiers.alt || (Key::F1..=Key::F12).contains(&key);
            let decides = is_shortcut || matches!(key, Enter | Tab | Backspace | Escape | PageUp | PageDown);
            Some(if decides { Effect::Decides(key, modifiers) } else { Effect::Typing })
        }
        Event::Text(_) | Event::Ime(_) | Event::Paste(_) | Event::Cut | Event::Copy => Some(Effect::Typing),
        Event::PointerButton { .. } => Some(Effect::Click),
        _ => None,
    }
}

impl Pacer {
    /// Keeps typing back while a program is about to ask for it.
    pub fn hold_typing(context: &Context, hold: bool) {
        context.plugin::<Self>().lock().holds_typing = hold;
    }

    fn batch(&mut self) -> Vec<Event> {
        let mut first = None;
        let fits = |event: &&Event| match effect(event) {
            None => true,
            Some(Effect::Typing) if self.holds_typing => false,
            // A held key may come several times, but the first Enter may be the last that a text box takes.
            Some(effect @ Effect::Decides(Key::Enter, _)) => first.replace(effect).is_none(),
            Some(effect) => *first.get_or_insert(effect) == effect,
        };
        let count = self.waiting.iter().take_while(fits).count();
        self.waiting.drain(..count).collect()
    }
}

impl Plugin for Pacer {
    fn debug_name(&self) -> &'static str {
        "pacer"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        input.events = self.batch();
        input.max_texture_side = input.max_texture_side.map(|side| side.min(LARGEST_TEXTURE));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
