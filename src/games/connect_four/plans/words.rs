//! A plan in sentences, and in one field of a line.

use crate::engine::Plan;
use crate::games::connect_four::Position;
use crate::message;
use crate::message::Message;
use crate::rules::Game;

pub(super) fn for_player(position: &Position, plan: &Plan) -> Message {
    let (side, wins, pairs) = (position.turn().other().key(), plan.wins, plan.pairs.len());
    let mut sentences = vec![message!("connect-four-plan", side, wins)];
    if pairs > 0 {
        sentences.push(message!("connect-four-plan-pairs", side, pairs));
    }
    if !plan.spares.is_empty() {
        let columns = Message::list(plan.spares.iter().map(|column| (column + 1).into()).collect());
        sentences.push(message!(
            "connect-four-plan-spares",
            side,
            count = plan.spares.len(),
            columns
        ));
    }
    if let Some(cell) = plan.threat {
        let column = cell % position.size().columns + 1;
        sentences.push(message!("connect-four-plan-under-threat", side, column));
    } else if !plan.goal.is_empty() {
        sentences.push(message!("connect-four-plan-goal"));
    }
    Message::sentences(sentences)
}

/// As `win:c6-e6,f6-g1:7`. A place is its column's letter and its row from the bottom.
pub(super) fn for_program(position: &Position, plan: &Plan) -> String {
    let size = position.size();
    let place = |cell: usize| {
        let letter = char::from(b'a' + (cell % size.columns) as u8);
        format!("{letter}{}", size.rows - cell / size.columns)
    };
    let pairs = Vec::from_iter(plan.pairs.iter().map(|pair| pair.map(place).join("-")));
    let spares = Vec::from_iter(plan.spares.iter().map(|column| (column + 1).to_string()));
    format!("{}:{}:{}", if plan.wins { "win" } else { "draw" }, pairs.join(","), spares.join(","))
}
