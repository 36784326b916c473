//! What each message of a catalogue needs from the code.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message needs from the code, and so must be the same in every language.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Signature {
    pub variables: BTreeSet<String>,
    /// The words that it selects on, such as `first` and `second`.
    pub cases: BTreeSet<String>,
}

impl Signature {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add(selector);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key
                            && !PLURAL_FORMS.contains(&name)
                        {
                            self.cases.insert(name.to_owned());
                        }
                        self.add_pattern(&variant.value);
                    }
                }
                PatternElement::TextElement { .. } => {}
            }
        }
    }

    fn add(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add(argument));
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("these checks do not follow {other:?}"),
        }
    }
}

pub fn signatures(catalogue: &str) -> BTreeMap<&str, Signature> {
    let resource = fluent_syntax::parser::parse(catalogue).map_err(|(_, errors)| errors).unwrap();
    let mut found = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let mut signature = Signature::default();
            signature.add_pattern(&message.value.unwrap());
            assert!(
                found.insert(message.id.name, signature).is_none(),
                "two of {}",
                message.id.name
            );
        }
    }
    found
}
