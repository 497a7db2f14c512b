//! Seeded random games of every bundled contract, at every player count.

use std::collections::BTreeMap;

use crate::common::{every_table, step};
use huntmaster::{Bot, Game, Library, PieceView, Setup, View};

/// How many copies of each card exist, wherever they lie.
fn cards(view: &View) -> BTreeMap<String, usize> {
    let mut copies = BTreeMap::new();
    for card in view.zones.iter().flat_map(|zone| &zone.cards) {
        *copies.entry(card.name.clone().expect("the referee sees every card")).or_default() += 1;
    }
    copies
}

fn with_back(view: &View, back: &str) -> usize {
    view.zones.iter().flat_map(|zone| &zone.cards).filter(|card| card.back == back).count()
}

fn on_the_map(view: &View, kind: &str) -> usize {
    view.pieces.iter().filter(|piece| piece.kind == kind && piece.place.is_some()).count()
}

/// The animals, settlers and figures, by their place in the list. None may vanish from it, or turn into a marker.
fn lasting_pieces(view: &View) -> Vec<usize> {
    let is_lasting = |piece: &PieceView| {
        ["sheep", "boar", "bear", "farmer", "noble"].contains(&piece.kind.as_str())
            || piece.values.contains_key("hand")
    };
    let pieces = view.pieces.iter().take_while(|piece| piece.kind != "trail");
    pieces.enumerate().filter(|(_, piece)| is_lasting(piece)).map(|(nth, _)| nth).collect()
}

/// A piece that has left the map is dead, or is held somewhere, or was said in the log to go.
fn check_pieces(first: &View, now: &View, name: &str) {
    for nth in lasting_pieces(first) {
        let (then, piece) = (&first.pieces[nth], &now.pieces[nth]);
        assert_eq!(
            piece.values.get("origin").filter(|_| then.values.contains_key("origin")),
            then.values.get("origin"),
            "{name}"
        );
        let has_gone = then.place.is_some()
            && piece.place.is_none()
            && piece.inside.is_none()
            && !piece.values.contains_key("dead");
        let was_told = |line: &String| line.to_lowercase().contains(&piece.name.to_lowercase());
        assert!(
            !has_gone || now.log[first.log.len()..].iter().any(was_told),
            "{name}: {} has vanished",
            piece.name
        );
    }
}

/// Some contracts change the supplies, so this is for those of the box.
fn check_supplies(view: &View) {
    let limits = [
        ("watchtower", 6),
        ("polyp", 3),
        ("wolf", 3),
        ("warhog", 3),
        ("changeling", 2),
        ("banshee", 2),
        ("basilisk", 2),
    ];
    for (kind, limit) in limits {
        assert!(on_the_map(view, kind) <= limit, "too many of {kind}");
    }
    let total =
        |field| view.pieces.iter().filter_map(|piece| piece.values.get(field)?.as_f64()).collect::<Vec<_>>();
    assert!(total("powers").iter().sum::<f64>() <= 3.0, "too many ancient powers");
    assert!(
        total("grudges").iter().chain(&total("wounds")).all(|amount| *amount >= 0.0),
        "a negative amount"
    );
}

#[test]
fn games_end_and_conserve_cards_and_pieces() {
    for (contract, setup) in every_table(1) {
        let name = format!("{} with {setup:?}", contract.about().id);
        let (mut game, mut bot) = (Game::new(&contract, &setup).unwrap(), Bot::random(setup.seed));
        while game.view(None).unwrap().values.get("phase").is_none_or(|phase| phase == "setup") {
            step(&mut game, &mut bot);
        }
        let first = game.view(None).unwrap();
        let is_boxed = contract.about().author.as_deref() == Some("Studio Midhall");
        if is_boxed {
            assert_eq!(
                ["action", "item", "talent"].map(|back| with_back(&first, back)),
                [16, 25, 25],
                "{name}"
            );
        }
        for answers in 0.. {
            assert!(answers < 20_000, "{name} does not end");
            let is_over = game.ending().is_some();
            if answers % (if answers < 500 { 19 } else { 500 }) == 0 || is_over {
                let view = game.view(None).unwrap();
                assert_eq!(cards(&view), cards(&first), "{name}");
                check_pieces(&first, &view, &name);
                if is_boxed {
                    check_supplies(&view);
                }
            }
            if is_over {
                break;
            }
            step(&mut game, &mut bot);
        }
    }
}

#[test]
fn undo_retraces_a_whole_game_and_redo_plays_it_again() {
    let contract = Library::bundled().load("1").unwrap();
    let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(5)).unwrap(), Bot::random(5));
    let mut digests = vec![game.digest()];
    while game.ending().is_none() {
        step(&mut game, &mut bot);
        digests.push(game.digest());
    }
    let last = game.view(None).unwrap();
    for digest in digests.iter().rev().skip(1) {
        game.undo().unwrap();
        assert_eq!(game.digest(), *digest);
    }
    assert_eq!(game.undo().unwrap_err().to_string(), "There is nothing to undo.");
    for digest in &digests[1..] {
        game.redo().unwrap();
        assert_eq!(game.digest(), *digest);
    }
    assert_eq!(game.view(None).unwrap(), last);
}

#[test]
fn a_deck_gives_the_same_cards_whatever_was_chosen_before() {
    let contract = Library::bundled().load("1").unwrap();
    let first_packs = [1, 2, 3].map(|bot| {
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(9)).unwrap(), Bot::random(bot));
        while game.prompt().unwrap().unwrap().kind != "draft" {
            step(&mut game, &mut bot);
        }
        game.prompt().unwrap().unwrap().options.into_iter().map(|option| option.id).collect::<Vec<_>>()
    });
    assert_eq!(first_packs[0].len(), 4);
    assert!(first_packs.iter().all(|pack| *pack == first_packs[0]));
}
