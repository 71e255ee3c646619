//! Runs the binary, and checks what it did.

use serde_json::Value;
use std::io::{Seek, Write};
use std::process::{Command, Output, Stdio};

/// The binary with these arguments, which stand apart by spaces, and with its output piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_primehand"));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str) -> Run {
    run_with(arguments, "")
}

/// With this on standard input.
pub fn run_with(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    command(arguments).stdin(file).output().unwrap().into()
}

/// In a folder that holds these bytes as `cards.txt`.
pub fn run_on_file(arguments: &str, bytes: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cards.txt"), bytes).unwrap();
    command(arguments).current_dir(&folder).output().unwrap().into()
}

/// The one object that a successful command prints with `--json`.
pub fn json(arguments: &str) -> Value {
    run(&format!("{arguments} --json")).json()
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Run {
    /// The output of a run that succeeded with no note.
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!((self.status, &*self.err), (Some(0), ""), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// The output of a run that succeeded with one line on standard error, which holds this.
    #[track_caller]
    pub fn noting(self, note: &str) -> String {
        assert_eq!((self.status, self.err.lines().count()), (Some(0), 1), "{self:?}");
        assert!(self.err.contains(note), "{note:?} is not in {self:?}");
        self.out
    }

    /// The output of a run that failed with this status and message.
    #[track_caller]
    pub fn failing(self, status: i32, message: &str) -> String {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert!(self.err.contains(message), "{message:?} is not in {self:?}");
        self.out
    }
}

/// Each command is refused as bad input with its message, and prints no result.
#[track_caller]
pub fn assert_refused(cases: &[(&str, &str)]) {
    for (arguments, message) in cases {
        assert_eq!(run(arguments).failing(2, message), "", "{arguments}");
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// One field of each object in a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub fn sum(list: &Value, field: &str) -> f64 {
    list.as_array().unwrap().iter().map(|item| item[field].as_f64().unwrap()).sum()
}

/// Asserts that `found` has all the fields of `wanted`, at any depth. It may have more.
#[track_caller]
pub fn assert_has(found: &Value, wanted: Value) {
    fn has(found: &Value, wanted: &Value) -> bool {
        match (found, wanted) {
            (Value::Object(found), Value::Object(wanted)) => wanted
                .iter()
                .all(|(key, wanted)| found.get(key).is_some_and(|own| has(own, wanted))),
            (Value::Array(found), Value::Array(wanted)) => {
                found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| has(a, b))
            }
            (Value::Number(found), Value::Number(wanted)) if wanted.is_f64() => {
                (found.as_f64().unwrap() - wanted.as_f64().unwrap()).abs() < 1e-12
            }
            _ => found == wanted,
        }
    }
    assert!(has(found, &wanted), "{found}\nlacks some of\n{wanted}");
}

/// Text as Windows saves it when asked for Unicode.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
