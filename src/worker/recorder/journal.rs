//! The events that are encoded and not yet posted.

use crate::recording::{Change, Event, Kind, Label, ObjectId, SiteId, Value};

#[derive(Default)]
pub struct Journal {
    bytes: Vec<u8>,
    /// Items added to the end of one object, which become one change however many calls added them.
    growth: Vec<Value>,
    /// That object, and the slot of the first item.
    growing: (ObjectId, usize),
}

impl Journal {
    #[inline(always)]
    pub fn emit(&mut self, event: &Event) {
        self.end_growth();
        event.encode(&mut self.bytes);
    }

    #[inline(always)]
    pub fn note(&mut self, site: SiteId, value: Value) {
        self.end_growth();
        Event::encode_note(site, value, &mut self.bytes);
    }

    pub fn introduce(&mut self, kind: Kind, label: &Label, items: &[Value]) {
        Event::encode_new(kind, label, items, &mut self.bytes);
    }

    #[inline(always)]
    pub fn set(&mut self, id: ObjectId, slot: usize, value: Value) {
        self.emit(&Event::Change(id, Change::Set { slot, value }));
    }

    pub fn splice(&mut self, id: ObjectId, slot: usize, remove: usize, insert: &[Value]) {
        self.end_growth();
        Event::encode_splice(id, slot, remove, insert, &mut self.bytes);
    }

    /// `slot` is the object's length before these items.
    pub fn append(&mut self, id: ObjectId, slot: usize, items: &[Value]) {
        if self.growth.is_empty() || self.growing.0 != id {
            self.end_growth();
            self.growing = (id, slot);
        }
        self.growth.extend_from_slice(items);
    }

    /// Hands over the bytes, and gives their number.
    pub fn post(&mut self, send: impl FnOnce(&[u8])) -> usize {
        self.end_growth();
        let size = self.bytes.len();
        send(&self.bytes);
        self.bytes.clear();
        size
    }

    #[inline(always)]
    fn end_growth(&mut self) {
        if !self.growth.is_empty() {
            self.write_growth();
        }
    }

    #[inline(never)]
    fn write_growth(&mut self) {
        Event::encode_splice(self.growing.0, self.growing.1, 0, &self.growth, &mut self.bytes);
        self.growth.clear();
    }
}
