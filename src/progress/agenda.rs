//! What to do next. A day has whatever is due, one new idea, two puzzles, an ending and an opening.
//! Whoever wants more gets the same again.

use super::course::IdeaPuzzle;
use super::days_work::DaysWork;
use super::summary::ExerciseRecord;
use super::{Course, Drill, Mastery, Standing};
use crate::any::{Position, game};
use crate::engine::{Idea, Stage};
use crate::formats::{Day, Subject};

/// So many leave most of the day for what is new.
const RECALLS_A_DAY: usize = 6;
const PUZZLES_A_ROUND: usize = 2;

/// One thing to do.
pub(crate) enum Step {
    Lesson(&'static Idea),
    /// A position that the player has missed.
    Recall(Position),
    Puzzle(IdeaPuzzle),
    /// A puzzle that the engine makes, where no idea has one left.
    FreshPuzzle,
    Drill(Drill),
}

/// How one player stands in one game on one day.
pub(crate) struct Agenda<'a> {
    pub(super) standing: &'a Standing,
    pub(crate) course: Course,
    pub(super) today: Day,
    pub(super) work: DaysWork,
}

impl Standing {
    pub(crate) fn agenda(&self, today: Day) -> Agenda<'_> {
        let latest = &self.summary.latest_day;
        let work = if latest.day == today { latest.clone() } else { DaysWork::on(today) };
        Agenda { standing: self, course: Course::of(game(self.game)), today, work }
    }

    fn record_of(&self, drill: &Drill) -> ExerciseRecord {
        self.summary.exercises.get(drill.key()).copied().unwrap_or_default()
    }

    pub(crate) fn has_won(&self, drill: &Drill) -> bool {
        self.record_of(drill).is_won
    }

    /// Whether the exercise has ever been played to its end.
    pub(crate) fn has_met(&self, drill: &Drill) -> bool {
        self.record_of(drill).days > 0
    }
}

impl Agenda<'_> {
    pub(super) fn ideas(&self) -> &'static [Idea] {
        game(self.standing.game).ideas()
    }

    /// The steps that come next, in order. The first is the next thing to do.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> {
        let mut round = self.round();
        round.sort_by_key(|&(rounds_done, _)| rounds_done);
        let first = self.rule_to_learn().map(Step::Lesson).into_iter();
        first.chain(self.recalls().map(Step::Recall)).chain(round.into_iter().map(|(_, step)| step))
    }

    pub(crate) fn is_day_done(&self) -> bool {
        let is_round_done = self.round().iter().all(|&(rounds_done, _)| rounds_done > 0);
        is_round_done && self.rule_to_learn().is_none() && self.recalls().next().is_none()
    }

    /// Whether the day is done, and no puzzle has been begun beyond its own.
    pub(crate) fn has_just_ended(&self) -> bool {
        self.is_day_done() && self.work.puzzles.len() == PUZZLES_A_ROUND
    }

    /// Each kind of step that is left to take, with how many rounds' worth of it has been done today.
    fn round(&self) -> Vec<(usize, Step)> {
        let ideas = || self.ideas().iter().filter(|idea| idea.stage != Stage::Rule);
        let lessons = ideas().filter(|idea| self.work.lessons.contains(idea.id)).count();
        let lesson = ideas().find(|idea| !self.standing.has_had_lesson(idea));
        // A long exercise that no arrows guide has to wait for the basic ideas.
        let has_basics = lesson.is_none_or(|idea| idea.stage != Stage::Basic);
        let is_in_reach =
            |drill: &Drill| has_basics || drill.start.is_none() || !drill.is_from_the_opening();
        let drills = |is_opening: bool| {
            let all = Vec::from_iter(
                self.course
                    .drills()
                    .filter(|it| it.is_from_the_opening() == is_opening && is_in_reach(it)),
            );
            let done =
                all.iter().filter(|drill| self.work.exercises.contains_key(drill.key())).count();
            Some((done, Step::Drill(self.next_among(&all)?)))
        };
        let opening = drills(true);
        // Until an opening is in reach, two more of the short endings take its time.
        let endings_a_round = if opening.is_some() { 1 } else { 3 };
        let ending = drills(false).map(|(done, step)| (done / endings_a_round, step));
        let puzzle = self.next_puzzle().map_or(Step::FreshPuzzle, Step::Puzzle);
        let steps = [
            lesson.map(|idea| (lessons, Step::Lesson(idea))),
            Some((self.work.puzzles.len() / PUZZLES_A_ROUND, puzzle)),
            ending,
            opening,
        ];
        steps.into_iter().flatten().collect()
    }

    /// Whoever has won a game or gone further knows the rules.
    fn rule_to_learn(&self) -> Option<&'static Idea> {
        let (standing, summary) = (self.standing, &self.standing.summary);
        let has_gone_further =
            self.ideas().iter().any(|it| it.stage != Stage::Rule && standing.has_had_lesson(it));
        if has_gone_further
            || summary.has_won()
            || !summary.exercises.is_empty()
            || summary.next_level(false) > 1
        {
            return None;
        }
        self.ideas().iter().find(|idea| idea.stage == Stage::Rule && !standing.has_had_lesson(idea))
    }

    /// The positions that are due, as far as they fit in the day.
    pub(super) fn recalls(&self) -> impl Iterator<Item = Position> {
        let is_due = |day: Day| day <= self.today;
        let due = self.standing.soonest.iter().filter(move |sheet| sheet.due.is_some_and(is_due));
        let positions = due.filter_map(|sheet| match &sheet.subject {
            Subject::Position(notation) => game(sheet.game).read(notation),
            _ => None,
        });
        let playable = positions.filter(|position| position.outcome().is_none());
        playable.take(RECALLS_A_DAY.saturating_sub(self.work.recalls.len()))
    }

    /// Today's new idea comes first, then the weakest, and then whichever has had least practice.
    fn next_puzzle(&self) -> Option<IdeaPuzzle> {
        let (standing, weakest) =
            (self.standing, self.standing.weakest_idea(&self.course).map(|idea| idea.id));
        let urgency = |idea: &Idea| {
            let today = self
                .work
                .puzzles
                .values()
                .filter(|(its, _)| its.as_deref() == Some(idea.id))
                .count();
            let ever = standing.summary.ideas.get(idea.id).map_or(0, |it| it.puzzles.iter().sum());
            let mastery = standing.mastery(idea, &self.course);
            let is_old = !self.work.lessons.contains(idea.id);
            (
                mastery == Mastery::New,
                today,
                is_old,
                weakest != Some(idea.id),
                mastery == Mastery::Sure,
                ever,
            )
        };
        let open =
            self.ideas().iter().filter_map(|idea| Some((idea, self.new_puzzle_of(idea.id)?)));
        open.min_by_key(|(idea, _)| urgency(idea)).map(|(_, puzzle)| puzzle)
    }

    /// Of the puzzles that the player has not begun, the next that is nearest to their rating. An
    /// idea's first is its easiest.
    pub(crate) fn new_puzzle_of(&self, idea: &str) -> Option<IdeaPuzzle> {
        let summary = &self.standing.summary;
        let mut begun = summary.ideas.get(idea).map_or([0; 3], |record| record.puzzles);
        let wanted = if begun == [0; 3] { 0 } else { summary.rating.next_difficulty() as usize };
        let is_new = |puzzle: &IdeaPuzzle| {
            let to_skip = &mut begun[puzzle.difficulty as usize];
            let is_new = *to_skip == 0;
            *to_skip = to_skip.saturating_sub(1);
            is_new
        };
        self.course
            .puzzles(idea)
            .filter(is_new)
            .min_by_key(|it| (it.difficulty as usize).abs_diff(wanted))
    }

    /// The sides take turns. An exercise that has been met once and not won comes back before a new
    /// one, though not on the same day. Once all are won, the least played comes next.
    pub(crate) fn next_among(&self, drills: &[Drill]) -> Option<Drill> {
        let sides = Vec::from_iter(drills.iter().map(|drill| self.course.side_in(drill)));
        let all = || drills.iter().zip(&sides);
        let played_as = |side| -> u32 {
            all()
                .filter(|&(_, &its)| its == side)
                .map(|(drill, _)| self.standing.record_of(drill).days)
                .sum()
        };
        let lead = played_as(self.course.side());
        let rest =
            drills.iter().map(|drill| self.standing.record_of(drill).days).sum::<u32>() - lead;
        let is_leads_turn = lead <= rest;
        let first_side = self.course.side();
        let urgency = |&(drill, &side): &(&Drill, _)| {
            let ExerciseRecord { days, is_won } = self.standing.record_of(drill);
            let is_done_today = self.work.exercises.contains_key(drill.key());
            // The openings keep the order of their table, which has the main lines first.
            let length = drill.start.map(|_| drill.moves);
            (is_done_today, is_won, (side == first_side) != is_leads_turn, days != 1, days, length)
        };
        all().min_by_key(urgency).map(|(drill, _)| *drill)
    }
}
