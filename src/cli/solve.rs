//! `parlour solve`.

use parlour::internals::{
    Answer, BookReader, Budget, Effort, Locale, Message, Solver, Task, Visitor, answer, finish,
    plan_for,
};
use parlour::{Playable, Session, message};

use crate::arguments::Solve;
use crate::failure::{Failure, warn};
use crate::positions::{Responder, respond_to_each};

pub struct Run<'a>(pub &'a Solve, pub &'static Locale);

impl Visitor for Run<'_> {
    type Output = Result<(), Failure>;

    fn visit<G: Playable>(self) -> Self::Output {
        let Self(solve, locale) = self;
        let options = solve.rules.options::<G>(solve.size)?;
        let settings = Settings {
            with_moves: solve.moves,
            with_plan: solve.plan,
            with_book: !solve.no_book,
            locale,
        };
        respond_to_each::<LineSolver<G>>(options, settings, locale)
    }
}

#[derive(Clone)]
struct Settings {
    with_moves: bool,
    with_plan: bool,
    with_book: bool,
    locale: &'static Locale,
}

struct LineSolver<G: Playable> {
    solver: G::Solver,
    settings: Settings,
}

impl<G: Playable> Responder for LineSolver<G> {
    type Game = G;
    type Settings = Settings;

    fn new(settings: Settings) -> Self {
        Self { solver: G::Solver::new(Budget::Patient), settings }
    }

    fn respond(&mut self, position: &G) -> Result<String, Message> {
        let Self { solver, settings } = self;
        let wants_book = settings.with_book && solver.wants_book(position);
        if wants_book && solver.load_book(G::Solver::BUILT_IN_BOOK).is_err() {
            warn(&message!("terminal-book-damaged"), settings.locale);
        }
        Ok(finish(results(solver, position, settings)))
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
