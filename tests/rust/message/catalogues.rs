//! The catalogues against each other, and against the code that uses them. tsc checks the variables
//! of the page's own uses.

use std::collections::{BTreeMap, BTreeSet};

use parlour::Kind;
use parlour::internals::{CATALOGUES, Locale};

use crate::support::actions::{enter, touch};
use crate::support::{Page, Signature, signatures, sources};

/// The comma-separated arguments of a call, given what follows its opening bracket.
fn arguments(call: &str) -> Vec<String> {
    let (mut depth, mut found) = (0, vec![String::new()]);
    for c in call.chars() {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        match c {
            _ if depth < 0 => break,
            ',' if depth == 0 => found.push(String::new()),
            _ => found.last_mut().unwrap().push(c),
        }
    }
    found.iter().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect()
}

/// Each id that the Rust code uses, with the variables that it gives.
fn rust_uses(english: &BTreeMap<&str, Signature>) -> Vec<(String, BTreeSet<String>)> {
    let games_where = |is_for_one: bool| {
        let has_one_side = |&kind: &Kind| Page::new(kind).view().seats.is_empty();
        Kind::ALL
            .iter()
            .copied()
            .filter(|kind| has_one_side(kind) == is_for_one)
            .collect::<Vec<_>>()
    };
    let families = [games_where(true), games_where(false), Kind::ALL.to_vec()];
    // The games that are read from pictures, and the one of them that has two sides.
    let picture_families: [&[Kind]; 2] =
        [&[Kind::BallSort, Kind::ConnectFour], &[Kind::ConnectFour]];
    let mut uses = Vec::new();
    for (_, text) in
        sources("src", &[".rs"]).iter().filter(|(path, _)| path != "src/message/mod.rs")
    {
        for (at, mark) in text.match_indices("message!(") {
            let is_per_game = text[..at].ends_with("game_");
            let arguments = arguments(&text[at + mark.len()..]);
            let (id, variables) = arguments[usize::from(is_per_game)..].split_first().unwrap();
            let id = id.trim_matches('"');
            let variables: BTreeSet<_> =
                variables.iter().map(|text| text.split(' ').next().unwrap().to_owned()).collect();
            if is_per_game {
                let has = |kind: &Kind| english.contains_key(&*format!("{kind}-{id}"));
                let games: Vec<_> = Kind::ALL.iter().copied().filter(has).collect();
                let is_of_pictures =
                    id.starts_with("picture-") && picture_families.contains(&&games[..]);
                assert!(families.contains(&games) || is_of_pictures, "only {games:?} have {id}");
                uses.extend(games.iter().map(|kind| (format!("{kind}-{id}"), variables.clone())));
            } else {
                uses.push((id.to_owned(), variables));
            }
        }
    }
    uses
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let files: BTreeSet<_> =
        sources("locales", &[".ftl"]).into_iter().map(|(path, _)| path).collect();
    assert_eq!(files, CATALOGUES.iter().map(|(tag, _)| format!("locales/{tag}.ftl")).collect());
    let english = signatures(CATALOGUES[0].1);
    for (tag, catalogue) in CATALOGUES {
        let other = signatures(catalogue);
        let ids: BTreeSet<_> = english.keys().chain(other.keys()).collect();
        let unlike: Vec<_> = ids.iter().filter(|&&id| english.get(id) != other.get(id)).collect();
        assert!(unlike.is_empty(), "{tag} differs from English in {unlike:#?}");
    }
}

#[test]
fn no_message_is_missing_or_unused() {
    let english = signatures(CATALOGUES[0].1);
    let uses = rust_uses(&english);
    for (id, variables) in &uses {
        // A game's own message may leave out a variable that another game's needs.
        let own = Kind::ALL.iter().find_map(|kind| id.strip_prefix(kind.name()));
        let ids = own.map_or(vec![id.to_string()], |own| {
            Kind::ALL.iter().map(|kind| format!("{kind}{own}")).collect()
        });
        let alike =
            ids.iter().filter(|it| uses.iter().any(|(used, its)| used == *it && its == variables));
        let needed = BTreeSet::from_iter(
            alike.flat_map(|it| english.get(&**it)).flat_map(|it| it.variables.clone()),
        );
        assert!(english.contains_key(&**id), "{id}");
        assert_eq!(&needed, variables, "{id}");
    }
    let mut html = std::fs::read_to_string("index.html").unwrap();
    html.extend(sources("www", &[".html"]).into_iter().map(|(_, text)| text));
    let worded = ["text", "label", "title", "placeholder"].map(|name| format!("data-{name}=\""));
    let labels = worded.iter().flat_map(|mark| html.split(mark).skip(1));
    let labels: Vec<_> = labels.filter_map(|rest| rest.split('"').next()).collect();
    for id in &labels {
        assert_eq!(english.get(id), Some(&Signature::default()), "{id} in the markup");
    }

    let scripts = [sources("www", &[".js"]), sources("scripts", &[".js"])].concat();
    let scripts: String = scripts.into_iter().map(|(_, text)| text).collect();
    let is_used = |id: &str| {
        let of_a_game = Kind::ALL.iter().find_map(|kind| id.strip_prefix(kind.name()));
        uses.iter().any(|(used, _)| used == id)
            || labels.contains(&id)
            || scripts.contains(&format!("\"{id}\""))
            || of_a_game.is_some_and(|rest| scripts.contains(&format!("}}{rest}`")))
    };
    let unused: Vec<_> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

fn locale(tag: &str) -> Locale {
    Locale::new(tag, CATALOGUES.iter().find(|(its, _)| *its == tag).unwrap().1.to_owned())
}

#[test]
fn numbers_choose_their_language_s_plural() {
    let soldiers = |tag, soldiers: usize| {
        locale(tag).word(&parlour::message!("three-musketeers-soldiers-left", soldiers))
    };
    assert_eq!(
        [1, 21].map(|count| soldiers("en", count)),
        ["1 soldier left.", "21 soldiers left."]
    );
    assert_eq!(
        [1, 21].map(|count| soldiers("el", count)),
        ["Απομένει 1 στρατιώτης.", "Απομένουν 21 στρατιώτες."]
    );
    assert_eq!(
        [21, 22, 11].map(|count| soldiers("ru", count)),
        ["Остался 21 солдат.", "Осталось 22 солдата.", "Осталось 11 солдат."]
    );
}

#[test]
fn the_transcript_so_far_is_worded_again_in_another_language() {
    let mut page = Page::new(Kind::ConnectFour);
    page.act_all([touch(3), enter("9")]);
    let transcript = page.act_in("news.reworded".into(), &locale("ru")).transcript;
    assert!(
        transcript.contains("> 4\n") && transcript.contains("Такого столбца нет"),
        "{transcript}"
    );
    assert!(!transcript.contains("Player"), "{transcript}");
}

#[test]
fn what_a_catalogue_lacks_is_said_in_english() {
    let partial = Locale::new("el", "you-win = Νίκη!\nbroken = {".into());
    let words = [parlour::message!("you-win"), parlour::message!("game-over")];
    assert_eq!(partial.lines(&words), "Νίκη!\nThe game is over.\n");
}

#[test]
fn no_catalogue_uses_the_codes_own_terms() {
    let jargon = [
        "par",
        "book",
        "engine",
        "βιβλίο",
        "μηχανή",
        "αιχμαλωσία",
        "книга",
        "движок",
        "бот",
        "норма",
        "взятие",
        "цугцванг",
    ];
    for (path, text) in [sources("locales", &[".ftl"]), sources("lessons", &[".ftl"])].concat() {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        for said in lines.map(|line| line.split_once(" =").map_or(line, |it| it.1).to_lowercase()) {
            let mut words = said.split(|c: char| !c.is_alphabetic() && c != '$');
            assert!(words.all(|word| !jargon.contains(&word)), "{path}: {said}");
        }
    }
}
