//! `parlour solve`.

use std::io::{self, Write};

use parlour::internals::{
    Answer, Budget, Effort, Locale, Message, Options, Solver, Task, Visitor, answer, finish,
    plan_for,
};
use parlour::{Playable, Session, message};

use crate::arguments::Solve;
use crate::failure::{Failure, warn};
use crate::parallel::{self, Worker};
use crate::sources;

pub struct Run<'a>(pub &'a Solve, pub &'static Locale);

impl Visitor for Run<'_> {
    type Output = Result<(), Failure>;

    fn visit<G: Playable>(self) -> Self::Output {
        let Self(solve, locale) = self;
        let options = solve.rules.options::<G>(solve.size)?;
        G::check_size(options.size).map_err(Failure::in_size)?;
        let settings = Settings {
            options,
            with_moves: solve.moves,
            with_plan: solve.plan,
            with_book: !solve.no_book,
            locale,
        };
        let is_skipped = |line: &String| line.is_empty() || line.starts_with('#');
        let lines = (1..).zip(sources::typed_lines());
        let lines = lines.filter(move |(_, line)| !line.as_ref().is_ok_and(is_skipped));
        let mut output = io::stdout().lock();
        let mut bad_lines: usize = 0;
        for answer in parallel::map::<LineSolver<G>>(lines, settings)? {
            match answer? {
                (line, Ok(results)) => writeln!(output, "{line} {results}")?,
                (line, Err(reason)) => {
                    bad_lines += 1;
                    writeln!(output, "{line} error")?;
                    warn(&reason, locale);
                }
            }
        }
        match bad_lines {
            0 => Ok(()),
            lines => Err(Failure::Input(message!("terminal-bad-lines", lines))),
        }
    }
}

#[derive(Clone)]
struct Settings {
    options: Options,
    with_moves: bool,
    with_plan: bool,
    with_book: bool,
    locale: &'static Locale,
}

struct LineSolver<G: Playable> {
    solver: G::Solver,
    settings: Settings,
}

impl<G: Playable> Worker for LineSolver<G> {
    type Settings = Settings;
    /// A line, after its number.
    type Item = (usize, io::Result<String>);
    /// The line, with its results or the reason why it is bad.
    type Output = io::Result<(String, Result<String, Message>)>;

    fn new(settings: Settings) -> Self {
        Self { solver: G::Solver::new(Budget::Patient), settings }
    }

    fn bytes((_, line): &Self::Item) -> usize {
        line.as_ref().map_or(0, String::len)
    }

    fn work(&mut self, (number, line): Self::Item) -> Self::Output {
        let (line, Self { solver, settings }) = (line?, self);
        let position = G::read_with(&line, &settings.options);
        let results = position.map_err(|error| error.reason_on(number)).map(|position| {
            if settings.with_book {
                sources::supply_book(solver, &position, settings.locale);
            }
            finish(results(solver, &position, settings))
        });
        Ok((line, results))
    }
}

async fn results<G: Playable>(solver: &mut G::Solver, position: &G, settings: &Settings) -> String {
    if position.is_unknown() {
        return match answer(solver, &Task::Solve, &Session::new(position.clone()), &|_| ()).await {
            Answer::Uncovering(moves) if moves.is_empty() => "stuck".to_owned(),
            Answer::Uncovering(moves) => format!("uncover {}", moves.join(",")),
            _ => "?".to_owned(),
        };
    }
    let text = |verdict| position.result_text(verdict);
    let (mut verdict, mut fields) = (solver.solve(position).await, String::new());
    if settings.with_moves {
        let verdicts = solver.rate(position, &|_| ()).await;
        verdict = verdict.refined_by(&verdicts);
        for (mv, verdict) in position.legal_moves().into_iter().zip(verdicts) {
            fields += &format!(" {mv}:{}", text(verdict).replace(' ', ""));
        }
    }
    if settings.with_plan {
        let plan = plan_for(position, verdict, Effort::Full).await;
        fields +=
            &format!(" plan:{}", plan.map_or("none".to_owned(), |plan| position.plan_text(&plan)));
    }
    text(verdict) + &fields
}
