//! Keeps the page's declarations in step with the types that cross to it.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::formats::Entry;
use crate::import::LevelChoice;
use crate::modes::{Action, View, command_type};
use crate::progress::{Noted, Overview, Standing};
use crate::table::view::Listing;
use crate::table::{Download, Effect};

const DECLARATIONS: &str = "www/boundary.d.ts";

/// The declaration of each type that it is shown, and of every type that those use.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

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
    types.visit::<Entry>();
    types.visit::<LevelChoice>();
    types.visit::<Listing>();
    types.visit::<Noted>();
    types.visit::<Overview>();
    types.visit::<Standing>();
    let header =
        "// Generated from the Rust types. To renew it: PARLOUR_RENEW=1 cargo test --lib\n";
    let commands = format!("type Command ={};\n", command_type(&Config::new()));
    let parts = [header.to_owned(), commands].into_iter().chain(types.0.into_values());
    let text = parts.collect::<Vec<_>>().join("\n").replace(" \n", "\n");
    if env::var_os("PARLOUR_RENEW").is_some() {
        fs::write(DECLARATIONS, &text).unwrap();
    }
    assert!(fs::read_to_string(DECLARATIONS).unwrap() == text, "{DECLARATIONS} is stale: {header}");
}
