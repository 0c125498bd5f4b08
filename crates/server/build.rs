//! Rebuilds when an asset is added, which the macro that embeds them cannot notice.

fn main() {
    println!("cargo::rerun-if-changed=web/assets");
}
