//! Practice, the course, and positions that come back.

use std::collections::BTreeSet;

use parlour::internals::{
    Action, Command, Distance, EngineState, Locale, Overview, Plan, Player, Proof, Prospect, Skill,
    Solver, Verdict, WrittenJournal, finish, new_table, overview,
};
use parlour::{Kind, Playable, Session, Side};

use crate::support::{Discs, Musketeers, Page, at, solver};

const GAMES: [Kind; 2] = [Kind::ConnectFour, Kind::ThreeMusketeers];

/// Somebody who comes back on other days. They keep the journal as the page does.
pub struct Learner {
    pub page: Page,
    pub journal: WrittenJournal,
}

impl Learner {
    pub fn at(file: &str) -> Self {
        let journal = WrittenJournal { today: 20_000, facts: Vec::new() };
        let mut learner = Self { page: Page::open(file), journal };
        learner.wait(0);
        learner
    }

    pub fn of(game: Kind) -> Self {
        Self::at(&new_table(game, 1).unwrap().record().unwrap().to_json())
    }

    pub fn act(&mut self, action: Action) {
        self.journal.facts.extend(self.page.act(action).facts);
    }

    fn wait(&mut self, days: u32) {
        self.journal.today += days;
        self.act(Action::Journal(self.journal.clone()));
    }

    pub fn overview(&self) -> Overview {
        overview(self.page.view().game, &self.journal, Locale::english())
    }

    /// Makes a move that is graded so, by an analysis of the player's own, which is no help of the table's.
    pub fn make_a_move(&mut self, is_best: bool) {
        let mut analysis =
            Page::open(&self.page.table.board_file(Locale::english()).unwrap().text.clone());
        std::mem::swap(&mut analysis.worker, &mut self.page.worker);
        let (_, setup) = self.page.table.setup();
        if analysis.table.setup().1 != setup {
            analysis.act(Action::SwapTurn);
        }
        analysis.act(Action::Analyse(true));
        let marks = analysis.view().play.unwrap().marks.unwrap();
        std::mem::swap(&mut analysis.worker, &mut self.page.worker);
        let best = marks.iter().find(|mark| mark.is_best).unwrap_or(&marks[0]);
        let mark =
            if is_best { best } else { marks.iter().find(|it| it.grade < best.grade).unwrap() };
        mark.from.into_iter().chain([mark.to]).for_each(|spot| self.act(Action::Touch(spot)));
    }

    /// Plays best moves until the exercise or the puzzle is over, and gives how many.
    pub fn finish(&mut self) -> usize {
        let mut moves = 0;
        while self.page.view().allowed.has(Command::Move) {
            self.make_a_move(true);
            moves += 1;
        }
        moves
    }

    fn won(&self) -> usize {
        self.overview().parts.iter().map(|part| part.won).sum()
    }

    /// Lets the days pass until a position is due, and gives how many that took.
    fn days_until_due(&mut self) -> u32 {
        let is_due = |_: &u32| {
            self.wait(1);
            self.overview().due > 0
        };
        (1..1000).find(is_due).unwrap()
    }
}

fn check_course<G: Playable>(table: &str, side: Side, parts: &[usize]) {
    let (mut solver, mut found) = (solver::<G>(true), Vec::new());
    for row in table.lines() {
        let [part, moves, start, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut game = Session::new(at::<G>(start));
        assert_eq!(
            (game.position().turn(), game.position().full_notation()),
            (side, start.to_owned())
        );
        let verdicts = finish(solver.rate(game.position(), &|_| ()));
        let best = verdicts.into_iter().max_by_key(|verdict| verdict.rank()).unwrap();
        let plies = (1_000_000 - best.rank()) / 10;
        assert_eq!(best.result(), Some(Prospect::Win), "{row}");
        let is_exact = matches!(best, Verdict::Proven(Proof::Win(Distance::Exact(_))));
        assert_eq!(is_exact.then_some((plies + 1) / 2), moves.parse().ok(), "{row}");
        for mv in line.split(' ') {
            game.play(mv.parse().unwrap()).unwrap();
        }
        assert_eq!(game.position().outcome(), Some(parlour::Outcome::Won(side)), "{row}");
        found.push(part.parse::<usize>().unwrap());
    }
    found.dedup();
    assert_eq!(found, parts);
}

#[test]
fn every_exercise_of_a_course_is_won_in_the_moves_that_it_says() {
    let (discs, soldiers) = (
        include_str!("../../src/games/connect_four/course.tsv"),
        include_str!("../../src/games/three_musketeers/course.tsv"),
    );
    check_course::<Discs>(discs, Side::First, &[1, 2, 3, 4, 5, 6, 7]);
    check_course::<Musketeers>(soldiers, Side::Second, &[7, 9, 11, 13, 15, 18, 21]);
}

#[test]
fn a_move_that_lets_the_win_go_is_stopped_and_shown_up() {
    for game in GAMES {
        let mut learner = Learner::of(game);
        learner.act(Action::Practise(Plan::Today));
        assert!(learner.page.status().contains("Any move that keeps the win"));
        learner.make_a_move(false);
        let (view, status) = (learner.page.view(), learner.page.status());
        assert!(
            view.length == 0 && status.contains(" a win ") && status.ends_with("Try another."),
            "{status}"
        );
        assert!(view.play.unwrap().slip.is_some() && learner.page.offers() == [Command::ShowMe]);
        learner.finish();
        assert!(learner.page.status().starts_with("You win! | You needed help"));
        assert_eq!(learner.won(), 0);
        // The second time, the same wrong move needs no word from the engine.
        learner.act(Action::Restart);
        learner.make_a_move(false);
        learner.finish();
        assert_eq!(learner.won(), 0);
        learner.act(Action::Restart);
        learner.finish();
        assert_eq!(
            (learner.page.status().as_str(), learner.won()),
            ("You win! | You did it unaided.", 1)
        );
        assert_eq!(learner.page.table.stored(), None);
    }
}

#[test]
fn a_slow_win_is_accepted_and_a_hint_is_help() {
    let mut learner = Learner::at("-");
    learner.page.type_all("4 4 3 3");
    learner.act(Action::Review(true));
    learner.act(Action::PractiseHere);
    // Column 2 or 5 wins in two.
    learner.act(Action::Touch(2));
    assert_eq!(learner.page.view().length, 2, "{}", learner.page.status());
    learner.act(Action::LeaveSolution);
    assert!(learner.page.view().play.unwrap().review.is_some() && learner.page.view().length == 4);

    learner.act(Action::Practise(Plan::Part(4)));
    assert_eq!(learner.page.view().play.unwrap().title, "Yellow answers in column 4");
    learner.act(Action::Nudge);
    learner.finish();
    assert_eq!(learner.won(), 0);
}

#[test]
fn practice_from_a_review_takes_the_winning_side_and_needs_one() {
    let mut learner = Learner::at("-");
    learner.page.type_all("4 1");
    learner.act(Action::Review(true));
    learner.act(Action::GoTo(1));
    learner.act(Action::PractiseHere);
    assert_eq!(
        (learner.page.view().length, learner.page.view().status.headline.as_str()),
        (1, "Your move (Red)")
    );

    let mut learner = Learner::at("-");
    learner.page.type_all("3");
    learner.act(Action::Review(true));
    assert!(!learner.page.view().allowed.has(Command::PractiseHere), "it is a draw");
}

#[test]
fn without_the_book_nothing_is_claimed_and_the_course_goes_on() {
    let mut learner = Learner::of(Kind::ConnectFour);
    learner.page = Page::open_without_book("-");
    learner.journal.facts.push(format!("19999:0:missed:{}", Discs::default()));
    learner.wait(0);
    learner.act(Action::Engine(EngineState::BookMissing));
    learner.act(Action::Practise(Plan::Start));
    learner.act(Action::Touch(0));
    assert!(learner.page.status().ends_with("that move could not be checked."));
    learner.act(Action::Practise(Plan::Today));
    assert!(learner.page.status().contains("You can win in 3 moves."));
}

#[test]
fn misses_in_the_course_leave_room_for_what_is_due() {
    let mut learner = Learner::of(Kind::ConnectFour);
    let misses = (0..12).map(|number| format!("20000:{number}:missed:{number}"));
    learner.journal.facts.extend(misses.chain([format!("19999:0:missed:{}", Discs::default())]));
    assert_eq!(learner.overview().due, 1);
}

#[test]
fn the_defence_varies_from_the_start() {
    for game in GAMES {
        let (mut learner, mut openings) = (Learner::of(game), BTreeSet::new());
        for _ in 0..8 {
            learner.act(Action::Practise(Plan::Start));
            learner.make_a_move(true);
            openings.insert(learner.page.view().history);
        }
        assert!(openings.len() >= 3, "{openings:?}");
    }
}

#[test]
fn a_missed_position_comes_back_and_sooner_if_it_is_missed_again() {
    let mut learner = Learner::of(Kind::ConnectFour);
    learner.act(Action::Practise(Plan::Today));
    let missed = learner.page.table.setup();
    learner.make_a_move(false);
    assert_eq!(learner.overview().due, 0);
    let mut waits = Vec::new();
    for is_right in [true, true, true, false, true] {
        waits.push(learner.days_until_due());
        learner.act(Action::Practise(Plan::Today));
        assert!(
            learner.page.table.setup() == missed
                && learner.page.status().contains("went wrong here")
        );
        learner.make_a_move(is_right);
        assert_eq!(learner.page.status().starts_with("That's it | That works."), is_right);
        assert_eq!(learner.overview().due, 0);
    }
    assert!(
        waits[0] == 1 && waits[..4].is_sorted_by(|a, b| a < b) && waits[4] < waits[2],
        "{waits:?}"
    );
}

#[test]
fn the_player_s_own_mistakes_in_a_review_come_back_once() {
    let mut learner = Learner::at("-");
    learner.page.type_all("1 1 4 7");
    learner.act(Action::Seat(Side::Second, Player::Computer(Skill::Easy)));
    for _ in 0..2 {
        learner.act(Action::Review(true));
        learner.act(Action::Review(false));
        learner.wait(1);
    }
    let [fact] = &learner.journal.facts[..] else { panic!("{:?}", learner.journal) };
    assert_eq!(fact, "20000:0:mistake:......./......./......./......./......./.......");
    assert_eq!(learner.overview().due, 1);
}

#[test]
fn a_day_ends_after_some_minutes_of_play_and_the_course_goes_from_short_wins_to_long() {
    for game in GAMES {
        let (mut learner, mut lengths) = (Learner::of(game), Vec::new());
        learner.act(Action::Practise(Plan::Today));
        while !learner.overview().is_day_done {
            lengths.push(learner.finish());
            assert_eq!(
                learner.page.status().contains("practice done"),
                learner.overview().is_day_done
            );
            learner.act(Action::PlayAgain);
        }
        assert!(
            lengths[0] <= 3 && (20..40).contains(&lengths.iter().sum::<usize>()),
            "{lengths:?}"
        );
        learner.wait(1);
        assert_eq!((learner.overview().is_day_done, learner.won()), (false, lengths.len()));
    }
}

#[test]
fn a_stored_journal_reads_the_same_in_any_order_and_twice_over() {
    let facts =
        Vec::from_iter(include_str!("../fixtures/journal-1.txt").lines().map(str::to_owned));
    let read = |facts: Vec<String>| {
        let it = overview(
            Kind::ConnectFour,
            &WrittenJournal { today: 20_820, facts },
            Locale::english(),
        );
        (it.rating, it.solved, it.due, it.parts[3].won)
    };
    assert_eq!(read(facts.clone()), (1167, 2, 2, 1));
    let junk = ["", "1:2:3", "99999999999:0:missed:-", "5:0:danced:-", "5:0:missed:no board"];
    let mixed = facts.iter().rev().chain(&facts).cloned().chain(junk.map(str::to_owned));
    assert_eq!(read(mixed.collect()), read(facts));
}
