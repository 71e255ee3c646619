//! What all commands share: usage, pipes and exit statuses.

use crate::run::{Run, assert_refused, command, run};
use std::io::{self, Write};

/// Each command, with output that would have colour on a terminal where it has any.
const COMMANDS: &[&str] = &[
    "euler --explain",
    "deal --deals 3",
    "eval AsKsQsJsTs",
    "showdown AsKs QdQh --board 2c7d9h",
    "equity AK QQ+ --board 2c7d9h --combos",
    "outs AsKs QdQh --board 2c7d9h",
    "range 15%",
    "verify --hands 1000 --seed 1",
    "completions bash",
];

fn one_deal() -> io::PipeReader {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(b"AH AD 2C 5S 9H KH KD 2D 5C 9S\n").unwrap();
    reader
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress_bar() {
    for arguments in COMMANDS {
        let output = command(arguments).env("TERM", "xterm-256color").stdin(one_deal()).output();
        let text = Run::from(output.unwrap()).text();
        assert!(!text.is_empty() && !text.contains(['\u{1b}', '\r']), "{arguments}: {text:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in COMMANDS.iter().chain(&["deal --deals 18446744073709551615"]) {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdin(one_deal()).stdout(writer).output();
        assert_eq!(Run::from(output.unwrap()).text(), "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_fault() {
    for arguments in COMMANDS.iter().chain(&["--help", "--version", "help eval", "equity -h"]) {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = command(arguments).stdin(one_deal()).stdout(full).output();
        assert_eq!(Run::from(output.unwrap()).failing(1, "cannot write the output"), "");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_a_fault() {
    for command in ["euler ", "eval --file ", "range @", "equity AA @"] {
        for path in ["missing.txt", "."] {
            let message = format!("cannot read {path}: ");
            assert_eq!(run(&format!("{command}{path}")).failing(1, &message), "");
        }
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let text = "no\u{1b}[31m\u{7}\u{9b}\u{202e}\rx";
    for (arguments, before) in [
        ("euler", ""),
        ("eval --file", ""),
        ("range", "@"),
        ("", ""),
        ("eval", "--"),
        ("eval --game", ""),
        ("euler --kernel", ""),
        ("equity AA --trials", ""),
        ("showdown AsKs --bets", ""),
    ] {
        let run = Run::from(command(arguments).arg(format!("{before}{text}")).output().unwrap());
        assert!(run.err.contains(r"no\u{1b}[31m\u{7}\u{9b}\u{202e}\rx"), "{run:?}");
        assert!(!run.err.contains(|c: char| c.is_control() && c != '\n'), "{run:?}");
    }
}

#[test]
fn help_and_completions_know_every_command() {
    let shells = ["bash", "zsh", "fish", "powershell"].map(|shell| format!("completions {shell}"));
    for arguments in shells.iter().map(String::as_str).chain(["--help"]) {
        let text = run(arguments).text();
        let mut names = COMMANDS.iter().filter_map(|command| command.split(' ').next());
        assert!(names.all(|name| text.contains(name)), "{arguments}");
    }
    assert_eq!(run("--version").text(), format!("primehand {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_usage() {
    assert_refused(&[
        ("", "Usage"),
        ("fold", "unrecognized subcommand"),
        ("euler --fast", "unexpected argument"),
        ("completions dos", "possible values"),
    ]);
}
