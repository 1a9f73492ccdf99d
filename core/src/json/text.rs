//! From the bytes of an ordinary file to text, and from a syntax error to advice.

use std::borrow::Cow;

use crate::{Error, ErrorReason, Result};

/// JSON begins with an ASCII character, so a zero byte beside the first gives UTF-16 away even without a mark.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..=0x7f, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=0x7f, ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).map(Cow::Borrowed).map_err(|error| {
            let line = 1 + rest[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            Error::new(ErrorReason::BadEncoding, format!("line {line} is not UTF-8; save the file as UTF-8"))
        }),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>> {
    let (pairs, odd_byte) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().copied().map(unit)).collect() {
        Ok(text) if odd_byte.is_empty() => Ok(Cow::Owned(text)),
        _ => Err(Error::new(ErrorReason::BadEncoding, "the text begins as UTF-16 but is damaged or cut short")),
    }
}

#[cold]
pub(super) fn syntax_error(text: &str, error: &serde_json::Error) -> Error {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let (before, after) = text.split_at(text.floor_char_boundary(line_start + error.column().saturating_sub(1)));
    let advice = match after.chars().next() {
        _ if text.trim_ascii().is_empty() => "the input is empty",
        _ if error.is_eof() => "the text stops before its last bracket or quote is closed",
        _ if after.starts_with("NaN") || after.starts_with("Infinity") => "JSON has no NaN or Infinity",
        Some('`') => "remove the code fence around the JSON",
        Some('/' | '#') => "JSON has no comments",
        Some('}' | ']') if before.trim_ascii_end().ends_with(',') => "remove the trailing comma before this bracket",
        Some('\'' | '“' | '”' | '‘' | '’') => "JSON needs straight double quotes",
        Some('\u{a0}' | '\u{200b}' | '\u{feff}') => "remove the invisible character here",
        _ => return Error::new(ErrorReason::MalformedJson, format!("malformed JSON: {error}")),
    };
    let column = 1 + before.get(line_start..).unwrap_or_default().chars().count();
    let message = format!("malformed JSON at line {} column {column}: {advice}", error.line());
    Error::new(ErrorReason::MalformedJson, message)
}
