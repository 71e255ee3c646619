//! `primehand eval`.

use crate::arguments::{self, GameArgs, WildArgs};
use crate::failure::Failure;
use crate::input::{Source, TitleNotes, unreadable};
use crate::json;
use crate::output::{Output, best, class, note};
use primehand::games::{Game, HandFile, HandFileError, HandLine};
use primehand::request::{self, Cards, EvaluateRequest, HandResult, StartingHandResult};
use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::path::PathBuf;

/// Say what a hand is, which cards play and, on a board, its class and draws
#[derive(clap::Args)]
pub struct Args {
    /// The cards, apart or run together; "/" precedes a board [default: lines of standard input]
    cards: Vec<String>,

    /// The flop, turn or river
    #[arg(long, value_name = "CARDS", requires = "cards")]
    board: Option<String>,

    /// Read a hand from each line of this file or table; "/" precedes a board
    #[arg(long, conflicts_with_all = ["cards", "board"])]
    file: Option<PathBuf>,

    /// The table's column of hands: its name, its number from 1, or several with commas
    #[arg(long, value_name = "NAME")]
    column: Option<String>,

    /// The table's column of boards, named in the same way
    #[arg(long, value_name = "NAME")]
    board_column: Option<String>,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    wild: WildArgs,

    /// Print an object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let game = args.game.get()?;
    if args.cards.is_empty() || args.cards == ["-"] && args.board.is_none() {
        return from_file(args, game, out);
    }
    if args.column.is_some() || args.board_column.is_some() {
        return Err(Failure::input(
            "columns are for a table: name it with --file, and give no cards",
        ));
    }
    let wild = args.wild.wild.clone();
    let board =
        args.board.as_deref().map(|text| arguments::board_with(Some(text), game, wild.is_some()));
    let request = EvaluateRequest {
        cards: Cards::Text(args.cards.join(" ")),
        board: board.transpose()?,
        game: args.game.game.clone(),
        rules: args.game.rules.clone(),
        wild,
    };
    // A fault in `--board` has been found above, so a board at fault here follows a "/".
    let hand = request.run().map_err(Failure::input)?;
    if args.json {
        return Ok(out.json(&json::hand(&hand, game))?);
    }
    print(&hand, game, out)?;
    Ok(class(&hand).map_or(Ok(()), |class| writeln!(out, "class: {class}"))?)
}

fn from_file(args: &Args, game: Game, out: &mut Output) -> Result<(), Failure> {
    let wilds = args.wild.wild.as_deref().map(|list| request::wilds(list, game)).transpose()?;
    let Source { name, reader } = Source::open(args.file.as_deref())?;
    let mut titles = TitleNotes::new(&name);
    let out = RefCell::new(out);
    let mut file = HandFile::new(Answering { reader, out: &out }, game);
    if let Some(column) = &args.column {
        file = file.column(column);
    }
    if let Some(column) = &args.board_column {
        file = file.board_column(column);
    }
    if let Some(wilds) = &wilds {
        file = file.wilds(wilds);
    }
    for line in file {
        let out = &mut *out.borrow_mut();
        let mut answer = |line: u64, hand: HandResult| match args.json {
            true => {
                let mut fields = json::hand(&hand, game);
                fields["line"] = line.into();
                out.json(&fields)
            }
            false => print(&hand, game, out),
        };
        match line {
            Ok(HandLine::Hand { line, hole, board, evaluation, .. }) => {
                let hand = HandResult::new(game, *evaluation);
                answer(line, if args.json { hand.classified(game, &hole, &board) } else { hand })?;
            }
            Ok(HandLine::WildHand { line, evaluation, .. }) => {
                answer(line, HandResult::new(game, *evaluation))?
            }
            Ok(HandLine::Title { line, .. }) => titles.note(line),
            Ok(HandLine::Note { line, text, .. }) => {
                note(format_args!("{name}, line {line}: {text}; --column chooses others"))
            }
            Ok(_) => {}
            Err(error) => {
                // If it was the output that failed, it fails again here, and is blamed.
                out.flush()?;
                return Err(failure(&name, &error));
            }
        }
    }
    Ok(())
}

fn failure(name: &str, error: &HandFileError) -> Failure {
    let advice = if error.needs_column() { " with --column (and --board-column)" } else { "" };
    match error.io_error() {
        Some(error) => unreadable(name, error),
        None => Failure::Input(format!("{name}, {error}{advice}")),
    }
}

/// Sends the answers so far before it waits for more, so that another program can ask line by line.
struct Answering<'a, 'b, R> {
    reader: R,
    out: &'a RefCell<&'b mut Output>,
}

impl<R: Read> Read for Answering<'_, '_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.borrow_mut().flush()?;
        self.reader.read(buffer)
    }
}

fn print(hand: &HandResult, game: Game, out: &mut Output) -> io::Result<()> {
    if let Some(StartingHandResult { name, place, description }) = &hand.starting_hand {
        return writeln!(out, "{name}, {description}: number {place} of the 169 starting hands");
    }
    write!(out, "{}: {}", hand.description, best(hand))?;
    match &hand.low {
        Some(low) => writeln!(out, "; {}: {}", low.description, best(low)),
        None => writeln!(out, "{}", if game.is_split() { "; no low" } else { "" }),
    }
}
