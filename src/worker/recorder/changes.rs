//! Finds what changed, by comparing only what the running statements may have touched.
//!
//! A statement's touches are kept until its frame's next statement, because a call in the middle
//! of it makes steps before the change itself happens, as in `stack.append(f())`.

use rustpython_vm::builtins::{PyDict, PyList, PyModule};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, VirtualMachine};

use super::callees::Treatment;
use super::compare::is_plain_key;
use super::edits::Edit;
use super::{Recorder, inspect};
use crate::recording::{Kind, SiteId};
use crate::worker::probes::Duty;

/// A statement's latest touches are searched this far back.
const RECENT: usize = 8;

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
    Edit(Edit),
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

    /// The edit that the call at `site` is about to make.
    pub fn edit(&mut self, depth: usize, site: Option<SiteId>) -> Option<&mut Edit> {
        match self.touches.iter_mut().rev().take(RECENT).find(|touch| (touch.depth, touch.site) == (depth, site))? {
            Touch { extent: Extent::Edit(edit), .. } => Some(edit),
            _ => None,
        }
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
            (Some(Touch { extent: known @ (Extent::Edit(_) | Extent::Whole), .. }), Extent::Edit(_)) => {
                *known = Extent::Whole
            }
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
                let mut own =
                    self.changes.touches.iter_mut().rev().take_while(|touch| touch.depth >= depth).take(RECENT);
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
            Duty::Owner { deep, appends } => {
                let field = deep.filter(|_| appends).and_then(|name| self.objects.field(object.get_id(), name, vm));
                match field.as_ref().and_then(|field| field.downcast_ref_if_exact::<PyList>(vm)) {
                    Some(list) => {
                        self.touch(object, Extent::Whole, None);
                        self.touch(list.as_object(), Extent::Tail(list.borrow_vec().len()), None);
                    }
                    None => self.touch(object, deep.map_or(Extent::Whole, Extent::Field), None),
                }
            }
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
        let touches = &touches[first..];
        for touch in touches {
            match &touch.extent {
                Extent::Edit(edit) => {
                    let is_alone = touches.len() <= RECENT
                        && touches.iter().filter(|other| other.address == touch.address).count() == 1;
                    if !is_alone || self.changes.thorough || self.objects.follow(touch.address, edit, vm).is_none() {
                        self.objects.compare(touch.address, 0, vm);
                    }
                }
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
            for (_, address) in all {
                self.objects.compare(address, 0, vm);
            }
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
