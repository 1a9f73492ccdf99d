//! Runs wasm-bindgen as a library, so that its version is always that of `Cargo.lock`.

use anyhow::{Result, bail, ensure};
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
