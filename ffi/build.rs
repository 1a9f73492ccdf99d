//! Gives the shared library the name that programs record when they link to it.

use std::env;

fn main() {
    let major = env!("CARGO_PKG_VERSION_MAJOR");
    let flags = match env::var("CARGO_CFG_TARGET_OS").unwrap_or_default().as_str() {
        "linux" | "freebsd" => format!("-soname,libdreamduel.so.{major}"),
        // An APK holds no versioned names, and Android 15 may use 16 KB pages.
        "android" => "-soname,libdreamduel.so,-z,max-page-size=16384".into(),
        "macos" => format!("-install_name,@rpath/libdreamduel.{major}.dylib"),
        _ => String::new(),
    };
    if !flags.is_empty() {
        println!("cargo::rustc-link-arg-cdylib=-Wl,{flags}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
