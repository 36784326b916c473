//! A player who knows the right moves without any help from the table.

use super::Page;

impl Page {
    /// Makes the best move, or a worse one if there is any, by an analysis on another device.
    pub fn make_a_move(&mut self, is_best: bool) {
        let mut analysis = Self::open(&self.table.board_file().unwrap().text);
        std::mem::swap(&mut analysis.worker, &mut self.worker);
        analysis.act("start.analysis");
        let marks = analysis.modes().analysis.unwrap().marks.unwrap();
        std::mem::swap(&mut analysis.worker, &mut self.worker);
        let best = marks.iter().find(|mark| mark.is_best).unwrap_or(&marks[0]);
        let worse = || {
            marks.iter().find(|it| it.grade != best.grade).or(marks.iter().find(|it| !it.is_best))
        };
        let mark = if is_best { best } else { worse().unwrap_or(best) };
        self.make(mark.from, mark.to);
    }

    /// Plays best moves until the exercise or the puzzle is over, and gives how many.
    pub fn finish(&mut self) -> usize {
        let mut moves = 0;
        while self.allows("table.move") {
            self.make_a_move(true);
            moves += 1;
        }
        moves
    }

    /// Follows the hints to the end of the lesson, and does something before each step.
    pub fn follow_the_lesson(&mut self, mut meanwhile: impl FnMut(&mut Self)) {
        for _ in 0..60 {
            meanwhile(self);
            if self.allows("lesson.goOn") {
                return;
            }
            if self.is_offered("lesson.nextTask") {
                self.act("lesson.nextTask");
            } else {
                self.act("table.hint");
                let mv = self.view().drawing.advised.unwrap();
                self.make(mv.from, mv.to);
            }
        }
        panic!("the hints go round in circles")
    }

    /// The moves that solve a game for one from its board, with spaces between them.
    pub fn solution(&self) -> String {
        let mut coach = Self::open(&self.table.board_file().unwrap().text);
        coach.act("table.solve");
        coach.moves().join(" ")
    }

    /// Comes back after some days.
    pub fn wait(&mut self, days: u32) {
        self.device.wait(days);
        self.take_progress();
    }
}
