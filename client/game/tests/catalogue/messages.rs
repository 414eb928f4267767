//! What the catalogue holds.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use gobsmack_assets::{File, LOCALES};
use gobsmack_locale::Language;

#[derive(Default)]
struct References {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

pub fn variables_by_id() -> BTreeMap<String, BTreeSet<String>> {
    variables_in(Language::ENGLISH)
}

pub fn variables_in(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let all = references_by_id(language);
    all.keys().map(|id| (id.clone(), variables(id, &all))).collect()
}

/// The messages that other messages include.
pub fn referenced_ids() -> impl Iterator<Item = String> {
    references_by_id(Language::ENGLISH).into_values().flat_map(|references| references.messages)
}

/// A message's own, and those of the messages that it includes.
fn variables(id: &str, all: &BTreeMap<String, References>) -> BTreeSet<String> {
    let own = all.get(id).unwrap_or_else(|| panic!("a message includes {id}, which is missing"));
    let included = own.messages.iter().flat_map(|id| variables(id, all));
    own.variables.iter().cloned().chain(included).collect()
}

fn files(language: Language) -> Vec<&'static File<'static>> {
    match LOCALES.get_dir(language.tag()) {
        Some(folder) => folder.files().collect(),
        None => vec![LOCALES.get_file(format!("{}.ftl", language.tag())).unwrap()],
    }
}

fn references_by_id(language: Language) -> BTreeMap<String, References> {
    let mut all = BTreeMap::new();
    for file in files(language) {
        let resource = fluent_syntax::parser::parse(file.contents_utf8().unwrap()).unwrap();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            let attributes = message.attributes.iter();
            let attributes = attributes.map(|it| (format!("{name}.{}", it.id.name), &it.value));
            for (id, pattern) in message.value.iter().map(|it| (name.into(), it)).chain(attributes)
            {
                all.entry(id).or_insert_with(References::default).add_pattern(pattern);
            }
        }
    }
    all
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                self.messages.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument))
            }
            _ => {}
        }
    }
}
