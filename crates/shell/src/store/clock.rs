//! The time, and the one place that decides whether a stored date is believed.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

/// Two machines' clocks may differ by this much, and both be right.
const SKEW: SignedDuration = SignedDuration::from_secs(5);

/// Tells the time. A test gives each of its machines another one.
#[derive(Clone, Copy)]
pub struct Clock(pub &'static (dyn Fn() -> Timestamp + Sync));

impl Clock {
    pub const SYSTEM: Self = Self(&Timestamp::now);

    pub fn now(self) -> Timestamp {
        self.0()
    }

    pub fn today(self) -> Date {
        local_date(self.now())
    }

    pub fn present(self) -> Present {
        Present(self.now() + SKEW)
    }
}

/// The day of a moment, in this machine's time zone.
pub fn local_date(moment: Timestamp) -> Date {
    moment.to_zoned(TimeZone::system()).date()
}

/// The moment from which stored dates are judged. A later one came from a wrong clock.
#[derive(Clone, Copy)]
pub struct Present(Timestamp);

impl Present {
    pub fn believes(self, date: Timestamp) -> bool {
        date <= self.0
    }

    /// A key that sorts dates, oldest first. Those that are not believed come before all others, so
    /// that nothing waits behind them.
    pub fn order(self, date: Timestamp) -> (bool, Timestamp) {
        (self.believes(date), date)
    }
}
