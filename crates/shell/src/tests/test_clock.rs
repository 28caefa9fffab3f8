//! A clock that runs, and that a test can put to any day.

use std::sync::atomic::{AtomicI64, Ordering};

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};

use crate::store::Clock;

pub struct TestClock {
    pub clock: Clock,
    seconds_ahead: &'static AtomicI64,
}

impl TestClock {
    /// A clock at noon on 17 May 2030.
    pub fn new() -> Self {
        let seconds_ahead: &AtomicI64 = Box::leak(Box::default());
        let now = || Timestamp::now() + seconds_ahead.load(Ordering::Relaxed).seconds();
        let clock = Self { clock: Clock(Box::leak(Box::new(now))), seconds_ahead };
        clock.set_to(date(2030, 5, 17));
        clock
    }

    pub fn set_to(&self, day: Date) {
        let noon = day.at(12, 0, 0, 0).to_zoned(TimeZone::system()).unwrap().timestamp();
        let ahead: SignedDuration = noon.duration_since(Timestamp::now());
        self.seconds_ahead.store(ahead.as_secs(), Ordering::Relaxed);
    }

    pub fn pass_days(&self, days: i32) {
        self.set_to(self.clock.today() + days.days());
    }
}
