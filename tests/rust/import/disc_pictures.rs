//! Connect Four boards read from screenshots and photos, and the editor in which they are confirmed.

use image::{Rgb, RgbImage};
use parlour::internals::{
    Dice, RuleChoices, draft_between_corners, draft_of_picture, open_picture,
};
use parlour::{Game, Kind, Size, connect_four};

use super::pictures::{pixels, read};
use crate::support::actions::{press, touch};
use crate::support::disc_skins::{DiscSkin, RED, Style, YELLOW};
use crate::support::skins::Skin;
use crate::support::{Page, wander};

/// `X` has a disc more.
const ODD: &str = "......./......./......./...X.../..OO.../.XXOX..";
/// The counts are equal, and the lowest, leftmost disc is `O`'s.
const EVEN: &str = "......./......./......./......./..XO.../.OXOX..";

fn swapped(board: &str) -> String {
    board.replace('X', "x").replace('O', "X").replace('x', "O")
}

fn editor(image: &RgbImage) -> Page {
    Page::of_draft(&draft_of_picture(&pixels(image), Some(Kind::ConnectFour)).unwrap())
}

/// The position from which Play begins a game.
fn played(mut page: Page) -> String {
    page.act(press("editor.play"));
    page.saved().start
}

/// How many random games are not read exactly in random skins. None may be misread.
fn unread(seeds: u64, skin: fn(&mut Dice) -> DiscSkin, sizes: &[Size]) -> usize {
    let is_unread = |&seed: &u64| {
        let mut dice = Dice::new(seed);
        let (skin, size) = (skin(&mut dice), sizes[seed as usize % sizes.len()]);
        let discs = 3 + 2 * dice.below(size.columns * size.rows / 2 - 2);
        let game =
            wander(connect_four::Position::empty(size).unwrap(), seed, |it| it.place() >= discs);
        let board = game.position().to_string();
        let reading = read(&skin.draw(&board));
        // A four settles who began, even where the counts are equal.
        assert!(game.place() % 2 == 1 || game.position().outcome().is_some());
        reading.inspect(|reading| assert_eq!(reading, &board, "{skin:?}")).is_err()
    };
    (0..seeds).filter(is_unread).count()
}

#[test]
fn boards_in_many_skins_and_sizes_are_read_and_never_misread() {
    let sizes =
        [(7, 6), (7, 6), (5, 4), (7, 6), (9, 7)].map(|(columns, rows)| Size::new(columns, rows));
    assert!(unread(30, DiscSkin::random, &sizes) <= 1);
}

#[test]
fn photos_taken_askew_in_a_cluttered_room_are_never_misread() {
    assert!(unread(15, DiscSkin::photographed, &[Size::new(7, 6)]) <= 3);
}

#[test]
fn a_disc_that_hovers_is_no_part_of_the_board() {
    for style in [Style::Holes, Style::Outlines, Style::Lines, Style::Letters] {
        let skin = DiscSkin { style, hovering: Some(3), ..DiscSkin::plain() };
        assert_eq!(read(&skin.draw(ODD)).unwrap(), ODD, "{style:?}");
    }
    for row in ["...X...", "XXXXXXX", "#######"] {
        assert_eq!(read(&DiscSkin::plain().draw(&format!("{row}/{ODD}"))).unwrap(), ODD, "{row}");
    }
}

#[test]
fn a_preview_of_the_next_move_is_doubted_and_a_tap_corrects_it() {
    let image = DiscSkin::plain().draw(&EVEN.replace(".OXOX..", ".OXOX.x"));
    assert!(read(&image).unwrap_err().contains("column 7 is doubtful"));
    let mut page = editor(&image);
    assert_eq!(page.modes().editor.unwrap().doubts, [41]);
    assert!(page.status().contains("marked “!”"));
    let mut counts = Vec::new();
    for _ in 0..3 {
        page.act(touch(41));
        counts.push(page.view().board.tokens.len());
    }
    counts.sort_unstable();
    assert_eq!((counts, page.modes().editor.unwrap().doubts), (vec![6, 7, 7], vec![]));
}

#[test]
fn discs_under_a_banner_are_doubted_though_the_rest_is_legal() {
    let mut image = DiscSkin::plain().draw(ODD);
    // It has the colour of the holes, and hides one disc of each side in column 4.
    let banner = RgbImage::from_pixel(44, 82, Rgb([240; 3]));
    image::imageops::replace(&mut image, &banner, 198, 198);
    assert_eq!(editor(&image).modes().editor.unwrap().doubts, [31]);
}

#[test]
fn a_board_that_the_picture_cuts_short_is_not_taken_for_a_smaller_one() {
    let whole = DiscSkin::plain().draw(ODD);
    let cut = image::imageops::crop_imm(&whole, 0, 120, whole.width(), 280).to_image();
    assert!(read(&cut).unwrap_err().contains("size of the board"));
    assert!(editor(&cut).status().contains("Count the rows and columns"));
}

#[test]
fn with_equal_counts_the_terminal_says_who_it_took_to_have_begun() {
    let open =
        |board| open_picture(&pixels(&DiscSkin::plain().draw(board)), None, &RuleChoices::NONE);
    let opened = open(EVEN).unwrap();
    assert_eq!((opened.positions(), opened.notes.len()), (vec![swapped(EVEN)], 1));

    let won = "......./......./O....../O....../OX...../OXXX...";
    let opened = open(won).unwrap();
    assert_eq!((opened.positions(), opened.notes.len()), (vec![won.to_owned()], 0));
}

#[test]
fn with_equal_counts_the_editor_asks_whose_move_it_is() {
    for (answer, board) in
        [("editor.keepSides", EVEN.to_owned()), ("editor.swapSides", swapped(EVEN))]
    {
        let mut page = editor(&DiscSkin::plain().draw(EVEN));
        assert!(page.status().starts_with("Whose move is it?") && !page.allows("editor.solve"));
        assert!(page.is_offered(answer));
        page.act(press(answer));
        page.reload();
        assert!(page.status().starts_with("Is this your board?"));
        assert_eq!(page.status().contains("shown as Red"), board != EVEN);
        assert_eq!(played(page), board);
    }
}

#[test]
fn the_side_with_more_discs_is_red_and_the_editor_says_so() {
    for (discs, is_said) in [([RED, YELLOW], false), ([YELLOW, RED], true)] {
        let page = editor(&DiscSkin { discs, ..DiscSkin::plain() }.draw(ODD));
        assert_eq!(page.status().contains("shown as Red"), is_said);
        assert_eq!(played(page), ODD);
    }
}

#[test]
fn other_games_are_refused() {
    let othello = "......../......../...X..../..XXO.../...OXO../....O.../......../........";
    let late_othello = "XXXXXXX./OXXXXOOO/OOXXOOOO/OXOXXOOO/OXXOXXOO/OXOOOXXO/OOXXXXXO/XXXOOOOO";
    let colours = "XO#X.O#/#.XO#X./O#.#XOX/X.OX.#O/#OX.O.#/.X#O#XO";
    for board in [othello, late_othello, colours] {
        let image = DiscSkin { style: Style::Lines, ..DiscSkin::plain() }.draw(board);
        assert!(read(&image).is_err(), "{board}");
        assert!(editor(&image).status().starts_with("No board was found"), "{board}");
    }
}

#[test]
fn the_picture_decides_the_game_and_the_page_does_only_where_none_is_seen() {
    let game = |image: &RgbImage, page| {
        draft_of_picture(&pixels(image), page).map(|draft| Page::of_draft(&draft).saved().game)
    };
    let balls = Skin::random(&mut Dice::new(1)).draw("4 abcd/bcae/dade/ceeb/dbac/-/-");
    let (discs, blank) = (DiscSkin::plain().draw(ODD), RgbImage::from_pixel(200, 200, Rgb([9; 3])));
    for page in [None, Some(Kind::BallSort), Some(Kind::ConnectFour), Some(Kind::ThreeMusketeers)] {
        assert_eq!(game(&balls, page), Ok(Kind::BallSort));
        assert_eq!(game(&discs, page), Ok(Kind::ConnectFour));
    }
    assert_eq!(game(&blank, None), Ok(Kind::BallSort));
    assert_eq!(game(&blank, Some(Kind::ConnectFour)), Ok(Kind::ConnectFour));
    assert!(game(&blank, Some(Kind::ThreeMusketeers)).is_err());
}

#[test]
fn a_board_with_no_lattice_to_see_is_read_between_its_corners() {
    let plain = DiscSkin::plain();
    let image = DiscSkin { frame: plain.background, ..plain }.draw(ODD);
    assert!(editor(&image).status().starts_with("No board was found"));
    let between = |corners, columns| {
        draft_between_corners(&pixels(&image), Kind::ConnectFour, corners, Size::new(columns, 6))
    };
    // Each is a few pixels from the middle of its place, as a finger would leave it.
    let corners = [[220, 260], [780, 243], [765, 757], [233, 742]];
    assert_eq!(played(Page::of_draft(&between(corners, 7).unwrap())), ODD);

    assert!(between(corners, 21).is_err());
    let crossed = [[0, 0], [1000, 1000], [1000, 0], [0, 1000]];
    for senseless in [[[500; 2]; 4], [[u16::MAX; 2]; 4], crossed] {
        assert_ne!(Page::of_draft(&between(senseless, 7).unwrap()).view().board.tokens.len(), 7);
    }
}
