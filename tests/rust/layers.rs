//! The shape of the source, read from its imports: no circles, and no mode or game in shared code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use parlour::Kind;
use parlour::internals::{MODE_NAMES, optional_rules, rules_of};
use syn::visit::{self, Visit};

use crate::support::sources;

/// A module, as the names of its folders and its file.
type Module = Vec<String>;

/// The paths that a Rust file names, from the crate's root.
struct Paths {
    module: Module,
    found: Vec<Module>,
}

impl Paths {
    fn note(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let (base, rest) = match path[0].as_str() {
            "crate" => (&[][..], &path[1..]),
            "self" => (&self.module[..], &path[1..]),
            "super" => (&self.module[..self.module.len() - ups], &path[ups..]),
            _ => return,
        };
        self.found.push([base, rest].concat());
    }

    fn note_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Name(name) => self.note(&with(&name.ident)),
            syn::UseTree::Rename(name) => self.note(&with(&name.ident)),
            syn::UseTree::Glob(_) => self.note(prefix),
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|it| self.note_tree(prefix, it))
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(path.segments.iter().map(|it| it.ident.to_string())));
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }
}

fn module_of(path: &str) -> Module {
    let stem = path.trim_end_matches(".rs").trim_end_matches("/mod");
    stem.split('/').skip(1).map(str::to_owned).collect()
}

/// Each import in the library, as the module that has it and what it names.
fn rust_imports() -> Vec<(Module, Module)> {
    let mut imports = Vec::new();
    for (path, text) in sources("src", &[".rs"]) {
        // Each program is a crate of its own.
        if ["src/lib.rs", "src/cli/", "src/web/"].iter().any(|it| path.starts_with(it)) {
            continue;
        }
        let mut paths = Paths { module: module_of(&path), found: Vec::new() };
        paths.visit_file(&syn::parse_file(&text).unwrap());
        imports.extend(paths.found.into_iter().map(|found| (module_of(&path), found)));
    }
    imports
}

/// Each import in the page, those of types included.
fn page_imports() -> Vec<(Module, Module)> {
    let mut imports = Vec::new();
    for (path, text) in sources("www", &[".js"]) {
        let starts = ["from \"", "import(\""].into_iter().flat_map(|mark| text.split(mark).skip(1));
        for target in starts.filter_map(|it| it.split('"').next()).filter(|it| it.starts_with('.'))
        {
            let mut found = module_of(&path);
            found.pop();
            for part in target.split('/').filter(|&part| part != ".") {
                if part == ".." {
                    found.pop();
                } else {
                    found.push(part.to_owned());
                }
            }
            imports.push((module_of(&path), found));
        }
    }
    imports
}

/// Fails if sibling folders import each other, directly or by way of other siblings.
fn assert_no_circles(root: &str, imports: &[(Module, Module)]) {
    let mut siblings: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (from, to) in imports {
        let depth = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        let [from, to] =
            [from, to].map(|it| Some(format!("{root}/{}", it.get(..=depth)?.join("/"))));
        // The files of one folder work together, but those at the top are layers of their own.
        let is_unit = |path: &String| depth == 0 || fs::metadata(path).is_ok_and(|it| it.is_dir());
        if let Some((from, to)) = from.filter(is_unit).zip(to.filter(is_unit)) {
            siblings.entry(from).or_default().insert(to);
        }
    }
    assert!(siblings.len() > 10);
    // What imports nothing that is left can be in no circle.
    let is_leaf = |all: &BTreeMap<_, BTreeSet<_>>, name: &String| {
        all[name].iter().all(|other| !all.contains_key(other))
    };
    while let Some(leaf) = siblings.keys().find(|name| is_leaf(&siblings, name)).cloned() {
        siblings.remove(&leaf);
    }
    assert!(siblings.is_empty(), "there is a circle among {siblings:#?}");
}

#[test]
fn no_sibling_folders_import_each_other() {
    assert_no_circles("src", &rust_imports());
    assert_no_circles("www", &page_imports());
}

#[test]
fn only_the_top_of_the_library_and_of_the_page_imports_a_way_to_play() {
    for (from, to) in rust_imports().iter().filter(|(_, to)| to[0] == "modes") {
        assert!(["modes", "internals", "boundary"].contains(&&*from[0]), "{from:?} imports {to:?}");
    }
    for (from, to) in page_imports().iter().filter(|(_, to)| to[0] == "features") {
        assert!(["features", "main.js"].contains(&&*from[0]), "{from:?} imports {to:?}");
    }
}

fn code(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| {
        !["//", "/*", "*", "#[doc("].iter().any(|mark| line.trim().starts_with(mark))
    })
}

/// The source that is written by hand.
fn all_sources() -> Vec<(String, String)> {
    let mut files = [sources("src", &[".rs"]), sources("www", &[".js", ".css", ".html"])].concat();
    files.push(("index.html".into(), fs::read_to_string("index.html").unwrap()));
    files
}

#[test]
fn only_features_read_a_mode_s_view() {
    let is_shared = |path: &str| !path.starts_with("src/") && !path.starts_with("www/features/");
    for (path, text) in all_sources().iter().filter(|(path, _)| is_shared(path)) {
        assert_eq!(code(text).find(|line| line.contains("modes")), None, "{path}");
    }
}

#[test]
fn a_game_is_named_only_in_its_own_code_and_in_the_lists() {
    const LISTS: [&str; 5] = [
        "src/catalogue.rs",
        "src/games/mod.rs",
        "src/modes/mod.rs",
        "www/boards/index.js",
        "www/features/index.js",
    ];
    let squeezed = |text: &str| text.replace(['-', '_', ' '], "").to_lowercase();
    let files = all_sources();
    for name in Kind::ALL.iter().map(|kind| squeezed(kind.name())) {
        let is_foreign = |path: &str| !LISTS.contains(&path) && !squeezed(path).contains(&name);
        for (path, text) in files.iter().filter(|(path, _)| is_foreign(path)) {
            assert_eq!(code(text).find(|line| squeezed(line).contains(&name)), None, "{path}");
        }
    }
}

#[test]
fn an_optional_rule_is_named_only_in_its_own_game_s_code() {
    let files = all_sources();
    assert!(!optional_rules().is_empty());
    for &kind in Kind::ALL {
        let is_shared = |path: &str| !path.replace('_', "-").contains(kind.name());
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

#[test]
fn every_button_names_a_command_that_rust_or_a_script_knows() {
    let declarations = fs::read_to_string("www/boundary.d.ts").unwrap();
    let scripts: String = sources("www", &[".js"]).into_iter().map(|(_, text)| text).collect();
    let markup: String = all_sources().into_iter().map(|(_, text)| text).collect();
    let commands = markup.split("data-command=\"").skip(1).filter_map(|it| it.split('"').next());
    for command in commands {
        let is_known = match command.split_once('.').unwrap() {
            ("page", _) => scripts.contains(&format!("\"{command}\":")),
            ("start", mode) => MODE_NAMES.contains(&mode),
            (group, name) => declarations.lines().any(|line| {
                line.contains(&format!("`{group}.")) && line.contains(&format!("\"{name}\""))
            }),
        };
        assert!(is_known, "{command}");
    }
}
