//! Bots plan, choose alike wherever they are asked, and waste nothing.

use std::collections::BTreeMap;

use huntmaster::unstable::{Bots, Match, Simulation, Viewer, run_tests};
use huntmaster::{Bot, BotKind, Game, Library, Setup};

use crate::bots::{against_random, beast_wins};
use crate::common::workshop::{BASE, CAST, SAVE, Workshop, option_ids};
use crate::common::{in_tests, json_lines, run, step};

const PUZZLES: [(&str, &str); 8] = [
    ("block-howl", "hunters"),
    ("chain-key", "beast"),
    ("find-seer", "hunters"),
    ("lure-tongue", "beast"),
    ("order-scent", "beast"),
    ("save-grudge", "hunters"),
    ("split-beacons", "hunters"),
    ("upgrade-forest", "beast"),
];

fn puzzle(name: &str) -> String {
    in_tests(&format!("puzzles/{name}.lua")).to_str().unwrap().into()
}

#[test]
fn bots_solve_the_puzzles_that_a_person_does() {
    let library = Library::bundled();
    for (name, team) in PUZZLES {
        let by_a_person = run_tests(&library, &in_tests(&format!("puzzles/{name}.test.lua")));
        assert!(by_a_person.len() == 1 && by_a_person[0].failure.is_none(), "{name}");
        let wins = |kind, games| against_random(&library, &puzzle(name), team, kind, games).wins[team];
        assert!(wins(BotKind::Greedy, 4) >= 3, "{name}");
        assert_eq!(wins(BotKind::Search(300), 1), 1, "{name}");
    }
}

#[test]
fn the_puzzles_of_the_benchmark_can_be_solved() {
    for folder in ["puzzles/harder", "puzzles/unseen"] {
        let tests = std::fs::read_dir(in_tests(folder)).unwrap().map(|entry| entry.unwrap().path());
        let tests: Vec<_> = tests.filter(|path| path.to_string_lossy().ends_with(".test.lua")).collect();
        assert!(tests.len() >= 8);
        for test in tests {
            let solutions = run_tests(&Library::bundled(), &test);
            assert!(solutions.len() == 1 && solutions[0].failure.is_none(), "{}", test.display());
        }
    }
}

#[test]
fn a_clue_to_a_secret_is_sought_and_followed_up() {
    let totals =
        against_random(&Library::bundled(), &puzzle("harder/find-heir"), "beast", BotKind::Greedy, 4);
    assert!(totals.wins["beast"] >= 3);
}

/// The scripts' advice is the stronger bite, which always loses here.
#[test]
fn a_purchase_that_looks_poor_is_often_found_by_repairing_a_line() {
    let totals =
        against_random(&Library::bundled(), &puzzle("harder/upgrade-heads"), "beast", BotKind::Greedy, 8);
    assert!(totals.wins["beast"] >= 3);
}

#[test]
fn a_chain_of_actions_is_followed_while_the_hunters_play_on() {
    let workshop = Workshop::with("");
    workshop.write(
        "hunt.lua",
        "contract { game = 'beast', title = 'New' }
        local keys, oil, freed = counter 'keys', counter 'oil', counter 'cubs'
        action 'Take the oil' { who = beast, once_a = 'game', when = standing_on(39), gets = oil:up(1) }
        action 'Turn the key' { who = beast, once_a = 'game', when = all_of(standing_on(29), oil:reaches(1)), gets = keys:up(1) }
        action 'Open the cage' { who = beast, when = all_of(standing_on(31), keys:reaches(1)), gets = freed:up(1) }
        beast_wins { freed:reaches(1) }
        final_night { winner = hunters, day = 3 }",
    );
    assert!(beast_wins(&workshop, BotKind::Greedy) >= 10 && beast_wins(&workshop, BotKind::Random) <= 1);
}

#[test]
fn a_goal_that_holds_with_room_to_spare_is_worn_down() {
    let workshop = Workshop::with("");
    workshop.write(
        "hunt.lua",
        "contract { game = 'beast', title = 'New' }
        local walls, reckoning = counter('walls'):starting_at(3), event 'reckoning'
        setup { beast = { grudges(3) } }
        action 'Undermine' { who = beast, once_a = 'day', costs = 1, gets = walls:down(1) }
        rule 'The walls are judged last' { after = day_end, when = on_day(3), run = function() trigger(reckoning) end }
        hunters_win { walls:reaches(1), checked = reckoning }
        final_night { winner = beast, day = 3 }",
    );
    assert!(beast_wins(&workshop, BotKind::Greedy) >= 10);
}

/// They take saving every grudge from the setup on, pulling a piece across the map, and lying in wait.
#[test]
fn contracts_far_from_the_usual_hunt_are_won_where_random_play_fails() {
    for (id, team, games) in [("28", "hunters", 48), ("59", "beast", 16), ("117", "beast", 16)] {
        let wins = |kind| against_random(&Library::bundled(), id, team, kind, games).wins[team];
        assert!(wins(BotKind::Greedy) >= wins(BotKind::Random) + 3, "{id}");
    }
}

#[test]
fn sim_play_and_hint_make_the_same_choices() {
    let beacons = puzzle("split-beacons");
    for (id, kind) in
        [("1", "greedy"), ("26", "easy"), ("1", "search:12"), (&beacons, "greedy"), ("hunger/1", "greedy")]
    {
        let contract = Library::bundled().load(id).unwrap();
        let cast = Match { setup: Setup::seeded(7), bots: Bots::all(kind.parse().unwrap()) };
        let mut game = Game::new(&contract, &cast.setup).unwrap();
        let (workshop, answers) = (Workshop::with(""), cast.play_quickly(&contract).unwrap().1);
        let mut referee = workshop.talk(&format!("play {id} --no-scene --seed 7 --referee"));
        for position in answers {
            let taken = option_ids(&game).swap_remove(position);
            // The program takes a lone option by itself.
            if referee.last["digest"] == game.digest() {
                assert_eq!(referee.say(&format!("hint {kind}"))["hint"]["id"], taken, "{id}: {kind}");
                referee.order(&taken);
            }
            game.choose(&taken).unwrap();
        }
        assert!(referee.is_over() && game.ending().is_some(), "{id}: {kind}");

        let seat = game.seats().pop().unwrap().name;
        let mut among_bots =
            workshop.talk(&format!("play {id} --no-scene --seed 7 --as {seat} --bot {kind} --save {SAVE}"));
        while !among_bots.is_over() {
            among_bots.answer_like(kind);
        }
        assert!(among_bots.finish());
        let stored = workshop.talk(&format!("resume {SAVE} --no-scene --referee"));
        assert_eq!(stored.last["digest"], game.digest(), "{id}: {kind}");
    }
}

#[test]
fn a_bot_that_has_just_sat_down_chooses_as_one_that_has_played_all_along() {
    for id in ["1".into(), puzzle("upgrade-forest"), puzzle("find-seer")] {
        let contract = Library::bundled().load(&id).unwrap();
        let (mut game, mut answers) =
            (Game::new(&contract, &Setup::seeded(2)).unwrap(), Vec::<String>::new());
        while game.waiting_for().is_some() {
            let [taken, mut again] = [(); 2].map(|()| Bot::new(BotKind::Greedy, 0).pick(&game).unwrap());
            if answers.len() % 6 == 5 {
                let mut fresh = Game::new(&contract, &Setup::seeded(2)).unwrap();
                answers.iter().for_each(|id| fresh.choose(id).unwrap());
                again = Bot::new(BotKind::Greedy, 0).pick(&fresh).unwrap();
            }
            assert_eq!(taken, again, "{id}, after {answers:?}");
            game.choose(&taken).unwrap();
            answers.push(taken);
        }
    }
}

#[test]
fn a_plan_does_not_depend_on_where_the_beast_really_is() {
    let contract = Library::bundled().load(&puzzle("find-seer")).unwrap();
    let mut openings = Vec::new();
    for path in [["north", "north"], ["east", "east"], ["west", "stay"]] {
        let mut game = Game::new(&contract, &Setup::seeded(1)).unwrap();
        path.iter().for_each(|id| game.choose(id).unwrap());
        openings
            .push([BotKind::Greedy, BotKind::Search(300)].map(|kind| Bot::new(kind, 0).pick(&game).unwrap()));
    }
    assert!(openings.iter().flatten().all(|id| id == "play-seer"), "{openings:?}");
}

#[test]
fn no_bot_repeats_a_free_action_for_ever() {
    let workshop = Workshop::with("");
    let craving = "hint 'Brooding is bliss' { by = beast, picks = 'Brood', worth = 500 }";
    let cases = [
        ("nothing", craving, BotKind::Greedy),
        ("turn", craving, BotKind::Greedy),
        ("nothing", "", BotKind::Search(5)),
    ];
    for (takes, hint, kind) in cases {
        let rules = format!("action 'Brood' {{ who = beast, takes = '{takes}', gets = grudges(1) }}\n{hint}");
        workshop.write("hunt.lua", format!("{}{rules}", BASE.replace("day = 2", "day = 1")));
        let contract = workshop.path("hunt.lua");
        let totals = against_random(&Library::bundled(), contract.to_str().unwrap(), "beast", kind, 1);
        assert!(totals.unfinished == 0 && totals.decisions < 5_000, "{takes}, {kind}: {}", totals.decisions);
    }
}

/// A card that leaves nothing in the log but its own line has done nothing.
#[test]
fn hardly_a_card_is_played_to_no_effect_where_it_could_be_kept() {
    let (mut played, mut wasted) = (0, Vec::new());
    for (id, seed) in
        ["1", "19", "108", "shipwreck"].into_iter().flat_map(|id| (0..4).map(move |it| (id, it)))
    {
        let contract = Library::bundled().load(id).unwrap();
        let (mut game, mut bot) =
            (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::new(BotKind::Greedy, seed));
        while let Some(prompt) = game.prompt().unwrap() {
            let may_rest = prompt.options.iter().any(|it| it.id == "pass" || it.id == "end");
            let lines = game.log(Viewer::Referee).len();
            if !step(&mut game, &mut bot).starts_with("play-") || prompt.kind != "turn" {
                continue;
            }
            while game.prompt().unwrap().is_some_and(|it| !["turn", "upgrade", "draft"].contains(&&*it.kind))
            {
                step(&mut game, &mut bot);
            }
            let log = game.log(Viewer::Referee).split_off(lines);
            played += 1;
            if may_rest && log.iter().all(|line| line.contains(" plays ") || line.contains(" pays ")) {
                wasted.push(log);
            }
        }
    }
    println!("{} of {played} cards were played to no effect.", wasted.len());
    assert!(played > 700 && 100 * wasted.len() < played, "{wasted:?} of {played}");
}

#[test]
fn openings_vary() {
    let contract = Library::bundled().load("1").unwrap();
    let mut openings: BTreeMap<(String, String), Vec<String>> = BTreeMap::new();
    for seed in 0..40 {
        let (mut game, mut bot) =
            (Game::new(&contract, &Setup::seeded(seed)).unwrap(), Bot::new(BotKind::Greedy, seed));
        let mut taken = BTreeMap::<_, String>::new();
        while let Some(prompt) = game.prompt().unwrap().filter(|prompt| prompt.kind != "draft") {
            *taken.entry((prompt.seat, prompt.kind)).or_default() += &step(&mut game, &mut bot);
        }
        taken.into_iter().for_each(|(question, ids)| openings.entry(question).or_default().push(ids));
    }
    assert_eq!(openings.len(), 6, "{openings:?}");
    for (question, taken) in openings {
        // With three settlements, a third is the least that a hunter's commonest start can have.
        let commonest = taken.iter().map(|one| taken.iter().filter(|other| *other == one).count()).max();
        assert!(commonest <= Some(20), "{question:?}: {taken:?}");
    }
}

#[test]
fn the_easy_bot_beats_random_play_and_loses_to_greedy() {
    let wins = |kind| {
        let mut simulation = Simulation::new("1", 40);
        simulation.cast.bots.set(Some("hunters"), kind);
        simulation.run(&Library::bundled()).unwrap().wins["hunters"]
    };
    let [random, easy, greedy] = [BotKind::Random, BotKind::Easy, BotKind::Greedy].map(wins);
    assert!(random < easy && easy < greedy, "{random}, {easy} and {greedy} of 40");
}

#[test]
fn a_hint_says_why() {
    let reason = |contract: &str, answers: &str| {
        let replies = json_lines(&run(
            &format!("play {contract} --json --no-scene --referee"),
            &format!("{answers}hint\n"),
        ));
        replies.last().unwrap()["hint"]["reason"].as_str().unwrap().to_owned()
    };
    let of_the_key = reason(&puzzle("chain-key"), "");
    assert!(of_the_key.contains("won every time") && of_the_key.contains("Take the key"), "{of_the_key}");

    let workshop = Workshop::with("");
    workshop.write(
        "hunt.lua",
        "contract { game = 'beast', title = 'New' }
        local howls = counter 'howls'
        action 'Howl' { who = beast, discards = any_card, gets = howls:up(1) }
        beast_wins { howls:reaches(2) }
        final_night { winner = hunters, day = 1 }",
    );
    let mut referee = workshop.talk(&format!("play hunt.lua --no-scene --referee {CAST}"));
    while referee.say("hint")["hint"]["id"] != "howl" {
        referee.answer_like("greedy");
    }
    assert_eq!(referee.say("hint")["hint"]["reason"], "It can bring “2 howls” nearer.");
}

#[test]
fn a_hint_names_what_its_own_option_does() {
    let workshop = Workshop::with("");
    let mut referee = workshop.talk(&format!("play 1 --no-scene --referee {CAST}"));
    let mut kinds = std::collections::BTreeSet::new();
    while !referee.is_over() {
        let reply = referee.say("hint").clone();
        let [id, label, reason] = ["id", "label", "reason"].map(|key| reply["hint"][key].as_str().unwrap());
        let (kind, text) =
            (reply["prompt"]["kind"].as_str().unwrap(), reply["prompt"]["text"].as_str().unwrap());
        let context = format!("{text}, {label}: {reason}");
        if text.contains("Start where") || text.contains("Opening move") {
            assert!(reason.contains("openings"), "{context}");
        }
        // A draft takes a card from nobody, and a flight is only a step.
        assert!(kind != "draft" || reason.contains("worth"), "{context}");
        assert!(
            id != "flee" || !["a card", "kill", "wound"].iter().any(|it| reason.contains(it)),
            "{context}"
        );
        kinds.insert(kind.to_owned());
        referee.order(id);
    }
    assert!(["draft", "turn", "step"].iter().all(|kind| kinds.contains(*kind)), "{kinds:?}");
}

#[test]
fn most_hints_of_every_game_have_a_reason_of_their_own() {
    for id in ["1", "siege/1", "hunger/1", "joan/2"] {
        let (workshop, mut vague) = (Workshop::with(""), 0);
        let mut referee = workshop.talk(&format!("play {id} --no-scene --seed 3 --referee"));
        for _ in 0..70 {
            let hint = referee.say("hint")["hint"].clone();
            let reason = hint["reason"].as_str().unwrap_or_else(|| panic!("{id}: {hint}"));
            assert!(reason.starts_with(char::is_uppercase) && reason.ends_with('.'), "{id}: {reason}");
            vague += usize::from(reason.starts_with("Nothing here gains"));
            referee.order(hint["id"].as_str().unwrap());
        }
        assert!(vague < 10, "{id}: {vague} of 70");
    }
}
