//! Lessons, tips and the rulebook's first game.

use huntmaster::unstable::{Scene, Viewer, barred};
use huntmaster::{Bot, Game, Library, Setup};

use crate::common::step;
use crate::common::workshop::{Workshop, expect_errors, option_ids, play_to};

fn note(game: &Game, seat: &str) -> Option<String> {
    let notes = Scene::of(game, game.viewer(seat).unwrap()).unwrap().notes;
    notes.first().map(|it| it.lines.iter().fold(it.title.clone(), |all, line| format!("{all} {}", line.text)))
}

fn hand(game: &Game, holder: &str) -> Vec<String> {
    let scene = Scene::of(game, Viewer::Referee).unwrap();
    let pile = scene.piles.iter().find(|it| it.name == format!("{holder}'s hand")).unwrap();
    let mut names: Vec<_> =
        pile.cards.iter().filter(|it| it.card.back == "action").flat_map(|it| it.card.name.clone()).collect();
    names.sort();
    names
}

#[test]
fn whatever_a_learner_does_they_meet_every_lesson_and_come_to_the_end() {
    for (id, seat, lessons, taught) in [
        (
            "learn-beast",
            "beast",
            11,
            ["secretly goes", "trail of", "finds Fangrir", "attacks a sheep", "unlocks"],
        ),
        (
            "learn-hunters",
            "hunter1",
            10,
            ["movement card", "trail of", "finds nothing", "attacks Fangrir", "unlocks"],
        ),
    ] {
        for seed in 0..8 {
            let mut game = Game::new(&Library::bundled().load(id).unwrap(), &Setup::seeded(seed)).unwrap();
            let (mut bot, mut seen) = (Bot::random(seed), Vec::new());
            while let Some(prompt) = game.prompt().unwrap() {
                seen.extend(note(&game, seat).filter(|it| Some(it) != seen.last()));
                // The last two lessons leave the player free, and all before them leave one option.
                assert_eq!(prompt.is_guided, seen.len() <= lessons - 2, "{id}, seed {seed}: {seen:?}");
                assert!(!prompt.is_guided || prompt.options.len() == 1);
                step(&mut game, &mut bot);
            }
            assert_eq!(seen.len(), lessons, "{id}, seed {seed}: {seen:?}");
            assert!(note(&game, seat).unwrap().starts_with("You know"));
            let log = game.log(Viewer::Referee).join("\n");
            assert!(taught.iter().all(|words| log.contains(words)), "{log}");
        }
    }
}

#[test]
fn a_lesson_bars_other_options_with_a_reason_and_undo_goes_back_through_it() {
    let rules = "lesson 'One' { text = 'North.', answers = { 'north' } }\nlesson 'Two' { text = 'Free.' }";
    let mut game = Workshop::with(rules).game("");
    assert_eq!(option_ids(&game), ["north"]);
    let barred = barred(&game, game.viewer("beast").unwrap()).unwrap();
    assert!(barred.iter().any(|it| it.place == Some(13) && it.reason.contains("the lesson")), "{barred:?}");
    assert!(game.choose("east").is_err());
    game.choose("north").unwrap();
    assert_eq!((note(&game, "beast").unwrap(), option_ids(&game).len()), ("Two (2 of 2) Free.".into(), 5));
    game.undo().unwrap();
    assert_eq!(note(&game, "beast").unwrap(), "One (1 of 2) North.");
}

#[test]
fn a_lesson_whose_answer_is_not_offered_says_so_and_bars_nothing() {
    let game = Workshop::with("lesson 'One' { text = 'South.', answers = { 'south' } }").game("");
    assert_eq!(option_ids(&game), ["north", "east", "west", "stay"]);
    assert!(note(&game, "beast").unwrap().contains("waits for the answer 'south'"));
}

#[test]
fn a_tip_is_shown_once_to_each_seat_and_to_no_other() {
    let mut game = Workshop::with("tip 'Where' { on = 'choice', text = 'Choose well.' }").game("north north");
    assert_eq!(
        (note(&game, "hunter1").unwrap(), note(&game, "hunter2")),
        ("Where Choose well.".into(), None)
    );
    game.choose("at-1").unwrap();
    assert!(note(&game, "hunter2").is_some() && note(&game, "beast").is_none());
    play_to(&mut game, "turn");
    assert_eq!((note(&game, "hunter1"), note(&game, "hunter2")), (None, None));
}

#[test]
fn the_first_game_has_the_rulebooks_hands_and_drafts_from_the_second_day() {
    let fangrir = ("Fangrir", "Charge, Dark Dealings, Dash, Pursuit");
    let of_two = [
        fangrir,
        ("Helga", "Hidden Passage, Incite, Prowl, Rush"),
        ("Assar", "Adapt, Avarice, Bolster, Haste"),
    ];
    let of_four = [
        fangrir,
        ("Helga", "Hidden Passage, Incite, Rush"),
        ("Varja", "Adapt, Avarice, Haste"),
        ("Iona", "Bolster, Dark Rituals, Prowl"),
    ];
    for (id, players, hands) in [("1", 2, &of_two[..]), ("1", 3, &of_two), ("108", 4, &of_four)] {
        let setup = Setup::seeded(1).players(players).option("first_game", "yes");
        let mut game = Game::new(&Library::bundled().load(id).unwrap(), &setup).unwrap();
        play_to(&mut game, "turn");
        assert_eq!(game.answers(), hands.len() + 1, "two steps, and a start for each hunter");
        hands.iter().for_each(|(holder, cards)| assert_eq!(hand(&game, holder).join(", "), *cards));
        play_to(&mut game, "draft");
        assert!(game.log(Viewer::Onlooker).contains(&"Day 2 dawns.".into()));
    }
}

#[test]
fn without_the_option_contract_1_has_a_choice_of_characters_and_no_tips() {
    let mut game = Game::new(&Library::bundled().load("1").unwrap(), &Setup::seeded(1)).unwrap();
    assert_eq!(option_ids(&game).len(), 6);
    play_to(&mut game, "draft");
    assert_eq!(note(&game, "beast"), None);
    assert!(!game.log(Viewer::Onlooker).contains(&"Day 2 dawns.".into()));
}

#[test]
fn slips_in_a_lesson_are_named() {
    expect_errors(&[
        ("lesson 'One' { answers = { 'north' } }", 5, "A lesson's `text`"),
        ("lesson 'One' { text = 'x', answers = { 38 } }", 5, "Each of a lesson's `answers`"),
        ("lesson 'One' { text = 'x', at_end = true, answers = { 'north' } }", 5, "takes no `answers`"),
        ("tip 'One' { text = 'x' }", 5, "A tip's `on`"),
        ("starting_hands { beast = { 'Dahs' } }", 5, "Did you mean 'Dash'?"),
        ("starting_hands { beast = { 'Hunt' } }", 5, "is no action card"),
        ("starting_hands { beast = { 'Dash' }, hunter1 = { 'Dash' } }", 5, "too few copies"),
        ("starting_hands { hunters = { 'Dash' } }", 5, "not 'hunters'"),
    ]);
}
