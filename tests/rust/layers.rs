//! The shape of the source: layers that import one way, and games that are named only in the lists.

use std::fs;

use parlour::Kind;
use parlour::internals::{optional_rules, rules_of};

use crate::support::sources;

/// From the top. Each may import only from those before it.
const LAYERS: &[&str] = &[
    "message",
    "catalogue",
    "rules",
    "files",
    "engine",
    "games",
    "any",
    "explain",
    "dialogue",
    "formats",
    "import",
    "progress",
    "table",
    "modes",
    "app",
];

fn code(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| {
        !["//", "/*", "*", "#[doc("].iter().any(|mark| line.trim().starts_with(mark))
    })
}

#[test]
fn each_layer_imports_only_from_those_above_it() {
    let layer_of = |path: &str| LAYERS.iter().position(|layer| path.starts_with(layer));
    let mut imports = 0;
    for (path, text) in sources("src", &[".rs"]) {
        let Some(own) = layer_of(&path["src/".len()..]) else { continue };
        // A macro's `$crate::` is resolved where the macro is used.
        for line in code(&text).map(|line| line.replace("$crate::", "")) {
            for import in line.split("crate::").skip(1) {
                assert!(
                    layer_of(import.trim_start_matches('{')).is_some_and(|its| its <= own),
                    "{path}: {line}"
                );
                imports += 1;
            }
            let is_listing = path == "src/catalogue.rs" || own > layer_of("games").unwrap();
            assert!(is_listing || !line.contains("with_game"), "{path}: {line}");
        }
    }
    assert!(imports > 100);
}

#[test]
fn a_game_is_named_only_in_its_own_code_and_in_the_lists() {
    const LISTS: [&str; 4] =
        ["src/catalogue.rs", "src/games/mod.rs", "src/modes/mod.rs", "www/boards/index.js"];
    let squeezed = |text: &str| text.replace(['-', '_', ' '], "").to_lowercase();
    let mut files = [sources("src", &[".rs"]), sources("www", &[".js", ".css"])].concat();
    files.push(("index.html".into(), fs::read_to_string("index.html").unwrap()));
    for name in Kind::ALL.iter().map(|kind| squeezed(kind.name())) {
        let is_foreign = |path: &str| !LISTS.contains(&path) && !squeezed(path).contains(&name);
        for (path, text) in files.iter().filter(|(path, _)| is_foreign(path)) {
            assert_eq!(code(text).find(|line| squeezed(line).contains(&name)), None, "{path}");
        }
    }
}

#[test]
fn an_optional_rule_is_named_only_in_its_own_game_s_code() {
    /// Released scripts know one rule by name.
    const RELEASED: &str = "src/web/released.rs";
    let mut files = [sources("src", &[".rs"]), sources("www", &[".js", ".ts", ".css"])].concat();
    files.push(("index.html".into(), fs::read_to_string("index.html").unwrap()));
    assert!(!optional_rules().is_empty());
    for &kind in Kind::ALL {
        let is_shared =
            |path: &str| path != RELEASED && !path.replace('_', "-").contains(kind.name());
        for rule in rules_of(kind) {
            for (path, text) in files.iter().filter(|(path, _)| is_shared(path)) {
                // An attribute of HTML is on every page, so there only the rule's own text counts.
                let is_attribute = rule.word == "hidden";
                let name = if is_attribute { format!("{:?}", rule.word) } else { rule.word.into() };
                assert!(!text.to_lowercase().contains(&name), "{path} names {name}");
            }
        }
    }
}

#[test]
fn the_games_are_laid_out_alike() {
    for kind in Kind::ALL {
        for part in ["rules", "board", "notation", "messages", "read/mod", "solver/mod"] {
            let path = format!("src/games/{}/{part}.rs", kind.name().replace('-', "_"));
            assert!(fs::exists(&path).unwrap(), "{path}");
        }
    }
}
