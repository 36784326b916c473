//! What leaves a table as a file or a link.

use crate::support::{Page, check};

#[test]
fn a_board_file_names_the_side_to_move_only_where_that_would_be_lost() {
    for (board, has_line) in
        [("oooM./ooooo/ooMoo/ooooo/Moooo m", true), ("oooM./ooooo/ooMoo/ooooo/Moooo c", false)]
    {
        let file = Page::open(board).table.board_file().unwrap().text;
        assert_eq!(file.contains("to move"), has_line, "{file}");
        assert_eq!(check(file), Ok(format!("three-musketeers {board}")));
    }
}
