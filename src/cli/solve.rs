//! `parlour solve`.

use std::io::{self, Write};

use parlour::engine::{Budget, Solver, finish};
use parlour::{Playable, Visitor};

use crate::failure::{Failure, warn};
use crate::{Solve, sources};

impl Visitor for &Solve {
    type Output = Result<(), Failure>;

    fn visit<G: Playable>(self) -> Self::Output {
        let size = self.size.unwrap_or(G::USUAL_SIZE);
        G::check_size(size).map_err(|flaw| Failure::Usage(format!("--size: {flaw}")))?;
        let mut solver = G::Solver::new(Budget::Patient);
        let mut output = io::stdout().lock();
        let mut bad_lines = 0;
        for (number, line) in (1..).zip(sources::typed_lines()) {
            let line = line?;
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            match G::read_sized(&line, size) {
                Ok(position) => {
                    if !self.no_book {
                        sources::supply_book(&mut solver, &position);
                    }
                    writeln!(
                        output,
                        "{line} {}",
                        finish(results(&mut solver, &position, self.moves))
                    )?;
                }
                Err(error) => {
                    bad_lines += 1;
                    writeln!(output, "{line} error")?;
                    let column = error.place().map(|place| format!(", column {}", place.column));
                    warn(format_args!(
                        "line {number}{}: {}.",
                        column.unwrap_or_default(),
                        error.cause()
                    ));
                }
            }
        }
        match bad_lines {
            0 => Ok(()),
            _ => Err(Failure::Input(format!("{bad_lines} of the lines could not be read"))),
        }
    }
}

async fn results<G: Playable>(solver: &mut G::Solver, position: &G, with_moves: bool) -> String {
    let text = |verdict| G::Solver::result_text(position, verdict);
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
