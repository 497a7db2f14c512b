//! `where` has the true location always, and no other than those that some path would explain.

use std::collections::BTreeSet;

use crate::common::workshop::Workshop;
use crate::common::{every_table, step};
use huntmaster::unstable::inspect;
use huntmaster::{Bot, Game, Library, PieceView, Prompt, Setup};

fn hidden_from(game: &Game, seat: &str) -> Vec<PieceView> {
    let (seen, truth) = (game.view(Some(seat)).unwrap().pieces, game.view(None).unwrap().pieces);
    seen.iter()
        .zip(truth)
        .filter(|(seen, _)| seen.hidden_steps > 0 && seen.path.is_none())
        .map(|(_, piece)| piece)
        .collect()
}

fn shaded(game: &Game, seat: &str) -> BTreeSet<u32> {
    inspect(game, game.viewer(seat).unwrap(), "where").unwrap().places.into_iter().collect()
}

#[test]
fn the_true_location_is_always_among_them() {
    let mut checked = 0;
    for (contract, setup) in every_table(1) {
        let (mut game, mut bot) = (Game::new(&contract, &setup).unwrap(), Bot::random(setup.seed));
        for look in 0..60 {
            for _ in 0..7 {
                if game.ending().is_none() {
                    step(&mut game, &mut bot);
                }
            }
            if game.ending().is_some() {
                break;
            }
            let seats = game.seats();
            let seat = &seats[look % seats.len()].name;
            for piece in hidden_from(&game, seat) {
                assert!(
                    shaded(&game, seat).contains(&piece.place.unwrap()),
                    "{} with {setup:?}",
                    contract.about().id
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 500);
}

/// One answer of a real game, and what a hunter could see once it was given.
struct Turn {
    id: String,
    is_secret: bool,
    shown: (Option<String>, Vec<String>),
}

fn shown(game: &Game) -> (Option<String>, Vec<String>) {
    (game.waiting_for(), game.log(game.viewer("hunter1").unwrap()))
}

/// The Beast's own steps, and its choice of zone on the centre, are all that the hunters do not see of its way.
fn is_secret(prompt: &Prompt, id: &str) -> bool {
    let is_own_step = prompt.kind == "step"
        && !prompt.text.contains(" for the ")
        && !prompt.text.split(':').next().unwrap().contains(" on ");
    prompt.seat == "beast" && id != "skip" && (is_own_step || prompt.kind == "zone")
}

/// Tries every secret answer in the place of the true one, and keeps the ends of those that look the same.
/// It knows nothing of clues.
fn try_every_path(game: &mut Game, turns: &[Turn], ends: &mut BTreeSet<u32>) {
    let Some((turn, rest)) = turns.split_first() else {
        return ends.extend(hidden_from(game, "hunter1").iter().filter_map(|piece| piece.place));
    };
    let prompt = game.prompt().unwrap().unwrap();
    for option in prompt
        .options
        .iter()
        .filter(|it| if turn.is_secret { is_secret(&prompt, &it.id) } else { it.id == turn.id })
    {
        game.choose(&option.id).unwrap();
        if shown(game) == turn.shown {
            try_every_path(game, rest, ends);
        }
        game.undo().unwrap();
    }
}

#[test]
fn for_rows_of_up_to_six_cards_they_are_what_trying_every_path_gives() {
    let contract = Library::bundled().load("1").unwrap();
    let mut rows = BTreeSet::new();
    for (seed, wanted) in (0..).zip([2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6]) {
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::random(seed));
        let mut turns = Vec::new();
        while let Some(prompt) = game.prompt().unwrap() {
            let row = hidden_from(&game, "hunter1").first().map_or(0, |piece| piece.hidden_steps);
            if row == wanted && prompt.kind == "turn" && prompt.seat == "hunter1" {
                let (said, mut ends) = (shaded(&game, "hunter1"), BTreeSet::new());
                turns.iter().for_each(|_| game.undo().unwrap());
                try_every_path(&mut game, &turns, &mut ends);
                assert_eq!(said, ends, "seed {seed}: {:#?}", turns.last().map(|turn: &Turn| &turn.shown.1));
                rows.insert(row);
                break;
            }
            if row == 0 {
                turns.clear();
            }
            let id = step(&mut game, &mut bot);
            turns.push(Turn { is_secret: is_secret(&prompt, &id), id, shown: shown(&game) });
        }
    }
    assert!(rows.is_superset(&BTreeSet::from([4, 5, 6])), "{rows:?}");
}

#[test]
fn a_contract_can_ask_too() {
    let workshop = Workshop::with(
        "rule 'Count' { after = dawn, run = function()
          announce('It may be on {1}.', possible_places(the_beast:all()[1], hunter:all()[1]))
        end }",
    );
    // All that is within two steps of the centre.
    let mut game = workshop.game("east east at-1 at-1");
    crate::common::workshop::play_to(&mut game, "turn");
    assert!(
        game.log(game.viewer("hunter1").unwrap())
            .contains(&"It may be on 12, 13, 14, 15, 16, 29, 37, 38 and 39.".into())
    );
}
