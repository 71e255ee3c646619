//! `primehand completions`.

use crate::{Cli, failure::Failure, output::Output};
use clap::CommandFactory;
use std::io::Write;

/// Print a shell's completion script
#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "primehand", &mut script);
    Ok(out.write_all(&script)?)
}
