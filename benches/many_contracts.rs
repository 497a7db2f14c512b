//! Loads and starts 10,000 different contracts from memory, one after another, and prints how the process grows.

use huntmaster::{Game, Library, Result, Setup};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const CONTRACTS: usize = 10_000;

/// Each has 100 kinds of pieces and a long line for the log that no other has.
fn contract(nth: usize) -> String {
    format!(
        "contract {{ game = 'relay', title = 'Number {nth}' }}
        you_win {{ condition('you reach the last place', function(you) return you.at.number == 10 end) }}
        for kind = 1, 100 do require('stdlib.things').kind('piece', 'kind ' .. kind .. ' of {nth}', {{}}) end
        rule 'Say {nth}' {{ after = stride, run = function() announce(('{nth} '):rep(300)) end }}"
    )
}

fn megabytes() -> f64 {
    memory_stats::memory_stats().map_or(f64::NAN, |it| it.physical_mem as f64 / 1e6)
}

fn main() -> Result<()> {
    let game_files: [(_, &[u8]); 2] = [
        ("scripts/relay/init.lua", include_bytes!("../examples/relay/scripts/relay/init.lua")),
        ("scripts/relay/cards.toml", include_bytes!("../examples/relay/scripts/relay/cards.toml")),
    ];
    let mut peaks = [0.0_f64; 5];
    for nth in 0..CONTRACTS {
        let own = contract(nth);
        let files = game_files.into_iter().chain([("hunt.lua", own.as_bytes())]);
        let library = Library::with_files(files.map(|(path, text)| (path.into(), text.into())).collect());
        let mut game = Game::new(&library.load("hunt.lua")?, &Setup::seeded(1))?;
        game.prompt()?.into_iter().try_for_each(|prompt| game.choose(&prompt.options[0].id))?;
        let fifth = nth * peaks.len() / CONTRACTS;
        peaks[fifth] = peaks[fifth].max(megabytes());
    }
    println!("Peak MB in each fifth: {peaks:.0?}. The last over the first: {:.2}.", peaks[4] / peaks[0]);
    Ok(())
}
