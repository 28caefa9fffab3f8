//! A Unix terminal: a stream of bytes, with signals and a shell beside it.

mod decoder;
mod input;
mod job;
mod keys;
mod mouse;
mod output;
mod sequence;
mod signals;

pub use input::{Stdin, read_input};
pub use job::{has_job_control, is_in_background, stop, wait_for_foreground};
pub use output::Output;
pub use signals::SignalListener;
