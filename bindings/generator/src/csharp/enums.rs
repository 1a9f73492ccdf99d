//! Enums, and their names in JSON.

use super::{block, pascal, spaced, summary};
use crate::model::{Case, Definition, Model, Shape};

pub(super) fn all(model: &Model) -> String {
    let enums = || {
        model.definitions.iter().filter_map(|definition| match &definition.shape {
            Shape::Enum(cases) => Some((definition, cases.as_slice())),
            _ => None,
        })
    };
    let names = spaced(enums().flat_map(|(definition, cases)| conversions(&definition.name, cases)));
    let names = summary("The names that enums have in JSON.") + &block("public static class WireNames", &names);
    spaced(enums().map(|(definition, cases)| declaration(definition, cases)).chain([names]))
}

fn declaration(definition: &Definition, cases: &[Case<()>]) -> String {
    let mut body = summary("A name from a later release.") + "Unknown = -1,\n";
    for (number, case) in cases.iter().enumerate() {
        body += &format!("{}{} = {number},\n", summary(&case.doc), pascal(&case.name));
    }
    summary(&definition.doc) + &block(&format!("public enum {}", definition.name), &body)
}

fn conversions(name: &str, cases: &[Case<()>]) -> [String; 2] {
    let (mut to_name, mut from_name) = (String::new(), String::new());
    for case in cases {
        let (value, wire) = (format!("{name}.{}", pascal(&case.name)), &case.name);
        to_name += &format!("    {value} => \"{wire}\",\n");
        from_name += &format!("    \"{wire}\" => {value},\n");
    }
    [
        format!(
            "{}public static string ToWireName(this {name} value) => value switch\n\
             {{\n{to_name}    _ => \"unknown\",\n}};\n",
            summary("Its name in JSON.")
        ),
        format!(
            "internal static {name} To{name}(string name) => name switch\n\
             {{\n{from_name}    _ => {name}.Unknown,\n}};\n"
        ),
    ]
}
