//! All that has been on a canvas, from back to front, each with the time for which it was there.

use std::ops::Range;
use std::sync::Arc;

use super::{Asset, Item, Shape};

/// It only goes up. Something that happens at one time shows from the next.
pub type Time = u64;

const NEVER: Time = Time::MAX;
const BLOCK: usize = 64;

#[derive(Clone, Copy)]
struct Mark {
    drawn: Time,
    erased: Time,
    /// Where its shape is in the block's bytes.
    offset: u32,
}

#[derive(Clone, Default)]
struct Block {
    marks: Vec<Mark>,
    bytes: Vec<u8>,
    assets: Vec<Arc<Asset>>,
}

/// A block, with what saves looking into it.
#[derive(Clone)]
struct Slot {
    /// The number of its first mark, and when that was added.
    first: usize,
    begun: Time,
    last_drawn: Time,
    first_erased: Time,
    last_erased: Time,
    block: Arc<Block>,
}

impl Slot {
    fn numbers(&self) -> Range<usize> {
        self.first..self.first + self.block.marks.len()
    }

    fn bytes(&self) -> usize {
        self.block.bytes.len() + size_of_val(&self.block.marks[..])
    }

    fn sum_up(&mut self) {
        let marks = || self.block.marks.iter();
        self.last_drawn = marks().map(|mark| mark.drawn).max().unwrap_or(0);
        self.first_erased = marks().map(|mark| mark.erased).min().unwrap_or(NEVER);
        self.last_erased = marks().map(|mark| mark.erased).max().unwrap_or(NEVER);
    }
}

/// A copy shares its blocks, so another thread can paint from it.
#[derive(Clone, Default)]
pub struct Marks {
    slots: Vec<Slot>,
    count: usize,
    bytes: usize,
}

impl Marks {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Adds a mark that shows nothing until it is placed, and gives its number.
    pub fn reserve(&mut self, now: Time) -> usize {
        if self.slots.last().is_none_or(|slot| slot.numbers().end != self.count || slot.numbers().len() == BLOCK) {
            let (first, block) = (self.count, Arc::default());
            self.slots.push(Slot { first, begun: now, last_drawn: 0, first_erased: NEVER, last_erased: NEVER, block });
        }
        if let Some(slot) = self.slots.last_mut() {
            Arc::make_mut(&mut slot.block).marks.push(Mark { drawn: NEVER, erased: NEVER, offset: 0 });
            (slot.last_drawn, slot.last_erased) = (NEVER, NEVER);
        }
        self.bytes += size_of::<Mark>();
        self.count += 1;
        self.count - 1
    }

    /// A mark is placed only once.
    pub fn place(&mut self, number: usize, item: &Item, now: Time) -> Option<()> {
        let index = self.index(number)?;
        let slot = &mut self.slots[index];
        let block = Arc::make_mut(&mut slot.block);
        let mark = Some(&mut block.marks[number - slot.first]).filter(|mark| mark.drawn == NEVER)?;
        let before = block.bytes.len();
        (mark.drawn, mark.offset) = (now, u32::try_from(before).ok()?);
        postcard::to_io(&item.shape, &mut block.bytes).ok()?;
        self.bytes += block.bytes.len() - before;
        let is_new = |asset: &Arc<Asset>| block.assets.iter().all(|known| known.id() != asset.id());
        block.assets.extend(item.asset.clone().filter(is_new));
        if block.marks.len() == BLOCK {
            block.bytes.shrink_to_fit();
            slot.sum_up();
        }
        Some(())
    }

    pub fn erase(&mut self, numbers: Range<usize>, now: Time) {
        let first = self.slots.partition_point(|slot| slot.numbers().end <= numbers.start);
        for slot in self.slots[first..].iter_mut().take_while(|slot| slot.first < numbers.end) {
            let marks = (slot.first..).zip(&mut Arc::make_mut(&mut slot.block).marks);
            for (_, mark) in marks.filter(|(number, _)| numbers.contains(number)) {
                mark.erased = mark.erased.min(now);
            }
            slot.sum_up();
        }
    }

    /// The marks from `first` on that show at a time, and a copy that has at least those.
    pub fn showing(&self, first: usize, time: Time) -> (Vec<Range<usize>>, Self) {
        let (mut runs, mut slots) = (Vec::<Range<usize>>::new(), Vec::new());
        let mut add = |numbers: Range<usize>| match runs.last_mut() {
            Some(last) if last.end == numbers.start => last.end = numbers.end,
            _ => runs.push(numbers),
        };
        let later = &self.slots[self.slots.partition_point(|slot| slot.numbers().end <= first)..];
        for slot in later.iter().take_while(|slot| slot.begun < time).filter(|slot| slot.last_erased >= time) {
            slots.push(slot.clone());
            if slot.last_drawn < time && slot.first_erased >= time {
                add(slot.first.max(first)..slot.numbers().end);
                continue;
            }
            for (number, mark) in slot.numbers().zip(&slot.block.marks) {
                if number >= first && mark.drawn < time && mark.erased >= time {
                    add(number..number + 1);
                }
            }
        }
        (runs, Self { slots, count: self.count, bytes: 0 })
    }

    /// With when it was drawn.
    pub fn get(&self, number: usize) -> Option<(Time, Item)> {
        let slot = &self.slots[self.index(number)?];
        let mark = Some(slot.block.marks[number - slot.first]).filter(|mark| mark.drawn != NEVER)?;
        let shape: Shape = postcard::from_bytes(&slot.block.bytes[mark.offset as usize..]).ok()?;
        let asset = shape.asset().and_then(|id| slot.block.assets.iter().find(|asset| asset.id() == id)).cloned();
        Some((mark.drawn, Item { shape, asset }))
    }

    /// Lets go of what is before the mark `first`, or was erased before `time`.
    pub fn forget(&mut self, first: usize, time: Time) {
        self.slots.retain(|slot| slot.numbers().end > first && slot.last_erased >= time);
        self.bytes = self.slots.iter().map(Slot::bytes).sum();
    }

    fn index(&self, number: usize) -> Option<usize> {
        let index = self.slots.partition_point(|slot| slot.first <= number).checked_sub(1)?;
        self.slots[index].numbers().contains(&number).then_some(index)
    }
}
