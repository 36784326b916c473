//! The computer in the terminal: `play --computer` and `move`.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};

use parlour::{Game, Outcome, Side, Skill, connect_four, three_musketeers};

use super::folder::Folder;

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    Folder::with(&[]).run(arguments, input)
}

fn computers_moves(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("The computer plays ")).collect()
}

#[test]
fn the_computer_takes_the_second_side_and_its_win_is_saved() {
    let folder = Folder::with(&[("game.txt", "121252")]);
    let (status, output, _) = folder.run("play connect-four game.txt --computer easy", "7\n");
    assert_eq!((status, computers_moves(&output)), (0, vec!["2"]));
    assert!(output.contains("Player 2 wins!\nSaving out-game.txt"), "{output}");
    assert_eq!(folder.read("out-game.txt").matches('O').count(), 4);
}

#[test]
fn with_second_the_computer_begins() {
    let (_, output, _) = run("play connect-four --computer perfect --second", "");
    assert_eq!(computers_moves(&output), ["4"]);
    let (_, output, _) = run("play three-musketeers --computer gentle --second", "");
    assert_eq!(computers_moves(&output).len(), 1);
    assert!(output.contains("Give the enemy's move") && !output.contains("Give the Musketeer's"));
}

#[test]
fn undo_and_redo_pass_over_the_computers_reply() {
    let after = |lines: &str| {
        let folder = Folder::with(&[]);
        let (_, output, _) =
            folder.run("play connect-four --computer hard --second --seed 1", lines);
        (folder.read("out-connect-four.txt"), computers_moves(&output).len())
    };
    assert_eq!(after("1\nundo\n"), (after("").0, 2));
    assert_eq!(after("1\nundo\nundo\nredo\n"), after("1\n"));
}

#[test]
fn an_opponent_needs_a_difficulty_and_a_game_for_two() {
    for (arguments, words) in [
        ("play ball-sort --computer easy", "for one player"),
        ("move ball-sort --computer easy", "for one player"),
        ("play connect-four --second", "--computer"),
        ("move connect-four", "--computer"),
        ("move connect-four --computer best", "gentle, beginner, easy, medium, hard, perfect"),
        ("move connect-four --computer easy --size 3x3", "--size"),
    ] {
        let (status, output, errors) = run(arguments, "");
        assert_eq!((status, output.as_str()), (2, ""), "{arguments}");
        assert!(errors.contains(words), "{arguments}: {errors}");
    }
}

#[test]
fn move_answers_each_line_and_names_those_that_have_no_move() {
    let lines = "# a win\n121212\n\n1212121\n9\n12121\n";
    let (status, output, errors) = run("move connect-four --computer easy", lines);
    assert_eq!((status, output.as_str()), (1, "121212 1\n1212121 error\n9 error\n12121 1\n"));
    assert!(errors.contains("line 4: the game is over") && errors.contains("line 5,"), "{errors}");
}

#[test]
fn one_seed_gives_one_move_whatever_was_asked_before() {
    for (size, skill) in [("7x6", "gentle"), ("7x6", "perfect"), ("8x6", "perfect")] {
        let arguments = format!("move connect-four --size {size} --computer {skill} --seed 5");
        let mut lines = Vec::from_iter((10..14).map(|length| &"44455533366621"[..length]));
        let answers = |lines: &[&str]| {
            let (status, output, errors) = run(&arguments, &lines.join("\n"));
            assert_eq!(status, 0, "{errors}");
            BTreeSet::from_iter(output.lines().map(str::to_owned))
        };
        let forwards = answers(&lines);
        lines.reverse();
        assert_eq!(answers(&lines), forwards, "{arguments}");
    }
    let first_move =
        |seed| run(&format!("move connect-four --computer gentle --seed {seed}"), "-").1;
    assert!(BTreeSet::from_iter((0..8).map(first_move)).len() > 1, "seeds vary the play");
}

/// Two runs of `move` play each other over pipes, so each answer has to come before more is asked.
fn duel<G: Game>(mut position: G, skills: [Skill; 2]) -> Option<Outcome> {
    let folder = Folder::with(&[]);
    let mut players = skills.map(|skill| {
        let arguments = format!("move {} --computer {} --seed 1", G::KIND.name(), skill.key());
        let mut child = folder.spawn(&arguments);
        (BufReader::new(child.stdout.take().unwrap()).lines(), child)
    });
    while position.outcome().is_none() {
        let (answers, child) = &mut players[usize::from(position.turn() == Side::Second)];
        writeln!(child.stdin.as_mut().unwrap(), "{position}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        let mv = answer.strip_prefix(&format!("{position} ")).unwrap();
        position = position.play(mv.parse().unwrap()).unwrap();
    }
    assert!(players.iter_mut().all(|(_, child)| child.wait().unwrap().success()));
    position.outcome()
}

#[test]
fn perfect_wins_both_games_from_the_winning_side_over_a_pipe() {
    let empty: connect_four::Position = "-".parse().unwrap();
    assert_eq!(duel(empty, [Skill::Perfect, Skill::Hard]), Some(Outcome::Won(Side::First)));
    let start = three_musketeers::Position::default();
    assert_eq!(duel(start, [Skill::Hard, Skill::Perfect]), Some(Outcome::Won(Side::Second)));
}
