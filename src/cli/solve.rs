//! `parlour solve`.

use std::io::{self, Write};

use parlour::internals::{Budget, Locale, Solver, Visitor, finish};
use parlour::{Playable, message};

use crate::arguments::{Solve, options_of};
use crate::failure::{Failure, warn};
use crate::sources;

pub struct Run<'a>(pub &'a Solve, pub &'a Locale);

impl Visitor for Run<'_> {
    type Output = Result<(), Failure>;

    fn visit<G: Playable>(self) -> Self::Output {
        let Self(solve, locale) = self;
        let options = options_of::<G>(solve.size, solve.pour)?;
        G::check_options(options).map_err(Failure::in_size)?;
        let mut solver = G::Solver::new(Budget::Patient);
        let mut output = io::stdout().lock();
        let mut bad_lines: usize = 0;
        for (number, line) in (1..).zip(sources::typed_lines()) {
            let line = line?;
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            match G::read_with(&line, options) {
                Ok(position) => {
                    if !solve.no_book {
                        sources::supply_book(&mut solver, &position, locale);
                    }
                    let results = finish(results(&mut solver, &position, solve.moves));
                    writeln!(output, "{line} {results}")?;
                }
                Err(error) => {
                    bad_lines += 1;
                    writeln!(output, "{line} error")?;
                    warn(&error.reason_on(number), locale);
                }
            }
        }
        match bad_lines {
            0 => Ok(()),
            lines => Err(Failure::Input(message!("terminal-bad-lines", lines))),
        }
    }
}

async fn results<G: Playable>(solver: &mut G::Solver, position: &G, with_moves: bool) -> String {
    let text = |verdict| position.result_text(verdict);
    let verdict = solver.solve(position).await;
    if !with_moves {
        return text(verdict);
    }
    let verdicts = solver.rate(position, &|_| ()).await;
    let verdict = verdict.refined_by(&verdicts);
    let fields = position.legal_moves().into_iter().zip(verdicts);
    let fields = fields.map(|(mv, verdict)| format!(" {mv}:{}", text(verdict).replace(' ', "")));
    text(verdict) + &fields.collect::<String>()
}
