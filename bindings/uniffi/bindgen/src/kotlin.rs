//! What makes UniFFI's Kotlin pleasant, from Java too.

use anyhow::{Result, ensure};

use crate::source::{Source, between, json_reader};

const THROWS: &str = "@Throws(DreamduelException::class)";

/// How the declarations of UniFFI's own machinery begin. It leaves them public, for use by other generated crates.
const MACHINERY: [&str; 12] = [
    "open class RustBuffer",
    "public interface FfiConverter",
    "public object FfiConverter",
    "public typealias FfiConverter",
    "public fun uniffi",
    "class InternalException",
    "interface Uniffi",
    "object Uniffi",
    "sealed class UniffiFailure",
    "interface Disposable",
    "inline fun <T : Disposable",
    "object NoHandle",
];

pub(crate) fn polish(source: &mut Source) -> Result<()> {
    source.replace("\npackage dreamduel", "@file:JvmName(\"Dreamduel\")\n\npackage dreamduel")?;
    for start in MACHINERY {
        source.replace(&format!("\n{start}"), &format!("\ninternal {}", start.trim_start_matches("public ")))?;
    }
    source.replace("class RustBuffer : Structure()", "class RustBuffer : UniffiBufferStructure()")?;
    // These two avoid reflection, and an encoder's slow path.
    source.replace("rbuf.writeField(\"len\", bbuf.position().toLong())", "rbuf.len = bbuf.position().toLong()")?;
    source.replace("CharBuffer.wrap(value)", "CharBuffer.wrap(value.toCharArray())")?;
    source.replace("public typealias Exception = UniffiFailure", "")?;
    source.replace("@Throws(Exception::class)", THROWS)?;
    source.replace(
        "uniffiRustCallWithError(Exception) { _status ->",
        "uniffiRustCallWithError(UniffiFailureHandler) { _status ->\n    val _arguments = UniffiArguments()",
    )?;
    source.replace(" fun `forcePanic`", " @JvmSynthetic internal fun `forcePanic`")?;

    source.rewrite_lines("argument", |line| {
        let (before, rest) = line.split_once("FfiConverter")?;
        let (converter, rest) = rest.split_once(".lower(")?;
        let (value, after) = rest.split_once("),")?;
        let name = if value == "this" { "null".into() } else { value.replace('`', "\"") };
        Some(format!("{before}_arguments.add({name}) {{ FfiConverter{converter}.lower({value}) }},{after}"))
    })?;
    source.rewrite_lines("variant without fields", |line| {
        (line.starts_with("    object ") && line.ends_with("()")).then(|| line.replace("object ", "data object "))
    })?;
    source.rewrite_lines("function with a default", |line| {
        (line.contains(" fun `") && line.contains(" = null")).then(|| line.replace(" fun ", " @JvmOverloads fun "))
    })?;
    // In the same file, so that Java finds them in the same class.
    source.0 += include_str!("new_game.kt");
    add_java_builders(source)?;
    move_json_readers(source)
}

/// Java has no named arguments, so a class with optional fields gets shorter constructors and a `with` method for each.
fn add_java_builders(source: &mut Source) -> Result<()> {
    const START: &str = "data class ";
    let mut pieces = source.0.split(START);
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        text += START;
        match piece.split_once("companion object") {
            Some((class, rest)) if class.lines().any(|line| field(line).is_some() && line.contains(" = ")) => {
                text += &class.replacen('(', " @JvmOverloads constructor(", 1);
                text.extend(class.lines().filter_map(with_method));
                text += "companion object";
                text += rest;
            }
            _ => text += piece,
        }
    }
    ensure!(text != source.0, "found no class with a default");
    source.0 = text;
    Ok(())
}

fn field(line: &str) -> Option<&str> {
    between(line, "val `", "`")
}

fn with_method(line: &str) -> Option<String> {
    let (name, kind) = (field(line)?, between(line, "`: ", " = null")?);
    let (initial, rest) = name.split_at(1);
    let method = format!("with{}{rest}", initial.to_uppercase());
    Some(format!(
        "/** A copy with this [{name}]. */\n    fun {method}(`{name}`: {kind}) = copy(`{name}` = `{name}`)\n\n    "
    ))
}

/// Turns `gameActionFromJson` into `GameAction.fromJson`, and drops the companions that stay empty.
fn move_json_readers(source: &mut Source) -> Result<()> {
    let (mut outer_type, mut has_to_json) = (String::new(), false);
    source.rewrite_lines("companion", |line| {
        if let Some(rest) = line.strip_prefix("data class ").or(line.strip_prefix("sealed class ")) {
            outer_type = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
        }
        // A type's own companion follows its methods; those of its variants come before.
        has_to_json |= line.contains("fun `toJson`");
        (line.trim() == "companion object")
            .then(|| if std::mem::take(&mut has_to_json) { json_companion(&outer_type) } else { String::new() })
    })?;
    source.rewrite_lines("JSON reader", |line| line.contains("FromJson`(").then(|| line.replace(THROWS, "private")))
}

fn json_companion(name: &str) -> String {
    let reader = json_reader(name);
    format!(
        "    companion object {{
        /** Reads the JSON of [toJson], from the bytes of a file or a message. */
        @JvmStatic {THROWS} fun fromJson(json: ByteArray): {name} = {reader}(json)

        /** Reads the JSON of [toJson]. */
        @JvmStatic {THROWS} fun fromJson(json: String): {name} = {reader}(strictUtf8(json))
    }}"
    )
}
