//! The objects the recorder has met, each with a copy of its items as last reported.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyDictRef, PyStr, PyType, PyTypeRef};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, VirtualMachine};
use smallvec::SmallVec;

use super::changes::Doubts;
use super::inspect::{self, Nature};
use super::journal::Journal;
use super::mirror::Mirror;
use super::parts;
use super::variants::{self, Edit, Recent};
use crate::recording::{Event, Kind, Label, Object, ObjectId, Value, Variant};

/// Garbage is looked for once this much has been taken in, or as much as survived the last sweep.
/// Holding 2,000 dead objects would set off the interpreter's own, much slower, collector.
const LEAST_SWEEP: usize = 500;

/// From this many items, or bytes of text, an object may be told as a variant of another.
const LARGE: (usize, usize) = (32, 128);

#[derive(Default)]
pub struct Objects {
    pub journal: Journal,
    pub scratch: Vec<Value>,
    /// By address. Holding each object keeps its address from being used again.
    pub tracked: FxHashMap<usize, Tracked>,
    /// The instances whose fields are kept in the dictionary at an address.
    pub owners: FxHashMap<usize, SmallVec<[usize; 1]>>,
    pub doubts: Doubts,
    /// `None` if every object is to be written out whole.
    pub recent: Option<Recent>,
    /// The address of each object that was large when it was met.
    large: FxHashMap<ObjectId, usize>,
    classes: FxHashMap<usize, Class>,
    next_id: ObjectId,
    /// Met, but not yet described. A queue, since a linked list can be too long to recurse into.
    waiting: VecDeque<usize>,
    describing: bool,
    finalisers: usize,
    taken_in: usize,
    survived: usize,
}

pub struct Tracked {
    pub object: PyObjectRef,
    pub kind: Kind,
    pub mirror: Mirror,
    /// An instance's `__dict__`.
    fields: Option<PyDictRef>,
    /// Whether it is to be compared at the next step, so that its changes need not be followed.
    pub is_doubted: bool,
    /// The last step in which it changed, and how often it did.
    pub edits: (u32, u32),
    is_large_text: bool,
    has_finaliser: bool,
    /// Whether `object` is only the text that stands for something opaque.
    is_stand_in: bool,
}

struct Class {
    nature: Rc<Nature>,
    /// The one object that stands for all its instances, if they are opaque.
    stand_in: Option<ObjectId>,
    _class: PyTypeRef,
}

impl Tracked {
    #[inline(always)]
    fn is_large(&self) -> bool {
        self.is_large_text || self.mirror.row().len() >= LARGE.0
    }
}

impl Objects {
    /// Reports an object that has no Python counterpart to track.
    pub fn add(&mut self, kind: Kind, label: &Label, items: &[Value]) -> ObjectId {
        self.journal.introduce(kind, label, items);
        self.next_id += 1;
        self.next_id - 1
    }

    #[inline(always)]
    pub fn value(&mut self, object: &PyObject, vm: &VirtualMachine) -> Value {
        self.known(object, vm).unwrap_or_else(|| self.meet(object, vm))
    }

    /// The value of an object that the program is using, and may be about to copy.
    #[inline(always)]
    pub fn used(&mut self, object: &PyObject, vm: &VirtualMachine) -> Value {
        if let Some(value) = inspect::immediate(object, vm) {
            return value;
        }
        let Some(tracked) = self.tracked.get(&object.get_id()) else { return self.meet(object, vm) };
        if tracked.is_large()
            && let Some(recent) = &mut self.recent
        {
            recent.touch(object.get_id());
        }
        Value::Ref(tracked.mirror.id)
    }

    /// The value of an object that takes the place of `old`, and may be made from it.
    #[inline(always)]
    pub fn successor(&mut self, object: &PyObject, old: Value, vm: &VirtualMachine) -> Value {
        self.known(object, vm).unwrap_or_else(|| {
            self.touch(old);
            self.meet(object, vm)
        })
    }

    /// Keeps a value in mind as one that the next new object may be made from.
    #[inline(always)]
    pub fn touch(&mut self, value: Value) {
        if let (Some(&address), Some(recent)) = (value.id().and_then(|id| self.large.get(&id)), &mut self.recent) {
            recent.touch(address);
        }
    }

    /// `None` for an object that is new, or of a class that is not tracked.
    #[inline(always)]
    pub fn known(&self, object: &PyObject, vm: &VirtualMachine) -> Option<Value> {
        inspect::immediate(object, vm).or_else(|| Some(Value::Ref(self.tracked.get(&object.get_id())?.mirror.id)))
    }

    /// A value that stands for this object and no other, as one NaN does not.
    #[inline(always)]
    pub fn key(&self, object: &PyObject, vm: &VirtualMachine) -> Option<Value> {
        self.known(object, vm).filter(|key| !matches!(key, Value::Float(bits) if f64::from_bits(*bits).is_nan()))
    }

    #[inline(always)]
    pub fn is_value_of(&self, value: Value, object: &PyObject, vm: &VirtualMachine) -> bool {
        let stand_in = || self.classes.get(&object.class().get_id())?.stand_in.map(Value::Ref);
        self.known(object, vm).or_else(stand_in) == Some(value)
    }

    pub fn nature(&mut self, class: &Py<PyType>, vm: &VirtualMachine) -> Rc<Nature> {
        self.class(class, vm).nature.clone()
    }

    /// Adds the values of an object's parts to `items`.
    pub fn read(&mut self, object: &PyObject, kind: Kind, items: &mut Vec<Value>, vm: &VirtualMachine) {
        let nature = self.nature(object.class(), vm);
        parts::each(object, kind, &nature, vm, |part| items.push(self.value(part, vm)));
    }

    /// Notes which dictionary holds an instance's fields now.
    pub fn find_fields(&mut self, address: usize) {
        let Some(tracked) = self.tracked.get_mut(&address).filter(|tracked| tracked.kind == Kind::Instance) else {
            return;
        };
        let fields = tracked.object.dict();
        let new = fields.as_ref().map(|fields| fields.get_id());
        if let Some(old) = std::mem::replace(&mut tracked.fields, fields) {
            self.disown(old.get_id(), address);
        }
        if let Some(new) = new {
            self.owners.entry(new).or_default().push(address);
        }
    }

    fn disown(&mut self, fields: usize, owner: usize) {
        if let Some(owners) = self.owners.get_mut(&fields) {
            owners.retain(|other| *other != owner);
            if owners.is_empty() {
                self.owners.remove(&fields);
            }
        }
    }

    fn class(&mut self, class: &Py<PyType>, vm: &VirtualMachine) -> &mut Class {
        let learn = || Class { nature: Rc::new(inspect::nature(class, vm)), stand_in: None, _class: class.to_owned() };
        self.classes.entry(class.get_id()).or_insert_with(learn)
    }

    fn meet(&mut self, object: &PyObject, vm: &VirtualMachine) -> Value {
        let id = self.next_id;
        let class = self.class(object.class(), vm);
        let (has_finaliser, is_stand_in) = (class.nature.has_finaliser, class.nature.kind.is_none());
        // Generators, files and iterators are not held, so that they close on time.
        let (kind, held) = match (class.nature.kind, class.stand_in) {
            (Some(kind), _) => (kind, object.to_owned()),
            (None, Some(id)) => return Value::Ref(id),
            (None, None) => {
                class.stand_in = Some(id);
                let label = vm.ctx.new_str(format!("<{} object>", object.class().name()));
                // Leaking one reference keeps the stand-in from being swept.
                std::mem::forget(label.clone());
                (inspect::stand_in_kind(object.class()), label.into())
            }
        };
        self.next_id += 1;
        self.finalisers += usize::from(has_finaliser);
        let address = held.get_id();
        let tracked = Tracked {
            object: held,
            kind,
            mirror: Mirror::new(id, kind, Vec::new()),
            fields: None,
            is_doubted: false,
            edits: (0, 0),
            is_large_text: false,
            has_finaliser,
            is_stand_in,
        };
        self.tracked.insert(address, tracked);
        self.waiting.push_back(address);
        if !std::mem::replace(&mut self.describing, true) {
            while let Some(address) = self.waiting.pop_front() {
                self.describe(address, vm);
            }
            self.describing = false;
        }
        Value::Ref(id)
    }

    fn describe(&mut self, address: usize, vm: &VirtualMachine) -> Option<()> {
        let tracked = self.tracked.get(&address)?;
        let (object, id, mut kind) = (tracked.object.clone(), tracked.mirror.id, tracked.kind);
        let text = object.downcast_ref::<PyStr>().filter(|_| kind == Kind::Text || tracked.is_stand_in);
        let mut items = Vec::new();
        if let Some(text) = text {
            self.introduce_text(kind, &text.to_string_lossy());
        } else {
            let nature = self.nature(object.class(), vm);
            let label;
            (kind, label) = inspect::describe(&object, kind, &nature, vm);
            parts::each(&object, kind, &nature, vm, |part| items.push(self.value(part, vm)));
            self.introduce_row(kind, label, &items);
        }
        let bytes = text.map_or(0, |text| text.as_bytes().len());
        self.taken_in += 1 + items.len() / 8 + bytes / 128;
        let tracked = self.tracked.get_mut(&address)?;
        (tracked.kind, tracked.mirror) = (kind, Mirror::new(id, kind, items));
        tracked.is_large_text = bytes >= LARGE.1;
        if tracked.is_large() {
            self.large.insert(id, address);
            if let Some(recent) = &mut self.recent {
                recent.touch(address);
            }
        }
        match kind {
            Kind::Instance => self.find_fields(address),
            Kind::Dict => self.doubts.met(address),
            _ => {}
        }
        Some(())
    }

    fn introduce_text(&mut self, kind: Kind, text: &str) {
        let edit_from = |base: &mut Tracked| {
            let old = base.object.downcast_ref::<PyStr>().filter(|_| base.is_large_text)?.to_str()?;
            variants::edit(old.as_bytes(), text.as_bytes(), |at| text.is_char_boundary(at))
        };
        match (text.len() >= LARGE.1).then(|| self.nearest(edit_from)).flatten() {
            Some((base, Edit { patches, inserted })) => {
                let object = Object::leaf(kind, &text[inserted]);
                self.journal.emit(&Event::Variant(Box::new(Variant { base, object, patches })));
            }
            None => self.journal.introduce(kind, &Label::Text(text.to_owned()), &[]),
        }
    }

    fn introduce_row(&mut self, kind: Kind, label: Label, items: &[Value]) {
        let edit_from = |base: &mut Tracked| {
            let is_near = base.mirror.len() >= items.len() / 2 && base.mirror.len() <= items.len() * 4;
            is_near.then(|| variants::edit(base.mirror.items(), items, |_| true))?
        };
        match (items.len() >= LARGE.0).then(|| self.nearest(edit_from)).flatten() {
            Some((base, Edit { patches, inserted })) => {
                let object = Object { kind, label, items: items[inserted].to_vec() };
                self.journal.emit(&Event::Variant(Box::new(Variant { base, object, patches })));
            }
            None => self.journal.introduce(kind, &label, items),
        }
    }

    /// The recent object from which the least has to be inserted.
    fn nearest(&mut self, edit_from: impl Fn(&mut Tracked) -> Option<Edit>) -> Option<(ObjectId, Edit)> {
        let mut best: Option<(ObjectId, Edit)> = None;
        for address in self.recent.as_ref()?.0 {
            // An address may have gone to a newer object, which is not large until it is described.
            let Some(base) = self.tracked.get_mut(&address).filter(|base| base.is_large()) else { continue };
            let Some(edit) = edit_from(base) else { continue };
            if edit.inserted.len() < LARGE.0 {
                return Some((base.mirror.id, edit));
            }
            if best.as_ref().is_none_or(|(_, best)| edit.inserted.len() < best.inserted.len()) {
                best = Some((base.mirror.id, edit));
            }
        }
        best
    }

    #[inline(always)]
    pub fn is_sweep_due(&self) -> bool {
        self.finalisers > 0 || self.taken_in >= LEAST_SWEEP.max(self.survived)
    }

    /// Lets go of objects that only the recorder holds. The caller drops them, since that can run
    /// the student's `__del__`.
    pub fn sweep(&mut self) -> Option<Vec<Tracked>> {
        let is_garbage = |tracked: &Tracked| tracked.object.strong_count() == 1;
        let mut garbage: Vec<Tracked> =
            self.tracked.extract_if(|_, tracked| is_garbage(tracked)).map(|(_, tracked)| tracked).collect();
        garbage.sort_unstable_by_key(|tracked| tracked.mirror.id);
        for tracked in &garbage {
            self.finalisers -= usize::from(tracked.has_finaliser);
            self.journal.emit(&Event::Free(tracked.mirror.id));
            self.large.remove(&tracked.mirror.id);
            if let Some(fields) = &tracked.fields {
                self.disown(fields.get_id(), tracked.object.get_id());
            }
        }
        (self.taken_in, self.survived) = (0, self.tracked.len());
        (!garbage.is_empty()).then_some(garbage)
    }
}
