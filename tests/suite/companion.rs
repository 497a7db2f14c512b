//! Beast's companion for the real board. The locations are those of the Drenched Lands.

use huntmaster::unstable::{Scene, Viewer, check_secrecy, contract_card};
use huntmaster::{Bot, Game, Library, Setup};

use crate::common::workshop::{CAST, SAVE, Workshop, option_ids};
use crate::common::{json_lines, run, text};

/// The Beast has gone north to 38 and west to 39. Helga is on 17, Assar on 1, and it is the Beast's turn.
const OPENING: &str = "north west at-17 at-1";

fn play(game: &mut Game, answers: &str) {
    answers.split_whitespace().for_each(|id| game.choose(id).unwrap_or_else(|error| panic!("{id}: {error}")));
}

fn hunt_with(beast: &str, hunter: &str, answers: &str) -> Game {
    let setup = Setup::seeded(1).option("beast", beast).option("hunter1", hunter).option("hunter2", "Assar");
    let mut game = Game::new(&Library::bundled().load("1").unwrap().as_companion().unwrap(), &setup).unwrap();
    play(&mut game, &format!("{OPENING} {answers}"));
    game
}

fn hunt(answers: &str) -> Game {
    hunt_with("Fangrir", "Helga", answers)
}

fn notes(game: &Game, seat: &str) -> String {
    let notes = Scene::of(game, game.viewer(seat).unwrap()).unwrap().notes;
    notes.iter().flat_map(|it| &it.lines).map(|line| format!("{} {}\n", line.lead, line.text)).collect()
}

#[track_caller]
fn assert_public(game: &Game, words: &str) {
    let log = game.log(Viewer::Onlooker).join("\n");
    assert!(log.contains(words), "no '{words}' in:\n{log}");
}

fn trails(game: &Game) -> Vec<u32> {
    let pieces = Scene::of(game, Viewer::Onlooker).unwrap().pieces;
    pieces.iter().filter(|it| it.kind == "trail").flat_map(|it| it.place).collect()
}

#[test]
fn it_tells_the_beast_alone_which_cards_to_lay() {
    let game = hunt("move west stay skip");
    assert!(notes(&game, "beast").contains("North, West, West, No Movement"));
    assert!(!notes(&game, "hunter1").contains("North"));
    assert_public(&game, "Fangrir lays 2 movement cards.");
}

#[test]
fn steps_and_searches_are_answered_truly_and_in_public() {
    let mut game = hunt("move west north skip end north");
    assert_public(&game, "Helga, on 41, finds no new trail.");
    play(&mut game, "south east");
    assert!(notes(&game, "hunter1").contains("A trail on 16: put a token there."));
    play(&mut game, "search");
    assert_eq!(trails(&game), [16]);
    assert_public(&game, "Helga searches 16 and finds nothing.");
    assert_eq!(notes(&game, "hunter1").trim(), "The search on 16 finds nothing.");
    play(&mut game, "turn-up north search");
    assert_public(&game, "Movement card 4 of Fangrir is turned up: north.");
    assert_public(&game, "Helga searches 40 and finds Fangrir!");
    assert_eq!(trails(&game), [0; 0]);
}

#[test]
fn a_watchtower_shows_the_trails_nearby_until_it_falls() {
    let mut game = hunt("move west skip end watchtower");
    assert_eq!(trails(&game), [16]);
    play(&mut game, "remove-a-piece watchtower-17 end end move north west skip");
    assert_eq!(trails(&game), [16], "41 is next to the tower's location");
}

#[test]
fn a_settler_finds_trails_wherever_it_is_moved_and_none_once_it_is_dead() {
    let game = hunt("move west skip end move-a-piece noble-17 along-the-roads east skip");
    assert_eq!(trails(&game), [16]);
    let game = hunt("end east end end move west west skip");
    assert_eq!(trails(&game), [16, 17]);
    let game = hunt("remove-a-piece noble-17 end north end end move west west skip");
    assert_eq!(trails(&game), [0; 0]);
}

#[test]
fn a_trap_springs_by_the_habitat_of_today() {
    let set = "end set-a-trap barum swamp end end";
    let game = hunt(&format!("{set} attack skip"));
    assert!(!game.log(Viewer::Onlooker).join(" ").contains("springs"), "39 is a forest");
    assert!(
        !format!("{:?}", Scene::of(&game, game.viewer("beast").unwrap()).unwrap().panels).contains("swamp")
    );
    let game = hunt(&format!("{set} change-a-habitat at-39 swamp attack"));
    assert!(option_ids(&game).contains(&"other".into()), "the trap comes before the blow");
    assert_public(&game, "Trap 1, in Barum, springs on Fangrir!");
    let game = hunt(&format!("{set} abrupt-decay yes barum swamp"));
    assert_public(&game, "Trap 1 in Barum is removed.");
}

#[test]
fn each_beast_has_its_own_special_moves() {
    for (beast, way, special, words) in [
        ("Bolgin", "move west skip", "beastly-tongue helga", "Helga moves from Ghastvik Fjord (17) to 16."),
        ("Esmeria", "", "stalk west yes skip", "Esmeria transforms 16 into caves."),
        ("Fangrir", "summon at-40", "gather-the-pack barum west wolf-40 west", "A wolf moves from 40 to 41."),
        ("Hogbad", "", "stampede west west no", "A sheep moves from 16 to Ghastvik Fjord (17)."),
        ("Mara", "", "vanish at-14", "Mara is revealed on 14."),
        ("Raaga", "move west skip", "slither north", "Raaga stands on swamp."),
    ] {
        let first = special.split(' ').next().unwrap();
        assert!(beast == "Fangrir" || !option_ids(&hunt(way)).contains(&first.into()));
        assert_public(&hunt_with(beast, "Helga", &format!("{way} {special}")), words);
    }
    assert!(!option_ids(&hunt_with("Bolgin", "Helga", "")).contains(&"leap".into()), "39 is no swamp");
}

#[test]
fn the_upgrades_that_change_who_finds_trails_can_be_entered() {
    let to_the_noble = "end north end end move west west skip";
    assert_eq!(trails(&hunt_with("Mara", "Helga", to_the_noble)), [17]);
    assert_eq!(trails(&hunt_with("Mara", "Helga", &format!("fear-the-night {to_the_noble}"))), [0; 0]);
    let game = hunt_with("Mara", "Grimgeir", "end watchtower north townswatch end end move west skip");
    assert_eq!(trails(&game), [16]);
}

#[test]
fn a_whole_game_shows_its_nights_and_ends_by_consent_with_the_true_path() {
    let mut game = hunt("attack sheep-39 move west skip end remove-a-piece helga night");
    assert!(notes(&game, "beast").contains("turn a noble into a farmer"));
    play(&mut game, "change-a-piece noble-35 farmer end end at-35");
    assert_public(&game, "Helga arrives on Tiveden (35).");
    play(&mut game, "move north skip finish beast no");
    assert!(game.ending().is_none());
    play(&mut game, "night end end end night skip");
    assert_public(&game, "the last day goes on");
    play(&mut game, "night hunters yes");
    assert_eq!(game.ending().unwrap().winners, ["hunter1", "hunter2"]);
    let path = notes(&game, "hunter1");
    assert!(path.contains("14 → 38 → 39") && path.contains("39 → 16 → 40"), "{path}");
    assert!(!game.log(Viewer::Referee).join(" ").contains("grudge"));
}

#[test]
fn a_contracts_plain_rules_hold_and_its_others_are_called_to_mind() {
    let rules = "rule 'Nobody enters 41' { forbid(arrival { at = 41 }) }
rule 'A search pays a grudge' { after = search, gets = grudges(1) }";
    let contract = Workshop::with(rules).load().unwrap().as_companion().unwrap();
    let mut game = Game::new(&contract, &Setup::seeded(1)).unwrap();
    play(&mut game, &format!("fangrir helga assar {OPENING} end"));
    assert!(
        !option_ids(&game).contains(&"north".into()) && !notes(&game, "hunter1").contains("A search pays")
    );
    play(&mut game, "search");
    assert!(notes(&game, "hunter1").contains("A search pays a grudge."));
    let card = format!("{:?}", contract_card(&contract, game.setup()).unwrap());
    assert!(
        card.contains("It does not enforce")
            && card.contains("A search pays")
            && !card.contains("companion tells")
    );
}

#[test]
fn every_contract_is_refused_with_a_reason_or_plays_without_a_fault() {
    let (library, mut played) = (Library::bundled(), 0);
    for id in library.contracts("beast").unwrap() {
        match library.load(&id).unwrap().as_companion().and_then(|it| Game::new(&it, &Setup::seeded(1))) {
            Err(error) => assert!(error.to_string().contains("with --table"), "{id}: {error}"),
            Ok(mut game) => {
                let mut bot = Bot::random(1);
                while game.ending().is_none() && game.answers() < 150 {
                    let answer = bot.pick(&game).unwrap().replace("finish", "end");
                    game.choose(&answer).unwrap_or_else(|error| panic!("{id}: {error}"));
                }
                played += 1;
            }
        }
    }
    assert!(played > 60, "{played}");
}

#[test]
fn it_leaks_nothing() {
    for (id, seeds) in [("1", 8), ("108", 2), ("shipwreck", 2), ("23", 2), ("62", 2)] {
        let contract = Library::bundled().load(id).unwrap().as_companion().unwrap();
        for seed in crate::breaking::trials(seeds) {
            let leak = check_secrecy(&contract, &Setup::seeded(seed)).unwrap().leak;
            assert!(leak.is_none(), "{id}, seed {seed}: {leak:?}");
        }
    }
}

#[test]
fn it_is_saved_and_resumed_as_a_companion_and_takes_no_bots() {
    let (workshop, answers) = (Workshop::with(""), OPENING.replace(' ', "\n"));
    workshop.run(&format!("play 1 --companion --json --referee --save {SAVE} {CAST}"), &answers);
    let lines = json_lines(&workshop.run(&format!("resume {SAVE} --json --referee"), "attack\nhint\n"));
    assert_eq!(lines[1]["prompt"]["options"][0]["id"], "sheep-39");
    assert!(lines[2]["error"].as_str().unwrap().contains("no hints"));
    assert!(text(&run("play 1 --companion --as beast", "").stderr).contains("no bots"));
    assert!(text(&run("play siege/1 --companion", "").stderr).contains("has no companion"));
}
