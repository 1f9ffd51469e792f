//! Which cell a subscript, an attribute, a method such as `get`, or `in` has read.

use super::act::{Act, Happening};
use super::fact::{Fact, Need};
use super::outline::callee;
use super::tracer::Tracer;
use crate::recording::{Cell, Change, Detail, Gesture, Keys, Kind, Label, Position, Role, Value};
use crate::syntax::ProgramKind;

impl Tracer<'_> {
    /// The cell that `container[key]` stood for at `position`.
    pub fn cell(&mut self, container: Value, key: Value, position: Position) -> Option<Cell> {
        let (object, kind) = (container.id()?, self.kind(container)?);
        if !kind.is_sequence() {
            let spelling = self.memory.keys.spelling(key, self.recording);
            return self.entry(object, &spelling, position).filter(|_| kind != Kind::Instance);
        }
        let index = key.int()?;
        let length = if index < 0 { self.memory.provenance.length(object, position, self.recording) } else { 0 };
        Some(Cell { object, slot: length.checked_add_signed(index as isize)? })
    }

    /// Follows a value that was read from a cell, and how the cell was found.
    fn read(&mut self, act: &Act, node: usize, cell: Cell, position: Position) -> Option<()> {
        (self.value(cell, position)? == act.nodes[node].value).then_some(())?;
        self.held(cell, position);
        self.way_to(act, act.parts(node), cell.object);
        Some(())
    }

    /// Follows the object and the keys by which a cell was reached.
    pub fn way_to(&mut self, act: &Act, parts: impl Iterator<Item = usize>, object: u64) {
        for part in parts {
            if act.nodes[part].value == Value::Ref(object) {
                self.in_passing(|tracer| tracer.derive(act, part));
            } else {
                // Which cell it is matters, however the object was reached.
                let was_minor = std::mem::take(&mut self.is_minor);
                self.follow(act, part, Need::Items, act.nodes[part].position);
                self.is_minor = was_minor;
            }
        }
    }

    pub fn subscript(&mut self, act: &Act, node: usize) -> Option<()> {
        let (recording, own) = (self.recording, act.nodes[node]);
        let [base, key] = [Role::Base, Role::Key].map(|role| act.in_role(act.parts(node), (own.site, role), recording));
        let cell = self.cell(act.nodes[base?].value, act.nodes[key?].value, own.position)?;
        self.read(act, node, cell, own.position)
    }

    pub fn attribute(&mut self, act: &Act, node: usize) -> Option<()> {
        let (recording, own) = (self.recording, act.nodes[node]);
        let name = recording.source(recording.site(own.site)).rsplit('.').next()?.trim();
        if recording.program_kind() == ProgramKind::PygameZero
            && recording.source(recording.site(own.site)).starts_with("keyboard.")
        {
            let is_it = |key: &str| {
                key.eq_ignore_ascii_case(name.trim_start_matches("k_"))
                    || key == "ENTER" && name.eq_ignore_ascii_case("return")
            };
            let is_wanted =
                |gesture: &Gesture| matches!(gesture, Gesture::KeyDown(key) | Gesture::KeyUp(key) if is_it(key));
            self.causes_from(self.last_gesture(act.step, is_wanted));
            return Some(());
        }
        let base = act.nodes[act.parts(node).next()?].value;
        let object = self.memory.provenance.first(base.id()?, recording)?;
        let cell = match (&object.label, object.kind) {
            (Label::NamedTuple(tuple), _) => {
                Some(Cell { object: base.id()?, slot: tuple.fields.iter().position(|field| field == name)? })
            }
            (_, Kind::Instance | Kind::Class) => self.field(act, base.id()?, name, own.position),
            (_, Kind::Code) => self.exported(name, own.value, own.position),
            _ => None,
        };
        let Some(cell) = cell else {
            // A class that this one inherits from has it, or else it is out of the recording's sight.
            let inherited = self.class_variable(name, own.value, own.position);
            if inherited.is_none() && !object.kind.has_parts() {
                self.causes_from(self.last_assignment(act.step, name));
            } else if inherited.is_none() && recording.program_kind().has_canvas() && !self.has_called(act, node) {
                // The edges of an actor or a rectangle are worked out from its other attributes.
                self.look_into(base, Need::Whole, own.position);
            }
            return inherited.map(|cell| self.held(cell, own.position));
        };
        self.held(cell, own.position);
        self.way_to(act, act.parts(node), base.id()?);
        Some(())
    }

    /// Whether a node's own operation ran any of the program's code, as a property of its own does.
    fn has_called(&self, act: &Act, node: usize) -> bool {
        act.doings(node).any(|(_, happening)| matches!(happening, Happening::Call(_)))
    }

    /// An attribute of an instance or of its class.
    fn field(&mut self, act: &Act, object: u64, name: &str, position: Position) -> Option<Cell> {
        let class = self.memory.provenance.first(object, self.recording)?.label.text().to_owned();
        let private = || format!("_{}{name}", class.trim_start_matches('_'));
        self.entry(object, name, position).or_else(|| self.entry(object, &private(), position)).or_else(|| {
            let variable = self.variable(act, &class, position)?;
            let class = self.value(variable, position)?.id()?;
            self.entry(class, name, position)
        })
    }

    /// The methods of containers that hand back one item.
    pub fn built_in(&mut self, act: &Act, node: usize) -> Option<()> {
        let (recording, own, began) = (self.recording, act.nodes[node], act.began(node));
        let container = act.in_role(act.parts(node), (own.site + 1, Role::Base), recording);
        let container = act.nodes[container?].value;
        let cell = match callee(own.site, recording).1 {
            "pop" | "popleft" => {
                let is_removal = |(_, it): &&(Position, Happening)| Some(*it) == container.id().map(Happening::Removal);
                let (position, _) = act.between(began, own.position).iter().find(is_removal)?;
                let Change::Splice { slot, remove, .. } = recording.change(*position)? else { return None };
                Cell { object: container.id()?, slot: slot + remove - 1 }
            }
            "get" => {
                let Detail::Call { arguments: Some(arguments) } = &recording.site(own.site).detail else { return None };
                let spelling = self.spelling(act, node, &arguments.first()?.1)?;
                let found = self.entry(container.id()?, &spelling, began);
                let Some(cell) = found else {
                    self.operation(act, node, Need::Length);
                    return Some(());
                };
                cell
            }
            _ => return None,
        };
        self.read(act, node, cell, began)
    }

    /// The spelling of the key that is this part of a node, which may be a literal.
    fn spelling(&mut self, act: &Act, node: usize, span: &std::ops::Range<usize>) -> Option<std::rc::Rc<str>> {
        let recording = self.recording;
        if let Some(part) = act.spanned(act.parts(node), span, recording) {
            return Some(self.memory.keys.spelling(act.nodes[part].value, recording));
        }
        let text = recording.text(recording.site(act.nodes[node].site), span);
        let quoted = ['"', '\''].into_iter().find_map(|mark| text.strip_prefix(mark)?.strip_suffix(mark));
        quoted.filter(|text| !text.contains('\\')).map(Into::into).or_else(|| text.parse().ok().map(Keys::of_number))
    }

    /// What is found owes that to one cell. What is not, to them all.
    pub fn membership(&mut self, act: &Act, node: usize, wanted: &std::ops::Range<usize>) -> Option<()> {
        let (recording, position) = (self.recording, act.began(node));
        let last = act.parts(node).next().filter(|&last| recording.site(act.nodes[last].site).span != *wanted)?;
        let (object, kind) = (act.nodes[last].value.id()?, self.kind(act.nodes[last].value)?);
        let spelling = self.spelling(act, node, wanted).filter(|_| kind.has_parts() && kind != Kind::Instance)?;
        match self.memory.keys.find(object, &spelling, position, recording) {
            Some(slot) => self.held(Cell { object, slot }, position),
            None if kind == Kind::Dict => self.add(Fact::Length { object, position }),
            None => return None,
        }
        self.way_to(act, act.parts(node), object);
        Some(())
    }
}
