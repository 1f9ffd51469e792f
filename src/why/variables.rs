//! Where the value of a name came from: a store, another frame, or a sketch's library.

use super::act::{Act, Happening};
use super::fact::Fact;
use super::outline::{self, callee, parameters};
use super::tracer::Tracer;
use crate::recording::{CallId, Cell, Detail, Gesture, Kind, ObjectId, Position, SiteId, SiteKind, Value};

/// The frame that a closure or a generator takes a variable from is looked for among this many calls.
const MOST_SEARCHED: usize = 20_000;

impl Tracer<'_> {
    pub fn name(&mut self, act: &Act, node: usize) {
        let (recording, own) = (self.recording, act.nodes[node]);
        let name = recording.source(recording.site(own.site));
        if self.bound_here(act, node, name).is_some() || self.supplied(act, name, own.position).is_some() {
            return;
        }
        match self.variable(act, name, own.position) {
            Some(cell) if self.value(cell, own.position) == Some(own.value) => self.held(cell, own.position),
            // A generator expression may run in a frame that is not its own.
            _ => _ = self.exported(name, own.value, own.position).map(|cell| self.held(cell, own.position)),
        }
    }

    /// The local or global variable that a name stands for in an act.
    pub fn variable(&mut self, act: &Act, name: &str, position: Position) -> Option<Cell> {
        let recording = self.recording;
        let module = recording.modules.get(&recording.site(act.site).file).copied();
        let mut frames = [Some(recording.calls[act.call as usize].frame), module].into_iter().flatten();
        frames.find_map(|frame| self.entry(frame, name, position))
    }

    /// A global variable with this name and value, in the file that ran last.
    pub fn exported(&mut self, name: &str, value: Value, position: Position) -> Option<Cell> {
        let recording = self.recording;
        let frames = recording.modules.values().rev().filter(|&&frame| recording.birth(frame) < Some(position));
        frames.into_iter().find_map(|&frame| self.holding(frame, name, value, position))
    }

    fn holding(&mut self, frame: ObjectId, name: &str, value: Value, position: Position) -> Option<Cell> {
        self.entry(frame, name, position).filter(|&cell| self.value(cell, position) == Some(value))
    }

    /// The variable in the body of a class that became its attribute.
    pub fn class_variable(&mut self, name: &str, value: Value, position: Position) -> Option<Cell> {
        let recording = self.recording;
        let is_named =
            |site: &&crate::recording::Site| site.kind == SiteKind::Binding && recording.source(site) == name;
        let statements: Vec<_> = recording.sites.iter().filter(is_named).filter_map(|site| site.parent).collect();
        statements.into_iter().rev().find_map(|statement| {
            self.memory.outline.is_in_class(statement, recording).then_some(())?;
            let step = recording.step(recording.last_run(&[statement], recording.step_of(position) + 1, None)?)?;
            let frame = recording.calls[step.call as usize].frame;
            // A member of an `Enum` is made from what the body gave its name.
            let is_member = self.kind(value) == Some(Kind::Opaque);
            if is_member { self.entry(frame, name, position) } else { self.holding(frame, name, value, position) }
        })
    }

    /// A comprehension's variable, or one that `:=` has set in this very statement, is in no frame yet.
    fn bound_here(&mut self, act: &Act, node: usize, name: &str) -> Option<()> {
        let (recording, own) = (self.recording, act.nodes[node]);
        let statement = outline::statement_of(own.site, recording);
        let bindings = outline::expressions(statement, recording).filter(|&id| {
            let site = recording.site(id);
            site.kind == SiteKind::Binding && site.parent != Some(statement) && recording.source(site) == name
        });
        let (binding, owner) = bindings
            .filter_map(|id| Some((recording.site(id), recording.site(id).parent?)))
            .filter(|(binding, owner)| match (recording.site(*owner).kind, &binding.detail) {
                (SiteKind::Comprehension, Detail::Target { from, .. }) => {
                    let is_iterable = from.contains(&recording.site(own.site).span.start);
                    !is_iterable && recording.ancestors(own.site).any(|site| site == *owner)
                }
                _ => act.nodes[..node].iter().rev().take(64).any(|earlier| earlier.site == *owner),
            })
            .last()?;
        let Detail::Target { from, path, .. } = &binding.detail else { return None };
        let Some(source) = act.spanned((0..node).rev(), from, recording) else { return Some(()) };
        if recording.site(owner).kind != SiteKind::Comprehension {
            self.derive(act, source);
            return Some(());
        }
        let turns = act.between(act.nodes[source].position, own.position);
        let turn = turns.iter().filter(|(_, happening)| *happening == Happening::Turn(owner)).count();
        // Only the turns of the last `for` are counted.
        let is_last = !outline::expressions(statement, recording).map(|id| recording.site(id)).any(|site| {
            let is_later = matches!(&site.detail, Detail::Target { from: other, .. } if other.start > from.start);
            is_later && site.parent == Some(owner)
        });
        self.taken(act, source, turn.checked_sub(1).filter(|_| is_last), (path, own.value), own.position);
        if let Some(&(position, call @ Happening::Call(_))) = turns.iter().rev().nth(1) {
            self.happening(position, call);
        }
        Some(())
    }

    /// The names that a sketch's library keeps up to date.
    fn supplied(&mut self, act: &Act, name: &str, position: Position) -> Option<()> {
        let recording = Some(self.recording).filter(|recording| recording.program_kind().has_canvas())?;
        let is_flag = matches!(name, "keyPressed" | "mousePressed");
        let is_wanted: fn(&Gesture) -> bool = match name {
            "mouseX" | "mouseY" | "pmouseX" | "pmouseY" => |it| !it.is_key(),
            "mousePressed" | "mouseButton" => Gesture::is_button,
            "key" | "keyCode" | "keyPressed" | "keyboard" => Gesture::is_key,
            "frameCount" | "width" | "height" => |_| false,
            _ => return None,
        };
        (is_flag || self.variable(act, name, position).is_none()).then_some(())?;
        let frame_start = recording.canvas.frame_start(recording.canvas.frame_at(act.step)).unwrap_or(0);
        let fact = match name {
            "frameCount" => Some(Fact::Counted(act.step)),
            "width" | "height" => self.last_use(act.step, |call| callee(call, recording) == ("", "size")),
            "pmouseX" | "pmouseY" => self.last_gesture(frame_start.saturating_sub(1), is_wanted),
            _ => self.last_gesture(act.step, is_wanted),
        };
        self.causes_from(fact);
        Some(())
    }

    pub fn last_gesture(&self, step: usize, is_wanted: impl Fn(&Gesture) -> bool) -> Option<Fact> {
        let gestures = &self.recording.gestures;
        let gestures = &gestures[..gestures.partition_point(|(next, _)| *next <= step)];
        let index = gestures.iter().rposition(|(_, gesture)| is_wanted(gesture))?;
        let step = gestures[index].0;
        Some(Fact::Played { step, nth: index - gestures.partition_point(|(next, _)| *next < step) })
    }

    /// The call whose frame this is, if it is still remembered.
    fn call_of(&self, frame: ObjectId) -> Option<CallId> {
        let index = self.recording.calls.binary_search_by_key(&frame, |call| call.frame).ok()?;
        Some(index as CallId)
    }

    /// Follows a variable that its frame was born with.
    pub fn inherited(&mut self, cell: Cell) -> Option<()> {
        let (recording, call) = (self.recording, self.call_of(cell.object)?);
        let (function, step) = (recording.function_of(call)?, recording.calls[call as usize].steps.start);
        let frame = self.memory.provenance.first(cell.object, recording)?;
        let (key, value) = (*frame.items.get(cell.slot.checked_sub(1)?)?, *frame.items.get(cell.slot)?);
        let (name, position) = (self.memory.keys.spelling(key, recording), recording.position(step));
        let mut earlier = (1..call).rev().take(MOST_SEARCHED);
        let parameter = parameters(function, recording).iter().position(|(other, _)| **other == *name);
        let yields = |site: SiteId| recording.source(recording.site(site)).starts_with("yield");
        let is_stay = |other: &CallId| {
            let other_call = &recording.calls[*other as usize];
            let last = recording.step(other_call.steps.end - 1).filter(|_| other_call.steps.end <= step);
            last.is_some_and(|last| yields(last.site) && last.call == *other)
                && recording.function_of(*other) == Some(function)
                && recording.state_before(position).object(other_call.frame).items == frame.items
        };
        let is_generator = (function..recording.site(function).end).any(yields);
        if let Some(stay) = earlier.clone().take_while(|_| is_generator).find(is_stay) {
            self.held(Cell { object: recording.calls[stay as usize].frame, ..cell }, position);
            return Some(());
        }
        if let Some(parameter) = parameter {
            self.add(Fact::Given { step, parameter });
            return Some(());
        }
        // A closure shares it with the function around it, and with the others in that.
        let is_around =
            |id: &SiteId| recording.site(*id).kind == SiteKind::Function && recording.site(*id).end > function;
        let outermost = (0..function).find(is_around)?;
        let family = outermost..recording.site(outermost).end;
        let shared = earlier.find_map(|other| {
            recording.function_of(other).filter(|function| family.contains(function))?;
            self.holding(recording.calls[other as usize].frame, &name, value, position)
        });
        self.held(shared?, position);
        Some(())
    }
}
