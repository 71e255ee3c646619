//! Reads the command line, and prints help and usage errors.

use crate::failure::Failure;
use crate::output::tell;
use clap::Parser;
use clap::error::{ContextKind, ErrorKind};
use primehand::request::escaped;
use std::io::{self, Write};

/// The command, or `None` if it was for help or the version, which have been printed.
pub fn parse<Cli: Parser>() -> Result<Option<Cli>, Failure> {
    let error = match Cli::try_parse() {
        Ok(cli) => return Ok(Some(cli)),
        Err(error) => error,
    };
    if !error.use_stderr() {
        error.print().and_then(|()| io::stdout().flush())?;
        return Ok(None);
    }
    if is_stray_wild(&error) {
        let command = std::env::args_os().nth(1).unwrap_or_default();
        return Err(Failure::Input(match command.to_str().filter(|word| !word.starts_with('-')) {
            Some(command) => {
                format!("{command} takes no wild cards: --wild is for eval and showdown")
            }
            None => "--wild goes after eval or showdown".into(),
        }));
    }
    // The parser quotes arguments as they are, so it is asked again with their control characters
    // escaped. Should that change the fault, the first message is escaped instead, without colour.
    let shown = std::env::args_os().map(|argument| escaped(&argument.to_string_lossy()));
    match Cli::try_parse_from(shown) {
        Err(shown) if shown.kind() == error.kind() => _ = shown.print(),
        _ => error.to_string().lines().for_each(tell),
    }
    Err(Failure::Usage)
}

/// Whether the fault is `--wild`, given to a command that has no such option.
fn is_stray_wild(error: &clap::Error) -> bool {
    error.kind() == ErrorKind::UnknownArgument
        && error.get(ContextKind::InvalidArg).is_some_and(|name| name.to_string() == "--wild")
}
