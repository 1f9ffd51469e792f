//! Finds what changed, by comparing only what the running statements may have touched.
//!
//! A statement's touches are kept until its frame's next statement, because a call in the middle
//! of it makes steps before the change itself happens, as in `stack.append(f())`.

use rustpython_vm::builtins::{PyDict, PyDictRef, PyList, PyModule, PyTuple};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, VirtualMachine};

use super::callees::Treatment;
use super::objects::Objects;
use super::{Recorder, inspect};
use crate::recording::{Change, Event, Kind, SiteId, Value};
use crate::worker::probes::Duty;

/// A dictionary with fewer items than this is simply compared whole.
const SMALL: usize = 64;

pub struct Changes {
    /// Compare everything at every step: the program has done something that cannot be followed.
    pub thorough: bool,
    /// Compare the variables of every frame, once.
    pub all_frames: bool,
    touches: Vec<Touch>,
    /// The calls whose arguments are being evaluated: depth, site and treatment.
    pub calls: Vec<(usize, SiteId, Treatment)>,
}

struct Touch {
    /// The depth of the stack when it was made.
    depth: usize,
    site: Option<SiteId>,
    address: usize,
    extent: Extent,
}

#[derive(Clone)]
pub enum Extent {
    Whole,
    /// A list's items from this index on.
    Tail(usize),
    /// One item. The flag is set if that item may itself have changed.
    Item(PyObjectRef, bool),
    /// The whole object, and the object in this field of it.
    Field(&'static str),
    Everything,
}

impl Changes {
    pub fn new(thorough: bool) -> Self {
        Self { thorough, all_frames: false, touches: Vec::new(), calls: Vec::new() }
    }

    /// Forgets the statements that were running at this depth or deeper.
    pub fn forget_from(&mut self, depth: usize) {
        while self.touches.pop_if(|touch| touch.depth >= depth).is_some() {}
        while self.calls.pop_if(|call| call.0 >= depth).is_some() {}
    }
}

impl Recorder {
    pub(super) fn touch(&mut self, object: &PyObject, extent: Extent, site: Option<SiteId>) {
        let (depth, address) = (self.stack.depth(), object.get_id());
        // A comprehension can touch one object without end in a single statement.
        let recent = self
            .changes
            .touches
            .iter_mut()
            .rev()
            .take(4)
            .find(|touch| (touch.depth, touch.site, touch.address) == (depth, site, address));
        match (recent, extent) {
            (Some(Touch { extent: Extent::Tail(known), .. }), Extent::Tail(from)) => *known = from.min(*known),
            (Some(Touch { extent: Extent::Whole, site: None, .. }), Extent::Whole | Extent::Tail(_)) => {}
            (_, extent) => self.changes.touches.push(Touch { depth, site, address, extent }),
        }
    }

    /// Does what a noted value's place in its statement calls for.
    #[inline(always)]
    pub(super) fn attend(&mut self, duty: Duty, site: SiteId, object: &PyObject, vm: &VirtualMachine) {
        let is_needed = match duty {
            Duty::None | Duty::Named => false,
            // Reading a missing key of a `defaultdict` adds it.
            Duty::Container { store } => {
                store || !object.class().is(vm.ctx.types.dict_type) && object.downcastable::<PyDict>()
            }
            Duty::Key { deep } => deep || !self.changes.touches.is_empty(),
            _ => true,
        };
        if is_needed {
            self.do_duty(duty, site, object, vm);
        }
    }

    fn do_duty(&mut self, duty: Duty, site: SiteId, object: &PyObject, vm: &VirtualMachine) {
        let parent = self.parents[site as usize];
        match duty {
            Duty::None | Duty::Named => {}
            Duty::Container { .. } => self.touch(object, Extent::Whole, parent),
            Duty::Key { deep } => {
                let depth = self.stack.depth();
                let mut own = self.changes.touches.iter_mut().rev().take_while(|touch| touch.depth >= depth).take(8);
                if let Some(touch) = own
                    .find(|touch| touch.site == parent && touch.depth == depth && matches!(touch.extent, Extent::Whole))
                {
                    let followed = self
                        .objects
                        .tracked
                        .get(&touch.address)
                        .is_some_and(|tracked| matches!(tracked.kind, Kind::List | Kind::Dict));
                    touch.extent = match (followed && is_plain_key(object, vm), deep) {
                        (true, _) => Extent::Item(object.to_owned(), deep),
                        (false, true) => Extent::Everything,
                        (false, false) => Extent::Whole,
                    };
                } else if deep {
                    self.touch(object, Extent::Everything, None);
                }
            }
            Duty::Owner { .. } if object.downcastable::<PyModule>() => self.touch(object, Extent::Everything, None),
            Duty::Owner { deep } => self.touch(object, deep.map_or(Extent::Whole, Extent::Field), None),
            Duty::InPlace { appends } => match object.downcast_ref_if_exact::<PyList>(vm) {
                Some(list) if appends => self.touch(object, Extent::Tail(list.borrow_vec().len()), None),
                _ if inspect::immediate(object, vm).is_some() => {}
                _ => self.touch(object, Extent::Whole, None),
            },
            Duty::Argument { starred } => self.pass(parent, object, starred, vm),
            Duty::Opened => self.changes.thorough = true,
        }
    }

    pub(super) fn find_changes(&mut self, vm: &VirtualMachine) {
        self.find_changes_at(false, vm);
    }

    /// An exception is seen only once it has been `caught`. Its handler has bound a name by then, which
    /// belongs to the next step, and library calls at any depth have tidied up, as `sort` refills its list.
    pub(super) fn find_changes_at(&mut self, caught: bool, vm: &VirtualMachine) {
        let all_frames = std::mem::take(&mut self.changes.all_frames);
        let mut everything = self.changes.thorough;
        let depth = if caught { 0 } else { self.stack.depth() };
        let touches = &self.changes.touches;
        let first = touches.iter().rposition(|touch| touch.depth < depth).map_or(0, |outer| outer + 1);
        for touch in &touches[first..] {
            match &touch.extent {
                Extent::Whole => self.objects.compare(touch.address, 0, vm),
                Extent::Tail(from) => self.objects.compare(touch.address, *from, vm),
                Extent::Item(key, deep) => everything |= !self.objects.compare_item(touch.address, key, *deep, vm),
                Extent::Field(name) => everything |= !self.objects.compare_field(touch.address, name, vm),
                Extent::Everything => everything = true,
            }
        }
        if everything {
            let mut all: Vec<_> =
                self.objects.tracked.iter().map(|(&address, tracked)| (tracked.id, address)).collect();
            all.sort_unstable();
            all.into_iter().for_each(|(_, address)| self.objects.compare(address, 0, vm));
        }
        for index in 0..self.objects.exposed.len() {
            self.objects.compare(self.objects.exposed[index], 0, vm);
        }
        if caught {
            self.changes.all_frames = all_frames || everything;
        } else {
            self.stack.compare(all_frames || everything, &mut self.objects, vm);
        }
    }
}

/// Whether hashing and comparing the key can run none of the student's code.
fn is_plain_key(key: &PyObject, vm: &VirtualMachine) -> bool {
    let tuple = key.downcast_ref_if_exact::<PyTuple>(vm);
    inspect::immediate(key, vm).is_some()
        || key.class().is(vm.ctx.types.str_type)
        || tuple.is_some_and(|tuple| tuple.iter().all(|part| is_plain_key(part, vm)))
}

impl Objects {
    /// Compares an object's items; for a list, only those from `from` on.
    fn compare(&mut self, address: usize, from: usize, vm: &VirtualMachine) {
        let Some(tracked) = self.tracked.get_mut(&address).filter(|tracked| tracked.kind.has_parts()) else { return };
        if matches!(tracked.kind, Kind::Tuple | Kind::FrozenSet) {
            return;
        }
        let (id, kind, object, exposed) = (tracked.id, tracked.kind, tracked.object.clone(), tracked.exposed);
        let mut known = std::mem::take(&mut tracked.items);
        let length = object.downcast_ref::<PyList>().map_or(0, |list| list.borrow_vec().len());
        let from = from.min(length).min(known.len());
        let mut items = std::mem::take(&mut self.scratch);
        items.clear();
        inspect::parts(&object, kind, from, vm, |part| items.push(self.value(part, vm)));
        let changed = self.update(id, kind.is_keyed(), &mut known, from, &items);
        self.scratch = items;
        if let Some(tracked) = self.tracked.get_mut(&address) {
            tracked.items = known;
            if changed {
                tracked.positions = None;
            }
        }
        if changed && exposed {
            inspect::parts(&object, kind, from, vm, |part| self.expose(part, vm));
        }
    }

    /// Compares one item of a list or dictionary. False if that item could not be found but had to be.
    fn compare_item(&mut self, address: usize, key: &PyObject, deep: bool, vm: &VirtualMachine) -> bool {
        let Some(tracked) = self.tracked.get(&address) else { return true };
        let (object, known) = (tracked.object.clone(), tracked.items.len());
        let found = if let Some(list) = object.downcast_ref::<PyList>() {
            let items = list.borrow_vec();
            let index = inspect::immediate(key, vm)
                .and_then(Value::int)
                .map(|index| if index < 0 { index + items.len() as i64 } else { index });
            index
                .filter(|_| items.len() == known)
                .and_then(|index| Some((index as usize, items.get(index as usize)?.clone())))
        } else {
            self.find_entry(address, &object, key, vm)
        };
        let Some((slot, item)) = found else {
            self.compare(address, 0, vm);
            let item = object
                .downcast_ref::<PyDict>()
                .filter(|_| deep)
                .and_then(|dictionary| small_lookup(dictionary, key, vm));
            return item.map(|item| self.compare(item.get_id(), 0, vm)).is_some() || !deep;
        };
        let value = self.value(&item, vm);
        if let Some(tracked) = self.tracked.get_mut(&address)
            && std::mem::replace(&mut tracked.items[slot], value) != value
        {
            let (id, exposed) = (tracked.id, tracked.exposed);
            self.emit(&Event::Change(id, Change::Set { slot, value }));
            if exposed {
                self.expose(&item, vm);
            }
        }
        if deep {
            self.compare(item.get_id(), 0, vm);
        }
        true
    }

    /// The slot and value for `key` in a large dictionary, reporting the entry if it is new.
    fn find_entry(
        &mut self,
        address: usize,
        object: &PyObject,
        key: &PyObject,
        vm: &VirtualMachine,
    ) -> Option<(usize, PyObjectRef)> {
        let dictionary = object.downcast_ref::<PyDict>()?;
        let tracked =
            self.tracked.get_mut(&address).filter(|tracked| tracked.items.len() >= SMALL && !tracked.exposed)?;
        if tracked.positions.is_none() {
            self.compare(address, 0, vm);
            self.tracked.get_mut(&address)?.positions = positions(dictionary, vm);
        }
        let (known, length) = (self.tracked.get(&address)?.items.len() / 2, dictionary.__len__());
        let positions = self.tracked.get(&address)?.positions.clone()?;
        // The stock `get` skips a subclass's `__getitem__` and `__missing__`.
        let get = vm.ctx.types.dict_type.get_attr(vm.ctx.intern_str("get"))?;
        let item =
            dictionary.contains_key(key, vm).then(|| get.call((object.to_owned(), key.to_owned()), vm).ok())??;
        match positions.get_item_opt(key, vm).ok()? {
            Some(slot) if known == length => Some((inspect::immediate(&slot, vm)?.int()? as usize, item)),
            None if known + 1 == length => {
                positions.set_item(key, vm.ctx.new_int(known * 2 + 1).into(), vm).ok()?;
                let insert = vec![self.value(key, vm), self.value(&item, vm)];
                let tracked = self.tracked.get_mut(&address)?;
                tracked.items.extend(&insert);
                let id = tracked.id;
                self.emit(&Event::Change(id, Change::Splice { slot: known * 2, remove: 0, insert }));
                Some((known * 2 + 1, item))
            }
            _ => None,
        }
    }

    /// Compares an instance and the object in one field. False if there is no such plain field.
    fn compare_field(&mut self, address: usize, name: &str, vm: &VirtualMachine) -> bool {
        self.compare(address, 0, vm);
        let fields = self
            .tracked
            .get(&address)
            .filter(|tracked| tracked.kind == Kind::Instance)
            .and_then(|tracked| tracked.object.dict());
        let field = fields.and_then(|fields| fields.get_item_opt(name, vm).ok()?);
        field.map(|field| self.compare(field.get_id(), 0, vm)).is_some()
    }
}

/// The slot of each key's value, if all keys are plain.
fn positions(dictionary: &rustpython_vm::Py<PyDict>, vm: &VirtualMachine) -> Option<PyDictRef> {
    let positions = vm.ctx.new_dict();
    for (index, (key, _)) in dictionary.into_iter().enumerate() {
        is_plain_key(&key, vm).then(|| positions.set_item(&*key, vm.ctx.new_int(index * 2 + 1).into(), vm).ok())??;
    }
    Some(positions)
}

/// The value for a plain key, found without hashing or comparing any other kind of key.
fn small_lookup(dictionary: &rustpython_vm::Py<PyDict>, key: &PyObject, vm: &VirtualMachine) -> Option<PyObjectRef> {
    let is_key = |other: &PyObject| is_plain_key(other, vm) && vm.identical_or_equal(other, key).unwrap_or(false);
    dictionary.into_iter().find(|(other, _)| is_key(other)).map(|(_, value)| value)
}
