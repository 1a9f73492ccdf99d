//! What makes UniFFI's Swift pleasant.

use anyhow::Result;

use crate::source::{Source, between, json_reader};

/// How the declarations of UniFFI's own machinery go on after `public`, which they are for other generated crates.
const MACHINERY: [&str; 4] = ["struct FfiConverter", "func FfiConverter", "func uniffi", "\nenum UniffiFailure"];

/// No call accepts the limits of an `Int32` in earnest, so an `Int` past them is refused as they are.
const INT_CONVERTER: &str = "fileprivate struct FfiConverterInt32: FfiConverter {
    static func lift(_ value: Int32) throws -> Int { Int(value) }
    static func lower(_ value: Int) -> Int32 { Int32(clamping: value) }
    static func read(from buf: inout (data: Data, offset: Data.Index)) throws -> Int { try lift(readInt(&buf)) }
    static func write(_ value: Int, into buf: inout [UInt8]) { writeInt(&buf, lower(value)) }
}
";

/// UniFFI's own go through `Data.copyBytes`, which costs more than all else in reading a view.
const READ_INT: &str = "@inline(__always)
fileprivate func readInt<T: FixedWidthInteger>(_ reader: inout (data: Data, offset: Data.Index)) throws -> T {
    try readRaw(&reader, count: MemoryLayout<T>.size) { $0.loadUnaligned(as: T.self).bigEndian }
}
";
const READ_BYTES: &str = "fileprivate func readBytes(_ reader: inout (data: Data, offset: Data.Index), count: Int) throws -> [UInt8] {
    try readRaw(&reader, count: count) { Array($0) }
}

@inline(__always)
fileprivate func readRaw<T>(_ reader: inout (data: Data, offset: Data.Index), count: Int, _ read: (UnsafeRawBufferPointer) -> T) throws -> T {
    let range = reader.offset..<reader.offset + count
    reader.offset = range.upperBound
    return try reader.data.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
        guard range.upperBound <= bytes.count else { throw UniffiInternalError.bufferOverflow }
        return read(UnsafeRawBufferPointer(rebasing: bytes[range]))
    }
}
";

/// What marks a line whose `Int32` is the wire's and not the API's.
const WIRE_LINES: [&str; 6] = ["readInt(", "writeInt(", "Int32(", "FfiType", "_ value: Seat)", "-> Seat {"];

pub(crate) fn polish(source: &mut Source) -> Result<()> {
    source.replace("\nimport DreamduelFFI", "\ninternal import DreamduelFFI")?;
    for start in MACHINERY {
        source.replace(&format!("public {start}"), start)?;
    }
    source.replace("public typealias Error = UniffiFailure", "")?;
    source.rewrite_lines("converter of the error", |line| {
        let names_error = ["-> Error {", ": Error,", ": Error)"].iter().any(|mark| line.contains(mark));
        names_error.then(|| line.replace(" Error", " UniffiFailure"))
    })?;
    source
        .replace("rustCallWithError(FfiConverterTypeError_lift)", "rustCallWithError(DreamduelError.init(lifting:))")?;
    source.replace("public func forcePanic", "@_spi(Testing) public func forcePanic")?;

    source.replace_declaration("fileprivate func readInt<", READ_INT)?;
    source.replace_declaration("fileprivate func readBytes(", READ_BYTES)?;
    use_int(source)?;
    move_json_readers(source)?;
    source.rewrite_lines("function with arguments", |line| {
        let has_arguments = line.starts_with("public func ") && !between(line, "(", ")")?.is_empty();
        has_arguments.then(|| line.replacen('(', "(_ ", 1))
    })
}

/// Seats, slots and counts are `Int`, so that they index arrays as they are.
fn use_int(source: &mut Source) -> Result<()> {
    let mut in_api = false;
    source.rewrite_lines("Int32", |line| {
        in_api |= line.contains("Public interface members begin here");
        (in_api && !WIRE_LINES.iter().any(|mark| line.contains(mark)))
            .then(|| line.replace(" Int32", " Int").replace("[Int32", "[Int"))
    })?;
    source.replace_declaration("fileprivate struct FfiConverterInt32:", INT_CONVERTER)
}

/// Turns `gameActionFromJson(json:)` into `GameAction(json:)`.
fn move_json_readers(source: &mut Source) -> Result<()> {
    source.rewrite_lines("JSON reader", |line| {
        let name = between(line.split_once("FromJson(")?.1, "-> ", " ")?;
        let reader = json_reader(name);
        Some(format!(
            "extension {name} {{
    /// Reads the JSON of `toJson()`, from the bytes of a file or a message.
    public init(json: Data) throws {{ self = try {reader}(json: json) }}

    /// Reads the JSON of `toJson()`.
    public init(json: String) throws {{ try self.init(json: Data(json.utf8)) }}
}}

{}",
            line.replace("public ", "private ")
        ))
    })
}
