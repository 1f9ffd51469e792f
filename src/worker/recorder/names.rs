//! Notes the names that have no probe of their own, because the probe before them can read them ahead.

use std::ops::Range;

use rustpython_vm::builtins::{PyCode, PyStrInterned};
use rustpython_vm::bytecode::{CO_FAST_CELL, CO_FAST_FREE, CodeFlags};
use rustpython_vm::frame::Frame;
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, VirtualMachine};

use super::Recorder;
use super::stack::with_frame;
use super::variables::slot_names;
use crate::recording::{SiteId, Value};
use crate::worker::probes::Action;

/// Where a name's value is. That is found out when it is first read.
#[derive(Clone, Copy)]
pub struct Home {
    name: &'static PyStrInterned,
    slot: Option<usize>,
    is_in_cell: bool,
    /// A comprehension's variable has a slot even where the same name is a global one outside it.
    may_be_global: bool,
    /// Its name and its place in the program's own module, as that was last mirrored.
    mirrored: Option<(Value, usize)>,
}

impl Home {
    fn of(name: &str, code: &Py<PyCode>, vm: &VirtualMachine) -> Self {
        let name = vm.ctx.intern_str(name);
        let slot =
            slot_names(code).position(|other| other == name).filter(|_| code.flags.contains(CodeFlags::OPTIMIZED));
        let is_in_cell = slot.is_some_and(|slot| code.localspluskinds[slot] & (CO_FAST_CELL | CO_FAST_FREE) != 0);
        Self { name, slot, is_in_cell, may_be_global: slot.is_none() || code.names.contains(&name), mirrored: None }
    }
}

impl Recorder {
    /// It stops at a name that has no value, as the program is about to.
    #[inline(always)]
    pub(super) fn read_ahead(&mut self, names: Range<u32>, vm: &VirtualMachine) {
        if !names.is_empty() {
            with_frame(None, vm, |_, frame| names.into_iter().try_for_each(|name| self.read(name as usize, frame, vm)));
        }
    }

    /// The value of a variable, unless it has none or Python might find it elsewhere.
    #[inline(always)]
    pub(super) fn variable(&mut self, index: usize, frame: &Py<Frame>, vm: &VirtualMachine) -> Option<PyObjectRef> {
        let home = self.home(index, frame, vm);
        let Some(slot) = home.slot else { return frame.globals.get_item_opt(home.name, vm).ok()? };
        // SAFETY: as for `read`.
        let local = unsafe { frame.fastlocals() }[slot].as_ref()?;
        let is_cell = home.is_in_cell && local.class().is(vm.ctx.types.cell_type);
        if is_cell { local.get_attr("cell_contents", vm).ok() } else { Some(local.clone()) }
    }

    #[inline(always)]
    fn home(&mut self, index: usize, frame: &Py<Frame>, vm: &VirtualMachine) -> Home {
        *self.homes[index].get_or_insert_with(|| Home::of(&self.probes.names[index].1, &frame.code, vm))
    }

    #[inline(always)]
    fn read(&mut self, index: usize, frame: &Py<Frame>, vm: &VirtualMachine) -> Option<()> {
        let (site, home) = (self.probes.names[index].0, self.home(index, frame, vm));
        // SAFETY: the frame is paused in the probe that led here, and there is one thread.
        let local = home.slot.and_then(|slot| unsafe { frame.fastlocals() }[slot].as_ref());
        let found = match local {
            Some(cell) if home.is_in_cell && cell.class().is(vm.ctx.types.cell_type) => {
                cell.get_attr("cell_contents", vm).ok()
            }
            Some(value) => return self.note_name(site, value, vm),
            None if home.may_be_global && self.note_mirrored(index, site, frame, vm).is_some() => return Some(()),
            None => None,
        };
        let global = || {
            let own = frame.globals.get_item_opt(home.name, vm).ok()?;
            own.or_else(|| vm.builtins.dict().get_item_opt(home.name, vm).ok()?)
        };
        self.note_name(site, &*found.or_else(|| home.may_be_global.then(global)?)?, vm)
    }

    /// Notes a global variable without asking Python, if no store is waiting to be reported.
    #[inline(always)]
    fn note_mirrored(&mut self, index: usize, site: SiteId, frame: &Py<Frame>, vm: &VirtualMachine) -> Option<()> {
        (self.stack.stores.are_reported() && self.aside.is_none() && !self.is_thorough).then_some(())?;
        let mirror = &mut self.stack.calls.first_mut().filter(|module| module.holds(frame.globals.get_id()))?.mirror;
        let home = self.homes[index].as_mut()?;
        let place = match home.mirrored {
            Some((key, place)) if mirror.has_key_at(place, key) => place,
            _ => {
                let key = self.objects.known(home.name.as_object(), vm)?;
                home.mirrored.insert((key, mirror.find(key)?)).1
            }
        };
        let value = mirror.value_at(place);
        self.objects.touch(value);
        self.objects.journal.note(site, value);
        Some(())
    }

    #[inline(always)]
    fn note_name(&mut self, site: SiteId, value: &PyObject, vm: &VirtualMachine) -> Option<()> {
        match self.aside {
            None => self.note(site, value, vm),
            Some(_) => self.look_out(Action::Note { repeats: false, is_old: true }, value, vm),
        }
        Some(())
    }
}
