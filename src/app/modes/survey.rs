//! Solving a level of another app whose pieces are not all known. The engine says which moves bring one
//! to light, the player says what it was, and so on until there is a solution to follow.

use super::{GameKind, Layer, Mode, Next};
use crate::app::any::{AnySession, Position};
use crate::app::board::{Board, Request};
use crate::app::line::Line;
use crate::app::scene::{Choices, Drawing, Label, Offers, Scene};
use crate::app::seats::{Seat, Seats};
use crate::app::{Action, Allowed, Command, Cue, Editor, Question, few_steps};
use crate::engine::{Answer, Reason, Task};
use crate::message;
use crate::message::{Message, game_message};
use crate::rules::limits::MAX_MOVES;
use crate::rules::{Findings, Flaw, Report};

struct Survey {
    /// The board that the player brought. It is what is stored, with the reports.
    first: Line,
    reports: Vec<Report>,
    findings: Findings<Position>,
    /// What the findings would be after the advised moves, once those are on the board's line.
    advised: Option<Findings<Position>>,
    /// The cells that the latest picture left in doubt.
    doubts: Vec<usize>,
}

/// What the player is to do next.
enum Stage {
    Waiting,
    /// Make the advised moves, or name the piece that has come to light.
    Uncovering,
    Restarting,
    ShowingTheStart,
    Solving,
    /// Even from its start the level cannot be solved, as far as the reports go.
    Hopeless,
}

fn line_from(position: &Position) -> Line {
    Line::new(AnySession::new(position.clone()), Seats::all(Seat::Script))
}

/// Reports that make no sense are dropped from the first such on.
pub(super) fn open(session: &AnySession, mut reports: Vec<Report>) -> Layer {
    let first = line_from(session.start());
    reports.truncate(MAX_MOVES);
    let findings_of = |count| first.start().survey(&reports[..count])?.ok();
    let counts: Vec<_> = (0..=reports.len()).collect();
    let sound = counts.partition_point(|&count| findings_of(count).is_some()).saturating_sub(1);
    let Some(findings) = findings_of(sound) else {
        return GameKind::Solitaire(Default::default()).open(session.clone());
    };
    reports.truncate(sound);
    let line = line_from(findings.now.as_ref().unwrap_or(first.start()));
    Layer::new(Survey { first, reports, findings, advised: None, doubts: Vec::new() }, line)
}

impl Survey {
    fn findings_after(&self, more: &[Report]) -> Result<Findings<Position>, Flaw> {
        let findings = self.first.start().survey(&[&self.reports, more].concat());
        findings.unwrap_or_else(|| Err(Flaw::new(message!("hint-none"))))
    }

    /// The advised moves, which the player has made by the time that they answer.
    fn moves_made(board: &Board) -> Vec<Report> {
        let moves = board.line.session().written(0..board.line.length());
        moves.into_iter().map(Report::Moved).collect()
    }

    /// The findings whose question is on show, if one is.
    fn asking(&self, line: &Line) -> Option<&Findings<Position>> {
        let findings = self.advised.as_ref().unwrap_or(&self.findings);
        Some(findings).filter(|it| it.asked.is_some() && line.next_move().is_none())
    }

    fn stage(&self, board: &Board) -> Stage {
        match board.answers.to(self.reply_question(board)) {
            _ if self.findings.now.is_none() => Stage::ShowingTheStart,
            _ if self.findings.asked.is_some() || self.advised.is_some() => Stage::Uncovering,
            None => Stage::Waiting,
            Some(Answer::Solution(_, moves)) if !moves.is_empty() => Stage::Solving,
            Some(_) if self.findings.is_at_start => Stage::Hopeless,
            Some(_) => Stage::Restarting,
        }
    }

    /// Goes on from these reports in place of those so far.
    fn arrive(&mut self, reports: Vec<Report>, board: &mut Board) {
        let Some(Ok(findings)) = self.first.start().survey(&reports) else { return };
        board.line = line_from(findings.now.as_ref().unwrap_or(board.line.start()));
        (self.reports, self.findings, self.advised, self.doubts) =
            (reports, findings, None, Vec::new());
        board.output.cue = Some(Cue::Move);
        board.arrive();
        self.take_advice(board);
    }

    /// Takes the first of these ways to go on that can be so, or says why the first cannot.
    fn report(&mut self, ways: &[Vec<Report>], board: &mut Board) -> bool {
        let way = ways.iter().find(|way| self.findings_after(way).is_ok());
        match (way, self.findings_after(&ways[0])) {
            (Some(way), _) => self.arrive([&self.reports[..], way].concat(), board),
            (None, Err(flaw)) => board.refuse(flaw.sentence()),
            (None, Ok(_)) => {}
        }
        way.is_some()
    }

    fn take_advice(&mut self, board: &mut Board) {
        match board.answers.to(self.reply_question(board)).cloned() {
            Some(Answer::Uncovering(moves)) if self.advised.is_none() && !moves.is_empty() => {
                for text in moves {
                    board.line.read_move(&text).map(|mv| board.line.play(mv));
                }
                self.advised = self.findings_after(&Self::moves_made(board)).ok();
                board.line.go_to(0);
                few_steps::turn(&Action::NextSteps, board);
            }
            Some(Answer::Solution(_, moves)) if !moves.is_empty() => {
                board.request(Request::Solution { plays: false });
            }
            _ => {}
        }
    }

    /// A picture may be of the board after the advised moves, before them, or after a restart.
    fn take_picture(&mut self, draft: &str, board: &mut Board) {
        let Some((position, doubts)) = Editor::reading(draft) else {
            return board.refuse(message!("survey-picture-unread"));
        };
        let (moves, picture) =
            (Self::moves_made(board), Report::Pictured(position.full_notation()));
        let carried = (0..position.options().size.rows).map(|count| vec![Report::Carried; count]);
        let ways = carried.map(|carried| [moves.clone(), carried].concat());
        let ways = ways.chain([vec![], vec![Report::Restarted]]);
        let ways: Vec<_> = ways.map(|way| [way, vec![picture.clone()]].concat()).collect();
        if self.report(&ways, board) {
            self.doubts = doubts;
        }
    }

    /// The last answer goes, and the moves that led to it are advised again.
    fn unsay(&mut self, board: &mut Board) {
        let earlier = &self.reports[..self.reports.len() - 1];
        let kept = earlier.iter().rposition(|report| !matches!(report, Report::Moved(_)));
        self.arrive(earlier[..kept.map_or(0, |last| last + 1)].to_vec(), board);
    }

    fn uncovering(&self, line: &Line) -> Scene {
        let steps = few_steps::on_show(line);
        let Some(Findings { asked: Some(cell), choices, in_use, .. }) = self.asking(line) else {
            let standing = Some(message!("steps-then-like-this"));
            return Scene { standing, steps, ..Scene::new(few_steps::headline(line)) };
        };
        let stack = cell % line.position().options().size.columns + 1;
        let headline =
            game_message!(line.kind(), "survey-question", tube = stack, moves = steps.len());
        let reason = Some(Reason { cells: vec![*cell], ..Reason::default() });
        Scene {
            standing: Some(Message::any_of([
                (!steps.is_empty()).then(|| message!("survey-make-moves"))
            ])),
            steps,
            choices: Some(Choices { pieces: choices.clone(), in_use: *in_use }),
            drawing: Some(Drawing { reason, ..Drawing::default() }),
            ..Scene::new(headline)
        }
    }
}

impl Mode for Survey {
    fn allowed(&self, board: &Board) -> Allowed {
        use Command::{
            AddPicture, Carried, Deeper, Edit, GoTo, Restarted, Saw, ShowSolution, Unsay,
        };
        let (asking, stage) = (self.asking(&board.line), self.stage(board));
        (few_steps::allowed(&board.line).and([AddPicture, Edit, GoTo]))
            .and_if(!self.reports.is_empty(), [Unsay])
            .and_if(asking.is_some(), [Saw])
            .and_if(asking.is_some_and(|it| it.may_be_carried), [Carried])
            .and_if(self.findings.may_go_deeper, [Deeper])
            .and_if(matches!(stage, Stage::Restarting), [Restarted])
            .and_if(matches!(stage, Stage::Solving), [ShowSolution])
    }

    fn why_not(&self, command: Command, _: &Board) -> Option<Message> {
        (command == Command::Move).then(|| message!("survey-moves-go-there"))
    }

    fn act(&mut self, action: Action, board: &mut Board) -> Next {
        let after_moves = |report| [Self::moves_made(board), vec![report]].concat();
        let way = match action {
            Action::Saw(symbol) => {
                let choices = self.asking(&board.line).into_iter().flat_map(|it| &it.choices);
                let Some(piece) = choices.into_iter().find(|it| it.symbol == symbol) else {
                    return Next::Stay;
                };
                after_moves(Report::Saw(
                    symbol,
                    Some(piece.name.clone().unwrap_or(piece.paint.clone())),
                ))
            }
            Action::Carried => after_moves(Report::Carried),
            Action::Deeper => vec![Report::Deeper],
            Action::Restarted => vec![Report::Restarted],
            action => {
                match action {
                    Action::Picture(draft) => self.take_picture(&draft, board),
                    Action::Unsay => self.unsay(board),
                    Action::Answer(..) => self.take_advice(board),
                    Action::NextSteps | Action::EarlierSteps => few_steps::turn(&action, board),
                    Action::GoTo(0) => {}
                    Action::ShowSolution => return board.act(Action::Solve),
                    _ => return board.act(action),
                }
                return Next::Stay;
            }
        };
        self.report(&[way], board);
        Next::Stay
    }

    fn reply_question(&self, _: &Board) -> Option<Question> {
        let now = self.findings.now.as_ref().filter(|_| self.findings.asked.is_none())?;
        Some(Question::about(Task::Solve, &**now))
    }

    fn scene(&self, board: &Board) -> Scene {
        let (line, stage, allowed) = (&board.line, self.stage(board), self.allowed(board));
        let told = |headline, standing| Scene { standing: Some(standing), ..Scene::new(headline) };
        let mut scene = match stage {
            Stage::Uncovering => self.uncovering(line),
            Stage::Waiting => Scene::new(message!("thinking")),
            Stage::Restarting => {
                told(message!("survey-restart"), game_message!(line.kind(), "survey-remembered"))
            }
            Stage::ShowingTheStart => {
                told(message!("survey-show-start"), message!("survey-start-unseen"))
            }
            Stage::Solving => Scene::new(game_message!(line.kind(), "survey-all-known")),
            Stage::Hopeless => told(message!("survey-hopeless"), message!("survey-check-answers")),
        };
        if !self.doubts.is_empty() {
            let columns = line.position().options().size.columns;
            let spots = self.doubts.iter().map(|cell| line.game().spot_name(cell % columns));
            scene.standing =
                Some(message!("survey-doubts", spots = Message::list(spots.collect())));
        }
        let offers: Offers = vec![
            (Command::EarlierSteps, message!("offer-step-back")),
            (Command::NextSteps, message!("offer-step-on")),
            (Command::Restarted, message!("offer-restarted")),
            (Command::ShowSolution, message!("show-solution")),
        ];
        // The answers need the room, and the list of moves goes back as well.
        let is_wanted = |command| allowed.has(command) && !allowed.has(Command::Saw);
        scene.offers = offers.into_iter().filter(|&(command, _)| is_wanted(command)).collect();
        if matches!(stage, Stage::ShowingTheStart) {
            scene.offers.push((Command::AddPicture, message!("picture-choose")));
        }
        scene
    }

    fn label(&self, _: &Line, _: &Board, label: &mut Label) {
        let is_answer = |report: &&Report| {
            matches!(report, Report::Saw(..) | Report::Carried | Report::Pictured(_))
        };
        label.title = message!("solve-my-level");
        label.progress = Some(message!(
            "survey-progress",
            answers = self.reports.iter().filter(is_answer).count()
        ));
        label.is_survey = true;
    }

    fn kind(&self) -> Option<GameKind> {
        Some(GameKind::Survey(self.reports.clone()))
    }

    fn kept<'a>(&'a self, _: &'a Line) -> &'a Line {
        &self.first
    }
}
