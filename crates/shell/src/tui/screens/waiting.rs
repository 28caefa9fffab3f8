//! The wait for a deal or a replay, which is seen only when it is long, and can be cancelled.

use arcade_engine::Cancel;
use ratatui::layout::Rect;

use super::context::Context;
use super::screen::{Go, Screen};
use crate::jobs::{GRACE, Job};
use crate::keys::Binding;
use crate::tui::widgets::{Canvas, Input};

pub struct Waiting<T> {
    title: &'static str,
    doing: &'static str,
    job: Option<Job<T>>,
    then: fn(T, &mut Context) -> Box<dyn Screen>,
}

impl<T: Send + 'static> Waiting<T> {
    /// Starts `work`. From its result, `then` makes the screen that replaces this one.
    pub fn new(
        title: &'static str,
        doing: &'static str,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
        then: fn(T, &mut Context) -> Box<dyn Screen>,
        cx: &Context,
    ) -> Self {
        Self { title, doing, job: Some(cx.workers.start(GRACE, work)), then }
    }
}

impl<T> Screen for Waiting<T> {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        Vec::new()
    }

    fn handle(&mut self, _: Input, _: &mut Context) -> Go {
        Go::Stay
    }

    fn way_out(&self) -> Option<&'static str> {
        Some("cancel")
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        match Job::collect(&mut self.job) {
            Some(result) => Go::Replace((self.then)(result, cx)),
            None => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        canvas.title_bar(Rect { height: 1, ..area }, self.title, &[], "");
        canvas.centre(area, self.doing, canvas.look.dim);
    }
}
