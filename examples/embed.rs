//! A program that embeds the library. It plays one game between bots, and tells it as one seat sees it.
//!
//! Run it with `cargo run --example embed`, or name a contract and a seed: `cargo run --example embed -- joan/2 7`.

use std::env;
use std::error::Error;

use huntmaster::{Bot, BotKind, Game, Library, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let contract = Library::bundled().load(&arguments.next().unwrap_or("beast/1".into()))?;
    let seed = arguments.next().map_or(Ok(1), |typed| typed.parse())?;
    let mut game = Game::new(&contract, &Setup::seeded(seed))?;

    // A person's answer would be the `id` of one of `prompt.options`, just as the bot's is.
    let mut bot = Bot::new(BotKind::Greedy, seed);
    let mut decisions = 0;
    while let Some(prompt) = game.prompt()? {
        decisions += usize::from(prompt.options.len() > 1);
        game.choose(&bot.pick(&game)?)?;
    }

    let seat = game.seats().pop().ok_or("the game has no seats")?;
    println!("{}, as {} saw it:", contract.about().title, seat.name);
    for line in game.view(Some(&seat.name))?.log {
        println!("  {line}");
    }
    let ending = game.ending().ok_or("the game has not ended")?;
    println!("After {decisions} decisions, the winners are {:?}. {}", ending.winners, ending.reason);
    Ok(())
}
