//! A sampled world holds nothing of the truth that its seat does not know.

use crate::common::step;
use crate::common::workshop::{Workshop, option_ids, play_to};
use huntmaster::unstable::Viewer;
use huntmaster::{Bot, Game, Library, Setup, View};

/// All of a few samples, secrets and log included.
fn samples(game: &Game, seat: &str) -> Vec<View> {
    (0..4).map(|seed| game.determinise(seat, seed).unwrap().view(None).unwrap()).collect()
}

/// A step that runs a line and then waits for a hunter, so that the line is part of the open step.
fn waiting_after(line: &str) -> String {
    format!(
        "local core = require 'stdlib.core'
        local lair = secret 'Lair'
        step 'Trial' {{ before = 'Begin the day', run = function()
          local quarry, helga = the_beast:all()[1], hunter:all()[1]
          {line}
          confirm(helga, 'Well?')
        end }}"
    )
}

fn assert_alike(line: &str, [one, other]: [Game; 2]) {
    assert_eq!(one.view(Some("hunter1")), other.view(Some("hunter1")), "{line}");
    assert_ne!(one.view(None), other.view(None), "{line}");
    assert!(samples(&one, "hunter1") == samples(&other, "hunter1"), "{line}");
}

#[test]
fn after_each_word_about_walks() {
    let lines = [
        ("", ""),
        ("core.catch_up(quarry, 1)", ""),
        ("core.catch_up(quarry, 0)", ""),
        ("give(quarry, move(1)) core.catch_up(quarry, 1)", "stay"),
        ("core.catch_up(quarry, 1) give(quarry, move(1))", "stay"),
        ("core.put(quarry, place(7))", ""),
        ("core.put(quarry, place(7)) give(quarry, move(1))", "west"),
        ("core.show_step(quarry, 1, true)", ""),
        ("core.show_step(quarry, 2, core.seats()[3])", ""),
        ("core.uncover(quarry, { place(38), place(13) })", ""),
        ("core.confine(quarry, { place(37), place(39), place(29) }, true)", ""),
        ("core.keep_to(quarry, 2, { { exits = { 'north', 'east', 'west' } } })", ""),
        ("core.bar(quarry, 'stay', core.places())", ""),
        ("core.visited(quarry, place(38))", ""),
        ("core.ration(quarry, 'north', 1)", ""),
        ("core.apart(quarry, 1, 2)", ""),
        ("core.not_all(quarry, { 1, 2 }, { { place(38) }, { place(29) } })", ""),
        ("give(quarry, lair:choose(nearby))", "at-38"),
    ];
    for (line, then) in lines {
        let workshop = Workshop::with(&waiting_after(line));
        assert_alike(
            line,
            ["east", "west"].map(|exit| workshop.game(&format!("north {exit} at-1 at-1 {then}"))),
        );
    }
}

#[test]
fn after_each_word_about_secrets() {
    let lines = [
        "",
        "lair:disclose(function(spot) return spot.number < 9 end)",
        "core.set_secret(core.secret 'Lair', 1, { 1 }, true)",
        "core.set_secret(core.add_secret 'Copy', core.secret('Lair').value, core.places(), 'beast')",
    ];
    for line in lines {
        let rules = waiting_after(line) + "\nsetup { beast = { lair:choose(any_place) } }";
        assert_alike(
            line,
            [3, 4].map(|lair| Workshop::with(&rules).game(&format!("at-{lair} stay stay at-1 at-1"))),
        );
    }
}

#[test]
fn after_each_word_about_hands() {
    let lines = [
        "",
        "core.move_card(held, core.pile 'talent deck')",
        "core.stack_card(held, core.pile 'talent deck', 'top')",
        "core.stack_card(held, core.pile 'talent deck', 'bottom')",
        "core.move_card(held, core.add_pile('aside', false))",
        "core.draw(quarry.hand, core.add_pile('aside', 'beast'), 'talent')",
        "core.show_pile(quarry.hand, core.seats()[3])",
    ];
    for line in lines {
        let rules = waiting_after(&format!("local held = core.cards(quarry.hand, 'talent')[1] {line}"))
            + "\nsetup { beast = { random_talents(1) } }";
        let game = Workshop::with(&rules).game("stay stay at-1");
        let holds = |game: &Game| game.view(Some("beast")).unwrap().zones;
        let twins = (0..).map(|seed| game.determinise("hunter1", seed).unwrap());
        let twin = twins.take(20).find(|twin| holds(twin) != holds(&game)).unwrap();
        let mut games = [game, twin];
        games.iter_mut().for_each(|game| game.choose("at-1").unwrap());
        assert_alike(line, games);
    }
}

#[test]
fn a_sample_has_no_line_of_the_log_that_its_seat_may_not_read() {
    let mut game = Workshop::with("").game("north east at-1 at-1");
    play_to(&mut game, "turn");
    assert!(game.log(Viewer::Referee).iter().any(|line| line.contains("secretly goes")));
    assert_eq!(
        game.determinise("hunter1", 0).unwrap().log(Viewer::Referee),
        game.log(game.viewer("hunter1").unwrap())
    );
}

/// A sample is itself a world that the seat cannot tell from the true one, so both must give the same samples.
#[test]
fn the_samples_of_a_sample_are_those_of_the_game() {
    for (seed, id) in (0..).zip(["1", "62", "53", "116", "117", "96", "66"]) {
        let contract = Library::bundled().load(id).unwrap();
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::random(seed));
        while game.ending().is_none() && game.answers() < 150 {
            let seat = game.seats().swap_remove(game.answers() % game.seats().len()).name;
            let hidden = |game: &Game| {
                let view = game.determinise(&seat, 1).unwrap().view(None).unwrap();
                (view.pieces.into_iter().map(|piece| piece.path).collect::<Vec<_>>(), view.values)
            };
            if game.answers() % 5 == 0 && !option_ids(&game).is_empty() {
                assert_eq!(
                    hidden(&game),
                    hidden(&game.determinise(&seat, 9).unwrap()),
                    "{id}, answer {}",
                    game.answers()
                );
            }
            step(&mut game, &mut bot);
        }
    }
}
