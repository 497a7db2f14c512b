//! The bots keep the law of secrets, and take their goals from the contract.

use huntmaster::unstable::{Simulation, Totals};
use huntmaster::{Bot, BotKind, Game, Library, Setup};

use crate::common::workshop::{CAST, Workshop, expect_errors, play_to};
use crate::common::{json_lines, run, step, text};

const KINDS: [BotKind; 3] = [BotKind::Random, BotKind::Greedy, BotKind::Search(40)];

/// Games in which one team has this bot, and the others random ones.
pub fn against_random(library: &Library, contract: &str, team: &str, kind: BotKind, games: u64) -> Totals {
    let mut simulation = Simulation::new(contract, games);
    simulation.cast.bots.set(None, BotKind::Random);
    simulation.cast.bots.set(Some(team), kind);
    let totals = simulation.run(library).unwrap();
    assert!(totals.faults.is_empty(), "{}", totals.faults[0].message);
    totals
}

pub fn beast_wins(workshop: &Workshop, kind: BotKind) -> u64 {
    let contract = workshop.path("hunt.lua");
    against_random(&Library::bundled(), contract.to_str().unwrap(), "beast", kind, 12).wins["beast"]
}

#[test]
fn a_choice_does_not_depend_on_what_the_seat_cannot_know() {
    let mut differing_pairs = 0;
    for (id, seed) in [("1", 1), ("1", 2), ("62", 3), ("66", 4), ("80", 5)] {
        let contract = Library::bundled().load(id).unwrap();
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::random(seed));
        for nth in 0..160 {
            let Some(seat) = game.waiting_for() else { break };
            if nth % 5 == 0 {
                let twin = game.determinise(&seat, nth).unwrap();
                differing_pairs += usize::from(game.view(None).unwrap() != twin.view(None).unwrap());
                for kind in KINDS {
                    let [one, other] = [&game, &twin].map(|game| Bot::new(kind, nth).pick(game).unwrap());
                    assert_eq!(one, other, "{kind} as {seat} in {id}, after {nth} answers");
                }
            }
            step(&mut game, &mut bot);
        }
    }
    assert!(differing_pairs > 100);
}

#[test]
fn a_heuristic_that_peeks_is_refused() {
    let workshop = Workshop::with_relay();
    let relay = workshop.read("scripts/relay/init.lua");
    let peek =
        "require('stdlib.bots.policy').replace { rate = function() return { #require('stdlib.core').cards(
        require('stdlib.core').pile 'blue hand') } end }\n";
    workshop.write("scripts/relay/init.lua", format!("{peek}{relay}"));
    workshop.write("contracts/relay/race.lua", "contract { game = 'relay', title = 'Race' }");
    let contract = Library::with_root(workshop.folder()).load("relay/race").unwrap();
    let mut games = (0..9).map(|seed| Game::new(&contract, &Setup::seeded(seed)).unwrap());
    let game = games.find(|game| game.prompt().unwrap().unwrap().options.len() > 1).unwrap();
    let error = Bot::new(BotKind::Greedy, 0).pick(&game).unwrap_err().to_string();
    assert!(error.contains("'blue hand' for someone who may not see it"), "{error}");
}

#[test]
fn a_seed_deals_the_same_cards_whoever_plays_and_however_long_they_think() {
    let contract = Library::bundled().load("1").unwrap();
    let first_packs = KINDS.map(|kind| {
        let (mut game, mut bot) = (Game::new(&contract, &Setup::seeded(9)).unwrap(), Bot::new(kind, 1));
        while game.prompt().unwrap().unwrap().kind != "draft" {
            let digest = game.digest();
            let id = bot.pick(&game).unwrap();
            assert_eq!(game.digest(), digest);
            game.choose(&id).unwrap();
        }
        game.prompt().unwrap().unwrap().options.into_iter().map(|option| option.id).collect::<Vec<_>>()
    });
    assert!(first_packs[0].len() == 4 && first_packs.iter().all(|pack| *pack == first_packs[0]));
}

#[test]
fn a_greedy_beast_routs_random_hunters_and_greedy_hunters_hold_it() {
    let library = Library::bundled();
    assert!(
        against_random(&library, "1", "beast", BotKind::Greedy, 30).win_rate("beast").interval()[0] > 0.8
    );
    assert!(Simulation::new("1", 40).run(&library).unwrap().win_rate("hunters").interval()[0] > 0.25);
}

#[test]
fn greedy_fills_the_belly_drowns_the_towns_and_escorts() {
    let goals = [("23", "beast", "belly"), ("26", "beast", "town"), ("15", "hunters", "Leva")];
    for (id, team, word) in goals {
        let totals = against_random(&Library::bundled(), id, team, BotKind::Greedy, 8);
        let reached = totals.endings.iter().filter(|it| it.winners == [team] && it.ending.contains(word));
        assert!(reached.map(|it| it.games()).sum::<u64>() >= 5, "{id}: {:?}", totals.endings);
    }
}

#[test]
fn greedy_pursues_the_goals_of_a_contract_that_it_has_never_seen() {
    let contracts = [
        "beast_wins { killed(1, bear:from(22)) }",
        "beast_wins { standing_on(7), checked = turn_end { by = beast } }",
        "local howls = counter 'howls'
        action 'Howl' { who = beast, discards = any_card, when = standing_on(19), gets = effect('howl', function() howls:add(1) end) }
        beast_wins { howls:reaches(2) }",
    ];
    for rules in contracts {
        let workshop = Workshop::with("");
        let ending = "final_night { winner = hunters, day = 3 }";
        workshop
            .write("hunt.lua", format!("contract {{ game = 'beast', title = 'New' }}\n{rules}\n{ending}"));
        let [random, greedy] = [BotKind::Random, BotKind::Greedy].map(|kind| beast_wins(&workshop, kind));
        assert!(greedy >= 9 && random <= 4, "{random} and {greedy} of 12 with {rules}");
    }
}

#[test]
fn a_game_without_heuristics_gets_bots_that_play_towards_its_goals() {
    let workshop = Workshop::with_relay();
    workshop.write(
        "contracts/relay/race.lua",
        "contract { game = 'relay', title = 'Race' }
        you_win { at_least(9, number_of(any_place:that('is behind', function(it, you) return it.number < you.at.number end))) }",
    );
    let library = Library::with_root(workshop.folder());
    let [random, greedy, search] =
        KINDS.map(|kind| against_random(&library, "relay/race", "blue", kind, 400).wins["blue"]);
    assert!(greedy > random + 20 && search > random + 20, "{random}, {greedy} and {search} of 400");
}

#[test]
fn hints_steer_the_bots() {
    let choice = |rules: &str| {
        let mut game = Workshop::with(rules).game("");
        play_to(&mut game, "turn");
        Bot::new(BotKind::Greedy, 0).pick(&game).unwrap()
    };
    let howl = "action 'Howl' { gets = effect('howl', function() end) }\n";
    assert_ne!(choice(howl), "howl");
    assert_eq!(choice(&format!("{howl}hint 'Loud' {{ by = beast, picks = 'Howl', worth = 500 }}")), "howl");
    assert_ne!(choice(&format!("{howl}hint 'Loud' {{ by = hunter, picks = 'Howl', worth = 500 }}")), "howl");

    // The bot cannot see through a condition that is only true or false.
    let workshop = Workshop::with("");
    let opaque = "contract { game = 'beast', title = 'New' }
        beast_wins { condition('2 bears are dead', function() return holds(dead(2, bear)) end) }
        final_night { winner = hunters, day = 3 }\n";
    workshop.write(
        "hunt.lua",
        format!("{opaque}hint 'Bears' {{ by = beast, wants = dead(2, bear), worth = 100 }}"),
    );
    let with_a_hint = beast_wins(&workshop, BotKind::Greedy);
    workshop.write("hunt.lua", opaque);
    assert!(with_a_hint > beast_wins(&workshop, BotKind::Greedy));
}

#[test]
fn a_faulty_hint_is_explained() {
    expect_errors(&[
        ("hint 'A' { by = beast }", 5, "needs either `wants` or `picks`"),
        ("hint 'A' { picks = 'Flee' }", 5, "A hint's `by` needs"),
        ("hint 'A' { by = beast, want = dead(bear) }", 5, "Did you mean 'wants'?"),
    ]);
}

#[test]
fn the_command_hint_names_an_option_and_changes_nothing() {
    let replies = json_lines(&run(&format!("play 1 --json {CAST}"), "hint\nhint search:50\nhint serch\n"));
    let options = replies[0]["prompt"]["options"].as_array().unwrap();
    for (reply, bot) in replies[1..3].iter().zip(["greedy", "search:50"]) {
        assert!(options.iter().any(|option| option["id"] == reply["hint"]["id"]));
        assert_eq!((&reply["hint"]["bot"], &reply["digest"]), (&bot.into(), &replies[0]["digest"]));
    }
    assert_eq!(replies[3]["error"], "There is no bot 'serch'. Did you mean 'search'?");
}

#[test]
fn a_save_remembers_its_bots_and_naming_bots_leaves_the_other_seats_to_the_player() {
    let workshop = Workshop::with("");
    let started =
        json_lines(&workshop.run(
            &format!("play hunt.lua --json --bot beast=random --bot search:9 --save a.jsonl {CAST}"),
            "",
        ));
    assert_eq!(started[0]["prompt"]["seat"], "hunter1");
    let hint = |flags: &str| {
        json_lines(&workshop.run(&format!("resume a.jsonl --json {flags}"), "hint\n"))[1]["hint"]["bot"]
            .clone()
    };
    assert_eq!([hint(""), hint("--referee --bot hunters=greedy")], ["search:9", "greedy"]);

    for (flags, code, words) in
        [("--bot dragon=greedy", 1, "no seat or team 'dragon'"), ("--bot search:0", 2, "from 1 to")]
    {
        let output = workshop.run(&format!("play hunt.lua {flags}"), "");
        assert!(output.status.code() == Some(code) && text(&output.stderr).contains(words), "{flags}");
    }
}
