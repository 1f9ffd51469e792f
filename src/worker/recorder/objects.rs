//! The objects the recorder has met, each with a copy of its items as last reported.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyDictRef, PyTypeRef};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, VirtualMachine};

use super::inspect::{self, Nature};
use crate::recording::{Change, Event, Kind, Label, Object, ObjectId, Value};

/// Garbage is looked for once this much has been taken in, or as much as survived the last sweep.
/// Holding 2,000 dead objects would set off the interpreter's own, much slower, collector.
const LEAST_SWEEP: usize = 500;

#[derive(Default)]
pub struct Objects {
    /// Encoded and not yet posted.
    pub events: Vec<u8>,
    pub scratch: Vec<Value>,
    /// By address. Holding each object keeps its address from being used again.
    pub tracked: FxHashMap<usize, Tracked>,
    /// The addresses of objects that library code may change at any time.
    pub exposed: Vec<usize>,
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
    pub id: ObjectId,
    pub object: PyObjectRef,
    pub kind: Kind,
    pub items: Vec<Value>,
    pub exposed: bool,
    /// For a large dictionary, the position of each key.
    pub positions: Option<PyDictRef>,
    has_finaliser: bool,
    /// Whether `object` is only the text that stands for something opaque.
    is_stand_in: bool,
}

struct Class {
    nature: Nature,
    /// The one object that stands for all its instances, if they are opaque.
    stand_in: Option<ObjectId>,
    _class: PyTypeRef,
}

impl Objects {
    #[inline(always)]
    pub fn emit(&mut self, event: &Event) {
        event.encode(&mut self.events);
    }

    /// Reports an object that has no Python counterpart to track.
    pub fn add(&mut self, object: Object) -> ObjectId {
        self.emit(&Event::New(object));
        self.next_id += 1;
        self.next_id - 1
    }

    #[inline(always)]
    pub fn value(&mut self, object: &PyObject, vm: &VirtualMachine) -> Value {
        self.known(object, vm).unwrap_or_else(|| self.meet(object, vm))
    }

    /// `None` for an object that is new, or of a class that is not tracked.
    #[inline(always)]
    pub fn known(&self, object: &PyObject, vm: &VirtualMachine) -> Option<Value> {
        inspect::immediate(object, vm).or_else(|| Some(Value::Ref(self.tracked.get(&object.get_id())?.id)))
    }

    pub fn nature(
        &mut self,
        class: &rustpython_vm::Py<rustpython_vm::builtins::PyType>,
        vm: &VirtualMachine,
    ) -> Nature {
        let learn = || Class { nature: inspect::nature(class, vm), stand_in: None, _class: class.to_owned() };
        self.classes.entry(class.get_id()).or_insert_with(learn).nature
    }

    fn meet(&mut self, object: &PyObject, vm: &VirtualMachine) -> Value {
        let nature = self.nature(object.class(), vm);
        let id = self.next_id;
        // Generators, files and iterators are not held, so that they close on time.
        let (kind, held) = match (nature.kind, self.classes.get_mut(&object.class().get_id())) {
            (Some(kind), _) => (kind, object.to_owned()),
            (None, Some(Class { stand_in: Some(id), .. })) => return Value::Ref(*id),
            (None, class) => {
                if let Some(class) = class {
                    class.stand_in = Some(id);
                }
                let label = vm.ctx.new_str(format!("<{} object>", object.class().name()));
                // Leaking one reference keeps the stand-in from being swept.
                std::mem::forget(label.clone());
                (inspect::stand_in_kind(object.class()), label.into())
            }
        };
        self.next_id += 1;
        self.finalisers += usize::from(nature.has_finaliser);
        let address = held.get_id();
        let tracked = Tracked {
            id,
            object: held,
            kind,
            items: Vec::new(),
            exposed: false,
            positions: None,
            has_finaliser: nature.has_finaliser,
            is_stand_in: nature.kind.is_none(),
        };
        self.tracked.insert(address, tracked);
        self.waiting.push_back(address);
        if !std::mem::replace(&mut self.describing, true) {
            self.describe_waiting(vm);
            self.describing = false;
        }
        Value::Ref(id)
    }

    fn describe_waiting(&mut self, vm: &VirtualMachine) {
        let mut born_exposed = Vec::new();
        while let Some(address) = self.waiting.pop_front() {
            let Some(tracked) = self.tracked.get(&address) else { continue };
            let object = tracked.object.clone();
            let (kind, label) = if tracked.is_stand_in {
                (tracked.kind, Label::Text(inspect::text(&object).unwrap_or_default()))
            } else {
                inspect::describe(&object, tracked.kind, vm)
            };
            let mut items = Vec::new();
            inspect::parts(&object, kind, 0, vm, |part| items.push(self.value(part, vm)));
            self.taken_in += 1 + items.len() / 8 + label.text().len() / 128;
            if let Some(tracked) = self.tracked.get_mut(&address) {
                tracked.kind = kind;
                tracked.items.clone_from(&items);
            }
            self.emit(&Event::New(Object { kind, label, items }));
            if self.nature(object.class(), vm).exposed {
                born_exposed.push(object);
            }
        }
        self.describing = false;
        for object in &born_exposed {
            self.expose(object, vm);
        }
    }

    /// Notes that library code holds an object, and so everything inside it.
    pub fn expose(&mut self, object: &PyObject, vm: &VirtualMachine) {
        let mut pending = vec![object.to_owned()];
        while let Some(object) = pending.pop() {
            self.value(&object, vm);
            if let Some(tracked) = self.tracked.get_mut(&object.get_id())
                && tracked.kind.has_parts()
                && !std::mem::replace(&mut tracked.exposed, true)
            {
                if !matches!(tracked.kind, Kind::Tuple | Kind::FrozenSet) {
                    self.exposed.push(object.get_id());
                }
                inspect::parts(&object, tracked.kind, 0, vm, |part| pending.push(part.to_owned()));
            }
        }
    }

    /// Reports how `new` differs from `old[from..]`, and brings `old` up to date.
    pub fn update(&mut self, id: ObjectId, keyed: bool, old: &mut Vec<Value>, from: usize, new: &[Value]) -> bool {
        let known = &mut old[from..];
        if known == new {
            return false;
        }
        if known.len() == new.len() {
            for (slot, (known, &value)) in (from..).zip(known.iter_mut().zip(new)) {
                if std::mem::replace(known, value) != value {
                    self.emit(&Event::Change(id, Change::Set { slot, value }));
                }
            }
            return true;
        }
        let width = if keyed { 2 } else { 1 };
        // `a, b = 1, 2` may rebind one name and add another, which are two changes.
        if keyed
            && known.len() < new.len()
            && known.iter().step_by(2).eq(new[..known.len()].iter().step_by(2))
            && known != &new[..known.len()]
        {
            let shared = known.len();
            self.update(id, keyed, old, from, &new[..shared]);
            return self.update(id, keyed, old, from + shared, &new[shared..]);
        }
        let start = known.iter().zip(new).take_while(|(a, b)| a == b).count() / width * width;
        let end = known[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| a == b).count()
            / width
            * width;
        let slot = from + start;
        let remove = known.len() - start - end;
        let insert = &new[start..new.len() - end];
        old.splice(slot..slot + remove, insert.iter().copied());
        self.taken_in += insert.len() / 8;
        self.emit(&Event::Change(id, Change::Splice { slot, remove, insert: insert.to_vec() }));
        true
    }

    /// Lets go of objects that only the recorder holds. The caller drops them, since that can run
    /// the student's `__del__`.
    pub fn sweep_if_due(&mut self) -> Option<Vec<Tracked>> {
        if self.finalisers == 0 && self.taken_in < LEAST_SWEEP.max(self.survived) {
            return None;
        }
        let mut garbage: Vec<Tracked> = self
            .tracked
            .extract_if(|_, tracked| tracked.object.strong_count() == 1)
            .map(|(_, tracked)| tracked)
            .collect();
        garbage.sort_unstable_by_key(|tracked| tracked.id);
        for tracked in &garbage {
            self.finalisers -= usize::from(tracked.has_finaliser);
            self.emit(&Event::Free(tracked.id));
        }
        self.exposed.retain(|address| self.tracked.contains_key(address));
        (self.taken_in, self.survived) = (0, self.tracked.len());
        (!garbage.is_empty()).then_some(garbage)
    }
}
