//! The terminal program: a thin front on the library.

mod check;
mod failure;
mod play;
mod solve;
mod sources;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use parlour::{Kind, Side, Size};

/// Play and solve Three Musketeers, Ball Sort and Connect Four.
#[derive(Parser)]
#[command(name = "parlour", version)]
enum Command {
    /// Play a game by typing moves, with people on both sides
    ///
    /// The board is saved as out-FILE, beside FILE, when the game ends or you stop it with 0,0=E,
    /// Ctrl-C or the end of input.
    Play(Play),
    /// Say which game a file holds, and print each position in it on one line
    ///
    /// Anything that had to be assumed goes to standard error.
    Check(Check),
    /// Read one position a line, and print it with its exact result
    ///
    /// The result is WINNER PLIES in three-musketeers, the fewest moves or "unsolvable" in ball-sort,
    /// and the score in connect-four. What is not proven is "?", or "<=N" if a solution is known.
    Solve(Solve),
}

#[derive(Args)]
struct Play {
    /// Which game
    #[arg(value_parser = game_parser())]
    game: Kind,
    /// A board or a saved game to start from
    file: Option<PathBuf>,
    /// The size of a new board (columns x rows, or tubes x height), or of a file's list of columns
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// Gives the same Ball Sort deal every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Who is to move in Three Musketeers: the Musketeers or the Cardinal
    #[arg(long, value_parser = PossibleValuesParser::new(["m", "c"]).map(side))]
    turn: Option<Side>,
    /// Turn the tubes of a Ball Sort file upside down
    #[arg(long, requires = "file")]
    flip: bool,
}

#[derive(Args)]
struct Check {
    /// A board, a pack of levels or a saved game
    file: PathBuf,
    /// The game to choose if the file could be of several
    #[arg(long, value_parser = game_parser())]
    game: Option<Kind>,
    /// Turn the tubes of a Ball Sort file upside down
    #[arg(long)]
    flip: bool,
}

#[derive(Args)]
struct Solve {
    /// Which game
    #[arg(value_parser = game_parser())]
    game: Kind,
    /// The size of the board for Connect Four's lists of columns
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// Add MOVE:RESULT for each legal move
    #[arg(long)]
    moves: bool,
    /// Search without the built-in books
    #[arg(long)]
    no_book: bool,
}

fn game_parser() -> impl TypedValueParser<Value = Kind> {
    let names = PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name()));
    names.try_map(|name| Kind::named(&name).ok_or("no such game"))
}

fn size(text: &str) -> Result<Size, &'static str> {
    Size::parse(text).ok_or("write a size as 7x6")
}

fn side(letter: String) -> Side {
    if letter == "m" { Side::First } else { Side::Second }
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Play(play) => play.game.visit(&play),
        Command::Check(check) => check::run(&check),
        Command::Solve(solve) => solve.game.visit(&solve),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
