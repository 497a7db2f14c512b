//! The program among other programs and their files.

use std::process::Stdio;

use crate::common::workshop::{CAST, Workshop};
use crate::common::{json_lines, program, text};

#[test]
fn a_report_replaces_only_a_report() {
    let workshop = Workshop::with("");
    let page = "<!DOCTYPE html><title>Mine</title>";
    workshop.write("index.html", page);
    let sim = |file: &str| {
        workshop.run(&format!("sim hunt.lua --games 1 --bot random --html {file}"), "").status.success()
    };
    assert!(!sim("index.html") && workshop.read("index.html") == page);
    assert!(sim("report.html") && sim("report.html"));
}

#[test]
fn a_fault_gives_status_1_though_nobody_reads_of_it() {
    let workshop = Workshop::with("oops()");
    workshop.write("hunt.test.lua", "test('a', function() expect(1, 2) end)");
    for job in
        ["check 1 hunt.lua 1 --games 1", "test hunt.test.lua", "sim 1 hunt.lua --games 1", "show hunt.lua"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = program(workshop.folder());
        command.args(job.split(' ')).stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(1), "{job}");
    }
}

#[test]
fn every_command_says_when_edited_rules_are_in_use() {
    let workshop = Workshop::with("");
    assert!(workshop.run("export beast .", "").status.success());
    assert_eq!(text(&workshop.run("show 1", "").stderr), "");
    let pieces = "scripts/beast/data/pieces.toml";
    workshop.write(pieces, workshop.read(pieces).replacen("health = 1", "health = 2", 1));
    for job in ["show 1", "list", "sim 1 --games 1", "check 1 --games 1", "play 1 --json"] {
        assert!(text(&workshop.run(job, "").stderr).contains(pieces), "{job}");
    }
    assert!(text(&workshop.run("play 1 --as beast", "").stdout).contains("edited rules"));
}

#[test]
fn folders_that_only_look_like_ours_are_passed_over() {
    let workshop = Workshop::with("");
    workshop.write("contracts/legal/lease.lua", "rent()");
    workshop.write("contracts/beast/notes/todo.txt", "");
    let output = workshop.run("list --json", "");
    assert_eq!(
        (json_lines(&output).len(), text(&output.stderr)),
        (crate::common::every_contract().len(), String::new())
    );
}

#[test]
fn a_file_of_commands_gives_the_same_game_however_it_was_saved() {
    let workshop = Workshop::with("");
    let utf16: Vec<_> = "\u{feff}north\r\neast\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [&[u8]; 5] =
        [b"north\neast\n", b"north\reast\r", b"north\r\neast", b"\xef\xbb\xbfnorth\neast\n", &utf16];
    for mode in ["--json", "--referee"] {
        let outputs = files.map(|commands| {
            workshop.write("commands", commands);
            let mut command = program(workshop.folder());
            command.args(format!("play hunt.lua {CAST} {mode}").split(' '));
            text(
                &command
                    .stdin(std::fs::File::open(workshop.path("commands")).unwrap())
                    .output()
                    .unwrap()
                    .stdout,
            )
        });
        assert!(outputs[0].contains("east to 37") && outputs.iter().all(|output| *output == outputs[0]));
    }
}
