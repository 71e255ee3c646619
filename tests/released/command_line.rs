//! The command line's flags, JSON fields and exit statuses, against each release's
//! `stored/commands.jsonl`.
//!
//! Each line there is a `command`, its standard `input` if any, and the `status` that the release
//! gave. Where the output is promised, it follows as exact `text` or as a `json` object for each line.

use serde_json::Value;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

/// Whether all that was stored is still there. Objects may gain fields. `"<text>"` stands for
/// wording, and `"<number>"` for a sampled value.
fn holds(found: &Value, stored: &Value) -> bool {
    match (found, stored) {
        (Value::Object(found), Value::Object(stored)) => {
            stored.iter().all(|(name, stored)| found.get(name).is_some_and(|it| holds(it, stored)))
        }
        (Value::Array(found), Value::Array(stored)) => {
            found.len() == stored.len() && found.iter().zip(stored).all(|(a, b)| holds(a, b))
        }
        _ if stored == "<text>" => found.is_string(),
        _ if stored == "<number>" => found.is_number(),
        _ if stored.is_f64() => {
            found.as_f64().zip(stored.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-9)
        }
        _ => found == stored,
    }
}

#[test]
fn commands_answer_as_they_did() {
    check_commands("stored");
}

#[test]
fn the_second_releases_commands_answer_as_they_did() {
    check_commands("7fa5f05/stored");
}

pub fn check_commands(folder: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(folder);
    for line in std::fs::read_to_string(folder.join("commands.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let command = case["command"].as_str().unwrap();
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(case["input"].as_str().unwrap_or("").as_bytes()).unwrap();
        input.rewind().unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_primehand"))
            .args(command.split(' '))
            .current_dir(&folder)
            .stdin(input)
            .output()
            .unwrap();

        assert_eq!(case["status"], output.status.code().unwrap(), "{command}: {output:?}");
        assert!(output.status.success() || !output.stderr.is_empty(), "{command} gave no reason");
        let text = String::from_utf8(output.stdout).unwrap();
        if let Some(stored) = case.get("text") {
            assert_eq!(*stored, text, "{command}");
        }
        if let Some(stored) = case.get("json") {
            let found = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            assert!(holds(&found.collect(), stored), "{command}\nfound: {text}stored: {stored}");
        }
    }
}
