//! A program that embeds the library. It plays one game between bots, and tells it as one seat sees it.
//!
//! Run it with `cargo run --example embed`, or name a contract and a seed: `cargo run --example embed -- joan/2 7`.

use std::env;
use std::error::Error;

use huntmaster::{Bot, BotKind, Game, Library, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let contract = arguments.next().unwrap_or("beast/1".into());
    println!("{}", story(&contract, arguments.next().map_or(Ok(1), |typed| typed.parse())?)?);
    Ok(())
}

fn story(contract: &str, seed: u64) -> Result<String, Box<dyn Error>> {
    let contract = Library::bundled().load(contract)?;
    let mut game = Game::new(&contract, &Setup::seeded(seed))?;

    // A person's answer would be the `id` of one of `prompt.options`, just as the bot's is.
    let mut bot = Bot::new(BotKind::Greedy, seed);
    let mut decisions = 0;
    while let Some(prompt) = game.prompt()? {
        decisions += usize::from(prompt.options.len() > 1);
        game.choose(&bot.pick(&game)?)?;
    }

    let seat = game.seats().pop().ok_or("the game has no seats")?;
    let log = game.view(Some(&seat.name))?.log.join("\n");
    let winners = game.ending().ok_or("the game has not ended")?.winners;
    let title = &contract.about().title;
    Ok(format!(
        "{title}, as {} saw it:\n{log}\nAfter {decisions} decisions, the winners are {winners:?}.",
        seat.name
    ))
}

#[test]
fn a_hunter_hears_of_the_end_but_of_no_secret_step() {
    let story = story("beast/1", 1).unwrap();
    assert!(
        story.contains("lays 2 movement cards")
            && story.contains("The game is over.")
            && !story.contains("secretly")
    );
}
