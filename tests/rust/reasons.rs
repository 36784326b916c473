//! Reasons against plain search, and where they are said.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use parlour::internals::{
    Action, CATALOGUES, Command, Difficulty, Distance, Explainable, Proof, PuzzleSource, Reason,
    with_turn,
};
use parlour::{Game, Outcome, Playable, Session, Side, Size};

use crate::languages::signatures;
use crate::plain_discs::{Cell, Grid};
use crate::support::{Balls, Discs, Musketeers, Page, at, children, forces_win, wander};

/// Shows `check` each reason for each move of some games, which must between them give every motif.
/// It gets the positions before and after the move, or for a shortfall those after the better move and this.
fn check_all<G: Playable>(
    games: impl Iterator<Item = Session<G>>,
    check: impl Fn(&str, &G, &G) -> bool,
) {
    let mut seen = BTreeSet::new();
    for mut game in games {
        while game.undo() {
            let position = game.position();
            for mv in position.legal_moves() {
                let merit = position.merit(mv, Proof::Win(Distance::Unknown).into());
                for Reason { motif, cells, .. } in merit.into_iter().chain(position.fault(mv, true))
                {
                    assert!(
                        check(&motif, position, &position.play(mv).unwrap()),
                        "{mv} {motif} in {position}"
                    );
                    assert!(!cells.is_empty(), "{motif} has nothing to draw");
                    seen.insert(motif);
                }
                for better in position.legal_moves() {
                    let Some(Reason { motif, .. }) = position.shortfall(mv, better) else {
                        continue;
                    };
                    let [played, better] = [mv, better].map(|mv| position.play(mv).unwrap());
                    assert!(check(&motif, &better, &played), "{motif}: {played} beside {better}");
                    seen.insert(motif);
                }
            }
        }
    }
    let english = signatures(CATALOGUES[0].1);
    assert_eq!(seen, english[&*format!("{}-reason", G::KIND)].cases);
    let themes: BTreeSet<_> = G::THEMES.iter().map(|&theme| theme.to_owned()).collect();
    assert!(themes.is_subset(&seen));
    assert_eq!(themes, english[&*format!("{}-theme", G::KIND)].cases);
}

#[test]
fn connect_four_s_reasons_are_true() {
    let sizes = [Size::new(5, 4), Size::new(4, 6), Size::new(6, 4)];
    let game = |seed: usize| wander(Discs::empty(sizes[seed % 3]).unwrap(), seed as u64, |_| false);
    check_all((0..150).map(game), |motif, before, after| {
        let (mover, other) = (before.turn(), after.turn());
        let wins = |position, side, plies| forces_win(position, side, plies, &mut HashMap::new());
        let is_forced = |position, side| (2..=13).any(|plies| wins(position, side, plies));
        let refuted = |position: &Discs| {
            children(position).filter(|it| forces_win(it, other, 1, &mut HashMap::new())).count()
        };
        let wins_at_once = |it: &Discs| forces_win(it, mover, 1, &mut HashMap::new());
        let (old, new) = (Grid::of(before), Grid::of(after));
        let cell = old.landings().into_iter().find(|it| !new.landings().contains(it)).unwrap();
        let is_under = |(column, row): Cell| old.threats(other).contains(&(column, row + 1));
        let is_good_row = |&(_, row): &Cell| row.is_multiple_of(2) == (mover == Side::First);
        // How many threats running it takes a side to win: one, several, or more than there can be.
        let attack =
            |grid: &Grid, side| [1, 12].iter().position(|&it| grid.wins_by_threats(side, it));
        match motif {
            "wins" => after.outcome() == Some(Outcome::Won(mover)),
            "blocks" => {
                refuted(before) + 1 >= children(before).filter(|it| it.outcome().is_none()).count()
            }
            "two-threats" | "stacked-threats" | "no-safe-reply" => wins(after, mover, 2),
            "begins-sequence" => is_forced(after, mover),
            "stops-two-threats" | "stops-sequence" => {
                let was = Some(usize::from(motif == "stops-sequence"));
                [attack(&old, other), attack(&new, other)] == [was, None] && !wins(after, other, 1)
            }
            "prepares-two-threats" | "prepares-sequence" => {
                let is = Some(usize::from(motif == "prepares-sequence"));
                [attack(&old, mover), attack(&new, mover)] == [None, is]
            }
            "only-safe-move" => old.landings().into_iter().all(|it| is_under(it) != (it == cell)),
            "follow-up" => new.wins_by_following(mover) && wins(after, mover, 24),
            "forces-block" => {
                children(after).filter(|it| !wins_at_once(it)).count() <= 1 && new.can_win(mover)
            }
            "lasting-threat" => {
                old.new_threats(cell, mover).iter().any(|it| !new.landings().contains(it))
            }
            "stops-threat" => !old.new_threats(cell, other).is_empty(),
            "keeps-threat" => old
                .threats(mover)
                .iter()
                .any(|it| is_good_row(it) && new.threats(mover).contains(it)),
            "builds-threat" => new.empty_cells().into_iter().any(|next| {
                let is_new = |it: &&Cell| !old.new_threats(next, mover).contains(it);
                new.new_threats(next, mover).iter().filter(is_new).any(is_good_row)
            }),
            "keeps-clear" => !is_under(cell) && old.landings().into_iter().any(is_under),
            "odd-threat" | "even-threat" => {
                let is_new = |it: &&_| !before.threats().contains(it);
                let threats = after.threats();
                let suits =
                    |side, row: usize| side == mover && (row % 2 == 1) == (motif == "odd-threat");
                (mover == Side::First) == (motif == "odd-threat")
                    && threats.iter().filter(is_new).any(|it| suits(it.side, it.row))
            }
            "misses-win" => wins(before, mover, 1) && after.outcome().is_none(),
            "misses-block" | "under-threat" => wins(after, other, 1),
            "allows-two-threats" => wins(after, other, 3),
            "allows-sequence" => is_forced(after, other),
            "spoils-threat" => {
                children(after).any(|reply| forces_win(&reply, mover, 1, &mut HashMap::new()))
            }
            _ => false,
        }
    });
}

#[test]
fn three_musketeers_reasons_are_true() {
    let lined = |position: &Musketeers| position.outcome() == Some(Outcome::Won(Side::Second));
    let safe = |position: &Musketeers| children(position).filter(|it| !lined(it)).count();
    let fatal = |position: &Musketeers| children(position).filter(lined).count();
    let escapes = |position: &Musketeers| forces_win(position, Side::First, 1, &mut HashMap::new());
    let squares = |position: &Musketeers| -> Vec<_> {
        position.to_string().match_indices('M').map(|(at, _)| [at / 6, at % 6]).collect()
    };
    let spread = |position: &Musketeers| {
        let along = |axis: usize| {
            let places = squares(position).into_iter().map(|square| square[axis]);
            places.clone().max().unwrap() - places.min().unwrap()
        };
        along(0).min(along(1))
    };
    let at_hand = |position: &Musketeers| {
        let is_near = |at: usize| {
            squares(position)
                .iter()
                .any(|&[row, column]| row.abs_diff(at / 6) + column.abs_diff(at % 6) <= 2)
        };
        position.to_string().match_indices('o').filter(|&(at, _)| is_near(at)).count()
    };
    // The positions after each safe capture, as if it were the Musketeers' turn.
    let captures = |position: &Musketeers| {
        let theirs = with_turn(position, Side::First).unwrap();
        Vec::from_iter(children(&theirs).filter(|it| !lined(it)))
    };
    let spreads = |position: &Musketeers| Vec::from_iter(captures(position).iter().map(spread));
    let games = (0..40).map(|seed| wander(Musketeers::default(), seed, |_| false));
    let ending = at::<Musketeers>("oM.../M...o/o..o./....o/M.... m");
    check_all(
        games.chain((0..20).map(|seed| wander(ending, seed, |_| false))),
        |motif, before, after| match motif {
            "only-lining-captures" => (safe(after), fatal(after) > 0) == (0, true),
            "one-capture" => (safe(after), fatal(after)) == (1, 0),
            "one-safe-capture" => safe(after) == 1,
            "one-step-from-line" => spread(after) == 1,
            "out-of-reach" => escapes(after),
            "only-safe-capture" => safe(before) == 1 && !lined(after),
            "further-from-line" => spread(after) > spread(before),
            "nearer-to-line" => spread(after) < spread(before),
            "no-soldier-beside" => {
                let [row, column] =
                    squares(after).into_iter().find(|it| !squares(before).contains(it)).unwrap();
                let from = format!("{},{}", ["A", "B", "C", "D", "E"][row], column + 1);
                let captures =
                    with_turn(after, Side::First).map_or(Vec::new(), |it| it.legal_moves());
                captures.iter().all(|mv| !mv.to_string().starts_with(&from))
            }
            "keeps-choice" => children(after).all(|reply| safe(&reply) > 1),
            "lines-up" => lined(after),
            "allows-only-lining" => forces_win(after, Side::Second, 2, &mut HashMap::new()),
            "allows-one-capture" => children(after).any(|reply| safe(&reply) == 1),
            "no-capture" => after.outcome() == Some(Outcome::Won(Side::First)),
            "allows-escape" => children(after).any(|reply| escapes(&reply)),
            "allows-further" => children(after).any(|reply| spread(&reply) > spread(after)),
            "keeps-distance" => {
                spread(after) == spread(before)
                    && spreads(before).iter().any(|&it| it < spread(before))
            }
            "fewest-at-hand" => captures(before).iter().map(at_hand).min() == Some(at_hand(after)),
            "more-at-hand" => captures(before).iter().any(|it| at_hand(it) < at_hand(after)),
            "every-capture-nears" => {
                spreads(after).iter().max().is_some_and(|&it| it < spread(after))
            }
            "prepares-one-capture" => {
                captures(after).iter().all(|it| children(it).any(|then| safe(&then) == 1))
            }
            "shuts-way-out" => {
                spreads(before).into_iter().max() > Some(spread(after))
                    && spreads(after).into_iter().max() <= Some(spread(after))
            }
            "fewer-captures" => safe(after) < captures(before).len(),
            "fewest-captures" => {
                children(before).map(|it| safe(&it)).filter(|&it| it > 0).min() == Some(safe(after))
            }
            "brings-soldier" => at_hand(after) == at_hand(before) + 1,
            "allows-same-distance" => spreads(after) == [spread(after)],
            "more-captures" => safe(after) > safe(before),
            "lures-from-soldiers" => {
                captures(after).iter().map(at_hand).min()
                    < captures(before).iter().map(at_hand).min()
            }
            "leaves-choice" => safe(after) > 1,
            _ => false,
        },
    );
}

#[test]
fn ball_sort_s_reasons_are_true() {
    let tubes = |position: &Balls| -> Vec<String> {
        position
            .to_string()
            .split(' ')
            .nth(1)
            .unwrap()
            .split('/')
            .map(|it| it.replace('-', ""))
            .collect()
    };
    let game = |seed: u64| {
        let deal = Balls::deal(Size::new(5, 3), seed).unwrap().to_string().replacen(
            "-/",
            "",
            seed as usize % 2,
        );
        wander(at::<Balls>(&(deal + ["", "", " pour"][seed as usize % 3])), seed, |it| {
            it.place() == 12
        })
    };
    check_all((0..60).map(game), |motif, before, next| {
        let (before, after) = (tubes(before), tubes(next));
        let changed = |grew: bool| {
            (0..after.len())
                .find(|&at| after[at] != before[at] && (after[at].len() > before[at].len()) == grew)
                .unwrap()
        };
        let (from, to) = (changed(false), changed(true));
        let empties = |tubes: &[String]| tubes.iter().filter(|tube| tube.is_empty()).count();
        let takes = |own: usize, colour: char| {
            (0..after.len())
                .any(|at| at != own && after[at].ends_with(colour) && after[at].len() < 3)
        };
        let moved = after[to].chars().last().unwrap();
        match motif {
            "frees-tube" => empties(&after) == empties(&before) + 1,
            "completes" => after[to] == moved.to_string().repeat(3),
            "uncovers" => {
                after[from].chars().last().is_some_and(|it| it != moved && takes(from, it))
            }
            "joins" => before[to].ends_with(moved),
            "digs" => before[to].is_empty() && after[from].contains(|ball| ball != moved),
            "no-moves" => next.legal_moves().is_empty() && next.outcome().is_none(),
            "changes-nothing" => before[from] == after[to] && before[to] == after[from],
            "last-space" => (empties(&before), empties(&after)) == (1, 0),
            "buries" => takes(to, before[to].trim_end_matches(moved).chars().last().unwrap()),
            _ => false,
        }
    });
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move() {
    let mut page = Page::open("4444433335522");
    page.act(Action::Nudge);
    let play = page.view().play.unwrap();
    assert_eq!(page.view().status.detail, "Look for a move that blocks four in a row.");
    assert_eq!((play.hint, play.reason.unwrap().cells.len()), (None, 3));
    page.act(Action::Nudge);
    let play = page.view().play.unwrap();
    assert_eq!(page.view().status.detail, "Column 6: blocks four in a row.");
    assert_eq!((play.hint.unwrap().to, play.reason.unwrap().lines.len()), (5, 1));

    let typed = Page::open("4433").act(Action::Type("hint".into())).transcript;
    assert!(
        typed.contains("makes two threats at once") && typed.contains("Wins in 2 moves. Type "),
        "{typed}"
    );
}

#[test]
fn show_me_steps_through_a_side_line_and_leaves_the_game_as_it_was() {
    let mut page = Page::open("-");
    page.type_all("4 4 3 3");
    let line = |page: &Page| page.table.stored().unwrap().line;
    let stored = line(&page);
    page.act(Action::Hint);
    page.act(Action::ShowMe);
    assert_eq!(page.view().place, 1);
    assert!(page.status().starts_with("Variation · Yellow to move | Column "), "{}", page.status());
    assert!(page.act(Action::Touch(6)).cue.is_some() && page.view().place == 1);
    for _ in 0..3 {
        page.act(Action::Redo);
    }
    assert_eq!(page.status(), "Variation · Red wins! | Four in a row.");
    assert_eq!(line(&page), stored);
    page.act(Action::LeaveSolution);
    assert_eq!((page.view().history.len(), line(&page)), (4, stored));
}

#[test]
fn a_review_gives_the_fault_and_keeps_the_answer_until_it_is_asked_for() {
    let mut page = Page::open("-");
    page.type_all("4 4 3 1");
    page.act(Action::Review(true));
    let slip = page.view().play.unwrap().review.unwrap().slips.pop().unwrap();
    assert_eq!(
        slip.text,
        "Column 1 turns a win into a loss. That move lets the other side make two threats."
    );
    page.act(Action::TryAgain(slip.ply));
    assert_eq!(
        (page.view().play.unwrap().hint, page.view().status.detail.contains("Column")),
        (None, false)
    );
    page.act(Action::Review(true));
    page.act(Action::GoTo(slip.ply));
    page.act(Action::ShowMe);
    assert_eq!(page.view().history, ["1"]);
    assert!(page.status().contains("two threats"));
    page.act(Action::LeaveSolution);
    assert!(page.view().play.unwrap().review.is_some());
}

/// The status at each of a reviewed game's mistakes, and whether a refutation is drawn.
fn mistakes(columns: &str) -> BTreeMap<usize, (String, bool)> {
    let mut page = Page::open("-");
    columns.chars().for_each(|column| page.type_all(&column.to_string()));
    page.act(Action::Review(true));
    let slips = page.view().play.unwrap().review.unwrap().slips;
    let mut told = |ply| {
        page.act(Action::GoTo(ply));
        let play = page.view().play.unwrap();
        (page.view().status.detail, play.reply.is_some() && play.reason.is_some())
    };
    slips.iter().map(|slip| (slip.ply + 1, told(slip.ply))).collect()
}

#[test]
fn a_mistake_is_explained_by_its_refutation() {
    let mistakes = mistakes("4444462551552522542666121136671177");
    assert!(mistakes.len() >= 3, "{mistakes:?}");
    assert!(
        mistakes.values().all(|(text, is_drawn)| text.contains("That move") && *is_drawn),
        "{mistakes:?}"
    );
    let (text, _) = &mistakes[&21];
    assert!(
        text.ends_with(
            "makes a threat on an even row, which suits yellow. Any other move keeps the win."
        ),
        "{text}"
    );
}

#[test]
fn an_oversight_in_a_lost_game_is_shown() {
    let mistakes = mistakes("4131526");
    let (text, _) = &mistakes[&4];
    assert!(text.contains("sooner. That move lets the other side make two threats."), "{text}");
}

#[test]
fn a_hint_in_a_lost_position_says_what_the_move_does() {
    let mut page = Page::open("44444156666523323762242613375");
    page.act(Action::Hint);
    assert_eq!(page.view().status.detail, "Column 5: blocks four in a row.");
}

#[test]
fn what_is_only_estimated_at_first_is_proven_afterwards() {
    let mut page = Page::open(&["........"; 5].join("/"));
    page.type_all("1 2 1 2 8 7 8 7 3");
    page.act_alone(Action::Analyse(true));
    let mut are_proven = Vec::new();
    while let Some(question) = page.questions().pop() {
        let answer = page.answer(question);
        page.act_alone(answer);
        are_proven.push(page.view().play.unwrap().marks.unwrap().iter().all(|mark| mark.is_proven));
    }
    assert_eq!(are_proven, [false, true]);
}

#[test]
fn analysis_says_a_shared_verdict_once_and_marks_the_threats() {
    let mut page = Page::open("4444433335522");
    page.act(Action::Analyse(true));
    let (play, detail) = (page.view().play.unwrap(), page.view().status.detail);
    assert!(play.is_unanimous);
    assert_eq!(
        detail,
        "Against best play, every move loses. Column 6: blocks four in a row. Column 1: leaves the other side's four open."
    );
    let threats: Vec<_> =
        play.threats.iter().map(|it| (it.side, it.cell % 7 + 1, it.row)).collect();
    assert!(threats.contains(&(Side::First, 6, 1)), "{threats:?}");
    assert!(page.view().board.spots[5].contains("Threat on row 1 from the bottom: Red"));
}

#[test]
fn a_puzzle_says_why_a_move_fails_and_names_its_theme() {
    for game in ["-", "ooooM/ooooo/ooMoo/ooooo/Moooo m"] {
        let mut page = Page::open(game);
        page.act(Action::NewPuzzle(PuzzleSource::Endless(Difficulty::Easy)));
        page.act(Action::Hint);
        let (right, options) =
            page.view().play.map(|play| (play.hint.unwrap(), play.choices)).unwrap();
        for wrong in options.iter().filter(|it| (it.from, it.to) != (right.from, right.to)) {
            page.make(wrong.from, wrong.to);
            assert!(page.status().matches(". ").count() >= 2, "{}", page.status());
            assert_eq!((page.view().length, page.offers()), (0, vec![Command::ShowMe]));
        }
        while !page.view().is_over {
            page.act(Action::Hint);
            let mv = page.view().play.unwrap().hint.unwrap();
            page.make(mv.from, mv.to);
        }
        assert!(page.status().starts_with("Finished, with help | Theme: "), "{}", page.status());
    }
}
