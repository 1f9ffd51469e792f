//! The program's frames and objects at one step, fetched as they are asked for.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::log::Position;
use super::{CallId, Cell, Kind, Object, ObjectId, Recording, Value};

pub struct State<'a> {
    pub recording: &'a Recording,
    pub step: usize,
    /// The innermost call.
    pub call: CallId,
    position: Position,
    objects: RefCell<FxHashMap<ObjectId, Rc<Object>>>,
    /// The slots of the fields that have been asked for. Every picture asks for the same few.
    slots: RefCell<FxHashMap<ObjectId, Slots>>,
}

type Slots = FxHashMap<String, Option<(usize, Value)>>;

pub struct Frame {
    pub function: String,
    pub variables: Vec<Variable>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub value: Value,
    pub cell: Cell,
}

impl<'a> State<'a> {
    pub(super) fn new(recording: &'a Recording, step: usize, position: Position, call: CallId) -> Self {
        Self { recording, step, call, position, objects: RefCell::default(), slots: RefCell::default() }
    }

    pub fn object(&self, id: ObjectId) -> Rc<Object> {
        let mut objects = self.objects.borrow_mut();
        let fetch = || {
            let object = self.recording.heap.object(id, self.position, &self.recording.log);
            Rc::new(object.unwrap_or_else(|| Object::leaf(Kind::Opaque, "<forgotten>")))
        };
        objects.entry(id).or_insert_with(fetch).clone()
    }

    /// A measure of the work that has gone into fetching objects.
    pub fn fetched(&self) -> usize {
        self.objects.borrow().values().map(|object| object.items.len() + 8).sum()
    }

    /// Whether a value is a container or an instance.
    pub fn is_structure(&self, value: Value) -> bool {
        self.kind(value).is_some_and(|kind| kind.has_parts() && kind != Kind::Class)
    }

    pub fn get(&self, value: Value) -> Option<Rc<Object>> {
        Some(self.object(value.id()?))
    }

    pub fn kind(&self, value: Value) -> Option<Kind> {
        Some(self.get(value)?.kind)
    }

    /// Whether a value is a function, class, module or type: something that is read in the code, not data.
    pub fn is_code(&self, value: Value) -> bool {
        matches!(self.kind(value), Some(Kind::Code | Kind::Class))
    }

    /// A list, tuple or deque.
    pub fn sequence(&self, value: Value) -> Option<Rc<Object>> {
        self.get(value).filter(|object| object.kind.is_sequence())
    }

    pub fn text(&self, value: Value) -> Option<String> {
        self.get(value).filter(|object| object.kind == Kind::Text).map(|object| object.label.text().to_owned())
    }

    /// The calls on the stack, innermost first.
    pub fn stack(&self) -> impl Iterator<Item = CallId> + '_ {
        self.recording.stack_of(self.call)
    }

    /// The same moment, as the frame with this many others under it sees it.
    pub fn in_frame(self, depth: usize) -> Self {
        let call = self.stack().nth(self.stack().count().saturating_sub(depth + 1)).unwrap_or(self.call);
        Self { call, ..self }
    }

    pub fn frame(&self, call: CallId) -> Frame {
        let id = self.recording.calls[call as usize].frame;
        Frame { function: self.object(id).label.text().to_owned(), variables: self.fields(id) }
    }

    /// The call stack, outermost first.
    pub fn frames(&self) -> Vec<Frame> {
        let mut frames: Vec<_> = self.stack().map(|call| self.frame(call)).collect();
        frames.reverse();
        frames
    }

    /// The named parts of a frame, an instance or a class.
    pub fn fields(&self, object: ObjectId) -> Vec<Variable> {
        (self.object(object).entries())
            .filter_map(|(slot, key, value)| {
                Some(Variable { name: self.text(key)?, value, cell: Cell { object, slot } })
            })
            .collect()
    }

    /// The slot of a keyed object whose key is the string `name`.
    pub fn field(&self, object: ObjectId, name: &str) -> Option<(Cell, Value)> {
        let is_name = |key| self.get(key).is_some_and(|key| key.kind == Kind::Text && key.label.text() == name);
        let find = || self.object(object).entries().find(|&(_, key, _)| is_name(key)).map(|it| (it.0, it.2));
        let mut slots = self.slots.borrow_mut();
        let slots = slots.entry(object).or_default();
        let (slot, value) =
            slots.get(name).copied().unwrap_or_else(|| *slots.entry(name.to_owned()).or_insert_with(find))?;
        Some((Cell { object, slot }, value))
    }

    /// The variable of that name in the innermost frame that has one.
    pub fn variable(&self, name: &str) -> Option<(Cell, Value)> {
        self.stack().find_map(|call| self.field(self.recording.calls[call as usize].frame, name))
    }

    /// The cell that `container[key]` stands for. A string's characters count as cells.
    pub fn cell(&self, container: Value, key: Value) -> Option<Cell> {
        let id = container.id()?;
        let object = self.object(id);
        let slot = match object.kind {
            Kind::Dict => object.entries().find(|&(_, other, _)| self.equal(key, other))?.0,
            Kind::List | Kind::Tuple | Kind::Deque | Kind::Text => object.slot(key.int()?)?,
            _ => return None,
        };
        Some(Cell { object: id, slot })
    }

    pub fn value(&self, cell: Cell) -> Option<Value> {
        self.object(cell.object).items.get(cell.slot).copied()
    }

    /// Whether two values are one object, or equal strings or tuples.
    pub fn equal(&self, a: Value, b: Value) -> bool {
        self.equal_within(a, b, 16)
    }

    fn equal_within(&self, a: Value, b: Value, depth: usize) -> bool {
        if a == b {
            return true;
        }
        let (Some(a), Some(b)) = (self.get(a), self.get(b)) else {
            return false;
        };
        depth > 0
            && matches!(a.kind, Kind::Text | Kind::Literal | Kind::Tuple)
            && (a.kind, &a.label, a.items.len()) == (b.kind, &b.label, b.items.len())
            && a.items.iter().zip(&b.items).all(|(&a, &b)| self.equal_within(a, b, depth - 1))
    }
}
