//! Every test, in one program: it links once, and the slow tests run side by side.

mod bots;
mod breaking;
mod check;
mod commands;
mod common;
mod docs;
mod errors;
mod explaining;
mod json_play;
mod known_faults;
mod live;
mod modding;
mod new_game;
mod other_games;
mod overruling;
mod random_games;
mod reload;
mod sandbox;
mod saves;
mod scenarios;
mod secrecy;
mod simulation;
mod stored_saves;
mod surface;
mod table;
mod terminal;
mod whereabouts;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
