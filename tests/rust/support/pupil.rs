//! A simulated learner, who presses the path's button until each day is done, and sometimes errs.

use std::collections::BTreeSet;

use parlour::Kind;
use parlour::internals::{Dice, Way};
use serde_json::Value;

use super::actions::{learn, practise, puzzle};
use super::{Page, lessons};

/// One move in so many is first tried wrongly.
const MOVES_TO_A_SLIP: usize = 8;
/// What a wrong try adds to the time that the path reckons for a step.
const SLIP_SECONDS: usize = 10;
const MOST_STEPS_A_DAY: usize = 30;

/// What the learner has met so far.
#[derive(Debug, Default)]
pub struct Met {
    /// The ids of the lessons.
    pub ideas: Vec<&'static str>,
    /// The different exercises that began in the opening.
    pub openings: BTreeSet<String>,
    /// The lessons and exercises in which a plan was drawn.
    pub plans: usize,
    /// The exercises and puzzles as the first side, and as the second.
    pub exercises: [usize; 2],
    pub slips: usize,
    /// The length of each day.
    pub seconds: Vec<usize>,
}

pub struct Pupil {
    pub page: Page,
    pub met: Met,
    dice: Dice,
}

impl Pupil {
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self { page: Page::new(kind), met: Met::default(), dice: Dice::new(seed) }
    }

    /// Does a day's work, and lets the night pass.
    pub fn spend_a_day(&mut self) {
        let (mut seconds, slips) = (0, self.met.slips);
        for _ in 0..MOST_STEPS_A_DAY {
            if self.page.overview().is_day_done {
                self.met.seconds.push(seconds + SLIP_SECONDS * (self.met.slips - slips));
                return self.page.wait(1);
            }
            seconds += self.take_step();
        }
        panic!("the day has no end: {:?}", self.page.overview().path.next)
    }

    /// Gives the seconds that the path reckons for it.
    pub fn take_step(&mut self) -> usize {
        let overview = self.page.overview();
        let step = overview.path.next.expect("a next step");
        match step.way {
            Way::Lesson(id) => {
                let mut all = lessons::<Value>(self.page.saved().game).into_iter();
                self.page.act(learn(all.find(|lesson| lesson["id"] == id).expect("a lesson")));
                let mut has_seen_plan = false;
                self.page
                    .follow_the_lesson(|page| has_seen_plan |= page.view().drawing.plan.is_some());
                self.met.plans += usize::from(has_seen_plan);
                self.met.ideas.push(id);
            }
            Way::Practice => {
                self.page.act(practise("today"));
                let saved = self.page.saved();
                let practice = &saved.modes["practice"];
                self.met.exercises[usize::from(practice["side"] == "second")] += 1;
                if step.title.starts_with("An opening") {
                    let line = &practice["exercise"]["opening"]["line"];
                    self.met.openings.insert(format!("{} {line}", saved.start));
                }
                self.play_on();
            }
            Way::Puzzle => {
                self.page.act(puzzle(overview.difficulty));
                self.play_on();
            }
        }
        step.seconds
    }

    fn play_on(&mut self) {
        let mut has_seen_plan = false;
        while self.page.allows("table.move") {
            let drawing = self.page.view().drawing;
            has_seen_plan |= drawing.plan.is_some();
            if let Some(mv) = drawing.advised {
                self.page.make(mv.from, mv.to);
                continue;
            }
            let (is_careful, before) = (self.dice.below(MOVES_TO_A_SLIP) > 0, self.page.moves());
            self.page.make_a_move(is_careful);
            self.met.slips += usize::from(self.page.moves() == before);
        }
        self.met.plans += usize::from(has_seen_plan || self.page.view().drawing.plan.is_some());
    }
}
