//! Makes assets, and tells the recording of each when it is first used and when it has gone.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use rustpython_vm::builtins::PyBytesRef;
use rustpython_vm::{PyPayload, PyResult, VirtualMachine, pyclass};

use crate::canvas::{self, Asset, AssetId, Description, Size, Source, Tally};
use crate::recording::Edit;

/// A replay's digest has the ids of its pictures, so fonts and sounds are counted apart, from here.
const FIRST_OTHER: AssetId = 1 << 30;
/// The recording is told of assets that have gone when it has heard of at least this many more.
const SWEEP_AFTER: usize = 16;

#[derive(Default)]
struct Stock {
    pictures: usize,
    others: usize,
    announced: BTreeMap<AssetId, Weak<Asset>>,
    next_sweep: usize,
}

thread_local! {
    static STOCK: RefCell<Stock> = RefCell::default();
}

/// A font or a sound.
#[pyclass(module = false, name = "Handle")]
#[derive(Debug, PyPayload)]
pub struct Handle(pub Arc<Asset>);

#[pyclass]
impl Handle {}

impl Handle {
    pub fn of(file: Arc<[u8]>) -> Self {
        let id = STOCK.with_borrow_mut(|stock| {
            stock.others += 1;
            FIRST_OTHER + stock.others
        });
        let description = Description { id, size: (0, 0), is_opaque: false, source: Source::File(file) };
        Self(Asset::new(description, |_| None, &Tally::default()))
    }
}

pub fn picture(
    source: Source,
    size: Size,
    is_opaque: bool,
    find: impl Fn(AssetId) -> Option<Arc<Asset>>,
) -> Arc<Asset> {
    let id = STOCK.with_borrow_mut(|stock| {
        stock.pictures += 1;
        stock.pictures - 1
    });
    Asset::new(Description { id, size, is_opaque, source }, find, &Tally::default())
}

pub fn announce(asset: &Arc<Asset>) {
    if STOCK.with_borrow_mut(|stock| stock.announced.insert(asset.id(), Arc::downgrade(asset))).is_some() {
        return;
    }
    asset.parts().iter().for_each(announce);
    super::emit(Edit::Define(asset.description().clone()));
    STOCK.with_borrow_mut(|stock| {
        if stock.announced.len() >= stock.next_sweep {
            for (id, _) in stock.announced.extract_if(.., |_, asset| asset.strong_count() == 0) {
                super::emit(Edit::Discard(id));
            }
            stock.next_sweep = stock.announced.len() * 9 / 8 + SWEEP_AFTER;
        }
    });
}

pub fn load_font(name: String, file: PyBytesRef, vm: &VirtualMachine) -> PyResult<Handle> {
    if !canvas::is_font(file.as_bytes()) {
        return Err(vm.new_value_error(format!("{name} is not a TrueType or OpenType font")));
    }
    Ok(Handle::of(file.as_bytes().into()))
}
