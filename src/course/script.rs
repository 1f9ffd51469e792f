//! Key presses and clicks written as text, for a page's script and the command line.

use crate::protocol::Gesture;
use crate::words::t;

const NAMED_KEYS: [&str; 13] =
    ["LEFT", "RIGHT", "UP", "DOWN", "SPACE", "ENTER", "TAB", "BACKSPACE", "DELETE", "ESC", "SHIFT", "CONTROL", "ALT"];

fn at_frame(text: &str) -> Option<(usize, &str)> {
    let (frame, rest) = text.split_once(':')?;
    Some((frame.trim().parse().ok().filter(|frame| (1..usize::MAX).contains(frame))?, rest))
}

/// Reads `FRAME:NAME`.
pub fn key(text: &str) -> Result<(usize, Gesture), String> {
    let parse = || {
        let (frame, name) = at_frame(text)?;
        let name = if name == " " { "SPACE" } else { name.trim() };
        let named = NAMED_KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(name));
        Some((frame, Gesture::KeyDown(named.or((name.chars().count() == 1).then_some(name))?.to_owned())))
    };
    parse().ok_or_else(|| t!("fault-bad-key", text = text.to_string()))
}

/// Reads `FRAME:X,Y`.
pub fn click(text: &str) -> Result<(usize, Gesture), String> {
    let parse = || {
        let (frame, place) = at_frame(text)?;
        let (x, y) = place.split_once(',')?;
        Some((frame, Gesture::MouseDown(x.trim().parse().ok()?, y.trim().parse().ok()?)))
    };
    parse().ok_or_else(|| t!("fault-bad-click", text = text.to_string()))
}

/// Presses in order of frame, each released just before the next frame.
pub fn gestures(presses: Vec<(usize, Gesture)>) -> Vec<(usize, Gesture)> {
    let release = |(frame, press): &(usize, Gesture)| match press {
        Gesture::KeyDown(key) => Some((frame + 1, Gesture::KeyUp(key.clone()))),
        Gesture::MouseDown(x, y) => Some((frame + 1, Gesture::MouseUp(*x, *y))),
        _ => None,
    };
    let mut all: Vec<_> = presses.iter().filter_map(release).collect();
    all.extend(presses);
    all.sort_by_key(|(frame, _)| *frame);
    all
}
