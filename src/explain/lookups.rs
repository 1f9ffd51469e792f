//! Explains a missing index or key.

use super::scene::Part;
use super::terms::Subject;
use super::{Cause, Explanation, Scene};
use crate::recording::{Kind, SiteKind};
use crate::text::nearest;

const SUBSCRIPTS: [SiteKind; 2] = [SiteKind::Subscript, SiteKind::Target];
const KEYS_SHOWN: usize = 6;

pub fn index(scene: &Scene) -> Option<Explanation> {
    if scene.message.contains("empty") {
        let is_empty = |part: &Part| {
            let object = scene.state.as_ref().and_then(|state| state.get(part.value));
            object.is_some_and(|object| object.kind.has_parts() && object.length() == 0)
        };
        let empty = scene.call().into_iter().find(is_empty).map(|part| part.source);
        return Some(Cause::NothingToTake { subject: Subject::named(empty, Subject::List) }.into());
    }
    if scene.message.starts_with("Replacement") {
        return Some(Cause::TooFewForFormat.into());
    }
    let (base, key) = match scene.call()[..] {
        [base, .., key] if scene.message.starts_with("pop") => (base, Some(key)),
        _ => scene.base_and_key(&SUBSCRIPTS)?,
    };
    let object = scene.state.as_ref()?.get(base.value)?;
    let asked = key?.value.int()?.to_string();
    let length = object.length();
    let last = length.saturating_sub(1);
    let cause = match object.kind {
        Kind::Literal => return None,
        Kind::Text => Cause::NoSuchCharacter { text: base.source.to_owned(), length, last, asked },
        _ => Cause::NoSuchItem { list: base.source.to_owned(), length, last, asked },
    };
    Some(cause.and(scene.message.contains("assignment").then_some(Cause::AssigningCannotGrow)))
}

pub fn key(scene: &Scene) -> Option<Explanation> {
    let (base, key) = scene.base_and_key(&SUBSCRIPTS)?;
    let object = scene.state.as_ref()?.get(base.value).filter(|object| object.kind == Kind::Dict)?;
    let asked = scene.show(key?.value);
    let keys: Vec<_> = object.entries().take(1000).map(|(_, key, _)| scene.show(key)).collect();
    let listed = keys.iter().take(KEYS_SHOWN).map(|key| format!("`{key}`")).collect::<Vec<_>>().join(", ");
    let advice = if let Some(other) = keys.iter().find(|key| key.trim_matches('\'') == asked.trim_matches('\'')) {
        Cause::KeyOfOtherType { other: other.clone() }
    } else if let Some(near) = nearest(&asked, keys.iter().map(String::as_str)).filter(|_| asked.len() > 4) {
        Cause::Meant { near: near.to_owned() }
    } else if keys.len() > KEYS_SHOWN {
        Cause::SomeOfItsKeys { keys: listed }
    } else {
        Cause::ItsKeys { count: keys.len(), keys: listed }
    };
    Some(Cause::NoSuchKey { dictionary: base.source.to_owned(), key: asked }.and(advice))
}
