use huntmaster::unstable::{Action, Chair, Habits, RefusalKind, Save, Seating, Settings, Table};
use huntmaster::{Bot, Game, Library, Setup};

use super::party::{ONLOOKER, Party, REFEREE, SEATS, TO_THE_DRAFT, hunt};
use super::tokens::{restarted, resumed, saved};
use crate::common::workshop::{SAVE, Workshop, option_ids, play_to};
use crate::common::{in_tests, step};

fn ids(party: &Party, who: &str) -> Vec<String> {
    party.prompt(who).unwrap().options.iter().map(|option| option.id.clone()).collect()
}

#[test]
fn every_seat_gets_its_own_pack_at_once_and_the_picks_go_in_by_seat() {
    let (mut party, mut in_turn) = (Party::of(hunt(TO_THE_DRAFT)), hunt(TO_THE_DRAFT));
    assert_eq!(party.awaited(), SEATS);
    for seat in SEATS {
        assert_eq!(ids(&party, seat), option_ids(&in_turn));
        in_turn.choose(&ids(&party, seat)[1]).unwrap();
    }
    let before = party.digest();
    party.choose_nth("hunter2", 1);
    party.choose_nth("beast", 1);
    assert_eq!((party.awaited(), party.digest()), (vec!["hunter1".into()], before));
    party.choose_nth("hunter1", 1);
    assert_eq!((party.awaited(), party.digest()), (SEATS.map(String::from).into(), in_turn.digest()));
}

#[test]
fn an_early_answer_can_be_changed_or_taken_back_unseen_until_the_last_is_in() {
    let mut party = Party::of(hunt(TO_THE_DRAFT));
    let first = party.choose_nth("hunter1", 0);
    assert_eq!(party.standing("hunter1").held, Some(first));
    let mail = [party.mail("beast"), party.mail(ONLOOKER)];
    let second = party.choose_nth("hunter1", 2);
    assert_eq!([party.mail("beast"), party.mail(ONLOOKER)], mail);

    party.choose_nth("beast", 0);
    party.act("beast", Action::Undo { anyway: false }).unwrap();
    assert_eq!(party.awaited(), ["beast", "hunter2"]);
    party.choose_nth("beast", 0);
    party.choose_nth("hunter2", 0);
    let picks = party.scene("hunter1").piles.iter().find(|pile| pile.name == "hunter1's picks").unwrap();
    let kept: Vec<_> = picks
        .cards
        .iter()
        .map(|it| it.card.name.as_ref().unwrap().to_lowercase().replace(' ', "-"))
        .collect();
    assert_eq!(kept, [second]);
    assert_eq!(party.refusal("hunter1", Action::Undo { anyway: false }), RefusalKind::CrossesNews);
}

#[test]
fn a_seat_that_keeps_two_cards_is_asked_twice_before_the_other_has_chosen() {
    let mut game = Game::new(&Library::bundled().load("1").unwrap(), &Setup::seeded(1).players(2)).unwrap();
    play_to(&mut game, "draft");
    let mut party = Party::of(game);
    let first = party.choose_nth("hunter1", 0);
    assert!(
        party.prompt("hunter1").unwrap().text.contains("2 of 2") && !ids(&party, "hunter1").contains(&first)
    );
    party.choose_nth("hunter1", 0);
    assert_eq!(party.awaited(), ["beast"]);
}

#[test]
fn bots_pick_in_their_turn_between_people() {
    let mut party = Party::among_bots(hunt(TO_THE_DRAFT), &["beast", "hunter2"]);
    assert_eq!(party.awaited(), ["beast", "hunter2"]);
    party.choose_nth("hunter2", 0);
    party.choose_nth("beast", 0);
    assert_eq!((party.awaited().len(), ids(&party, "beast").len(), ids(&party, "hunter2").len()), (2, 3, 3));
}

#[test]
fn one_screen_is_asked_seat_by_seat() {
    let game = hunt(TO_THE_DRAFT);
    let seating = Seating::of_people(&game);
    let mut party = Party::at(Table::new(game, seating, Settings::default()));
    party.sit(REFEREE, Chair::Referee, Habits::default());
    let id = party.choose_nth(REFEREE, 0);
    assert_eq!(party.digest(), hunt(&format!("{TO_THE_DRAFT} {id}")).digest());
}

#[test]
fn a_held_answer_is_in_the_save() {
    let workshop = Workshop::with("");
    let (mut party, save) = saved(&workshop);
    party.choose("beast", "north north");
    party.choose("hunter1", "at-1");
    party.choose("hunter2", "at-17");
    let held = party.choose_nth("hunter2", 1);
    let (mut party, save) = restarted(&workshop, (party, save));
    assert_eq!((&party.standing("hunter2").held, party.awaited().len()), (&Some(held), 2));
    party.choose_nth("beast", 0);
    party.choose_nth("hunter1", 0);
    let (party, _save) = restarted(&workshop, (party, save));
    assert_eq!((&party.standing("hunter2").held, party.awaited().len()), (&None, 3));
}

#[test]
fn a_save_of_format_3_keeps_its_held_answer_and_its_tokens() {
    let workshop = Workshop::with("");
    std::fs::copy(in_tests("saves/format-3/draft.jsonl"), workshop.path(SAVE)).unwrap();
    let (mut party, _save) = resumed(&workshop);
    let again = party.act_with("hunter2", "hunter2.2", Action::Choose("ensnare".into()));
    assert_eq!(again.unwrap_err().kind, RefusalKind::Repeated);
    assert_eq!(party.awaited(), ["beast", "hunter1"]);
    party.choose_nth("beast", 0);
    party.choose_nth("hunter1", 0);
    let picks = party.scene("hunter2").piles.iter().find(|pile| pile.name == "hunter2's picks").unwrap();
    assert_eq!(picks.cards[0].card.name.as_deref(), Some("Ensnare"));
}

#[test]
fn a_stored_game_without_the_word_drafts_seat_by_seat() {
    let workshop = Workshop::with("");
    std::fs::copy(in_tests("saves/format-1/beast.jsonl"), workshop.path(SAVE)).unwrap();
    let mut game = Save::resume(&workshop.path(SAVE)).unwrap().game;
    // Back to the first pick of the first draft.
    while game.undo().is_ok() {}
    play_to(&mut game, "draft");
    assert_eq!(Party::of(game).awaited().len(), 1);
}

const SECRET_BIDS: &str = "local asking, core = require 'stdlib.asking', require 'stdlib.core'
step 'Bids' { after = 'Choose characters', run = function()
  for _, seat in ipairs(core.seats()) do schedule('Bid', seat) end
end }
step 'Bid' { at_once = true, run = function(seat)
  BEFORE
  local bid = asking.ask(seat, { kind = 'bid', text = 'Bid?', options = { 1, 2 }, seen_by = seat })
  AFTER
end }";

fn bidding(before: &str, after: &str) -> Party {
    Party::of(Workshop::with(&SECRET_BIDS.replace("BEFORE", before).replace("AFTER", after)).game(""))
}

#[test]
fn a_step_that_rolls_before_it_asks_waits_its_turn() {
    assert_eq!(bidding("", "").awaited(), SEATS);
    assert_eq!(bidding("roll(6)", "").awaited(), ["beast"]);
}

#[test]
fn a_held_answer_shows_nothing_of_the_roll_that_follows_it() {
    let mut party = bidding("", "roll(6) asking.confirm(seat, { text = 'Again?' })");
    party.choose("hunter1", "n1");
    party.choose("hunter2", "n1");
    assert!(party.prompt("hunter1").unwrap().kind == "bid" && !party.has_read("hunter1", "die shows"));
    party.choose("beast", "n2 yes");
    assert_eq!(
        (party.awaited(), party.prompt("hunter1").unwrap().kind.as_str()),
        (vec!["hunter1".into()], "confirm")
    );
}

#[test]
fn a_held_answer_that_breaks_a_rule_is_asked_for_again() {
    let mut party = bidding("", "if bid == 2 then error 'Too high' end");
    party.choose("hunter1", "n2");
    party.choose("hunter2", "n1");
    party.choose("beast", "n1");
    assert_eq!(
        (party.awaited(), &party.standing("hunter2").held),
        (vec!["hunter1".into()], &Some("n1".into()))
    );
    assert_eq!(party.clients["beast"].inbox.last().unwrap().fault.as_ref().unwrap().line(), Some(12));
}

#[test]
fn every_choice_that_the_rules_make_simultaneous_is_the_same_in_any_order() {
    let cases = [
        ("beast/1", 3, "draft", 3),
        ("beast/45", 3, "draft", 3),
        ("beast/49", 4, "draft", 4),
        ("beast/50", 5, "draft", 3),
        ("beast/50", 3, "split", 2),
        ("beast/107", 4, "vote", 3),
        ("hunger/1", 6, "mission", 6),
    ];
    for (id, players, kind, seats) in cases {
        let contract = Library::bundled().load(id).unwrap();
        let reaching = |seed| {
            let (mut game, mut bot) =
                (Game::new(&contract, &Setup::seeded(seed).players(players)).unwrap(), Bot::random(seed));
            while game.prompt().unwrap()?.kind != kind {
                step(&mut game, &mut bot);
            }
            Some(game)
        };
        let seed =
            (0..20).find(|seed| reaching(*seed).is_some_and(|game| Party::of(game).awaited().len() == seats));
        let mut in_turn =
            reaching(seed.unwrap_or_else(|| panic!("{id} never asks {seats} seats at once"))).unwrap();
        let (mut party, before) = (Party::of(reaching(seed.unwrap()).unwrap()), in_turn.answers());
        while party.table.game().answers() == before {
            party.choose_nth(party.awaited().last().unwrap(), 0);
        }
        while in_turn.answers() < party.table.game().answers() {
            in_turn.choose(&option_ids(&in_turn)[0]).unwrap();
        }
        assert!(in_turn.answers() >= before + seats && in_turn.digest() == party.digest(), "{id}: {kind}");
    }
}
