//! Connect Four's openings: lines that reach a simple plan as soon as can be, against the likeliest defence.

use std::collections::{HashMap, HashSet};

use parlour::Game;
use parlour::connect_four::{Move, Position};
use parlour::internals::{Effort, Plannable, Prospect, Skill, Verdict, finish, plan_for};

use crate::coach::{Coach, after};

/// How many of the learner's lines are followed at a time.
const BEAM: usize = 250;
/// A plan with more pairs and spare columns would be one more thing to remember.
const MOST_PARTS: usize = 2;
/// A defence that loses sooner than this needs no opening to beat it.
const LASTING_MOVES: u16 = 5;
const SAMPLES: u32 = 8;
/// How many of Yellow's moves a line for holding out has.
const MOVES_HELD: usize = 8;

#[derive(Clone)]
struct Line {
    moves: Vec<Move>,
    position: Position,
}

impl Line {
    fn of(columns: &str) -> Self {
        let start = Self { moves: Vec::new(), position: Position::default() };
        columns
            .chars()
            .fold(start, |line, column| line.then(column.to_string().parse().expect("a column")))
    }

    fn then(&self, mv: Move) -> Self {
        Self { moves: [&self.moves[..], &[mv]].concat(), position: after(&self.position, mv) }
    }

    fn columns(&self) -> String {
        self.moves.iter().map(ToString::to_string).collect()
    }
}

fn mirrored(columns: &str) -> String {
    columns.bytes().map(|column| char::from(b'1' + b'7' - column)).collect()
}

struct Repertoire {
    coach: Coach<Position>,
    /// The learner's move in each position of the lines so far, so that no position has two.
    known: HashMap<Position, Move>,
}

impl Repertoire {
    /// The defences that give nothing away, in order of how often Medium plays them.
    fn defences(&mut self, position: &Position) -> Vec<Move> {
        let mut moves = self.coach.sound(position);
        let longest = moves.first().and_then(|(_, it)| it.winners_moves()).unwrap_or(0);
        moves.retain(|(_, it)| it.winners_moves().unwrap_or(0) >= longest.min(LASTING_MOVES));
        let played = Vec::from_iter(
            (0..SAMPLES).map(|seed| self.coach.reply(position, Skill::Medium, seed)),
        );
        moves.sort_by_key(|&(mv, _)| played.iter().filter(|&&it| it != Some(mv)).count());
        moves.into_iter().map(|(mv, _)| mv).collect()
    }

    fn choices(&mut self, position: &Position) -> Vec<(Move, Verdict)> {
        let mut moves = self.coach.sound(position);
        moves.retain(|(mv, _)| self.known.get(position).is_none_or(|known| known == mv));
        moves
    }

    /// The shortest way on to a simple plan, and the value of its last move.
    fn line_to_plan(&mut self, start: Line) -> Option<(Line, Verdict)> {
        let mut lines = vec![start];
        while !lines.is_empty() {
            let mut next = Vec::new();
            for line in &lines {
                let choices = self.choices(&line.position).into_iter();
                next.extend(choices.map(|(mv, verdict)| (line.then(mv), verdict)));
            }
            next.retain(|(_, it)| {
                it.winners_moves().is_none_or(|moves| moves > Position::SHORTEST_PLAN)
            });
            next.sort_by_key(|(_, verdict)| -verdict.rank());
            let mut seen = HashSet::new();
            next.retain(|(line, _)| {
                line.position.outcome().is_none() && seen.insert(line.position.clone())
            });
            next.truncate(BEAM);
            let parts = |(line, verdict): &(Line, Verdict)| {
                let plan = finish(plan_for(&line.position, verdict.opposite(), Effort::Glance))?;
                Some(plan.pairs.len() + plan.spares.len()).filter(|&parts| parts <= MOST_PARTS)
            };
            let simplest =
                next.iter().filter_map(|it| Some((parts(it)?, it))).min_by_key(|&(parts, _)| parts);
            if let Some((_, found)) = simplest {
                self.remember(&found.0);
                return Some(found.clone());
            }
            lines =
                next.iter().map(|(line, _)| line.then(self.defences(&line.position)[0])).collect();
        }
        None
    }

    fn remember(&mut self, line: &Line) {
        let (learner, mut position) = (line.position.turn().other(), Position::default());
        for &mv in &line.moves {
            if position.turn() == learner {
                self.known.insert(position.clone(), mv);
            }
            position = after(&position, mv);
        }
    }

    /// The main line after these moves, and those in which the defence leaves it for its next likeliest move.
    fn lines(&mut self, opening: &str, count: usize) -> Vec<(Line, Verdict)> {
        let main = self.line_to_plan(Line::of(opening)).expect("a line to a plan");
        let (columns, mut lines) = (main.0.columns(), vec![main]);
        for ply in (opening.len() + 1..columns.len()).step_by(2) {
            let fork = Line::of(&columns[..ply]);
            if lines.len() < count
                && let Some(&second) = self.defences(&fork.position).get(1)
            {
                lines.extend(self.line_to_plan(fork.then(second)));
            }
        }
        lines
    }

    /// Yellow's longest defence against Red's quickest win.
    fn holding_out(&mut self, opening: &str) -> Line {
        let mut line = Line::of(opening);
        while line.moves.len() < 2 * MOVES_HELD {
            let ranked = self.coach.ranked(&line.position);
            let best =
                ranked.iter().filter(|(_, verdict)| *verdict == ranked[0].1).map(|&(mv, _)| mv);
            let from_centre = |mv: &Move| mv.to_string().as_bytes()[0].abs_diff(b'4');
            line = line.then(best.min_by_key(from_centre).expect("a move"));
        }
        line
    }
}

fn row(part: usize, aim: &str, moves: usize, columns: &str) -> String {
    let line = Vec::from_iter(columns.chars().map(String::from)).join(" ");
    format!("{part}\t{aim}\t{moves}\t{line}\n")
}

/// The mirror image of a line asks for nothing new to be learnt, so each is used on both sides of the board.
pub fn table() -> String {
    let mut repertoire = Repertoire { coach: Coach::new(), known: HashMap::new() };
    // Each opening's part, the part of its mirror image, and how many lines it has.
    let openings = [
        ("44", 4, 4, 3),
        ("43", 3, 5, 3),
        ("42", 2, 6, 3),
        ("41", 1, 7, 3),
        ("1", 8, 8, 2),
        ("2", 8, 8, 2),
        ("3", 9, 9, 2),
    ];
    let mut rows = Vec::new();
    for (opening, part, mirror_part, count) in openings {
        for (rank, (line, verdict)) in repertoire.lines(opening, count).into_iter().enumerate() {
            let is_won = verdict.result() == Some(Prospect::Win);
            let in_line = line.moves.len().div_ceil(2);
            let moves =
                verdict.winners_moves().map_or(21, |moves| in_line + usize::from(moves) - 1);
            let row = |part, columns: String| {
                row(part, if is_won { "win" } else { "draw" }, moves, &columns)
            };
            rows.push(((false, rank, in_line), row(part, line.columns())));
            if mirrored(opening) != opening {
                rows.push(((true, rank, in_line), row(mirror_part, mirrored(&line.columns()))));
            }
        }
    }
    let line = repertoire.holding_out("4").columns();
    rows.push(((false, 0, MOVES_HELD), row(10, "hold", MOVES_HELD, &line)));
    rows.sort();
    rows.into_iter().map(|(_, row)| row).collect()
}
