//! The full-screen front end.

pub mod app;
pub mod board;
mod board_layout;
pub mod event_loop;
pub mod look;
pub mod screens;
pub mod terminal;
pub mod view;
pub mod widgets;
