//! Levels read from screenshots, and the editor in which they are confirmed.

use std::collections::{BTreeSet, HashSet};
use std::io::Cursor;

use image::buffer::ConvertBuffer;
use image::{ImageFormat, Rgb, RgbImage, RgbaImage};
use parlour::Size;
use parlour::internals::{
    Cue, Dice, Notation, Picture, RuleChoices, check_picture, check_picture_length,
    draft_of_picture, open_link, open_picture, undecodable_picture,
};
use serde_json::json;

use crate::support::actions::{follow_solution, touch, with};
use crate::support::skins::{Backdrop, Filling, Skin};
use crate::support::{Balls, Page, check, wander};

const LEVEL: &str = "4 abcd/bcae/dade/ceeb/dbac/-/-";

pub fn pixels(image: &RgbImage) -> Picture {
    let rgba: RgbaImage = image.convert();
    Picture::new(&rgba, image.width() as usize)
}

pub fn read(image: &RgbImage) -> Result<String, String> {
    let opened =
        open_picture(&pixels(image), None, &RuleChoices::NONE).map_err(|error| error.summary())?;
    Ok(opened.positions().remove(0))
}

fn editor(image: &RgbImage) -> Page {
    Page::of_draft(&draft_of_picture(&pixels(image), None).unwrap())
}

fn some_skin() -> Skin {
    Skin::random(&mut Dice::new(1))
}

#[test]
fn levels_in_many_skins_are_read_and_never_misread() {
    let mut refused = Vec::new();
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let skin = Skin::random(&mut dice);
        let size = Size::new(5 + dice.below(10), 4 + dice.below(5) / 3 + dice.below(6) / 5);
        // Half of them are in the middle of a game.
        let moves = seed as usize % 2 * 5;
        let game = wander(Balls::deal(size, seed).unwrap(), seed, |game| game.place() >= moves);
        let level = check(game.position().to_string()).unwrap().replace("ball-sort ", "");
        match read(&skin.draw(&level)) {
            Ok(reading) => assert_eq!(reading, level, "{skin:?}"),
            Err(why) => refused.push(format!("{level}: {why}, {skin:?}")),
        }
    }
    assert!(refused.len() <= 1, "{refused:#?}");
}

#[test]
fn a_picture_of_no_level_says_so_and_opens_an_empty_editor() {
    let mut dice = Dice::new(1);
    let noise = RgbImage::from_fn(300, 600, |_, _| Rgb([0; 3].map(|_: u8| dice.below(256) as u8)));
    for image in [
        noise,
        RgbImage::new(1, 1),
        RgbImage::new(4000, 1),
        RgbImage::new(2, 900),
        RgbImage::new(1, 1_000_000),
    ] {
        assert!(read(&image).unwrap_err().contains("no level can be seen"));
        let page = editor(&image);
        assert!(page.status().starts_with("No level was found"));
        assert!(page.view().board.tokens.is_empty());
    }
}

#[test]
fn covers_without_a_mark_are_left_for_the_player_to_fill_in() {
    let image = some_skin().draw("4 kkkd/kkke/kkka/kkkb/kkkc/-/-");
    assert!(read(&image).unwrap_err().contains("not every place"));
    let page = editor(&image);
    let (view, status) = (page.view(), page.status());
    assert!(status.contains("Not every place could be read"), "{status}");
    let editor = page.modes().editor.unwrap();
    assert_eq!((view.board.tokens.len(), editor.doubts.len()), (5, 15));
    assert_eq!(editor.left[..6], [3, 3, 3, 3, 3, 4]);
}

#[test]
fn a_reading_keeps_the_pictures_rows_and_colours_through_to_the_solution() {
    let mut page = editor(&some_skin().draw(LEVEL));
    let board = page.view().board;
    assert!(page.status().starts_with("Is this your level?"));
    assert_eq!((board.shelves, board.rules[0].is_on), (vec![4, 3], true));
    let paints = |page: &Page| -> Vec<_> {
        page.view().board.pieces.into_iter().take(5).map(|it| (it.name, it.paint)).collect()
    };
    let read = paints(&page);
    assert!(read.iter().all(|(name, paint)| paint.starts_with('#') && !name.contains('#')));

    page.act(with("editor.rule", json!({ "word": "pour", "isOn": false })));
    let mut game = Page::open(&page.table.game_file().unwrap().text);
    game.act(follow_solution());
    let (board, played) = (game.view().board, paints(&game));
    assert_eq!((board.shelves, board.rules[0].is_on), (vec![4, 3], false));
    assert_eq!(read, played);
}

#[test]
fn two_taps_mend_two_balls_that_were_taken_for_each_other() {
    let mut page = editor(&some_skin().draw(LEVEL));
    let symbol_at = |page: &Page, cell| {
        page.view().board.tokens.iter().find(|token| token.cell == cell).map(|token| token.symbol)
    };
    let first = symbol_at(&page, 0);
    page.act(touch(0));
    assert!(page.status().starts_with("Not right yet"));
    let twin = (1..28).find(|&cell| symbol_at(&page, cell) == symbol_at(&page, 0)).unwrap();
    page.act(touch(twin));
    assert_eq!(symbol_at(&page, twin), first);
    assert!(page.allows("editor.play"));

    // Five colours and nothing make a round of six.
    let seen: HashSet<_> = (0..6).map(|_| (page.act(touch(0)), symbol_at(&page, 0)).1).collect();
    assert_eq!(seen.len(), 6);
    assert!(page.allows("editor.play"));
}

#[test]
fn a_picture_past_the_limits_is_refused_by_its_header() {
    let mut png = Vec::new();
    RgbImage::new(8, 8).write_to(&mut Cursor::new(&mut png), ImageFormat::Png).unwrap();
    let claiming = |width: u32, height: u32| {
        let header = [&png[..16], &width.to_be_bytes(), &height.to_be_bytes()].concat();
        check_picture(&header).map_err(|error| error.summary())
    };
    assert_eq!(claiming(8000, 5000), Ok(()));
    assert!(claiming(8000, 5001).unwrap_err().contains("40 million pixels"));
    assert!(claiming(u32::MAX, u32::MAX).unwrap_err().contains("40 million pixels"));
    assert!(check_picture(&png[..14]).unwrap_err().summary().contains("damaged"));
    assert!(check_picture_length(30_000_000).is_ok());
    assert!(check_picture_length(30_000_001).unwrap_err().summary().contains("30 MB"));
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Vec::new();
    image.write_to(&mut Cursor::new(&mut file), format).unwrap();
    file
}

/// What `parlour check` prints for a picture's file, on either stream.
fn checked_in_terminal(file: &[u8]) -> String {
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, file).unwrap();
    let mut check = std::process::Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output = check.arg("check").arg(saved.path()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_jpeg_may_be_turned_by_its_exif_data_and_have_fill_bytes() {
    let turned = image::imageops::rotate270(&some_skin().draw(LEVEL));
    let jpeg = encoded(&turned, ImageFormat::Jpeg);
    // One entry: orientation 6, which asks for a quarter turn clockwise.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let file = [&jpeg[..2], exif, b"\xff\xff\xff", &jpeg[2..]].concat();
    assert_eq!(checked_in_terminal(&file), format!("ball-sort {LEVEL}\n"));
}

#[test]
fn a_picture_of_another_kind_is_called_that() {
    let gif = b"GIF89a\x01\0\x01\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\0;";
    assert!(checked_in_terminal(gif).contains("save it as PNG or JPEG"));
    for brand in [b"heic", b"avif"] {
        let file = [b"\0\0\0\x18ftyp", &brand[..], b"\0\0\0\0mif1", brand].concat();
        assert!(checked_in_terminal(&file).contains("save it as PNG or JPEG"));
    }
    let png = encoded(&RgbImage::new(8, 8), ImageFormat::Png);
    assert!(undecodable_picture(&png).summary().contains("damaged"));
}

#[test]
fn a_file_that_is_cut_off_is_blamed_only_if_the_level_is_not_whole() {
    let (whole, part) =
        (some_skin().draw(LEVEL), some_skin().draw("4 kkkd/kkke/kkka/kkkb/kkkc/-/-"));
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let file = encoded(&whole, format);
        let cut = &file[..file.len() / 2];
        let draft = |image, file| draft_of_picture(&pixels(image).decoded_from(file), None);
        assert!(draft(&whole, cut).is_ok() && draft(&part, &file).is_ok());
        assert!(draft(&part, cut).unwrap_err().summary().contains("cut off"));
    }
}

#[test]
fn a_place_that_is_covered_is_marked_and_one_tap_mends_it() {
    let mut page = editor(&some_skin().draw("4 abcd/bcae/dkde/ceeb/dbac/-/-"));
    let editor = page.modes().editor.unwrap();
    assert_eq!((editor.doubts, editor.is_correcting), (vec![16], true));
    page.act(touch(16));
    assert!(page.allows("editor.play"));
}

#[test]
fn a_reading_that_is_opened_again_does_not_point_to_its_picture() {
    let draft = draft_of_picture(&pixels(&some_skin().draw(LEVEL)), None).unwrap();
    let mut page = Page::of_draft(&draft);
    page.act("editor.remind");
    assert!(page.status().contains("was not kept"));
}

#[test]
fn hidden_balls_in_many_skins_are_read_and_never_misread() {
    let mut refused = Vec::new();
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let (skin, size) =
            (Skin::random(&mut dice), Size::new(6 + dice.below(9), 4 + dice.below(5) / 4));
        let mystery: Balls =
            format!("{} hidden", Balls::deal(size, seed).unwrap()).parse().unwrap();
        let game = wander(mystery, seed, |game| game.place() >= seed as usize % 2 * 4);
        let level = check(game.position().seen_notation()).unwrap().replace("ball-sort ", "");
        match read(&skin.draw(&level)) {
            Ok(reading) => assert_eq!(reading, level, "{skin:?}"),
            Err(why) => refused.push(format!("{level}: {why}, {skin:?}")),
        }
    }
    assert!(refused.len() <= 5, "{refused:#?}");
}

#[test]
fn tubes_of_mixed_heights_are_named_as_the_cause() {
    let skin =
        Skin { filling: Filling::Water, backdrop: Backdrop::Plain, has_lip: false, ..some_skin() };
    let mut picture = skin.draw("4 abca/bcab/cabc/-/-");
    // The top of the last tube is painted over with the background beside it.
    let (width, height) = picture.dimensions();
    for (x, y) in
        (width * 78 / 100..width).flat_map(|x| (height / 5..height / 2).map(move |y| (x, y)))
    {
        picture.put_pixel(x, y, *picture.get_pixel(0, y));
    }
    assert!(read(&picture).unwrap_err().contains("different heights"), "{:?}", read(&picture));
}

#[test]
fn a_further_picture_answers_the_question_or_shows_the_start() {
    let draft = |level| draft_of_picture(&pixels(&some_skin().draw(level)), None).unwrap();
    let picture = |level| with("survey.addPicture", json!({ "draft": draft(level) }));
    let solve = |level| {
        let mut page = Page::of_draft(&draft(level));
        page.act("editor.play");
        page
    };

    let mut page = solve("4 ???a/??bb/abab/???c/-");
    assert!(page.act(picture("4 ???a/??bb/abba/???c/-")).cue == Some(Cue::Refusal));
    assert!(page.status().contains("does not agree"), "{}", page.status());
    page.act(picture("4 ??da/??bb/abab/???c/-"));
    page.act("survey.takeBack");
    assert!(!page.allows("survey.takeBack"));

    // It was first seen in the middle of a game, with no way on.
    let mut page = solve("4 ???a/??ba/???b/??c/??d/ee");
    assert!(page.status().starts_with("Restart the level"), "{}", page.status());
    page.act("survey.restarted");
    assert!(page.status().starts_with("Now take a screenshot"));
    page.act(picture("4 ???a/???a/???b/???e/???e/-"));
    let shared = page.table.link().unwrap();
    assert_eq!(open_link(&shared).unwrap().positions(), ["4 ???a/??ba/???b/??cd/??ed/- pour"]);
}

#[test]
fn a_cover_over_one_tube_is_named_as_a_lock() {
    let skin =
        Skin { filling: Filling::Water, backdrop: Backdrop::Plain, has_lip: false, ..some_skin() };
    let mut picture = skin.draw("4 abca/bcab/cabc/-/-");
    let (width, height) = picture.dimensions();
    // The first tube is whatever is left of a fifth of the way across, and is not the background.
    let is_tube = |&(x, y): &(u32, u32)| {
        let [own, behind] = [picture.get_pixel(x, y), picture.get_pixel(0, y)];
        own.0.iter().zip(behind.0).any(|(one, other)| one.abs_diff(other) > 40)
    };
    let part = (0..width / 5).flat_map(|x| (height / 5..height * 4 / 5).map(move |y| (x, y)));
    let (xs, ys): (BTreeSet<_>, BTreeSet<_>) = part.filter(is_tube).unzip();
    let ends = |all: &BTreeSet<u32>| (*all.first().unwrap(), *all.last().unwrap());
    let ((left, right), (top, bottom)) = (ends(&xs), ends(&ys));
    for (x, y) in (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y))) {
        let is_sign = x.abs_diff(left.midpoint(right)) * 6 < right - left
            && (30..60).contains(&((y - top) * 100 / (bottom - top)));
        picture.put_pixel(x, y, if is_sign { Rgb([240, 200, 40]) } else { Rgb([20, 130, 110]) });
    }
    assert!(read(&picture).unwrap_err().contains("locked"), "{:?}", read(&picture));
}

#[test]
fn water_is_told_from_balls() {
    for seed in 0..12 {
        let skin = Skin::random(&mut Dice::new(seed));
        let page = editor(&skin.draw("4 abca/bcab/cabc/-/-"));
        assert_eq!(
            page.modes().editor.unwrap().shows_liquid,
            skin.filling == Filling::Water,
            "{skin:?}"
        );
    }
}
