//! Events as bytes. The few kinds that make up nearly all of a recording have a short form that is
//! quick to read and write; the rest go through postcard. The bytes are never stored on disk.

use super::{Change, Event, Kind, Label, Object, SiteId, StepKind, Value};

/// An event's first byte. Its three lowest bits hold a step's kind or a value's.
const STEP: u8 = 0;
const NOTE: u8 = 8;
const SET: u8 = 16;
const ITEM: u8 = 24;
const SPLICE: u8 = 32;
const NEW: u8 = 40;
const FREE: u8 = 48;
const PUSH: u8 = 56;
const POP: u8 = 64;
const LAP: u8 = 72;
const OTHER: u8 = 80;

const STEP_KINDS: [StepKind; 4] = [StepKind::Statement, StepKind::Call, StepKind::Return, StepKind::Raise];

impl Event {
    #[inline(always)]
    pub fn encode(&self, bytes: &mut Vec<u8>) {
        match *self {
            Self::Step(kind, site) => put(STEP | kind as u8, [site.into()], bytes),
            Self::Note(site, value) => Self::encode_note(site, value, bytes),
            Self::Change(id, Change::Set { slot, value }) => {
                let (kind, number) = split(value);
                put(SET | kind, [id, slot as u64, number], bytes);
            }
            Self::Item(id, slot) => put(ITEM, [id, slot as u64], bytes),
            Self::Change(id, Change::Splice { slot, remove, ref insert }) => {
                Self::encode_splice(id, slot, remove, insert, bytes);
            }
            Self::New(ref object) => Self::encode_new(object.kind, &object.label, &object.items, bytes),
            Self::Free(id) => put(FREE, [id], bytes),
            Self::Push(id) => put(PUSH, [id], bytes),
            Self::Pop => bytes.push(POP),
            Self::Lap(turn) => put(LAP, [turn as u64], bytes),
            _ => self.encode_other(bytes),
        }
    }

    /// Most events are notes, so they can be written and passed over without making an event of each.
    #[inline(always)]
    pub fn encode_note(site: SiteId, value: Value, bytes: &mut Vec<u8>) {
        let (kind, number) = split(value);
        put(NOTE | kind, [site.into(), number], bytes);
    }

    /// If `bytes` begin with a whole note, takes it from them and gives its site.
    #[inline(always)]
    pub fn skip_note(bytes: &mut &[u8]) -> Option<SiteId> {
        let (first, mut rest) = bytes.split_first().filter(|(first, _)| **first & !7 == NOTE)?;
        let site = take(&mut rest)? as SiteId;
        join(first & 7, take(&mut rest)?)?;
        *bytes = rest;
        Some(site)
    }

    /// Encodes a splice without a copy of its items.
    pub fn encode_splice(id: u64, slot: usize, remove: usize, insert: &[Value], bytes: &mut Vec<u8>) {
        put(SPLICE, [id, slot as u64, remove as u64, insert.len() as u64], bytes);
        put_values(insert, bytes);
    }

    /// Encodes a new object without a copy of it. Its size comes first, so that it can be skipped.
    pub fn encode_new(kind: Kind, label: &Label, items: &[Value], bytes: &mut Vec<u8>) {
        bytes.extend([NEW, 0, 0, 0, 0]);
        let start = bytes.len();
        put_other(&(kind, label), bytes);
        put_values(items, bytes);
        let size = (bytes.len() - start) as u32;
        bytes[start - 4..start].copy_from_slice(&size.to_le_bytes());
    }

    /// If `bytes` begin with a whole [`Event::New`], takes it from them and gives its body.
    #[inline(always)]
    pub fn skip_new<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
        let (size, rest) = bytes.strip_prefix(&[NEW])?.split_first_chunk()?;
        let body;
        (body, *bytes) = rest.split_at_checked(u32::from_le_bytes(*size) as usize)?;
        Some(body)
    }

    fn encode_other(&self, bytes: &mut Vec<u8>) {
        bytes.push(OTHER);
        put_other(self, bytes);
    }

    /// Takes one event from the front of `bytes`. `None` if they are garbled or used up.
    #[inline(always)]
    pub fn decode(bytes: &mut &[u8]) -> Option<Self> {
        if let Some(body) = Self::skip_new(bytes) {
            return take_object(body).map(Self::New);
        }
        let first = *bytes.split_off_first()?;
        let kind = first & 7;
        Some(match first - kind {
            NOTE => Self::Note(take(bytes)? as u32, join(kind, take(bytes)?)?),
            STEP => Self::Step(*STEP_KINDS.get(usize::from(kind))?, take(bytes)? as u32),
            SET => Self::Change(
                take(bytes)?,
                Change::Set { slot: take(bytes)? as usize, value: join(kind, take(bytes)?)? },
            ),
            ITEM => Self::Item(take(bytes)?, take(bytes)? as usize),
            SPLICE => {
                let (id, slot, remove) = (take(bytes)?, take(bytes)? as usize, take(bytes)? as usize);
                let insert = (0..take(bytes)?).map(|_| take_value(bytes)).collect::<Option<_>>()?;
                Self::Change(id, Change::Splice { slot, remove, insert })
            }
            FREE => Self::Free(take(bytes)?),
            PUSH => Self::Push(take(bytes)?),
            POP => Self::Pop,
            LAP => Self::Lap(take(bytes)? as usize),
            OTHER => {
                let (event, rest) = postcard::take_from_bytes(bytes).ok()?;
                *bytes = rest;
                event
            }
            _ => return None,
        })
    }
}

fn put_other(data: &impl serde::Serialize, bytes: &mut Vec<u8>) {
    // Encoding into memory fails only for types that events do not contain.
    *bytes = postcard::to_extend(data, std::mem::take(bytes)).unwrap_or_default();
}

fn put_values(values: &[Value], bytes: &mut Vec<u8>) {
    for &value in values {
        let (kind, number) = split(value);
        put(kind, [number], bytes);
    }
}

#[inline(always)]
fn take_value(bytes: &mut &[u8]) -> Option<Value> {
    join(*bytes.split_off_first()?, take(bytes)?)
}

fn take_object(body: &[u8]) -> Option<Object> {
    let ((kind, label), mut rest) = postcard::take_from_bytes(body).ok()?;
    let mut items = Vec::with_capacity(rest.len() / 4);
    while !rest.is_empty() {
        items.push(take_value(&mut rest)?);
    }
    Some(Object { kind, label, items })
}

/// A value's kind, and a number that is small whenever it can be.
#[inline(always)]
fn split(value: Value) -> (u8, u64) {
    match value {
        Value::Unbound => (0, 0),
        Value::None => (1, 0),
        Value::Bool(flag) => (2, flag.into()),
        Value::Int(number) => (3, (number << 1 ^ number >> 63) as u64),
        Value::Float(bits) => (4, bits.swap_bytes()),
        Value::Ref(id) => (5, id),
    }
}

#[inline(always)]
fn join(kind: u8, number: u64) -> Option<Value> {
    Some(match kind {
        0 => Value::Unbound,
        1 => Value::None,
        2 => Value::Bool(number != 0),
        3 => Value::Int((number >> 1) as i64 ^ -((number & 1) as i64)),
        4 => Value::Float(number.swap_bytes()),
        5 => Value::Ref(number),
        _ => return None,
    })
}

/// Numbers are written seven bits to a byte, lowest first; the eighth bit says that more follow.
#[inline(always)]
fn put<const N: usize>(first: u8, numbers: [u64; N], bytes: &mut Vec<u8>) {
    bytes.push(first);
    for mut number in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
}

#[inline(always)]
fn take(bytes: &mut &[u8]) -> Option<u64> {
    let (mut number, mut shift) = (0, 0);
    loop {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f).checked_shl(shift)?;
        if byte < 0x80 {
            return Some(number);
        }
        shift += 7;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_event_comes_back_whole_and_a_cut_one_not_at_all() {
        let numbers = [0, 1, -1, 63, 64, -65, 1 << 32, i64::MAX, i64::MIN];
        let values = numbers.iter().flat_map(|&n| [Value::Int(n), Value::Float(n as u64), Value::Ref(n as u64)]);
        let values = values.chain([Value::Unbound, Value::None, Value::Bool(false), Value::Bool(true)]);
        let events = values
            .flat_map(|value| [Event::Note(u32::MAX, value), Event::Change(300, Change::Set { slot: 128, value })])
            .chain(STEP_KINDS.map(|kind| Event::Step(kind, 127)))
            .chain([Event::Item(u64::MAX, 5), Event::Lap(900), Event::Pop, Event::Frame])
            .chain([Event::Free(200), Event::Push(3), Event::Change(1, Change::Reverse)])
            .chain([Event::Change(
                1,
                Change::Splice { slot: 300, remove: 2, insert: vec![Value::Int(-70), Value::None] },
            )])
            .chain([Event::New(Object { items: vec![Value::Ref(999)], ..Object::leaf(Kind::Frame, "żółw") })]);
        for event in events {
            let mut bytes = Vec::new();
            event.encode(&mut bytes);
            let mut rest = &bytes[..];
            assert_eq!(format!("{:?}", Event::decode(&mut rest).unwrap()), format!("{event:?}"));
            assert!(rest.is_empty() && (0..bytes.len()).all(|cut| Event::decode(&mut &bytes[..cut]).is_none()));
        }
    }
}
