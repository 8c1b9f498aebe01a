//! libFuzzer looks up a target's mutator and its start-up by name, and the linker of macOS would
//! strip them as unused.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        println!("cargo::rustc-link-arg-bins=-Wl,-export_dynamic");
    }
}
