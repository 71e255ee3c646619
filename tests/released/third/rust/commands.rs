//! The command line: stored answers, and the two commands whose output is too long or never the same.

use serde_json::Value;
use std::process::Command;

fn printed(command: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_primehand")).args(command.split(' ')).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{command}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn commands_answer_as_they_did() {
    crate::command_line::check_commands("third/stored");
}

#[test]
fn two_hands_of_every_class_are_dealt() {
    for (command, cards, classes) in
        [("deal --every-class", 5, 7462), ("deal --every-class --cards 6 --seed 1", 6, 6075)]
    {
        let sizes = Vec::from_iter(printed(command).lines().map(|line| crate::cards(line).len()));
        assert_eq!(sizes, vec![cards; 2 * classes]);
    }
}

#[test]
fn the_race_names_its_contestants() {
    let race: Value = serde_json::from_str(&printed("bench --json")).unwrap();
    assert!(race["kernel"].is_string());
    for name in ["naive7", "eval7", "batch7", "every-hand"] {
        let result = race["results"].as_array().unwrap().iter().find(|it| it["name"] == name);
        assert!(result.expect(name)["ns_per_hand"].is_number());
    }
}
