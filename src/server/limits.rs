//! What one client or one table may take up. `docs/table.md` lists these.

use std::time::{Duration, Instant};

pub const CONNECTIONS: usize = 2_000;
pub const TABLES_IN_PLAY: usize = 256;
/// More would save little memory, and wait longer for each other.
pub const TABLES_PER_WORKER: usize = 25;
pub const SOCKETS_PER_SEAT: usize = 16;
pub const SOCKETS_PER_PUBLIC_LINK: usize = 200;
pub const MESSAGE_BYTES: usize = 16 << 10;
/// A message past this size is not even read.
pub const FRAME_BYTES: usize = 256 << 10;
/// A client with so many unread messages is dropped. It fetches everything when it comes back.
pub const UNREAD_MESSAGES: usize = 512;
pub const NAME_CHARACTERS: usize = 30;
pub const CHAT_CHARACTERS: usize = 500;
pub const CHAT_LINES: usize = 10_000;
pub const CHAT_LINES_ON_ARRIVAL: usize = 200;
/// A request of the workshop holds a file twice, as JSON.
pub const WORKSHOP_BYTES: usize = 8 << 20;
pub const ICONS_PER_REQUEST: usize = 100;

/// For a request's headers, and then for a socket's key.
pub const TIME_TO_GREET: Duration = Duration::from_secs(10);
pub const HEARTBEAT: Duration = Duration::from_secs(20);
/// A socket that has neither spoken nor listened for this long is dead.
pub const SILENCE: Duration = Duration::from_secs(90);
/// A table with no sockets leaves memory after this long. Its save stays.
pub const IDLE: Duration = Duration::from_secs(120);

/// How often something may be done: so often at once, and then so often a second.
pub struct Allowance {
    left: f64,
    at_once: f64,
    per_second: f64,
    since: Instant,
}

impl Allowance {
    fn new(at_once: f64, per_second: f64) -> Self {
        Self { left: at_once, at_once, per_second, since: Instant::now() }
    }

    pub fn of_messages() -> Self {
        Self::new(1_000.0, 200.0)
    }

    /// For chat, pointing and taking seats, which disturb other people.
    pub fn of_remarks() -> Self {
        Self::new(20.0, 1.0)
    }

    pub fn spend(&mut self) -> bool {
        let passed = std::mem::replace(&mut self.since, Instant::now()).elapsed();
        self.left = self.at_once.min(self.left + passed.as_secs_f64() * self.per_second);
        let has_some = self.left >= 1.0;
        self.left -= f64::from(has_some);
        has_some
    }
}
