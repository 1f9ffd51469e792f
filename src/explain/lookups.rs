//! Explains a missing index or key.

use super::Scene;
use crate::recording::{Kind, SiteKind};
use crate::text::{count, nearest};

const SUBSCRIPTS: [SiteKind; 2] = [SiteKind::Subscript, SiteKind::Target];
const KEYS_SHOWN: usize = 6;

pub fn index(scene: &Scene) -> Option<String> {
    if scene.message.contains("empty") {
        let parts = scene.call();
        let is_empty = |part: &&super::scene::Part| {
            scene
                .state
                .as_ref()
                .and_then(|state| state.get(part.value))
                .is_some_and(|object| object.kind.has_parts() && object.length() == 0)
        };
        let subject =
            parts.iter().find(is_empty).map_or_else(|| "The list".to_owned(), |part| format!("`{}`", part.source));
        return Some(format!("{subject} is empty, so there is nothing to take from it. Check that first."));
    }
    if scene.message.starts_with("Replacement") {
        return Some("The text has more `{}` places than `format` was given values.".to_owned());
    }
    let (base, key) = match scene.call()[..] {
        [base, .., key] if scene.message.starts_with("pop") => (base, Some(key)),
        _ => scene.base_and_key(&SUBSCRIPTS)?,
    };
    let (object, asked) = (scene.state.as_ref()?.get(base.value)?, key?.value.int()?);
    let noun = if object.kind == Kind::Text { "character" } else { "item" };
    let has = match object.length() {
        _ if object.kind == Kind::Literal => return None,
        0 => "is empty".to_owned(),
        1 => format!("has 1 {noun}, numbered 0"),
        length => format!("has {}, numbered 0 to {}", count(length, noun), length - 1),
    };
    let advice =
        if scene.message.contains("assignment") { " Assigning cannot make a list longer; `append` can." } else { "" };
    Some(format!("`{}` {has}; you asked for {asked}.{advice}", base.source))
}

pub fn key(scene: &Scene) -> Option<String> {
    let (base, key) = scene.base_and_key(&SUBSCRIPTS)?;
    let state = scene.state.as_ref()?;
    let object = state.get(base.value).filter(|object| object.kind == Kind::Dict)?;
    let asked = scene.show(key?.value);
    let keys: Vec<_> = object.entries().take(1000).map(|(_, key, _)| scene.show(key)).collect();
    let without_quotes = keys.iter().find(|key| key.trim_matches('\'') == asked.trim_matches('\''));
    let rest = match (without_quotes, nearest(&asked, keys.iter().map(String::as_str)).filter(|_| asked.len() > 4)) {
        _ if keys.is_empty() => "It is empty.".to_owned(),
        (Some(other), _) => format!("It has `{other}`, but a string and a number are different keys."),
        (None, Some(near)) => format!("Did you mean `{near}`?"),
        (None, None) => {
            let more = if keys.len() > KEYS_SHOWN { " and more" } else { "" };
            format!(
                "Its {} `{}`{more}.",
                if keys.len() == 1 { "only key is" } else { "keys are" },
                keys[..keys.len().min(KEYS_SHOWN)].join("`, `")
            )
        }
    };
    Some(format!("`{}` has no key `{asked}`. {rest}", base.source))
}
