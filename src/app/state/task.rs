//! Slow work on another thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use crate::check::Watch;

/// Asks the window to draw again.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Dropping it calls the work off.
pub struct Task<T> {
    pub watch: Arc<Watch>,
    result: Receiver<T>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(wake: &Wake, work: impl FnOnce(&Watch) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let watch = Arc::new(Watch::default());
        let (wake, watched) = (wake.clone(), watch.clone());
        std::thread::spawn(move || {
            if sender.send(work(&watched)).is_ok() {
                wake();
            }
        });
        Self { watch, result }
    }

    /// Takes the result, and with it the task, once there is one.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
