//! The allocator. It caps a worker's memory, and ends the run in good order when the cap is reached.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering};

use cap::Cap;
use mimalloc::MiMalloc;

use super::link;
use crate::recording::Outcome;

/// mimalloc is quicker with Python's small objects, but it copies a block in order to grow it. From
/// this size on the system does better, by remapping pages.
const LARGE: usize = 8 << 20;

#[global_allocator]
static ALLOCATOR: Guarded = Guarded(Cap::new(BySize, usize::MAX));

/// Only a worker is ever limited; the window shares this allocator because it shares the binary.
static LIMITED: AtomicBool = AtomicBool::new(false);

pub fn limit(bytes: usize) {
    LIMITED.store(true, Ordering::Relaxed);
    if ALLOCATOR.0.set_limit(bytes).is_err() {
        link::finish(&Outcome::MemoryLimit.into());
    }
}

/// Rust aborts on a refused allocation, which would lose the events not yet sent.
struct Guarded(Cap<BySize>);

impl Guarded {
    fn checked(&self, pointer: *mut u8) -> *mut u8 {
        if pointer.is_null() && LIMITED.swap(false, Ordering::Relaxed) {
            let _ = self.0.set_limit(usize::MAX);
            link::finish(&Outcome::MemoryLimit.into());
        }
        pointer
    }
}

// SAFETY: every call goes unchanged to `Cap`, and its result comes back unchanged.
unsafe impl GlobalAlloc for Guarded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises hold for the inner allocator too.
        self.checked(unsafe { self.0.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        self.checked(unsafe { self.0.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as for `alloc`.
        self.checked(unsafe { self.0.realloc(pointer, layout, size) })
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as for `alloc`.
        unsafe { self.0.dealloc(pointer, layout) }
    }
}

struct BySize;

// SAFETY: a block's size alone decides whose it is, and the caller gives that size with every call.
unsafe impl GlobalAlloc for BySize {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises hold for the inner allocators too.
        unsafe { if layout.size() < LARGE { MiMalloc.alloc(layout) } else { System.alloc(layout) } }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as for `alloc`. A block that changes hands is copied to a new one before it is freed.
        unsafe {
            match (layout.size() < LARGE, size < LARGE) {
                (true, true) => MiMalloc.realloc(pointer, layout, size),
                (false, false) => System.realloc(pointer, layout, size),
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(pointer, size.min(layout.size()));
                        self.dealloc(pointer, layout);
                    }
                    moved
                }
            }
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as for `alloc`.
        unsafe {
            if layout.size() < LARGE { MiMalloc.dealloc(pointer, layout) } else { System.dealloc(pointer, layout) }
        }
    }
}
