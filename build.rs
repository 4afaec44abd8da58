//! Gives the Windows program its icon, version information and manifest.

fn main() {
    println!("cargo::rerun-if-changed=packaging/bullion.ico");
    println!("cargo::rerun-if-changed=packaging/bullion.manifest");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let compiled = winresource::WindowsResource::new()
        .set_icon("packaging/bullion.ico")
        .set_manifest_file("packaging/bullion.manifest")
        .set("ProductName", "Bullion")
        .set("FileDescription", "Bullion")
        .set("OriginalFilename", "bullion.exe")
        .set("LegalCopyright", "Under the MIT or the Apache 2.0 licence")
        .compile();
    // The game plays without them, and must build with nothing but Rust.
    if let Err(error) = compiled {
        println!("cargo::warning=bullion.exe will have no icon, version or manifest: {error}");
    }
}
