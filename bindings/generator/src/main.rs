//! Writes the committed files that are made from `table.rs` and the Rust types. With `--check`, names those that are
//! stale instead.

mod call;
mod layout;
mod model;
mod rust;
mod table;
#[cfg(test)]
mod tests;

// The emitters.
mod c;
mod cpp;
mod csharp;
mod json_schema;
mod python;
mod typescript;
mod uniffi;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use model::Model;

/// A generated file.
struct File {
    /// From the root of the repository.
    path: String,
    text: String,
}

impl File {
    /// The file as it is, but with `generated` between its two marks.
    fn with_marked_part(path: &str, [start, end]: [&str; 2], generated: &str) -> Self {
        let text = fs::read_to_string(root().join(path)).expect("the file is there");
        let (before, rest) = text.split_once(start).expect("the file marks where the generated part starts");
        let (_, after) = rest.split_once(end).expect("the file marks where the generated part ends");
        Self { path: path.into(), text: [before, start, generated, end, after].concat() }
    }
}

fn files() -> Vec<File> {
    let model = Model::new(table::roots);
    let calls = table::calls(&model);
    let hosts = [c::files, cpp::files, csharp::files, python::files, typescript::files, uniffi::files];
    hosts.iter().flat_map(|files| files(&model, &calls)).chain(json_schema::files(&model)).collect()
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn main() -> io::Result<ExitCode> {
    let check = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => false,
        [flag] if flag == "--check" => true,
        _ => {
            eprintln!("usage: cargo run -p dreamduel-generator [-- --check]");
            return Ok(ExitCode::from(2));
        }
    };
    let root = root();
    let mut status = ExitCode::SUCCESS;
    for File { path, text } in files() {
        let file = root.join(&path);
        if fs::read_to_string(&file).is_ok_and(|committed| committed == text) {
            continue;
        }
        if check {
            eprintln!("{path} is stale; run: cargo run -p dreamduel-generator");
            status = ExitCode::FAILURE;
        } else {
            fs::create_dir_all(file.parent().unwrap_or(&root))?;
            fs::write(&file, text)?;
            println!("wrote {path}");
        }
    }
    Ok(status)
}
