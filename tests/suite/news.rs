//! An undo asks first exactly when its player has learnt something.

use crate::common::workshop::{CAST, Workshop, option_ids};
use crate::common::{json_lines, step};
use huntmaster::{Bot, Game, Library, Setup};

fn crosses_news(game: &Game, seat: &str) -> bool {
    game.plan_undo(&[seat.into()], false).unwrap().unwrap().crosses_news
}

/// Helga starts on 1 and then takes these steps. The Beast has laid two cards from 14, so it may be on 29.
fn after_steps(steps: &str) -> Game {
    let rules =
        "step 'Scout' { before = 'Begin the day', run = function() give(hunter:all()[1], move(9)) end }";
    Workshop::with(rules).game(&format!("east east at-1 at-1 {steps}"))
}

#[test]
fn finding_no_trail_is_news_only_where_there_might_have_been_one() {
    assert!(crosses_news(&after_steps("south"), "hunter1"));
    assert!(!crosses_news(&after_steps("east"), "hunter1"));
    assert!(!crosses_news(&after_steps("south north south"), "hunter1"));
}

#[test]
fn such_an_undo_must_be_confirmed_and_is_logged() {
    let workshop = Workshop::with(
        "step 'Scout' { before = 'Begin the day', run = function() give(hunter:all()[1], move(9)) end }",
    );
    let play = format!("play hunt.lua {CAST} --as hunters --bot random --json");
    let lines = json_lines(&workshop.run(&play, "at-1\nat-1\nsouth\nundo\nundo anyway\n"));
    assert!(lines[4]["error"].as_str().unwrap().contains("something new"));
    assert!(lines[5]["log"].to_string().contains("takes back a choice"));
}

/// The seat has learnt something from its answer if the answer would have shown it something else in another world.
#[test]
fn an_answer_that_tells_worlds_apart_is_never_undone_unasked() {
    let (mut telling, mut silent) = (0, 0);
    for (seed, id) in (0..).zip(["1", "1", "62", "53", "116", "117", "66", "96", "hunger/1", "siege/1"]) {
        let contract = Library::bundled().load(id).unwrap();
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::random(seed));
        while let Some(seat) = game.waiting_for().filter(|_| game.answers() < 120) {
            let mut worlds: Vec<_> = (0..3).map(|nth| game.determinise(&seat, nth).unwrap()).collect();
            let answer = step(&mut game, &mut bot);
            worlds.retain(|world| option_ids(world).contains(&answer));
            let shown = |world: &Game| (world.waiting_for(), world.view(Some(&seat)).unwrap());
            let differs =
                worlds.iter_mut().any(|world| world.choose(&answer).is_ok() && shown(world) != shown(&game));
            assert!(!differs || crosses_news(&game, &seat), "{id}: '{answer}', answer {}", game.answers());
            telling += usize::from(differs);
            silent += usize::from(!crosses_news(&game, &seat));
        }
    }
    assert!(telling > 50 && silent > 300, "{telling} answers told something, and {silent} nothing");
}
