//! Writes the committed files that are made from the Rust types. With `--check`, names those that are stale instead.

mod csharp;
mod json_schema;
mod model;
mod typescript;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use model::Model;

/// A generated file.
struct File {
    /// From the root of the repository.
    path: String,
    text: String,
}

fn files() -> Vec<File> {
    let model = Model::of_engine();
    [json_schema::files(&model), typescript::files(&model), csharp::files(&model)].into_iter().flatten().collect()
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
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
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
