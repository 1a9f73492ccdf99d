//! The wire types, as the dicts that `json.loads` would give.

use heck::ToUpperCamelCase;

use super::{STEP, docstring};
use crate::layout::BANNER;
use crate::model::{Definition, Field, Model, Shape, Tag, Type};

const HEAD: &str = r#""""The types of configs, actions, views and events. Each is a plain dict, with the names of the JSON."""

from typing import Literal, NotRequired, TypeAlias, TypedDict
"#;
const KEYWORDS: [&str; 3] = ["from", "if", "in"];

pub(super) fn all(model: &Model) -> String {
    let mut ordered = Vec::new();
    model.definitions.iter().for_each(|one| add_after_its_parts(model, one, &mut ordered));
    let body: String = ordered.iter().map(|one| definition(one, model.is_input(&one.name))).collect();
    format!("# {BANNER}\n{HEAD}{body}")
}

/// Python needs a name defined before its use.
fn add_after_its_parts<'a>(model: &'a Model, next: &'a Definition, ordered: &mut Vec<&'a Definition>) {
    if ordered.iter().all(|known| known.name != next.name) {
        next.shape.references().iter().for_each(|part| add_after_its_parts(model, model.definition(part), ordered));
        ordered.push(next);
    }
}

fn definition(Definition { name, doc, family_tag, shape }: &Definition, is_input: bool) -> String {
    let alias = |aliased: String| format!("\n\n{name}: TypeAlias = {aliased}\n{}", docstring(doc, ""));
    let union = |members: Vec<String>| alias(format!("(\n{STEP}{}\n)", members.join(&format!("\n{STEP}| "))));
    match shape {
        Shape::Alias(aliased) => alias(kind(aliased)),
        Shape::Record(fields) => record(name, doc, family_tag.iter(), fields, is_input),
        Shape::Enum(cases) => {
            let names: String = cases.iter().map(|case| format!("{STEP}{:?},\n", case.name)).collect();
            alias(format!("Literal[\n{names}]"))
        }
        Shape::Tagged { tag, cases } => {
            let names: Vec<_> = cases.iter().map(|case| name.clone() + &case.name.to_upper_camel_case()).collect();
            let records = cases.iter().zip(&names).map(|(case, name)| {
                let own_tag = Tag { field: tag.clone(), value: case.name.clone() };
                record(name, &case.doc, family_tag.iter().chain([&own_tag]), &case.content, is_input)
            });
            records.collect::<String>() + &union(names)
        }
        Shape::Family { members, .. } => union(members.iter().map(|member| member.content.clone()).collect()),
        Shape::Untagged(alternatives) => union(alternatives.iter().map(|one| kind(&one.kind)).collect()),
    }
}

fn record<'a>(name: &str, doc: &str, tags: impl Iterator<Item = &'a Tag>, fields: &[Field], is_input: bool) -> String {
    let tags = tags.map(|Tag { field, value }| (field.as_str(), format!("Literal[{value:?}]"), None));
    let items = tags.chain(fields.iter().map(|one| (one.name.as_str(), field(one, is_input), Some(&one.doc))));
    let items: Vec<_> = items.collect();
    if items.iter().any(|(key, ..)| KEYWORDS.contains(key)) {
        let entries: String = items.iter().map(|(key, kind, _)| format!("{STEP}{key:?}: {kind},\n")).collect();
        return format!("\n\n{name} = TypedDict({name:?}, {{\n{entries}}})\n{}", docstring(doc, ""));
    }
    let line = |(key, kind, doc): &(&str, String, Option<&String>)| {
        format!("{STEP}{key}: {kind}\n{}", doc.map(|doc| docstring(doc, STEP)).unwrap_or_default())
    };
    format!("\n\nclass {name}(TypedDict):\n{}\n{}", docstring(doc, STEP), items.iter().map(line).collect::<String>())
}

fn field(field: &Field, is_input: bool) -> String {
    let kind = field.constant.as_ref().map_or_else(|| kind(&field.kind), |constant| format!("Literal[{constant}]"));
    if field.optional || field.is_added && is_input { format!("NotRequired[{kind}]") } else { kind }
}

fn kind(of: &Type) -> String {
    match of {
        Type::Boolean => "bool".into(),
        Type::Int32 | Type::Int64 => "int".into(),
        Type::String => "str".into(),
        Type::Named(name) => name.clone(),
        Type::List(item) => format!("list[{}]", kind(item)),
        Type::Map => "dict[str, str]".into(),
        Type::Nullable(inner) => format!("{} | None", kind(inner)),
    }
}
