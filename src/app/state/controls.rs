//! Turns the keyboard and the mouse into a game's gestures. Whatever goes down comes up under the same name.

use eframe::egui::{Event, Key, MouseWheelUnit, PointerButton, Pos2};

use crate::protocol::Gesture;

/// How far a touchpad scrolls for one click of a wheel.
const NOTCH: f32 = 40.0;

#[derive(Default)]
pub struct Controls {
    keys: Vec<(Key, String)>,
    buttons: Vec<u8>,
    pointer: (i32, i32),
    scrolled: f32,
}

/// What the game gets of the window's input.
#[derive(Clone, Copy)]
pub struct Reach {
    pub has_keys: bool,
    pub has_pointer: bool,
    pub repeats_keys: bool,
}

fn key_name(key: Key) -> Option<String> {
    use Key::*;
    let name = match key {
        ArrowLeft | ArrowRight | ArrowUp | ArrowDown | Space | Enter | Backspace | Delete | Tab => key.name(),
        Home | End | PageUp | PageDown | Insert => key.name(),
        ShiftLeft => "SHIFT",
        ShiftRight => "RSHIFT",
        ControlLeft | ControlRight => "CONTROL",
        AltLeft | AltRight => "ALT",
        Minus => "-",
        _ => return Some(key.symbol_or_name().to_lowercase()).filter(|symbol| symbol.len() == 1),
    };
    Some(name.to_uppercase())
}

impl Controls {
    pub fn read(&mut self, events: &[Event], on_canvas: impl Fn(Pos2) -> Pos2, reach: Reach) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        for (index, event) in events.iter().enumerate() {
            if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } = event {
                self.pointer = (on_canvas(*pos).x.floor() as i32, on_canvas(*pos).y.floor() as i32);
            }
            let (x, y) = self.pointer;
            match event {
                Event::Key { key, physical_key, pressed: true, modifiers, .. } if reach.has_keys => {
                    let is_shortcut =
                        modifiers.command && !modifiers.alt && !matches!(key, Key::ControlLeft | Key::ControlRight);
                    let typed = match events.get(index + 1) {
                        Some(Event::Text(text)) if text.chars().count() == 1 && text != " " => Some(text.clone()),
                        _ => None,
                    };
                    let name = typed.or_else(|| key_name(*key)).filter(|_| !is_shortcut);
                    gestures.extend(self.press(physical_key.unwrap_or(*key), name, reach.repeats_keys));
                }
                Event::Key { key, physical_key, pressed: false, .. } => {
                    let released = self.keys.extract_if(.., |(held, _)| *held == physical_key.unwrap_or(*key));
                    gestures.extend(released.map(|(_, name)| Gesture::KeyUp(name)));
                }
                Event::PointerButton { button, pressed, .. } => {
                    gestures.extend(self.click(*button, *pressed, reach.has_pointer));
                }
                Event::PointerMoved(_) if reach.has_pointer || !self.buttons.is_empty() => {
                    // Only the last of several moves matters, and every gesture is kept for replays.
                    gestures.pop_if(|last| matches!(last, Gesture::MouseMove(..)));
                    gestures.push(Gesture::MouseMove(x, y));
                }
                Event::MouseWheel { unit, delta, .. } if reach.has_pointer => {
                    self.scrolled += if *unit == MouseWheelUnit::Point { delta.y / NOTCH } else { delta.y };
                    let turn = Gesture::Wheel(self.scrolled.signum() as i8, x, y);
                    gestures.extend(std::iter::repeat_n(turn, self.scrolled.abs().min(10.0) as usize));
                    self.scrolled = self.scrolled.fract();
                }
                Event::WindowFocused(false) => {
                    gestures.extend(self.keys.drain(..).map(|(_, name)| Gesture::KeyUp(name)))
                }
                _ => {}
            }
        }
        gestures
    }

    fn press(&mut self, key: Key, name: Option<String>, repeats: bool) -> Option<Gesture> {
        if let Some((_, held)) = self.keys.iter().find(|(held, _)| *held == key) {
            return repeats.then(|| Gesture::KeyDown(held.clone()));
        }
        self.keys.push((key, name.clone()?));
        name.map(Gesture::KeyDown)
    }

    fn click(&mut self, button: PointerButton, is_down: bool, is_over: bool) -> Option<Gesture> {
        let buttons = [PointerButton::Primary, PointerButton::Middle, PointerButton::Secondary];
        let number = buttons.iter().position(|other| *other == button)? as u8 + 1;
        let was_down = self.buttons.extract_if(.., |held| *held == number).count() > 0;
        self.buttons.extend((is_down && is_over).then_some(number));
        (if is_down { is_over } else { was_down }).then(|| Gesture::button(number, is_down, self.pointer))
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Modifiers, pos2};

    use super::*;

    #[test]
    fn a_key_comes_up_as_it_went_down_whatever_shift_does() {
        let key = |key, physical, pressed, modifiers| Event::Key {
            key,
            physical_key: Some(physical),
            pressed,
            repeat: false,
            modifiers,
        };
        let click =
            |button, pressed| Event::PointerButton { pos: pos2(3.5, 4.0), button, pressed, modifiers: Modifiers::NONE };
        let events = [
            key(Key::W, Key::W, true, Modifiers::NONE),
            Event::Text("w".to_owned()),
            key(Key::W, Key::W, true, Modifiers::SHIFT),
            Event::Text("W".to_owned()),
            key(Key::W, Key::W, false, Modifiers::SHIFT),
            key(Key::Num9, Key::Num9, true, Modifiers::SHIFT),
            Event::Text("(".to_owned()),
            key(Key::S, Key::S, true, Modifiers::COMMAND),
            key(Key::S, Key::S, false, Modifiers::NONE),
            click(PointerButton::Primary, false),
            click(PointerButton::Secondary, true),
            Event::WindowFocused(false),
        ];
        let reach = Reach { has_keys: true, has_pointer: true, repeats_keys: false };
        let (down, up) = (|name: &str| Gesture::KeyDown(name.into()), |name: &str| Gesture::KeyUp(name.into()));
        let wanted = [down("w"), up("w"), down("("), Gesture::ButtonDown(3, 3, 4), up("(")];
        assert_eq!(Controls::default().read(&events, |at| at, reach), wanted);
    }
}
