//! The real terminal: its modes, what comes from it, and what goes to it.

mod burst;
mod events;
mod modes;
mod paint;
mod panics;
mod pen;
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use burst::Burst;
pub use events::{Event, Signal, Stop, listen};
pub use modes::{is_usable, restore};
pub use paint::Terminal;
pub use panics::Panics;
pub use signals::Signals;
pub use system::{Stdin, has_job_control, stop};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;
