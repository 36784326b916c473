//! The command line. Its help is in the catalogue: see `help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use parlour::internals::{CATALOGUES, Locale};
use parlour::{Kind, Side, Size, Skill};

use crate::rule_flags::RuleFlags;

#[derive(Parser)]
#[command(name = "parlour", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, value_parser = language_parser())]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    Play(Play),
    Check(Check),
    Solve(Solve),
    Move(Move),
}

#[derive(Args)]
pub struct Play {
    #[arg(value_parser = game_parser(), display_order = 0)]
    pub game: Kind,
    #[arg(display_order = 1)]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_parser = PossibleValuesParser::new(["m", "c"]).map(side))]
    pub turn: Option<Side>,
    #[arg(long, requires = "file")]
    pub flip: bool,
    #[arg(long, value_name = "DIFFICULTY", value_parser = skill_parser())]
    pub computer: Option<Skill>,
    #[arg(long, requires = "computer")]
    pub second: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Check {
    pub file: PathBuf,
    #[arg(long, value_parser = game_parser())]
    pub game: Option<Kind>,
    #[arg(long)]
    pub flip: bool,
}

#[derive(Args)]
pub struct Solve {
    #[arg(value_parser = game_parser())]
    pub game: Kind,
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    #[arg(long)]
    pub moves: bool,
    #[arg(long)]
    pub no_book: bool,
    #[arg(long)]
    pub plan: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct Move {
    #[arg(value_parser = game_parser())]
    pub game: Kind,
    #[arg(long, value_name = "DIFFICULTY", value_parser = skill_parser())]
    pub computer: Skill,
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// The language of `--lang`, or English. It is found first, since help and errors are in it too.
pub fn locale() -> Locale {
    let words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let is_named = |tag: &str| {
        words.contains(&format!("--lang={tag}"))
            || words.windows(2).any(|pair| pair == ["--lang", tag])
    };
    let (tag, catalogue) =
        CATALOGUES.iter().find(|(tag, _)| is_named(tag)).unwrap_or(&CATALOGUES[0]);
    Locale::new(tag, (*catalogue).to_owned())
}

fn language_parser() -> PossibleValuesParser {
    PossibleValuesParser::new(CATALOGUES.iter().map(|(tag, _)| tag))
}

fn game_parser() -> impl TypedValueParser<Value = Kind> {
    let names = PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name()));
    names.try_map(|name| Kind::named(&name).ok_or(name))
}

fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    let names = PossibleValuesParser::new(Skill::ALL.map(Skill::key));
    names.try_map(|name| Skill::ALL.into_iter().find(|skill| skill.key() == name).ok_or(name))
}

fn size(text: &str) -> Result<Size, String> {
    Size::parse(text).ok_or_else(|| text.to_owned())
}

fn side(letter: String) -> Side {
    if letter == "m" { Side::First } else { Side::Second }
}
