//! Follows the changes that the containers report. A change that cannot be followed exactly casts
//! doubt on its object, which is then compared with its mirror at the next step.

use rustpython_vm::builtins::PyList;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, VirtualMachine};

use super::Recorder;
use super::journal::Journal;
use super::mirror::Mirror;
use super::objects::Objects;
use super::parts::is_shown_name;
use crate::recording::{Kind, Value};

/// Once an object has changed this often in one step, and twice for each slot, comparing it costs less.
const MOST_EDITS: usize = 64;

#[derive(Default)]
pub struct Doubts {
    doubted: Vec<usize>,
    /// Objects in the middle of an operation that may run the student's code, the innermost last.
    pub open: Vec<(usize, Reach)>,
    /// The address of `sys.modules`, which is written by code that was loaded before any was watched.
    modules: usize,
    has_met_modules: bool,
    /// Whether every change is only to cast doubt.
    pub is_comparing: bool,
    /// Counts the steps.
    clock: u32,
}

/// What an operation may change.
#[derive(Clone, Copy)]
pub enum Reach {
    Whole,
    /// It only adds to the end of a list.
    End,
}

/// An entry of a dictionary, or a member of a set, that has changed.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Added(&'a PyObject, Option<&'a PyObject>),
    Stored(&'a PyObject, &'a PyObject),
    Removed(&'a PyObject),
    Moved { key: &'a PyObject, to_end: bool },
}

impl<'a> Entry<'a> {
    /// Unless the entry is new, it is the very object that the container holds, if that is known.
    pub fn key(self) -> &'a PyObject {
        let (Self::Added(key, _) | Self::Stored(key, _) | Self::Removed(key) | Self::Moved { key, .. }) = self;
        key
    }
}

impl Doubts {
    pub fn new(modules: usize) -> Self {
        Self { modules, ..Self::default() }
    }

    pub fn met(&mut self, address: usize) {
        self.has_met_modules |= address == self.modules;
    }
}

impl Recorder {
    /// Follows a change to a dictionary or set of this length, as itself and as the fields or variables
    /// that it may hold. False if the key is none that the recording has.
    #[inline(always)]
    pub(super) fn follow_entry(&mut self, address: usize, entry: Entry, length: usize, vm: &VirtualMachine) -> bool {
        self.leave_returned_calls();
        if self.aside.is_some() {
            self.doubt(address);
            return true;
        }
        self.stack.note_entry(address, entry, &mut self.objects, vm);
        let objects = &mut self.objects;
        if let Some(owners) = objects.owners.get(&address).filter(|_| is_shown_name(entry.key())) {
            for owner in owners.clone() {
                objects.follow(owner, |objects| objects.change_entry(owner, entry, None, vm));
            }
        }
        objects.follow(address, |objects| objects.change_entry(address, entry, Some(length), vm))
    }

    /// Has everything that shows the object at this address compared with it at the next step.
    pub(super) fn doubt(&mut self, address: usize) {
        self.stack.stores.are_lost |= self.stack.has_namespace(address);
        for owner in self.objects.owners.get(&address).cloned().into_iter().flatten().chain([address]) {
            self.objects.doubt(owner);
        }
    }
}

impl Objects {
    pub fn doubt(&mut self, address: usize) {
        if let Some(tracked) = self.tracked.get_mut(&address)
            && !std::mem::replace(&mut tracked.is_doubted, true)
        {
            self.doubts.doubted.push(address);
        }
    }

    /// Lets `follow` change an object's mirror, unless the object is in doubt. If that gives `None`,
    /// the object is in doubt from then on, and this gives false.
    #[inline(always)]
    pub fn follow(&mut self, address: usize, follow: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        let Some(tracked) = self.tracked.get_mut(&address).filter(|tracked| !tracked.is_doubted) else { return true };
        let edits = if tracked.edits.0 == self.doubts.clock { tracked.edits.1 + 1 } else { 1 };
        tracked.edits = (self.doubts.clock, edits);
        let is_busy = self.doubts.is_comparing || edits as usize > MOST_EDITS + 2 * tracked.mirror.row().len();
        let is_lost = !is_busy && follow(self).is_none();
        if is_busy || is_lost {
            self.doubt(address);
        }
        !is_lost
    }

    #[inline(always)]
    pub fn mirror(&mut self, address: usize) -> Option<(&mut Mirror, &mut Journal)> {
        Some((&mut self.tracked.get_mut(&address)?.mirror, &mut self.journal))
    }

    /// A store in a sequence of this length.
    #[inline(always)]
    pub fn set(
        &mut self,
        address: usize,
        slot: usize,
        item: &PyObject,
        length: usize,
        vm: &VirtualMachine,
    ) -> Option<()> {
        let (mirror, _) = self.mirror(address)?;
        let old = *mirror.row().get(slot).filter(|_| mirror.len() == length)?;
        let value = self.successor(item, old, vm);
        let (mirror, journal) = self.mirror(address)?;
        mirror.set(slot, value, journal);
        Some(())
    }

    /// A change that leaves a sequence with this length.
    pub fn splice(
        &mut self,
        address: usize,
        slot: usize,
        insert: &[PyObjectRef],
        remove: usize,
        length: usize,
        vm: &VirtualMachine,
    ) -> Option<()> {
        let mut values = std::mem::take(&mut self.scratch);
        values.clear();
        values.extend(insert.iter().map(|item| self.value(item, vm)));
        let (mirror, journal) = self.mirror(address)?;
        let fits = mirror.len() + insert.len() == length + remove && slot + remove <= mirror.len();
        if fits {
            mirror.splice(slot, remove, &values, journal);
        }
        self.scratch = values;
        fits.then_some(())
    }

    /// Takes in the items that a list has gained at its end.
    pub fn catch_up_with(&mut self, address: usize, vm: &VirtualMachine) -> Option<()> {
        let tracked = self.tracked.get(&address)?;
        let (list, known) = (tracked.object.clone(), tracked.mirror.len());
        let items = list.downcast_ref::<PyList>()?.borrow_vec();
        self.splice(address, known, items.get(known..)?, 0, items.len(), vm)
    }

    /// `None` if the entry is not found. `length` is the object's number of entries after the change.
    #[inline(always)]
    pub fn change_entry(
        &mut self,
        address: usize,
        entry: Entry,
        length: Option<usize>,
        vm: &VirtualMachine,
    ) -> Option<()> {
        let mut held = self.tracked.get_mut(&address).map(|tracked| {
            let stand_in = Mirror::new(tracked.mirror.id, tracked.kind, Vec::new());
            std::mem::replace(&mut tracked.mirror, stand_in)
        })?;
        let followed = self.change_mirror(&mut held, entry, vm);
        let tracked = self.tracked.get_mut(&address)?;
        tracked.mirror = held;
        let width = if tracked.kind.is_keyed() { 2 } else { 1 };
        followed.filter(|()| length.is_none_or(|length| length * width == tracked.mirror.len()))
    }

    /// As `change_entry`, for a mirror that no tracked object holds.
    #[inline(always)]
    pub fn change_mirror(&mut self, mirror: &mut Mirror, entry: Entry, vm: &VirtualMachine) -> Option<()> {
        match entry {
            Entry::Added(key, None) => {
                let member = self.value(key, vm);
                mirror.append(&[member], &mut self.journal);
            }
            Entry::Added(key, Some(item)) => {
                let entry = [self.value(key, vm), self.value(item, vm)];
                mirror.append(&entry, &mut self.journal);
            }
            Entry::Stored(_, item) => {
                let place = mirror.find(self.key(entry.key(), vm)?)?;
                let value = self.successor(item, mirror.value_at(place), vm);
                mirror.store_at(place, value, &mut self.journal);
            }
            Entry::Removed(_) => {
                let place = mirror.find(self.key(entry.key(), vm)?)?;
                mirror.remove_at(place, &mut self.journal);
            }
            Entry::Moved { to_end, .. } => {
                let place = mirror.find(self.key(entry.key(), vm)?)?;
                mirror.move_at(place, to_end, &mut self.journal);
            }
        }
        Some(())
    }

    /// Compares the objects that are in doubt. It is called once for each step.
    #[inline(always)]
    pub fn settle(&mut self, vm: &VirtualMachine) {
        self.doubts.clock = self.doubts.clock.wrapping_add(1);
        if !self.doubts.doubted.is_empty() || !self.doubts.open.is_empty() || self.doubts.has_met_modules {
            self.compare_doubted(vm);
        }
    }

    pub fn doubt_everything(&mut self) {
        let mut all: Vec<_> = self.tracked.iter().map(|(&address, tracked)| (tracked.mirror.id, address)).collect();
        all.sort_unstable();
        for (_, address) in all {
            self.doubt(address);
        }
    }

    /// Takes in what an operation has done so far.
    pub fn reach(&mut self, address: usize, reach: Reach, vm: &VirtualMachine) {
        match reach {
            Reach::Whole => self.doubt(address),
            Reach::End => _ = self.follow(address, |objects| objects.catch_up_with(address, vm)),
        }
    }

    fn compare_doubted(&mut self, vm: &VirtualMachine) {
        if self.doubts.has_met_modules {
            self.doubt(self.doubts.modules);
        }
        for (address, reach) in self.doubts.open.clone() {
            self.reach(address, reach, vm);
        }
        for address in std::mem::take(&mut self.doubts.doubted) {
            self.compare(address, vm);
        }
    }

    fn compare(&mut self, address: usize, vm: &VirtualMachine) -> Option<()> {
        let tracked = self.tracked.get_mut(&address)?;
        tracked.is_doubted = false;
        let (object, kind) = (tracked.object.clone(), tracked.kind);
        if kind.has_parts() && !matches!(kind, Kind::Tuple | Kind::FrozenSet) {
            let mut items: Vec<Value> = std::mem::take(&mut self.scratch);
            items.clear();
            self.read(&object, kind, &mut items, vm);
            let (mirror, journal) = self.mirror(object.get_id())?;
            mirror.update(&items, journal);
            self.scratch = items;
        }
        Some(())
    }
}
