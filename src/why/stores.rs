//! Where the value in a cell came from: the statement that put it there.

use super::act::Act;
use super::fact::{Fact, Need, Part};
use super::outline::callee;
use super::tracer::Tracer;
use crate::recording::{Cell, Change, Detail, Event, Kind, ObjectId, Position, Role, SiteId, SiteKind, Value, Verb};

/// One change, as its statement made it.
pub struct Store {
    pub object: ObjectId,
    pub change: Change,
    /// The value that it put in the slot that is asked about.
    pub value: Option<Value>,
    /// The key of that slot, if the object has keys.
    pub key: Option<Value>,
    /// What was assigned to. `None` if a library, a `def` or an `import` made the change.
    pub target: Option<SiteId>,
}

impl Tracer<'_> {
    /// Follows what a cell held just before `position`.
    pub fn held(&mut self, cell: Cell, position: Position) {
        let Some(writing) = self.memory.provenance.writing(cell, position, self.recording) else { return };
        self.written(Cell { slot: writing.slot, ..cell }, writing.position, writing.value);
        if self.kind(Value::Ref(cell.object)).is_some_and(Kind::is_sequence) {
            for position in writing.moves {
                self.in_passing(|tracer| tracer.add(Fact::Changed { position, slot: None }));
            }
        }
    }

    /// Without a `change`, the cell's object was born with the value.
    pub fn written(&mut self, cell: Cell, change: Option<Position>, value: Value) {
        let (recording, kind) = (self.recording, self.kind(Value::Ref(cell.object)));
        match change {
            Some(position) if kind == Some(Kind::Frame) && self.is_definition(position, value) => {}
            Some(position) => self.add(Fact::Changed { position, slot: Some(cell.slot) }),
            None if recording.birth(cell.object).is_none() => {
                let is_data = !matches!(self.kind(value), Some(Kind::Code | Kind::Class));
                self.causes_from(is_data.then_some(Fact::Forgotten(Some(cell))));
            }
            None if kind == Some(Kind::Frame) => _ = self.inherited(cell),
            None if kind == Some(Kind::Class) && self.in_class_body(cell, value).is_some() => {}
            None => self.add(Fact::Made { object: cell.object, part: Part::Slot(cell.slot) }),
        }
    }

    /// That a function, class or module has its name needs no explaining.
    fn is_definition(&mut self, position: Position, value: Value) -> bool {
        matches!(self.kind(value), Some(Kind::Code | Kind::Class))
            && self.author(position).is_some_and(|act| self.recording.site(act.site).verb() == Some(&Verb::Define))
    }

    fn in_class_body(&mut self, cell: Cell, value: Value) -> Option<()> {
        let (recording, birth) = (self.recording, self.recording.birth(cell.object)?);
        let key = *self.memory.provenance.first(cell.object, recording)?.items.get(cell.slot.checked_sub(1)?)?;
        let name = self.memory.keys.spelling(key, recording);
        self.class_variable(&name, value, birth).map(|variable| self.held(variable, birth))
    }

    pub fn store(&mut self, act: &Act, position: Position, slot: Option<usize>) -> Option<Store> {
        let recording = self.recording;
        let Event::Change(object, change) = recording.event(position)? else { return None };
        let value = match &change {
            Change::Set { value, .. } => Some(*value),
            Change::Splice { slot: start, insert, .. } => slot.and_then(|slot| insert.get(slot - start).copied()),
            Change::Reverse => None,
        };
        let kind = self.kind(Value::Ref(object))?;
        let key = slot
            .filter(|_| kind.is_keyed())
            .and_then(|slot| self.value(Cell { object, slot: slot & !1 }, position + 1));
        let is_target = |site: Option<SiteId>| site.filter(|&site| recording.site(site).kind == SiteKind::Target);
        let target = if kind == Kind::Frame {
            let name = key.map(|key| self.memory.keys.spelling(key, recording));
            let is_variable = |&id: &SiteId| {
                let site = recording.site(id);
                let is_own = site.parent.is_some_and(|parent| recording.site(parent).kind != SiteKind::Comprehension);
                let text = recording.source(site);
                let is_named = Some(text.rsplit('.').next().unwrap_or(text).trim()) == name.as_deref();
                let is_plain =
                    site.kind == SiteKind::Binding || recording.modules.values().any(|&module| module == object);
                matches!(site.detail, Detail::Target { .. }) && is_own && is_named && is_plain
            };
            act.sites(recording).filter(is_variable).max_by_key(|&id| recording.site(id).kind == SiteKind::Binding)
        } else {
            let bases = act.at_hand(position).take(64).filter(|&node| act.nodes[node].value == Value::Ref(object));
            let mut sites =
                bases.map(|node| recording.site(act.nodes[node].site)).filter(|site| site.role == Role::Base);
            // What `+=` adds first, to a `defaultdict`, is not its result.
            let is_stored = |&target: &SiteId| {
                matches!(change, Change::Set { .. })
                    || !matches!(recording.site(target).detail, Detail::Target { operator: Some(_), .. })
                    || kind != Kind::Dict
                    || recording.changes_before(object, recording.position(recording.step_of(position) + 1)).last()
                        == Some(&position)
            };
            sites.find_map(|site| is_target(site.parent)).filter(is_stored)
        };
        Some(Store { object, change, value, key, target })
    }

    pub fn changed(&mut self, position: Position, slot: Option<usize>) -> Option<()> {
        let (recording, act) = (self.recording, self.author(position)?);
        let store = self.store(&act, position, slot)?;
        match store.target {
            Some(target) => _ = self.assigned(&act, target, &store, position, slot),
            None if recording.site(act.site).verb() == Some(&Verb::Define) => {
                let name = store.key.map(|key| self.memory.keys.spelling(key, recording));
                let exported = name.zip(store.value).and_then(|(name, value)| self.exported(&name, value, position));
                exported.into_iter().for_each(|cell| self.held(cell, position));
            }
            None => self.changed_by_library(&act, &store, position, slot.is_some()),
        }
        self.ran(&act);
        Some(())
    }

    fn assigned(
        &mut self,
        act: &Act,
        target: SiteId,
        store: &Store,
        position: Position,
        slot: Option<usize>,
    ) -> Option<()> {
        let recording = self.recording;
        let Detail::Target { from, path, operator } = &recording.site(target).detail else { return None };
        let is_inside = |&node: &usize| (target..recording.site(target).end).contains(&act.nodes[node].site);
        let way: Vec<_> = act.at_hand(position).take(64).filter(is_inside).collect();
        let is_key = slot.is_some_and(|slot| slot % 2 == 0) && store.key.is_some();
        if let Some((slot, value)) = slot.zip(store.value).filter(|_| !is_key) {
            let source = act.spanned((0..act.done(position)).rev(), from, recording);
            if operator.is_some() {
                self.effect = (act.step, None);
                self.held(Cell { object: store.object, slot }, position);
            }
            match source {
                _ if matches!(recording.site(act.site).verb(), Some(Verb::For(_)))
                    && recording.site(target).parent == Some(act.site) =>
                {
                    _ = self.turn(act, (path, value), position);
                }
                Some(node) if operator.is_some() || path.is_empty() && act.nodes[node].value != value => {
                    self.follow(act, node, Need::Items, act.nodes[node].position);
                    act.between(act.nodes[node].position, position).iter().for_each(|&(at, it)| self.happening(at, it));
                }
                Some(node) if path.is_empty() => self.derive(act, node),
                Some(node) => self.unpacked(act, node, path, value),
                None => {}
            }
        }
        self.way_to(act, way.into_iter(), store.object);
        Some(())
    }

    fn changed_by_library(&mut self, act: &Act, store: &Store, position: Position, wants_value: bool) {
        let recording = self.recording;
        // What is found by comparing is reported after the statement, so the call is looked for by its parts.
        let has_object = |node: &usize| act.parts(*node).any(|part| act.nodes[part].value == Value::Ref(store.object));
        let calls =
            (0..act.nodes.len()).rev().filter(|&node| recording.site(act.nodes[node].site).kind == SiteKind::Call);
        let late = calls.take_while(|_| act.done(position) == act.nodes.len()).find(has_object);
        let before = late.map_or(position, |node| act.nodes[node].position);
        let open = act.open_at(before, recording);
        let is_part =
            |&node: &usize| open.is_none_or(|site| (site..recording.site(site).end).contains(&act.nodes[node].site));
        let parts: Vec<_> = act.at_hand(before).filter(is_part).collect();
        let began = act.began(act.done(before));
        let name = open.map_or("", |site| callee(site, recording).1);
        let is_same = |part: usize| Some(act.nodes[part].value) == store.value;
        // These put in only what they are given, or take something out.
        let is_plain = matches!(
            name,
            "append"
                | "appendleft"
                | "add"
                | "insert"
                | "setdefault"
                | "pop"
                | "popleft"
                | "remove"
                | "discard"
                | "clear"
        );
        for &part in &parts {
            if act.nodes[part].value == Value::Ref(store.object) {
                let is_rearranged = wants_value
                    && !is_plain
                    && !matches!(name, "extend" | "update" | "")
                    && !parts.iter().any(|&part| is_same(part));
                self.look_into(act.nodes[part].value, if is_rearranged { Need::Items } else { Need::Itself }, began);
                self.in_passing(|tracer| tracer.derive(act, part));
            } else if is_same(part) {
                self.derive(act, part);
            } else if wants_value || !matches!(name, "append" | "appendleft") {
                self.follow(act, part, if wants_value { Need::Items } else { Need::Length }, began);
            }
        }
        for &(at, happening) in act.between(began, position) {
            self.happening(at, happening);
        }
    }
}
