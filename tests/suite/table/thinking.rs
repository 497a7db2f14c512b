//! A bot that thinks on a copy of the position, on another thread.

use huntmaster::unstable::Look;
use huntmaster::{Bot, BotKind, Game, Library, Setup};

use super::party::Party;
use crate::common::{in_tests, step};

#[test]
fn it_chooses_as_it_would_at_the_table() {
    let (kind, puzzle) = (Some(BotKind::Search(30)), in_tests("puzzles/upgrade-forest.lua"));
    for (id, moments) in [("1", &[40, 71, 102, 133][..]), (puzzle.to_str().unwrap(), &[1, 2, 3, 5])] {
        let contract = Library::bundled().load(id).unwrap();
        for answers in moments {
            let (mut game, mut bot) =
                (Game::new(&contract, &Setup::seeded(4)).unwrap(), Bot::new(BotKind::Greedy, 0));
            while game.answers() < *answers || game.prompt().unwrap().unwrap().options.len() < 2 {
                step(&mut game, &mut bot);
            }
            let (seat, mut party) = (game.waiting_for().unwrap(), Party::of(game));
            let chair = party.clients[&seat].id;
            let conclusion = party.table.slow_hint(chair, kind).unwrap().think(&|| false).unwrap();
            let updates = party.table.give_hint(chair, conclusion);
            let elsewhere = party.deliver(updates).unwrap().unwrap();
            assert_eq!(elsewhere, party.look(&seat, Look::Hint(kind)).unwrap(), "{id}, after {answers}");
        }
    }
}
