//! What a printed card says. `web/tests/printing.spec.ts` has how it lies on the page.

use huntmaster::unstable::{Printout, printout};
use huntmaster::{Library, Setup};

use crate::common::text;
use crate::common::workshop::Workshop;

fn printed(rules: &str) -> Printout {
    printout(&Workshop::with(rules).load().unwrap(), &Setup::default()).unwrap()
}

fn places_of(printout: &Printout, name: &str) -> Vec<u32> {
    printout.markers.iter().filter(|it| it.name == name).map(|it| it.place).collect()
}

#[test]
fn contract_1_has_its_setup_and_its_nights() {
    let card = printout(&Library::bundled().load("1").unwrap(), &Setup::default()).unwrap();
    assert_eq!([places_of(&card, "noble"), places_of(&card, "beast")], [vec![17, 35], vec![14]]);
    assert_eq!(places_of(&card, "hunters"), [0; 0]);
    let starts: Vec<_> = card.wording.starts.iter().map(|it| it.text.as_str()).collect();
    assert_eq!(starts, ["start on 14", "start on 1, 17 or 35"]);
    let reward = &card.wording.rounds[0].rewards[0];
    let needs: Vec<_> = reward.needs.iter().map(|it| (it.text.as_str(), it.joiner.as_deref())).collect();
    assert_eq!(needs, [("2 sheep killed", Some("or")), ("1 boar killed", None)]);
    assert!(card.faces.is_empty() && card.wording.mats.is_empty());
}

#[test]
fn the_map_shows_what_the_setup_fixes_and_not_what_is_chosen_or_comes_later() {
    assert_eq!(places_of(&printed("setup { board = turn_every(noble, farmer) }"), "farmer").len(), 3);
    assert_eq!(places_of(&printed("setup { beast = turn_one(noble, farmer) }"), "farmer"), [1]);
    let at_dawn = "step 'Turn them' { before = 'Dawn', to = the_beast, gets = turn_every(noble, farmer) }";
    assert_eq!(places_of(&printed(at_dawn), "farmer"), [1]);
}

#[test]
fn own_and_changed_cards_and_own_characters_are_printed() {
    let card = printed(
        "local kari = character 'Kari' { role = hunter, health = 3 }
        card 'Leap' { of = kari, colour = 'blue', gets = move(2) }
        card 'Flare' { cost = 0 }",
    );
    assert_eq!(card.faces.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["Flare", "Leap"]);
    assert_eq!(card.wording.mats[0].title, "Kari");
}

#[test]
fn the_page_replaces_only_an_earlier_card() {
    let folder = Workshop::with("");
    for _ in 0..2 {
        assert!(folder.run("show hunt.lua --html card.html", "").status.success());
    }
    let said = text(&folder.run("show hunt.lua --html hunt.lua", "").stderr);
    assert!(said.contains("hunt.lua exists, and is no card") && folder.load().is_ok());
}
