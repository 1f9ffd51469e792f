//! Built-in methods that add or remove one item, at a place that their arguments tell. A step that
//! calls one is recorded without reading the rest of a long queue or a large set.

use rustpython_vm::{AsObject, PyObject, VirtualMachine};

use super::objects::Objects;
use crate::recording::{Change, Event, Value};

#[derive(Clone)]
pub struct Edit {
    method: Method,
    /// The address of its object's class. A temporary may die, and leave its own address to anything.
    class: usize,
    /// Those seen so far.
    pub arguments: Vec<Value>,
}

#[derive(Clone, Copy)]
enum Method {
    Append,
    AppendLeft,
    Insert,
    PopLast,
    PopFirst,
    PopAt,
}

impl Edit {
    /// `bare` is set for a call with no arguments.
    pub fn of(receiver: &PyObject, name: &str, bare: bool, vm: &VirtualMachine) -> Option<Self> {
        let (class, types) = (receiver.class(), &vm.ctx.types);
        // A full deque changes without changing its length.
        let is_open_deque = || {
            &*class.name() == "deque"
                && !super::inspect::is_students(class, vm)
                && receiver.get_attr("maxlen", vm).is_ok_and(|most| vm.is_none(&most))
        };
        let method = match name {
            // Sets keep the order of insertion.
            "add" if class.is(types.set_type) => Method::Append,
            "insert" if class.is(types.list_type) => Method::Insert,
            "pop" if class.is(types.list_type) && !bare => Method::PopAt,
            "append" if is_open_deque() => Method::Append,
            "appendleft" if is_open_deque() => Method::AppendLeft,
            "pop" if is_open_deque() => Method::PopLast,
            "popleft" if is_open_deque() => Method::PopFirst,
            _ => return None,
        };
        Some(Self { method, class: class.get_id(), arguments: Vec::new() })
    }

    /// The slot at which the length went from `old` to `new`, and the item put there if it grew.
    fn place(&self, old: usize, new: usize) -> Option<(usize, Option<Value>)> {
        let slot = |index: i64| (if index < 0 { index + old as i64 } else { index }).clamp(0, old as i64) as usize;
        Some(match (self.method, &self.arguments[..], new as isize - old as isize) {
            (Method::Append, &[item], 1) => (old, Some(item)),
            (Method::AppendLeft, &[item], 1) => (0, Some(item)),
            (Method::Insert, &[Value::Int(index), item], 1) => (slot(index), Some(item)),
            (Method::PopLast, [], -1) => (new, None),
            (Method::PopFirst, [], -1) => (0, None),
            (Method::PopAt, &[Value::Int(index)], -1) => (slot(index).min(new), None),
            _ => return None,
        })
    }
}

impl Objects {
    /// Reports an edit, if it has been made, to an object that nothing else can have changed.
    /// `None` if the object must be compared after all.
    pub(super) fn follow(&mut self, address: usize, edit: &Edit, vm: &VirtualMachine) -> Option<()> {
        let tracked = self
            .tracked
            .get_mut(&address)
            .filter(|tracked| !tracked.exposed && tracked.object.class().get_id() == edit.class)?;
        let (id, length) = (tracked.id, tracked.object.length(vm).ok()?);
        if length != tracked.items.len() {
            let (slot, item) = edit.place(tracked.items.len(), length)?;
            let remove = usize::from(item.is_none());
            tracked.items.splice(slot..slot + remove, item);
            self.emit(&Event::Change(id, Change::Splice { slot, remove, insert: Vec::from_iter(item) }));
        }
        Some(())
    }
}
