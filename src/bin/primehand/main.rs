//! The command line: one file for each command, with its arguments and its printing.

mod arguments;
mod bench;
mod bets;
mod completions;
mod deal;
mod equity;
mod euler;
mod eval;
mod failure;
mod grid;
mod input;
mod interrupt;
mod json;
mod output;
mod outs;
mod progress;
mod range;
mod showdown;
mod text_table;
mod usage;
mod verify;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;
use output::Output;
use std::io::Write;
use std::process::ExitCode;

/// A fast, exhaustively tested poker hand evaluator.
#[derive(Parser)]
#[command(name = "primehand", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Euler(euler::Args),
    Deal(deal::Args),
    Eval(eval::Args),
    Showdown(showdown::Args),
    Equity(equity::Args),
    Outs(outs::Args),
    Range(range::Args),
    Verify(verify::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let result = usage::parse::<Cli>().and_then(|cli| cli.map_or(Ok(()), |cli| run(cli.command)));
    result.map_or_else(|failure| failure.report().into(), |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> Result<(), Failure> {
    let out = &mut Output::new();
    let result = match command {
        Command::Euler(args) => euler::run(&args, out),
        Command::Deal(args) => deal::run(&args, out),
        Command::Eval(args) => eval::run(&args, out),
        Command::Showdown(args) => showdown::run(&args, out),
        Command::Equity(args) => equity::run(&args, out),
        Command::Outs(args) => outs::run(&args, out),
        Command::Range(args) => range::run(&args, out),
        Command::Verify(args) => verify::run(&args, out),
        Command::Bench(args) => bench::run(&args, out),
        Command::Completions(args) => completions::run(&args, Cli::command(), out),
    };
    // What was printed before a failure stands.
    let flushed = out.flush().map_err(Failure::from);
    result.and(flushed)
}
