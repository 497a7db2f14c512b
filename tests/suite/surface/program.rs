//! The program's commands and flags, the commands at its prompt, and the fields of its JSON.

use serde_json::Value as Json;

use super::{Surface, compare};
use crate::common::workshop::{CAST, HURRIED, Workshop};
use crate::common::{json_lines, run, text};

/// Objects whose keys are data, such as the names of teams, and how many levels of them there are.
const TABLES: [(&str, usize); 12] = [
    ("values", 0),
    ("exits", 1),
    ("wins", 1),
    ("teams", 1),
    ("bots", 1),
    ("options", 1),
    ("intervals", 1),
    ("differences", 1),
    ("rounds", 1),
    ("characters", 2),
    ("rates", 2),
    ("heat", 2),
];

/// The first word of each line under a heading of a help page.
fn listed_under<'a>(heading: &str, help: &'a str) -> Vec<&'a str> {
    let lines = help.lines().skip_while(|line| *line != heading).skip(1);
    lines.take_while(|line| line.starts_with(' ')).filter_map(|line| line.split_whitespace().next()).collect()
}

#[test]
fn the_program_keeps_every_command_and_flag() {
    let mut surface = Surface::new();
    for command in listed_under("Commands:", &text(&run("-h", "").stdout)) {
        let help = text(&run(&format!("{command} -h"), "").stdout);
        let flags = help.lines().filter(|line| line.trim_start().starts_with('-'));
        let flags = flags.filter_map(|line| line.split_whitespace().find(|word| word.starts_with("--")));
        let parts = flags.chain(listed_under("Arguments:", &help));
        surface.extend(parts.map(|part| format!("huntmaster {command} {part}")));
    }
    let help = json_lines(&run("play 1 --json", "help\n")).remove(1)["help"].take();
    surface
        .extend(help.as_array().unwrap().iter().map(|it| format!("> {}", it["command"].as_str().unwrap())));
    compare("commands", &surface);
}

/// Notes the path and type of each value, as in `play.prompt.options[].id: string`.
fn note_fields(path: &str, value: &Json, data_levels: usize, surface: &mut Surface) {
    let sort = match value {
        Json::Null => return,
        Json::Bool(_) => "boolean",
        Json::Number(_) => "number",
        Json::String(_) => "string",
        Json::Array(items) => {
            items.iter().for_each(|item| note_fields(&format!("{path}[]"), item, 0, surface));
            "list"
        }
        Json::Object(_) if path.ends_with(".values") => "object",
        Json::Object(fields) => {
            for (name, inner) in fields {
                let levels = TABLES.iter().find(|(table, _)| table == name).map_or(0, |it| it.1);
                match data_levels {
                    0 => note_fields(&format!("{path}.{name}"), inner, levels, surface),
                    _ => note_fields(&format!("{path}.*"), inner, data_levels - 1, surface),
                }
            }
            "object"
        }
    };
    surface.insert(format!("{path}: {sort}"));
}

#[test]
fn the_json_keeps_every_field() {
    let workshop = Workshop::with(
        "rule 'Idle' { after = spring { target = sheep }, gets = { grudges(1) } }
        hunters_win { dead(9, bear) }
        local box = pile 'the box'
        step 'Pack' { after = 'Dawn', run = function() box:add(sheep:all()[1]) end }
        rule 'Keep out' { forbid(arrival { at = 13 }), how_many { what = 'steps', plus = 1 } }
        first_night { beast = { needs = killed(1, sheep), gets = { grudges(1) } } }",
    );
    workshop.write("fault.lua", "rule 'Oops' { after = dawn, run = function() error 'oops' end }");
    workshop.write("hurried.lua", HURRIED);
    workshop.write("hunt.test.lua", "test('fails', function() start() expect(1, 2) end)");
    let looks = "why\nnorth\nview\nwhere\nhint\ncard Charge\ncontract\nhelp\nnonsense\nreload\ntrace\nnorth\nstep\nnorth\ngo\n";
    let whole_game = "1\n0\nn\ne\ns\nw\nstay\n".repeat(400) + "view\n";
    let runs = [
        ("list", String::new()),
        ("show 1", String::new()),
        ("new mine", String::new()),
        ("export siege mine", String::new()),
        ("help move", String::new()),
        ("reference", String::new()),
        ("test hunt.lua", String::new()),
        ("check hunt.lua missing.lua --games 1 --players 2", String::new()),
        ("check hunt.lua --with fault.lua --games 1 --players 2", String::new()),
        ("sim hunt.lua --games 2 --bot random --set beast=Mara,Bolgin", String::new()),
        ("sim hunt.lua --with fault.lua --games 1 --bot random", String::new()),
        (&format!("play hunt.lua --save game.jsonl {CAST}"), looks.into()),
        (&format!("play hunt.lua --with hurried.lua {CAST}"), "north\nnorth\nnorth\n".into()),
        (&format!("play hunt.lua {CAST}"), whole_game),
        ("replay game.jsonl", String::new()),
    ];
    let mut surface = Surface::new();
    for (arguments, input) in runs {
        let lines = json_lines(&workshop.run(&format!("{arguments} --json"), &input));
        assert!(!lines.is_empty(), "{arguments}");
        lines
            .iter()
            .for_each(|line| note_fields(arguments.split(' ').next().unwrap(), line, 0, &mut surface));
    }
    compare("json", &surface);
}
