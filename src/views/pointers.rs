//! The names that point into a picture.

use std::collections::BTreeMap;

use eframe::egui::{Rect, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::Scene;
use crate::recording::Value;
use crate::shapes::{Axis, Holder};

fn add(names: &mut String, name: &str) {
    if !names.split(", ").any(|known| known == name) {
        names.extend([if names.is_empty() { "" } else { ", " }, name]);
    }
}

impl Scene<'_> {
    /// The names that point at each index of a container, with `extra` paths among them.
    pub fn pointers<'a>(
        &self,
        container: Value,
        axis: Axis,
        extra: impl IntoIterator<Item = &'a str>,
    ) -> BTreeMap<i64, String> {
        let mut pointers = BTreeMap::new();
        for (index, name) in self.survey.subscripts.pointers(self.state, container, axis) {
            add(pointers.entry(index).or_default(), name);
        }
        for path in extra {
            if let Some(index) = self.state.look_up(path).and_then(Value::int) {
                add(pointers.entry(index).or_default(), path);
            }
        }
        pointers
    }

    /// Draws pointers under the slots of a list. One that is off either end says where it is.
    pub fn point_at_slots(
        &mut self,
        pointers: &BTreeMap<i64, String>,
        length: usize,
        count: usize,
        place: impl Fn(usize) -> Rect,
    ) {
        let mut tips = Vec::new();
        for (&index, name) in pointers {
            // A loop that counts down stops at -1, which is not meant as the last item.
            let is_from_end =
                index < -1 || index == -1 && self.effects.reads.iter().any(|cell| cell.slot + 1 == length);
            let (accent, bad) = (self.theme.accent.ink, self.theme.bad.ink);
            let (tip, label, colour) = match usize::try_from(if is_from_end { index + length as i64 } else { index }) {
                Ok(slot) if slot < count => (place(slot).center_bottom(), name.clone(), accent),
                Ok(_) => (place(count.max(1) - 1).right_bottom() + vec2(2.0, 0.0), format!("{name} = {index}"), bad),
                Err(_) => (place(0).left_bottom(), format!("{name} = {index}"), bad),
            };
            tips.push((self.glide(name.split(',').next(), tip), label, colour));
        }
        self.pointer_rows(tips, Vec2::UP);
    }

    /// The names by which the running code knows each object.
    pub fn names(&self, holders: &[Holder]) -> FxHashMap<Value, String> {
        let mut names = FxHashMap::default();
        for holder in
            holders.iter().filter(|holder| holder.is_near(self.state) && self.state.is_structure(holder.value))
        {
            add(names.entry(holder.value).or_default(), &holder.path);
        }
        names
    }
}
