//! The table alone, with no terminal and no socket.

mod at_once;
mod clock;
mod gestures;
mod party;
mod powers;
mod previews;
mod random_requests;
mod take_backs;
mod thinking;
mod tokens;
mod waivers;
