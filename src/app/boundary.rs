//! Keeps the page's declarations in step with the types that cross to it.

use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::merge::{Heard, LinkMerged, Saved, Writes};
use super::{Action, Channel, Command, Download, Effect, LevelChoice, Overview, Summary, View};

const DECLARATIONS: &str = "www/boundary.d.ts";

/// The declaration of each type that it is shown, and of every type that those use.
#[derive(Default)]
struct Declarations(std::collections::BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let declaration = format!("{}{}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), declaration);
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_declarations_are_those_of_the_rust_types() {
    let mut types = Declarations::default();
    types.visit::<Action>();
    types.visit::<Effect>();
    types.visit::<View>();
    types.visit::<Download>();
    types.visit::<LevelChoice>();
    types.visit::<LinkMerged>();
    types.visit::<Heard>();
    types.visit::<Channel>();
    types.visit::<Saved>();
    types.visit::<Writes>();
    types.visit::<Summary>();
    types.visit::<Overview>();
    let header =
        "// Generated from the Rust types. To renew it: PARLOUR_RENEW=1 cargo test --lib\n";
    let parts = [header.to_owned()].into_iter().chain(types.0.into_values());
    let text = parts.collect::<Vec<_>>().join("\n").replace(" \n", "\n");
    if env::var_os("PARLOUR_RENEW").is_some() {
        fs::write(DECLARATIONS, &text).unwrap();
    }
    assert!(fs::read_to_string(DECLARATIONS).unwrap() == text, "{DECLARATIONS} is stale: {header}");
}

#[test]
fn every_button_of_the_page_names_a_command() {
    let page = fs::read_to_string("index.html").unwrap();
    let pages_own = fs::read_to_string("www/allowed.js").unwrap();
    let names: Vec<_> = page.split("data-command=").skip(1).collect();
    assert!(!names.is_empty());
    for name in names.into_iter().filter_map(|rest| rest.split([' ', '>', '\n']).next()) {
        assert!(
            serde_json::from_str::<Command>(name).is_ok() || pages_own.contains(name),
            "{name}"
        );
    }
}
