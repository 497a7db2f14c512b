//! Seeded streams of valid, stale, repeated and forbidden requests, from several chairs in any order.

use std::collections::{BTreeMap, BTreeSet};

use huntmaster::unstable::{Action, Chair, Habits, Look, RefusalKind, Request, Scene, Viewer, Waiver};
use huntmaster::{Bot, Game, Library, Setup};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::party::{ONLOOKER, Party, REFEREE, hunt};
use crate::breaking::trials;
use crate::common::step;

fn any_option(party: &Party, who: &str, random: &mut Random) -> String {
    party.prompt(who).map_or("north".into(), |prompt| prompt.options.choose(random).unwrap().id.clone())
}

/// Mostly what a player would do, and now and then what this chair may not.
fn any_action(party: &Party, who: &str, random: &mut Random) -> Action {
    match random.random_range(0..25) {
        0..10 => Action::Choose(any_option(party, who, random)),
        10..14 => Action::Preview(any_option(party, who, random)),
        14 | 15 => Action::Confirm,
        16 => Action::Cancel,
        17 | 23 => Action::Undo { anyway: random.random_bool(0.3) },
        18 => Action::Redo,
        19 | 20 => Action::Agree(random.random_bool(0.9)),
        21 => Action::Choose("no such option".into()),
        22 => Action::Overrule("lua announce 'Hm.'".into()),
        _ => {
            if random.random_bool(0.1) {
                Action::Restart
            } else {
                Action::Waive(
                    [None, Some(Waiver::UntilTurn), Some(Waiver::Always)][random.random_range(0..3)],
                )
            }
        }
    }
}

fn assert_someone_is_asked(party: &Party) {
    let awaited = party.awaited();
    assert_eq!(awaited.is_empty(), party.table.game().ending().is_some());
    assert!(party.clients.keys().all(|who| party.standing(who).waiting_for == awaited));
    for standing in awaited.iter().map(|seat| party.standing(seat)) {
        assert!(standing.prompt.is_some() && standing.held.is_none() || !standing.preview.is_empty());
    }
}

/// Returns how many requests were granted, and how many were refused for each reason.
fn stream(id: &str, seed: u64, requests: usize) -> BTreeMap<String, usize> {
    let contract = Library::bundled().load(id).unwrap();
    let (mut party, mut random) =
        (Party::of(Game::new(&contract, &Setup::seeded(seed)).unwrap()), Random::seed_from_u64(seed));
    party.sit(REFEREE, Chair::Referee, Habits::default());
    let (mut landed, mut tally) = (Vec::<(String, String, Action)>::new(), BTreeMap::new());
    let mut tokens: BTreeSet<_> = party.clients.keys().map(|who| party.token(who)).collect();
    for _ in 0..requests {
        let anyone = party.clients.keys().choose(&mut random).unwrap().clone();
        let who = party.awaited().choose(&mut random).filter(|_| random.random()).cloned().unwrap_or(anyone);
        let action = any_action(&party, &who, &mut random);
        let (who, token, action, must_be) =
            match (random.random_range(0..10), landed.iter().rev().take(50).choose(&mut random)) {
                (0, Some((who, token, action))) => {
                    (who.clone(), token.clone(), action.clone(), Some(RefusalKind::Repeated))
                }
                (1, Some((who, token, _))) => {
                    (who.clone(), token.clone(), Action::Choose("late".into()), Some(RefusalKind::Stale))
                }
                _ => (who.clone(), party.token(&who), action, None),
            };
        let known = |party: &Party| -> Vec<_> {
            party.clients.values().map(|it| (it.standing.clone(), it.log.clone())).collect()
        };
        let (before, digest) = (known(&party), party.digest());
        let outcome = party.act_with(&who, &token, action.clone()).map_err(|refusal| refusal.kind);
        assert!(must_be.is_none_or(|kind| outcome == Err(kind)), "{id}, seed {seed}: {outcome:?}");
        assert_ne!(outcome, Err(RefusalKind::Fault), "{id}, seed {seed}");
        *tally
            .entry(outcome.as_ref().map_or_else(|kind| format!("{kind:?}"), |_| "granted".into()))
            .or_default() += 1;
        if outcome.is_ok() {
            landed.push((who, token, action));
        } else {
            // A refresh works every chair's standing out anew.
            party.send(&who, Request::Refresh).unwrap();
            assert!(
                known(&party) == before && party.digest() == digest,
                "{id}, seed {seed}: a refusal changed something"
            );
        }
        for (who, (standing, _)) in party.clients.keys().zip(before) {
            let token = party.token(who);
            assert!(
                token == standing.unwrap().token || tokens.insert(token),
                "{id}, seed {seed}: a token came back"
            );
        }
        assert_someone_is_asked(&party);
    }
    let game = party.table.game();
    assert_eq!(party.clients[ONLOOKER].log, game.log(Viewer::Onlooker));
    tally
}

#[test]
fn someone_is_always_asked_and_a_refusal_changes_nothing() {
    let mut seen = BTreeSet::new();
    for seed in trials(1) {
        for id in ["beast/1", "beast/45", "hunger/1", "joan/2", "siege/1"] {
            let tally = stream(id, seed, if id == "beast/1" { 300 } else { 100 });
            assert!(tally["granted"] > 10, "{id}: {tally:?}");
            seen.extend(tally.into_keys());
        }
    }
    assert_eq!(Vec::from_iter(seen), ["CrossesNews", "Forbidden", "Invalid", "Repeated", "Stale", "granted"]);
}

fn assert_same_mail(twins: &[Party; 2], chairs: &[&str]) {
    for who in chairs {
        let [one, other] = twins.each_ref().map(|party| &party.clients[*who].inbox);
        assert_eq!(one.len(), other.len(), "{who} can tell the twins apart");
        if one.last() != other.last() {
            let [one, other] = [one, other].map(|inbox| format!("{:#?}", inbox.last()));
            panic!(
                "{who} can tell the twins apart: {:?}",
                one.lines().zip(other.lines()).find(|(one, other)| one != other)
            );
        }
    }
}

/// What the Beast may do in one twin alone, since nobody else is to notice.
fn waver(party: &mut Party, random: &mut Random) {
    let id = any_option(party, "beast", random);
    drop(party.act("beast", Action::Preview(id.clone())));
    party.act("beast", Action::Cancel).unwrap();
    assert!(party.act_with("beast", "stale", Action::Choose(id.clone())).is_err());
    if let Some(held) = party.standing("beast").held.clone() {
        party.choose("beast", &format!("{id} {held}"));
    }
}

#[test]
fn twins_that_differ_in_the_beasts_path_give_the_others_the_same_updates() {
    const OTHERS: [&str; 3] = ["hunter1", "hunter2", ONLOOKER];
    for seed in trials(3) {
        let (mut twins, mut random) = ([(); 2].map(|()| Party::of(hunt(""))), Random::seed_from_u64(seed));
        // No hunter can start within two steps of the Beast, so nothing tells the paths apart before the first turn.
        for _ in 0..2 {
            let paths: Vec<_> = twins.iter().map(|party| any_option(party, "beast", &mut random)).collect();
            twins.iter_mut().zip(paths).for_each(|(party, id)| party.choose("beast", &id));
        }
        assert_ne!(twins[0].digest(), twins[1].digest());
        while twins[0].prompt("beast").is_none_or(|prompt| prompt.kind == "draft") {
            waver(&mut twins[1], &mut random);
            let who = *["beast", "hunter1", "hunter2", ONLOOKER].choose(&mut random).unwrap();
            let action = match any_action(&twins[0], who, &mut random) {
                Action::Undo { .. } | Action::Restart => Action::Undo { anyway: false },
                Action::Preview(id) if who == "beast" => Action::Choose(id),
                action => action,
            };
            // The Beast's own undo would lay its path anew.
            if who != "beast" || matches!(action, Action::Choose(_)) {
                twins.iter_mut().for_each(|party| drop(party.act(who, action.clone())));
            }
            assert_same_mail(&twins, &OTHERS);
        }
    }
}

#[test]
fn a_preview_is_the_same_in_every_world_that_its_seat_cannot_rule_out() {
    let (mut previews, mut stops) = (0, 0);
    for (id, seed) in
        trials(1).flat_map(|seed| ["beast/1", "beast/23", "hunger/1", "joan/2"].map(|id| (id, seed)))
    {
        let contract = Library::bundled().load(id).unwrap();
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::random(seed));
        let mut random = Random::seed_from_u64(seed);
        while let Some(seat) = game.waiting_for().filter(|_| game.answers() < 150) {
            if game.answers() % 5 == 4 {
                let mut twins =
                    [0, 1].map(|nth| Party::among_bots(game.determinise(&seat, nth).unwrap(), &[&seat]));
                assert_eq!(
                    twins[0].scene(&seat).pieces,
                    Scene::of(&game, game.viewer(&seat).unwrap()).unwrap().pieces
                );
                for _ in 0..4 {
                    let id = any_option(&twins[0], &seat, &mut random);
                    let granted =
                        twins.each_mut().map(|party| party.act(&seat, Action::Preview(id.clone())).is_ok());
                    assert_same_mail(&twins, &[&seat, ONLOOKER]);
                    twins.iter_mut().for_each(|party| drop(party.look(&seat, Look::View(None))));
                    assert_same_mail(&twins, &[&seat]);
                    *if granted[0] { &mut previews } else { &mut stops } += 1;
                }
            }
            step(&mut game, &mut bot);
        }
    }
    assert!(previews > 100 && stops > 20, "{previews} previews, {stops} stops");
}
