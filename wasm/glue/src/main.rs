//! Runs wasm-bindgen as a library, so that its version is always that of `Cargo.lock`.

use anyhow::{Context, Result, bail, ensure};
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind};
use wasm_bindgen_cli_support::Bindgen;

/// Parts of the names of functions that end in a trap, or that only format its message.
const PANICS: [&str; 7] = [
    "::panicking::",
    "::cell::panic_",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::fmt::Debug>::fmt",
];

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else { bail!("usage: dreamduel-wasm-glue FILE.wasm FOLDER") };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        // The default path is made from `import.meta`, which CommonJS lacks.
        .omit_default_module_path(true)
        // To replace an instance that has trapped.
        .reset_state_function(true)
        .generate_output()?;
    trap_at_once(output.wasm_mut())?;
    erase_panic_locations(output.wasm_mut())?;
    output.emit(folder)
}

/// Empties the functions that panic, so that wasm-opt can drop all that prepares a message which nobody would see.
fn trap_at_once(module: &mut walrus::Module) -> Result<()> {
    let panics = |name: &String| PANICS.iter().any(|part| name.contains(part));
    let found: Vec<_> =
        module.funcs.iter().filter(|function| function.name.iter().any(panics)).map(|function| function.id()).collect();
    ensure!(!found.is_empty(), "the module has no names, or those of its panics have changed");
    for function in found {
        let mut body = module.funcs.get_mut(function).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    Ok(())
}

/// Zeroes the file and line of each panic, which nothing reads any more. They hold the builder's paths, and wasm-opt
/// cannot tell that data is unused.
fn erase_panic_locations(module: &mut walrus::Module) -> Result<()> {
    let constants = module.data.iter().find(|data| data.name.as_deref() == Some(".rodata")).map(|data| data.id());
    let constants = module.data.get_mut(constants.context("the module has no .rodata")?);
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = constants.kind else {
        bail!("the .rodata has no fixed address")
    };
    // A location is four words: the address and the length of its file's name, its line and its column.
    let bytes = &constants.value;
    let words: Vec<_> = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize).collect();
    let mut unused = Vec::new();
    for (index, location) in words.windows(4).enumerate() {
        let Some(first) = location[0].checked_sub(start as usize) else { continue };
        let file = first..first + location[1];
        if bytes.get(file.clone()).is_some_and(|file| file.ends_with(b".rs") && !file.contains(&0)) {
            unused.extend([file, 4 * index..4 * (index + 4)]);
        }
    }
    ensure!(!unused.is_empty(), "the layout of a panic's location has changed");
    unused.into_iter().for_each(|range| constants.value[range].fill(0));
    Ok(())
}
