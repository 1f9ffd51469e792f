//! What a run does with its lists: compares their items, moves them about, pushes and pops.

use rustc_hash::{FxHashMap, FxHashSet};

use super::words;
use crate::recording::{Change, Event, ObjectId, Recording, Role, SiteId, SiteKind, Value};

/// Of a longer run, the start and a few stretches after it are read.
const STEPS_READ: usize = 20_000;
const STRETCHES: usize = 10;
const STRETCH: usize = 1000;
/// An item that is pushed this soon after another list was popped has come from there.
const HAND_OVER: usize = 8;
const HEAPQ: [&str; 5] = ["heappush", "heappop", "heapify", "heappushpop", "heapreplace"];

#[derive(Clone, Copy, Default)]
pub struct Use {
    /// One of its items was compared for order with anything; with another item.
    pub is_compared: bool,
    is_ranked: bool,
    pub is_moved: bool,
    /// A cell was worked out from several others, and is none of them.
    pub is_computed: bool,
    pub is_assigned: bool,
    pub pushes: u32,
    pub pops: u32,
    /// Pushes of what another list had just lost.
    takes: u32,
    is_given_to_heapq: bool,
    /// Pairs of slots that were compared or moved between.
    pairs: u32,
    /// Those that a heap from slot 0, and one from slot 1, would make: parent and child, siblings, or the root and any.
    kin: [u32; 2],
    has_far_kin: [bool; 2],
    /// Reads of a later slot than the one before, and of an earlier one.
    pub onward: u32,
    pub backward: u32,
    last_read: i64,
}

impl Use {
    pub fn is_indexed(self) -> bool {
        self.onward + self.backward > 0
    }
}

#[derive(Default)]
pub struct Usage {
    objects: FxHashMap<ObjectId, Use>,
    /// Lists that are slices of one another, or pass items on, lead to one of their number.
    families: FxHashMap<ObjectId, ObjectId>,
    sorted: FxHashSet<ObjectId>,
    hand_overs: FxHashSet<(ObjectId, ObjectId)>,
    /// Variables that items are compared with, such as a pivot.
    pub rivals: Vec<String>,
    field_reads: FxHashMap<String, u32>,
}

impl Usage {
    pub fn of(recording: &Recording, is_brief: bool) -> Self {
        let (start, end) = (recording.start(), recording.end());
        let first = end.min(start + if is_brief { STRETCH } else { STEPS_READ });
        let stretches = (0..STRETCHES).filter(|_| !is_brief).flat_map(|index| {
            let [from, to] = [index, index + 1].map(|index| first + (end - first) * index / STRETCHES);
            from.max(to.saturating_sub(STRETCH))..to
        });
        let mut reader = Reader::new(recording);
        for step in (start..first).chain(stretches) {
            reader.step(step);
        }
        let mut usage = reader.usage;
        let families = |test: fn(&Use) -> bool| -> FxHashSet<_> {
            usage.objects.iter().filter(|(_, used)| test(used)).map(|(&id, _)| usage.family(id)).collect()
        };
        let sorted = &families(|used| used.is_ranked) & &families(|used| used.is_moved);
        usage.sorted = sorted;
        usage
    }

    pub fn get(&self, value: Value) -> Use {
        value.id().and_then(|id| self.objects.get(&id)).copied().unwrap_or_default()
    }

    /// Whether items of this list, or of its family, are compared with each other and moved.
    pub fn is_being_sorted(&self, value: Value) -> bool {
        value.id().is_some_and(|id| self.sorted.contains(&self.family(id)))
    }

    /// The slot of the root, if the list is used as a heap.
    pub fn heap_root(&self, value: Value) -> Option<usize> {
        let used = self.get(value);
        let by_hand = || (0..2).find(|&root| used.has_far_kin[root] && used.kin[root] * 20 >= used.pairs * 19);
        if used.is_given_to_heapq { Some(0) } else { by_hand().filter(|_| used.is_compared) }
    }

    /// The lists that pass their top items to and fro with this one, itself among them.
    pub fn towers(&self, value: Value) -> Vec<ObjectId> {
        let mut all = Vec::from_iter(value.id());
        let mut next = 0;
        while let Some(&list) = all.get(next) {
            for &(from, to) in self.hand_overs.iter().filter(|&&(from, to)| from == list || to == list) {
                let other = if from == list { to } else { from };
                if !all.contains(&other) {
                    all.push(other);
                }
            }
            next += 1;
        }
        let uses: Vec<_> = all.iter().map(|&id| self.get(Value::Ref(id))).collect();
        let [takes, pops] =
            [|used: &Use| used.takes, |used: &Use| used.pops].map(|count| uses.iter().map(count).sum::<u32>());
        let passes_on = uses.iter().any(|used| used.takes > 0 && used.pops > 0);
        if all.len() >= 2 && passes_on && takes * 10 >= pops * 9 { all } else { Vec::new() }
    }

    pub(super) fn reads_of_field(&self, name: &str) -> u32 {
        self.field_reads.get(name).copied().unwrap_or(0)
    }

    fn family(&self, list: ObjectId) -> ObjectId {
        std::iter::successors(Some(list), |list| self.families.get(list).copied()).last().unwrap_or(list)
    }

    fn join(&mut self, first: ObjectId, second: ObjectId) {
        let [first, second] = [first, second].map(|list| self.family(list));
        if first != second {
            self.families.insert(first.max(second), first.min(second));
        }
    }

    fn note(&mut self, list: ObjectId) -> &mut Use {
        self.objects.entry(list).or_default()
    }

    fn note_pair(&mut self, list: ObjectId, first: i64, second: i64) {
        let (low, high) = (first.min(second), first.max(second));
        if low < 0 || low == high {
            return;
        }
        let used = self.note(list);
        used.pairs += 1;
        for (index, root) in [(0, 0), (1, 1)] {
            let parent = |slot: i64| (slot - root - 1).div_euclid(2) + root;
            let is_child = low >= root && parent(high) == low;
            used.kin[index] += u32::from(is_child || low == root || low > root && parent(high) == parent(low));
            used.has_far_kin[index] |= is_child && high - root >= 3;
        }
    }
}

/// A value that was taken from a list.
#[derive(Clone, Copy)]
struct Item {
    list: ObjectId,
    /// `None` if it has come by way of a variable.
    slot: Option<i64>,
    value: Value,
}

struct Reader<'a> {
    recording: &'a Recording,
    usage: Usage,
    /// By site, what was last subscripted there and with what.
    bases: Vec<Value>,
    keys: Vec<Value>,
    /// The items that variables hold.
    held: FxHashMap<&'a str, Item>,
    /// The items of the step at hand, and the operands of its comparison with their names.
    items: Vec<Item>,
    operands: Vec<(Option<Item>, Option<&'a str>)>,
    last_note: Option<(SiteId, Value)>,
    last_pop: Option<(ObjectId, usize)>,
    is_heapq: FxHashMap<SiteId, bool>,
}

impl<'a> Reader<'a> {
    fn new(recording: &'a Recording) -> Self {
        Self {
            recording,
            usage: Usage::default(),
            bases: vec![Value::Unbound; recording.sites.len()],
            keys: vec![Value::Unbound; recording.sites.len()],
            held: FxHashMap::default(),
            items: Vec::new(),
            operands: Vec::new(),
            last_note: None,
            last_pop: None,
            is_heapq: FxHashMap::default(),
        }
    }

    fn step(&mut self, step: usize) {
        self.items.clear();
        let mut pushed = Vec::new();
        let recording = self.recording;
        let frames =
            [recording.step(step).map_or(0, |step| step.call), 0].map(|call| recording.calls[call as usize].frame);
        for event in recording.events(step) {
            match event {
                Event::Change(object, _) if frames.contains(&object) => {}
                Event::Note(site, value) => self.note(step, site, value),
                Event::Item(list, slot) => {
                    if let Some((site, value)) = self.last_note {
                        let item = self.read(list, slot as i64, value);
                        self.hold(site, item);
                    }
                }
                Event::Change(list, Change::Set { slot, value }) => {
                    let sources = self.items.iter().filter(|item| item.slot.is_some() && item.value.number().is_some());
                    let is_computed = sources.count() >= 2 && self.items.iter().all(|item| item.value != value);
                    let used = self.usage.note(list);
                    used.is_assigned = true;
                    used.is_computed |= is_computed;
                    self.store(list, Some(slot as i64), value);
                }
                Event::Change(list, Change::Splice { remove, insert, .. }) => {
                    if remove > insert.len() {
                        self.usage.note(list).pops += 1;
                    } else if insert.len() > remove {
                        self.usage.note(list).pushes += 1;
                    }
                    if let ([value], 0) = (&insert[..], remove) {
                        pushed.push(list);
                        self.store(list, None, *value);
                    }
                }
                _ => {}
            }
        }
        for list in pushed {
            if let Some((from, _)) = self.last_pop.take_if(|(from, at)| *from != list && step - *at <= HAND_OVER) {
                self.usage.note(list).takes += 1;
                self.usage.hand_overs.insert((from, list));
            }
        }
    }

    fn note(&mut self, step: usize, id: SiteId, value: Value) {
        let recording = self.recording;
        let (site, source) = (recording.site(id), recording.source(recording.site(id)));
        self.last_note = Some((id, value));
        let item = match (site.kind, self.bases[id as usize], self.keys[id as usize]) {
            (SiteKind::Subscript, Value::Ref(list), Value::Int(slot)) => Some(self.read(list, slot, value)),
            (SiteKind::Subscript, Value::Ref(list), Value::Unbound) => {
                self.usage.join(list, value.id().unwrap_or(list));
                None
            }
            (SiteKind::Name, ..) => self.held.get(source).copied().filter(|item| item.value == value),
            (SiteKind::Call, ..) => self.popped(step, id, value),
            (SiteKind::Attribute, ..) => {
                let field = source.rsplit('.').next().unwrap_or_default();
                *self.usage.field_reads.entry(field.to_owned()).or_default() += 1;
                None
            }
            (SiteKind::Ordering, ..) => {
                self.compare(site.role == Role::Turn);
                None
            }
            _ => None,
        };
        self.items.extend(item.filter(|item| item.slot.is_none()));
        let Some(parent) = site.parent else { return };
        match (site.role, recording.site(parent).kind, item) {
            (Role::Base, ..) => self.bases[parent as usize] = value,
            (Role::Key, ..) => self.keys[parent as usize] = value,
            (Role::Argument, ..) => {
                if let Some(list) = value.id().filter(|_| self.is_first_for_heapq(step, parent, id)) {
                    self.usage.note(list).is_given_to_heapq = true;
                }
            }
            (_, SiteKind::Ordering, _) => self.operands.push((item, (site.kind == SiteKind::Name).then_some(source))),
            (_, SiteKind::Statement, Some(item)) => self.hold(parent, item),
            _ => {}
        }
    }

    fn read(&mut self, list: ObjectId, slot: i64, value: Value) -> Item {
        let used = self.usage.note(list);
        used.onward += u32::from(slot > used.last_read);
        used.backward += u32::from(slot < used.last_read);
        used.last_read = slot;
        let item = Item { list, slot: Some(slot), value };
        self.items.push(item);
        item
    }

    /// What a call of `pop` has taken out. A call's callee is the site after it.
    fn popped(&mut self, step: usize, call: SiteId, value: Value) -> Option<Item> {
        let callee = self.recording.source(self.recording.sites.get(call as usize + 1)?);
        let list = self.bases[call as usize + 1].id().filter(|_| callee.ends_with(".pop"))?;
        self.last_pop = Some((list, step));
        Some(Item { list, slot: None, value })
    }

    /// After `name = …` or `for name in …`.
    fn hold(&mut self, statement: SiteId, item: Item) {
        let source = self.recording.source(self.recording.site(statement));
        if let Some(name) = words(source.strip_prefix("for ").unwrap_or(source)).next() {
            self.held.insert(name, Item { slot: None, ..item });
        }
    }

    /// `is_sifting` in a comprehension's test, which moves the items that pass it to a new list.
    fn compare(&mut self, is_sifting: bool) {
        let operands = std::mem::take(&mut self.operands);
        let items: Vec<_> = operands.iter().filter_map(|(item, _)| *item).collect();
        for item in &items {
            let used = self.usage.note(item.list);
            used.is_compared = true;
            used.is_ranked |= items.len() > 1 || is_sifting;
            used.is_moved |= is_sifting;
        }
        if let [first, second] = items[..]
            && let Some(slots) = first.slot.zip(second.slot).filter(|_| first.list == second.list)
        {
            self.usage.note_pair(first.list, slots.0, slots.1);
        }
        if items.iter().any(|item| item.slot.is_some()) {
            for name in operands.into_iter().filter_map(|(_, name)| name) {
                if !self.usage.rivals.iter().any(|rival| rival == name) {
                    self.usage.rivals.push(name.to_owned());
                }
            }
        }
    }

    fn store(&mut self, list: ObjectId, slot: Option<i64>, value: Value) {
        let Some(item) = self.items.iter().rfind(|item| item.value == value).copied() else { return };
        self.usage.note(list).is_moved = true;
        self.usage.join(list, item.list);
        if let Some((to, from)) = slot.zip(item.slot).filter(|_| item.list == list) {
            self.usage.note_pair(list, to, from);
        }
    }

    fn is_first_for_heapq(&mut self, step: usize, call: SiteId, argument: SiteId) -> bool {
        let recording = self.recording;
        *self.is_heapq.entry(argument).or_insert_with(|| {
            let callee = recording.source(recording.site(call + 1));
            let is_first = (call + 2..argument).all(|site| recording.site(site).parent != Some(call));
            // The function may have been imported under another name.
            let state = recording.state_at(step);
            let described = state.variable(callee).map(|(_, function)| state.preview(function, 40));
            is_first && words(described.as_deref().unwrap_or(callee)).last().is_some_and(|name| HEAPQ.contains(&name))
        })
    }
}
