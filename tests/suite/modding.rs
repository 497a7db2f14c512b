//! `new`, `export`, `test` and `help`, and files as people save them.

use std::fs;

use crate::common::workshop::{BASE, CAST, Workshop};
use crate::common::{json_lines, program, text};

fn succeeds(workshop: &Workshop, arguments: &str) -> String {
    let output = workshop.run(arguments, "");
    assert!(output.status.success(), "{arguments}: {}{}", text(&output.stdout), text(&output.stderr));
    text(&output.stdout)
}

#[test]
fn a_new_contract_plays_passes_its_test_and_has_its_editor_files() {
    let workshop = Workshop::with("");
    succeeds(&workshop, "new my-great-hunt");
    assert!(succeeds(&workshop, "show my-great-hunt").starts_with("My Great Hunt\n"));
    assert!(succeeds(&workshop, "test my-great-hunt.lua").contains("1 passed, 0 failed"));
    succeeds(&workshop, "check my-great-hunt.lua --games 5");
    assert!(workshop.read(".luarc.json").contains(".huntmaster"));
    assert!(workshop.read(".huntmaster/stdlib/rules.lua").contains("function rule(name)"));
}

#[test]
fn a_card_names_the_beast_as_the_final_winner_by_either_word() {
    for word in ["beast", "the_beast"] {
        let workshop = Workshop::with(&format!("final_night {{ winner = {word} }}"));
        assert!(succeeds(&workshop, "show hunt.lua").contains("Won by the Beast\n"), "{word}");
    }
}

#[test]
fn new_and_export_overwrite_nothing() {
    let workshop = Workshop::with("");
    for name in ["mine.test.lua", ".luarc.json", "box/scripts/beast/init.lua"] {
        workshop.write(name, "mine");
    }
    for arguments in ["new hunt", "new mine", "export beast box"] {
        assert!(text(&workshop.run(arguments, "").stderr).contains("exists already, so nothing was written"));
    }
    succeeds(&workshop, "new other");
    assert!(!workshop.path("mine.lua").exists() && !workshop.path("box/scripts/beast/data").exists());
    assert_eq!(
        (workshop.read(".luarc.json"), workshop.read("hunt.lua")),
        ("mine".into(), format!("{BASE}\n"))
    );
}

#[test]
fn a_bundled_contract_of_one_file_or_of_several_can_be_copied() {
    let workshop = Workshop::with("");
    for (nth, id) in crate::common::every_contract().iter().enumerate().step_by(4) {
        succeeds(&workshop, &format!("new {nth}/copy --from {id}"));
        let card =
            |name: &str| json_lines(&workshop.run(&format!("show {name} --json"), ""))[0]["card"].clone();
        assert_eq!(card(&format!("{nth}/copy.lua")), card(id));
        succeeds(&workshop, &format!("test {nth}"));
    }
}

#[test]
fn an_exported_card_can_be_corrected() {
    let workshop = Workshop::with("");
    succeeds(&workshop, "export beast box");
    let cards = "box/scripts/beast/data/cards.toml";
    workshop.write(
        cards,
        workshop.read(cards).replace(
            "\"Wolfsbane\" = { colour = \"blue\", cost = 1",
            "\"Wolfsbane\" = { colour = \"red\", cost = 4",
        ),
    );
    let card =
        json_lines(&workshop.run("play 1 --root box --json", "card wolfsbane\n"))[1]["card"].to_string();
    assert!(card.contains("Red") && card.contains("pay 4"), "{card}");

    workshop.write(cards, workshop.read(cards).replace("\"red\", cost = 4", "\"read\", cost = 4"));
    let error = text(&workshop.run("show 1 --root box", "").stderr);
    assert!(
        error.contains("cards.toml:35: At item.Wolfsbane.colour") && error.contains("Did you mean 'red'?"),
        "{error}"
    );
}

#[test]
fn a_failed_test_shows_expected_actual_and_the_log() {
    let workshop = Workshop::with("");
    workshop.write(
        "hunt.test.lua",
        "test('wrong', function()\n  local fangrir = start { 'Fangrir' }\n  expect(fangrir.grudges, 5)\nend)\ntest('empty', function() end)",
    );
    let output = workshop.run("test .", "");
    let shown = text(&output.stdout);
    for words in [
        "hunt.test.lua:3: Expected 5, but got 2.",
        "Fangrir gains 2 grudges.",
        "expects nothing",
        "0 passed, 2 failed.",
    ] {
        assert!(shown.contains(words), "{shown}");
    }
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn help_explains_a_word() {
    let workshop = Workshop::with("");
    assert!(succeeds(&workshop, "help kill").contains("victim: piece"));
    assert!(succeeds(&workshop, "help check").contains("--games"));
    assert!(text(&workshop.run("help gruges", "").stderr).contains("Did you mean 'grudges'?"));
}

#[test]
fn every_way_of_saving_text_gives_the_same_game_and_the_same_lines() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    type Form<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let forms: [Form<'_>; 6] = [
        &|text| text.into(),
        &|text| format!("\u{feff}{text}").into(),
        &|text| text.replace('\n', "\r\n").into(),
        &|text| text.replace('\n', "\r").into(),
        &|text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
    ];
    let outcomes = forms.map(|form| {
        let workshop = Workshop::with("");
        workshop.write("hunt.lua", form(&format!("{BASE}require 'höhle'\n")));
        workshop.write(
            "höhle.lua",
            form("ruling [[Größe\n熊]]\nrule 'A' { after = move, run = function() error 'Oops' end }\n"),
        );
        let played = workshop
            .run(&format!("play hunt.lua --json --save game {CAST}"), "\u{feff}north\r\nreload\r\nnorth\r\n");
        let resumed = workshop.run("resume game --json", "contract\n");
        text(&played.stdout) + &text(&resumed.stdout)
    });
    assert!(
        ["höhle.lua:3: Oops", "Größe\\n熊", "the same as before"]
            .iter()
            .all(|words| outcomes[0].contains(words)),
        "{}",
        outcomes[0]
    );
    assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]));
}

#[test]
fn text_that_cannot_be_read_is_refused_with_the_cause() {
    let without_mark: Vec<_> = BASE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], &str); 5] = [
        (&without_mark, "may be UTF-16"),
        (b"-- One\n-- Gr\xf6\xdfe", "hunt.lua:2: This line is not UTF-8"),
        (b"-- One\n\n\0ruling 'Lost'", "hunt.lua:3: This line has a NUL"),
        (b"{\\rtf1\\ansi contract}", "word processor's document"),
        (b"", "A contract begins with a line such as"),
    ];
    for (bytes, words) in cases {
        let workshop = Workshop::with("");
        workshop.write("hunt.lua", bytes);
        assert!(workshop.error().contains(words), "{}", workshop.error());
    }
}

#[test]
fn names_may_have_spaces_accents_and_another_letter_case() {
    let workshop = Workshop::with("");
    let run = |arguments: &[&str]| program(workshop.folder()).args(arguments).output().unwrap();
    assert!(run(&["new", "Mes chasses/Forêt noire"]).status.success());
    workshop.write("Mes chasses/Helper.LUA", "ruling 'Helped'");
    workshop.write("house rules.lua", "require 'helper'");
    for name in
        ["Mes chasses/Forêt noire.lua", "mes chasses/FORÊT NOIRE.LUA", "Mes chasses/Fore\u{302}t noire"]
    {
        let card = text(&run(&["show", name, "--with", "House Rules.lua"]).stdout);
        assert!(card.starts_with("Forêt Noire") && card.contains("Helped"), "{name}: {card}");
    }
    assert!(run(&["test", "Mes chasses"]).status.success());

    fs::rename(workshop.path("hunt.lua"), workshop.path("hunt.lua.txt")).unwrap();
    assert!(text(&run(&["show", "hunt.lua"]).stderr).contains("Did you mean 'hunt.lua.txt'?"));
}

#[test]
fn the_screen_lists_the_pieces_that_have_a_mark_unless_it_is_unlisted() {
    let workshop = Workshop::with(
        "local sick, seen = mark 'sick', mark('seen'):unlisted()
        setup { board = effect('infect', function() for _, it in ipairs { sick, seen } do it:set(pieces_on(11)[1], true) end end) }",
    );
    let screen = text(&workshop.run("play hunt.lua --referee --seed 1", "1\n1\n1\n").stdout);
    assert!(screen.contains("Sick: boar on 11") && !screen.contains("Seen:"), "{screen}");
}

#[test]
fn a_test_file_can_require_its_neighbour_and_nothing_further_up() {
    let workshop = Workshop::with("");
    workshop.write("outside.lua", "return 1");
    workshop.write("tests/helpers.lua", "function twice(number) return 2 * number end");
    let passes = |required: &str| {
        let tests =
            format!("testing '1'\nrequire '{required}'\ntest('sum', function() expect(twice(2), 4) end)");
        workshop.write("tests/sums.test.lua", tests);
        let output = workshop.run("test tests", "");
        (output.status.success(), text(&output.stdout).contains("cannot reach"))
    };
    assert_eq!([passes("./helpers"), passes("./../outside")], [(true, false), (false, true)]);
}
