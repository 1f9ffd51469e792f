//! Explains the errors that the drawing libraries raise.

use super::{Cause, Explanation, Scene};

pub fn explain(scene: &Scene) -> Option<Explanation> {
    let message = scene.message.trim_matches('"');
    let cause = if message.starts_with("bad color string") || message == "invalid color name" {
        Cause::NoSuchColour
    } else if message.starts_with("bad color sequence") {
        Cause::TurtleColourRange
    } else if message.starts_with("bad color arguments") || message.starts_with("invalid color") {
        Cause::ColourParts
    } else if message.starts_with("There is no shape named") {
        Cause::NoSuchShape
    } else if message.starts_with("No ") && message.contains(" found like '") {
        Cause::NoSuchAsset { name: scene.quoted(0)?.to_owned(), folder: scene.quoted(1)?.to_owned() }
    } else if message.starts_with("The key \"") {
        Cause::NoSuchKeyName
    } else if message.starts_with("a place ") || message.starts_with("invalid destination position") {
        Cause::NeedsPlace
    } else if scene.failure.kind == "Terminator" {
        Cause::TurtleClosed
    } else {
        return None;
    };
    Some(cause.into())
}
